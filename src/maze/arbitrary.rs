//! Mazes for property tests.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use super::{Grid, Maze, Pos, Size, Tile, picture};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn tile() -> impl Strategy<Value = Tile> {
    prop_oneof![3 => Just(Tile::Wall), 3 => Just(Tile::Pill), 2 => select(&Tile::ALL[..])]
}

pub(crate) fn pos() -> impl Strategy<Value = Pos> {
    (-1..12, -1..11).prop_map(|(x, y)| Pos::new(x, y))
}

/// Anything that a file can hold, however senseless.
pub(crate) fn noise() -> impl Strategy<Value = Maze> {
    let grid = (1..9, 1..9).prop_flat_map(|(width, height)| {
        let size = Size::clamped(width, height);
        vec(tile(), size.cells()).prop_map(move |tiles| Grid::from_tiles(size, tiles))
    });
    let speed = select(&["0.80", "1", "0", "-2", "NaN", "3e2", ".5f", "Infinity"][..])
        .prop_map(|text| text.parse().unwrap());
    let corner =
        prop_oneof![9 => pos(), 1 => any::<(i32, i32)>().prop_map(|(x, y)| Pos::new(x, y))];
    (grid, vec(speed, 0..4), vec(corner, 0..5), vec(pos(), 0..20)).prop_map(
        |(grid, speeds, corners, locked)| {
            let mut maze = Maze { speeds, corners, ..Maze::new(grid) };
            for pos in locked {
                maze.set_locked(pos, true);
            }
            maze
        },
    )
}

/// A playable maze after a few slips of the brush.
pub(crate) fn damaged() -> impl Strategy<Value = Maze> {
    vec((0..11, 0..10, tile()), 1..6).prop_map(|changes| picture::playable_with(&changes))
}
