//! What comes before the search: stubs at the edges become a tunnel, and the ghosts get a house.
//!
//! The search alone would take whatever changes the fewest cells, and knock the sides out of a pen.

mod new_house;
use super::goal::Goal;
use crate::{
    analysis::{Rule, Survey},
    edit::{Change, pen},
    maze::{Dir, Dirs, Maze, Pos, Tile},
    progress::Progress,
};

/// The changes that put to use what is there, as far as that serves `goal`.
pub(super) fn used(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Vec<Change> {
    let is_wanted = |y: i32| match goal {
        Goal::All(_) => true,
        Goal::One(problem) => {
            problem.cells.iter().any(|&pos| pos.y == y && Survey::of(maze).exits(pos).len() == 1)
        }
    };
    let mut changes = Vec::from_iter(tunnels(maze, is_wanted));
    let is_about_ghosts = match goal {
        Goal::All(_) => true,
        Goal::One(problem) => matches!(
            problem.rule,
            Rule::NoGhostSpawn | Rule::GhostsTrapped | Rule::MissesFirstStop | Rule::SpawnReachable
        ),
    };
    if is_about_ghosts && !maze.speeds.is_empty() {
        let joined = Change::all_applied(maze, &changes);
        let survey = Survey::of(&joined);
        changes.extend(pen::as_house(&survey).or_else(|| new_house::cheapest(&survey, progress)));
    }
    changes
}

/// Joins the dead ends that face each other across the border.
fn tunnels(maze: &Maze, is_wanted: impl Fn(i32) -> bool) -> Option<Change> {
    let survey = Survey::of(maze);
    let last = maze.grid.area().max;
    let is_stub = |mouth: Pos, inward: Dir| {
        let tip = mouth.next(inward);
        survey.reach.has(tip)
            && survey.exits(tip) == Dirs::only(inward)
            && maze.may_put(mouth, Tile::Floor)
    };
    let faces = |&y: &i32| {
        is_stub(Pos::new(0, y), Dir::Right)
            && is_stub(Pos::new(last.x, y), Dir::Left)
            && is_wanted(y)
    };
    let rows: Vec<i32> = (1..last.y).filter(faces).collect();
    let summary = match rows[..] {
        [] => return None,
        [y] => format!("Joined the stubs in row {y} as a tunnel"),
        _ => format!("Joined the stubs at the edges as {} tunnels", rows.len()),
    };
    Some(Change::fill(
        summary,
        rows.iter().flat_map(|&y| [Pos::new(0, y), Pos::new(last.x, y)]),
        Tile::Floor,
    ))
}
