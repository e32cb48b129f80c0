//! Runs the simulation against the clock.

use std::time::Duration;

use super::view::View;
use crate::{
    analysis::{Problem, Verdict},
    editor::services::Services,
    maze::{Dir, Grid, Maze, Tile},
    play::{Game, Mover, TICKS_PER_SECOND},
    rating::Bot,
};

/// Seconds to look at the maze before anything moves. Steering cuts them short.
const LEAD_IN: f32 = 1.5;
/// How many times faster the bot can be watched.
const FAST: f32 = 4.0;
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Who steers Pac-Man.
#[derive(Clone, Copy)]
pub(crate) enum Player {
    User,
    Bot,
}

pub(crate) struct PlayTest {
    pub(crate) game: Game,
    /// The maze without the pills that Pac-Man has eaten.
    pub(crate) grid: Grid,
    /// The bot, which plays until the user steers.
    bot: Option<Bot>,
    pub(crate) paused: bool,
    pub(crate) is_fast: bool,
    /// Pac-Man and then the ghosts, as they were a tick ago.
    previous: Vec<Mover>,
    /// Seconds since the last tick. Negative during the lead-in.
    lag: f32,
    advanced: Duration,
    /// The play-test has its own view, so that editing goes on where it was.
    pub(super) view: View,
}

impl PlayTest {
    /// Fails with the errors that keep `maze` from being played.
    pub(super) fn start(
        maze: &Maze,
        player: Player,
        view: View,
        services: &Services,
    ) -> Result<Self, Vec<Problem>> {
        let seed = (services.seed)();
        let errors = Verdict::of(maze).errors().to_vec();
        let game = if errors.is_empty() { Game::new(maze, seed) } else { None };
        let mut game = game.ok_or(errors)?;
        let mut bot = matches!(player, Player::Bot).then(|| Bot::new(&game));
        if let Some(bot) = &mut bot {
            bot.begin(&mut game, seed);
        }
        Ok(Self {
            previous: Self::movers(&game),
            game,
            grid: maze.grid.clone(),
            lag: if bot.is_some() { 0.0 } else { -LEAD_IN },
            bot,
            is_fast: false,
            paused: false,
            advanced: (services.clock)(),
            view,
        })
    }

    fn movers(game: &Game) -> Vec<Mover> {
        [game.now.pac_man].into_iter().chain(game.ghosts.iter().map(|ghost| ghost.mover)).collect()
    }

    pub(crate) fn is_starting(&self) -> bool {
        self.lag < 0.0
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.paused && self.game.now.outcome.is_none()
    }

    pub(crate) fn steer(&mut self, dir: Dir) {
        self.bot = None;
        self.is_fast = false;
        self.game.steer(dir);
        self.paused = false;
        self.lag = self.lag.max(0.0);
    }

    /// Plays the game up to `now`. While `is_paused`, as when a dialog is open, no time passes in the game.
    pub(super) fn advance(&mut self, now: Duration, is_paused: bool) {
        let seconds = now.saturating_sub(std::mem::replace(&mut self.advanced, now)).as_secs_f32();
        if self.is_running() && !is_paused {
            // After a stall the game carries on where it was, rather than racing to catch up.
            self.lag += seconds.min(3.0 * TICK) * if self.is_fast { FAST } else { 1.0 };
        }
        while self.lag >= TICK && self.is_running() {
            self.lag -= TICK;
            self.tick();
        }
        let place = self.places().next();
        if let Some(place) = place {
            self.view.keep_player_in_view(place);
        }
    }

    pub(crate) fn tick(&mut self) {
        self.previous = Self::movers(&self.game);
        match &mut self.bot {
            Some(bot) => bot.tick(&mut self.game),
            None => self.game.tick(),
        }
        self.grid.set_all(self.game.now.emptied, Tile::Floor);
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.bot.is_some()
    }

    /// Where to draw Pac-Man and then each ghost, in cells: part of the way through the last tick.
    pub(crate) fn places(&self) -> impl Iterator<Item = (f32, f32)> {
        let part =
            if self.game.now.outcome.is_some() { 1.0 } else { (self.lag / TICK).clamp(0.0, 1.0) };
        self.previous.iter().zip(Self::movers(&self.game)).map(move |(before, now)| {
            let from = before.shown_at();
            let to = now.shown_at();
            let jumped = (from.0 - to.0).abs() + (from.1 - to.1).abs() > 3.0;
            if jumped {
                to
            } else {
                (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
            }
        })
    }
}
