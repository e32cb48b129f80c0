//! Makes one network without dead ends of whatever corridors are kept, filling the free wall round them.

use std::collections::HashSet;

use super::{
    lines::Lines,
    routes,
    workspace::{CellState, Workspace},
};
use crate::{
    generate::{
        settings::Algorithm,
        tree::{self, Carvable},
    },
    maze::{Dir, Dirs, Pos, Random, flood},
};

/// How many cells the search for a way on looks at: from a dead end that must stay, and from one
/// that can be filled in instead.
const FROM_KEPT: usize = 1500;
const FROM_DUG: usize = 14;

/// `belongs` says which of the kept cells must be part of it. The error is a cell that is left out.
pub(super) fn lay(
    workspace: &mut Workspace,
    lines: &Lines,
    algorithm: Algorithm,
    belongs: &dyn Fn(Pos) -> bool,
    random: &mut Random,
) -> Result<(), Pos> {
    // Dead ends are joined first, while there is still room.
    for tip in dead_ends(workspace, random).into_iter().filter(|&tip| belongs(tip)) {
        while workspace.is_dead_end(tip)
            && routes::dig(workspace, lines, &[tip], |_| true, FROM_KEPT, random)
        {}
    }
    let is_root = |&pos: &Pos| {
        workspace.is_open(pos)
            && (lines.run(pos, Dir::Left) || lines.run(pos, Dir::Up))
            && (workspace.at(pos) == CellState::NewCorridor || belongs(pos))
    };
    let roots = workspace.area().cells().filter(is_root).collect();
    tree::grow(&mut Forest { workspace, lines }, roots, algorithm, random);
    for mut tip in dead_ends(workspace, random) {
        // Where no way leads on, take one cell back and look again.
        while workspace.at(tip) == CellState::NewCorridor && workspace.is_dead_end(tip) {
            if lines.cross_at(tip)
                && routes::dig(workspace, lines, &[tip], |_| true, FROM_DUG, random)
            {
                break;
            }
            let back = workspace.exits(tip).iter().next().map_or(tip, |dir| tip.next(dir));
            workspace.turn(&[tip], CellState::NewCorridor, CellState::FreeWall);
            tip = back;
        }
    }
    join_parts(workspace, lines, belongs, random)
}

fn dead_ends(workspace: &Workspace, random: &mut Random) -> Vec<Pos> {
    let mut tips: Vec<Pos> =
        workspace.area().cells().filter(|&pos| workspace.is_dead_end(pos)).collect();
    random.shuffle(&mut tips);
    tips
}

/// The cells that can be walked to from `start`, tunnels included, unless `seen` has them.
fn part_of(workspace: &Workspace, start: Pos, seen: &mut [bool]) -> Vec<Pos> {
    let size = workspace.size;
    let neighbours =
        |pos: Pos| pos.neighbours().map(|near| Pos::new(near.x.rem_euclid(size.width()), near.y));
    let mut cells = Vec::new();
    flood(&mut cells, [start], neighbours, |pos| {
        workspace.is_open(pos) && !std::mem::replace(&mut seen[size.index(pos)], true)
    });
    cells
}

fn join_parts(
    workspace: &mut Workspace,
    lines: &Lines,
    belongs: &dyn Fn(Pos) -> bool,
    random: &mut Random,
) -> Result<(), Pos> {
    loop {
        let mut seen = vec![false; workspace.size.cells()];
        let mut parts = Vec::new();
        for pos in workspace
            .area()
            .cells()
            .filter(|&pos| workspace.at(pos) == CellState::FixedCorridor && belongs(pos))
        {
            if !seen[workspace.size.index(pos)] {
                parts.push(part_of(workspace, pos, &mut seen));
            }
        }
        parts.sort_by_key(Vec::len);
        let size = workspace.size;
        let smaller = &parts[..parts.len().saturating_sub(1)];
        let Some(smallest) = smaller.first() else { return Ok(()) };
        let mut any_joined = false;
        for part in smaller {
            let own: HashSet<Pos> = part.iter().copied().collect();
            let is_other = |pos: Pos| seen[size.index(pos)] && !own.contains(&pos);
            any_joined |=
                routes::dig(workspace, lines, part, is_other, FROM_KEPT + 4 * part.len(), random);
        }
        if !any_joined {
            return Err(smallest[0]);
        }
    }
}

/// Trees that grow from crossing to crossing, out of every corridor at once.
struct Forest<'a> {
    workspace: &'a mut Workspace,
    lines: &'a Lines,
}

impl Forest<'_> {
    /// How far a branch would run, if it keeps clear of every other corridor.
    fn branch(&self, from: Pos, dir: Dir) -> Option<i32> {
        let workspace = &*self.workspace;
        let pitch = self.workspace.style.pitch();
        if !self.lines.run(from, dir) {
            return None;
        }
        let is_clear =
            |pos: Pos| !workspace.is_open(pos) && routes::crowding(workspace, pos, dir) == 0;
        let diggable = (1..3 * pitch).take_while(|&cells| {
            workspace.at(from.along(dir, cells)) == CellState::FreeWall
                && is_clear(from.along(dir, cells))
        });
        let length = diggable
            .into_iter()
            .find(|&cells| cells >= pitch && self.lines.cross_at(from.along(dir, cells)))?;
        (1..pitch).all(|beyond| is_clear(from.along(dir, length + beyond))).then_some(length)
    }
}

impl Carvable for Forest<'_> {
    type Spot = Pos;

    fn ways_on(&mut self, spot: Pos) -> Dirs {
        Dirs::matching(|dir| self.branch(spot, dir).is_some())
    }

    fn carve(&mut self, spot: Pos, dir: Dir) -> Pos {
        let cells: Vec<Pos> =
            (1..=self.branch(spot, dir).unwrap_or(0)).map(|cells| spot.along(dir, cells)).collect();
        self.workspace.turn(&cells, CellState::FreeWall, CellState::NewCorridor);
        cells.last().copied().unwrap_or(spot)
    }
}
