//! From key events to commands.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::editor::{
    self, Command, EditCommand, Editor, PlayCommand, Row, Scope, Shortcut, ToolCommand,
};

/// Who the keyboard belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Canvas,
    /// A control that was reached with Tab. It keeps the keys that operate it.
    Control,
    TextField,
    /// An open menu or list.
    Popup,
}

impl Focus {
    pub(super) fn of(ctx: &Context) -> Self {
        if ctx.text_edit_focused() {
            Self::TextField
        } else if egui::Popup::is_any_open(ctx) {
            Self::Popup
        } else if ctx.memory(egui::Memory::focused).is_some() {
            Self::Control
        } else {
            Self::Canvas
        }
    }

    fn lets_through(self, row: &Row) -> bool {
        let needed = match self {
            Self::Canvas => Scope::Canvas,
            Self::Control | Self::Popup => Scope::Controls,
            Self::TextField => Scope::TextFields,
        };
        row.scope >= needed
    }
}

/// What egui's modifiers leave out.
#[derive(Default)]
pub(super) struct Keyboard {
    is_alt_gr_down: bool,
}

impl Keyboard {
    /// Whether `event` is a key that types another sign than its own, as E types € with `AltGr`. egui
    /// reports such a key by its place, as it does a Greek letter, which is meant as a command.
    pub(super) fn types_a_sign(&mut self, event: &Event, next: Option<&Event>) -> bool {
        match *event {
            Event::WindowFocused(_) => self.is_alt_gr_down = false,
            Event::Key { physical_key: Some(Key::AltRight), pressed, .. } => {
                self.is_alt_gr_down = pressed;
            }
            Event::Key { key, .. } => {
                let is_other_script = |letter: char| ('\u{370}'..'\u{1e00}').contains(&letter);
                let is_foreign = matches!(next, Some(Event::Text(text)) if !text.eq_ignore_ascii_case(key.name()) && !text.chars().all(is_other_script));
                return self.is_alt_gr_down || (is_letter(key) && is_foreign);
            }
            _ => {}
        }
        false
    }
}

fn is_letter(key: Key) -> bool {
    matches!(key.name().as_bytes(), [b'A'..=b'Z'])
}

/// The row for a key, which has a meaning and a place.
fn row_of(
    key: Key,
    place: Key,
    row_for: impl Fn(Key) -> Option<&'static Row>,
) -> Option<&'static Row> {
    let steers = |row: &&Row| matches!(row.command, Command::Play(PlayCommand::Steer(_)));
    // For keyboards where that row types other signs.
    let is_digit = |row: &&Row| matches!(row.command, Command::Tool(ToolCommand::Tile(_)));
    match (key, place) {
        // Greek and Hebrew have signs there. Other signs stay signs, or Dvorak's Ctrl+comma would close a tab.
        (Key::Semicolon | Key::Colon | Key::Slash, Key::Q) | (Key::Quote, Key::W) => row_for(place),
        _ => row_for(place)
            .filter(steers)
            .or_else(|| row_for(key).filter(|row| !(steers(row) && is_letter(key))))
            .or_else(|| row_for(place).filter(is_digit)),
    }
}

/// Returns whether the event was used.
pub(super) fn handle(event: &Event, focus: Focus, editor: &mut Editor) -> bool {
    let row = match *event {
        Event::Copy => Some(Command::from(EditCommand::Copy).row()),
        Event::Cut => Some(Command::from(EditCommand::Cut).row()),
        Event::Paste(ref text) if focus != Focus::TextField => {
            editor.send(editor::Event::Paste(text.clone()));
            return true;
        }
        Event::Key { key: Key::Escape, pressed: true, .. } if focus == Focus::TextField => {
            editor.send(editor::Event::AbortField);
            None
        }
        Event::Key { key, physical_key, pressed: true, modifiers, .. } if !modifiers.alt => {
            // On macOS Control is not `command`. It counts only with Tab, where Cmd is the system's.
            let command = modifiers.command || (modifiers.ctrl && key == Key::Tab);
            if modifiers.ctrl && !command {
                return false;
            }
            let row_for = |key: Key| {
                editor.row_for(Shortcut { command, shift: modifiers.shift, key: key.name() })
            };
            if focus == Focus::TextField && !command && is_letter(key) {
                return false;
            }
            row_of(key, physical_key.unwrap_or(key), row_for)
        }
        _ => None,
    };
    let Some(row) = row.filter(|row| focus.lets_through(row)) else { return false };
    editor.send(editor::Event::Run(row.command));
    true
}

/// Keeps a used key from the widgets, or Enter would also answer the dialog that it opened.
pub(super) fn consume(ctx: &Context, event: &Event) {
    ctx.input_mut(|input| input.events.retain(|other| other != event));
}

/// A shortcut as this platform writes it.
pub(super) fn text(ctx: &Context, shortcut: Shortcut) -> String {
    let modifiers =
        Modifiers { command: shortcut.command, shift: shortcut.shift, ..Modifiers::NONE };
    let is_mac = ctx.os().is_mac();
    Key::from_name(shortcut.key).map_or_else(String::new, |key| {
        KeyboardShortcut::new(modifiers, key).format(&egui::ModifierNames::NAMES, is_mac)
    })
}

fn browser_id() -> egui::Id {
    egui::Id::unique("in a browser")
}

/// From now on the keys that a browser keeps for itself are not shown.
#[cfg(any(test, target_family = "wasm"))]
pub(super) fn leave_to_browser(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(browser_id(), ()));
}

/// The key that is shown for a command, if it has one.
pub(super) fn for_command(ctx: &Context, command: Command) -> Option<String> {
    let is_in_browser = ctx.data(|data| data.get_temp::<()>(browser_id())).is_some();
    let arrives = |shortcut: &&Shortcut| {
        !(is_in_browser && shortcut.command && ["N", "T", "W", "Q", "Tab"].contains(&shortcut.key))
    };
    Some(text(ctx, *command.row().shortcuts.iter().find(arrives)?))
}

/// A page cannot quit.
pub(super) fn is_left_to_browser(ctx: &Context, row: &Row) -> bool {
    !row.shortcuts.is_empty() && for_command(ctx, row.command).is_none()
}
