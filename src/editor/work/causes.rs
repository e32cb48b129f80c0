//! The rows of the Problems panel. One cause has one row, however many cells show it.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Problem, Report, Rule},
    maze::{CellSet, Grid, Pos, Symmetry, counted},
};

/// More rows of one kind than this fold into one.
const MOST_ROWS: usize = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct Cause {
    /// The problem that the row's Fix button repairs.
    pub(crate) problem: Problem,
    /// All the cells that the row stands for.
    pub(crate) cells: Vec<Pos>,
    /// Says what else the row stands for, if it stands for more than one problem.
    pub(crate) others: Option<String>,
}

/// `problems` are in the order of their rules, and `report` has their full counts.
pub(super) fn causes(problems: &[Problem], report: &Report, grid: &Grid) -> Vec<Cause> {
    let symmetry = if problems.len() > 1 { Symmetry::of(grid) } else { Symmetry::None };
    let is_image = |problem: &Problem, of: &Problem| {
        let cells: CellSet = problem.cells.iter().copied().collect();
        let first = of.cells.first().filter(|&&pos| grid.size().contains(pos));
        problem.cells.len() == of.cells.len()
            && first.is_some_and(|&pos| {
                symmetry.images(pos, grid.size()).skip(1).any(|image| cells.has(image))
            })
    };
    let mut rows = Vec::new();
    for kind in problems.chunk_by(|a, b| a.rule == b.rule) {
        let mut groups: Vec<Vec<&Problem>> = Vec::new();
        for problem in kind {
            match groups.iter_mut().find(|group| is_image(problem, group[0])) {
                Some(group) => group.push(problem),
                None => groups.push(vec![problem]),
            }
        }
        let rule = kind[0].rule;
        if groups.len() > MOST_ROWS && rule != Rule::GameSyntax {
            let others = format!("There are {} more like this.", report.count(rule) - 1);
            rows.push(row(&kind.iter().collect::<Vec<_>>(), true, Some(others)));
            continue;
        }
        for group in groups {
            let others = (group.len() > 1).then(|| {
                format!(
                    "The same goes for its {}.",
                    counted(group.len() - 1, "mirror image").trim_start_matches("1 ")
                )
            });
            // A repair of the corridors is mirrored anyway, but each corner is moved by itself.
            rows.push(row(&group, matches!(rule, Rule::BadCorner | Rule::LostGhost), others));
        }
    }
    rows
}

fn row(problems: &[&Problem], fixes_all: bool, others: Option<String>) -> Cause {
    let cells: Vec<Pos> = problems.iter().flat_map(|problem| &problem.cells).copied().collect();
    let mut problem = problems[0].clone();
    if fixes_all {
        problem.cells.clone_from(&cells);
    }
    Cause { problem, cells, others }
}
