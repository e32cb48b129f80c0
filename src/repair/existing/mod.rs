//! What comes before the search: stubs at the edges become a tunnel, and the ghosts get a house.
//!
//! The search alone would take whatever changes the fewest cells, and knock the sides out of a pen.

mod new_house;
mod pen;

use super::{Repair, change::Change, goal::Goal};
use crate::{
    analysis::{Rule, Survey},
    maze::{Dir, Dirs, Maze, Pos, Tile},
    progress::Progress,
};

/// The maze with what is there put to use, as far as that serves `goal`.
pub(super) fn used(maze: &Maze, goal: Goal<'_>, progress: Progress<'_>) -> Repair {
    let mut repair = Repair::new(maze.clone(), Vec::new());
    let take = |repair: &mut Repair, change: Option<Change>| {
        if let Some(change) = change {
            change.apply(&mut repair.maze);
            repair.steps.push(format!("{}.", change.summary));
        }
    };
    let is_wanted = |y: i32| match goal {
        Goal::All(_) => true,
        Goal::One(problem) => {
            problem.cells.iter().any(|&pos| pos.y == y && Survey::of(maze).exits(pos).len() == 1)
        }
    };
    take(&mut repair, tunnels(maze, is_wanted));
    let is_about_ghosts = match goal {
        Goal::All(_) => true,
        Goal::One(problem) => matches!(
            problem.rule,
            Rule::NoGhostSpawn | Rule::GhostsTrapped | Rule::MissesFirstStop | Rule::SpawnReachable
        ),
    };
    if is_about_ghosts && !maze.speeds.is_empty() {
        let survey = Survey::of(&repair.maze);
        let house = pen::as_house(&survey).or_else(|| new_house::cheapest(&survey, progress));
        take(&mut repair, house);
    }
    repair
}

/// The maze with a house in place of its pen, if it has one.
pub(crate) fn pen_as_house(maze: &Maze) -> Option<Maze> {
    let mut housed = maze.clone();
    pen::as_house(&Survey::of(maze))?.apply(&mut housed);
    Some(housed)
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

/// `cells` with the markers put in their places, and the old ones taken away.
fn with_markers(
    survey: &Survey<'_>,
    summary: String,
    cells: impl IntoIterator<Item = (Pos, Tile)>,
    spawn: Pos,
    stop: Pos,
) -> Change {
    let old = survey.markers.iter().filter(|&&pos| survey.grid.at(pos) != Tile::PacMan);
    let old = old.map(|&pos| (pos, survey.grid.beneath(pos)));
    Change::of_cells(
        summary,
        old.chain(cells).chain([(spawn, Tile::GhostSpawn), (stop, Tile::FirstStop)]),
    )
}

/// Whether the first stop can go here: on plain corridor that does not run straight at the door.
fn can_be_stop(survey: &Survey<'_>, pos: Pos, inward: Dir) -> bool {
    let behind = pos.next(inward.opposite());
    let runs_at_door = survey.grid.at(behind).is_open()
        && !(inward.sides().iter().any(|&side| survey.exits(behind).has(side)));
    survey.reach.has(pos)
        && !matches!(survey.grid.at(pos), Tile::PacMan | Tile::PowerPill)
        && !runs_at_door
}
