//! Make symmetric: which half of a maze is kept, and what that gives.

use super::tools::paint;
use crate::{
    analysis::Survey,
    edit::reshape::lost_markers,
    maze::{Dir, Maze},
    render::Thumbnail,
};

const PREVIEW_PIXELS: usize = 300;

pub(crate) struct MirroredHalf {
    /// The side whose half is kept.
    pub(crate) kept: Dir,
    pub(crate) maze: Maze,
    pub(crate) preview: Thumbnail,
    /// The names of the markers that the result lacks, and a word for locked cells if it changes any.
    pub(crate) lost: Vec<&'static str>,
}

impl MirroredHalf {
    pub(crate) fn of(old: &Maze, kept: Dir) -> Self {
        let mut maze = old.clone();
        paint::mirror_half(&mut maze, kept);
        let reach = Survey::of(&maze).reach;
        let is_walled_up =
            |corner| old.grid.at(corner).is_open() && !maze.grid.at(corner).is_open();
        let moved =
            |&corner| if is_walled_up(corner) { maze.corner_near(&reach, corner) } else { corner };
        maze.corners = maze.corners.iter().map(moved).collect();
        let loses_locks = old
            .locks
            .cells()
            .any(|pos| !maze.is_locked(pos) || !old.may_put(pos, maze.grid.at(pos)));
        let lost = lost_markers(&old.grid, &maze.grid)
            .chain(loses_locks.then_some("cells that you locked"))
            .collect();
        Self { kept, preview: Thumbnail::of(&maze, PREVIEW_PIXELS), lost, maze }
    }
}
