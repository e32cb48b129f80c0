//! The edits that a designer would make to a layout, and that spoil nothing.

use std::{collections::HashSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{
    edit::{Approved, Judge, Opening, Standard},
    maze::{Area, Maze, Pos, Symmetry, Tile},
};

const POWER_PILLS: RangeInclusive<usize> = 2..=8;
/// How many places are tried for a new power pill, and for one that is moved.
const NEW_PLACES: usize = 10;
const MOVED_PLACES: usize = 4;
/// The most cells that a new tunnel is dug on each side.
const DEEPEST_TUNNEL: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LayoutEdit<M = Approved> {
    /// The edit's name, such as "Close the corridor at 3,4".
    pub(crate) name: String,
    /// The cell that the edit's name mentions.
    pub(crate) place: Pos,
    pub(crate) changes_walls: bool,
    /// The maze after the edit.
    pub(crate) maze: M,
}

/// Every edit, each with its mirror images.
pub(super) fn all(maze: &Maze, mirror: Symmetry) -> Vec<LayoutEdit> {
    let judge = Judge::of(maze);
    let symmetry = Symmetry::of(&maze.grid).shared_with(mirror);
    // An edit of the walls leaves the power pills where they are.
    let is_plain = |new: &Maze| {
        new.grid.differences(&maze.grid).all(|pos| maze.grid.at(pos) != Tile::PowerPill)
            && Symmetry::of(&new.grid).shared_with(symmetry) == symmetry
    };
    let approved = |LayoutEdit { name, place, changes_walls, maze: new }: LayoutEdit<Maze>| {
        let maze = judge
            .approve(new, Standard::Look)
            .ok()
            .filter(|new| !changes_walls || is_plain(new))?;
        Some(LayoutEdit { name, place, changes_walls, maze })
    };
    corridors(maze, mirror)
        .into_iter()
        .chain(tunnels(maze, mirror))
        .chain(power_pills(maze, mirror))
        .filter_map(approved)
        .collect()
}

/// What a click of the Move tool does, at every place.
fn corridors(maze: &Maze, mirror: Symmetry) -> Vec<LayoutEdit<Maze>> {
    let grid = &maze.grid;
    let mut seen = HashSet::new();
    let edit_at = |pos: Pos| {
        let opening = Opening::at(grid, pos, mirror)?;
        let mut cells: Vec<usize> =
            opening.cells.iter().map(|&pos| grid.size().index(pos)).collect();
        cells.sort_unstable();
        seen.insert(cells).then_some(())?;
        let own = Opening::at(grid, pos, Symmetry::None)?.cells;
        let middle = Area::around(own.iter().copied())?.centre();
        let place = own.iter().copied().min_by_key(|pos| pos.distance(middle))?;
        let name = match own.iter().find(|pos| grid.size().is_edge_column(pos.x)) {
            Some(mouth) => format!("Close the tunnel in row {}", mouth.y),
            None if opening.tile == Tile::Wall => format!("Close the corridor at {place}"),
            None => format!("Open the wall at {place}"),
        };
        let mut maze = maze.clone();
        opening.apply(&mut maze);
        Some(LayoutEdit { name, place, changes_walls: true, maze })
    };
    grid.area().cells().filter_map(edit_at).collect()
}

fn tunnels(maze: &Maze, mirror: Symmetry) -> impl Iterator<Item = LayoutEdit<Maze>> {
    let size = maze.grid.size();
    (1..size.height() - 1).filter_map(move |y| {
        let place = Pos::new(0, y);
        let rows = || mirror.images(place, size).map(|image| image.y);
        let mut new = maze.clone();
        rows().for_each(|y| new.grid.open_tunnel(y));
        let dug = new.grid.differences(&maze.grid).filter(|pos| pos.y == y).count();
        let is_wanted = (1..=2 * DEEPEST_TUNNEL).contains(&dug) && rows().all(|other| other >= y);
        is_wanted.then(|| LayoutEdit {
            name: format!("Open a tunnel in row {y}"),
            place,
            changes_walls: true,
            maze: new,
        })
    })
}

fn power_pills(maze: &Maze, mirror: Symmetry) -> Vec<LayoutEdit<Maze>> {
    let grid = &maze.grid;
    let size = grid.size();
    let images = move |pos: Pos, tile: Tile| {
        mirror.images(pos, size).filter(move |&image| grid.at(image) == tile)
    };
    let is_first =
        |pos: Pos, tile: Tile| images(pos, tile).all(|image| size.index(image) >= size.index(pos));
    let old: Vec<Pos> = grid.find(|tile| tile == Tile::PowerPill).collect();
    // Each place is as far as can be from the power pills and from the places before it.
    let is_free = |&pos: &Pos| {
        is_first(pos, Tile::Pill) && images(pos, Tile::Pill).count() == mirror.flips().len()
    };
    let free: Vec<Pos> = grid.find(|tile| tile == Tile::Pill).filter(is_free).collect();
    let mut places: Vec<Pos> = Vec::new();
    for _ in 0..NEW_PLACES.min(free.len()) {
        let room = |pos: &Pos| {
            old.iter()
                .chain(&places)
                .copied()
                .chain(mirror.images(*pos, size).skip(1))
                .map(|other| other.distance(*pos))
                .min()
        };
        let next = free.iter().copied().filter(|pos| !places.contains(pos)).max_by_key(room);
        places.extend(next);
    }
    let edit = |name: String, from: Option<Pos>, to: Option<Pos>| {
        let mut maze = maze.clone();
        maze.grid
            .set_all(from.into_iter().flat_map(|pos| images(pos, Tile::PowerPill)), Tile::Pill);
        maze.grid.set_all(to.into_iter().flat_map(|pos| images(pos, Tile::Pill)), Tile::PowerPill);
        let excess =
            |count: usize| count.abs_diff(count.clamp(*POWER_PILLS.start(), *POWER_PILLS.end()));
        let left = excess(maze.grid.count(|tile| tile == Tile::PowerPill));
        (left == 0 || left < excess(old.len())).then_some(LayoutEdit {
            name,
            place: to.or(from)?,
            changes_walls: false,
            maze,
        })
    };
    let mut edits: Vec<LayoutEdit<Maze>> = places
        .iter()
        .filter_map(|&to| edit(format!("Add a power pill at {to}"), None, Some(to)))
        .collect();
    for &from in old.iter().filter(|&&pos| is_first(pos, Tile::PowerPill)).take(*POWER_PILLS.end())
    {
        edits.extend(edit(format!("Remove the power pill at {from}"), Some(from), None));
        let moves = places.iter().take(MOVED_PLACES);
        edits.extend(moves.filter_map(|&to| {
            edit(format!("Move a power pill from {from} to {to}"), Some(from), Some(to))
        }));
    }
    edits
}
