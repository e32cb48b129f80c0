//! All of the editor's behaviour, with no window.
//!
//! A front end sends an [`Editor`] [`Event`]s, calls [`Editor::poll`] once a frame, draws its state
//! and carries out its [`Request`]s. The editor itself only routes: no part imports from this file.

mod commands;
mod draft;
mod event;
pub(crate) mod explore;
mod export;
mod files;
mod halves;
mod import;
mod job;
mod preferences;
mod prompt;
mod services;
mod shortcut;
mod tab;
mod tabs;
#[cfg(test)]
pub(crate) mod tests;
mod tools;
mod work;

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    time::Duration,
};

pub(crate) use commands::{
    Command, MENUS, Placement, Row, Scope,
    advice::AdviceCommand,
    answers::DialogEvent,
    edit::EditCommand,
    file::FileCommand,
    folder::{FolderCommand, FolderEvent},
    make::{Generation, MakeCommand},
    play::PlayCommand,
    pointer::{Button, Pointer},
    rows,
    tool::ToolCommand,
    view::ViewCommand,
};
use commands::{When, edit, file, folder, make, play, pointer, tool, view};
pub(crate) use draft::Revision;
pub(crate) use event::Event;
pub(crate) use explore::Explore;
pub(crate) use export::ExportDialog;
pub(crate) use files::{Difficulty, Entry, Folder, Pick, Showing, SortBy};
use files::{OpenFiles, external_changes, opening, path_entry, preferences_store};
pub(crate) use halves::MirroredHalf;
pub(crate) use import::Import;
pub(crate) use preferences::{Preferences, Side, Theme};
use prompt::Reply;
pub(crate) use prompt::{Answer, FocusMove, Form, PathPrompt, Prompt, Request, SetForm};
#[cfg(target_family = "wasm")]
pub(crate) use services::{Delivery, UserDisk};
pub(crate) use services::{
    DialogAnswer, FileDialogs, PathQuestion, Purpose, Runner, Running, Services, fault,
};
pub(crate) use shortcut::Shortcut;
pub(crate) use tab::{Activity, Field, PlayTest, Tab, TabId, Version, View, ViewChange};
use tabs::Tabs;
pub(crate) use tools::{Footprint, FootprintStyle, IconPart, TOOLS, ToolKind, Toolbox};
pub(crate) use work::{
    Appraisal, Cause, ExportChoices, ExportFormat, FileAction, Findings, JobResult, Mark, Output,
    Sample, Work,
};

use crate::{
    editor::{
        commands::answers::Answers,
        prompt::Finished,
        work::{Aid, ReadPaste},
    },
    generate::Settings,
};

pub(crate) struct Editor {
    preferences: Preferences,
    /// The preferences as they were last read or stored.
    stored: Preferences,
    toolbox: Toolbox,
    /// The open prompts. The first is shown, and the others wait their turn.
    prompts: VecDeque<Prompt>,
    /// Files that were dropped while a prompt was open.
    waiting_paths: VecDeque<PathBuf>,
    open_files: OpenFiles,
    tabs: Tabs,
    /// The tab whose folder the list of mazes last went to.
    followed_tab: Option<TabId>,
    requests: Vec<Request>,
    services: Services,
}

impl Editor {
    /// Opens `paths`, files or folders, and offers any work that a crash left behind.
    ///
    /// `fallback` counts until the preferences have a file of their own.
    pub(crate) fn new(services: Services, fallback: Preferences, paths: &[PathBuf]) -> Self {
        let preferences = preferences_store::load(&services).unwrap_or(fallback);
        let mut editor = Self {
            stored: preferences.clone(),
            tabs: Tabs::placeholder(preferences.generator.clone()),
            preferences,
            toolbox: Toolbox::default(),
            prompts: VecDeque::new(),
            waiting_paths: VecDeque::new(),
            open_files: OpenFiles::new(&services),
            followed_tab: None,
            requests: Vec::new(),
            services,
        };
        let Self { tabs, open_files, services, .. } = &mut editor;
        editor.prompts = opening::start_with(paths, tabs, open_files, services).into();
        editor.take(Reply::Done);
        editor
    }

