//! Finds the steps that repair a maze of the Ms. Pac-Man Framework, and drops those that are needless.

use super::{
    existing,
    goal::{Goal, Thoroughness},
    search::Search,
};
use crate::{
    analysis::{Report, Rule, Severity, Survey},
    edit::{Change, Judge, Standard},
    maze::{Maze, Symmetry},
    progress::Progress,
};

/// Trying to drop each step checks the maze once more. It is done while all those checks together stay
/// within this many cells.
const PRUNED_CELLS: usize = 8_000_000;

pub(super) fn find(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Vec<Change> {
    let changes = if maze.speeds.is_empty() && goal.covers(Rule::NoGhosts) {
        with_ghosts(maze, goal, progress)
    } else {
        search(maze, goal, progress)
    };
    needed(maze, changes)
}

fn search(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Vec<Change> {
    let left = |changes: &Vec<Change>| goal.left_in(&Change::all_applied(maze, changes), maze);
    if left(&Vec::new()).is_none() {
        return Vec::new();
    }
    let plain = || Search::new(maze, goal, progress).run();
    let mut changes = existing::used(maze, goal, progress);
    if changes.is_empty() {
        return plain();
    }
    if let Goal::All(_) = goal {
        changes.extend(Search::new(&Change::all_applied(maze, &changes), goal, progress).run());
    }
    let after = Report::of(&Change::all_applied(maze, &changes));
    if after.has_new_kind_of_error(&Report::of(maze)) {
        return plain();
    }
    if left(&changes).is_none() { changes } else { std::cmp::min_by_key(plain(), changes, left) }
}

/// Adds the usual four ghosts and whatever they need, unless that adds an error.
fn with_ghosts(old: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Vec<Change> {
    let mut maze = old.clone();
    maze.set_ghost_count(4, &Survey::of(old).reach);
    let speeds = maze.speeds.iter().cloned().enumerate().collect();
    let corners = maze.corners.iter().copied().enumerate().collect();
    let mut changes =
        vec![Change { summary: "Added 4 ghosts".into(), speeds, corners, cells: Vec::new() }];
    let errors =
        |changes: &[Change]| Report::of(&Change::all_applied(old, changes)).total(Severity::Error);
    match goal {
        Goal::All(_) => changes.extend(search(&maze, goal, progress)),
        Goal::One(_) if errors(&changes) > errors(&[]) => {
            changes.extend(search(&maze, Goal::All(Thoroughness::UntilReady), progress));
        }
        Goal::One(_) => {}
    }
    let is_sound =
        Judge::of(old).approve(Change::all_applied(old, &changes), Standard::Errors).is_ok();
    if is_sound { changes } else { search(old, goal, progress) }
}

/// Drops each change that leaves no trace, and each without which the maze is no worse.
fn needed(maze: &Maze, mut changes: Vec<Change>) -> Vec<Change> {
    let whole = Change::all_applied(maze, &changes);
    changes.retain(|change| {
        change.corners.iter().any(|&(ghost, corner)| {
            whole.corners[ghost] == corner && maze.corners.get(ghost) != Some(&corner)
        }) || !change.speeds.is_empty()
            || change.cells.iter().any(|&(pos, _)| whole.grid.at(pos) != maze.grid.at(pos))
    });
    // What a dropped step did, a later step may have undone together with other work.
    for change in &mut changes {
        change.cells.retain(|&(pos, _)| whole.grid.at(pos) != maze.grid.at(pos));
    }
    if changes.len() < 2 || changes.len() * maze.grid.size().cells() > PRUNED_CELLS {
        return changes;
    }
    let report = Report::of(&whole);
    let symmetry = Symmetry::of(&whole.grid);
    let is_as_good = |other: &Maze| {
        let theirs = Report::of(other);
        Rule::in_order().all(|rule| theirs.count(rule) <= report.count(rule))
            && Symmetry::of(&other.grid).shared_with(symmetry) == symmetry
    };
    loop {
        let before = changes.len();
        for index in (0..before).rev() {
            if is_as_good(&Change::all_applied(
                maze,
                changes[..index].iter().chain(&changes[index + 1..]),
            )) {
                changes.remove(index);
            }
        }
        if changes.len() == before {
            return changes;
        }
    }
}
