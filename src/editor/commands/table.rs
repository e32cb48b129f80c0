//! The one table of commands, which feeds the keys, the menus and the search.

use std::sync::LazyLock;

use super::{
    command::Command,
    edit::EditCommand as Edit,
    file::FileCommand as File,
    folder::FolderCommand as Browse,
    make::MakeCommand as Make,
    play::PlayCommand as Play,
    pointer::Button,
    row::{Row, Scope, When, row},
    tool::ToolCommand as Use,
    view::ViewCommand as View,
};
use crate::{
    editor::{
        commands::{
            advice::AdviceCommand,
            cursor::{CursorMove, Stride},
        },
        preferences::Theme,
        prompt::{
            FocusMove,
            PathEntry::{BySystemDialog, ByTyping},
        },
        services::Purpose,
        shortcut::{Shortcut, ctrl, ctrl_shift, key, shift},
        tab::Tab,
        tools::{TOOLS, floating_cells::Transform},
        work::{ExportFormat, FileAction},
    },
    maze::{
        Dir,
        GameKind::{self, Berkeley, Framework},
        Symmetry, Tile,
    },
    rating::Direction,
    storage::Kind,
};

pub(crate) struct Menu {
    pub(crate) title: &'static str,
    /// Whether the menu is in the menu bar. The commands of another menu have their keys and the search.
    pub(crate) is_in_bar: bool,
    /// The menu's commands, in groups that a line separates.
    pub(crate) groups: Vec<Vec<Row>>,
}

pub(crate) static MENUS: LazyLock<Vec<Menu>> = LazyLock::new(|| {
    let menu = |title, groups| Menu { title, is_in_bar: true, groups };
    let keys = |title, rows| Menu { title, is_in_bar: false, groups: vec![rows] };
    vec![
        menu("File", file()),
        menu("Edit", edit()),
        menu("Maze", maze()),
        menu("View", view()),
        menu("Help", help()),
        keys("Tools", tools()),
        keys("Canvas", canvas()),
        keys("Palette", palette()),
        keys("Symmetry", mirrors()),
        keys("Play-test", play_test()),
        keys("Folder view", folder_view()),
    ]
});

fn file() -> Vec<Vec<Row>> {
    let export = |format| File::ExportAs(ExportFormat::File(format));
    let link = |plays| File::ExportAs(ExportFormat::Link { plays });
    let groups = [
        vec![
            row(File::New, "New maze…", [ctrl("N"), shift("N")]),
            row(File::Ask(Purpose::Open, BySystemDialog), "Open…", [ctrl("O")]),
            row(File::Ask(Purpose::Open, ByTyping), "Open by path…", [ctrl("L")]).search_only(),
            row(File::OPEN_FOLDER, "Open folder…", [ctrl_shift("O")]),
        ],
        vec![
            row(File::Save, "Save", [ctrl("S")]),
            row(File::SaveAs(BySystemDialog), "Save as…", [ctrl_shift("S")]),
            row(File::SaveAs(ByTyping), "Save by path…", [ctrl_shift("L")]).search_only(),
        ],
        vec![
            row(File::Export, "Export…", [ctrl("E")]),
            row(export(Kind::Png), "Export a PNG picture…", []).search_only(),
            row(export(Kind::Svg), "Export an SVG picture…", []).search_only(),
            row(export(Kind::Layout), "Export a Berkeley layout…", [ctrl_shift("E")])
                .search_only()
                .only_for(Framework),
            row(export(Kind::Csv), "Export a bare grid as CSV…", []).search_only(),
            row(File::ExportAs(ExportFormat::Array), "Copy as an array…", []).search_only(),
            row(link(false), "Copy a link…", [ctrl("U")]).search_only(),
            row(link(true), "Copy a link that plays…", [ctrl_shift("Y")])
                .search_only()
                .only_for(Framework),
        ],
        vec![
            row(File::DuplicateTab, "Open this version in a new tab", []).search_only(),
            row(File::CloseTab, "Close tab", [ctrl("W"), shift("W")]),
            row(File::Quit, "Quit", [ctrl("Q")]),
        ],
    ];
    groups.map(|rows| rows.into_iter().map(Row::anywhere).collect()).into()
}

