//! Repairs: the fewest changed cells that mend a problem without causing another.
//!
//! `proposals` has changes for a problem, `search` tries them against the rules and builds on the
//! best, and `bulk` first thins out mazes that have more errors than a search could get through.

mod budget;
mod bulk;
mod change;
mod goal;
mod layout;
mod proposals;
mod search;
#[cfg(test)]
mod tests;

use goal::Goal;
pub(crate) use goal::{Thoroughness, can_fix};
use search::Search;
use serde::{Deserialize, Serialize};

use crate::{
    analysis::Problem,
    maze::{GameKind, Maze},
    progress::Progress,
};

/// A mended maze, and what was done to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Repair {
    /// The maze after the repair.
    pub maze: Maze,
    /// What changed, a sentence for each step. Empty if nothing did.
    pub steps: Vec<String>,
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

/// Gives up with the best so far once it is cancelled.
pub(crate) fn fix_with(maze: &Maze, thoroughness: Thoroughness, progress: Progress<'_>) -> Repair {
    match maze.game() {
        GameKind::Framework => Search::new(maze, Goal::All(thoroughness), progress).run(),
        GameKind::Berkeley => layout::mend(maze, |rule| thoroughness.covers(rule)),
    }
}

/// A repair of one problem that adds no error, if there is one.
pub(crate) fn fix_one(maze: &Maze, problem: &Problem, progress: Progress<'_>) -> Option<Repair> {
    let repair = match maze.game() {
        GameKind::Framework => Search::new(maze, Goal::One(problem), progress).run(),
        GameKind::Berkeley => layout::mend(maze, |rule| rule == problem.rule),
    };
    Some(repair).filter(|repair| !repair.steps.is_empty())
}
