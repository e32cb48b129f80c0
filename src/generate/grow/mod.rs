//! Grows corridors among others that lie on no lattice.
//!
//! A `workspace` says which cells must stay, and `lines` chooses the rows and columns that suit them.
//! `network` carves trees along those lines, and uses `routes` to lead each dead end onwards. `polish` then
//! anneals the result towards a lower `cost`.

mod cost;
mod lines;
mod network;
mod polish;
mod routes;
mod workspace;

use lines::Lines;
pub(super) use workspace::{CellState, Workspace};

use super::{
    settings::{Settings, Style},
    steering::Steering,
};
use crate::{
    maze::{Dir, Grid, Pos, Random, Tile},
    progress::Progress,
};

/// One attempt: `grid` with the free cells walled up, and new, empty corridors in it.
///
/// `belongs` says which of the kept corridors must be joined up. The error is one that was not.
pub(super) fn grow(
    grid: &Grid,
    mut workspace: Workspace,
    settings: &Settings,
    belongs: &dyn Fn(Pos) -> bool,
    random: &mut Random,
    progress: Progress<'_>,
) -> Result<Grid, Pos> {
    let lines = Lines::of(&workspace, random);
    network::lay(&mut workspace, &lines, settings.algorithm, belongs, random)?;
    if workspace.style == Style::Thin && !settings.is_steered() {
        add_loops(&mut workspace, &lines, settings.loop_percent().into(), random);
    }
    // Plain bars beside a drawing matter more than the algorithm's own aims.
    let has_aims = settings.is_steered() || workspace.style == Style::Arcade && !workspace.is_plain;
    polish::polish(
        &mut workspace,
        &lines,
        has_aims.then(|| Steering::of(settings)),
        random,
        progress,
    );
    Ok(Grid::from_fn(workspace.size, |pos| match workspace.at(pos) {
        CellState::FreeWall | CellState::FixedWall => Tile::Wall,
        CellState::NewCorridor => Tile::Floor,
        CellState::FixedCorridor | CellState::House => grid.at(pos),
    }))
}

fn add_loops(workspace: &mut Workspace, lines: &Lines, percent: usize, random: &mut Random) {
    // Each wall is opened with its images, and so gets its share of their chances.
    let chance = 100 * percent / workspace.mirror.flips().len();
    for pos in workspace.area().cells() {
        let exits = workspace.exits(pos);
        let is_partition = exits.len() == 2
            && !exits.turns()
            && lines.run(pos, if exits.has(Dir::Up) { Dir::Up } else { Dir::Left });
        if workspace.at(pos) == CellState::FreeWall && is_partition && random.below(10_000) < chance
        {
            workspace.dig(&[pos]);
        }
    }
}
