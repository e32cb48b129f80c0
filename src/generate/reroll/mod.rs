//! Generates the inside of a rectangle again, and leaves the rest of any maze as it is.

mod site;

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Algorithm, Style};
use crate::{
    analysis::{ARCADE, Report, Rule, Severity, Shape, Survey},
    maze::{Area, Grid, Maze, Pos, Random, Symmetry, Tile, Walkways, fill_with_pills},
};
use site::Site;

/// The attempts together look at about this many cells.
const CELL_BUDGET: usize = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RerollError {
    #[error(
        "The selection has no room for other corridors beside the border, the house and the markers. Select a larger part."
    )]
    NoRoom,
    #[error(
        "No other layout joins up with the corridors round the selection without causing a problem. Try a slightly larger part."
    )]
    NoFit,
}

/// `maze` with new corridors in `area` and its images. The walls are as thick as the maze's own.
pub(crate) fn reroll(
    maze: &Maze,
    area: Area,
    mirror: Symmetry,
    algorithm: Algorithm,
    seed: u64,
    cancelled: &AtomicBool,
) -> Result<Maze, RerollError> {
    let before = Verdict::of(maze);
    let style = if before.shape.thin_walls * 4 > before.shape.open_cells {
        Style::Thin
    } else {
        Style::Arcade
    };
    let site = Site::new(&maze.grid, area, mirror, style).ok_or(RerollError::NoRoom)?;
    let mut random = Random::new(seed);
    let attempts = (CELL_BUDGET / maze.grid.size().cells()).clamp(8, 300);
    let dug = (0..attempts)
        .take_while(|_| !cancelled.load(Ordering::Relaxed))
        .map(|_| site.dig(algorithm, &mut random));
    let is_new = |grid: &Grid| {
        grid.differences(&maze.grid)
            .any(|pos| grid.at(pos).is_open() != maze.grid.at(pos).is_open())
    };
    let mut any_new = false;
    let candidates = dug
        .filter(is_new)
        .inspect(|_| any_new = true)
        .map(|grid| furnish(Maze { grid, ..maze.clone() }, maze, &site));
    let sound = candidates.filter_map(|candidate| {
        Some((Verdict::of(&candidate).cost_against(&before, style)?, candidate))
    });
    let best = sound.min_by_key(|candidate| candidate.0);
    best.map(|(_, maze)| maze).ok_or(if any_new { RerollError::NoFit } else { RerollError::NoRoom })
}

/// Lays pills in the new corridors, and brings back the power pills and corners that were there.
fn furnish(mut maze: Maze, old: &Maze, site: &Site<'_>) -> Maze {
    let reach = Walkways::of(&maze.grid).reach(maze.grid.marker(Tile::PacMan));
    let mut filled = maze.grid.clone();
    if old.grid.find(Tile::is_pill).next().is_some() {
        fill_with_pills(&mut filled, &reach);
    }
    for pos in site.cells() {
        maze.grid.set(pos, filled.at(pos));
    }
    for pill in old.grid.find(|tile| tile == Tile::PowerPill).filter(|&pos| site.is_free(pos)) {
        // Ties go to the cell furthest from the centre, so that mirrored pills stay mirrored.
        let centre = |pos: Pos| {
            ((2 * pos.x - maze.grid.area().max.x).abs(), (2 * pos.y - maze.grid.area().max.y).abs())
        };
        let free =
            site.cells().filter(|&pos| matches!(maze.grid.at(pos), Tile::Floor | Tile::Pill));
        if let Some(pos) =
            free.min_by_key(|&pos| (pos.distance(pill), std::cmp::Reverse(centre(pos))))
        {
            maze.grid.set(pos, Tile::PowerPill);
        }
    }
    for (index, &corner) in
        old.corners.iter().enumerate().filter(|&(_, &corner)| site.is_free(corner))
    {
        maze.corners[index] = maze.corner_near(&reach, corner);
    }
    maze
}

struct Verdict {
    report: Report,
    shape: Shape,
}

impl Verdict {
    fn of(maze: &Maze) -> Self {
        let survey = Survey::of(maze);
        Self { report: Report::of_survey(&survey), shape: Shape::of(&survey) }
    }

    /// How much less like a good maze this looks, or `None` if it has a problem that `old` had not.
    fn cost_against(&self, old: &Self, style: Style) -> Option<usize> {
        let watched = |rule: &&Rule| {
            rule.severity() == Severity::Error
                || matches!(rule, Rule::Unreachable | Rule::LongCorridor)
        };
        let gained = Rule::ALL
            .iter()
            .filter(watched)
            .any(|&rule| self.report.count(rule) > old.report.count(rule));
        if gained || self.shape.dead_ends > old.shape.dead_ends {
            return None;
        }
        let shape = &self.shape;
        let sparser = old.shape.open_cells.saturating_sub(shape.open_cells);
        if style == Style::Thin {
            // Counting in tens leaves the choice among full layouts to chance.
            return Some(sparser / 10);
        }
        let misfit = |cells: usize| {
            if cells < *ARCADE.smallest_island.start() {
                20
            } else {
                cells.saturating_sub(*ARCADE.largest_island.end())
            }
        };
        let islands: usize = shape.islands.iter().map(|island| misfit(island.cells)).sum();
        Some(islands + 4 * (shape.choke_points + shape.thin_walls) + sparser / 8)
    }
}
