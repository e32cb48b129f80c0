//! One row of the table of commands: a name, keys, and when they apply.

use super::command::Command;
use crate::{
    editor::{shortcut::Shortcut, tab::Tab},
    maze::GameKind,
};

/// When a command applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    Editing,
    Playing,
    /// The command applies while the user edits or plays a maze.
    OnCanvas,
    /// The command applies while the folder view is open.
    Browsing,
}

/// Where the keyboard's focus may be for a command's key to work. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Canvas,
    Controls,
    TextFields,
}

/// What a command needs of a tab, and what to say if that is lacking.
type Need = (fn(&Tab) -> bool, &'static str);

pub(crate) struct Row {
    pub(crate) command: Command,
    pub(crate) label: &'static str,
    /// The keys that run the command. Menus show the first.
    pub(crate) shortcuts: Vec<Shortcut>,
    pub(crate) when: When,
    pub(crate) scope: Scope,
    /// Whether a gesture or a field that is half done is left so, and not committed first.
    pub(crate) keeps_gesture: bool,
    pub(crate) need: Option<Need>,
    /// The only game that it is of use in, if it does not suit both.
    pub(crate) game: Option<GameKind>,
}

/// A command for editing, whose key works anywhere but in a text field.
pub(super) fn row<const N: usize>(
    command: impl Into<Command>,
    label: &'static str,
    keys: [Shortcut; N],
) -> Row {
    let when = When::Editing;
    let scope = Scope::Controls;
    Row {
        command: command.into(),
        label,
        shortcuts: keys.into(),
        when,
        scope,
        keeps_gesture: false,
        need: None,
        game: None,
    }
}

impl Row {
    pub(super) fn when(self, when: When) -> Self {
        Self { when, ..self }
    }

    pub(super) fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Whatever the user is doing, and wherever the focus is.
    pub(super) fn anywhere(self) -> Self {
        self.when(When::Always).scope(Scope::TextFields)
    }

    pub(super) fn only_for(self, game: impl Into<Option<GameKind>>) -> Self {
        Self { game: game.into(), ..self }
    }

    pub(super) fn keeping_gesture(self) -> Self {
        Self { keeps_gesture: true, ..self }
    }

    pub(super) fn needs(self, test: fn(&Tab) -> bool, otherwise: &'static str) -> Self {
        Self { need: Some((test, otherwise)), ..self }
    }

    pub(super) fn needs_selection(self) -> Self {
        self.needs(|tab| tab.tool_state.selection.is_some(), "Select a part first (S).")
    }

    pub(crate) fn applies_in(&self, now: When) -> bool {
        match self.when {
            When::Always => true,
            When::OnCanvas => now != When::Browsing,
            when => when == now,
        }
    }

    /// Why it cannot be used in `tab`, if its need is not met.
    pub(crate) fn disabled_reason(&self, tab: &Tab) -> Option<&'static str> {
        if !self.command.suits(tab.maze().game()) {
            return Some(
                "Berkeley layouts have no house, tunnels or ghost speeds, and cannot be played here. The Maze menu can convert this one for the Ms. Pac-Man Framework.",
            );
        }
        self.need.filter(|(test, _)| !test(tab)).map(|(_, otherwise)| otherwise)
    }
}
