//! The two side panels.

mod difficulty;
mod folder;
mod generate;
mod ghosts;
mod layout;
mod problems;
mod shape;
mod tools;

use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::{
    canvas::Highlights, editor_view::EditorView, files::AutoScroll, textures::Textures, theme,
    widgets,
};
use crate::editor::{Event, Side};
use crate::maze::GameKind;

/// Below this the list at the bottom left is no use, so the whole panel scrolls instead.
const MIN_LIST_HEIGHT: f32 = 80.0;

#[derive(Default)]
pub(super) struct Panels {
    auto_scroll: AutoScroll,
    generate: generate::GenerateSection,
    ghosts: ghosts::GhostsSection,
    difficulty: difficulty::DifficultySection,
    shape: shape::ShapeSection,
    /// The height of the Difficulty panel in the last frame.
    difficulty_height: f32,
}

impl Panels {
    /// Returns what the canvas should show for whatever is under the pointer.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
    ) -> Highlights {
        side(ui, editor, Side::Left, |ui| {
            let height = ui.available_height();
            scrolling(ui, "tools", height, |ui| self.tools_and_list(ui, editor, textures, height));
        });
        side(ui, editor, Side::Right, |ui| self.level(ui, editor, textures))
    }

    /// `height` is what it can fill without scrolling.
    fn tools_and_list(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
        height: f32,
    ) {
        let top = ui.cursor().top();
        tools::show(ui, editor, textures);
        if widgets::section(ui, editor, "Mazes", |_| {}) {
            let room = (height - (ui.cursor().top() - top) - theme::GAP).max(MIN_LIST_HEIGHT);
            folder::show(ui, editor, textures, &mut self.auto_scroll, room);
        }
    }

    /// What is above the Problems heading and what is below it scroll apart, so that it stays in sight.
    fn level(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
    ) -> Highlights {
        let game = editor.tab().maze().game();
        let mut highlights = Highlights::default();
        let height = ui.available_height() - problems::least_height(editor);
        highlights.route = scrolling(ui, "settings", height, |ui| {
            let top = ui.cursor().top();
            self.generate.show(ui, editor);
            if game == GameKind::Berkeley {
                layout::show(ui, editor);
                return None;
            }

            // The list of ghosts gives way, so that the difficulty stays in sight.
            let room = height - (ui.cursor().top() - top) - self.difficulty_height;
            let route = self.ghosts.show(ui, editor, textures, room);
            let top = ui.cursor().top();
            highlights.suggestion = self.difficulty.show(ui, editor);
            self.difficulty_height = ui.cursor().top() - top;
            route
        });
        let is_open = inset(ui, |ui| problems::heading(ui, editor));
        scrolling(ui, "findings", ui.available_height(), |ui| {
            if is_open {
                problems::show(ui, editor, &mut highlights);
            }
            if game == GameKind::Framework {
                self.shape.show(ui, editor, &mut highlights);
            }
        });
        highlights
    }
}

/// A panel whose edge can be dragged, and that is out of use during a play-test.
fn side<T>(
    ui: &mut Ui,
    editor: EditorView<'_>,
    side: Side,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let (panel, narrowest) = match side {
        Side::Left => (Panel::left("tools"), 236.0),
        Side::Right => (Panel::right("level"), 304.0),
    };
    let widest = (ui.ctx().content_rect().width() / 3.0).max(narrowest);
    let remembered =
        editor.preferences().panel_widths.get(&side).map_or(narrowest, |&width| width.into());
    let panel = panel.resizable(true).default_size(remembered).size_range(narrowest..=widest);
    let shown = panel
        .frame(theme::side(ui))
        .show(ui, |ui| ui.add_enabled_ui(editor.tab().play_test().is_none(), contents).inner);
    let width = shown.response.rect.width();
    if ui.input(|input| input.pointer.any_released())
        && (width - remembered.min(widest)).abs() >= 1.0
    {
        editor.send(Event::SetPanelWidth(side, width.round() as u16));
    }
    shown.inner
}

/// A scrolling area that is as high as its contents, up to `height`.
fn scrolling<T>(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let area = ScrollArea::vertical().id_salt(name).max_height(height).auto_shrink([false, true]);
    area.show(ui, |ui| inset(ui, contents)).inner
}

/// The right margin is inside the scrolling part, so that the bar covers nothing.
fn inset<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO }).show(ui, contents).inner
}
