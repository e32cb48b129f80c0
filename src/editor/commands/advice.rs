//! Asking how to make the layout harder or easier, and taking a suggestion.

use crate::{
    editor::{
        services::Services,
        tab::{Advice, Tab},
    },
    rating::{Direction, Suggestion},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AdviceCommand {
    /// Or puts away the advice that is on show for that direction.
    Ask(Direction),
    TakeBest,
}

pub(crate) fn run(command: AdviceCommand, tab: &mut Tab, services: &Services) {
    match command {
        AdviceCommand::Ask(direction)
            if tab.advice.take().is_none_or(|shown| shown.direction != direction) =>
        {
            ask(direction, tab, services);
        }
        AdviceCommand::Ask(_) => {}
        AdviceCommand::TakeBest => take(0, tab, services),
    }
}

fn ask(direction: Direction, tab: &mut Tab, services: &Services) {
    match crate::rating::admit(tab.maze()) {
        Ok(()) => {
            tab.advice =
                Some(Advice::start(tab.maze(), tab.tool_state.mirror, direction, services));
        }
        Err(why) => tab.say(format!("No advice: {why}.")),
    }
}

/// Makes it one step, and asks what could follow.
pub(crate) fn take(index: usize, tab: &mut Tab, services: &Services) {
    let Some(advice) = tab.advice() else { return };
    let Some(Suggestion { edit, effect }) = advice.suggestions().get(index).cloned() else {
        return;
    };
    let direction = advice.direction;
    tab.edit(&edit.name, |maze| *maze = edit.maze);
    tab.say(format!("{}: difficulty {} ±{:.0}.", edit.name, effect.figure(), effect.margin));
    ask(direction, tab, services);
}
