//! A pen is bare floor with one way in: an opening in its wall, or a door of house cells.

use std::{cmp::Reverse, collections::HashSet};

use super::{can_be_stop, with_markers};
use crate::{
    analysis::Survey,
    maze::{Dir, Grid, Pos, Tile, flood},
    repair::change::Change,
};

const WIDEST_DOOR: i32 = 4;
/// More floor than this is part of the maze.
const LARGEST: usize = 150;
/// Doors are looked for among this many cells round the ghosts, or the middle.
const SEARCHED: usize = 10_000;

struct Pen {
    door: Vec<Pos>,
    inward: Dir,
    inside: Vec<Pos>,
}

/// Makes a house of the best pen, and changes no wall.
pub(super) fn as_house(survey: &Survey<'_>) -> Option<Change> {
    let grid = survey.grid;
    let centre = survey.spawn.unwrap_or(grid.area().centre());
    let starts = grid.area().cells_nearest(centre).take(SEARCHED);
    let pens = starts.flat_map(|pos| {
        Dir::ALL.into_iter().filter_map(move |inward| Pen::behind(grid, pos, inward))
    });
    let is_housed = survey.spawn.is_some_and(|spawn| grid.beneath(spawn) == Tile::House);
    let houses = pens.filter_map(|pen| {
        let holds_ghosts = survey.spawn.is_some_and(|spawn| pen.inside.contains(&spawn));
        let has_door = grid.at(pen.door[0]) == Tile::House;
        let is_room = pen.inside.iter().any(|pos| pos.in_block(|cell| pen.inside.contains(&cell)));
        let has_floor = pen.inside.iter().any(|&pos| grid.at(pos).is_corridor());
        if !has_floor || !(holds_ghosts || (!is_housed && (has_door || is_room))) {
            return None;
        }
        let door = *pen
            .door
            .iter()
            .find(|pos| can_be_stop(survey, pos.next(pen.inward.opposite()), pen.inward))?;
        Some((Reverse((holds_ghosts, has_door, pen.inside.len())), door, pen))
    });
    let (_, door, Pen { door: doors, inward, inside }) = houses.min_by_key(|house| house.0)?;
    let depth = (1..LARGEST as i32)
        .take_while(|&cells| inside.contains(&door.along(inward, cells)))
        .count() as i32;
    let stop = door.next(inward.opposite());
    let summary = format!("Made a ghost house of the pen, with the first stop at {stop}");
    let cells = doors.into_iter().chain(inside).map(|pos| (pos, Tile::House));
    Some(with_markers(survey, summary, cells, door.along(inward, (depth + 1) / 2), stop))
}

impl Pen {
    /// The pen whose door begins at `first`.
    fn behind(grid: &Grid, first: Pos, inward: Dir) -> Option<Self> {
        let [back, along] = inward.sides();
        if grid.at(first.next(back)) != Tile::Wall || grid.at(first) == Tile::Wall {
            return None;
        }
        let width =
            (1..=WIDEST_DOOR).find(|&cells| grid.at(first.along(along, cells)) == Tile::Wall)?;
        let door: Vec<Pos> = (0..width).map(|cells| first.along(along, cells)).collect();
        let is_bare = |pos: &Pos| {
            !grid.at(*pos).is_pill() && grid.at(*pos) != Tile::PacMan && !grid.area().on_rim(*pos)
        };
        if !door.iter().all(|pos| is_bare(pos) && grid.at(pos.next(inward)) != Tile::Wall) {
            return None;
        }
        let mut seen: HashSet<Pos> = door.iter().copied().collect();
        let mut is_pen = true;
        let mut inside = Vec::new();
        flood(&mut inside, door.iter().map(|pos| pos.next(inward)), Pos::neighbours, |pos| {
            let is_new = is_pen && grid.at(pos) != Tile::Wall && seen.insert(pos);
            is_pen &= !is_new || (is_bare(&pos) && seen.len() <= LARGEST);
            is_new
        });
        (is_pen && !seen.contains(&first.next(inward.opposite()))).then_some(Self {
            door,
            inward,
            inside,
        })
    }
}
