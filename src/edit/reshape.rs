//! New mazes, and new sizes for old ones.

use crate::maze::{
    Agents, Dir, Dirs, GameKind, Grid, Maze, Pos, Size, Speed, Symmetry, Tile, corner_target,
    counted,
};

/// Where the old maze sits in a resized one: 0, 1 or 2 halves of the way across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Anchor(pub(crate) i32, pub(crate) i32);

impl Anchor {
    pub(crate) const CENTRE: Self = Self(1, 1);
}

/// Four ghosts in a walled room, or in solid wall to draw corridors into.
pub(crate) fn blank(size: Size, solid: bool, game: GameKind) -> Maze {
    let mut maze = Maze::new(Grid::from_fn(size, |pos| {
        if solid || size.area().on_rim(pos) { Tile::Wall } else { Tile::Floor }
    }));
    if game == GameKind::Berkeley {
        return Maze::layout(maze.grid, Vec::new());
    }
    maze.speeds = (0..4).map(Speed::default_for).collect();
    maze.corners = (0..4).map(|ghost| corner_target(size, ghost)).collect();
    maze
}

/// What a row or column of the new grid is made from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Old(i32),
    /// Inserted before this old one. Corridors that cross there carry on through it.
    Before(i32),
}

pub(crate) struct Reshaped {
    pub(crate) maze: Maze,
    lost: Vec<String>,
}

impl Reshaped {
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

pub(super) fn reshape(old: &Maze, columns: &[Source], rows: &[Source]) -> Reshaped {
    let through = |a: Tile, b: Tile| match (a, b) {
        _ if a.is_house() && b.is_house() => Tile::House,
        _ if !a.is_corridor() || !b.is_corridor() => Tile::Wall,
        _ if a.is_pill() && b.is_pill() => Tile::Pill,
        _ => Tile::Floor,
    };
    let at = |x, y| old.grid.at(Pos::new(x, y));
    let grid =
        Grid::from_fn(Size::clamped(columns.len() as i32, rows.len() as i32), |pos| {
            match (columns[pos.x as usize], rows[pos.y as usize]) {
                (Source::Old(x), Source::Old(y)) => at(x, y),
                (Source::Before(x), Source::Old(y)) => through(at(x - 1, y), at(x, y)),
                (Source::Before(x), Source::Before(y)) => through(
                    through(at(x - 1, y - 1), at(x, y - 1)),
                    through(at(x - 1, y), at(x, y)),
                ),
                (Source::Old(x), Source::Before(y)) => through(at(x, y - 1), at(x, y)),
            }
        });

    // A corner whose line is gone goes to the nearest that is left.
    let moved = |lines: &[Source], line: i32| {
        let distance = |source: &Source| {
            if let Source::Old(old) = source { old.abs_diff(line) } else { u32::MAX }
        };
        (0..).zip(lines).map(|(new, source)| (distance(source), new)).min().unwrap_or_default()
    };
    // A new wall is locked if it thickens a locked wall. Any other new cell is locked if all its sides are.
    let sides = |source: Source| match source {
        Source::Old(line) => [line, line],
        Source::Before(line) => [line - 1, line],
    };
    let is_locked = |pos: &Pos| {
        let rows = sides(rows[pos.y as usize]);
        let mut around =
            sides(columns[pos.x as usize]).into_iter().flat_map(|x| rows.map(|y| Pos::new(x, y)));
        if grid.at(*pos) == Tile::Wall {
            around.any(|near| old.is_locked(near) && old.grid.at(near) == Tile::Wall)
        } else {
            around.all(|near| old.is_locked(near))
        }
    };
    let locks = grid.area().cells().filter(is_locked).collect();
    let mut maze = Maze { grid, locks, ..old.clone() };
    let is_kept = |pos: Pos| (moved(columns, pos.x).0, moved(rows, pos.y).0) == (0, 0);
    if let Agents::Starts(letters) = &mut maze.agents {
        letters.retain(|&(pos, _)| is_kept(pos));
    }
    for pin in maze.pins_mut() {
        *pin = Pos::new(moved(columns, pin.x).1, moved(rows, pin.y).1);
    }
    let grid = &maze.grid;
    let is_cut = |corner: &&Pos| old.grid.size().contains(**corner) && !is_kept(**corner);
    let fewer = |test: fn(Tile) -> bool| old.grid.count(test).saturating_sub(grid.count(test));
    let tunnels = |grid: &Grid| (0..grid.size().height()).filter(|&y| grid.is_tunnel(y)).count();
    let markers =
        Tile::MARKERS.into_iter().zip(["Pac-Man", "the first stop", "the ghosts' spawn point"]);
    let lost_markers = markers
        .filter(|&(marker, _)| old.grid.marker(marker).is_some() && grid.marker(marker).is_none());
    let counts = [
        (fewer(Tile::is_pill), "pill"),
        (fewer(|tile| tile == Tile::House), "house cell"),
        (tunnels(&old.grid).saturating_sub(tunnels(grid)), "tunnel"),
        (old.ghost_corners().iter().filter(is_cut).count(), "scatter corner"),
        (old.ghost_starts().len().saturating_sub(maze.ghost_starts().len()), "ghost"),
    ];
    let lost = lost_markers
        .map(|(_, name)| name.to_owned())
        .chain(
            counts
                .into_iter()
                .filter(|count| count.0 > 0)
                .map(|(count, noun)| counted(count, noun)),
        )
        .collect();
    Reshaped { maze, lost }
}

/// The whole maze, a quarter turn clockwise.
pub(crate) fn rotated(maze: &Maze) -> Maze {
    let last = maze.grid.area().max.y;
    let turn = |pos: Pos| Pos::new(last.saturating_sub(pos.y), pos.x);
    let mut turned = Maze {
        grid: maze.grid.rotated(),
        locks: maze.locks.cells().map(turn).collect(),
        ..maze.clone()
    };
    for pin in turned.pins_mut() {
        *pin = turn(*pin);
    }
    turned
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
