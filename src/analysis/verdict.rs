//! The one answer to "is this ready?", for the window, the subcommands and the library.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Problem, Report, Rule};
use crate::maze::{Maze, counted};

/// Whether the game plays a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Readiness {
    /// The game can play the maze. The maze may still have warnings.
    Ready,
    /// It has no error, but a game may never end: Pac-Man can get stuck, or there is no ghost.
    MayHang,
    /// The maze has no error, but the game cannot load the file as it is written.
    NeedsSaving,
    /// The maze has this many errors.
    Errors(usize),
    /// The file cannot be read as a maze.
    Unreadable,
}

impl fmt::Display for Readiness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ready => f.write_str("ready to play"),
            Self::MayHang => f.write_str("may hang training"),
            Self::NeedsSaving => f.write_str("does not load until it is saved again or fixed"),
            Self::Errors(count) => f.write_str(&counted(count, "error")),
            Self::Unreadable => f.write_str(&counted(1, "error")),
        }
    }
}

/// Everything that is wrong with a file, and what that comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    problems: Vec<Problem>,
}

impl Verdict {
    /// Judges a maze as it would be saved.
    pub(crate) fn of(maze: &Maze) -> Self {
        Self::of_report(Report::of(maze), &[])
    }

    /// `game_syntax` says why the game cannot load the maze's file, a sentence for each reason.
    pub(crate) fn of_report(mut report: Report, game_syntax: &[String]) -> Self {
        for reason in game_syntax {
            report.add(Rule::GameSyntax, &[], || reason.clone());
        }
        Self { problems: report.into_rows() }
    }

    pub(crate) fn unreadable(why: String) -> Self {
        Self { problems: vec![Problem { rule: Rule::Unreadable, message: why, cells: Vec::new() }] }
    }

    /// The problems, errors first.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn errors(&self) -> &[Problem] {
        &self.problems[..self.problems.partition_point(Problem::is_error)]
    }

    pub(crate) fn warnings(&self) -> &[Problem] {
        &self.problems[self.errors().len()..]
    }

    /// Whether the problems let the game play the maze.
    pub fn readiness(&self) -> Readiness {
        let breaks = |rule: Rule| self.problems.iter().any(|problem| problem.rule == rule);
        match self.errors().len() {
            _ if breaks(Rule::Unreadable) => Readiness::Unreadable,
            0 if breaks(Rule::GameSyntax) => Readiness::NeedsSaving,
            0 if self.problems.iter().any(|problem| problem.rule.may_hang()) => Readiness::MayHang,
            0 => Readiness::Ready,
            errors => Readiness::Errors(errors),
        }
    }
}
