//! The editor, driven as a user would: before, gestures, after.

mod aids;
mod corridors;
mod designing;
mod difficulty;
mod env;
mod exporting;
mod files;
mod folder;
mod generating;
mod history;
mod jobs;
mod keeping;
mod layouts;
mod moving;
mod safety;
mod selections;
mod tabs;
mod tools;
mod tweaking;
mod versions;

use std::{
    path::Path,
    time::{Duration, Instant},
};

pub(crate) use env::TestEnv;

use super::*;
use crate::{
    analysis::Readiness,
    format::MazeFile,
    maze::{
        Dir, Maze, Pos, Size, Tile,
        picture::{self, PLAYABLE},
    },
};

/// Repeats `step` until it is true. The deadline only keeps a broken test from hanging.
pub(crate) fn eventually(mut step: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_mins(1);
    while !step() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

impl Editor {
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        eventually(|| {
            self.poll();
            done(self)
        });
    }

    fn press(&mut self, chord: &'static str) {
        let key = chord.rsplit('+').next().unwrap();
        let pressed =
            Shortcut { command: chord.contains("Ctrl"), shift: chord.contains("Shift"), key };
        self.send(Event::Run(self.row_for(pressed).unwrap().command));
    }

    /// Presses keys by name, such as `"Ctrl+Z Shift+R 2"`, and waits for what they start.
    fn keys(&mut self, keys: &'static str) {
        for chord in keys.split(' ') {
            self.press(chord);
            self.until(|editor| !editor.is_busy());
        }
    }

    /// Undoes or redoes until this many steps are applied, or all that there are.
    pub(crate) fn go_to_step(&mut self, steps_done: usize) {
        let tab = self.tabs.current_mut();
        tab.commit_gesture();
        let now = tab.document.history().steps_done();
        let wanted = steps_done.min(tab.document.history().steps());
        (0..now.abs_diff(wanted)).for_each(|_| tab.travel(wanted > now));
    }

    /// Opens a new maze of solid wall, and takes up the brush with floor.
    fn start_sketch(&mut self) {
        self.keys("Ctrl+N");
        let game = crate::maze::GameKind::Framework;
        self.fill_in(Form::New { size: Size::ARCADE, blank: crate::edit::Blank::Solid, game });
        self.accept_default();
        self.keys("B 0");
    }

    fn generation(&mut self) -> Generation {
        self.poll();
        Generation::of(self.tab())
    }

    /// Runs a command that has no key.
    fn command(&mut self, command: impl Into<Command>) {
        self.send(Event::Run(command.into()));
        self.until(|editor| !editor.is_busy());
    }

    fn point(&mut self, pointer: Pointer) {
        self.send(Event::Pointer(pointer));
    }

    fn hold(&mut self, button: Button, cells: &[(i32, i32)]) {
        self.point(Pointer::Pressed(Pos::new(cells[0].0, cells[0].1).into(), button));
        for &(x, y) in &cells[1..] {
            self.point(Pointer::Moved(Pos::new(x, y).into()));
        }
    }

    fn drag(&mut self, cells: &[(i32, i32)]) {
        self.hold(Button::Primary, cells);
        self.point(Pointer::Released);
        if matches!(self.tab().activity(), Activity::Waiting(Aid::MOVING_HOUSE, _)) {
            self.until(|editor| !editor.is_busy());
        }
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        self.send(Event::Dialog(DialogEvent::Answer(answer)));
    }

    /// Presses Enter in the open dialog.
    fn accept_default(&mut self) {
        self.answer(self.prompt().unwrap().answers()[0].0);
    }

    fn fill_in(&mut self, form: Form) {
        self.send(Event::Dialog(DialogEvent::FillIn(form)));
    }

    fn type_path(&mut self, path: &str) {
        assert!(matches!(self.prompt(), Some(Prompt::Path(_))), "{}", self.asks());
        self.send(Event::Dialog(DialogEvent::TypePath(path.into())));
        self.accept_default();
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.tab().maze()
    }

    pub(crate) fn picture(&self) -> String {
        picture::picture(&self.maze().grid)
    }

    pub(crate) fn steps(&self) -> usize {
        self.tab().document.history().steps()
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.tab().activity(), Activity::Waiting(..))
    }

    fn is_modified(&self) -> bool {
        self.tab().document.is_modified()
    }

    fn readiness(&self) -> Readiness {
        self.tab().findings().verdict.readiness()
    }

    fn says(&self) -> &str {
        self.tab().notice.as_deref().unwrap_or_default()
    }

    /// The title and the text of the open dialog.
    pub(crate) fn asks(&self) -> String {
        self.prompt().map_or_else(String::new, |prompt| {
            let error = if let Prompt::Path(path) = prompt { path.error.clone() } else { None };
            format!("{} {}", prompt.title(), prompt.text().or(error).unwrap_or_default())
        })
    }

    /// The tabs' names, with a star for unsaved work and brackets round the current one.
    pub(crate) fn tab_row(&self) -> String {
        let name = |tab: &Tab| {
            let name = tab.name() + if tab.document.is_modified() { "*" } else { "" };
            if tab.id == self.tab().id { format!("[{name}]") } else { name }
        };
        self.tabs().iter().map(name).collect::<Vec<_>>().join(" ")
    }
}

