//! One problem with its Fix button, as a row of the Problems panel.

use egui::{Button, Label, Response, RichText, Sense, Ui, vec2};

use super::{editor_view::EditorView, theme, widgets};
use crate::{analysis::Problem, editor::Event, repair::can_fix};

const FIX_WIDTH: f32 = 38.0;
/// Little more than a line of the message, so that the two line up.
const FIX_HEIGHT: f32 = 18.0;

pub(super) struct ProblemRow {
    pub(super) message: Response,
    /// Whether the Fix button has the pointer or the keyboard.
    pub(super) wants_preview: bool,
}

/// `others` is a sentence on the other problems that the row stands for.
pub(super) fn row(
    ui: &mut Ui,
    editor: EditorView<'_>,
    problem: &Problem,
    others: Option<&str>,
) -> ProblemRow {
    ui.spacing_mut().interact_size.y = FIX_HEIGHT;
    ui.spacing_mut().button_padding.y = 0.0;
    let contents = |ui: &mut Ui| {
        widgets::severity_icon(ui, problem);
        let width = ui.available_width() - FIX_WIDTH - theme::GAP;
        let text = others.map_or_else(
            || problem.message.clone(),
            |others| format!("{} {others}", problem.message),
        );
        let message = ui.allocate_ui_with_layout(
            vec2(width, 0.0),
            egui::Layout::top_down(egui::Align::Min),
            |ui| {
                ui.set_width(width);
                ui.add_space(1.0);
                ui.add(Label::new(RichText::new(text).size(12.0)).wrap().sense(Sense::click()))
            },
        );
        if !can_fix(problem.rule) {
            ui.add_space(FIX_WIDTH);
        }
        ProblemRow {
            message: message.inner,
            wants_preview: can_fix(problem.rule) && fix_button(ui, editor, problem),
        }
    };
    ui.horizontal_top(contents).inner
}

/// Returns whether the button has the pointer or the keyboard.
fn fix_button(ui: &mut Ui, editor: EditorView<'_>, problem: &Problem) -> bool {
    let button = ui.add_sized([FIX_WIDTH, FIX_HEIGHT], Button::new("Fix"));
    widgets::keep_in_view(&button);
    if button.clicked() {
        editor.send(Event::Fix(problem.clone()));
        return false;
    }
    let is_pointed = button.hovered() || button.has_focus();
    if let Some((_, job)) = editor.tab().fix_preview.get().filter(|_| is_pointed) {
        button.on_hover_text(match job.result() {
            None => "Looking for a repair…".into(),
            Some(Err(why)) => why.clone(),
            Some(Ok(repair)) => format!("Preview · {}", repair.steps.join(" ")),
        });
    }
    is_pointed
}
