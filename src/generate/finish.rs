//! Turns a lattice into a level: corridors with pills, the house, Pac-Man and the ghosts.

use super::{
    bare,
    lattice::Lattice,
    settings::{Settings, Style},
};
use crate::{
    edit::House,
    maze::{Area, Dir, Grid, Maze, Pos, Random, Speed, Symmetry, Tile},
};

pub(super) fn level(lattice: &Lattice, settings: &Settings, random: &mut Random) -> Maze {
    let plan = &lattice.plan;
    let size = settings.size;
    let mut grid = corridors(lattice, settings);
    for y in plan.tunnels.iter().map(|&row| plan.lines.ys[row]) {
        grid.open_tunnel(y);
        grid.set_all(grid.tunnel_passage(y), Tile::Floor);
    }
    for (pos, tile) in (House { ring: plan.lines.ring }).cells() {
        grid.set(pos, tile);
    }
    grid.set(plan.start, Tile::PacMan);
    if size.width() % 2 == 0 {
        // She stands between two cells in the arcade; a bare second cell keeps the pills mirrored.
        grid.set(plan.start.next(Dir::Right), Tile::Floor);
    }
    if settings.style == Style::Arcade {
        bare::clear_middle(&mut grid, plan.lines.ring);
    }
    let corners = plan.lines.corners();
    grid.set_all(power_pill_places(settings.style, corners), Tile::PowerPill);
    if settings.varied {
        scatter_power_pills(&mut grid, settings.symmetry, random);
    }

    let mut maze = Maze::new(grid);
    maze.speeds = (0..settings.ghosts).map(Speed::default_for).collect();
    maze.corners = (0..settings.ghosts).map(|ghost| corners[ghost % 4]).collect();
    maze
}

/// The places for the power pills, one beside each of the level's `corners`, which are in reading order.
pub(super) fn power_pill_places(style: Style, corners: [Pos; 4]) -> impl Iterator<Item = Pos> {
    let from_corner = if style == Style::Arcade { 2 } else { 0 };
    let inwards = corners.into_iter().zip([Dir::Down, Dir::Down, Dir::Up, Dir::Up]);
    inwards.map(move |(corner, dir)| corner.along(dir, from_corner))
}

/// Moves each power pill to any pill in the outer part of its quarter, as symmetrically as the walls.
fn scatter_power_pills(grid: &mut Grid, symmetry: Symmetry, random: &mut Random) {
    let size = grid.size();
    let last = grid.area().max;

    let usual: Vec<Pos> = grid
        .find(|tile| tile == Tile::PowerPill)
        .filter(|&pos| symmetry.is_first_image(pos, size))
        .collect();
    for old in usual {
        let corner = Pos::new(
            if 2 * old.x < last.x { 0 } else { last.x },
            if 2 * old.y < last.y { 0 } else { last.y },
        );
        let depth = |last: i32, at: i32| (at - (last - 1) / 3).abs();
        let near =
            Area::spanning(corner, Pos::new(depth(last.x, corner.x), depth(last.y, corner.y)));
        let is_free = |pos: Pos| {
            pos == old || symmetry.images(pos, size).all(|image| grid.at(image) == Tile::Pill)
        };
        let places: Vec<Pos> = near.cells().filter(|&pos| is_free(pos)).collect();
        let new = places.get(random.below(places.len())).copied().unwrap_or(old);
        grid.set_all(symmetry.images(old, size), Tile::Pill);
        grid.set_all(symmetry.images(new, size), Tile::PowerPill);
    }
}

fn corridors(lattice: &Lattice, settings: &Settings) -> Grid {
    let xs = &lattice.plan.lines.xs;
    let ys = &lattice.plan.lines.ys;
    let width = settings.size.width() as usize;
    let mut grid = Grid::filled(settings.size, Tile::Wall);
    let tile = |open: bool| if open { Tile::Pill } else { Tile::Wall };
    // For each column of cells: the lattice column at or left of it, and whether it is on that line.
    let owners: Vec<(usize, bool)> = (1..width as i32 - 1)
        .map(|x| (xs.partition_point(|&line| line <= x) - 1, xs.binary_search(&x).is_ok()))
        .collect();
    for (y, row) in (0..).zip(grid.tiles_mut().chunks_exact_mut(width)).skip(1) {
        let line = ys.partition_point(|&line| line <= y) - 1;
        let points = &lattice.open[line * lattice.columns..][..lattice.columns];
        if ys[line] == y {
            for (cell, &(column, on_line)) in row[1..].iter_mut().zip(&owners) {
                *cell =
                    tile(points[column].has(Dir::Right) | (on_line & !points[column].is_empty()));
            }
        } else {
            for (&x, point) in xs.iter().zip(points) {
                row[x as usize] = tile(point.has(Dir::Down));
            }
        }
    }
    grid
}
