//! Where Pac-Man, the pills and the ghosts' corners belong.

use std::cell::LazyCell;

use crate::{
    analysis::{Report, Rule, Scatter, Survey},
    maze::{Area, Dir, Grid, Maze, Pos, Reach, Tile, Walkways},
};

/// Pac-Man starts at least this many steps from the door, where the maze is large enough.
const STEPS_FROM_DOOR: u32 = 16;

/// The cells where Pac-Man can start well, the nearest to `wanted` first.
///
/// Such a cell is plain corridor well away from the door, and her first move, to the left, is open.
pub(crate) fn starts<'a>(survey: &'a Survey<'a>, wanted: Pos) -> impl Iterator<Item = Pos> + 'a {
    let grid = survey.grid;
    let is_far = far_from_door(grid, &survey.ways);
    survey.reach.nearest(wanted).filter(move |&pos| {
        let is_free = !matches!(grid.at(pos), Tile::PowerPill | Tile::FirstStop | Tile::GhostSpawn);
        is_free && survey.exits(pos).has(Dir::Left) && is_far(pos)
    })
}

/// Tells whether a cell is far enough from the door. With no first stop, every cell is.
fn far_from_door(grid: &Grid, ways: &Walkways) -> impl Fn(Pos) -> bool + use<> {
    let size = grid.size();
    let steps = grid.marker(Tile::FirstStop).map(|stop| ways.distances(stop)).unwrap_or_default();
    let furthest = steps.iter().copied().filter(|&steps| steps != u32::MAX).max().unwrap_or(0);
    let least = STEPS_FROM_DOOR.min(furthest / 2);
    move |pos| steps.get(size.index(pos)).is_none_or(|&steps| steps >= least)
}

/// Puts Pac-Man on the good start nearest to `wanted`, if she is missing, faces a wall or is too near the door.
pub(crate) fn place_pac_man(maze: &mut Maze, wanted: Pos) {
    let survey = Survey::of(maze);
    let is_good = |start: Pos| {
        survey.exits(start).has(Dir::Left) && far_from_door(survey.grid, &survey.ways)(start)
    };
    if !survey.pac_man.is_some_and(is_good) {
        let start = starts(&survey, wanted).next();
        if let Some(start) = start {
            maze.grid.place(start, Tile::PacMan);
        }
    }
}

/// Moves the corner of each lost ghost to the nearest one that works, unless that ghost `may_stay` lost.
pub(crate) fn rescue_lost_ghosts(maze: &mut Maze, may_stay: impl Fn(usize, Pos) -> bool) {
    if maze.speeds.is_empty() {
        return;
    }
    let survey = Survey::of(maze);
    let lost: Vec<Pos> = Report::of_survey(&survey).cells(Rule::LostGhost).collect();
    let Some(scatter) = lost.first().and_then(|_| Scatter::of(&survey)) else { return };
    let rescued = |(ghost, &corner): (usize, &Pos)| {
        let is_lost =
            ghost < maze.speeds.len() && lost.contains(&corner) && !may_stay(ghost, corner);
        is_lost.then(|| scatter.working_corner_near(corner)).flatten().unwrap_or(corner)
    };
    maze.corners = maze.corners.iter().enumerate().map(rescued).collect();
}

/// Rescues the ghosts that a change of `before` has lost. One that was lost at the same corner keeps that corner.
pub(crate) fn rescue_newly_lost_ghosts(maze: &mut Maze, before: &Maze) {
    let report = LazyCell::new(|| Report::of(before));
    rescue_lost_ghosts(maze, |ghost, corner| {
        before.ghost_corners().get(ghost) == Some(&corner)
            && report.cells(Rule::LostGhost).any(|pos| pos == corner)
    });
}

/// For each ghost, the best cell near its corner of the maze that no earlier ghost has.
pub(crate) fn usual_corners(maze: &Maze) -> Vec<Pos> {
    let mut fresh = Maze { corners: Vec::new(), ..maze.clone() };
    fresh.set_ghost_count(maze.speeds.len(), &Survey::of(maze).reach);
    rescue_lost_ghosts(&mut fresh, |_, _| false);
    fresh.corners
}

/// Lets each corner that was in its usual place `before` an edit go to its usual place after it.
///
/// An edit that leaves the cells as they are has placed a corner by hand, so then only new ghosts' corners move.
pub(crate) fn follow_corridors(maze: &mut Maze, before: &Maze) {
    let has_new_cells = maze.grid != before.grid;
    if !has_new_cells && maze.speeds.len() <= before.speeds.len() {
        return;
    }
    let (were_usual, usual) = (usual_corners(before), usual_corners(maze));
    for (ghost, (corner, usual)) in maze.corners.iter_mut().zip(usual).enumerate() {
        let old = before.corners.get(ghost);
        if old.is_none() || (has_new_cells && old == were_usual.get(ghost)) {
            *corner = usual;
        }
    }
}

/// Puts a pill on all reachable floor, except round the house and in the tunnels.
pub(crate) fn fill_with_pills(grid: &mut Grid, reach: &Reach) {
    let before = grid.clone();
    for (tile, &reached) in grid.tiles_mut().iter_mut().zip(reach.flags()) {
        if reached && *tile == Tile::Floor {
            *tile = Tile::Pill;
        }
    }
    let mut restore = |pos: Pos| grid.set(pos, before.at(pos));
    // Without its door, a house lies two cells inside the corridor that rings it.
    let room = Area::around(before.find(Tile::is_house).filter(|&pos| !before.is_door(pos)));
    if let Some(room) = room.filter(|room| room.cells().all(|pos| !before.at(pos).is_corridor())) {
        room.grown(2).cells().for_each(&mut restore);
    }
    for y in (0..before.size().height()).filter(|&y| before.is_tunnel(y)) {
        before.tunnel_passage(y).into_iter().for_each(&mut restore);
    }
}
