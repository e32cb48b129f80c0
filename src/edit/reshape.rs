//! New sizes for a maze, and turns and flips of the whole of it.

use super::mapping::Mapping;
use crate::maze::{Agents, CellSet, Dir, Dirs, Grid, Maze, Pos, Size, Symmetry, Tile, counted};

/// Where the old maze sits in a resized one: 0, 1 or 2 halves of the way across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Anchor(pub(crate) i32, pub(crate) i32);

impl Anchor {
    pub(crate) const CENTRE: Self = Self(1, 1);
}

/// What a row or column of the new grid is made from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Old(i32),
    /// Inserted before this old one. Corridors and doors that cross there carry on through the new line.
    Before(i32),
}

pub(crate) struct Reshaped {
    pub(crate) maze: Maze,
    lost: Vec<String>,
}

impl Reshaped {
    /// `maze`, with a list of what it has less of than `old`.
    pub(super) fn of(old: &Maze, maze: Maze, cut_corners: usize) -> Self {
        let grid = &maze.grid;
        let fewer = |test: fn(Tile) -> bool| old.grid.count(test).saturating_sub(grid.count(test));
        let tunnels =
            |grid: &Grid| (0..grid.size().height()).filter(|&y| grid.is_tunnel(y)).count();
        let counts = [
            (fewer(Tile::is_pill), "pill"),
            (fewer(|tile| tile == Tile::House), "house cell"),
            (tunnels(&old.grid).saturating_sub(tunnels(grid)), "tunnel"),
            (cut_corners, "scatter corner"),
            (old.ghost_starts().len().saturating_sub(maze.ghost_starts().len()), "ghost"),
        ];
        let lost = lost_markers(&old.grid, grid)
            .map(str::to_owned)
            .chain(
                counts
                    .into_iter()
                    .filter(|count| count.0 > 0)
                    .map(|(count, noun)| counted(count, noun)),
            )
            .collect();
        Self { maze, lost }
    }

    /// A sentence on what is cut off, unless that is only wall and floor.
    pub(crate) fn losses(&self) -> Option<String> {
        let (last, others) = self.lost.split_last()?;
        Some(if others.is_empty() {
            format!("This cuts off {last}.")
        } else {
            format!("This cuts off {} and {last}.", others.join(", "))
        })
    }
}

/// The names of the markers that `old` has and `new` has not.
pub(crate) fn lost_markers(old: &Grid, new: &Grid) -> impl Iterator<Item = &'static str> {
    let markers =
        Tile::MARKERS.into_iter().zip(["Pac-Man", "the first stop", "the ghosts' spawn point"]);
    markers
        .filter(|&(marker, _)| old.marker(marker).is_some() && new.marker(marker).is_none())
        .map(|(_, name)| name)
}

impl Source {
    /// The old lines on both sides of a new line. An old line stands for both itself.
    fn sides(self) -> [i32; 2] {
        match self {
            Self::Old(line) => [line, line],
            Self::Before(line) => [line - 1, line],
        }
    }
}

/// What a new cell between two old ones holds.
fn between(one: Tile, other: Tile) -> Tile {
    match (one, other) {
        (Tile::Wall, _) | (_, Tile::Wall) => Tile::Wall,
        (Tile::House, _) | (_, Tile::House) => Tile::House,
        _ if one.is_pill() && other.is_pill() => Tile::Pill,
        _ => Tile::Floor,
    }
}

pub(super) fn reshape(old: &Maze, columns: &[Source], rows: &[Source]) -> Reshaped {
    let size = old.grid.size();
    // For each old line: where it goes, if it is kept.
    let places = |lines: &[Source], count: i32| -> Vec<Option<i32>> {
        let place = |line| lines.iter().position(|&source| source == Source::Old(line));
        (0..count).map(|line| place(line).map(|new| new as i32)).collect()
    };
    let (new_columns, new_rows) = (places(columns, size.width()), places(rows, size.height()));
    let destination = |pos: Pos| {
        let line = |places: &[Option<i32>], line: i32| *places.get(line as usize)?;
        Some(Pos::new(line(&new_columns, pos.x)?, line(&new_rows, pos.y)?))
    };

    // A letter is cut off with its cell, but a corner goes to the nearest cell that is kept.
    let mut maze = old.clone();
    if let Agents::Starts(letters) = &mut maze.agents {
        letters.retain(|&(pos, _)| destination(pos).is_some());
    }
    for corner in &mut maze.corners {
        let kept = size.area().cells_nearest(*corner).find(|&pos| destination(pos).is_some());
        *corner = kept.unwrap_or(*corner);
    }
    let lifted = Mapping::new(size.area(), destination).lift(&maze);

    let around = |pos: Pos| {
        let sides = rows[pos.y as usize].sides();
        columns[pos.x as usize].sides().into_iter().flat_map(move |x| sides.map(|y| Pos::new(x, y)))
    };
    maze.grid = Grid::from_fn(Size::clamped(columns.len() as i32, rows.len() as i32), |pos| {
        around(pos).map(|near| old.grid.at(near)).reduce(between).unwrap_or(Tile::Wall)
    });
    // A new wall is locked if it thickens a locked wall. Any other new cell is locked if all its sides are.
    let is_locked = |&pos: &Pos| {
        if maze.grid.at(pos) == Tile::Wall {
            around(pos).any(|near| old.is_locked(near) && old.grid.at(near) == Tile::Wall)
        } else {
            around(pos).all(|near| old.is_locked(near))
        }
    };
    maze.locks = maze.grid.area().cells().filter(is_locked).collect();
    lifted.lay(&mut maze);

    let is_cut = |&&corner: &&Pos| size.contains(corner) && destination(corner).is_none();
    Reshaped::of(old, maze, old.ghost_corners().iter().filter(is_cut).count())
}

