//! The bottom line: where the pointer is, what the buttons do, and whether the maze is ready.

use egui::{Align, Label, Layout, RichText, Ui};

use super::{icons::Icon, theme, widgets};
use crate::{editor::Editor, maze::counted, play::Mode};

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            verdict(ui, editor);
            if let Some(doing) = editor.busy_with() {
                ui.separator();
                if ui
                    .button("Cancel")
                    .on_hover_text("Stop, and keep the maze as it is (Escape)")
                    .clicked()
                {
                    editor.cancel_task();
                }
                ui.label(format!("{doing}…"));
                ui.spinner();
            }
            ui.add_space(12.0);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (facts, words) = summary(editor);
                ui.label(facts);
                ui.separator();
                ui.add(Label::new(words).truncate());
            });
        });
    });
}

fn summary(editor: &Editor) -> (String, RichText) {
    if let Some(play) = &editor.play {
        let mode = match play.game.mode() {
            None => "no ghosts",
            Some(Mode::Scatter) => "ghosts scatter",
            Some(Mode::Chase) => "ghosts chase",
            Some(Mode::Random) => "ghosts wander",
            Some(Mode::Frightened) => "ghosts are frightened",
        };
        let keys = "Arrows or WASD steer · Space pauses · R restarts · Esc goes back to editing";
        return (
            format!("{}% of the pills eaten · {mode}", play.game.percent_eaten()),
            RichText::new(keys).weak(),
        );
    }
    let (grid, cell) = (&editor.maze().grid, editor.tools.target());
    let selected = editor
        .tools
        .selection
        .map_or_else(String::new, |area| format!(" · {} selected", area.size()));
    let facts = format!(
        "{cell} {} · {} · {}{selected}",
        grid.at(cell).name(),
        grid.size(),
        counted(editor.findings().pills, "pill")
    );
    (
        facts,
        editor.notice.as_ref().map_or_else(
            || RichText::new(editor.tools.hint()).weak(),
            |notice| RichText::new(notice).strong(),
        ),
    )
}

fn verdict(ui: &mut Ui, editor: &Editor) {
    let findings = editor.findings();
    let (text, icon, colour) = match findings.errors {
        0 if findings.revision != editor.document.revision() => return drop(ui.weak("Checking…")),
        0 if findings.needs_saving() => {
            ("Save to make it playable".to_owned(), Icon::Warning, ui.visuals().warn_fg_color)
        }
        0 => ("Ready to play".to_owned(), Icon::Tick, theme::good(ui)),
        errors => (counted(errors, "error"), Icon::Cross, ui.visuals().error_fg_color),
    };
    ui.colored_label(colour, text);
    widgets::icon(ui, icon, colour);
}
