//! The play-test: the game's rules as a seeded simulation in fixed steps.
//!
//! It follows the rules and not the bugs. Ghosts turn round in dead ends instead of stalling, and
//! a pill is eaten on arrival.

mod ghost;
mod mover;
#[cfg(test)]
mod tests;

pub(crate) use ghost::{Ghost, Mode, Route};
pub(crate) use mover::Mover;

use crate::maze::{Dir, GhostExit, Grid, Maze, Pos, Random, Tile, Walkways};
use ghost::World;
use mover::CELL;

pub(crate) const TICKS_PER_SECOND: u32 = 12;
const PAC_MAN_PACE: u32 = CELL / 2;
const POWER_TICKS: u32 = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    /// The maze's grid, less the pills that have been eaten.
    pub(crate) grid: Grid,
    pub(crate) pac_man: Mover,
    pub(crate) ghosts: Vec<Ghost>,
    pub(crate) outcome: Option<Outcome>,
    /// The ticks for which ghosts stay frightened.
    pub(crate) power_left: u32,
    ways: Walkways,
    /// A turn that is asked for stays wanted until it can be taken.
    wanted: Dir,
    ticks: u32,
    pills: usize,
    eaten: usize,
    random: Random,
}

impl Game {
    /// `None` if Pac-Man or the ghosts have nowhere to start.
    pub(crate) fn new(maze: &Maze, seed: u64) -> Option<Self> {
        let (grid, ways) = (maze.grid.clone(), Walkways::of(&maze.grid));
        let start = grid.marker(Tile::PacMan).filter(|&pos| ways.can_stand(pos))?;
        let way_out = way_out(&grid, &ways);
        let ghost = |(speed, &corner)| Some(Ghost::new(way_out.clone()?, speed, corner));
        Some(Self {
            ghosts: maze.speeds.iter().zip(&maze.corners).map(ghost).collect::<Option<_>>()?,
            pac_man: Mover::at(start, Dir::Left),
            outcome: None,
            power_left: 0,
            wanted: Dir::Left,
            ticks: 0,
            pills: grid.count(Tile::is_pill),
            eaten: 0,
            random: Random::new(seed),
            grid,
            ways,
        })
    }

    pub(crate) fn steer(&mut self, dir: Dir) {
        self.wanted = dir;
    }

    /// The game's score: the share of pills eaten, in whole percent.
    pub(crate) fn percent_eaten(&self) -> usize {
        self.eaten * 100 / self.pills.max(1)
    }

    /// What most of the ghosts are doing.
    pub(crate) fn mode(&self) -> Option<Mode> {
        let modes = || self.ghosts.iter().map(|ghost| ghost.mode(self.ticks));
        modes().max_by_key(|&mode| modes().filter(|&other| other == mode).count())
    }

    pub(crate) fn tick(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        if self.power_left == 1 {
            self.ghosts.iter_mut().for_each(Ghost::calm);
        }
        self.power_left = self.power_left.saturating_sub(1);
        self.move_pac_man();
        let mut world =
            World::new(&self.grid, &self.ways, self.pac_man.cell(), self.ticks, &mut self.random);
        for ghost in &mut self.ghosts {
            ghost.tick(&mut world);
        }
        self.ticks += 1;
        self.collide();
        if self.eaten == self.pills {
            self.outcome = Some(Outcome::Won);
        }
    }

    fn move_pac_man(&mut self) {
        if self.wanted == self.pac_man.facing.opposite() {
            self.pac_man.turn_round();
        }
        let (ways, choices) = (&self.ways, [self.wanted, self.pac_man.facing]);
        let left = self.pac_man.advance(PAC_MAN_PACE, |pos, _| {
            choices.into_iter().find_map(|dir| Some((dir, ways.step_from(pos, dir)?)))
        });
        let Some(from) = left else { return };
        let (here, facing) = (self.pac_man.cell(), self.pac_man.facing);
        // Off a tunnel these are the two cells themselves. In one they are its mouths.
        for pos in [from.next(facing), here.next(facing.opposite()), here] {
            self.eat(pos);
        }
    }

    fn eat(&mut self, pos: Pos) {
        let tile = self.grid.at(pos);
        if tile.is_pill() {
            self.grid.set(pos, Tile::Floor);
            self.eaten += 1;
        }
        if tile == Tile::PowerPill {
            self.power_left = POWER_TICKS;
            self.ghosts.iter_mut().for_each(Ghost::frighten);
        }
    }

    fn collide(&mut self) {
        let width = self.grid.size().width();
        for ghost in self
            .ghosts
            .iter_mut()
            .filter(|ghost| ghost.is_abroad() && ghost.mover.touches(&self.pac_man, width))
        {
            if ghost.frightened {
                ghost.be_eaten();
            } else {
                self.outcome = Some(Outcome::Lost);
            }
        }
    }
}

/// The spawn point, and the steps from there out of the house and on to the first stop.
#[derive(Clone, Debug)]
struct WayOut {
    spawn: Pos,
    steps: Vec<(Dir, Pos)>,
}

fn way_out(grid: &Grid, ways: &Walkways) -> Option<WayOut> {
    let (spawn, stop) = (grid.marker(Tile::GhostSpawn)?, grid.marker(Tile::FirstStop));
    let exit = Some(GhostExit::trace(grid, spawn, stop)).filter(|exit| ways.can_stand(exit.end))?;
    let landings = exit.inside.iter().skip(1).map(|&(pos, _)| pos).chain([exit.end]);
    let mut steps: Vec<(Dir, Pos)> =
        exit.inside.iter().map(|&(_, dir)| dir).zip(landings).collect();
    steps.extend(
        stop.filter(|&stop| stop != exit.end)
            .and_then(|stop| ways.route(exit.end, stop))
            .unwrap_or_default(),
    );
    Some(WayOut { spawn, steps })
}
