//! What a search sets out to mend.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Problem, Report, Rule, Severity},
    maze::{Maze, Pos},
};

/// Which problems Fix all mends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Thoroughness {
    /// The errors, and the warnings that may hang training.
    UntilReady,
    /// The errors, and every warning that has a repair.
    Strict,
}

impl Thoroughness {
    pub(crate) fn covers(self, rule: Rule) -> bool {
        rule.severity() == Severity::Error
            // A maze may be meant to have no ghosts, so they are added only on request.
|| (rule.may_hang() && rule != Rule::NoGhosts)
            || (self == Self::Strict && can_fix(rule))
    }
}

/// Whether a change of the maze is the answer to `rule`.
pub(crate) fn can_fix(rule: Rule) -> bool {
    !matches!(rule, Rule::Unreadable | Rule::GameSyntax | Rule::TooManyJunctions)
}

#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    All(Thoroughness),
    One(&'a Problem),
}

/// The problems between a maze and the goal. Each field counts for more than all after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Remaining {
    errors: usize,
    hazards: usize,
    others: usize,
}

impl Remaining {
    pub(super) fn is_none(self) -> bool {
        self == Self::default()
    }

    /// A guess at what mending them will cost. It is high, which makes the search greedy.
    pub(super) fn cost(self) -> usize {
        40 * self.errors + 25 * self.hazards + 15 * self.others
    }
}

impl Goal<'_> {
    pub(super) fn covers(self, rule: Rule) -> bool {
        match self {
            Self::All(thoroughness) => thoroughness.covers(rule),
            Self::One(problem) => problem.rule == rule,
        }
    }

    /// What is left to mend in `maze`, which is a repair of `original`.
    pub(super) fn left_in(self, maze: &Maze, original: &Maze) -> Remaining {
        self.left(&Report::of(maze), &Report::of(original))
    }

    /// `found` is the report that the search began with.
    pub(super) fn left(self, report: &Report, found: &Report) -> Remaining {
        let errors = report.total(Severity::Error);
        let problem = match self {
            Self::One(problem) => problem,
            Self::All(thoroughness) => {
                let count = |test: &dyn Fn(Rule) -> bool| {
                    Rule::in_order().filter(|&rule| test(rule)).map(|rule| report.count(rule)).sum()
                };
                let hazards: usize = count(&|rule| rule.may_hang() && thoroughness.covers(rule));
                return Remaining {
                    errors,
                    hazards,
                    others: count(&|rule| thoroughness.covers(rule)) - errors - hazards,
                };
            }
        };
        let cells: HashSet<Pos> = problem.cells.iter().copied().collect();
        let lingers = report.count(problem.rule) >= found.count(problem.rule)
            || (!matches!(problem.rule, Rule::BadCorner | Rule::LostGhost)
                && report.cells(problem.rule).any(|pos| cells.contains(&pos)))
            || report.listed().any(|other| other == problem);
        let allowed = found.total(Severity::Error).saturating_sub(usize::from(problem.is_error()));
        Remaining {
            errors: errors.saturating_sub(allowed).max(usize::from(lingers)),
            ..Remaining::default()
        }
    }

    /// Whether `other`, one of the problems in `report`, stands in the way.
    pub(super) fn is_held_up_by(self, other: &Problem, report: &Report, found: &Report) -> bool {
        match self {
            Self::All(thoroughness) => thoroughness.covers(other.rule) && can_fix(other.rule),
            Self::One(problem) => {
                let is_new = report.count(other.rule) > found.count(other.rule)
                    || found.listed().all(|old| old != other);
                (other.is_error() && is_new) || overlaps(other, problem)
            }
        }
    }
}

fn overlaps(a: &Problem, b: &Problem) -> bool {
    a.rule == b.rule
        && (a.cells.is_empty() || a.cells.iter().take(64).any(|pos| b.cells.contains(pos)))
}
