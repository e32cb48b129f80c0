//! What is wrong with the maze, and the buttons that mend it.

use egui::{Button, Label, Sense, Ui, vec2};

use crate::{
    analysis::Problem,
    editor::{Command, Event, MakeCommand, Tab},
    maze::counted,
    repair::{Thoroughness, can_fix},
    ui::{canvas::ShownRepair, editor_view::EditorView, icons::Icon, theme, widgets},
};

const FIX_WIDTH: f32 = 38.0;
/// Little more than a line of the message, so that the two line up.
const FIX_HEIGHT: f32 = 18.0;

/// What was done with one row.
enum RowAction {
    Show,
    Preview(egui::Response),
    Fix,
}

const TITLE: &str = "Problems";

/// Room for the heading, and for Fix all and the first problem or else the line that there is none.
pub(super) fn least_height(editor: EditorView<'_>) -> f32 {
    if editor.preferences().folded.contains(TITLE) {
        34.0
    } else if editor.tab().findings().verdict.problems().is_empty() {
        60.0
    } else {
        118.0
    }
}

/// Returns whether the section is unfolded.
pub(super) fn heading(ui: &mut Ui, editor: EditorView<'_>) -> bool {
    let findings = editor.tab().findings();
    let errors = findings.verdict.errors().len();
    let all = findings.verdict.problems().len();
    let counts: Vec<String> = if findings.to_add.is_empty() {
        [(errors, "error"), (all - errors, "warning")]
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| counted(count, noun))
            .collect()
    } else {
        vec![format!("{} to add", findings.to_add.len())]
    };
    widgets::section(ui, editor, TITLE, |ui| drop(ui.weak(counts.join(", "))))
}

/// Returns the repair whose Fix button is under the pointer.
pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>) -> Option<ShownRepair> {
    let tab = editor.tab();
    let verdict = &tab.findings().verdict;
    if !tab.findings().to_add.is_empty() {
        next_steps(ui, editor);
        return None;
    }
    fix_buttons(ui, editor);
    if verdict.problems().is_empty() {
        ui.horizontal(|ui| {
            widgets::icon(ui, Icon::Tick, theme::good(ui));
            ui.label("None. The game plays this maze.");
        });
    }
    let mut hovered = None;
    let mut problems: Vec<&Problem> = verdict.problems().iter().collect();
    problems.sort_by_key(|problem| !Thoroughness::UntilReady.covers(problem.rule));
    for (index, problem) in problems.into_iter().enumerate() {
        match ui.push_id(index, |ui| row(ui, problem)).inner {
            Some(RowAction::Show) => editor.send(Event::Reveal(problem.cells.clone())),
            Some(RowAction::Fix) => editor.send(Event::Fix(problem.clone())),
            Some(RowAction::Preview(button)) => hovered = Some((button, problem)),
            None => {}
        }
    }
    let wanted = if editor.prompt().is_none() {
        hovered.as_ref().map(|&(_, problem)| problem)
    } else {
        None
    };
    if wanted != tab.fix_preview().map(|preview| &preview.problem) {
        editor.send(Event::PreviewFix(wanted.cloned()));
        return None;
    }
    preview(hovered?.0, tab)
}

/// A level in progress is told what to add, not what is wrong.
fn next_steps(ui: &mut Ui, editor: EditorView<'_>) {
    for (number, step) in (1..).zip(&editor.tab().findings().to_add) {
        ui.label(format!("{number}. {step}"));
    }
    if editor.is_enabled(MakeCommand::Finish.into()) {
        ui.weak("Or let Finish sketch add the rest.");
    }
    if editor.tab().findings().pills > 0 {
        fix_button(ui, editor, Thoroughness::UntilReady);
    }
}

/// Offers each way of fixing that would do more than the one before.
fn fix_buttons(ui: &mut Ui, editor: EditorView<'_>) {
    let problems = editor.tab().findings().verdict.problems();
    let covered = |thoroughness: Thoroughness| {
        problems.iter().filter(|problem| thoroughness.covers(problem.rule)).count()
    };
    let needed = covered(Thoroughness::UntilReady);
    let all = covered(Thoroughness::Strict);
    if all == 0 {
        return;
    }
    ui.horizontal(|ui| {
        if needed > 0 {
            fix_button(ui, editor, Thoroughness::UntilReady);
        }
        if all > needed {
            fix_button(ui, editor, Thoroughness::Strict);
        }
    });
}

fn fix_button(ui: &mut Ui, editor: EditorView<'_>, thoroughness: Thoroughness) {
    let about = match thoroughness {
        Thoroughness::UntilReady => {
            "Repair the errors and what may hang training, with as few changed cells as it can."
        }
        Thoroughness::Strict => "Repair every problem that has a repair.",
    };
    let command = Command::from(MakeCommand::FixAll(thoroughness));
    widgets::command_button(ui, editor, command, Button::new(command.row().label), about);
}

fn row(ui: &mut Ui, problem: &Problem) -> Option<RowAction> {
    let mut action = None;
    egui::Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .corner_radius(theme::RADIUS)
        .inner_margin(5)
        .show(ui, |ui| {
            ui.spacing_mut().interact_size.y = FIX_HEIGHT;
            ui.spacing_mut().button_padding.y = 0.0;
            ui.horizontal_top(|ui| {
                widgets::severity_icon(ui, problem);
                let width = ui.available_width() - FIX_WIDTH - theme::GAP;
                ui.allocate_ui_with_layout(
                    vec2(width, 0.0),
                    egui::Layout::top_down(egui::Align::Min),
                    |ui| {
                        ui.set_width(width);
                        ui.add_space(1.0);
                        let text = ui.add(
                            Label::new(egui::RichText::new(&problem.message).size(12.0))
                                .wrap()
                                .sense(Sense::click()),
                        );
                        let has_place = !problem.cells.is_empty();
                        let text = if has_place {
                            text.on_hover_cursor(egui::CursorIcon::PointingHand)
                        } else {
                            text
                        };
                        let tip = format!(
                            "{}Rule: {}",
                            if has_place { "Click to see where. " } else { "" },
                            problem.rule.name()
                        );
                        action = text.on_hover_text(tip).clicked().then_some(RowAction::Show);
                    },
                );
                if can_fix(problem.rule) {
                    let button = ui.add_sized([FIX_WIDTH, FIX_HEIGHT], Button::new("Fix"));
                    widgets::keep_in_view(&button);
                    if button.clicked() {
                        action = Some(RowAction::Fix);
                    } else if button.hovered() || button.has_focus() {
                        action = Some(RowAction::Preview(button));
                    }
                } else {
                    ui.add_space(FIX_WIDTH);
                }
            });
        });
    action
}

fn preview(button: egui::Response, tab: &Tab) -> Option<ShownRepair> {
    let found = tab.fix_preview()?.job.result();
    button.on_hover_text(match found {
        None => "Looking for a repair…".into(),
        Some(Err(why)) => why.clone(),
        Some(Ok(repair)) => format!("Preview · {}", repair.steps.join(" ")),
    });
    Some(ShownRepair::between(tab.maze(), found?.as_ref().ok()?.maze.clone()))
}
