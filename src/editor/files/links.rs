//! Opening a link.

use crate::{
    editor::{
        prompt::{Prompt, Reply},
        services::Services,
        tab::{Document, Player},
        tabs::Tabs,
    },
    format::link::{Link, LinkError},
    maze::GameKind,
};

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
    let document = if plays { Document::made_by } else { Document::unsaved };
    let tab = tabs.open(document("From a link", file));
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
