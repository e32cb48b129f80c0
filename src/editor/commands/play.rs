//! Starting and steering a play-test.

use crate::{
    editor::{
        prompt::{Prompt, Reply},
        services::Services,
        tab::{Player, Tab},
    },
    maze::Dir,
};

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

/// Starts a play-test, or shows why the maze cannot be played.
fn start(player: Player, tab: &mut Tab, services: &Services) -> Reply {
    tab.play(player, services)
        .map_or_else(|errors| Prompt::CannotPlay(errors).into(), |()| Reply::Done)
}
