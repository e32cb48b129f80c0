//! A best-first search over changes, with the rules as its only judge.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use super::{
    budget::Budget,
    bulk,
    goal::{Goal, Remaining},
    proposals,
};
use crate::edit::Change;
use crate::{
    analysis::{MAX_NODES, Problem, Report, Rule, Severity, Survey, count_turns},
    maze::{Maze, Symmetry, Tile},
    progress::Progress,
};

/// Once the search has a repair, it builds on this many more mazes to look for a smaller one.
const EXTRA_EXPANSIONS: usize = 6;

// What a repair pays for each thing that it changes or leaves behind.
const CELL_COST: usize = 4;
/// The extra cost of a cell that makes a corridor wider than one cell.
const ROOM_COST: usize = 2;
const WARNING_COST: usize = 5;
/// The extra cost of a warning that the maze did not have, which is as much as a few more cells.
const NEW_WARNING_COST: usize = 12;
const ASYMMETRY_COST: usize = 200;

/// A maze that the search has seen, as one change on top of an earlier one.
struct Trial {
    parent: Option<usize>,
    change: Change,
    left: Remaining,
    cost: usize,
    is_built_on: bool,
}

pub(super) struct Search<'a> {
    original: &'a Maze,
    found: Report,
    symmetry: Symmetry,
    open_cells: usize,
    goal: Goal<'a>,
    trials: Vec<Trial>,
    /// The trial nearest to the goal. The original wins a draw.
    best: usize,
    seen: HashSet<u64>,
    /// Trials to build on, the most promising first.
    frontier: BinaryHeap<Reverse<(usize, usize)>>,
    budget: Budget<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(original: &'a Maze, goal: Goal<'a>, progress: Progress<'a>) -> Self {
        Self {
            original,
            found: Report::of(original),
            symmetry: Symmetry::of(&original.grid),
            open_cells: original.grid.count(Tile::is_open),
            goal,
            best: 0,
            trials: Vec::new(),
            seen: HashSet::new(),
            frontier: BinaryHeap::new(),
            budget: Budget::new(original.grid.size(), progress),
        }
    }

    pub(super) fn run(mut self) -> Vec<Change> {
        self.try_change(None, self.original, Change::default());
        let mut extra_expansions = EXTRA_EXPANSIONS;
        while self.budget.is_left()
            && let Some(Reverse((_, index))) = self.frontier.pop()
        {
            let best = &self.trials[self.best];
            if best.left.is_none() {
                if extra_expansions == 0 {
                    break;
                }
                if self.trials[index].left.is_none() || self.trials[index].cost >= best.cost {
                    continue;
                }
                extra_expansions -= 1;
            }
            self.build_on(index);
            // A step that is needed but changes many cells would wait behind every cheaper trial.
            if !self.trials[self.best].left.is_none() {
                self.build_on(self.best);
            }
        }
        self.lineage(self.best).into_iter().skip(1).cloned().collect()
    }

    fn lineage(&self, index: usize) -> Vec<&Change> {
        let indices = std::iter::successors(Some(index), |&index| self.trials[index].parent);
        let mut changes: Vec<&Change> = indices.map(|index| &self.trials[index].change).collect();
        changes.reverse();
        changes
    }

    fn build_on(&mut self, index: usize) {
        if std::mem::replace(&mut self.trials[index].is_built_on, true) || !self.budget.is_left() {
            return;
        }
        let maze = Change::all_applied(self.original, self.lineage(index));
        let survey = Survey::of(&maze);
        let report = Report::of_survey(&survey);
        let before = self.trials[index].left;
        // Thinking up changes for a problem takes a few passes over the maze.
        let thinking = 4 * work_of(&survey, &report);
        self.budget.spend(
            thinking
                + self.lineage(index).iter().map(|change| 1 + change.cells.len()).sum::<usize>(),
        );

        let in_bulk = match self.goal {
            Goal::All(thoroughness) => bulk::for_all(&survey, &report, thoroughness),
            Goal::One(problem) if index == 0 => bulk::for_problem(&survey, &report, problem),
            Goal::One(_) => Vec::new(),
        };
        for change in in_bulk {
            if self.try_mirrored(index, &maze, change).is_some_and(|left| left < before) {
                return;
            }
        }

        let targets: Vec<&Problem> = match self.goal {
            Goal::One(problem) if index == 0 => vec![problem],
            goal => report
                .listed()
                .filter(|other| goal.is_held_up_by(other, &report, &self.found))
                .collect(),
        };
        // Later problems get their turn only if nothing helps with the earlier ones: a few more of
        // the first kind, and then one of each other kind.
        let mut kinds = targets
            .iter()
            .enumerate()
            .filter(|&(rank, problem)| rank < 4 || targets[rank - 1].rule != problem.rule);
        while self.budget.is_left()
            && let Some((_, problem)) = kinds.next()
        {
            self.budget.spend(thinking);
            let outcomes = proposals::propose(&survey, problem)
                .into_iter()
                .filter_map(|change| self.try_mirrored(index, &maze, change));
            if outcomes.min().is_some_and(|left| left.cost() < before.cost()) {
                break;
            }
        }
    }

    /// Tries `change` as it is and, in a symmetric maze, mirrored. Returns the fewer problems left.
    fn try_mirrored(&mut self, parent: usize, maze: &Maze, change: Change) -> Option<Remaining> {
        if change.is_empty() || !self.budget.is_left() {
            return None;
        }
        let mirrored = change.clone().mirrored(&maze.grid, self.symmetry);
        let unmirrored = (mirrored.cells.len() > change.cells.len()).then_some(change);
        [mirrored]
            .into_iter()
            .chain(unmirrored)
            .filter_map(|change| self.try_change(Some(parent), maze, change))
            .min()
    }

    /// Returns what is left, unless the result has been seen before or is past repair.
    fn try_change(
        &mut self,
        parent: Option<usize>,
        base: &Maze,
        mut change: Change,
    ) -> Option<Remaining> {
        change.cells.retain(|&(pos, tile)| self.original.may_put(pos, tile));
        let mut maze = base.clone();
        change.apply(&mut maze);
        self.budget
            .spend(maze.grid.size().cells() / 4 + maze.corners.len() + 4 * change.cells.len());
        if !self.seen.insert(fingerprint(&maze)) {
            return None;
        }
        let survey = Survey::of(&maze);
        let report = Report::of_survey(&survey);
        let changed = maze.grid.differences(&self.original.grid).count();
        self.budget.spend(work_of(&survey, &report) + 6 * changed);
        // Walling nearly all of it up leaves few errors, but none that could be mended.
        let is_gutted = 4 * maze.grid.count(Tile::is_open) < self.open_cells;
        if is_gutted
            || report.count(Rule::TooManyJunctions) > self.found.count(Rule::TooManyJunctions)
        {
            return None;
        }
        let left = self.goal.left(&report, &self.found);
        let cost = self.cost(&maze, &report);
        // The search may pass through a new kind of error, but may not end on one.
        if parent.is_some()
            && self.beats_best(left, cost)
            && !report.has_new_kind_of_error(&self.found)
        {
            self.best = self.trials.len();
        }
        self.frontier.push(Reverse((left.cost() + cost, self.trials.len())));
        self.trials.push(Trial { parent, change, left, cost, is_built_on: false });
        Some(left)
    }

    /// A single problem is mended whole or not at all.
    fn beats_best(&self, left: Remaining, cost: usize) -> bool {
        let best = &self.trials[self.best];
        let counts = match self.goal {
            Goal::All(_) => left < self.trials[0].left,
            Goal::One(_) => left.is_none(),
        };
        counts && (left, cost) < (best.left, best.cost)
    }

    fn cost(&self, maze: &Maze, report: &Report) -> usize {
        let before = &self.original.grid;
        let after = &maze.grid;
        let mut cost = report.total(Severity::Warning) * WARNING_COST;
        let warnings = Rule::ALL.iter().filter(|rule| rule.severity() == Severity::Warning);
        cost += NEW_WARNING_COST
            * warnings
                .map(|&rule| report.count(rule).saturating_sub(self.found.count(rule)))
                .sum::<usize>();
        let mut symmetric = true;
        for pos in after.differences(before) {
            let matches = |symmetry: Symmetry| {
                symmetry
                    .images(pos, after.size())
                    .all(|image| after.at(image).mirrors(after.at(pos)))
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

/// What checking a maze has cost, in the units of the budget.
fn work_of(survey: &Survey<'_>, report: &Report) -> usize {
    let size = survey.grid.size();
    let marks: usize = Rule::in_order().map(|rule| report.cells(rule).count()).sum();
    let lines = (size.width() + size.height()) as usize;
    let messages = report.listed().count();
    let turns = count_turns(&survey.ways).min(MAX_NODES);
    let walks = if report.lets_ghosts_walk() { survey.maze.ghost_corners().len() } else { 0 };
    300 + size.cells()
        + 4 * walks * survey.reach.count()
        + 6 * turns
        + 6 * marks
        + 8 * lines
        + 40 * messages
        + 8 * survey.maze.speeds.len()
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
