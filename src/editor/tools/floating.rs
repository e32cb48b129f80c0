//! The gestures and commands that lift, move and put down floating cells.

use crate::{
    edit::Clash,
    editor::tools::{
        ToolState,
        floating_cells::{FloatingCells, Source, Transform},
        paint,
        tool::{Footprint, Gesture, GestureContext, Press},
    },
    maze::{Area, Grid, Maze, Pos, Tile},
};

/// How many moves are remembered for Undo, and how many cells their mazes may have in all.
const REMEMBERED_MOVES: usize = 1000;
const REMEMBERED_CELLS: usize = 16 << 20;

impl FloatingCells {
    /// A selection goes on floating from the move that left this maze, even if Undo has led back to it.
    fn of_selection(maze: &Maze, tool_state: &ToolState, area: Area) -> Self {
        let mut moves = tool_state.floated.iter().rev().filter(|_| tool_state.is_floating);
        match moves.find(|(floating, after)| floating.covered() == Some(area) && after == maze) {
            Some((floating, _)) => floating.clone(),
            None => Self::new(maze, Source::Part(area), area.min),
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

    /// Drafts the cells in their place, unless their mirror images cannot follow them there.
    fn show(&self, context: &mut GestureContext<'_>) -> Result<(), Clash> {
        *context.draft.extend() = self.laid(context.tool_state.mirror())?;
        context.tool_state.selection = self.covered();
        Ok(())
    }
}

fn explanation(clash: Clash) -> &'static str {
    match clash {
        Clash::AcrossAxis => {
            "What lies across an axis of the symmetry can move only along that axis. Turn the symmetry off to move it freely."
        }
        Clash::OnImage => {
            "The selection would land on its own mirror image. Turn the symmetry off to put it there."
        }
    }
}

/// Turns or flips the selected `area`, or says why that cannot be done.
pub(crate) fn transform(context: &mut GestureContext<'_>, area: Area, transform: Transform) {
    let mut floating = FloatingCells::of_selection(context.draft.shown(), context.tool_state, area);
    floating.transform(transform);
    let fits = matches!(floating.source, Source::Pasted(_))
        || floating.covered() == Some(floating.area(floating.placement));
    match fits.then(|| floating.show(context)) {
        Some(Ok(())) => floating.leave(context),
        Some(Err(clash)) => context.say(explanation(clash)),
        None => context.say("The selection would not fit in the maze if it were turned."),
    }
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
            context.tool_state.mirror(),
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
        let wanted = pos.offset(-self.grab_point.x, -self.grab_point.y);
        // Cells that cannot follow the pointer follow it in one direction, or else stay where they last were.
        for corner in
            [wanted, Pos { x: self.corner.x, ..wanted }, Pos { y: self.corner.y, ..wanted }]
        {
            match self.start.moved_to(corner).show(context) {
                Ok(()) if corner == wanted || corner != self.corner => return self.corner = corner,
                Ok(()) => {}
                Err(clash) => context.say(explanation(clash)),
            }
        }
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
