//! Repairs: the fewest changed cells that mend a problem without causing another.
//!
//! `proposals` has changes for a problem, `search` tries them against the rules and builds on the
//! best, and `bulk` first thins out mazes that have more errors than a search could get through.

mod budget;
mod bulk;

mod existing;
mod goal;
mod layout;
mod proposals;
mod search;
mod steps;
mod surroundings;
#[cfg(test)]
mod tests;

use goal::Goal;
pub(crate) use goal::{Thoroughness, can_fix};
use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Problem, Report, ghost_name},
    edit::{Approved, Change, Judge, Objection, Standard, markers::rescue_newly_lost_ghosts},
    maze::{CellSet, GameKind, Maze, Pos},
    progress::Progress,
};

/// A maze up to this size is repaired again and again, until a repair finds nothing more to do.
const REPEATED_CELLS: usize = 64 * 64;
const MOST_ROUNDS: usize = 6;

/// A mended maze, and what was done to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Repair {
    /// The maze after the repair.
    pub maze: Maze,
    /// What changed, a sentence for each step. Empty if nothing did.
    pub steps: Vec<String>,
    /// If problems are left that a repair without the locks would mend: the locked cells that it needs.
    pub locks_in_the_way: Vec<Pos>,
}

/// Repairs as many errors as it can, and the warnings that may hang training.
///
/// A level with no border is given one, and so grows. The repair ends within seconds, and never leaves
/// more errors than it found, nor one of a new kind. Some problems may be left, so
/// [`check`](crate::check) the result.
pub fn fix_all(maze: &Maze) -> Repair {
    fix_with(maze, Thoroughness::UntilReady, Progress::NONE)
}

/// [`fix_all`], and every other warning that has a repair.
pub fn fix_strict(maze: &Maze) -> Repair {
    fix_with(maze, Thoroughness::Strict, Progress::NONE)
}

impl Repair {
    fn new(maze: Maze, steps: Vec<String>) -> Self {
        Self { maze, steps, locks_in_the_way: Vec::new() }
    }

    /// A sentence on the locks that are in the way, if any is.
    pub(crate) fn obstacle(&self) -> Option<String> {
        Some(format!("A lock at {} is in the way of a repair.", self.locks_in_the_way.first()?))
    }
}

/// Gives up with the best so far once it is cancelled.
pub(crate) fn fix_with(maze: &Maze, thoroughness: Thoroughness, progress: Progress<'_>) -> Repair {
    within_locks(maze, Goal::All(thoroughness), progress)
}

/// Repairs a maze that was converted from a layout. Its ghosts get a house even if they would get by without one.
pub(crate) fn fix_converted(
    maze: &Maze,
    thoroughness: Thoroughness,
    progress: Progress<'_>,
) -> Repair {
    let housed = existing::used(maze, Goal::All(thoroughness), progress);
    let mut repair = fix_with(&Change::all_applied(maze, &housed), thoroughness, progress);
    repair.steps.splice(0..0, sentences(&housed));
    if Goal::All(thoroughness).left_in(&repair.maze, maze).is_none() {
        repair
    } else {
        fix_with(maze, thoroughness, progress)
    }
}

/// A repair of one problem that adds no error. It has no steps if there is none.
pub(crate) fn fix_one(maze: &Maze, problem: &Problem, progress: Progress<'_>) -> Repair {
    within_locks(maze, Goal::One(problem), progress)
}

fn sentences(changes: &[Change]) -> Vec<String> {
    changes.iter().map(|change| format!("{}.", change.summary)).collect()
}

/// Repairs `maze`, and finds out which locks stand in the way of what is left.
fn within_locks(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Repair {
    let mut repair = mend_with_border(maze, goal, progress);
    let mut is_changed = matches!(goal, Goal::All(_))
        && !repair.steps.is_empty()
        && maze.grid.size().cells() <= REPEATED_CELLS;
    for _ in 1..MOST_ROUNDS {
        if is_changed && !goal.left_in(&repair.maze, maze).is_none() {
            let more = mend(&repair.maze, goal, progress.silent());
            is_changed = !more.steps.is_empty();
            repair.maze = more.maze;
            repair.steps.extend(more.steps);
        }
    }
    if !maze.locks.is_empty()
        && let left = goal.left_in(&repair.maze, maze)
        && !left.is_none()
    {
        let free = mend(
            &Maze { locks: CellSet::default(), ..repair.maze.clone() },
            goal,
            progress.silent(),
        )
        .maze;
        if goal.left_in(&Maze { locks: repair.maze.locks.clone(), ..free.clone() }, maze) < left {
            repair.locks_in_the_way = repair.maze.locks_broken_by(&free.grid);
        }
    }
    repair
}

/// Like [`mend`], but first gives a level with no border one, if that helps.
fn mend_with_border(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Repair {
    let needs_border = matches!(goal, Goal::All(_))
        && maze.game() == GameKind::Framework
        && !goal.left_in(maze, maze).is_none();
    if let Some(bordered) = needs_border.then(|| surroundings::with_border(maze)).flatten() {
        let mut repair = mend(&bordered, goal, progress);
        repair
            .steps
            .insert(0, format!("Added a border, so the maze is now {}.", bordered.grid.size()));
        let adds_error = Report::of(&repair.maze).has_new_kind_of_error(&Report::of(maze));
        if !adds_error && goal.left_in(&repair.maze, maze) < goal.left_in(maze, maze) {
            return repair;
        }
    }
    mend(maze, goal, progress)
}

fn mend(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Repair {
    let (mut mended, mut steps) = match maze.game() {
        GameKind::Berkeley => layout::mend(maze, |rule| goal.covers(rule)),
        GameKind::Framework => {
            // What lies round the level is dug into only if no other repair works.
            let outside = surroundings::guarded(maze).and_then(|guarded| {
                let changes = steps::find(&guarded, goal, progress);
                goal.left_in(&Change::all_applied(&guarded, &changes), &guarded)
                    .is_none()
                    .then_some(changes)
            });
            let changes = outside.unwrap_or_else(|| steps::find(maze, goal, progress));
            (Change::all_applied(maze, &changes), sentences(&changes))
        }
    };
    let corners = mended.corners.clone();
    rescue_newly_lost_ghosts(&mut mended, maze);
    let Some(approved) = approve(maze, mended).ok().filter(|_| !steps.is_empty()) else {
        return Repair::new(maze.clone(), Vec::new());
    };
    for (ghost, (old, new)) in
        corners.iter().zip(&approved.corners).enumerate().filter(|(_, (old, new))| old != new)
    {
        steps.push(format!(
            "Moved the corner of {} from {old} to {new}, which it can find.",
            ghost_name(ghost)
        ));
    }
    Repair::new(approved.into_maze(), steps)
}

/// Asks the judge whether `mended` may stand as a repair of `maze`.
pub(crate) fn approve(maze: &Maze, mended: Maze) -> Result<Approved, Objection> {
    // A new border moves every cell, and its lock with it.
    let has_grown = mended.grid.size() != maze.grid.size();
    let bordered = has_grown.then(|| surroundings::with_border(maze)).flatten();
    // A layout's rules hide each other: no pill is out of reach until there is a Pac-Man.
    let standard =
        if maze.game() == GameKind::Berkeley { Standard::Locks } else { Standard::Errors };
    Judge::of(bordered.as_ref().unwrap_or(maze)).approve(mended, standard)
}
