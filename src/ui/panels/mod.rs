//! The two side panels.

mod difficulty;
mod folder;
mod generate;
mod ghosts;
mod layout;
mod problems;
mod shape;
mod tools;
mod versions;

use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::{
    canvas::Highlights, editor_view::EditorView, files::AutoScroll, textures::Textures, theme,
    widgets,
};
use crate::editor::{Event, Revision, Side};
use crate::maze::GameKind;

#[derive(Default)]
pub(super) struct Panels {
    auto_scroll: AutoScroll,
    versions: versions::VersionsSection,
    generate: generate::GenerateSection,
    ghosts: ghosts::GhostsSection,
    difficulty: difficulty::DifficultySection,
    shape: shape::ShapeSection,
}

impl Panels {
    /// Returns what the canvas should show for whatever is under the pointer.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
    ) -> Highlights {
        let version = side(ui, editor, Side::Left, |ui| {
            inset(ui, |ui| self.tools_and_lists(ui, editor, textures))
        });
        Highlights {
            version,
            ..side(ui, editor, Side::Right, |ui| self.level(ui, editor, textures))
        }
    }

    /// Returns the version under the pointer.
    fn tools_and_lists(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
    ) -> Option<Revision> {
        tools::show(ui, editor, textures);
        let room = ui.available_height() - 2.0 * (theme::ROW + 2.0 * theme::GAP);
        let for_mazes = match editor.folder() {
            _ if editor.preferences().folded.contains("Mazes") => 0.0,
            Some(_) => 0.45 * room,
            None => 76.0,
        };
        let version = self.versions.show(ui, editor, textures, room - for_mazes);
        if widgets::section(ui, editor, "Mazes", |_| {}) {
            folder::show(ui, editor, textures, &mut self.auto_scroll);
        }
        version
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
            self.generate.show(ui, editor);
            if game == GameKind::Berkeley {
                layout::show(ui, editor);
                return None;
            }

            let route = self.ghosts.show(ui, editor, textures);
            highlights.suggestion = self.difficulty.show(ui, editor);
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
