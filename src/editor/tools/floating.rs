//! Floating cells: a selection that is being moved, turned or flipped, or a paste.
//!
//! They are always laid afresh on the maze from before they were lifted, so what they cover comes back.

use std::rc::Rc;

use crate::{
    editor::tools::{
        ToolState, paint,
        tool::{Footprint, Gesture, GestureContext, Press},
    },
    maze::{Area, Grid, Maze, Pos, Size, Symmetry, Tile},
};

/// How many moves are remembered for Undo, and how many cells their mazes may have in all.
const REMEMBERED_MOVES: usize = 1000;
const REMEMBERED_CELLS: usize = 16 << 20;

/// What can be done to floating cells where they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transform {
    Flip(Symmetry),
    Rotate { is_clockwise: bool },
}

#[derive(Clone, Debug)]
enum Source {
    Part(Area),
    Pasted(Rc<Grid>),
}

/// One of the eight ways to lie: x and y are exchanged first, and then reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Orientation {
    is_transposed: bool,
    reverses_x: bool,
    reverses_y: bool,
}

impl Orientation {
    fn after(self, transform: Transform) -> Self {
        match transform {
            Transform::Flip(flip) => Self {
                reverses_x: self.reverses_x ^ flip.mirrors_x(),
                reverses_y: self.reverses_y ^ flip.mirrors_y(),
                ..self
            },
            Transform::Rotate { is_clockwise } => Self {
                is_transposed: !self.is_transposed,
                reverses_x: self.reverses_y ^ is_clockwise,
                reverses_y: self.reverses_x ^ !is_clockwise,
            },
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Placement {
    orientation: Orientation,
    /// Their top left if they were not transposed. It may be off the grid, so that a turn at the edge can be turned back.
    anchor: Pos,
}

#[derive(Clone, Debug)]
pub(super) struct FloatingCells {
    before: Rc<Maze>,
    source: Source,
    placement: Placement,
    earlier: Vec<Placement>,
}

impl FloatingCells {
    fn new(maze: &Maze, source: Source, anchor: Pos) -> Self {
        Self {
            before: Rc::new(maze.clone()),
            source,
            placement: Placement { orientation: Orientation::default(), anchor },
            earlier: Vec::new(),
        }
    }

    /// A selection goes on floating from the move that left this maze, even if Undo has led back to it.
    fn of_selection(maze: &Maze, tool_state: &ToolState, area: Area) -> Self {
        let mut moves = tool_state.floated.iter().rev().filter(|_| tool_state.is_floating);
        match moves.find(|(floating, after)| floating.covered() == Some(area) && after == maze) {
            Some((floating, _)) => floating.clone(),
            None => Self::new(maze, Source::Part(area), area.min),
        }
    }

    /// Their size, and how far from the anchor they begin, so as to turn about their middle.
    fn extent(&self, orientation: Orientation) -> (Size, Pos) {
        let size = match &self.source {
            Source::Part(area) => area.size(),
            Source::Pasted(cells) => cells.size(),
        };
        let half = (size.width() - size.height()) / 2;
        if orientation.is_transposed {
            (Size::clamped(size.height(), size.width()), Pos::new(half, -half))
        } else {
            (size, Pos::default())
        }
    }

    /// As near to the anchor as keeps them on the grid.
    fn area(&self, placement: Placement) -> Area {
        let (size, shift) = self.extent(placement.orientation);
        let room = self.before.grid.size();
        let slack = Pos::new(room.width() - size.width(), room.height() - size.height());
        Area::at(
            Area::spanning(Pos::default(), slack).clamp(placement.anchor.offset(shift.x, shift.y)),
            size,
        )
    }

    fn covered(&self) -> Option<Area> {
        self.area(self.placement).intersection(self.before.grid.area())
    }

    /// A step that takes back the last one restores its anchor too, which the edge may have hidden.
    fn go_to(&mut self, next: Placement) {
        let looks_alike = |other: &Placement| {
            other.orientation == next.orientation && self.area(*other) == self.area(next)
        };
        if looks_alike(&self.placement) {
            return;
        }
        if let Some(&last) = self.earlier.last()
            && looks_alike(&last)
        {
            self.earlier.pop();
            self.placement = last;
        } else {
            self.earlier.push(std::mem::replace(&mut self.placement, next));
        }
    }

    fn moved_to(&self, corner: Pos) -> Self {
        let (_, shift) = self.extent(self.placement.orientation);
        let at =
            |corner: Pos| Placement { anchor: corner.offset(-shift.x, -shift.y), ..self.placement };
        let mut moved = self.clone();
        moved.go_to(at(self.area(at(corner)).min));
        moved
    }

    fn transform(&mut self, transform: Transform) {
        self.go_to(Placement {
            orientation: self.placement.orientation.after(transform),
            ..self.placement
        });
    }

    fn lay(&self, maze: &mut Maze, mirror: Symmetry) {
        maze.clone_from(&self.before);
        let orientation = self.placement.orientation;
        let area = self.area(self.placement);
        let destination = |within: Pos| {
            let Pos { x, y } =
                if orientation.is_transposed { Pos::new(within.y, within.x) } else { within };
            Pos::new(
                if orientation.reverses_x { area.max.x - x } else { area.min.x + x },
                if orientation.reverses_y { area.max.y - y } else { area.min.y + y },
            )
        };
        match self.source {
            Source::Part(part) if part == area && orientation == Orientation::default() => {}
            Source::Part(part) => paint::rearrange(maze, part, mirror, |pos| {
                destination(pos.offset(-part.min.x, -part.min.y))
            }),
            Source::Pasted(ref cells) => paint::cells(
                &mut maze.grid,
                cells.area().cells().map(|pos| (destination(pos), cells.at(pos))),
                mirror,
            ),
        }
    }

    fn leave(self, context: &mut GestureContext<'_>) {
        context.draft.extend().tidy_layout();
        let maze = context.draft.shown().clone();
        let floated = &mut context.tool_state.floated;
        let most = (REMEMBERED_CELLS / maze.grid.size().cells()).min(REMEMBERED_MOVES);
        floated.drain(..floated.len().saturating_sub(most));
        floated.push((self, maze));
        context.tool_state.is_floating = true;
    }

    fn show(&self, context: &mut GestureContext<'_>) {
        self.lay(context.draft.extend(), context.tool_state.mirror);
        context.tool_state.selection = self.covered();
    }
}

/// Turns or flips the selected `area`. Returns whether it fits that way.
pub(crate) fn transform(
    context: &mut GestureContext<'_>,
    area: Area,
    transform: Transform,
) -> bool {
    let mut floating = FloatingCells::of_selection(context.draft.shown(), context.tool_state, area);
    floating.transform(transform);
    let fits = matches!(floating.source, Source::Pasted(_))
        || floating.covered() == Some(floating.area(floating.placement));
    if fits {
        floating.show(context);
        floating.leave(context);
    }
    fits
}

/// Takes the selected `area` away, and leaves floor where it was lifted from.
pub(crate) fn erase(context: &mut GestureContext<'_>, area: Area) {
    let floating = FloatingCells::of_selection(context.draft.shown(), context.tool_state, area);
    let maze = context.draft.extend();
    maze.clone_from(&floating.before);
    if let Source::Part(part) = floating.source {
        paint::cells(
            &mut maze.grid,
            part.cells().map(|pos| (pos, Tile::Floor)),
            context.tool_state.mirror,
        );
    }
}

/// Takes hold of the selected `area` where it is pressed.
pub(super) fn drag(press: &Press<'_>, area: Area) -> Box<dyn Gesture> {
    let start = FloatingCells::of_selection(press.maze, press.tool_state, area);
    let corner = start.area(start.placement).min;
    Box::new(SelectionDrag {
        start,
        grab_point: press.pos.offset(-corner.x, -corner.y),
        corner,
        is_paste: false,
    })
}

/// Pasted cells, which follow the pointer until they are put down.
pub(crate) fn paste(maze: &Maze, cells: Grid) -> Box<dyn Gesture> {
    let origin = Pos::default();
    Box::new(SelectionDrag {
        start: FloatingCells::new(maze, Source::Pasted(cells.into()), origin),
        grab_point: origin,
        corner: origin,
        is_paste: true,
    })
}

struct SelectionDrag {
    start: FloatingCells,
    /// Where the pointer holds the cells, from their top left.
    grab_point: Pos,
    corner: Pos,
    is_paste: bool,
}

impl Gesture for SelectionDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        self.corner = pos.offset(-self.grab_point.x, -self.grab_point.y);
        self.start.moved_to(self.corner).show(context);
    }

    fn commit(self: Box<Self>, context: &mut GestureContext<'_>) -> String {
        self.start.moved_to(self.corner).leave(context);
        if self.is_paste { "Paste" } else { "Move" }.into()
    }

    fn is_paste(&self) -> bool {
        self.is_paste
    }

    fn transform(&mut self, transform: Transform) {
        self.start.transform(transform);
    }

    fn hint(&self) -> Option<&'static str> {
        self.is_paste
            .then_some("Click or Enter puts the cells down · E and Q turn them · Esc cancels")
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        self.is_paste.then(Vec::new)
    }
}
