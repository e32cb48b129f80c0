//! A ghost's first journey: from the spawn point, through the first stop, to its corner.

use super::{
    TICKS_PER_SECOND,
    board::WayOut,
    mover::{CELL, pace_of},
};
use crate::maze::{Dir, Maze, Pos, Walkways};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub(crate) start: Pos,
    pub(crate) steps: Vec<(Dir, Pos)>,
    pub(crate) seconds: f32,
}

impl Route {
    /// `None` if that ghost cannot get there.
    pub(crate) fn of(maze: &Maze, ghost: usize) -> Option<Self> {
        let speed = maze.speeds.get(ghost).filter(|speed| speed.moves())?;
        let &corner = maze.corners.get(ghost)?;
        let ways = Walkways::of(&maze.grid);
        let WayOut { spawn, mut steps, .. } = WayOut::of(&maze.grid, &ways)?;
        steps.extend(ways.route(steps.last()?.1, corner)?);
        // It first stands for as long as a step takes.
        let ticks =
            (steps.len() + 1) as f32 * CELL as f32 / pace_of(speed.value()).min(CELL) as f32;
        Some(Self { start: spawn, steps, seconds: ticks / TICKS_PER_SECOND as f32 })
    }
}
