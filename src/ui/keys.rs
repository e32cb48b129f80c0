//! From key events to commands.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::{
    editor::{Command, Editor, Shortcut},
    maze::Dir,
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

    fn lets_through(self, command: Command) -> bool {
        match self {
            Self::Canvas => true,
            Self::Control | Self::Popup => {
                !matches!(command, Command::MoveCursor(_) | Command::ActAtCursor | Command::Cancel)
            }
            Self::TextField => command.interrupts_typing(),
        }
    }
}

/// Returns whether the event was used.
pub(super) fn handle(event: &Event, focus: Focus, editor: &mut Editor) -> bool {
    let command = match *event {
        Event::Copy => Some(Command::Copy),
        Event::Cut => Some(Command::Cut),
        Event::Paste(ref text) if focus != Focus::TextField => {
            editor.paste(text);
            return true;
        }
        Event::Key { key: Key::Escape, pressed: true, .. } if focus == Focus::TextField => {
            editor.abort_field();
            return false;
        }
        Event::Key { key, physical_key, pressed: true, modifiers, .. } if !modifiers.alt => {
            if !modifiers.command && play(key, editor) {
                return true;
            }
            let command = |key: Key| {
                Command::for_shortcut(Shortcut {
                    command: modifiers.command,
                    shift: modifiers.shift,
                    key: key.name(),
                })
            };
            // The digits go by their place too, for keyboards where that row types other signs.
            command(key).or_else(|| {
                physical_key
                    .and_then(command)
                    .filter(|command| matches!(command, Command::ChooseTile(_)))
            })
        }
        _ => None,
    };
    command
        .filter(|&command| focus.lets_through(command))
        .map(|command| editor.run(command))
        .is_some()
}

/// Keeps a used key from the widgets, or Enter would also answer the dialog that it opened.
pub(super) fn consume(ctx: &Context, event: &Event) {
    ctx.input_mut(|input| input.events.retain(|other| other != event));
}

fn play(key: Key, editor: &mut Editor) -> bool {
    let Some(play) = &mut editor.play else { return false };
    match key {
        Key::ArrowLeft | Key::A => play.steer(Dir::Left),
        Key::ArrowRight | Key::D => play.steer(Dir::Right),
        Key::ArrowUp | Key::W => play.steer(Dir::Up),
        Key::ArrowDown | Key::S => play.steer(Dir::Down),
        Key::Space | Key::P => play.paused ^= true,
        Key::R => editor.restart_play(),
        Key::Escape => editor.run(Command::Cancel),
        _ => return false,
    }
    true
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

/// The key that is shown for a command, if it has one.
pub(super) fn for_command(ctx: &Context, command: Command) -> Option<String> {
    Some(text(ctx, *command.entry()?.shortcuts.first()?))
}