fn edit() -> Vec<Vec<Row>> {
    let transform = |how, label, key| {
        row(Edit::Transform(how), label, [key]).keeping_gesture().in_submenu("Flip or rotate")
    };
    let can_undo = |tab: &Tab| tab.document.history().steps_done() > 0 || tab.has_open_draft();
    let can_redo = |tab: &Tab| tab.document.history().steps_done() < tab.document.history().steps();
    vec![
        vec![
            row(Edit::Undo, "Undo", [ctrl("Z")]).needs(can_undo, "There is nothing to undo."),
            row(Edit::Redo, "Redo", [ctrl_shift("Z"), ctrl("Y")])
                .needs(can_redo, "There is nothing to redo."),
            row(Edit::Version(-1), "Previous version", [key("Comma")]),
            row(Edit::Version(1), "Next version", [key("Period")]),
        ],
        vec![
            row(Edit::Cut, "Cut", [ctrl("X")]).needs_selection(),
            row(Edit::Copy, "Copy", [ctrl("C")]).needs_selection(),
            row(Edit::Paste, "Paste", [ctrl("V")]),
            row(Edit::Erase, "Erase", [key("Delete"), key("Backspace")]).keeping_gesture(),
            row(Use::SelectAll, "Select all", [ctrl("A")]),
        ],
        vec![
            transform(Transform::Flip(Symmetry::LeftRight), "Flip left to right", shift("H")),
            transform(Transform::Flip(Symmetry::TopBottom), "Flip top to bottom", shift("V")),
            transform(Transform::Rotate { is_clockwise: true }, "Rotate right", key("E")),
            transform(Transform::Rotate { is_clockwise: false }, "Rotate left", key("Q")),
        ],
        vec![
            row(Edit::Resize, "Resize…", [ctrl_shift("R")]),
            row(Edit::InsertLine(Dir::Down), "Insert row", []).in_submenu("Rows and columns"),
            row(Edit::InsertLine(Dir::Right), "Insert column", []).in_submenu("Rows and columns"),
            row(Edit::DeleteLine(Dir::Down), "Delete row", []).in_submenu("Rows and columns"),
            row(Edit::DeleteLine(Dir::Right), "Delete column", []).in_submenu("Rows and columns"),
            row(Edit::MakeSymmetric, "Make symmetric…", []),
        ],
    ]
}

fn tools() -> Vec<Row> {
    let rows =
        TOOLS.iter().map(|&tool| row(Use::Tool(tool), tool.name, [tool.key]).only_for(tool.game));
    rows.collect()
}

fn maze() -> Vec<Vec<Row>> {
    vec![
        vec![
            row(Make::Generate, "Generate", [ctrl("G"), ctrl("R")]).scope(Scope::TextFields),
            row(Make::NewLevel, "Generate a new level", [ctrl_shift("N"), key("N")]),
            row(Make::Explore, "Explore…", [ctrl_shift("G")]).scope(Scope::TextFields),
            row(Make::Like, "Take settings from this maze", [ctrl_shift("K")]).search_only(),
            row(Make::Set, "Generate a set…", []).when(When::Always).only_for(Framework),
            row(Make::CopyCommandLine, "Copy command line", []).search_only().only_for(Framework),
        ],
        vec![
            row(Edit::Word, "Write a word…", []),
            row(Edit::ToggleLocks, "Lock or unlock the selection", [ctrl("K")]).needs_selection(),
            row(Edit::UnlockAll, "Unlock all", [])
                .search_only()
                .needs(|tab| !tab.maze().locks.is_empty(), "Nothing is locked."),
        ],
        vec![
            row(Edit::FillPills, "Fill corridors with pills", [key("P")]),
            row(Edit::ClearPills, "Clear pills", [shift("P")]),
            row(Edit::ResetCorners, "Reset the ghosts' corners", [])
                .search_only()
                .only_for(Framework),
        ],
        [
            row(
                AdviceCommand::Ask(Direction::Harder),
                "Harder",
                [key("Plus"), key("Equals"), shift("Plus")],
            ),
            row(AdviceCommand::Ask(Direction::Easier), "Easier", [key("Minus")]),
        ]
        .map(|row| row.only_for(Framework).search_only())
        .into(),
        vec![
            row(Make::ConvertLayout, "Convert for the Ms. Pac-Man Framework", [])
                .only_for(Berkeley),
            row(Make::FixAll, "Fix all", [ctrl_shift("F")])
                .needs(may_need_fix, "There is nothing to fix."),
            row(Make::AddLacking, "Add what the maze lacks", [shift("A")]).search_only().needs(
                |tab| !tab.is_checked() || !tab.findings().lacks.is_empty(),
                "The maze lacks nothing.",
            ),
            row(Make::FixHere, "Fix the problem under the pointer", [shift("F")]).search_only(),
            row(Play::Toggle, "Play-test", [key("F5")])
                .anywhere()
                .when(When::OnCanvas)
                .only_for(Framework),
            row(Play::Watch, "Watch the bot", [key("F6")])
                .anywhere()
                .when(When::OnCanvas)
                .only_for(Framework),
        ],
    ]
}

