//! What can be said about a maze: whether the game plays it, and what shape it has.

mod layout_hash;
mod nodes;
mod problem;
mod report;
mod rules;
mod scatter;
mod shape;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use layout_hash::LayoutHash;
pub(crate) use nodes::{MAX_NODES, count_turns};
pub(crate) use problem::ghost_name;
pub use problem::{Problem, Rule, Severity};
pub(crate) use report::Report;
pub(crate) use scatter::Scatter;
pub(crate) use shape::{ARCADE, Feature, Ratio, Span};
pub use shape::{Shape, shape};
pub(crate) use survey::Survey;
pub use verdict::{Readiness, Verdict};

use crate::maze::{GameKind, Grid, Maze, Walkways};

/// Everything that is wrong with `maze`, errors first. With no error, the game plays it.
///
/// The check takes time that is linear in the cells for each ghost.
///
/// ```
/// use mazewright::{Grid, Maze, Rule, Size, Tile, check};
///
/// let maze = Maze::new(Grid::filled(Size::new(5, 5)?, Tile::Wall));
/// let rules: Vec<Rule> = check(&maze).iter().map(|problem| problem.rule).collect();
/// assert_eq!(rules, [Rule::NoPacman, Rule::NoPills, Rule::NoGhosts]);
/// # Ok::<(), mazewright::SizeError>(())
/// ```
pub fn check(maze: &Maze) -> Vec<Problem> {
    Report::of(maze).into_rows()
}

/// Whether the grid has more bends and junctions than the game can load.
pub(crate) fn has_too_many_turns(grid: &Grid) -> bool {
    grid.size().cells() > MAX_NODES && count_turns(&Walkways::of(grid)) >= MAX_NODES
}

impl Report {
    pub(crate) fn of(maze: &Maze) -> Self {
        Self::of_survey(&Survey::of(maze))
    }

    pub(crate) fn of_survey(survey: &Survey<'_>) -> Self {
        let mut report = Self::default();
        match survey.maze.game() {
            GameKind::Framework => rules::ALL.iter().for_each(|rule| rule(survey, &mut report)),
            GameKind::Berkeley => rules::layout::check(survey.maze, &mut report),
        }
        report
    }
}
