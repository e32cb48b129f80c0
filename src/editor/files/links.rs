//! Copying a link to the current maze, and opening one.

use crate::{
    analysis::Verdict,
    editor::{
        preferences::Preferences,
        prompt::{Finished, Form, Prompt, Reply, Request},
        services::Services,
        tab::{Document, Player, Tab},
        tabs::Tabs,
        work::WriteLink,
    },
    format::link::{Link, LinkError},
    maze::GameKind,
};

/// Some chat and mail programs cut a link at about this length.
const SAFE_LENGTH: usize = 2000;

/// Asks first if the link is to play a maze that has errors.
pub(crate) fn copy_checked(
    plays: bool,
    tab: &Tab,
    preferences: &Preferences,
    services: &Services,
) -> Reply {
    let errors = Verdict::of(tab.maze()).errors().to_vec();
    if plays && !errors.is_empty() {
        return Prompt::LinkWithErrors(errors).into();
    }
    copy(plays, tab, preferences, services)
}

/// Asks for the site's address first, if none is known.
pub(crate) fn copy(
    plays: bool,
    tab: &Tab,
    preferences: &Preferences,
    services: &Services,
) -> Reply {
    let Some(site) = services.site.as_ref().or(preferences.site.as_ref()) else {
        return Form::Site { address: String::new(), then_copies: Some(plays) }.into();
    };
    let work = WriteLink(Link { file: tab.document.to_file(), plays }, site.clone());
    Prompt::working("Making a link", services, work, Finished::Link).into()
}

pub(crate) fn copied(address: String, tab: &mut Tab) -> Reply {
    let maze = tab.maze();
    let caution = if address.len() > SAFE_LENGTH {
        " Some programs cut a link so long."
    } else if maze.game() == GameKind::Berkeley && !maze.locks.is_empty() {
        " A layout has no room for its locks."
    } else {
        ""
    };
    tab.say(format!(
        "Copied a link of {} characters, which holds the whole level.{caution}",
        address.len()
    ));
    Reply::Request(Request::Copy(address))
}

/// The address of a site as it was typed or pasted, or what is wrong with it.
pub(crate) fn site(typed: &str) -> Result<String, String> {
    let address = typed.split('#').next().unwrap_or_default().trim();
    let host = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    if host.is_none_or(|host| host.is_empty() || host.contains(char::is_whitespace)) {
        return Err("Give an address that begins with https:// or http://.".into());
    }
    Ok(address.to_owned())
}

/// Opens the level of a link in a tab of its own.
pub(crate) fn open(link: Result<Link, LinkError>, tabs: &mut Tabs, services: &Services) -> Reply {
    let Link { file, plays } = match link {
        Ok(link) => link,
        Err(why) => {
            return Prompt::message(
                "Cannot open the link",
                format!("Nothing was opened, because {why}."),
            )
            .into();
        }
    };
    let notice = format!("Opened a copy of the level in the link. {}", file.losses.join(" "));
    let plays = plays && file.maze.game() == GameKind::Framework;
    // A level that is only played is not work to be kept.
    let tab = tabs.open(if plays { Document::untitled(file) } else { Document::unsaved(file) });
    tab.say(notice.trim_end());
    if !plays {
        return Reply::Done;
    }
    if let Err(errors) = tab.play(Player::User, services) {
        return Prompt::CannotPlay(errors).into();
    }
    if let Some(test) = tab.play_test_mut() {
        test.paused = true;
    }
    Reply::Done
}
