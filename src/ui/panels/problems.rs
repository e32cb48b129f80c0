//! What is wrong with the maze, and the buttons that mend it.

use egui::{Button, Ui};

use crate::{
    editor::{Cause, Event, MakeCommand},
    maze::counted,
    repair::Thoroughness,
    ui::{canvas::Highlights, editor_view::EditorView, icons::Icon, problem, theme, widgets},
};

const TITLE: &str = "Problems";

/// Room for the heading, and for Fix all and the first problem or else the line that there is none.
pub(super) fn least_height(editor: EditorView<'_>) -> f32 {
    if editor.preferences().folded.contains(TITLE) {
        34.0
    } else {
        let findings = editor.tab().findings();
        let rows = findings.causes.len().min(2) as f32;
        60.0 + 56.0 * rows
            + 20.0 * findings.lacks.len() as f32
            + if findings.lacks.is_empty() { 0.0 } else { 46.0 }
    }
}

/// Returns whether the section is unfolded.
pub(super) fn heading(ui: &mut Ui, editor: EditorView<'_>) -> bool {
    let findings = editor.tab().findings();
    let errors = findings.verdict.errors().len();
    let all = findings.verdict.problems().len();
    let counts: Vec<String> = if findings.is_unfinished() {
        vec![format!("{} to add", findings.lacks.len())]
    } else {
        [(errors, "error"), (all - errors, "warning")]
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| counted(count, noun))
            .collect()
    };
    widgets::section(ui, editor, TITLE, |ui| drop(ui.weak(counts.join(", "))))
}

/// Adds to `highlights` the row and the repair that are under the pointer.
pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>, highlights: &mut Highlights) {
    let findings = editor.tab().findings();
    if !findings.lacks.is_empty() {
        lacks(ui, editor);
    }
    if !findings.shown.is_empty() {
        fix_button(ui, editor);
    }
    if findings.verdict.problems().is_empty() {
        ui.horizontal(|ui| {
            widgets::icon(ui, Icon::Tick, theme::good(ui));
            ui.label("None. This maze is ready to play.");
        });
    }
    let mut causes: Vec<&Cause> = findings.causes.iter().collect();
    causes.sort_by_key(|cause| !Thoroughness::UntilReady.covers(cause.problem.rule));
    for (index, Cause { problem, cells, others }) in causes.into_iter().enumerate() {
        let frame = egui::Frame::new()
            .fill(ui.visuals().faint_bg_color)
            .corner_radius(theme::RADIUS)
            .inner_margin(5);
        let row = ui
            .push_id(index, |ui| {
                frame.show(ui, |ui| problem::row(ui, editor, problem, others.as_deref())).inner
            })
            .inner;
        if row.wants_preview {
            highlights.fix = Some(problem.clone());
        } else if row.message.hovered() || row.message.has_focus() {
            highlights.cells = cells.iter().copied().collect();
        }
        let hint = if cells.is_empty() { "" } else { "Click to go there. " };
        if row
            .message
            .on_hover_text(format!("{hint}The rule's name is {}.", problem.rule.name()))
            .clicked()
        {
            editor.send(Event::Reveal(cells.clone()));
        }
    }
}

fn lacks(ui: &mut Ui, editor: EditorView<'_>) {
    ui.weak("The maze still lacks:");
    for lack in &editor.tab().findings().lacks {
        ui.label(format!("• {}", lack.name()));
    }
    let about = "Add everything on this list. What you have drawn stays.";
    widgets::command_button(ui, editor, MakeCommand::AddLacking, Button::new("Add it all"), about);
}

fn fix_button(ui: &mut Ui, editor: EditorView<'_>) {
    let (label, about) = match editor.tab().findings().next_fix() {
        None => return,
        Some(Thoroughness::UntilReady) => (
            "Fix all",
            "Repair the errors and the places where Pac-Man can get stuck. This changes as few cells as it can.",
        ),
        Some(Thoroughness::Strict) => {
            ("Fix the warnings too", "The maze is ready, but its warnings can be repaired too.")
        }
    };
    widgets::command_button(ui, editor, MakeCommand::FixAll, Button::new(label), about);
}
