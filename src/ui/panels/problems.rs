//! What is wrong with the maze, and the buttons that mend it.

use std::task::Poll;

use egui::{Button, Label, Sense, Ui, vec2};

use crate::{
    analysis::Problem,
    editor::{Command, Editor},
    maze::{Maze, counted},
    repair::can_fix,
    ui::{canvas::ShownRepair, icons::Icon, theme, widgets},
};

const FIX_WIDTH: f32 = 38.0;
/// Little more than a line of the message, so that the two line up.
const FIX_HEIGHT: f32 = 18.0;

/// What was done with one row.
enum Wish {
    Show,
    Preview(egui::Response),
    Fix,
}

/// Returns the repair whose Fix button is under the pointer.
pub(super) fn show(ui: &mut Ui, editor: &mut Editor) -> Option<ShownRepair> {
    let (errors, all) = (editor.findings().errors, editor.findings().problems.len());
    widgets::heading(ui, "Problems", |ui| {
        if errors > 0 {
            widgets::command_button(
                ui,
                editor,
                Command::FixAll,
                Button::new("Fix all"),
                "Repair the errors with as few changed cells as it can.",
            );
        }
        let counts =
            [(errors, "error"), (all - errors, "warning")].into_iter().filter(|count| count.0 > 0);
        ui.weak(counts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(", "));
    });
    if all == 0 {
        ui.horizontal(|ui| {
            widgets::icon(ui, Icon::Tick, theme::good(ui));
            ui.label("None. The game plays this maze.");
        });
    }
    let mut wish = None;
    for (index, problem) in editor.findings().problems.iter().enumerate() {
        if let Some(wished) = ui.push_id(index, |ui| row(ui, problem)).inner {
            wish = Some((wished, problem.clone()));
        }
    }
    match wish? {
        (Wish::Show, problem) => editor.reveal(&problem.cells),
        (Wish::Fix, problem) => editor.fix(problem),
        (Wish::Preview(button), problem) => return preview(button, editor, &problem),
    }
    ui.ctx().request_repaint();
    None
}

fn row(ui: &mut Ui, problem: &Problem) -> Option<Wish> {
    let mut wish = None;
    egui::Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .corner_radius(theme::RADIUS)
        .inner_margin(5)
        .show(ui, |ui| {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) =
                (FIX_HEIGHT, 0.0);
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
                        wish = text.on_hover_text(tip).clicked().then_some(Wish::Show);
                    },
                );
                if can_fix(problem.rule) {
                    let button = ui.add_sized([FIX_WIDTH, FIX_HEIGHT], Button::new("Fix"));
                    widgets::keep_in_view(&button);
                    if button.clicked() {
                        wish = Some(Wish::Fix);
                    } else if button.hovered() || button.has_focus() {
                        wish = Some(Wish::Preview(button));
                    }
                } else {
                    ui.add_space(FIX_WIDTH);
                }
            });
        });
    wish
}

fn preview(button: egui::Response, editor: &mut Editor, problem: &Problem) -> Option<ShownRepair> {
    let (tip, repaired): (String, Option<Maze>) = match editor.preview_fix(problem) {
        Poll::Pending => ("Looking for a repair…".into(), None),
        Poll::Ready(None) => {
            ("Found no repair for this that does not cause another error.".into(), None)
        }
        Poll::Ready(Some(repair)) => {
            (format!("Preview · {}", repair.steps.join(" ")), Some(repair.maze.clone()))
        }
    };
    button.on_hover_text(tip);
    repaired.map(|maze| ShownRepair::between(editor.maze(), maze))
}
