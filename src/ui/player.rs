//! The game by itself: for a link that plays, and for a screen that is too small to edit on.

use egui::{Align, Label, Layout, Ui};

use crate::{
    editor::PlayCommand,
    ui::{editor_view::EditorView, widgets},
};

/// The two panels, and a canvas between them.
const EDITOR_WIDTH: f32 = 700.0;

pub(super) fn is_too_narrow_to_edit(ctx: &egui::Context) -> bool {
    ctx.content_rect().width() < EDITOR_WIDTH
}

pub(super) fn bar(ui: &mut Ui, editor: EditorView<'_>) {
    ui.spacing_mut().button_padding = egui::vec2(14.0, 8.0);
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 36.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let (label, words) = match editor.tab().play_test() {
                Some(test) => {
                    ("Edit a copy", format!("Mazewright · {}% eaten", test.game.percent_eaten()))
                }
                None => ("Play", "The editor needs a tablet or a larger screen.".into()),
            };
            if ui
                .add_enabled(editor.is_enabled(PlayCommand::Toggle.into()), widgets::primary(label))
                .clicked()
            {
                editor.run(PlayCommand::Toggle);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(words).wrap())
            });
        },
    );
}
