//! Repairs: the fewest changed cells that mend a problem without causing another.
//!
//! `proposals` has changes for a problem, `search` tries them against the rules and builds on the
//! best, and `bulk` first thins out mazes that have more errors than a search could get through.

mod budget;
mod bulk;
mod change;
mod existing;
mod goal;
mod layout;
mod proposals;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use existing::pen_as_house;
use goal::Goal;
pub(crate) use goal::{Thoroughness, can_fix};
use search::Search;
use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Problem, Report, Rule, Severity, Survey},
    maze::{CellSet, GameKind, Maze, Pos},
    progress::Progress,
    repair::goal::Remaining,
};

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
/// It ends within seconds, and never leaves more errors than it found. Some problems may be left:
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

/// For a maze that was a layout. Its ghosts get a house even if they would get by without one.
pub(crate) fn fix_converted(
    maze: &Maze,
    thoroughness: Thoroughness,
    progress: Progress<'_>,
) -> Repair {
    let housed = existing::used(maze, Goal::All(thoroughness), progress);
    let mut repair = fix_with(&housed.maze, thoroughness, progress);
    repair.steps.splice(0..0, housed.steps);
    if remaining(&repair.maze, maze, Goal::All(thoroughness)).is_none() {
        repair
    } else {
        fix_with(maze, thoroughness, progress)
    }
}

/// A repair of one problem that adds no error. It has no steps if there is none.
pub(crate) fn fix_one(maze: &Maze, problem: &Problem, progress: Progress<'_>) -> Repair {
    within_locks(maze, Goal::One(problem), progress)
}

fn remaining(maze: &Maze, original: &Maze, goal: Goal<'_>) -> Remaining {
    goal.left(&Report::of(maze), &Report::of(original))
}

fn within_locks(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Repair {
    let mut repair = mend(maze, goal, progress);
    if !maze.locks.is_empty()
        && let left = remaining(&repair.maze, maze, goal)
        && !left.is_none()
    {
        let free = mend(
            &Maze { locks: CellSet::default(), ..repair.maze.clone() },
            goal,
            progress.silent(),
        )
        .maze;
        if remaining(&Maze { locks: maze.locks.clone(), ..free.clone() }, maze, goal) < left {
            repair.locks_in_the_way = maze.locks_broken_by(&free.grid);
        }
    }
    repair
}

/// Adds the usual four ghosts and whatever they need, unless that leaves more errors than there were.
fn with_ghosts(old: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Repair {
    let mut maze = old.clone();
    maze.set_ghost_count(4, &Survey::of(old).reach);
    let mut repair = Repair::new(maze, vec!["Added 4 ghosts.".into()]);
    let known = Report::of(old);
    let is_new = |problem: &&Problem| known.listed().all(|other| other != *problem);
    let rest = match goal {
        Goal::All(_) => Some(goal),
        Goal::One(_) => Report::of(&repair.maze)
            .listed()
            .find(is_new)
            .map(|_| Goal::All(Thoroughness::UntilReady)),
    };
    if let Some(goal) = rest {
        let rest = mend(&repair.maze, goal, progress);
        repair.maze = rest.maze;
        repair.steps.extend(rest.steps);
    }
    match goal {
        _ if Report::of(&repair.maze).total(Severity::Error) <= known.total(Severity::Error) => {
            repair
        }
        Goal::All(_) => Search::new(old, goal, progress).run(),
        Goal::One(_) => Repair::new(old.clone(), Vec::new()),
    }
}

fn mend(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Repair {
    match (maze.game(), goal) {
        (GameKind::Berkeley, _) => layout::mend(maze, |rule| goal.covers(rule)),
        (GameKind::Framework, _) if maze.speeds.is_empty() && goal.covers(Rule::NoGhosts) => {
            with_ghosts(maze, goal, progress)
        }
        (GameKind::Framework, _) if remaining(maze, maze, goal).is_none() => {
            Repair::new(maze.clone(), Vec::new())
        }
        (GameKind::Framework, _) => {
            let plain = || Search::new(maze, goal, progress).run();
            let mut repair = existing::used(maze, goal, progress);
            if repair.steps.is_empty() {
                return plain();
            }
            if let Goal::All(_) = goal {
                let rest = Search::new(&repair.maze, goal, progress).run();
                repair.maze = rest.maze;
                repair.steps.extend(rest.steps);
            }
            if remaining(&repair.maze, maze, goal).is_none() {
                return repair;
            }
            std::cmp::min_by_key(plain(), repair, |repair| remaining(&repair.maze, maze, goal))
        }
    }
}