    pub(crate) fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// The settings that Generate would use now.
    pub(crate) fn generator(&self) -> Settings {
        self.tab().tool_state.settings.clone()
    }

    pub(crate) fn toolbox(&self) -> &Toolbox {
        &self.toolbox
    }

    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    pub(crate) fn folder(&self) -> Option<&Folder> {
        self.open_files.folder.as_ref()
    }

    /// The folder that trashed files go to, if the editor keeps them itself and there are any.
    pub(crate) fn trash_folder(&self) -> Option<PathBuf> {
        self.services.files.trash_folder().filter(|trash| self.services.files.exists(trash))
    }

    pub(crate) fn working_folder(&self) -> &Path {
        &self.services.working_folder
    }

    pub(crate) fn tabs(&self) -> &[Tab] {
        self.tabs.all()
    }

    /// A tab's name, with its place if another tab has the same name.
    pub(crate) fn label_of(&self, tab: &Tab) -> String {
        self.tabs.label_of(tab, &self.services)
    }

    /// Whether `path` stands for a file on the user's disk, outside the browser.
    pub(crate) fn is_outside(&self, path: &Path) -> bool {
        self.services.is_outside(path)
    }

    pub(crate) fn is_in_browser(&self) -> bool {
        self.services.user_disk.is_some()
    }

    /// The current tab.
    pub(crate) fn tab(&self) -> &Tab {
        self.tabs.current()
    }

