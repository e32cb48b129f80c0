//! A best-first search over changes, with the rules as its only judge.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    sync::atomic::{AtomicBool, Ordering},
};

use super::{Repair, bulk, can_fix, change::Change, ideas};
use crate::{
    analysis::{Problem, Report, Rule, Severity, Survey},
    maze::{Maze, Pos, Symmetry},
};

/// The search ends after checking this many mazes, or this many cells in all, whichever is less.
const MAX_TRIALS: usize = 12_000;
const MAX_CELLS_CHECKED: usize = 400_000_000;
/// Once it has a repair, it builds on this many more mazes in search of a smaller one.
const SECOND_THOUGHTS: usize = 6;

// What a repair pays for each thing that it changes or leaves behind.
const CELL_COST: usize = 4;
/// On top, for a cell that makes a corridor wider than one.
const ROOM_COST: usize = 2;
const WARNING_COST: usize = 5;
const ASYMMETRY_COST: usize = 200;
/// A guess at what mending one more error will cost. It is high, which makes the search greedy.
const ERROR_COST: usize = 40;

#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    NoErrors,
    Mend(&'a Problem),
}

/// A maze that the search has seen, as one change on top of an earlier one.
struct Trial {
    parent: Option<usize>,
    change: Change,
    /// How many problems stand between it and the goal.
    left: usize,
    errors: usize,
    cost: usize,
}

