//! The menus, made from the command table, and the Play button.

use egui::{Align, Atom, Button, Color32, Layout, Ui, vec2};

use super::{icons::Icon, keys, widgets};
use crate::editor::{Command, Editor, Entry, MENUS};

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        for menu in MENUS {
            ui.menu_button(menu.title, |ui| {
                ui.set_min_width(230.0);
                for (index, group) in menu.groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for entry in *group {
                        item(ui, editor, entry);
                        if entry.command == Command::OpenFolder {
                            recent_files(ui, editor);
                        }
                    }
                }
            });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| play_button(ui, editor));
    });
}

/// Room for a tick, before every label.
fn gutter() -> Atom<'static> {
    Atom { size: Some(vec2(14.0, 14.0)), ..Atom::default() }
}

fn item(ui: &mut Ui, editor: &mut Editor, entry: &Entry) {
    let key = keys::for_command(ui.ctx(), entry.command).unwrap_or_default();
    let button = Button::new((gutter(), entry.label)).shortcut_text(key);
    let response =
        ui.add_enabled(editor.is_enabled(entry.command), button).accessible_name(entry.label);
    if editor.is_on(entry.command) == Some(true) {
        Icon::Tick.paint(
            ui.painter(),
            response.rect.left_center() + vec2(9.0, 0.0),
            10.0,
            ui.visuals().text_color(),
        );
    }
    if response.clicked() {
        editor.run(entry.command);
    }
}

fn recent_files(ui: &mut Ui, editor: &mut Editor) {
    let recent = editor.preferences.recent.clone();
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button((gutter(), "Open recent"), |ui| {
            for path in &recent {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                    editor.open(path);
                }
            }
        });
    });
}

fn play_button(ui: &mut Ui, editor: &mut Editor) {
    let (label, icon, about) = match editor.play {
        Some(_) => ("     Stop", Icon::Stop, "Go back to editing."),
        None => ("     Play", Icon::Play, "Play this maze by the game's rules."),
    };
    ui.spacing_mut().button_padding.x = 14.0;
    let response =
        widgets::command_button(ui, editor, Command::Play, widgets::primary(label), about);
    icon.paint(ui.painter(), response.rect.left_center() + vec2(17.0, 0.0), 11.0, Color32::WHITE);
}
