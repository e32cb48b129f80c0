//! The game's rules as a seeded simulation in fixed steps, for the play-test and the bot alike.
//!
//! It follows the rules and not the bugs, which `docs/editing.md` lists. A tick allocates nothing.

mod board;
mod ghost;
mod mover;
mod paths;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, Cell};
use ghost::World;
pub(crate) use ghost::{Ghost, Mode};
pub(crate) use mover::Mover;
use mover::{PAC_MAN_PACE, pace_of};
pub(crate) use paths::Paths;
pub(crate) use route::Route;

use crate::maze::{Dir, Maze, Pos, Random, Speed, Tile};

pub(crate) const TICKS_PER_SECOND: u32 = 12;
const POWER_TICKS: u32 = 111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
}

pub(crate) struct Game {
    pub(crate) board: Board,
    pub(crate) paths: Paths,
    /// What is left on each cell.
    pub(crate) tiles: Vec<Tile>,
    pub(crate) ghosts: Vec<Ghost>,
    ghosts_at_start: Vec<Ghost>,
    pub(crate) pills: usize,
    pub(crate) now: GameState,
}

/// The part of a game's state that is not a list.
pub(crate) struct GameState {
    pub(crate) pac_man: Mover,
    pub(crate) cell: Cell,
    /// The cell that she last left.
    trail: Cell,
    /// A turn that is asked for stays wanted until it can be taken.
    wanted: Dir,
    pub(crate) outcome: Option<Outcome>,
    /// The ticks for which ghosts stay frightened.
    pub(crate) power_left: u32,
    pub(crate) ticks: u32,
    pub(crate) eaten: usize,
    /// The cell that she emptied last.
    pub(crate) emptied: Option<Pos>,
    random: Random,
}

impl GameState {
    fn first(board: &Board, seed: u64) -> Self {
        Self {
            pac_man: Mover::at(board.place(board.start).pos, Dir::Left),
            cell: board.start,
            trail: board.start,
            wanted: Dir::Left,
            outcome: None,
            power_left: 0,
            ticks: 0,
            eaten: 0,
            emptied: None,
            random: Random::new(seed),
        }
    }
}

impl Game {
    /// `None` if Pac-Man or the ghosts have nowhere to start or to go.
    pub(crate) fn new(maze: &Maze, seed: u64) -> Option<Self> {
        let board = Board::of(&maze.grid)?;
        let ghost = |(speed, &corner): (&Speed, _)| {
            Ghost::new(&board, pace_of(speed.value()), board.cell_at(corner)?)
        };
        let ghosts: Vec<Ghost> =
            maze.speeds.iter().zip(&maze.corners).map(ghost).collect::<Option<_>>()?;
        Some(Self {
            paths: Paths::on(&board),
            tiles: board.tiles.clone(),
            ghosts_at_start: ghosts.clone(),
            ghosts,
            pills: maze.grid.count(Tile::is_pill),
            now: GameState::first(&board, seed),
            board,
        })
    }

    /// Begins another game on the same maze, keeping the ways that have been worked out.
    pub(crate) fn restart(&mut self, seed: u64) {
        self.tiles.copy_from_slice(&self.board.tiles);
        self.ghosts.clone_from_slice(&self.ghosts_at_start);
        self.now = GameState::first(&self.board, seed);
    }

    pub(crate) fn steer(&mut self, dir: Dir) {
        self.now.wanted = dir;
    }

    /// Whether she takes a step in the next tick.
    pub(crate) fn is_her_move(&self) -> bool {
        self.now.pac_man.is_due(PAC_MAN_PACE)
    }

    /// The game's score: the share of pills eaten, in whole percent.
    pub(crate) fn percent_eaten(&self) -> usize {
        self.now.eaten * 100 / self.pills.max(1)
    }

    /// What most of the ghosts are doing.
    pub(crate) fn mode(&self) -> Option<Mode> {
        let modes = || self.ghosts.iter().map(|ghost| ghost.mode(self.now.ticks));
        modes().max_by_key(|&mode| modes().filter(|&other| other == mode).count())
    }

    #[inline]
    pub(crate) fn tick(&mut self) {
        if self.now.outcome.is_some() {
            return;
        }
        let ate_power_pill = self.move_pac_man() == Tile::PowerPill;
        self.now.outcome = self.meet_ghosts();
        let now = &mut self.now;
        now.ticks += 1;
        if ate_power_pill {
            now.power_left = POWER_TICKS;
            self.ghosts.iter_mut().for_each(Ghost::frighten);
        } else if now.power_left > 0 {
            now.power_left -= 1;
            if now.power_left == 0 {
                self.ghosts.iter_mut().for_each(|ghost| ghost.calm(now.ticks));
            }
        }
    }

    /// Returns what she ate or erased.
    fn move_pac_man(&mut self) -> Tile {
        let now = &mut self.now;
        if !now.pac_man.advance(PAC_MAN_PACE) {
            return Tile::Floor;
        }
        let place = self.board.place(now.cell);
        let Some(dir) =
            [now.wanted, now.pac_man.facing].into_iter().find(|&dir| place.exits.has(dir))
        else {
            return Tile::Floor;
        };
        now.trail = now.cell;
        now.cell = place.next[dir as usize];
        now.pac_man.step(dir, self.board.place(now.cell).pos);
        let emptied = place.eats[dir as usize];
        let tile = std::mem::replace(&mut self.tiles[emptied as usize], Tile::Floor);
        now.eaten += usize::from(tile.is_pill());
        now.emptied = Some(self.board.place(emptied).pos);
        tile
    }

    /// The rest of a tick: collisions, the last pill, the ghosts' moves, and collisions again.
    fn meet_ghosts(&mut self) -> Option<Outcome> {
        let now = &mut self.now;
        let board = &self.board;
        let won = (now.eaten == self.pills).then_some(Outcome::Won);
        let Some(way_out) = &board.way_out else { return won };
        let tiles = &self.tiles[..];
        let paths = &mut self.paths;
        let random = &mut now.random;
        let mut world =
            World { board, way_out, tiles, trail: now.trail, tick: now.ticks, paths, random };
        let ended = collide(&now.pac_man, &mut self.ghosts, &mut world).or(won);
        ended.or_else(|| {
            for ghost in &mut self.ghosts {
                ghost.tick(&mut world);
            }
            collide(&now.pac_man, &mut self.ghosts, &mut world)
        })
    }
}

#[inline]
fn collide(pac_man: &Mover, ghosts: &mut [Ghost], world: &mut World<'_>) -> Option<Outcome> {
    for ghost in ghosts.iter_mut().filter(|ghost| ghost.mover.touches(pac_man)) {
        if !ghost.frightened {
            return Some(Outcome::Lost);
        }
        ghost.be_eaten(world);
    }
    None
}
