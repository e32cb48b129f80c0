//! The sheet of keys, made from the command table.

use egui::{RichText, Ui};

use super::keys;
use crate::editor::MENUS;

/// The gestures, which Help lists beside the commands.
const GESTURES: &[(&str, &str, &str)] = &[
    ("Canvas", "Choose a code", "0 to 9"),
    ("Mouse", "Use the tool", "Left drag"),
    ("Mouse", "Paint floor, or wall with Floor", "Right drag"),
    ("Mouse", "Line from the last cell", "Shift+click"),
    ("Mouse", "Pick a code", "Alt+click"),
    ("Mouse", "Move a corner", "Drag its flag"),
    ("Mouse", "Zoom", "Wheel"),
    ("Mouse", "Pan", "Middle drag, two fingers"),
];

const COLUMNS: [&[&str]; 3] = [
    &["Tools", "Canvas", "Mouse"],
    &["Maze", "Edit", "Folder view"],
    &["File", "View", "Play-test", "Help"],
];

pub(super) fn show(ui: &mut Ui) {
    ui.spacing_mut().interact_size.y = 15.0;
    ui.spacing_mut().item_spacing = egui::vec2(24.0, 2.0);
    // This leaves room for the scroll bar of a small window.
    ui.set_max_width(ui.available_width() - 14.0);
    ui.columns(COLUMNS.len(), |columns| {
        for (ui, titles) in columns.iter_mut().zip(COLUMNS) {
            for &title in titles {
                section(ui, title);
            }
        }
    });
}

fn section(ui: &mut Ui, title: &str) {
    ui.label(RichText::new(title).size(14.0).strong());
    let ctx = ui.ctx().clone();
    let rows = MENUS
        .iter()
        .filter(|menu| menu.title == title)
        .flat_map(|menu| menu.groups.iter().flatten());
    let rows: Vec<_> = rows.collect();
    let commands = rows.chunk_by(|a, b| a.label == b.label).filter_map(|alike| {
        let keys = keys::for_command(&ctx, alike[0].command)?;
        Some((
            alike[0].label,
            keys.replace("Home", "Home, End")
                .replace("Left", if alike.len() > 1 { "Arrows" } else { "Left" }),
        ))
    });
    let gestures = GESTURES
        .iter()
        .filter(|gesture| gesture.0 == title)
        .map(|gesture| (gesture.1, keys::named(&ctx, gesture.2)));
    for (label, keys) in commands.chain(gestures) {
        egui::Sides::new().show(ui, |ui| ui.label(label.trim_end_matches('…')), |ui| ui.weak(keys));
    }
    ui.add_space(8.0);
}
