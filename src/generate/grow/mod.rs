//! Grows corridors among others that lie on no lattice. Finishing a sketch and re-rolling rest on it.
//!
//! A `plot` says what stays. `lines` adapt to that; `network` carves trees along them and `routes`
//! every dead end onwards; `polish` then anneals by how the result `looks`.

mod lines;
mod looks;
mod network;
mod plot;
mod polish;
mod routes;

use std::sync::atomic::AtomicBool;

use lines::Lines;
pub(super) use plot::{Plot, Soil};

use super::{Settings, Style};
use crate::maze::{Dir, Grid, Pos, Random, Tile};

/// One attempt: `grid` with the plot's earth walled up, and new, empty corridors in it.
///
/// `belongs` says which of the kept corridors must be joined up. The error is one that was not.
pub(super) fn grow(
    grid: &Grid,
    mut plot: Plot,
    settings: &Settings,
    belongs: &dyn Fn(Pos) -> bool,
    random: &mut Random,
    cancelled: &AtomicBool,
) -> Result<Grid, Pos> {
    let lines = Lines::of(&plot, random);
    network::lay(&mut plot, &lines, settings.algorithm, belongs, random)?;
    if plot.style == Style::Thin {
        add_loops(&mut plot, &lines, settings.loop_percent().into(), random);
    }
    polish::polish(&mut plot, &lines, random, cancelled);
    Ok(Grid::from_fn(plot.size, |pos| match plot.at(pos) {
        Soil::Earth | Soil::Rock => Tile::Wall,
        Soil::Dug => Tile::Floor,
        Soil::Kept | Soil::House => grid.at(pos),
    }))
}

fn add_loops(plot: &mut Plot, lines: &Lines, percent: usize, random: &mut Random) {
    // Each wall is opened with its images, and so gets its share of their chances.
    let chance = 100 * percent / plot.mirror.flips().len();
    for pos in plot.area().cells() {
        let exits = plot.exits(pos);
        let is_partition = exits.len() == 2
            && !exits.turns()
            && lines.run(pos, if exits.has(Dir::Up) { Dir::Up } else { Dir::Left });
        if plot.at(pos) == Soil::Earth && is_partition && random.below(10_000) < chance {
            plot.dig(&[pos]);
        }
    }
}
