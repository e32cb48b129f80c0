//! Starting and steering a play-test.

use crate::{
    analysis::Verdict,
    editor::{
        prompt::{Prompt, Reply},
        services::Services,
        tab::Tab,
    },
    maze::Dir,
    play::{Game, TICKS_PER_SECOND},
    rating::{self, Bot},
};

/// How much of a game is shown before the place where it ended.
const RUN_UP: u32 = 6 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayCommand {
    Toggle,
    Watch,
    Faster,
    Steer(Dir),
    Pause,
    Restart,
    Stop,
}

pub(crate) fn run(command: PlayCommand, tab: &mut Tab, services: &Services) -> Reply {
    match (command, tab.play_test_mut()) {
        (PlayCommand::Restart, Some(test)) if test.is_watched() => {
            return start(Player::Bot, tab, services);
        }
        (PlayCommand::Toggle, None) | (PlayCommand::Restart, _) => {
            return start(Player::User, tab, services);
        }
        (PlayCommand::Watch, _) => return start(Player::Bot, tab, services),
        (PlayCommand::Faster, Some(test)) => test.is_fast ^= true,
        (PlayCommand::Toggle | PlayCommand::Stop, Some(_)) => drop(tab.abort()),
        (PlayCommand::Steer(dir), Some(test)) => test.steer(dir),
        (PlayCommand::Pause, Some(test)) => test.paused ^= true,
        (_, None) => {}
    }
    Reply::Done
}

#[derive(Clone, Copy)]
pub(crate) enum Player {
    User,
    Bot,
    /// The bot, in the last seconds of the game with this seed.
    BotEnding(u64),
}

/// Starts a game on a copy of the maze, or shows why it cannot be played.
pub(crate) fn start(player: Player, tab: &mut Tab, services: &Services) -> Reply {
    let seed = if let Player::BotEnding(seed) = player { seed } else { (services.seed)() };
    let errors = Verdict::of(tab.maze()).errors().to_vec();
    let game = if errors.is_empty() { Game::new(tab.maze(), seed) } else { None };
    let Some(mut game) = game else {
        return Prompt::CannotPlay(errors).into();
    };
    let mut bot = None;
    let mut skipped = 0;
    if let Player::Bot | Player::BotEnding(_) = player {
        let bot = bot.insert(Bot::new(&game));
        if let Player::BotEnding(_) = player {
            rating::play(bot, &mut game, seed);
            skipped = game.now.ticks.saturating_sub(RUN_UP);
        }
        bot.begin(&mut game, seed);
    }
    tab.play(game, bot, (services.clock)());
    if let Some(test) = tab.play_test_mut() {
        (0..skipped).for_each(|_| test.tick());
    }
    Reply::Done
}
