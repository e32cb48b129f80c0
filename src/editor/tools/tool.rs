//! What a tool is, and what it is given to work with.

use super::floating_cells::{FloatingCells, Transform};
use crate::{
    edit::{DragState, House, Movable, corridor::Point},
    editor::{
        draft::Draft,
        shortcut::{Shortcut, key},
    },
    generate::{HouseMove, Settings},
    maze::{Area, CellSet, Dir, GameKind, Maze, Pos, Symmetry, Tile},
};

#[derive(Debug)]
pub(crate) struct Tool {
    pub(crate) name: &'static str,
    pub(crate) key: Shortcut,
    /// A line that says what the mouse buttons do with this tool.
    pub(crate) hint: &'static str,
    pub(crate) icon: &'static [IconPart],
    pub(crate) kind: ToolKind,
    /// Whether it needs two cells, so that from the keyboard Enter starts it and Enter ends it.
    pub(crate) spans: bool,
    /// Where a drag from one cell to another really ends.
    pub(crate) end: fn(Pos, Pos) -> Pos,
    /// What a press would do, and where.
    pub(crate) footprint: fn(&Press<'_>) -> Vec<Footprint>,
    /// Where an arrow key takes hold to nudge something, if it does that and not move the cursor.
    pub(crate) grab_point: fn(&Press<'_>, Dir) -> Option<Pos>,
    pub(crate) start: fn(&Press<'_>) -> Start,
    /// What the right button does, if it does not paint floor.
    pub(crate) start_erasing: Option<fn(&Press<'_>) -> Start>,
    /// The only game that it is of use in, if it does not suit both.
    pub(crate) game: Option<GameKind>,
}

/// The fields that a tool has unless it sets its own.
pub(super) const DEFAULTS: Tool = Tool {
    name: "",
    key: key(""),
    hint: "",
    icon: &[],
    kind: ToolKind::Other,
    spans: false,
    end: |_, end| end,
    footprint: own_cell,
    grab_point: |_, _| None,
    start: |_| Start::Nothing,
    start_erasing: None,
    game: None,
};

impl Tool {
    /// Whether a press picks up the flag or the layout's ghost that is there.
    pub(crate) fn moves_things(&self) -> bool {
        self.kind == ToolKind::Moves
    }
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    Digs,
    PaintsFreehand,
    PaintsLine,
    PaintsShape,
    Picks,
    Selects,
    Moves,
    Other,
}

impl ToolKind {
    /// Whether it lays the chosen code, and floor with the right button.
    pub(crate) fn paints(self) -> bool {
        matches!(self, Self::PaintsFreehand | Self::PaintsLine | Self::PaintsShape)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint(pub(crate) Area, pub(crate) FootprintStyle);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FootprintStyle {
    Own,
    Image,
    /// The thing under the pointer can be dragged.
    Draggable,
    Opens,
}

/// One mark of an icon, in a square from -8 to 8.
#[derive(Clone, Copy, Debug)]
pub(crate) enum IconPart {
    Line(&'static [(f32, f32)]),
    Outline(&'static [(f32, f32)]),
    Solid(&'static [(f32, f32)]),
    /// A dot, given by its centre and its radius.
    Dot(f32, f32, f32),
}

/// Where and how the user is working in one maze.
pub(crate) struct ToolState {
    /// The settings of the generator. The tools follow their symmetry too.
    pub(crate) settings: Settings,
    pub(crate) selection: Option<Area>,
    /// The cell of the last click or arrow key.
    pub(crate) cursor: Pos,
    /// Where the cursor was before the last press.
    pub(crate) cursor_before: Pos,
    /// The cell under the pointer, unless an arrow key was used since.
    pub(crate) hover: Option<Pos>,
    /// Where the pointer last was, to a fraction of a cell.
    pub(crate) pointer: Point,
    /// Whether the arrow keys are in use, so that the cursor should show.
    pub(crate) by_keyboard: bool,
    /// The selection's recent moves and pastes, each with the maze that it left. The latest is last.
    pub(super) floated: Vec<(FloatingCells, Maze)>,
    /// Whether the selection may go on from one of those moves. A new selection starts afresh.
    pub(crate) is_floating: bool,
    pub(crate) moved: Option<Moved>,
    /// A move of the house whose job the tab has yet to start.
    pub(crate) house_move: Option<HouseMove>,
}

/// The Move tool's last drags of one thing. While nothing else changes the next goes on from
/// where they began, so that dragging back restores every pill.
#[derive(Clone, Debug)]
pub(crate) struct Moved {
    pub(super) start: DragState,
    pub(super) left_at: DragState,
}

impl Moved {
    /// Any move of the house as a drag of the Move tool, so that dragging the house back restores the maze.
    pub(crate) fn of_house(before: Maze, after: &Maze, mirror: Symmetry) -> Option<Self> {
        let [old, new] = [House::of(&before.grid)?, House::of(&after.grid)?];
        let held = |house: House| {
            Movable::House(house, mirror.shared_with(house.symmetry(after.grid.size())))
        };
        let offset = new.ring.min.offset(-old.ring.min.x, -old.ring.min.y);
        (old.ring.size() == new.ring.size()).then(|| Self {
            start: DragState { maze: before, held: held(old), offset: Pos::default() },
            left_at: DragState { maze: after.clone(), held: held(new), offset },
        })
    }
}

impl ToolState {
    pub(crate) fn mirror(&self) -> Symmetry {
        self.settings.symmetry
    }

    pub(crate) fn new(settings: Settings) -> Self {
        Self {
            settings,
            selection: None,
            cursor: Pos::new(1, 1),
            cursor_before: Pos::new(1, 1),
            hover: None,
            pointer: Pos::default().into(),
            by_keyboard: false,
            floated: Vec::new(),
            is_floating: false,
            moved: None,
            house_move: None,
        }
    }

    pub(crate) fn framing(&self) -> Framing {
        Framing { selection: self.selection, symmetry: self.mirror() }
    }

    /// The cell that a command applies to.
    pub(crate) fn target(&self) -> Pos {
        self.hover.unwrap_or(self.cursor)
    }
}

/// What an edit may change besides the maze, and Escape or Undo must therefore bring back.
#[derive(Clone, Copy)]
pub(crate) struct Framing {
    pub(crate) selection: Option<Area>,
    pub(crate) symmetry: Symmetry,
}

/// A press, made or only aimed. `pos` may lie off the grid.
pub(crate) struct Press<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) tool_state: &'a ToolState,
    pub(crate) pos: Pos,
    pub(crate) tile: Tile,
}

impl Press<'_> {
    pub(super) fn is_near_grid(&self) -> bool {
        self.maze.grid.area().grown(1).contains(self.pos)
    }
}

/// The footprint of a tool that ignores the mirror.
pub(super) fn own_cell(press: &Press<'_>) -> Vec<Footprint> {
    vec![Footprint(Area::of_cell(press.pos), FootprintStyle::Own)]
}

/// What a press on the canvas begins.
pub(crate) enum Start {
    Nothing,
    Choose(Tile),
    Gesture(Box<dyn Gesture>),
}

/// What a gesture may change.
pub(crate) struct GestureContext<'a> {
    pub(crate) draft: &'a mut Draft,
    pub(crate) tool_state: &'a mut ToolState,
    /// Why the gesture does not do all that the pointer asks. The reason stays on show after the release.
    pub(crate) notice: &'a mut Option<String>,
}

impl GestureContext<'_> {
    pub(crate) fn say(&mut self, notice: impl Into<String>) {
        *self.notice = Some(notice.into());
    }

    /// Shows the house in its new place at once. A job then heals the maze, and only its result can be committed.
    pub(super) fn move_house(&mut self, wish: HouseMove) {
        *self.draft.extend() = wish.lifted();
        self.tool_state.house_move = Some(wish);
    }
}

/// One use of a tool, from press to release. Aborting needs no code: the draft is rewound.
pub(crate) trait Gesture {
    /// Drafts the result as it is with the pointer at `pos`.
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos);

    /// Ends the gesture, and returns the name of its step in the history.
    fn commit(self: Box<Self>, context: &mut GestureContext<'_>) -> String;

    /// Whether the gesture drafts anew whenever the pointer moves, and not only when the pointer reaches another cell.
    fn follows_the_hand(&self) -> bool {
        false
    }

    /// A line that says what the mouse buttons do during the gesture, if that differs from the tool's hint.
    fn hint(&self) -> Option<&'static str> {
        None
    }

    /// What to show in place of the tool's footprint.
    fn footprint(&self) -> Option<Vec<Footprint>> {
        None
    }

    /// The cells to shade, because what is being dragged does not work there.
    fn forbidden(&self) -> Option<&CellSet> {
        None
    }

    /// Whether it holds cells that are no part of the maze yet.
    fn is_paste(&self) -> bool {
        false
    }

    /// Turns or flips the cells of a paste.
    fn transform(&mut self, _: Transform) {}

    /// The cell that is being worked on, if that is not the one under the pointer.
    fn target(&self) -> Option<Pos> {
        None
    }
}

/// A gesture that is only a name and a preview.
pub(super) fn gesture(
    label: impl Into<String>,
    preview: impl FnMut(&mut GestureContext<'_>, Pos) + 'static,
) -> Start {
    struct Plain<F>(String, F);

    impl<F: FnMut(&mut GestureContext<'_>, Pos)> Gesture for Plain<F> {
        fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
            self.1(context, pos);
        }

        fn commit(self: Box<Self>, _: &mut GestureContext<'_>) -> String {
            self.0
        }
    }
    Start::Gesture(Box::new(Plain(label.into(), preview)))
}
