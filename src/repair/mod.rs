//! Repairs: the fewest changed cells that mend a problem without causing another.
//!
//! `ideas` proposes changes for a problem, `search` tries them against the rules and builds on the
//! best, and `bulk` first thins out mazes that have more errors than a search could get through.

mod bulk;
mod change;
mod ideas;
mod search;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use crate::{
    analysis::{Problem, Rule},
    maze::Maze,
};
use search::{Goal, Search};

/// A mended maze, and what was done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The maze after the repair.
    pub maze: Maze,
    /// What changed, a sentence for each step. Empty if nothing did.
    pub steps: Vec<String>,
}

/// Repairs as many errors as it can, and leaves warnings alone.
///
/// It always ends, and never leaves more errors than it found. Some may be left:
/// [`check`](crate::check) the result.
pub fn fix_all(maze: &Maze) -> Repair {
    fix_errors(maze, &AtomicBool::new(false))
}

/// [`fix_all`], which gives up with the best so far once `cancelled` is set.
pub(crate) fn fix_errors(maze: &Maze, cancelled: &AtomicBool) -> Repair {
    Search::new(maze, Goal::NoErrors, cancelled).run()
}

/// A repair of one problem that adds no error, if there is one.
pub(crate) fn fix_one(maze: &Maze, problem: &Problem, cancelled: &AtomicBool) -> Option<Repair> {
    Some(Search::new(maze, Goal::Mend(problem), cancelled).run())
        .filter(|repair| !repair.steps.is_empty())
}

/// Whether a change of the maze is the answer to `rule`.
pub(crate) fn can_fix(rule: Rule) -> bool {
    !matches!(rule, Rule::Unreadable | Rule::GameSyntax | Rule::TooManyJunctions)
}
