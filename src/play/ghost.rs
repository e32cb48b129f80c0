//! How a ghost chooses its way.

use std::collections::VecDeque;

use super::{
    PAC_MAN_PACE, TICKS_PER_SECOND, WayOut,
    mover::{CELL, Mover},
    way_out,
};
use crate::maze::{Dir, Distances, Grid, Maze, Pos, Random, Speed, Tile, Walkways};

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
    grid: &'a Grid,
    ways: &'a Walkways,
    pac_man: Pos,
    tick: u32,
    random: &'a mut Random,
    /// Worked out when the first ghost needs it.
    to_pac_man: Option<Distances>,
}

impl<'a> World<'a> {
    pub(super) fn new(
        grid: &'a Grid,
        ways: &'a Walkways,
        pac_man: Pos,
        tick: u32,
        random: &'a mut Random,
    ) -> Self {
        Self { grid, ways, pac_man, tick, random, to_pac_man: None }
    }

    fn choose(&mut self, pos: Pos, facing: Dir, mode: Mode) -> Option<(Dir, Pos)> {
        let ways = self.ways;
        let step = |dir: Dir| Some((dir, ways.step_from(pos, dir)?));
        let exits = ways.exits_at(pos);
        let is_node = exits.turns() || self.grid.at(pos) == Tile::FirstStop;
        if !is_node && let Some(onward) = step(facing) {
            return Some(onward);
        }
        if matches!(mode, Mode::Random | Mode::Scatter) {
            return self.random.pick(exits).and_then(step);
        }
        let distances = self.to_pac_man.get_or_insert_with(|| ways.distances(self.pac_man));
        let (steps, distance) =
            (exits.iter().filter_map(step), |step: &(Dir, Pos)| distances.get(step.1));
        if mode == Mode::Chase { steps.min_by_key(distance) } else { steps.max_by_key(distance) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Ghost {
    pub(crate) mover: Mover,
    pub(crate) frightened: bool,
    way_out: WayOut,
    corner: Pos,
    /// Thousandths of a cell a tick.
    pace: u32,
    /// How many steps of the way out it has taken.
    steps_out: usize,
    scatter: Scatter,
    /// Ticks until it leaves the spawn point again.
    pub(super) waiting: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Scatter {
    No,
    /// It finds its route when it next stands on a cell outside the house.
    Due,
    Following(VecDeque<(Dir, Pos)>),
}

/// Thousandths of a cell a tick. The cap of one cell comes after any slowing.
fn pace(speed: &Speed) -> u32 {
    ((speed.value().min(100.0) * f64::from(PAC_MAN_PACE)).round() as u32).max(1)
}

impl Ghost {
    pub(super) fn new(way_out: WayOut, speed: &Speed, corner: Pos) -> Self {
        let mover = Mover::at(way_out.spawn, Dir::Up);
        Self {
            mover,
            frightened: false,
            way_out,
            corner,
            pace: pace(speed),
            steps_out: 0,
            scatter: Scatter::Due,
            waiting: 0,
        }
    }

    pub(super) fn mode(&self, tick: u32) -> Mode {
        match self.scatter {
            _ if self.frightened => Mode::Frightened,
            Scatter::No => Mode::scheduled(tick),
            Scatter::Due | Scatter::Following(_) => Mode::Scatter,
        }
    }

    /// False while it waits at the spawn point after being eaten.
    pub(crate) fn is_abroad(&self) -> bool {
        self.waiting == 0
    }

    pub(super) fn frighten(&mut self) {
        self.frightened = self.is_abroad();
        self.scatter = Scatter::No;
    }

    pub(super) fn calm(&mut self) {
        self.frightened = false;
    }

    pub(super) fn be_eaten(&mut self) {
        let distance = self.mover.cell().distance(self.way_out.spawn);
        self.waiting = (distance * CELL * 10).div_ceil(self.pace.min(CELL) * 13).max(1);
        (self.mover, self.steps_out, self.frightened) =
            (Mover::at(self.way_out.spawn, Dir::Up), 0, false);
    }

    pub(super) fn tick(&mut self, world: &mut World<'_>) {
        if world.tick.is_multiple_of(CYCLE) && !self.frightened {
            self.scatter = Scatter::Due;
        }
        if !self.is_abroad() {
            self.waiting -= 1;
            return;
        }
        let pace = if self.frightened { self.pace * FRIGHTENED_PERCENT / 100 } else { self.pace };
        let mut mover = self.mover;
        mover.advance(pace.min(CELL), |pos, facing| self.next_step(pos, facing, world));
        self.mover = mover;
    }

    fn next_step(&mut self, pos: Pos, facing: Dir, world: &mut World<'_>) -> Option<(Dir, Pos)> {
        if let Some(&step) = self.way_out.steps.get(self.steps_out) {
            self.steps_out += 1;
            return Some(step);
        }
        if self.scatter == Scatter::Due {
            self.scatter =
                Scatter::Following(world.ways.route(pos, self.corner).unwrap_or_default().into());
        }
        if let Scatter::Following(route) = &mut self.scatter
            && let Some(step) = route.pop_front()
        {
            return Some(step);
        }
        self.scatter = Scatter::No;
        world.choose(pos, facing, self.mode(world.tick))
    }
}

/// A ghost's first journey: from the spawn point, through the first stop, to its corner.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub(crate) start: Pos,
    pub(crate) steps: Vec<(Dir, Pos)>,
    pub(crate) seconds: f32,
}

impl Route {
    /// `None` if that ghost cannot get there.
    pub(crate) fn of(maze: &Maze, ghost: usize) -> Option<Self> {
        let (speed, &corner) =
            (maze.speeds.get(ghost).filter(|speed| speed.moves())?, maze.corners.get(ghost)?);
        let ways = Walkways::of(&maze.grid);
        let WayOut { spawn, mut steps } = way_out(&maze.grid, &ways)?;
        steps.extend(ways.route(steps.last()?.1, corner)?);
        let ticks = (steps.len() as u32 * CELL).div_ceil(pace(speed).min(CELL));
        Some(Self { start: spawn, steps, seconds: ticks as f32 / TICKS_PER_SECOND as f32 })
    }
}
