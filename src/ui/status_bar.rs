//! The bottom line: where the pointer is, what the buttons do, and whether the maze is ready.

use egui::{Align, Label, Layout, RichText, Ui};

use super::{editor_view::EditorView, widgets};
use crate::{
    analysis::Readiness,
    editor::{Activity, Editor, Folder, Tab, ToolCommand},
    maze::counted,
    play::{Mode, TICKS_PER_SECOND},
};

pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>) {
    if editor.folder().is_some_and(Folder::is_view_open) {
        let hint = "Double click opens · Ctrl or Shift selects several · right click renames, duplicates or trashes";
        let words = editor
            .tab()
            .notice
            .as_ref()
            .map_or(RichText::new(hint).weak(), |notice| RichText::new(notice).strong());
        return drop(ui.horizontal(|ui| ui.add(Label::new(words).truncate())));
    }
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            verdict(ui, editor.tab());
            if let Activity::Waiting(doing, _) = editor.tab().activity() {
                ui.separator();
                if ui
                    .button("Cancel")
                    .on_hover_text("Stop, and keep the maze as it is (Escape)")
                    .clicked()
                {
                    editor.run(ToolCommand::Cancel);
                }
                ui.label(format!("{doing}…"));
                ui.spinner();
            }
            ui.add_space(12.0);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (facts, words) = summary(&editor);
                ui.label(facts);
                ui.separator();
                ui.add(Label::new(words).truncate());
            });
        });
    });
}

fn summary(editor: &Editor) -> (String, RichText) {
    let tab = editor.tab();
    if let Some(play) = tab.play_test() {
        let mode = match play.game.mode() {
            None => "no ghosts",
            Some(Mode::Scatter) => "ghosts scatter",
            Some(Mode::Chase) => "ghosts chase",
            Some(Mode::Random) => "ghosts wander",
            Some(Mode::Frightened) => "ghosts are frightened",
        };
        let keys = if play.is_watched() {
            "The bot plays · an arrow takes over · F is fast · Space pauses · Esc goes back to editing"
        } else {
            "Arrows or WASD steer · Space pauses · R restarts · Esc goes back to editing"
        };
        let seconds = play.game.now.ticks / TICKS_PER_SECOND;
        return (
            format!(
                "{}:{:02} · {}% of the pills eaten · {mode}",
                seconds / 60,
                seconds % 60,
                play.game.percent_eaten()
            ),
            RichText::new(keys).weak(),
        );
    }
    let grid = &tab.maze().grid;
    let cell = tab.tool_state.target();
    let selected = tab
        .tool_state
        .selection
        .map_or_else(String::new, |area| format!(" · {} selected", area.size()));
    let facts = format!(
        "{cell} {} · {} · {}{selected}",
        grid.at(cell).name(),
        grid.size(),
        counted(tab.findings().pills, "pill")
    );
    (
        facts,
        tab.notice.as_ref().map_or_else(
            || RichText::new(editor.hint()).weak(),
            |notice| RichText::new(notice).strong(),
        ),
    )
}

fn verdict(ui: &mut Ui, tab: &Tab) {
    let readiness = tab.findings().verdict.readiness();
    let text = match readiness {
        _ if !tab.findings().to_add.is_empty() => return drop(ui.weak("Not playable yet")),
        Readiness::Errors(_) | Readiness::Unreadable => readiness.to_string(),
        _ if !tab.is_checked() => return drop(ui.weak("Checking…")),
        Readiness::NeedsSaving => "Save this file, or the game cannot load it".to_owned(),
        Readiness::MayHang => "A game here may never end".to_owned(),
        Readiness::Ready => "Ready to play".to_owned(),
    };
    let (icon, colour) = widgets::readiness_mark(ui, readiness);
    ui.colored_label(colour, text);
    widgets::icon(ui, icon, colour);
}
