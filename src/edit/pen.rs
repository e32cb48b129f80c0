//! Makes a ghost house of a pen. A pen is bare floor behind one opening in its wall, behind a door of house
//! cells, or with no way in at all.

use std::{cmp::Reverse, collections::HashSet};

use super::change::Change;
use crate::{
    analysis::Survey,
    maze::{Area, Dir, Grid, Pos, Tile, flood},
};

const WIDEST_DOOR: i32 = 4;
/// An enclosed floor with more cells than this is part of the maze, and not a pen.
const LARGEST: usize = 150;
/// Doors are looked for among this many cells round the ghosts, or the middle.
const SEARCHED: usize = 10_000;

struct Pen {
    door: Vec<Pos>,
    inward: Dir,
    inside: Vec<Pos>,
}

/// `cells` with the spawn point and the first stop put in their places, and the old ones taken away.
pub(crate) fn with_markers(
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
pub(crate) fn can_be_stop(survey: &Survey<'_>, pos: Pos, inward: Dir) -> bool {
    let behind = pos.next(inward.opposite());
    let runs_at_door = survey.grid.at(behind).is_open()
        && !(inward.sides().iter().any(|&side| survey.exits(behind).has(side)));
    survey.reach.has(pos)
        && !matches!(survey.grid.at(pos), Tile::PacMan | Tile::PowerPill)
        && !runs_at_door
}

/// Makes a house of the best pen whose locks allow it. No wall changes, unless a door must be cut.
pub(crate) fn as_house(survey: &Survey<'_>) -> Option<Change> {
    let pens = || {
        let centre = survey.spawn.unwrap_or(survey.grid.area().centre());
        survey
            .grid
            .area()
            .cells_nearest(centre)
            .take(SEARCHED)
            .flat_map(|pos| Dir::ALL.map(|inward| (pos, inward)))
    };
    let open = pens().filter_map(|(pos, inward)| Pen::behind(survey.grid, pos, inward));
    best_house(survey, open).or_else(|| {
        best_house(survey, pens().filter_map(|(pos, inward)| Pen::sealed(survey, pos, inward)))
    })
}

fn best_house(survey: &Survey<'_>, pens: impl Iterator<Item = Pen>) -> Option<Change> {
    let grid = survey.grid;
    let is_housed = survey.spawn.is_some_and(|spawn| grid.beneath(spawn) == Tile::House);
    let houses = pens.filter_map(|pen| {
        let holds_ghosts = survey.spawn.is_some_and(|spawn| pen.inside.contains(&spawn));
        let has_door = grid.at(pen.door[0]) == Tile::House;
        let is_room = pen.inside.iter().any(|pos| pos.in_block(|cell| pen.inside.contains(&cell)));
        let has_floor = pen.inside.iter().any(|&pos| grid.at(pos).is_corridor());
        let is_free =
            pen.door.iter().chain(&pen.inside).all(|&pos| survey.maze.may_put(pos, Tile::House));
        if !has_floor || !is_free || !(holds_ghosts || (!is_housed && (has_door || is_room))) {
            return None;
        }
        let door = *pen
            .door
            .iter()
            .find(|pos| can_be_stop(survey, pos.next(pen.inward.opposite()), pen.inward))?;
        // Of the doors that could be cut, the best is in the middle of the top.
        let middle = Area::around(pen.inside.iter().copied())?.centre();
        let place = (pen.inward != Dir::Down, door.distance(middle));
        Some(((Reverse((holds_ghosts, has_door, pen.inside.len())), place), door, pen))
    });
    let (_, door, Pen { door: doors, inward, inside }) = houses.min_by_key(|house| house.0)?;
    let depth = (1..LARGEST as i32)
        .take_while(|&cells| inside.contains(&door.along(inward, cells)))
        .count() as i32;
    let stop = door.next(inward.opposite());
    let cut = if grid.at(door) == Tile::Wall { "Cut a door and made" } else { "Made" };
    let summary = format!("{cut} a ghost house of the pen, with the first stop at {stop}");
    let cells = doors.into_iter().chain(inside).map(|pos| (pos, Tile::House));
    Some(with_markers(survey, summary, cells, door.along(inward, (depth + 1) / 2), stop))
}

impl Pen {
    /// The pen that a door cut into the wall at `first` would open. The door is two cells wide where that
    /// keeps it on the maze's axis.
    fn sealed(survey: &Survey<'_>, first: Pos, inward: Dir) -> Option<Self> {
        let grid = survey.grid;
        let is_between = grid.at(first) == Tile::Wall
            && survey.reach.has(first.next(inward.opposite()))
            && grid.at(first.next(inward)).is_open()
            && !survey.reach.has(first.next(inward));
        is_between.then_some(())?;
        let twin = Pos::new(grid.size().width() - 1 - first.x, first.y);
        let door = if twin.x.abs_diff(first.x) == 1 && !inward.is_horizontal() {
            vec![first, twin]
        } else {
            vec![first]
        };
        Self::through(grid, door, inward)
    }

    /// The pen whose door begins at `first`.
    fn behind(grid: &Grid, first: Pos, inward: Dir) -> Option<Self> {
        let [back, along] = inward.sides();
        if grid.at(first.next(back)) != Tile::Wall || grid.at(first) == Tile::Wall {
            return None;
        }
        let width =
            (1..=WIDEST_DOOR).find(|&cells| grid.at(first.along(along, cells)) == Tile::Wall)?;
        Self::through(grid, (0..width).map(|cells| first.along(along, cells)).collect(), inward)
    }

    fn through(grid: &Grid, door: Vec<Pos>, inward: Dir) -> Option<Self> {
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
        (is_pen && !seen.contains(&door[0].next(inward.opposite()))).then_some(Self {
            door,
            inward,
            inside,
        })
    }
}
