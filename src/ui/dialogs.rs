//! The editor's prompts, as modal dialogs.

use egui::{
    Align, Button, Context, Frame, Id, Key, Layout, Modal, Modifiers, RichText, ScrollArea,
    TextEdit, Ui, vec2,
};

use super::{help, link::Link, textures::Textures, theme, widgets};
use crate::{
    analysis::Problem,
    editor::{Anchor, Answer, DialogEvent, Event, Form, Gallery, PathPrompt, Prompt},
    maze::Size,
};

#[derive(Default)]
pub(super) struct Dialogs {
    /// The title of the last frame's dialog, to tell when a new one opens.
    showing: Option<String>,
}

impl Dialogs {
    pub(super) fn show(&mut self, ctx: &Context, editor: Link<'_>, textures: &mut Textures) {
        let Some(prompt) = editor.prompt() else { return *self = Self::default() };
        let (title, text, answers) = (prompt.title(), prompt.text(), prompt.answers());
        let is_new = self.showing.replace(title.clone()).as_ref() != Some(&title);
        if is_new {
            ctx.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)));
        }
        // In the gallery Enter takes a maze, and a button that was reached with Tab takes it too.
        let has_default = !matches!(prompt, Prompt::Gallery(_));
        let enter_is_ours =
            has_default && (ctx.text_edit_focused() || ctx.memory(egui::Memory::focused).is_none());
        let pressed =
            |key| ctx.input(|input| input.events.iter().any(|event| is_fresh_press(event, key)));
        let mut answer = (enter_is_ours && pressed(Key::Enter))
            .then_some(answers[0].0)
            .or(pressed(Key::Escape).then_some(Answer::Cancel));

        let room = ctx.content_rect().size() - vec2(80.0, 170.0);
        let width = match prompt {
            Prompt::Gallery(_) | Prompt::Shortcuts => room.x.min(960.0),
            Prompt::Message { excerpt: Some(_), .. } => room.x.min(660.0),
            _ => 430.0,
        };
        let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(8);
        let mut done = None;
        Modal::new(Id::unique(&title)).frame(frame).show(ctx, |ui| {
            ui.set_width(width);
            ui.heading(RichText::new(&title).strong());
            ui.add_space(theme::GAP);
            ScrollArea::vertical()
                .auto_shrink([false, true])
                .max_height(room.y)
                .min_scrolled_height(room.y)
                .show(ui, |ui| {
                    text.map(|text| ui.label(text));
                    done = body(ui, prompt, textures, is_new, room.y);
                });
            ui.add_space(2.0 * theme::GAP);
            answer = buttons(ui, &answers, has_default).or(answer);
        });
        // In this order, so that what was typed in the same frame as Enter counts.
        for event in done.into_iter().chain(answer.map(DialogEvent::Answer)) {
            editor.send(Event::Dialog(event));
        }
    }
}

/// Returns what was filled in or picked.
fn body(
    ui: &mut Ui,
    prompt: &Prompt,
    textures: &mut Textures,
    is_new: bool,
    height: f32,
) -> Option<DialogEvent> {
    match prompt {
        Prompt::Message { excerpt: Some(excerpt), .. } => {
            Frame::new()
                .fill(ui.visuals().extreme_bg_color)
                .inner_margin(8)
                .corner_radius(theme::RADIUS)
                .show(ui, |ui| {
                    ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
                        ui.add(egui::Label::new(RichText::new(excerpt).monospace()).extend())
                    });
                });
        }
        Prompt::SaveWithErrors { errors, .. } | Prompt::CannotPlay(errors) => list(ui, errors),
        Prompt::Form { form, remark } => {
            let mut filled = form.clone();
            fill_in(ui, &mut filled, remark.as_deref(), is_new);
            return (filled != *form).then_some(DialogEvent::FillIn(filled));
        }
        Prompt::Path(prompt) => return path_field(ui, prompt, is_new).map(DialogEvent::TypePath),
        Prompt::Gallery(shown) => {
            return gallery(ui, shown, textures, height).map(DialogEvent::TakeCandidate);
        }
        Prompt::Shortcuts => help::show(ui),
        _ => {}
    }
    None
}

fn fill_in(ui: &mut Ui, form: &mut Form, remark: Option<&str>, is_new: bool) {
    match form {
        Form::New { size, solid } => {
            size_row(ui, size, is_new);
            let choices = [
                (false, "Empty room", "Draw walls into it."),
                (true, "Solid wall", "Draw corridors into it, which is quicker."),
            ];
            labelled(ui, "Start with", |ui| widgets::segmented(ui, solid, &choices));
        }
        Form::Resize { size, anchor } => {
            size_row(ui, size, is_new);
            labelled(ui, "Keep at", |ui| anchor_picker(ui, anchor));
            match remark {
                Some(losses) => ui.colored_label(ui.visuals().warn_fg_color, losses),
                None => ui.weak("No pill, marker or corner is cut off. New cells are wall."),
            };
        }
    }
}

/// A held key must not answer one dialog after another.
fn is_fresh_press(event: &egui::Event, wanted: Key) -> bool {
    matches!(*event, egui::Event::Key { key, pressed: true, repeat: false, modifiers: Modifiers { alt: false, .. }, .. } if key == wanted)
}

fn buttons(ui: &mut Ui, answers: &[(Answer, &str)], has_default: bool) -> Option<Answer> {
    let mut clicked = None;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 28.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().button_padding = vec2(16.0, 5.0);
            for (index, &(answer, label)) in answers.iter().enumerate() {
                let response = match (index, answer) {
                    (0, _) if has_default => ui.add(widgets::primary(label)).on_hover_text("Enter"),
                    (_, Answer::Cancel) => ui.button(label).on_hover_text("Escape"),
                    _ => ui.button(label),
                };
                clicked = clicked.or(response.clicked().then_some(answer));
            }
        },
    );
    clicked
}

