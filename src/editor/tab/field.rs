//! The number fields of the Ghosts panel. However long one is dragged or typed in, it is one step.

use crate::{
    analysis::{Survey, ghost_name},
    maze::{MAX_GHOSTS, Maze, Pos, Speed, symbols::GHOST_LETTERS},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    GhostCount,
    /// Scales all speeds together.
    MeanSpeed,
    Speed(usize),
    CornerX(usize),
    CornerY(usize),
    /// The number of a layout's ghost on this cell, or 0 for none.
    Number(Pos),
}

impl Field {
    pub(crate) fn name(self) -> String {
        match self {
            Self::GhostCount => "Ghost count".into(),
            Self::Number(pos) => format!("Number of the ghost at {pos}"),
            Self::MeanSpeed => "Mean speed".into(),
            Self::Speed(ghost) => format!("{} speed", ghost_name(ghost)),
            Self::CornerX(ghost) => format!("{} corner x", ghost_name(ghost)),
            Self::CornerY(ghost) => format!("{} corner y", ghost_name(ghost)),
        }
    }

    /// `None` for a ghost or a corner that the maze does not have.
    pub(crate) fn get(self, maze: &Maze) -> Option<f64> {
        Some(match self {
            Self::GhostCount => maze.speeds.len() as f64,
            Self::Number(pos) => maze
                .ghost_starts()
                .iter()
                .find(|start| start.0 == pos)?
                .1
                .to_digit(10)
                .unwrap_or(0)
                .into(),
            Self::MeanSpeed => {
                maze.speeds.first().map(|_| (maze.mean_speed() * 100.0).round() / 100.0)?
            }
            Self::Speed(ghost) => maze.speeds.get(ghost)?.value(),
            Self::CornerX(ghost) => maze.corners.get(ghost)?.x.into(),
            Self::CornerY(ghost) => maze.corners.get(ghost)?.y.into(),
        })
    }

    pub(super) fn set(self, maze: &mut Maze, value: f64) {
        if self.get(maze).is_none_or(|old| old.total_cmp(&value).is_eq()) {
            return;
        }
        let whole = value.round() as i32;
        match self {
            Self::GhostCount => {
                let reach = Survey::of(maze).reach;
                maze.set_ghost_count((whole.max(0) as usize).min(MAX_GHOSTS), &reach);
            }
            Self::Number(pos) => maze.set_letter(pos, GHOST_LETTERS[whole.clamp(0, 4) as usize]),
            Self::MeanSpeed => maze.set_mean_speed(value),
            Self::Speed(ghost) => maze.speeds[ghost] = Speed::rounded(value),
            Self::CornerX(ghost) => maze.corners[ghost] = Pos { x: whole, ..maze.corners[ghost] },
            Self::CornerY(ghost) => maze.corners[ghost] = Pos { y: whole, ..maze.corners[ghost] },
        }
    }
}
