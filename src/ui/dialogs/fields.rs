//! Fields for a name or a path.

use egui::{Response, TextEdit, Ui};

use crate::editor::PathPrompt;

pub(super) fn text(ui: &mut Ui, name: &str, text: &mut String, hint: &str) -> Response {
    let field = TextEdit::singleline(text).id(id_of(name)).hint_text(hint);
    ui.add(field.desired_width(f32::INFINITY).margin(4)).accessible_name(name)
}

pub(super) fn id_of(name: &str) -> egui::Id {
    egui::Id::unique(("field", name))
}

/// Returns the text, if it was changed.
pub(super) fn path_prompt(ui: &mut Ui, prompt: &PathPrompt, is_new: bool) -> Option<String> {
    let mut typed = prompt.typed.clone();
    ui.label(prompt.guidance);
    let field = text(ui, "Path", &mut typed, "");
    offer_name(&field, &typed, &prompt.question.name, is_new);
    if let Some(error) = &prompt.error {
        ui.colored_label(ui.visuals().warn_fg_color, error);
    }
    (typed != prompt.typed).then_some(typed)
}

/// Focuses a field whose `text` ends in a file's `name`, so that typing replaces only the stem.
pub(super) fn offer_name(field: &Response, text: &str, name: &str, is_new: bool) {
    if field.ctx.memory(egui::Memory::focused).is_none() {
        field.request_focus();
    }
    if is_new {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let start = text.chars().count().saturating_sub(name.chars().count());
        select(field, start..start + stem.chars().count());
    }
}

/// Selects some characters of a text field, so that typing replaces them.
pub(super) fn select(field: &Response, characters: std::ops::Range<usize>) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let [start, end] = [characters.start, characters.end].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(&field.ctx, field.id);
}
