//! Runs the simulation against the clock.

use super::{Editor, Prompt};
use crate::{
    maze::{Dir, Random},
    play::{Game, Mover, TICKS_PER_SECOND},
};

/// Seconds to look at the maze before anything moves. Steering cuts them short.
const LEAD_IN: f32 = 1.5;
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub(crate) struct PlayTest {
    pub(crate) game: Game,
    pub(crate) paused: bool,
    /// Pac-Man and then the ghosts, as they were a tick ago.
    previous: Vec<Mover>,
    /// Seconds since the last tick. Negative during the lead-in.
    lag: f32,
}

impl PlayTest {
    fn movers(game: &Game) -> Vec<Mover> {
        [game.pac_man].into_iter().chain(game.ghosts.iter().map(|ghost| ghost.mover)).collect()
    }

    pub(crate) fn is_starting(&self) -> bool {
        self.lag < 0.0
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.paused && self.game.outcome.is_none()
    }

    pub(crate) fn steer(&mut self, dir: Dir) {
        self.game.steer(dir);
        (self.paused, self.lag) = (false, self.lag.max(0.0));
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        if self.is_running() {
            // After a stall the game carries on where it was, rather than racing to catch up.
            self.lag += seconds.min(3.0 * TICK);
        }
        while self.lag >= TICK && self.is_running() {
            self.lag -= TICK;
            self.previous = Self::movers(&self.game);
            self.game.tick();
        }
    }

    /// Where to draw Pac-Man and then each ghost, in cells: part of the way through the last tick.
    pub(crate) fn places(&self) -> impl Iterator<Item = (f32, f32)> {
        let part =
            if self.game.outcome.is_some() { 1.0 } else { (self.lag / TICK).clamp(0.0, 1.0) };
        self.previous.iter().zip(Self::movers(&self.game)).map(move |(before, now)| {
            let (from, to) = (before.shown_at(), now.shown_at());
            let jumped = (from.0 - to.0).abs() + (from.1 - to.1).abs() > 3.0;
            if jumped {
                to
            } else {
                (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
            }
        })
    }
}

impl Editor {
    pub(super) fn toggle_play(&mut self) {
        if self.play.take().is_none() {
            self.restart_play();
        }
    }

    /// Starts a game on a copy of the maze, or shows why it cannot be played.
    pub(crate) fn restart_play(&mut self) {
        let errors = self.errors();
        self.play = Game::new(self.maze(), Random::fresh_seed()).filter(|_| errors.is_empty()).map(
            |game| PlayTest {
                previous: PlayTest::movers(&game),
                game,
                paused: false,
                lag: -LEAD_IN,
            },
        );
        if self.play.is_none() {
            self.prompt = Some(Prompt::CannotPlay(errors));
        }
    }
}
