//! Fields for a name or a path.

use std::path::Path;

use egui::{FocusDirection, Key, Label, Response, RichText, TextEdit, Ui};

use crate::{
    editor::{Complete, Completion, Event, PathFilter, PathPrompt, Purpose},
    ui::editor_view::EditorView,
};

/// More names than this cannot fit under a field.
const NAMES_SHOWN: usize = 20;

pub(super) fn text(ui: &mut Ui, name: &str, text: &mut String, hint: &str) -> Response {
    let field = TextEdit::singleline(text).id(id_of(name)).hint_text(hint);
    ui.add(field.desired_width(f32::INFINITY).margin(4)).accessible_name(name)
}

fn id_of(name: &str) -> egui::Id {
    egui::Id::unique(("field", name))
}

fn is_forward_tab(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Tab) && !input.modifiers.shift)
}

/// A path from `folder`, over a line of the names that match. Tab completes it, or else moves on.
pub(super) fn path(
    ui: &mut Ui,
    editor: EditorView<'_>,
    name: &str,
    typed: &mut String,
    hint: &str,
    (folder, filter): (&Path, PathFilter),
) -> Response {
    let id = id_of(name);
    let mut completion = None;
    if ui.memory(|memory| memory.has_focus(id)) {
        let wanted = Complete { typed: typed.clone(), folder: folder.to_owned(), filter };
        match editor.completion(&wanted) {
            Some(job) => completion = job.result().and_then(|found| found.as_ref().ok()),
            None => editor.send(Event::Complete(wanted)),
        }
    }
    let extended = completion.and_then(Completion::extended);
    let is_tab = is_forward_tab(ui);
    let names = completion.as_ref().map_or(&[][..], |found| &found.names);
    let line = match &names[..names.len().min(NAMES_SHOWN)] {
        [] => String::new(),
        names => format!("Tab completes:   {}", names.join("     ")),
    };
    let completes = is_tab && extended.is_some();
    if is_tab && let Some(extended) = extended {
        *typed = extended;
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }

    ui.vertical(|ui| {
        let field = text(ui, name, typed, hint);
        if completes {
            let end = typed.chars().count();
            select(&field, end..end);
        }
        ui.add(Label::new(RichText::new(line).small().weak()).truncate());
        field
    })
    .inner
}

/// Returns the text, if it was changed.
pub(super) fn path_prompt(
    ui: &mut Ui,
    editor: EditorView<'_>,
    prompt: &PathPrompt,
    is_new: bool,
) -> Option<String> {
    let mut typed = prompt.typed.clone();
    let question = &prompt.question;
    ui.label(if prompt.has_dialog {
        "Choose in the system's dialog, or type a path here."
    } else {
        "Type a path."
    });
    let filter =
        if question.purpose == Purpose::Folder { PathFilter::Folder } else { PathFilter::Anything };
    // As in a shell, a Tab with nothing to add does nothing. Shift+Tab still reaches the buttons.
    if is_forward_tab(ui) && ui.memory(|memory| memory.has_focus(id_of("Path"))) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    let field = path(ui, editor, "Path", &mut typed, "", (&question.folder, filter));
    offer_name(&field, &typed, &question.name, is_new);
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
