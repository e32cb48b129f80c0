//! How a ghost chooses its way.

use super::{
    board::{Board, Cell, WayOut},
    mover::{CELL, Mover},
    paths::Paths,
};
use crate::maze::{Dir, Dirs, Random, Tile};

/// The modes repeat after this many ticks, starting with a scatter.
const CYCLE: u32 = 240;
const FRIGHTENED_PERCENT: u32 = 55;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Scatter,
    Chase,
    Random,
    Frightened,
}

impl Mode {
    /// For a ghost that has reached its corner and is not frightened.
    pub(super) fn scheduled(tick: u32) -> Self {
        match tick % CYCLE {
            0..3 => Self::Scatter,
            3..21 | 141..171 => Self::Chase,
            _ => Self::Random,
        }
    }
}

/// What the ghosts see during one tick.
pub(super) struct World<'a> {
    pub(super) board: &'a Board,
    pub(super) way_out: &'a WayOut,
    pub(super) tiles: &'a [Tile],
    /// The cell that Pac-Man last left.
    pub(super) trail: Cell,
    pub(super) tick: u32,
    pub(super) paths: &'a mut Paths,
    pub(super) random: &'a mut Random,
}

#[derive(Clone, Debug)]
pub(crate) struct Ghost {
    pub(crate) mover: Mover,
    pub(crate) frightened: bool,
    /// Its cell, or while it is in the house the one outside the door.
    pub(crate) cell: Cell,
    /// How many steps it is from `cell`.
    pub(crate) steps_in: u32,
    /// Ticks until it leaves the spawn point again.
    pub(crate) waiting: u32,
    corner: Cell,
    pace: u32,
    /// How many steps of the way out it has taken.
    steps_out: usize,
    is_scattering: bool,
}

impl Ghost {
    pub(super) fn new(board: &Board, pace: u32, corner: Cell) -> Option<Self> {
        let way_out = board.way_out.as_ref()?;
        Some(Self {
            mover: Mover::at(way_out.spawn, Dir::Up),
            frightened: false,
            cell: board.cell_at(way_out.door.0)?,
            steps_in: way_out.door.1 as u32,
            waiting: 0,
            corner,
            pace,
            steps_out: 0,
            is_scattering: true,
        })
    }

    #[cfg(test)]
    pub(super) fn put(&mut self, board: &Board, pos: crate::Pos) {
        self.mover = Mover::at(pos, Dir::Up);
        self.cell = board.cell_at(pos).unwrap();
        self.steps_in = 0;
        self.steps_out = usize::MAX;
        self.is_scattering = false;
    }

    pub(super) fn mode(&self, tick: u32) -> Mode {
        match Mode::scheduled(tick) {
            _ if self.frightened => Mode::Frightened,
            _ if self.is_scattering => Mode::Scatter,
            Mode::Scatter => Mode::Chase,
            scheduled => scheduled,
        }
    }

    pub(super) fn frighten(&mut self) {
        self.frightened = true;
        self.is_scattering = false;
    }

    pub(super) fn calm(&mut self, tick: u32) {
        if std::mem::take(&mut self.frightened) {
            self.is_scattering = Mode::scheduled(tick) == Mode::Scatter;
        }
    }

    #[cold]
    pub(super) fn be_eaten(&mut self, world: &mut World<'_>) {
        let board = world.board;
        let way_out = world.way_out;
        let Some(home) = Self::new(board, self.pace, self.corner) else { return };
        let (sees_turn, stop) = board.spawn_sees;
        let distance = if sees_turn
            || stop.is_some_and(|stop| world.tiles[stop as usize] == Tile::FirstStop)
        {
            u32::from(world.paths.to(board, home.cell)[self.cell as usize]) + home.steps_in
                - self.steps_in
        } else {
            self.mover.pos.distance(way_out.spawn)
        };
        let waiting = u64::from(distance) * u64::from(CELL) * 10 / (u64::from(self.pace) * 13);
        let is_scattering = Mode::scheduled(world.tick) == Mode::Scatter;
        *self = Self { waiting: waiting.try_into().unwrap_or(u32::MAX), is_scattering, ..home };
    }

    #[inline]
    pub(super) fn tick(&mut self, world: &mut World<'_>) {
        self.is_scattering |= world.tick.is_multiple_of(CYCLE) && !self.frightened;
        if self.waiting > 0 {
            self.waiting -= 1;
            return;
        }
        let pace = if self.frightened { self.pace * FRIGHTENED_PERCENT / 100 } else { self.pace };
        if !self.mover.advance(pace.min(CELL)) {
            return;
        }
        if let Some(&(dir, pos)) = world.way_out.steps.get(self.steps_out) {
            self.steps_out += 1;
            self.steps_in = self.steps_in.saturating_sub(1);
            if self.steps_in == 0 {
                self.cell = world.board.cell_at(pos).unwrap_or(self.cell);
            }
            self.mover.step(dir, pos);
        } else if let Some(dir) = self.choose(world) {
            self.cell = world.board.place(self.cell).next[dir as usize];
            self.mover.step(dir, world.board.place(self.cell).pos);
        }
    }

    fn choose(&mut self, world: &mut World<'_>) -> Option<Dir> {
        let board = world.board;
        let place = world.board.place(self.cell);
        self.is_scattering &= self.cell != self.corner;
        let is_node = place.is_turn || world.tiles[self.cell as usize] == Tile::FirstStop;
        if !is_node && place.exits.has(self.mover.facing) {
            return Some(self.mover.facing);
        }
        let mut towards = |goal: Cell| world.paths.first_step(board, self.cell, goal);
        let exits = match self.mode(world.tick) {
            Mode::Scatter if let Some(dir) = towards(self.corner) => return Some(dir),
            Mode::Chase if let Some(dir) = towards(world.trail) => return Some(dir),
            Mode::Frightened if let Some(dir) = towards(world.trail) => {
                if place.exits.has(dir.opposite()) {
                    return Some(dir.opposite());
                }
                Some(place.exits.without(Dirs::only(dir)))
                    .filter(|others| !others.is_empty())
                    .unwrap_or(place.exits)
            }
            _ => place.exits,
        };
        world.random.pick(exits)
    }
}