/// The playable maze with one harmless edit.
fn edited(env: &TestEnv) -> Editor {
    let mut editor = env.editing(PLAYABLE);
    editor.keys("3");
    editor.drag(&[(3, 1)]);
    editor
}

#[test]
fn no_key_has_two_meanings_at_once_and_the_manual_has_them_all() {
    for now in [When::Editing, When::Playing, When::Browsing] {
        let timely = rows().filter(|row| row.applies_in(now));
        let shortcuts: Vec<Shortcut> = timely.flat_map(|row| row.shortcuts.clone()).collect();
        for (index, shortcut) in shortcuts.iter().enumerate() {
            assert!(!shortcuts[..index].contains(shortcut), "{shortcut:?}");
        }
    }
    let manual = include_str!("../../../docs/editing.md");
    let lettered = rows().filter(|row| !matches!(row.command, Command::Tool(ToolCommand::Tile(_))));
    for shortcut in lettered.filter_map(|row| row.shortcuts.first()) {
        let chord = format!(
            "`{}{}{}`",
            if shortcut.command { "Ctrl+" } else { "" },
            if shortcut.shift { "Shift+" } else { "" },
            if ["Left", "Right", "Up", "Down"].contains(&shortcut.key) {
                "arrow"
            } else {
                shortcut.key
            }
        );
        assert!(manual.contains(&chord), "{chord}");
    }
}

#[test]
fn it_starts_with_a_playable_maze_that_needs_no_saving() {
    let editor = TestEnv::new().start(&[]);
    assert_eq!(
        (editor.tab().findings().verdict.problems(), editor.tab_row().as_str()),
        (&[][..], "[Untitled]")
    );
}

/// Whether `new` has every field of `old`, with the same value.
fn holds_all(new: &serde_json::Value, old: &serde_json::Value) -> bool {
    match old.as_object() {
        Some(fields) => fields.iter().all(|(name, value)| holds_all(&new[name], value)),
        None => new == old,
    }
}

#[test]
fn stored_preferences_are_read_whole_and_damaged_ones_give_the_defaults() {
    let stored = include_str!("../../../tests/stored/preferences-1.json");
    for stored in [stored, include_str!("../../../tests/stored/preferences-1-panel-widths.json")] {
        let [new, old] = [&Preferences::from_json(stored).to_json(), stored]
            .map(|text| serde_json::from_str(text).unwrap());
        assert!(holds_all(&new, &old), "{new}");
    }
    for damaged in [&stored[..40], "", "[]]", &stored.replace("41", "4100")] {
        assert_eq!(Preferences::from_json(damaged), Preferences::default());
    }
}

#[test]
fn a_play_test_leaves_the_document_alone_and_needs_a_sound_maze() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    let before = editor.picture();
    editor.keys("F5 Right");
    editor.drag(&[(3, 1)]);
    editor.until(|editor| {
        env.pass(Duration::from_millis(100));
        editor.tab().play_test().unwrap().game.percent_eaten() > 0
    });
    editor.keys("Escape");
    assert_eq!(
        (editor.tab().play_test().is_some(), editor.picture(), editor.steps()),
        (false, before, 0)
    );

    editor.drag(&[(5, 8)]);
    editor.keys("F5");
    assert!(editor.tab().play_test().is_none() && editor.asks().contains("cannot be played"));
}
