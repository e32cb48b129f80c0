//! Starting and steering a play-test.

use crate::{
    analysis::Verdict,
    editor::{
        prompt::{Prompt, Reply},
        services::Services,
        tab::Tab,
    },
    maze::Dir,
    play::Game,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayCommand {
    Toggle,
    Steer(Dir),
    Pause,
    Restart,
    Stop,
}

pub(crate) fn run(command: PlayCommand, tab: &mut Tab, services: &Services) -> Reply {
    match (command, tab.play_test_mut()) {
        (PlayCommand::Toggle, None) | (PlayCommand::Restart, _) => return start(tab, services),
        (PlayCommand::Toggle | PlayCommand::Stop, Some(_)) => drop(tab.abort()),
        (PlayCommand::Steer(dir), Some(test)) => test.steer(dir),
        (PlayCommand::Pause, Some(test)) => test.paused ^= true,
        (_, None) => {}
    }
    Reply::Done
}

/// Starts a game on a copy of the maze, or shows why it cannot be played.
fn start(tab: &mut Tab, services: &Services) -> Reply {
    let errors = Verdict::of(tab.maze()).errors().to_vec();
    match Game::new(tab.maze(), (services.seed)()) {
        Some(game) if errors.is_empty() => {
            tab.play(game, (services.clock)());
            Reply::Done
        }
        _ => Prompt::CannotPlay(errors).into(),
    }
}
