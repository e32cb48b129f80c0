//! From key events to commands.

use egui::{Context, Event, Key};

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
    is_shifted: bool,
    row_for: impl Fn(Key) -> Option<&'static Row>,
) -> Option<&'static Row> {
    let steers = |row: &&Row| matches!(row.command, Command::Play(PlayCommand::Steer(_)));
    // The row of digits chooses a code whatever it types, as the Czech 1 types +. With Shift the sign comes first,
    // because some keyboards have their only + there.
    let is_digit = |row: &&Row| matches!(row.command, Command::Tool(ToolCommand::Tile(_)));
    match (key, place) {
        // Greek and Hebrew have signs there. Other signs stay signs, or Dvorak's Ctrl+comma would close a tab.
        (Key::Semicolon | Key::Colon | Key::Slash, Key::Q) | (Key::Quote, Key::W) => row_for(place),
        _ => row_for(place)
            .filter(|row| steers(row) || (is_digit(row) && !is_shifted))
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
            row_of(key, physical_key.unwrap_or(key), modifiers.shift, row_for)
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

/// Gives the keys in `text` the names that they have on this system. Write `Ctrl+` and `Alt+` everywhere, and pass
/// the text through here when it is shown.
pub(super) fn named(ctx: &Context, text: &str) -> String {
    if !ctx.os().is_mac() {
        return text.to_owned();
    }
    let on_a_mac = |word: &str| {
        // Cmd+Tab belongs to the system, so the tabs are switched with Control there too.
        let control = if word.contains("+Tab") { "Ctrl+" } else { "Cmd+" };
        word.replace("Ctrl+", control).replace("Alt+", "Option+")
    };
    text.split_inclusive(char::is_whitespace).map(on_a_mac).collect()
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
    // The key that a Mac labels Delete is Backspace.
    let exists = |shortcut: &&Shortcut| !(ctx.os().is_mac() && shortcut.key == "Delete");
    let shortcut = command.row().shortcuts.iter().filter(exists).find(arrives)?;
    Some(named(ctx, &shortcut.to_string()))
}

/// A page cannot quit.
pub(super) fn is_left_to_browser(ctx: &Context, row: &Row) -> bool {
    !row.shortcuts.is_empty() && for_command(ctx, row.command).is_none()
}
