//! Commands that change only what is shown.

use crate::editor::{
    preferences::{Preferences, Theme},
    prompt::{FocusMove, Prompt, Reply, Request},
    tab::ViewChange,
    tabs::Tabs,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ViewCommand {
    ZoomIn,
    ZoomOut,
    Fit,
    ShowGrid,
    ShowCodes,
    ShowChanges,
    ShowMarks,
    ShowDeaths,
    NextTab,
    PreviousTab,
    Theme(Theme),
    Manual,
    Search,
    About,
    Focus(FocusMove),
}

pub(crate) fn run(command: ViewCommand, tabs: &mut Tabs, preferences: &mut Preferences) -> Reply {
    let index = tabs.index();
    let count = tabs.all().len();
    match command {
        ViewCommand::ZoomIn => tabs.current_mut().change_view(ViewChange::ZoomIn),
        ViewCommand::ZoomOut => tabs.current_mut().change_view(ViewChange::ZoomOut),
        ViewCommand::Fit => tabs.current_mut().change_view(ViewChange::Fit),
        ViewCommand::ShowCodes => preferences.show_codes ^= true,
        ViewCommand::ShowDeaths => preferences.show_deaths ^= true,
        ViewCommand::ShowGrid => preferences.hide_grid ^= true,
        ViewCommand::ShowChanges => preferences.show_changes ^= true,
        ViewCommand::ShowMarks => preferences.hide_marks ^= true,
        ViewCommand::NextTab => tabs.show((index + 1) % count),
        ViewCommand::PreviousTab => tabs.show((index + count - 1) % count),
        ViewCommand::Theme(theme) => preferences.theme = theme,
        ViewCommand::Search => return Prompt::Search.into(),
        ViewCommand::Focus(to) => return Reply::Request(Request::Focus(to)),
        ViewCommand::Manual => return Prompt::Manual.into(),
        ViewCommand::About => return Prompt::about().into(),
    }
    Reply::Done
}

/// Whether the command is switched on, if it is a switch or one of several choices.
pub(crate) fn is_on(command: ViewCommand, preferences: &Preferences) -> bool {
    match command {
        ViewCommand::ShowCodes => preferences.show_codes,
        ViewCommand::ShowDeaths => preferences.show_deaths,
        ViewCommand::ShowMarks => !preferences.hide_marks,
        ViewCommand::ShowGrid => !preferences.hide_grid,
        ViewCommand::ShowChanges => preferences.show_changes,
        ViewCommand::Theme(theme) => preferences.theme == theme,
        _ => false,
    }
}
