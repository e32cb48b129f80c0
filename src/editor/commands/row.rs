//! One row of the table of commands: a name, keys, and when they apply.

use super::command::Command;
use crate::{
    editor::{services::Services, shortcut::Shortcut, tab::Tab},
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

/// Where the menu of a command's group shows the command. Search finds every command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    Menu,
    /// In the submenu of this name, together with its neighbours in the table.
    Submenu(&'static str),
    SearchOnly,
}

/// What a command needs of a tab, and what to say if that is lacking.
type Need = (fn(&Tab) -> bool, &'static str);

pub(crate) struct Row {
    pub(crate) command: Command,
    pub(crate) label: &'static str,
    /// The keys that run the command. Menus show the first.
    pub(crate) shortcuts: Vec<Shortcut>,
    pub(crate) placement: Placement,
    pub(crate) when: When,
    pub(crate) scope: Scope,
    /// Whether a gesture or a field that is half done is left so, and not committed first.
    pub(crate) keeps_gesture: bool,
    pub(crate) need: Option<Need>,
    /// The only game that it is of use in, if it does not suit both.
    pub(crate) game: Option<GameKind>,
    pub(crate) needs_browser: bool,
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
        placement: Placement::Menu,
        when,
        scope,
        keeps_gesture: false,
        need: None,
        game: None,
        needs_browser: false,
    }
}

impl Row {
    pub(super) fn when(self, when: When) -> Self {
        Self { when, ..self }
    }

    pub(super) fn in_submenu(self, title: &'static str) -> Self {
        Self { placement: Placement::Submenu(title), ..self }
    }

    pub(super) fn search_only(self) -> Self {
        Self { placement: Placement::SearchOnly, ..self }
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

    pub(super) fn only_in_browser(self) -> Self {
        Self { needs_browser: true, ..self }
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

    /// Why the command cannot be used in `tab` at this time, if it cannot.
    pub(crate) fn disabled_reason(
        &self,
        now: When,
        tab: &Tab,
        services: &Services,
    ) -> Option<&'static str> {
        let game = tab.maze().game();
        match (self.when, now) {
            _ if self.needs_browser && services.user_disk.is_none() => {
                Some("This is only for the mazes that a browser keeps.")
            }
            _ if !self.command.suits(game) => Some(match game {
                GameKind::Framework => "This is only for a Berkeley layout.",
                GameKind::Berkeley => {
                    "A Berkeley layout has no use for this. The Maze menu can convert it for the Ms. Pac-Man Framework."
                }
            }),
            _ if self.applies_in(now) => {
                self.need.filter(|(test, _)| !test(tab)).map(|(_, otherwise)| otherwise)
            }
            (When::Playing, _) => Some("Start a play-test first (F5)."),
            (When::Browsing, _) => Some("Open the folder view first (Ctrl+B)."),
            (_, When::Browsing) => Some("Leave the folder view first."),
            _ => Some("Stop the play-test first."),
        }
    }
}
