//! The editor's prompts, as modal dialogs.

mod explore;
mod export;
mod fields;
mod forms;
mod import;
mod search;
mod symmetric;

use egui::{
    Align, Context, Frame, Id, Key, Layout, Modal, Modifiers, RichText, ScrollArea, Ui, vec2,
};

use super::{editor_view::EditorView, textures::Textures, theme, widgets};
use crate::{
    analysis::Problem,
    editor::{Answer, DialogEvent, Event, Prompt},
};

#[derive(Default)]
pub(super) struct Dialogs {
    /// The title of the last frame's dialog, to tell when a new one opens.
    showing: Option<String>,
    search: search::Search,
}

impl Dialogs {
    pub(super) fn show(&mut self, ctx: &Context, editor: EditorView<'_>, textures: &mut Textures) {
        let Some(prompt) = editor.prompt() else { return *self = Self::default() };
        let title = prompt.title();
        let text = prompt.text();
        let answers = prompt.answers();
        let is_new = self.showing.replace(title.clone()).as_ref() != Some(&title);
        if is_new {
            self.search = search::Search::default();
            ctx.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)));
            // A tooltip stays, above any dialog, for as long as egui has the pointer on its control.
            ctx.input_mut(|input| input.pointer = egui::PointerState::default());
        }
        // On the map of levels Enter takes a maze, and a button that was reached with Tab takes it too.
        let has_default = !matches!(prompt, Prompt::Explore(_));
        let enter_is_ours =
            has_default && (ctx.text_edit_focused() || ctx.memory(egui::Memory::focused).is_none());
        let pressed =
            |key| ctx.input(|input| input.events.iter().any(|event| is_fresh_press(event, key)));
        let mut answer = (enter_is_ours && pressed(Key::Enter))
            .then_some(answers[0].0)
            .or(pressed(Key::Escape).then_some(Answer::Cancel));

        let room = ctx.content_rect().size() - vec2(80.0, 170.0);
        let width = match prompt {
            Prompt::Manual | Prompt::Export(_) => room.x.min(780.0),
            Prompt::Explore(_) => room.x.min(1060.0),
            Prompt::Message { excerpt: Some(_), .. } | Prompt::Import(_) | Prompt::Search => {
                room.x.min(660.0)
            }
            _ => room.x.min(430.0),
        };
        let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(8);
        let mut done = None;
        let mut command = None;
        let modal = Modal::new(Id::unique(&title)).frame(frame).show(ctx, |ui| {
            ui.set_width(width);
            ui.heading(RichText::new(&title).strong());
            ui.add_space(theme::GAP);
            if let Prompt::Search = prompt {
                command = self.search.show(ui, editor, pressed(Key::Enter), room.y);
                return;
            }
            let contents = |ui: &mut Ui| {
                text.map(|text| ui.label(text));
                body(ui, prompt, textures, is_new, room.y)
            };
            // A dialog that has a scrolling part of its own does not scroll as a whole.
            done = if let Prompt::Manual | Prompt::Import(_) = prompt {
                contents(ui)
            } else {
                let area = ScrollArea::new([matches!(prompt, Prompt::Message { .. }), true]);
                let area =
                    area.auto_shrink([false, true]).max_height(room.y).min_scrolled_height(room.y);
                area.show(ui, |ui| {
                    ui.set_max_width(width);
                    if enter_is_ours && !ctx.text_edit_focused() {
                        widgets::scroll_by_keys(ui, room.y);
                    }
                    contents(ui)
                })
                .inner
            };
            ui.add_space(2.0 * theme::GAP);
            answer = buttons(ui, &answers, has_default).or(answer);
        });
        // The search has no buttons. It closes to run a command, on Escape, or on a click beside it.
        if let Prompt::Search = prompt {
            let is_left = pressed(Key::Escape) || modal.backdrop_response.clicked();
            answer = (command.is_some() || is_left).then_some(Answer::Cancel);
        }
        // The answer comes last, so that what was typed in the same frame as Enter counts.
        for event in done.into_iter().chain(answer.map(DialogEvent::Answer)) {
            editor.send(Event::Dialog(event));
        }
        if let Some(command) = command {
            editor.run(command);
        }
    }
}

/// Shows a dialog's contents, and returns what the user filled in or picked.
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
                    ui.add(egui::Label::new(RichText::new(excerpt).monospace()).extend())
                });
        }
        Prompt::SaveWithErrors { errors, .. } | Prompt::CannotPlay(errors) => list(ui, errors),
        Prompt::Form { form, remark } => {
            let mut filled = form.clone();
            forms::fill_in(ui, &mut filled, remark.as_deref(), is_new);
            return (filled != *form).then_some(DialogEvent::FillIn(filled));
        }
        Prompt::Path(prompt) => {
            return fields::path_prompt(ui, prompt, is_new).map(DialogEvent::TypePath);
        }
        Prompt::Explore(shown) => {
            return explore::show(ui, shown, textures, height - theme::ROW);
        }
        Prompt::Export(shown) => {
            return export::show(ui, shown, textures, height).map(DialogEvent::ChooseExport);
        }
        Prompt::Import(shown) => {
            return import::show(ui, shown, textures, height);
        }
        Prompt::Symmetric(half) => {
            return symmetric::show(ui, half, textures, height).map(DialogEvent::KeepHalf);
        }
        Prompt::Manual => super::manual::show(ui, height),
        Prompt::Working(_, job) => widgets::progress_bar(ui, job.progress()),
        _ => {}
    }
    None
}

/// A held key must not answer one dialog after another.
fn is_fresh_press(event: &egui::Event, wanted: Key) -> bool {
    matches!(*event, egui::Event::Key { key, pressed: true, repeat: false, modifiers: Modifiers { alt: false, .. }, .. } if key == wanted)
}

fn buttons(ui: &mut Ui, answers: &[(Answer, &str)], has_default: bool) -> Option<Answer> {
    let mut clicked = None;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 28.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.spacing_mut().button_padding = vec2(16.0, 5.0);
            // Cancel is always leftmost, so that a click from habit never replaces a file.
            let mut placed: Vec<_> = answers.iter().enumerate().collect();
            placed.sort_by_key(|(_, (answer, _))| *answer == Answer::Cancel);
            let font = egui::TextStyle::Button.resolve(ui.style());
            let width = |label: &str| {
                ui.painter()
                    .layout_no_wrap(label.into(), font.clone(), egui::Color32::WHITE)
                    .size()
                    .x
                    + 32.0
                    + theme::GAP
            };
            // Set from the left, so that Tab goes in reading order.
            ui.add_space(
                (ui.available_width() + theme::GAP
                    - answers.iter().map(|(_, label)| width(label)).sum::<f32>())
                .max(0.0),
            );
            for (index, &(answer, label)) in placed.into_iter().rev() {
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

fn list(ui: &mut Ui, problems: &[Problem]) {
    for problem in problems {
        ui.horizontal_top(|ui| {
            widgets::severity_icon(ui, problem);
            ui.add(egui::Label::new(&problem.message).wrap());
        });
    }
}