fn labelled(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::form_row(ui, 80.0, label, contents);
    ui.add_space(2.0);
}

fn size_row(ui: &mut Ui, size: &mut Size, takes_focus: bool) {
    labelled(ui, "Size", |ui| {
        let width = widgets::size_fields(ui, size, "New");
        if takes_focus {
            width.request_focus();
            select(&width, 0..size.width().to_string().len());
        }
    });
}

fn list(ui: &mut Ui, problems: &[Problem]) {
    for problem in problems {
        ui.horizontal_top(|ui| {
            widgets::severity_icon(ui, problem);
            ui.add(egui::Label::new(&problem.message).wrap());
        });
    }
}

fn anchor_picker(ui: &mut Ui, anchor: &mut Anchor) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for (down, row) in (0..).zip(["Top", "Middle", "Bottom"]) {
            ui.horizontal(|ui| {
                for (across, column) in (0..).zip(["left", "centre", "right"]) {
                    let name = format!("{row} {column}");
                    let button = Button::new("")
                        .selected(*anchor == Anchor(across, down))
                        .min_size(vec2(24.0, 24.0));
                    let response = widgets::described(ui.add(button), &name, &name);
                    let block = egui::Rect::from_center_size(
                        response.rect.center() + vec2(across as f32 - 1.0, down as f32 - 1.0) * 5.0,
                        vec2(8.0, 8.0),
                    );
                    ui.painter().rect_filled(
                        block,
                        1,
                        if *anchor == Anchor(across, down) {
                            egui::Color32::WHITE
                        } else {
                            ui.visuals().weak_text_color()
                        },
                    );
                    if response.clicked() {
                        *anchor = Anchor(across, down);
                    }
                }
            });
        }
    });
}

/// Returns the text, if it was changed.
fn path_field(ui: &mut Ui, prompt: &PathPrompt, is_new: bool) -> Option<String> {
    let mut typed = prompt.typed.clone();
    ui.label(if prompt.dialog.is_some() {
        "Choose in the system's dialog, or type a path here."
    } else {
        "Type a path."
    });
    let response = ui
        .add(TextEdit::singleline(&mut typed).desired_width(f32::INFINITY).margin(6))
        .accessible_name("Path");
    if ui.memory(egui::Memory::focused).is_none() {
        response.request_focus();
    }
    if is_new {
        // Typing then replaces the suggested name, and keeps the folder and the extension.
        let (length, name) = (prompt.typed.chars().count(), &prompt.question.name);
        let stem = name.rsplit_once('.').map_or(0, |(stem, _)| stem.chars().count());
        let start = length.saturating_sub(name.chars().count());
        select(&response, start..start + stem);
    }
    (typed != prompt.typed).then_some(typed)
}

/// Selects some characters of a text field, so that typing replaces them.
fn select(field: &egui::Response, characters: std::ops::Range<usize>) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let [start, end] = [characters.start, characters.end].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(&field.ctx, field.id);
}

fn gallery(ui: &mut Ui, gallery: &Gallery, textures: &mut Textures, height: f32) -> Option<usize> {
    const CAPTION: f32 = 20.0;
    let candidates = &gallery.candidates;
    let slot = |columns: usize| {
        vec2(
            widgets::share(ui, columns),
            (height / candidates.len().div_ceil(columns) as f32 - theme::GAP).clamp(110.0, 270.0),
        )
    };
    // Four or six across, whichever gives the larger pictures in this window.
    let columns = [4, 6]
        .into_iter()
        .max_by_key(|&columns| (slot(columns) - vec2(0.0, CAPTION)).min_elem() as i32)
        .unwrap_or(4);
    let size = slot(columns).min(vec2(f32::INFINITY, slot(columns).x * 1.1 + CAPTION));
    let mut taken = None;
    for (row, jobs) in candidates.chunks(columns).enumerate() {
        ui.horizontal(|ui| {
            for (column, job) in jobs.iter().enumerate() {
                let candidate = match job.result() {
                    Some(Ok(candidate)) => candidate,
                    Some(Err(why)) => {
                        ui.add_sized(
                            size,
                            egui::Label::new(RichText::new(why).small().weak()).wrap(),
                        );
                        continue;
                    }
                    None => {
                        let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
                        egui::Spinner::new().paint_at(
                            ui,
                            egui::Rect::from_center_size(rect.center(), vec2(24.0, 24.0)),
                        );
                        continue;
                    }
                };
                let name = format!("Seed {}", candidate.seed);
                let (response, _) = widgets::row(ui, size, &name, false);
                if row + column == 0 && ui.memory(egui::Memory::focused).is_none() {
                    response.request_focus();
                }
                let frame = response.rect.shrink(4.0);
                textures.paint_thumbnail(
                    ui.painter(),
                    &candidate.thumbnail,
                    frame.with_max_y(frame.bottom() - CAPTION + 4.0),
                );
                ui.painter().text(
                    frame.center_bottom(),
                    egui::Align2::CENTER_BOTTOM,
                    name,
                    egui::FontId::proportional(11.0),
                    ui.visuals().weak_text_color(),
                );
                taken = taken.or(response
                    .on_hover_text("Take this maze (click, or arrows and Enter).")
                    .clicked()
                    .then_some(row * columns + column));
            }
        });
    }
    taken
}
