//! The bot's games, added up. Sums are whole numbers, so their order makes no difference.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::bot::Bot;
use crate::{
    maze::{Maze, Pos},
    play::{Game, Outcome, Paths},
    progress::Progress,
};

/// How hard a maze is for the bot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    games: u32,
    wins: u32,
    /// The number of pills in the maze.
    pills: u64,
    /// The sum over the games of the pills eaten, and of their squares.
    eaten: (u64, u64),
    /// How often the bot was caught on each cell, by its row and its column.
    deaths: BTreeMap<(i32, i32), u32>,
}

/// The shortest ways that earlier games have worked out. They hold only for mazes with the same grid.
#[derive(Default)]
pub(crate) struct KnownPaths(Mutex<Vec<Paths>>);

impl KnownPaths {
    fn tables(&self) -> MutexGuard<'_, Vec<Paths>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rating {
    /// The difficulty, from 0 to 100. It is 100 × (1 − s³), where s is [the share of pills eaten](Self::pills_eaten).
    ///
    /// The cube only spreads the scale, since most levels let the bot eat most of their pills.
    pub fn difficulty(&self) -> f64 {
        let share = self.pills_eaten();
        100.0 * (1.0 - share * share * share)
    }

    /// The margin of error. With other seeds, the difficulty stays this near to its true value 19 times in 20.
    pub fn margin(&self) -> f64 {
        // One more game with every pill and one with none, so that a few like games claim no certainty.
        let games = f64::from(self.games) + 2.0;
        let pills = self.pills as f64;
        let mean = (self.eaten.0 as f64 / pills + 1.0) / games;
        let variance = (self.eaten.1 as f64 / (pills * pills) + 1.0) / games - mean * mean;
        (100.0 * 3.0 * mean * mean * 1.96 * (variance / f64::from(self.games)).sqrt()).min(100.0)
    }

    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }

    /// The mean share of pills eaten, from 0 to 1.
    pub fn pills_eaten(&self) -> f64 {
        self.eaten.0 as f64 / (self.pills * u64::from(self.games)) as f64
    }

    /// How many games were played.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Each cell where the bot was caught, with how often, in reading order.
    pub fn deaths(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.deaths.iter().map(|(&(y, x), &count)| (Pos::new(x, y), count))
    }

    /// The count that a map of deaths draws at full strength. A handful in all stays faint.
    pub(crate) fn peak_deaths(&self) -> u32 {
        self.deaths.values().copied().fold(self.games().div_ceil(100), u32::max)
    }

    /// Plays the games with these numbers on this thread, or stops short once it is cancelled.
    pub(crate) fn of_games(
        maze: &Maze,
        seed: u64,
        numbers: Range<u32>,
        progress: Progress<'_>,
    ) -> Self {
        Self::of_games_with(maze, seed, numbers, &KnownPaths::default(), progress)
    }

    fn of_games_with(
        maze: &Maze,
        seed: u64,
        numbers: Range<u32>,
        known: &KnownPaths,
        progress: Progress<'_>,
    ) -> Self {
        let mut rating = Self::default();
        let Some(mut game) = Game::new(maze, 0) else { return rating };
        if let Some(paths) = known.tables().pop() {
            game.paths = paths;
        }
        let mut bot = Bot::new(&game);
        for number in numbers.take_while(|_| !progress.is_cancelled()) {
            // The odd constant keeps the games of neighbouring seeds apart.
            let seed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number.into());
            play(&mut bot, &mut game, seed);
            rating.record(&game);
        }
        known.tables().push(game.paths);
        rating
    }

    /// Works like [`Self::of_games`], on all cores.
    pub(crate) fn of_games_shared(
        maze: &Maze,
        seed: u64,
        numbers: Range<u32>,
        known: &KnownPaths,
        progress: Progress<'_>,
    ) -> Self {
        // There is one share a core, since each needs a table of the maze's shortest ways.
        let share = numbers.len().div_ceil(rayon::current_num_threads()).max(1);
        let starts: Vec<u32> = numbers.clone().step_by(share).collect();
        let play = |start: u32| {
            Self::of_games_with(
                maze,
                seed,
                start..(start + share as u32).min(numbers.end),
                known,
                progress,
            )
        };
        starts.into_par_iter().map(play).reduce(Self::default, Self::joined)
    }

    fn record(&mut self, game: &Game) {
        let pills = game.pills as u64;
        let eaten = game.now.eaten as u64;
        let is_won = game.now.outcome == Some(Outcome::Won);
        self.add(&Self {
            games: 1,
            wins: is_won.into(),
            pills,
            eaten: (eaten, eaten * eaten),
            deaths: BTreeMap::new(),
        });
        if game.now.outcome == Some(Outcome::Lost) {
            let Pos { x, y } = game.now.pac_man.pos;
            *self.deaths.entry((y, x)).or_default() += 1;
        }
    }

    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.pills = self.pills.max(other.pills);
        self.eaten = (self.eaten.0 + other.eaten.0, self.eaten.1 + other.eaten.1);
    }

    pub(crate) fn joined(mut self, other: Self) -> Self {
        self.add(&other);
        for (cell, count) in other.deaths {
            *self.deaths.entry(cell).or_default() += count;
        }
        self
    }
}

/// Plays one game to its end. One in which she has time to walk the whole maze twice, and eats
/// nothing, has stalled: it ends with no outcome.
pub(super) fn play(bot: &mut Bot, game: &mut Game, seed: u64) {
    bot.begin(game, seed);
    let patience = 240 + 4 * game.board.places.len() as u32;
    let mut last_pill = (0, 0);
    while game.now.outcome.is_none() && game.now.ticks < last_pill.1 + patience {
        bot.tick(game);
        if game.now.eaten > last_pill.0 {
            last_pill = (game.now.eaten, game.now.ticks);
        }
    }
}
