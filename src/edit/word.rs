//! Putting a word into a maze: inside the border, clear of the house and of locks, and with its letters locked.

use super::{
    markers::{fill_with_pills, place_pac_man},
    reshape::{Anchor, resize},
    stretch::stretch,
};
use crate::{
    analysis::Survey,
    maze::{Area, CellSet, Grid, Maze, Pos, Size, Tile},
};

/// How many pairs of rows are added at most, in search of room beside the house.
const MOST_GROWTH: i32 = 16;

/// The place nearest to `centre` where a word of `size` fits.
pub(crate) fn place(maze: &Maze, size: Size, centre: Pos) -> Option<Area> {
    let obstacle_in = obstacles(maze);
    places(maze, size, centre).find(|&area| obstacle_in(area).is_none())
}

/// What keeps a word of `size` from lying at `centre`, if anything but the border does.
pub(crate) fn obstacle(maze: &Maze, size: Size, centre: Pos) -> Option<&'static str> {
    obstacles(maze)(places(maze, size, centre).next()?)
}

/// Every place inside the border for a word of `size`, the nearest to `centre` first.
fn places(maze: &Maze, size: Size, centre: Pos) -> impl Iterator<Item = Area> {
    let room = maze.grid.size();
    let last = Pos::new(room.width() - 1 - size.width(), room.height() - 1 - size.height());
    let corners = (last.x >= 1 && last.y >= 1).then(|| Area::spanning(Pos::new(1, 1), last));
    let wanted = centre.offset(-size.width() / 2, -size.height() / 2);
    corners
        .into_iter()
        .flat_map(move |all| all.cells_nearest(wanted))
        .map(move |corner| Area::at(corner, size))
}

fn obstacles(maze: &Maze) -> impl Fn(Area) -> Option<&'static str> {
    let house = Area::around(maze.grid.find(Tile::is_house));
    let stop = maze.grid.marker(Tile::FirstStop);
    move |area| {
        // The word's own corridor may share the ring round the house, but not the part before the door.
        if house.is_some_and(|house| area.intersection(house.grown(1)).is_some())
            || stop.is_some_and(|stop| area.contains(stop))
        {
            return Some("the ghost house");
        }
        (!maze.locks.is_empty() && area.cells().any(|pos| maze.is_locked(pos)))
            .then_some("locked cells")
    }
}

/// Writes `word`, which has a corridor round each letter, onto `area`.
pub(crate) fn write(maze: &mut Maze, word: &Grid, area: Area) {
    let ground: CellSet = word.region([Pos::default()], Tile::is_open).into_iter().collect();
    let old = maze.grid.clone();
    for (within, pos) in word.area().cells().zip(area.cells()) {
        if !(ground.has(within) && maze.grid.at(pos).is_corridor()) {
            maze.grid.set(pos, word.at(within));
        }
        maze.set_locked(pos, !ground.has(within));
    }
    if let Some(start) = old.marker(Tile::PacMan).filter(|&start| area.contains(start)) {
        place_pac_man(maze, start);
    }
    if old.marker(Tile::Pill).is_some() {
        let mut filled = maze.grid.clone();
        fill_with_pills(&mut filled, &Survey::of(maze).reach);
        for pos in area.cells().filter(|&pos| old.at(pos) == Tile::Wall) {
            maze.grid.set(pos, filled.at(pos));
        }
    }
}

/// `maze` at the smallest size where a word of `size` fits, unless no maze is so large.
pub(crate) fn enlarged(maze: &Maze, size: Size) -> Option<Maze> {
    let old = maze.grid.size();
    // Lines are added in pairs, which keeps the maze symmetric.
    let at_least = |needed: i32, now: i32| now + ((needed - now).max(0) + 1) / 2 * 2;
    let width = at_least(size.width() + 2, old.width());
    (0..=MOST_GROWTH).find_map(|pairs| {
        let new = Size::new(width, at_least(size.height() + 2, old.height()) + 2 * pairs).ok()?;
        let larger = stretch(maze, new).unwrap_or_else(|_| resize(maze, new, Anchor::CENTRE).maze);
        place(&larger, size, Pos::default()).map(|_| larger)
    })
}
