//! The one table of commands, which feeds the keys, the menus and the help sheet.

use super::{Theme, Tool};
use crate::maze::{Dir, Symmetry, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    New,
    Open,
    OpenTyped,
    OpenFolder,
    Save,
    SaveAs,
    SaveAsTyped,
    ExportPng,
    ExportLayout,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    FlipLeftRight,
    FlipTopBottom,
    UseTool(Tool),
    Mirror(Symmetry),
    CycleMirror,
    Generate,
    Gallery,
    Reroll,
    FixAll,
    FillPills,
    ClearPills,
    ResetCorners,
    /// Copies the half on this side onto the other.
    MirrorHalf(Dir),
    Resize,
    InsertRow,
    InsertColumn,
    DeleteRow,
    DeleteColumn,
    Play,
    ZoomIn,
    ZoomOut,
    Fit,
    ShowCodes,
    SetTheme(Theme),
    Shortcuts,
    About,
    ChooseTile(Tile),
    MoveCursor(Dir),
    ActAtCursor,
    Cancel,
}

/// A key by its usual name. `command` is Ctrl, or Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut {
    pub(crate) command: bool,
    pub(crate) shift: bool,
    pub(crate) key: &'static str,
}

const fn key(key: &'static str) -> Shortcut {
    Shortcut { command: false, shift: false, key }
}

const fn shift(name: &'static str) -> Shortcut {
    Shortcut { shift: true, ..key(name) }
}

const fn ctrl(name: &'static str) -> Shortcut {
    Shortcut { command: true, ..key(name) }
}

const fn ctrl_shift(name: &'static str) -> Shortcut {
    Shortcut { shift: true, ..ctrl(name) }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) command: Command,
    pub(crate) label: &'static str,
    /// The first is the one that is shown.
    pub(crate) shortcuts: &'static [Shortcut],
}

pub(crate) struct Menu {
    pub(crate) title: &'static str,
    /// A line is drawn between groups.
    pub(crate) groups: &'static [&'static [Entry]],
}

/// Writes one group of entries, each as `command, label, shortcuts;`.
macro_rules! group {
    ($($command:expr, $label:literal $(, $shortcut:expr)*;)*) => {
        &[$(Entry { command: $command, label: $label, shortcuts: &[$($shortcut),*] }),*]
    };
}

use Command as C;

