//! Keys, by name.

use std::fmt;

/// A key by its usual name. `command` is Ctrl, or Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut {
    pub(crate) command: bool,
    pub(crate) shift: bool,
    pub(crate) key: &'static str,
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = if self.command { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        write!(f, "{command}{shift}{}", self.key)
    }
}

pub(crate) const fn key(key: &'static str) -> Shortcut {
    Shortcut { command: false, shift: false, key }
}

pub(crate) const fn shift(name: &'static str) -> Shortcut {
    Shortcut { shift: true, ..key(name) }
}

pub(crate) const fn ctrl(name: &'static str) -> Shortcut {
    Shortcut { command: true, ..key(name) }
}

pub(crate) const fn ctrl_shift(name: &'static str) -> Shortcut {
    Shortcut { shift: true, ..ctrl(name) }
}
