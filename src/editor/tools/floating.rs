//! Floating cells: a selection that is being moved, or a paste.

use super::paint;
use crate::{
    editor::tools::tool::{Footprint, Gesture, GestureContext, Press},
    maze::{Area, Grid, Maze, Pos, Size, Symmetry},
};

/// The cells, and the maze from before they were put anywhere.
#[derive(Clone, Debug)]
pub(super) struct FloatingCells {
    before: Maze,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Part(Area),
    Pasted(Grid),
}

impl FloatingCells {
    pub(super) fn from_maze(maze: &Maze, area: Area) -> Self {
        Self { before: maze.clone(), source: Source::Part(area) }
    }

    pub(super) fn from_clipboard(maze: &Maze, cells: Grid) -> Self {
        Self { before: maze.clone(), source: Source::Pasted(cells) }
    }

    pub(super) fn size(&self) -> Size {
        match &self.source {
            Source::Part(area) => area.size(),
            Source::Pasted(cells) => cells.size(),
        }
    }

    /// Makes `maze` what it is with the cells' top left as near to `wanted` as keeps them on the
    /// grid. Returns the area that they cover.
    pub(super) fn put(&self, maze: &mut Maze, wanted: Pos, mirror: Symmetry) -> Option<Area> {
        maze.clone_from(&self.before);
        let size = self.size();
        let bounds = maze.grid.area();
        let slack = Pos::new(bounds.width() - size.width(), bounds.height() - size.height());
        let corner = Area::spanning(Pos::default(), slack).clamp(wanted);
        match self.source {
            Source::Part(area) if area.min == corner => {}
            Source::Part(area) => paint::rearrange(maze, area, mirror, |pos| {
                corner.offset(pos.x - area.min.x, pos.y - area.min.y)
            }),
            Source::Pasted(ref cells) => {
                let placed =
                    cells.area().cells().map(|pos| (corner.offset(pos.x, pos.y), cells.at(pos)));
                paint::cells(&mut maze.grid, placed, mirror);
            }
        }
        Area::at(corner, size).intersection(bounds)
    }
}

/// Takes hold of the selected `area` where it is pressed.
pub(super) fn drag(press: &Press<'_>, area: Area) -> Box<dyn Gesture> {
    // Until something else changes, a selection that moves on gives back what it covered.
    let floating = match &press.tool_state.last_result {
        Some((floating, after)) if after == press.maze && floating.size() == area.size() => {
            floating.clone()
        }
        _ => FloatingCells::from_maze(press.maze, area),
    };
    let grab_point = press.pos.offset(-area.min.x, -area.min.y);
    Box::new(SelectionDrag { floating, grab_point, is_paste: false })
}

/// Pasted cells, which follow the pointer until they are put down.
pub(crate) fn paste(maze: &Maze, cells: Grid) -> Box<dyn Gesture> {
    let floating = FloatingCells::from_clipboard(maze, cells);
    Box::new(SelectionDrag { floating, grab_point: Pos::default(), is_paste: true })
}

struct SelectionDrag {
    floating: FloatingCells,
    /// Where the pointer holds the cells, from their top left.
    grab_point: Pos,
    is_paste: bool,
}

impl Gesture for SelectionDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        let corner = pos.offset(-self.grab_point.x, -self.grab_point.y);
        context.tool_state.selection =
            self.floating.put(context.draft.extend(), corner, context.tool_state.mirror);
    }

    fn commit(self: Box<Self>, context: &mut GestureContext<'_>) -> String {
        context.tool_state.last_result = Some((self.floating, context.draft.shown().clone()));
        if self.is_paste { "Paste" } else { "Move" }.into()
    }

    fn hint(&self) -> Option<&'static str> {
        self.is_paste.then_some("Click or Enter puts the cells down · Esc cancels")
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        self.is_paste.then(Vec::new)
    }
}