pub(crate) const MENUS: &[Menu] = &[
    Menu {
        title: "File",
        groups: &[
            group! {
                C::New, "New…", ctrl("N");
                C::Open, "Open…", ctrl("O");
                C::OpenTyped, "Open by path…", ctrl("L");
                C::OpenFolder, "Open folder…", ctrl_shift("O");
            },
            group! {
                C::Save, "Save", ctrl("S");
                C::SaveAs, "Save as…", ctrl_shift("S");
                C::SaveAsTyped, "Save by path…", ctrl_shift("L");
            },
            group! {
                C::ExportPng, "Export PNG…", ctrl("E");
                C::ExportLayout, "Export Berkeley layout…", ctrl_shift("E");
            },
            group! { C::Quit, "Quit", ctrl("Q"); },
        ],
    },
    Menu {
        title: "Edit",
        groups: &[
            group! {
                C::Undo, "Undo", ctrl("Z");
                C::Redo, "Redo", ctrl_shift("Z"), ctrl("Y");
            },
            group! {
                C::Cut, "Cut", ctrl("X");
                C::Copy, "Copy", ctrl("C");
                C::Paste, "Paste", ctrl("V");
                C::Delete, "Erase", key("Delete"), key("Backspace");
                C::SelectAll, "Select all", ctrl("A");
            },
            group! {
                C::FlipLeftRight, "Flip left to right", shift("H");
                C::FlipTopBottom, "Flip top to bottom", shift("V");
            },
            group! {
                C::Resize, "Resize…", ctrl_shift("R");
                C::InsertRow, "Insert row", key("Y");
                C::InsertColumn, "Insert column", key("X");
                C::DeleteRow, "Delete row", shift("Y");
                C::DeleteColumn, "Delete column", shift("X");
            },
        ],
    },
    Menu {
        title: "Tools",
        groups: &[
            group! {
                C::UseTool(Tool::Brush), "Brush", key("B");
                C::UseTool(Tool::Line), "Line", key("L");
                C::UseTool(Tool::Rectangle), "Rectangle", key("R");
                C::UseTool(Tool::Block), "Filled rectangle", shift("R");
                C::UseTool(Tool::Fill), "Fill", key("F");
                C::UseTool(Tool::Pick), "Pick", key("I");
                C::UseTool(Tool::Select), "Select", key("S");
                C::UseTool(Tool::House), "Stamp a house", key("H");
                C::UseTool(Tool::Tunnel), "Tunnel", key("T");
            },
            group! {
                C::CycleMirror, "Next mirror", key("M");
                C::Mirror(Symmetry::None), "No mirror";
                C::Mirror(Symmetry::LeftRight), "Mirror left-right";
                C::Mirror(Symmetry::TopBottom), "Mirror top-bottom";
                C::Mirror(Symmetry::Both), "Mirror both ways";
            },
        ],
    },
    Menu {
        title: "Maze",
        groups: &[
            group! {
                C::Generate, "Generate", ctrl("G");
                C::Gallery, "Gallery…", ctrl_shift("G");
                C::Reroll, "Re-roll selection", ctrl("R");
            },
            group! {
                C::FillPills, "Fill corridors with pills", key("P");
                C::ClearPills, "Clear pills", shift("P");
                C::ResetCorners, "Put corners in the four corners", key("C");
            },
            group! {
                C::MirrorHalf(Dir::Left), "Mirror left half onto right", ctrl_shift("Right");
                C::MirrorHalf(Dir::Right), "Mirror right half onto left", ctrl_shift("Left");
                C::MirrorHalf(Dir::Up), "Mirror top half onto bottom", ctrl_shift("Down");
                C::MirrorHalf(Dir::Down), "Mirror bottom half onto top", ctrl_shift("Up");
            },
            group! {
                C::FixAll, "Fix all errors", ctrl_shift("F");
                C::Play, "Play-test", key("F5");
            },
        ],
    },
    Menu {
        title: "View",
        groups: &[
            group! {
                C::ZoomIn, "Zoom in", ctrl("Plus"), ctrl("Equals"), ctrl_shift("Plus");
                C::ZoomOut, "Zoom out", ctrl("Minus");
                C::Fit, "Fit", ctrl("0");
            },
            group! { C::ShowCodes, "Codes and grid lines", key("G"); },
            group! {
                C::SetTheme(Theme::System), "System theme";
                C::SetTheme(Theme::Dark), "Dark theme";
                C::SetTheme(Theme::Light), "Light theme";
            },
        ],
    },
    Menu {
        title: "Help",
        groups: &[group! {
            C::Shortcuts, "Shortcuts", key("F1");
            C::About, "About Mazewright";
        }],
    },
];

/// Keys that are in no menu. The digits, which choose a tile, are not listed one by one.
const CANVAS_KEYS: &[Entry] = group! {
    C::MoveCursor(Dir::Left), "Cursor left", key("Left");
    C::MoveCursor(Dir::Right), "Cursor right", key("Right");
    C::MoveCursor(Dir::Up), "Cursor up", key("Up");
    C::MoveCursor(Dir::Down), "Cursor down", key("Down");
    C::ActAtCursor, "Use the tool at the cursor", key("Enter");
    C::Cancel, "Cancel", key("Escape");
};

/// Every entry, with the title of its menu.
pub(crate) fn entries() -> impl Iterator<Item = (&'static str, &'static Entry)> {
    let in_menus = MENUS
        .iter()
        .flat_map(|menu| menu.groups.iter().copied().flatten().map(|entry| (menu.title, entry)));
    in_menus.chain(CANVAS_KEYS.iter().map(|entry| ("Canvas", entry)))
}

impl Command {
    pub(crate) fn for_shortcut(pressed: Shortcut) -> Option<Self> {
        // Shift is ignored on digits, because some keyboards need it to type them.
        let tile = pressed.key.parse().ok().and_then(Tile::from_code).filter(|_| !pressed.command);
        tile.map(Self::ChooseTile).or_else(|| {
            Some(entries().find(|(_, entry)| entry.shortcuts.contains(&pressed))?.1.command)
        })
    }

    pub(crate) fn entry(self) -> Option<&'static Entry> {
        entries().map(|(_, entry)| entry).find(|entry| entry.command == self)
    }

    /// Whether its key also works while a text field has the focus.
    pub(crate) fn interrupts_typing(self) -> bool {
        self.is_about_files()
            || matches!(self, Self::Generate | Self::Gallery | Self::Play | Self::Shortcuts)
    }

    pub(super) fn is_about_files(self) -> bool {
        MENUS[0].groups.iter().copied().flatten().any(|entry| entry.command == self)
    }

    /// Whether it changes only how things look, and so leaves a gesture or a play-test running.
    pub(super) fn is_about_the_view(self) -> bool {
        matches!(
            self,
            Self::ZoomIn | Self::ZoomOut | Self::Fit | Self::ShowCodes | Self::SetTheme(_)
        )
    }
}
