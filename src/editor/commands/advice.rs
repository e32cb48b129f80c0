//! Asking how to make the layout harder or easier, and taking a suggestion.

use crate::{
    editor::{
        job::Job,
        services::Services,
        tab::{Advice, Tab},
        work::Advise,
    },
    rating::{Direction, Suggestion},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AdviceCommand {
    /// Asks for advice in a direction, or puts that advice away if it is already shown.
    Ask(Direction),
    TakeBest,
}

pub(crate) fn run(command: AdviceCommand, tab: &mut Tab, services: &Services) {
    match command {
        AdviceCommand::Ask(direction)
            if tab.advice().is_some_and(|(shown, _)| shown == direction) =>
        {
            tab.advice = Advice::default();
        }
        AdviceCommand::Ask(direction) => ask(direction, tab, services),
        AdviceCommand::TakeBest => take(0, tab, services),
    }
}

fn ask(direction: Direction, tab: &mut Tab, services: &Services) {
    match crate::rating::admit(tab.maze()) {
        Ok(()) => {
            let work = Advise(tab.maze().clone(), tab.tool_state.mirror(), direction);
            tab.advice =
                Advice::new((work.0.clone(), work.1, direction), Job::start(services, work));
        }
        Err(why) => tab.say(format!("No advice: {why}.")),
    }
}

/// Makes it one step, and asks what could follow.
pub(crate) fn take(index: usize, tab: &mut Tab, services: &Services) {
    let Some((direction, _)) = tab.advice() else { return };
    let Some(Suggestion { edit, effect }) = tab.suggestions().get(index).cloned() else {
        return;
    };

    tab.keep_change(&edit.name, edit.maze.into_maze(), |_| {});
    tab.say(format!("{}: difficulty {} ±{:.0}.", edit.name, effect.figure(), effect.margin));
    ask(direction, tab, services);
}