    pub(crate) fn hint(&self) -> &'static str {
        pointer::hint(self.tab(), &self.toolbox)
    }

    pub(crate) fn footprint(&self) -> Vec<Footprint> {
        pointer::footprint(self.tab(), &self.toolbox)
    }

    fn now(&self) -> When {
        match self.tab().play_test() {
            _ if self.open_files.is_view_open() => When::Browsing,
            Some(_) => When::Playing,
            None => When::Editing,
        }
    }

    /// The command that a key runs in the editor's present state.
    pub(crate) fn row_for(&self, pressed: Shortcut) -> Option<&'static Row> {
        rows().find(|row| row.shortcuts.contains(&pressed) && row.applies_in(self.now()))
    }

    /// Why the command does not apply now, if it does not.
    pub(crate) fn disabled_reason(&self, command: Command) -> Option<&'static str> {
        command.row().disabled_reason(self.now(), self.tab(), &self.services)
    }

    pub(crate) fn is_enabled(&self, command: Command) -> bool {
        self.disabled_reason(command).is_none()
    }

    /// Whether the command is switched on, if it is a switch or one of several choices.
    pub(crate) fn is_on(&self, command: Command) -> bool {
        match command {
            Command::Tool(command) => {
                tool::is_on(command, self.tab().tool_state.mirror(), &self.toolbox)
            }
            Command::View(command) => view::is_on(command, &self.preferences),
            Command::Advice(AdviceCommand::Ask(direction)) => {
                self.tab().advice().is_some_and(|(shown, _)| shown == direction)
            }
            Command::Folder(FolderCommand::ToggleView) => self.open_files.is_view_open(),
            _ => false,
        }
    }

    pub(crate) fn store_preferences(&mut self) {
        self.preferences.generator.clone_from(&self.tabs.last_settings);
        if self.preferences == self.stored {
            return;
        }
        match preferences_store::store(&self.stored, &self.preferences, &self.services) {
            Ok(()) => self.stored = self.preferences.clone(),
            Err(why) => {
                self.tabs.current_mut().say(format!("The preferences were not stored: {why}."));
            }
        }
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(crate) fn send(&mut self, event: Event) {
        if event == Event::Run(FileCommand::Quit.into()) {
            self.prompts.clear();
        }
        if self.prompts.is_empty() || event.passes_dialogs() {
            let reply = self.route(event);
            self.take(reply);
        } else if let Event::Open(path) = event {
            self.waiting_paths.push_back(path);
        }
    }

    fn route(&mut self, event: Event) -> Reply {
        let Self { tabs, open_files, toolbox, services, .. } = self;
        let tab = tabs.current_mut();
        let is_typing = matches!(tab.activity(), Activity::Typing(_));
        match event {
            Event::Run(command) => return self.run(command),
            Event::Dialog(event) => {
                let Some(prompt) = self.prompts.pop_front() else { return Reply::Done };
                return self.answers().handle(event, prompt);
            }
            Event::Open(path) => return opening::open(&path, tabs, open_files, services),
            Event::Browse(path) => return opening::browse(&path, tabs, open_files, services),
            Event::CloseTab(index) => return file::close_tab(index, tabs),
            Event::ShowTab(index) => tabs.show(index),
            Event::Folder(event) => return folder::handle(event, tabs, open_files, services),

            Event::Paste(text) => {
                return Prompt::working(
                    "Reading the clipboard",
                    services,
                    ReadPaste(text),
                    Finished::Paste,
                )
                .into();
            }
            Event::Report(title, text) => self.prompts.push_back(Prompt::message(title, text)),
            Event::Pointer(event) => pointer::handle(event, tab, toolbox),
            Event::View(change) => tab.change_view(change),
            Event::SetField(field, value) => tab.set_field(field, value),
            Event::FinishField if is_typing => tab.commit_gesture(),
            Event::AbortField if is_typing => drop(tab.abort()),
            Event::FinishField | Event::AbortField => {}
            Event::Reveal(cells) => tab.reveal(&cells),
            Event::Fix(problem) => make::start(|maze| Aid::Fix(maze, problem), tab, services),
            Event::PreviewFix(problem) => tab.preview_fix(problem, services),
            Event::Tune(target) => make::start(|maze| Aid::Tune(maze, target), tab, services),
            Event::ToggleSection(title) => self.preferences.toggle_section(title),
            Event::SetPanelWidth(side, width) => {
                _ = self.preferences.panel_widths.insert(side, width);
            }
            Event::SetGenerator(settings) => tabs.choose_settings(settings),
            Event::TakeAdvice(index) => commands::advice::take(index, tab, services),
            Event::GoToVersion(id) => tab.go_to_version(id),
            Event::OpenVersion(id) => tabs.open_version(id),
            Event::TakeFromVersion(id) => tab.take_selection_from(id),
            Event::ShowAllSettings(is_shown) => self.preferences.shows_all_settings = is_shown,
            Event::LockSeed(locked) => self.preferences.seed_locked = locked,
        }
        Reply::Done
    }

    fn run(&mut self, command: Command) -> Reply {
        let row = command.row();
        if !row.applies_in(self.now()) {
            return Reply::Done;
        }
        if let Some(why) = self.disabled_reason(command) {
            self.tabs.current_mut().say(why);
            return Reply::Done;
        }
        let tab = self.tabs.current_mut();
        let services = &self.services;
        if matches!(command, Command::File(file) if ![FileCommand::OPEN_FOLDER, FileCommand::Export].contains(&file))
        {
            self.open_files.set_view_open(false);
        }
        if !row.keeps_gesture {
            tab.commit_gesture();
            tab.notice = None;
        }
        match command {
            Command::File(command) => file::run(
                command,
                self.open_files.folder.as_ref(),
                &self.preferences,
                &mut self.tabs,
                services,
            ),
            Command::Folder(command) => {
                folder::run(command, &mut self.tabs, &mut self.open_files, services)
            }
            Command::Edit(command) => edit::run(command, row.label, tab),
            Command::Tool(command) => {
                tool::run(command, &mut self.tabs, &mut self.toolbox);
                Reply::Done
            }
            Command::Make(command) => {
                make::run(command, &mut self.tabs, &self.preferences, services)
            }
            Command::Advice(command) => {
                commands::advice::run(command, tab, services);
                Reply::Done
            }
            Command::Play(command) => play::run(command, tab, services),
            Command::View(command) => view::run(command, &mut self.tabs, &mut self.preferences),
        }
    }

    /// Takes in what jobs and dialogs have done. Returns how soon it must be called again, if at all.
    pub(crate) fn poll(&mut self) -> Option<Duration> {
        self.poll_prompt();
        while self.prompts.is_empty()
            && let Some(path) = self.waiting_paths.pop_front()
        {
            self.send(Event::Open(path));
        }
        if let Some((question, answer)) = self.services.dialogs.take_answer() {
            let is_asked = |prompt: &mut Prompt| matches!(prompt, Prompt::Path(asked) if asked.question == question);
            let reply = match self.prompts.pop_front_if(is_asked) {
                Some(Prompt::Path(prompt)) => self.answers().take_dialog_answer(answer, prompt),
                _ => path_entry::late_answer(&question, answer),
            };
            self.take(reply);
        }
        if self.prompts.is_empty()
            && let Some(output) = self.tabs.current_mut().take_output()
        {
            self.tabs.apply(output);
        }
        external_changes::watch(&mut self.open_files, &mut self.tabs);
        let reply = external_changes::check_files(
            &mut self.tabs,
            &*self.services.files,
            self.prompts.is_empty(),
        );
        self.take(reply);

        let tab = self.tabs.current_mut();
        let is_paused = !self.prompts.is_empty() || self.open_files.is_view_open();
        if let Some(Err(why)) =
            self.open_files.folder.as_mut().map(|folder| folder.poll(&self.services))
        {
            tab.say(why);
        }
        let next_rating = tab.poll(&self.services, is_paused);
        let is_moving = !is_paused && tab.play_test().is_some_and(PlayTest::is_running);
        let next_copy = self.open_files.copies.update(&mut self.tabs, &self.services);
        if is_moving {
            Some(Duration::ZERO)
        } else {
            [next_copy, next_rating].into_iter().flatten().min()
        }
    }

    fn poll_prompt(&mut self) {
        if let Some(prompt) = self.prompts.pop_front() {
            let reply = self.answers().poll(prompt);
            self.take(reply);
        }
    }

    /// Does what a part has left to do, and keeps the other parts in step with it.
    fn take(&mut self, reply: Reply) {
        for path in self.tabs.used_paths.drain(..).filter(|path| !self.services.is_outside(path)) {
            self.preferences.remember(&path);
            self.open_files.show_folder(path.parent().unwrap_or(&path));
        }
        match reply {
            Reply::Done => {}
            Reply::Hold(toolbox) => self.toolbox = toolbox,
            Reply::Paste(cells) => edit::paste(cells, self.tabs.current_mut(), &mut self.toolbox),
            Reply::Ask(prompt) => self.prompts.push_front(*prompt),
            Reply::AskPath(purpose, path_entry, writing) => {
                let question =
                    path_entry::question(purpose, self.folder(), &self.tabs, &self.services);
                self.prompts.push_front(path_entry::ask(
                    question,
                    path_entry,
                    writing,
                    &*self.services.dialogs,
                ));
            }
            Reply::Request(request) => {
                if request == Request::Quit {
                    self.open_files.copies.discard_all(&*self.services.files);
                }
                self.requests.push(request);
            }
        }
        match self.prompt() {
            Some(Prompt::Working(_, job)) if job.result().is_some() => return self.poll_prompt(),
            Some(Prompt::Path(_) | Prompt::Form { .. }) => {}
            _ => self.services.dialogs.close(),
        }
        self.tabs.current_mut().land_house(&self.services);
        let tab = self.tabs.current();
        if self.followed_tab.replace(tab.id).is_some_and(|followed| followed != tab.id)
            && let Some(folder) = tab.document.listed_folder(&self.services)
        {
            self.open_files.show_folder(folder);
        }
        tool::reset_unless_suited(&mut self.toolbox, tab.maze().game());
    }

    fn answers(&mut self) -> Answers<'_> {
        let Self { tabs, open_files, preferences, services, .. } = self;
        Answers { tabs, open_files, preferences, services }
    }
}
