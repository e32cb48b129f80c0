//! All of the editor's behaviour, with no window.
//!
//! A front end feeds an [`Editor`] commands, pointer events and answers to prompts, calls
//! [`Editor::poll`] once a frame, draws its state and carries out its [`Request`]s.

mod command;
mod dispatch;
mod document;
mod fields;
mod folder;
mod job;
mod live_check;
mod opening;
mod patch;
mod paths;
mod play_test;
mod preferences;
mod prompt;
mod reshape;
mod safety;
mod saving;
mod tasks;
#[cfg(test)]
pub(crate) mod tests;
mod tools;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

pub(crate) use command::{Command, Entry, MENUS, Shortcut, entries};
pub(crate) use document::{Document, Revision, name_of};
pub(crate) use fields::Field;
pub(crate) use folder::{Card, Folder, Standing};
pub(crate) use job::{Job, Waker};
pub(crate) use live_check::Findings;
pub(crate) use paths::{FileDialogs, PathPrompt, PathQuestion, Purpose};
pub(crate) use play_test::PlayTest;
pub(crate) use preferences::{Preferences, Theme};
pub(crate) use prompt::{Answer, Prompt};
pub(crate) use reshape::Anchor;
pub(crate) use tasks::Candidate;
pub(crate) use tools::{Button, Tool, Toolbox};

use crate::maze::{Area, Maze, Pos, Size};
use live_check::LiveCheck;
use safety::Safety;
use tasks::{Preview, Task};

/// What the editor needs from its surroundings.
pub(crate) struct Services {
    /// Asks for another call of [`Editor::poll`]. Other threads call it.
    pub(crate) wake: Waker,
    pub(crate) dialogs: Arc<dyn FileDialogs>,
    pub(crate) recovery_folder: PathBuf,
    /// Relative paths, and `data/maze`, are looked for here.
    pub(crate) working_folder: PathBuf,
}

/// Something that only the front end can do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Quit,
    Copy(String),
    /// Answered with [`Editor::paste`].
    Paste,
    View(ViewChange),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ViewChange {
    Fit,
    ZoomIn,
    ZoomOut,
    /// Bring this cell into view if it is not.
    KeepInView(Pos),
    /// Bring these cells into view, close enough to see.
    Reveal(Area),
}

pub(crate) struct Editor {
    pub(crate) document: Document,
    pub(crate) tools: Toolbox,
    pub(crate) preferences: Preferences,
    pub(crate) prompt: Option<Prompt>,
    pub(crate) folder: Option<Folder>,
    pub(crate) play: Option<PlayTest>,
    /// What the last action did, or why it did nothing.
    pub(crate) notice: Option<String>,
    /// The cells of the problem that was last clicked.
    pub(crate) spotlight: Option<Area>,
    field: Option<Field>,
    live: LiveCheck,
    task: Option<Task>,
    preview: Option<Preview>,
    safety: Safety,
    requests: Vec<Request>,
    services: Services,
}

impl Editor {
    /// Opens `path`, a file or a folder, and offers any work that a crash left behind.
    pub(crate) fn new(services: Services, preferences: Preferences, path: Option<&Path>) -> Self {
        // A stand-in, so that no time goes into generating a maze that a file then replaces.
        let document = Document::untitled(reshape::blank(Size::ARCADE, true).into());
        let mut editor = Self {
            tools: Toolbox::default(),
            preferences,
            prompt: None,
            folder: None,
            play: None,
            notice: None,
            spotlight: None,
            field: None,
            live: LiveCheck::of(&document),
            task: None,
            preview: None,
            safety: Safety::new(&services),
            requests: Vec::new(),
            document,
            services,
        };

        editor.start_with(path);
        editor
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// The latest problems and figures. For a large maze they may lag behind the brush.
    pub(crate) fn findings(&self) -> &Findings {
        self.live.findings()
    }

    /// Takes in what other threads have done. Returns how soon it must be called again, if at all.
    pub(crate) fn poll(&mut self, now: Instant) -> Option<Duration> {
        if self.safety.offer_is_due {
            self.offer_recovery();
        }
        self.poll_task();
        self.poll_path_dialog();
        self.notice_outside_changes();
        if let Some(folder) = &mut self.folder {
            folder.poll(&self.services.wake);
        }
        self.live.follow(&self.document, &self.services.wake);
        self.keep_recovery_copy(now)
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(crate) fn reveal(&mut self, cells: &[Pos]) {
        let bounds = self.maze().grid.area().grown(1);
        self.spotlight = Area::around(cells.iter().map(|&pos| bounds.clamp(pos)));
        self.requests.extend(self.spotlight.map(ViewChange::Reveal).map(Request::View));
    }

    /// News from another thread waits for this, so that it never lands in the middle of something.
    fn is_at_rest(&self) -> bool {
        self.prompt.is_none()
            && self.play.is_none()
            && self.field.is_none()
            && !self.tools.is_busy()
    }

    fn say(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    /// Ends whatever is half done as one step of the history, before something else begins.
    fn settle(&mut self) {
        self.tools.finish(&mut self.document);
        self.finish_field();
    }

    /// Makes one step of the history from whatever `change` does.
    fn edit(&mut self, label: impl Into<String>, change: impl FnOnce(&mut Maze)) {
        self.settle();
        self.in_history(|document| {
            change(document.draft());
            document.commit(label.into());
        });
    }

    /// Runs something that may change the maze's size, and keeps all else in step with that.
    fn in_history(&mut self, action: impl FnOnce(&mut Document)) {
        let before = self.maze().grid.size();
        action(&mut self.document);
        self.spotlight = None;
        if self.maze().grid.size() != before {
            self.adapt_to_size();
        }
    }

    fn adapt_to_size(&mut self) {
        let size = self.maze().grid.size();
        self.tools.adapt_to(size);
        self.preferences.generator.size = size;
        self.requests.push(Request::View(ViewChange::Fit));
    }
}