/// While the maze is still being checked, Fix all may have work to do, and the command finds out.
fn may_need_fix(tab: &Tab) -> bool {
    !tab.is_checked() || tab.findings().next_fix().is_some()
}

fn view() -> Vec<Vec<Row>> {
    let groups = [
        vec![
            row(View::ZoomIn, "Zoom in", [ctrl("Plus"), ctrl("Equals"), ctrl_shift("Plus")]),
            row(View::ZoomOut, "Zoom out", [ctrl("Minus")]),
            row(View::Fit, "Fit", [ctrl("0")]),
        ],
        vec![
            row(View::ShowGrid, "Grid lines", [shift("G")]),
            row(View::ShowCodes, "Cell codes", [key("G")]),
            row(View::ShowChanges, "What has changed", [key("D")]),
            row(View::ShowMarks, "Problem marks", [shift("M")]),
            row(View::ShowDeaths, "Where the bot dies", [shift("D")]).only_for(Framework),
        ],
        vec![
            row(View::NextTab, "Next tab", [ctrl("Tab"), shift("PageDown")])
                .search_only()
                .anywhere(),
            row(View::PreviousTab, "Previous tab", [ctrl_shift("Tab"), shift("PageUp")])
                .search_only()
                .anywhere(),
            row(Browse::OpenNeighbour(1), "Next file", [key("PageDown")]).search_only(),
            row(Browse::OpenNeighbour(-1), "Previous file", [key("PageUp")]).search_only(),
            row(Browse::ToggleView, "Folder view", [ctrl("B")]).anywhere(),
        ],
        vec![
            row(View::Theme(Theme::System), "System theme", []).in_submenu("Theme"),
            row(View::Theme(Theme::Dark), "Dark theme", []).in_submenu("Theme"),
            row(View::Theme(Theme::Light), "Light theme", []).in_submenu("Theme"),
        ],
    ];
    // In a play-test, the key that shows the changes steers Pac-Man.
    let timed = |row: Row| match row.command {
        Command::View(View::ShowChanges) => row,
        _ => row.when(When::Always),
    };
    groups.map(|rows| rows.into_iter().map(|row| timed(row).keeping_gesture()).collect()).into()
}

fn help() -> Vec<Vec<Row>> {
    vec![vec![
        row(View::Manual, "Manual", [shift("F1")]).anywhere(),
        row(View::Search, "Search commands…", [ctrl("P"), key("F1")]).anywhere().keeping_gesture(),
        row(View::About, "About Mazewright", []).anywhere(),
    ]]
}

fn canvas() -> Vec<Row> {
    let cursor = |dir, stride, selects, label, key| {
        let shortcut = Shortcut { command: stride == Stride::Jump, shift: selects, key };
        row(Use::Cursor(CursorMove { dir, stride, selects }), label, [shortcut])
    };
    let mut rows = Vec::new();
    for (stride, selects, label) in [
        (Stride::Cell, false, "Move the cursor"),
        (Stride::Jump, false, "To a junction or wall"),
        (Stride::Cell, true, "Select"),
        (Stride::Jump, true, "Select to a junction"),
    ] {
        let arrows =
            [(Dir::Left, "Left"), (Dir::Right, "Right"), (Dir::Up, "Up"), (Dir::Down, "Down")];
        rows.extend(arrows.map(|(dir, key)| cursor(dir, stride, selects, label, key)));
    }
    for (selects, label) in [(false, "To the row's ends"), (true, "Select to them")] {
        rows.extend(
            [(Dir::Left, "Home"), (Dir::Right, "End")]
                .map(|(dir, key)| cursor(dir, Stride::Edge, selects, label, key)),
        );
    }
    rows.extend([
        row(Use::AtCursor(Button::Primary), "Use the tool at the cursor", [key("Enter")]),
        row(Use::AtCursor(Button::Erase), "Use the right button at the cursor", [shift("Enter")]),
        row(Use::Cancel, "Cancel", [key("Escape")]),
    ]);
    let mut rows: Vec<Row> =
        rows.into_iter().map(|row| row.scope(Scope::Canvas).keeping_gesture()).collect();
    rows.extend([
        row(AdviceCommand::TakeBest, "Take the best advice", [key("A")])
            .only_for(Framework)
            .needs(|tab| !tab.suggestions().is_empty(), "Ask for Harder or Easier first."),
        row(View::Focus(FocusMove::NextPanel), "Next panel", [key("F8")]).scope(Scope::TextFields),
        row(View::Focus(FocusMove::PreviousPanel), "Previous panel", [shift("F8")])
            .scope(Scope::TextFields),
        row(View::Focus(FocusMove::Menus), "Open the menus", [key("F10")]).anywhere(),
    ]);
    rows
}

