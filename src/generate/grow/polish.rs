//! Anneals a network, closing and digging whole corridors, until its walls look designed.

use super::{
    cost::{Bitmap, SIDE},
    lines::Lines,
    workspace::{CellState, Workspace},
};
use crate::{
    generate::{settings::Style, steering::Steering},
    maze::{Area, Corridors, Dir, Dirs, Pos, Random},
    progress::Progress,
};

/// A large workspace is worked on in tiles, each scored together with a margin round it.
const MARGIN: i32 = 8;
const TILE: i32 = SIDE as i32 / 2;
/// Tries for each cell that may change, and the most in all.
const TRIES_A_CELL: usize = 45;
const MOST_TRIES: i64 = 1_500_000;
const HOTTEST: i64 = 260;
const LONGEST_CORRIDOR: usize = 24;
/// How far it looks for another way round before it closes a corridor.
const DETOUR_CELLS: usize = 500;

pub(super) fn polish(
    workspace: &mut Workspace,
    lines: &Lines,
    steering: Option<Steering>,
    random: &mut Random,
    progress: Progress<'_>,
) {
    let is_free = |workspace: &Workspace, pos: Pos| {
        workspace.mirror.is_first_image(pos, workspace.size)
            && matches!(workspace.at(pos), CellState::FreeWall | CellState::NewCorridor)
    };
    let all_free = workspace.area().cells().filter(|&pos| is_free(workspace, pos)).count();
    let fits = workspace.size.width().max(workspace.size.height()) <= SIDE as i32;
    let tries_a_cell = match workspace.style {
        // Most of a large level is far from its drawing.
        Style::Arcade if workspace.is_plain && !fits => TRIES_A_CELL / 2,
        Style::Arcade => TRIES_A_CELL,
        Style::Thin => TRIES_A_CELL / 6,
    };
    let step = if fits { SIDE as i32 } else { TILE };
    for corner in workspace.area().cells().filter(|pos| pos.x % step == 0 && pos.y % step == 0) {
        let tile = Area::spanning(corner, corner.offset(step - 1, step - 1));
        let free: Vec<Pos> = tile.cells().filter(|&pos| is_free(workspace, pos)).collect();
        if free.is_empty() {
            continue;
        }
        let Some(area) = tile.grown(MARGIN).intersection(workspace.area()) else {
            continue;
        };
        let bitmap = Bitmap::on(workspace, lines, steering, area);
        let mut polisher = Polisher { workspace, lines, random, area, bitmap };
        let tries = (free.len() as i64 * tries_a_cell as i64)
            .min(MOST_TRIES * free.len() as i64 / all_free as i64);
        for left in (0..tries).rev().take_while(|_| !progress.is_cancelled()) {
            let near = free[polisher.random.below(free.len())];
            polisher.try_move(near, HOTTEST * left / tries);
        }
    }
}

struct Polisher<'a> {
    workspace: &'a mut Workspace,
    lines: &'a Lines,
    random: &'a mut Random,
    area: Area,
    bitmap: Bitmap,
}

impl Polisher<'_> {
    /// Tries one change: closes or moves a corridor that is near, or digs one in free wall.
    fn try_move(&mut self, near: Pos, temperature: i64) {
        // A thin maze is its tree, and is only mended.
        let anneals = self.workspace.style == Style::Arcade;
        let mut closed = Vec::new();
        let mut ends = None;
        let mut through = Some(near);
        if self.workspace.at(near) == CellState::NewCorridor {
            if !anneals {
                return;
            }
            let Some((cells, between)) = self.stretch(near) else { return };
            closed = self.workspace.turn(&cells, CellState::NewCorridor, CellState::FreeWall);
            ends = Some(between);
            let nearby =
                near.offset(self.random.below(7) as i32 - 3, self.random.below(7) as i32 - 3);
            through = self.random.percent(70).then_some(nearby);
        }
        let dug = through
            .and_then(|pos| self.corridor_through(pos))
            .and_then(|cells| self.workspace.dig(&cells))
            .unwrap_or_default();
        if closed.is_empty() && dug.is_empty() {
            return;
        }
        let mut moved = self.bitmap.clone();
        let worsening = moved.toggle(closed.iter().chain(&dug));
        let tolerance = if anneals { self.random.tolerance(temperature) } else { -1 };
        if worsening <= tolerance && ends.is_none_or(|[from, to]| self.are_joined(from, to)) {
            self.bitmap = moved;
            return;
        }
        for (cells, state) in [(dug, CellState::FreeWall), (closed, CellState::NewCorridor)] {
            for pos in cells {
                self.workspace.put(pos, state);
            }
        }
    }

    /// The corridor through `pos` and the two junctions that it runs between, if all may be closed.
    fn stretch(&self, pos: Pos) -> Option<(Vec<Pos>, [Pos; 2])> {
        let corridors = Corridors::new(self.workspace.size, |pos| self.workspace.is_open(pos));
        let exits = Some(corridors.exits(pos)).filter(|exits| exits.len() == 2)?;
        let mut cells = vec![pos];
        let mut ends = [pos; 2];
        for (end, dir) in ends.iter_mut().zip(exits.iter()) {
            cells.extend(corridors.walk(pos, dir).take(LONGEST_CORRIDOR + 1));
            *end = cells.pop()?;
        }
        let is_new = cells.len() < LONGEST_CORRIDOR
            && cells.iter().all(|&pos| self.workspace.at(pos) == CellState::NewCorridor);
        is_new.then_some(())?;
        cells.iter().all(|&pos| self.area.grown(-1).contains(pos)).then_some((cells, ends))
    }

    /// A random way through free wall at `pos`, with a corridor at each end.
    fn corridor_through(&mut self, pos: Pos) -> Option<Vec<Pos>> {
        if self.workspace.at(pos) != CellState::FreeWall {
            return None;
        }
        let on_lines = Dirs::matching(|dir| self.lines.run(pos, dir));
        let ways =
            if on_lines.is_empty() && self.random.percent(25) { Dirs::ALL } else { on_lines };
        let first = self.random.pick(ways)?;
        let second = self.random.pick(if self.lines.cross_at(pos) {
            ways.without(Dirs::only(first))
        } else {
            Dirs::only(first.opposite())
        })?;
        let mut cells = vec![pos];
        for mut dir in [first, second] {
            let mut here = pos.next(dir);
            while !self.workspace.is_open(here) {
                if self.workspace.at(here) != CellState::FreeWall
                    || cells.len() == LONGEST_CORRIDOR
                    || !self.area.grown(-1).contains(here)
                {
                    return None;
                }
                cells.push(here);
                let is_blocked = matches!(
                    self.workspace.at(here.next(dir)),
                    CellState::FixedWall | CellState::House
                );
                if is_blocked || (self.lines.cross_at(here) && self.random.percent(25)) {
                    dir = dir.sides()[self.random.below(2)];
                }
                here = here.next(dir);
            }
        }
        Some(cells)
    }

    fn are_joined(&self, from: Pos, to: Pos) -> bool {
        let mut cells = vec![from];
        let mut done = 0;
        let mut seen = [0_u64; SIDE];
        while done < DETOUR_CELLS
            && let Some(&pos) = cells.get(done)
        {
            if pos == to {
                return true;
            }
            done += 1;
            for near in Dir::ALL.map(|dir| pos.next(dir)) {
                if self.area.contains(near) && self.workspace.is_open(near) {
                    let row = &mut seen[(near.y - self.area.min.y) as usize];
                    let bit = 1 << (near.x - self.area.min.x);
                    cells.extend((*row & bit == 0).then_some(near));
                    *row |= bit;
                }
            }
        }
        false
    }
}