pub(super) struct Search<'a> {
    original: &'a Maze,
    found: Report,
    symmetry: Symmetry,
    goal: Goal<'a>,
    cancelled: &'a AtomicBool,
    trials: Vec<Trial>,
    seen: HashSet<u64>,
    /// Trials to build on, the most promising first.
    frontier: BinaryHeap<Reverse<(usize, usize)>>,
    budget: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(original: &'a Maze, goal: Goal<'a>, cancelled: &'a AtomicBool) -> Self {
        Self {
            original,
            found: Report::of(original),
            symmetry: Symmetry::of(&original.grid),
            goal,
            cancelled,
            trials: Vec::new(),
            seen: HashSet::new(),
            frontier: BinaryHeap::new(),
            budget: MAX_TRIALS.min(MAX_CELLS_CHECKED / original.grid.size().cells()),
        }
    }

    pub(super) fn run(mut self) -> Repair {
        self.try_change(None, self.original, Change::default());
        let mut second_thoughts = SECOND_THOUGHTS;
        while let Some(Reverse((_, index))) = self.frontier.pop().filter(|_| self.may_go_on()) {
            let best = &self.trials[self.best()];
            if best.left == 0 {
                if second_thoughts == 0 {
                    break;
                }
                if self.trials[index].left == 0 || self.trials[index].cost >= best.cost {
                    continue;
                }
                second_thoughts -= 1;
            }
            self.build_on(index);
        }
        let best = self.best();
        let steps =
            self.lineage(best).into_iter().skip(1).map(|change| format!("{}.", change.summary));
        Repair { maze: self.maze_of(best), steps: steps.collect() }
    }

    fn may_go_on(&self) -> bool {
        self.budget > 0 && !self.cancelled.load(Ordering::Relaxed)
    }

    /// The trial nearest to the goal among those with no more errors than the original, which wins
    /// a draw. A single problem is mended whole or not at all.
    fn best(&self) -> usize {
        let first = &self.trials[0];
        let counts = |trial: &Trial| match self.goal {
            Goal::NoErrors => trial.left < first.left && trial.errors <= first.errors,
            Goal::Mend(_) => trial.left == 0,
        };
        let candidates = self.trials.iter().enumerate().filter(|(_, trial)| counts(trial));
        candidates.min_by_key(|(_, trial)| (trial.left, trial.cost)).map_or(0, |(index, _)| index)
    }

    fn lineage(&self, index: usize) -> Vec<&Change> {
        let indices = std::iter::successors(Some(index), |&index| self.trials[index].parent);
        let mut changes: Vec<&Change> = indices.map(|index| &self.trials[index].change).collect();
        changes.reverse();
        changes
    }

    fn maze_of(&self, index: usize) -> Maze {
        let mut maze = self.original.clone();
        for change in self.lineage(index) {
            change.apply(&mut maze);
        }
        maze
    }

    fn build_on(&mut self, index: usize) {
        let maze = self.maze_of(index);
        let survey = Survey::of(&maze);
        let report = Report::of_survey(&survey);
        let before = self.trials[index].left;

        let in_bulk = match self.goal {
            Goal::NoErrors => bulk::for_errors(&survey, &report),
            Goal::Mend(problem) if index == 0 => bulk::for_problem(&survey, &report, problem),
            Goal::Mend(_) => None,
        };
        if let Some(change) = in_bulk
            && self.try_mirrored(index, &maze, change).is_some_and(|left| left < before)
        {
            return;
        }

        let targets: Vec<&Problem> = match self.goal {
            Goal::Mend(problem) if index == 0 => vec![problem],
            Goal::Mend(problem) => report
                .listed()
                .filter(|other| self.is_new_error(other, &report) || overlaps(other, problem))
                .collect(),
            Goal::NoErrors => report
                .listed()
                .filter(|problem| problem.is_error() && can_fix(problem.rule))
                .collect(),
        };
        // Later problems get their turn only if nothing helps with the earlier ones.
        for problem in targets.into_iter().take(4) {
            let outcomes = ideas::propose(&survey, problem)
                .into_iter()
                .filter_map(|change| self.try_mirrored(index, &maze, change));
            if outcomes.min().is_some_and(|left| left < before) {
                break;
            }
        }
    }

    /// Tries `change` as it is and, in a symmetric maze, mirrored. Returns the fewer problems left.
    fn try_mirrored(&mut self, parent: usize, maze: &Maze, change: Change) -> Option<usize> {
        let mirrored = change.clone().mirrored(&maze.grid, self.symmetry);
        [mirrored, change]
            .into_iter()
            .filter_map(|change| self.try_change(Some(parent), maze, change))
            .min()
    }

    /// Returns how many problems are left, unless the result has been seen before.
    fn try_change(&mut self, parent: Option<usize>, base: &Maze, change: Change) -> Option<usize> {
        if parent.is_some() && (change.is_empty() || !self.may_go_on()) {
            return None;
        }
        let mut maze = base.clone();
        change.apply(&mut maze);
        if !self.seen.insert(fingerprint(&maze)) {
            return None;
        }
        self.budget = self.budget.saturating_sub(1);
        let report = Report::of(&maze);
        let left = self.problems_left(&report);
        let cost = self.cost(&maze, &report);
        self.frontier.push(Reverse((left * ERROR_COST + cost, self.trials.len())));
        self.trials.push(Trial {
            parent,
            change,
            left,
            errors: report.total(Severity::Error),
            cost,
        });
        Some(left)
    }

    fn problems_left(&self, report: &Report) -> usize {
        let errors = report.total(Severity::Error);
        let Goal::Mend(problem) = self.goal else { return errors };
        let cells: HashSet<Pos> = problem.cells.iter().copied().collect();
        let lingers = report.count(problem.rule) >= self.found.count(problem.rule)
            || (problem.rule != Rule::BadCorner
                && report.cells(problem.rule).any(|pos| cells.contains(&pos)))
            || report.listed().any(|other| other == problem);
        let allowed =
            self.found.total(Severity::Error).saturating_sub(usize::from(problem.is_error()));
        errors.saturating_sub(allowed).max(usize::from(lingers))
    }

    fn is_new_error(&self, problem: &Problem, report: &Report) -> bool {
        problem.is_error()
            && (report.count(problem.rule) > self.found.count(problem.rule)
                || self.found.listed().all(|old| old != problem))
    }

    fn cost(&self, maze: &Maze, report: &Report) -> usize {
        let (before, after) = (&self.original.grid, &maze.grid);
        let (mut cost, mut symmetric) = (report.total(Severity::Warning) * WARNING_COST, true);
        for pos in after.differences(before) {
            let is_corridor = after.at(pos).is_corridor();
            let matches = |symmetry: Symmetry| {
                symmetry
                    .images(pos, after.size())
                    .all(|image| after.at(image).is_corridor() == is_corridor)
            };
            symmetric &= matches(self.symmetry);
            // Most mazes are meant to mirror, so a change that agrees with the other side wins a draw.
            cost += CELL_COST + usize::from(!matches(Symmetry::LeftRight));
            cost += ROOM_COST * usize::from(pos.in_block(|cell| after.at(cell).is_corridor()));
        }
        let moved_corners =
            self.original.corners.iter().zip(&maze.corners).filter(|(old, new)| old != new).count();
        cost + moved_corners + if symmetric { 0 } else { ASYMMETRY_COST }
    }
}

fn overlaps(a: &Problem, b: &Problem) -> bool {
    a.rule == b.rule
        && (a.cells.is_empty() || a.cells.iter().take(64).any(|pos| b.cells.contains(pos)))
}

fn fingerprint(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(&maze.grid.tiles().iter().map(|tile| tile.code()).collect::<Vec<_>>());
    maze.corners.hash(&mut hasher);
    for speed in &maze.speeds {
        speed.value().to_bits().hash(&mut hasher);
    }
    hasher.finish()
}