/// The whole maze at `size`, with each cell at its `destination`.
fn rearranged(maze: &Maze, size: Size, destination: impl Fn(Pos) -> Pos) -> Maze {
    let grid = Grid::filled(size, Tile::Wall);
    let mut new = Maze { grid, locks: CellSet::default(), ..maze.clone() };
    Mapping::new(maze.grid.area(), |pos| Some(destination(pos))).lift(maze).lay(&mut new);
    new
}

/// The whole maze, a quarter turn clockwise.
pub(crate) fn rotated(maze: &Maze) -> Maze {
    let size = maze.grid.size();
    let turned = Size::clamped(size.height(), size.width());
    rearranged(maze, turned, |pos| Pos::new(size.height() - 1 - pos.y, pos.x))
}

/// The whole maze as its last image under `flip`.
pub(crate) fn flipped(maze: &Maze, flip: Symmetry) -> Maze {
    let size = maze.grid.size();
    rearranged(maze, size, |pos| flip.images(pos, size).last().unwrap_or(pos))
}

/// Gives the maze a new size. Cells that are added are wall.
pub(crate) fn resize(maze: &Maze, size: Size, anchor: Anchor) -> Reshaped {
    let lines = |old: i32, new: i32, halves: i32| {
        (0..new).map(|line| Source::Old(line - (new - old) * halves / 2)).collect::<Vec<_>>()
    };
    let old = maze.grid.size();
    reshape(
        maze,
        &lines(old.width(), size.width(), anchor.0),
        &lines(old.height(), size.height(), anchor.1),
    )
}

/// The maze with one more line of wall on each of `sides`, unless it would then be too large.
pub(crate) fn bordered(maze: &Maze, sides: Dirs) -> Option<Maze> {
    let lines = |count: i32, [before, after]: [Dir; 2]| -> Vec<Source> {
        (-i32::from(sides.has(before))..count + i32::from(sides.has(after)))
            .map(Source::Old)
            .collect()
    };
    let columns = lines(maze.grid.size().width(), [Dir::Left, Dir::Right]);
    let rows = lines(maze.grid.size().height(), [Dir::Up, Dir::Down]);
    Size::new(columns.len() as i32, rows.len() as i32)
        .ok()
        .map(|_| reshape(maze, &columns, &rows).maze)
}

/// Changes the number of lines `along` one direction, at a cell and its mirror image.
pub(crate) type LineChange = fn(&Maze, Dir, Pos, Symmetry) -> Result<Reshaped, String>;

pub(crate) fn insert_line(
    maze: &Maze,
    along: Dir,
    at: Pos,
    mirror: Symmetry,
) -> Result<Reshaped, String> {
    change_lines(maze, along, at, mirror, |count, line, mirrored| {
        let is_new = move |before: i32| before == line || (mirrored && before == count - line);
        (0..=count)
            .flat_map(|old| {
                [
                    is_new(old).then_some(Source::Before(old)),
                    (old < count).then_some(Source::Old(old)),
                ]
            })
            .flatten()
            .collect()
    })
}

pub(crate) fn delete_line(
    maze: &Maze,
    along: Dir,
    at: Pos,
    mirror: Symmetry,
) -> Result<Reshaped, String> {
    change_lines(maze, along, at, mirror, |count, line, mirrored| {
        (0..count)
            .filter(|&old| old != line && !(mirrored && old == count - 1 - line))
            .map(Source::Old)
            .collect()
    })
}

fn change_lines(
    maze: &Maze,
    along: Dir,
    at: Pos,
    mirror: Symmetry,
    change: impl Fn(i32, i32, bool) -> Vec<Source>,
) -> Result<Reshaped, String> {
    let size = maze.grid.size();
    let same = |count: i32| (0..count).map(Source::Old).collect::<Vec<_>>();
    let (columns, rows) = if along.is_horizontal() {
        (change(size.width(), at.x, mirror.flips_x()), same(size.height()))
    } else {
        (same(size.width()), change(size.height(), at.y, mirror.flips_y()))
    };
    Size::new(columns.len() as i32, rows.len() as i32)
        .map_err(|_| format!("A maze has from 1 to {} cells a side.", Size::MAX_SIDE))?;
    Ok(reshape(maze, &columns, &rows))
}