fn palette() -> Vec<Row> {
    let digit = |tile: Tile| &"0123456789"[tile as usize..=tile as usize];
    // The digits also work with Shift, because some keyboards need Shift to type them.
    Tile::ALL
        .map(|tile| row(Use::Tile(tile), tile.name(), [key(digit(tile)), shift(digit(tile))]))
        .into()
}

fn mirrors() -> Vec<Row> {
    vec![
        row(Use::NextMirror, "Next symmetry", [key("M")]),
        row(Use::Mirror(Symmetry::None), "No symmetry", []),
        row(Use::Mirror(Symmetry::LeftRight), "Left-right symmetry", []),
        row(Use::Mirror(Symmetry::TopBottom), "Top-bottom symmetry", []),
        row(Use::Mirror(Symmetry::Both), "Symmetry both ways", []),
        row(Use::Mirror(Symmetry::HalfTurn), "Half-turn symmetry", []),
    ]
}

fn play_test() -> Vec<Row> {
    let rows = [
        row(Play::Steer(Dir::Left), "Steer left", [key("Left"), key("A")]),
        row(Play::Steer(Dir::Right), "Steer right", [key("Right"), key("D")]),
        row(Play::Steer(Dir::Up), "Steer up", [key("Up"), key("W")]),
        row(Play::Steer(Dir::Down), "Steer down", [key("Down"), key("S")]),
        row(Play::Pause, "Pause", [key("Space"), key("P")]),
        row(Play::Faster, "Fast or normal speed", [key("F")]),
        row(Play::Restart, "Restart", [key("R")]),
        row(Play::Stop, "Go back to editing", [key("Escape")]),
    ];
    rows.map(|row| row.when(When::Playing)).into()
}

fn folder_view() -> Vec<Row> {
    let rows = [
        row(Browse::OpenSelected, "Open", [key("Enter")]).scope(Scope::Canvas),
        row(Browse::SelectNeighbour(1), "Select the next", [key("Right")]).scope(Scope::Canvas),
        row(Browse::SelectNeighbour(-1), "Select the previous", [key("Left")]).scope(Scope::Canvas),
        row(Browse::SelectAll, "Select all files", [ctrl("A")]),
        row(Browse::Act(FileAction::Rename), "Rename…", [key("F2")]),
        row(Browse::Act(FileAction::Duplicate), "Duplicate", [ctrl("D")]),
        row(Browse::Download, "Download", [key("D")]).only_in_browser(),
        row(
            Browse::Act(FileAction::Trash),
            "Move to the trash…",
            [key("Delete"), key("Backspace")],
        ),
        row(Browse::Act(FileAction::PutBack), "Put back", []).only_in_browser(),
        row(Browse::Act(FileAction::Delete), "Delete for good…", []).only_in_browser(),
        row(Browse::Leave, "Back to the maze", [key("Escape")]).scope(Scope::Canvas),
    ];
    rows.map(|row| row.when(When::Browsing)).into()
}

pub(crate) fn rows() -> impl Iterator<Item = &'static Row> {
    MENUS.iter().flat_map(|menu| menu.groups.iter().flatten())
}

impl Command {
    /// Whether the command means anything for a maze of this game.
    pub(crate) fn suits(self, game: GameKind) -> bool {
        match self {
            Self::Tool(Use::Tile(tile)) => game.has_tile(tile),
            _ => self.row().game.is_none_or(|own| own == game),
        }
    }

    pub(crate) fn row(self) -> &'static Row {
        rows().find(|row| row.command == self).expect("every command has a row")
    }
}
