//! Digs the cheapest good-looking way from a dead end, or from a separate part, to other corridors.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use super::{
    lines::Lines,
    workspace::{CellState, Workspace},
};
use crate::maze::{Dir, Pos, Random};

// What each cell of a route costs.
const CELL: usize = 10;
const OFF_LINE: usize = 14;
const BEND: usize = 22;
/// For each corridor that it passes too closely for the style.
const CROWDED: usize = 45;
const NOISE: usize = 8;

struct Waypoint {
    pos: Pos,
    /// `None` at a start.
    from: Option<(usize, Dir)>,
}

/// Digs from one of `starts` to an open cell that `is_goal`, looking at no more than `limit` cells.
pub(super) fn dig(
    workspace: &mut Workspace,
    lines: &Lines,
    starts: &[Pos],
    is_goal: impl Fn(Pos) -> bool,
    limit: usize,
    random: &mut Random,
) -> bool {
    let mut steps: Vec<Waypoint> = starts.iter().map(|&pos| Waypoint { pos, from: None }).collect();
    let mut frontier: BinaryHeap<_> =
        (0..steps.len()).map(|index| Reverse((random.below(NOISE), index))).collect();
    let mut done = HashSet::new();
    while done.len() < limit
        && let Some(Reverse((cost, index))) = frontier.pop()
    {
        let Waypoint { pos, from } = steps[index];
        if let Some((_, heading)) = from {
            if !done.insert((pos, heading)) {
                continue;
            }
            // It ends where it first touches a corridor.
            let mut touched = workspace.exits(pos);
            touched.set(heading.opposite(), false);
            if !touched.is_empty() {
                if touched.iter().any(|dir| is_goal(pos.next(dir)))
                    && workspace.dig(&trace(&steps, index)).is_some()
                {
                    return true;
                }
                continue;
            }
        }
        for dir in Dir::ALL
            .into_iter()
            .filter(|&dir| from.is_none_or(|(_, heading)| dir != heading.opposite()))
        {
            let next = pos.next(dir);
            if workspace.at(next) == CellState::FreeWall {
                let bends = from.is_some_and(|(_, heading)| heading != dir);
                let more = CELL
                    + OFF_LINE * usize::from(!lines.run(next, dir))
                    + BEND * usize::from(bends)
                    + CROWDED * crowding(workspace, next, dir);
                frontier.push(Reverse((cost + more + random.below(NOISE), steps.len())));
                steps.push(Waypoint { pos: next, from: Some((index, dir)) });
            }
        }
    }
    false
}

fn trace(steps: &[Waypoint], mut index: usize) -> Vec<Pos> {
    let mut cells = Vec::new();
    while let Some((earlier, _)) = steps[index].from {
        cells.push(steps[index].pos);
        index = earlier;
    }
    cells
}

/// How many corridors lie beside `pos`, heading `dir`, with too thin a wall between.
pub(super) fn crowding(workspace: &Workspace, pos: Pos, dir: Dir) -> usize {
    let beside = dir
        .sides()
        .into_iter()
        .flat_map(|side| (1..workspace.style.pitch()).map(move |cells| pos.along(side, cells)));
    beside.filter(|&near| workspace.is_open(near)).count()
}
