//! The two side panels.

mod difficulty;
mod folder;
mod generate;
mod ghosts;
mod history;
mod layout;
mod problems;
mod shape;
mod tools;

use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::{canvas::Highlights, files::Follower, link::Link, textures::Textures, theme, widgets};

/// Below this the list at the bottom left is no use, so the whole panel scrolls instead.
const MIN_LIST_HEIGHT: f32 = 80.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum List {
    #[default]
    Mazes,
    History,
}

#[derive(Default)]
pub(super) struct Panels {
    list: List,
    follower: Follower,
    history: history::History,
    generate: generate::Generate,
    ghosts: ghosts::Ghosts,
    difficulty: difficulty::Difficulty,
}

impl Panels {
    /// Returns what the canvas should show for whatever is under the pointer.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: Link<'_>,
        textures: &mut Textures,
    ) -> Highlights {
        let mut highlights = Highlights::default();
        let is_editing = editor.tab().play_test().is_none();
        side(
            ui,
            Panel::left("tools").default_size(236.0).size_range(236.0..=420.0).resizable(true),
            is_editing,
            |ui, height| {
                let top = ui.cursor().top();
                tools::show(ui, editor, textures);
                ui.add_space(2.0 * theme::GAP);
                let tabs = [
                    (List::Mazes, "Mazes", "The files of the open folder."),
                    (List::History, "History", "Every step, to go back to."),
                ];
                widgets::segmented(ui, &mut self.list, &tabs);
                let room = (height - (ui.cursor().top() - top) - theme::GAP).max(MIN_LIST_HEIGHT);
                match self.list {
                    List::Mazes => {
                        self.history.hide();
                        folder::show(ui, editor, textures, &mut self.follower, room);
                    }
                    List::History => self.history.show(ui, editor, room),
                }
            },
        );
        side(ui, Panel::right("level").exact_size(304.0).resizable(false), is_editing, |ui, _| {
            if editor.tab().maze().is_layout() {
                layout::show(ui, editor);
                highlights.repair = problems::show(ui, editor);
                return;
            }
            self.generate.show(ui, editor);
            highlights.route = self.ghosts.show(ui, editor, textures);
            self.difficulty.show(ui, editor);
            highlights.repair = problems::show(ui, editor);
            shape::show(ui, editor);
        });
        highlights
    }
}

/// `contents` is told the height that it can fill without scrolling.
fn side(ui: &mut Ui, panel: Panel, enabled: bool, contents: impl FnOnce(&mut Ui, f32)) {
    panel.frame(theme::side(ui)).show(ui, |ui| {
        let height = ui.available_height();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            // The right margin is inside the scrolling part, so that the bar covers nothing.
            Frame::new()
                .inner_margin(Margin { right: 12, ..Margin::ZERO })
                .show(ui, |ui| ui.add_enabled_ui(enabled, |ui| contents(ui, height)));
        });
    });
}
