//! Makes the browser's events like the desktop's.

use egui::{Event, Key, MouseWheelUnit};
use wasm_bindgen::prelude::*;

use super::host;
use crate::editor::{Shortcut, rows};

/// What one notch of a wheel scrolls in a browser.
pub(super) const POINTS_A_NOTCH: f32 = 100.0;

/// These also come as events of their own, which alone can reach the clipboard.
fn is_clipboard_key(key: Key) -> bool {
    matches!(key, Key::C | Key::V | Key::X)
}

/// Whether the browser is to be kept from acting on a key, given by its meaning and its place.
#[wasm_bindgen]
pub fn is_command_key(meaning: &str, place: &str, command: bool, shift: bool) -> bool {
    let Some(key) = Key::from_name(meaning).or(Key::from_name(place)) else { return false };
    let is_function_key = meaning.len() > 1 && meaning.starts_with('F');
    let shortcut = Shortcut { command, shift, key: key.name() };
    (command || is_function_key)
        && !is_clipboard_key(key)
        && rows().any(|row| row.shortcuts.contains(&shortcut))
}

#[derive(Default)]
pub(super) struct Adapter {
    is_down: [bool; egui::NUM_POINTER_BUTTONS],
}

impl Adapter {
    pub(super) fn adapt(&mut self, events: &mut Vec<Event>) {
        // A key's text comes before it here, and after it on the desktop.
        let mut index = 0;
        while index + 1 < events.len() {
            if let [Event::Text(_), Event::Key { pressed: true, .. }] = events[index..index + 2] {
                events.swap(index, index + 1);
                index += 1;
            }
            index += 1;
        }
        events.retain_mut(|event| match event {
            Event::Key { key, modifiers, .. } => !(modifiers.command && is_clipboard_key(*key)),
            // A finger presses twice: as a pointer, and as a touch.
            Event::PointerButton { button, pressed, .. } => {
                std::mem::replace(&mut self.is_down[*button as usize], *pressed) != *pressed
            }
            Event::WindowFocused(false) | Event::Touch { phase: egui::TouchPhase::Cancel, .. } => {
                *self = Self::default();
                true
            }
            // Firefox counts several lines for a notch, and the desktop one.
            Event::MouseWheel { unit: MouseWheelUnit::Line, delta, .. } => {
                *delta = delta.clamp(-egui::Vec2::ONE, egui::Vec2::ONE);
                true
            }
            Event::MouseWheel { unit: unit @ MouseWheelUnit::Point, delta, .. }
                if host::is_wheel() =>
            {
                *unit = MouseWheelUnit::Line;
                *delta /= POINTS_A_NOTCH;
                true
            }
            _ => true,
        });
    }
}
