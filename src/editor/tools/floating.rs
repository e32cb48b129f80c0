//! Floating cells: a selection that is being moved, or a paste.

use super::paint;
use crate::maze::{Area, Grid, Maze, Pos, Size, Symmetry};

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
        let (size, bounds) = (self.size(), maze.grid.area());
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
