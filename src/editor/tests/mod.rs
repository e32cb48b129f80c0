//! The editor, driven as a user would: before, gestures, after.

mod files;
mod history;
mod safety;
mod tools;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use super::*;
use crate::{
    format::MazeFile,
    maze::picture::{self, PLAYABLE},
};

/// Gives the path that a test has put in, and without one behaves as if there were no dialogs.
#[derive(Default)]
pub(crate) struct ScriptedDialogs {
    pub(crate) answer: Mutex<Option<PathBuf>>,
    pub(crate) asked: Mutex<Vec<PathQuestion>>,
}

impl FileDialogs for ScriptedDialogs {
    fn ask(&self, question: &PathQuestion) -> Option<PathBuf> {
        self.asked.lock().unwrap().push(question.clone());
        self.answer.lock().unwrap().take()
    }
}

/// A private working folder with `data/maze` in it, and a private recovery folder.
pub(crate) struct Desk {
    root: tempfile::TempDir,
    pub(crate) dialogs: Arc<ScriptedDialogs>,
}

impl Desk {
    pub(crate) fn new() -> Self {
        let desk = Self { root: tempfile::tempdir().unwrap(), dialogs: Arc::default() };
        fs::create_dir_all(desk.path("")).unwrap();
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("data/maze").join(name).components().collect()
    }

    fn recovery_folder(&self) -> PathBuf {
        self.root.path().join("recovery")
    }

    pub(crate) fn put(&self, name: &str, maze: &Maze) -> PathBuf {
        fs::write(self.path(name), MazeFile::from(maze.clone()).to_text()).unwrap();
        self.path(name)
    }

    pub(crate) fn get(&self, name: &str) -> Maze {
        MazeFile::parse(&fs::read(self.path(name)).unwrap()).unwrap().maze
    }

    pub(crate) fn will_choose(&self, name: &str) {
        *self.dialogs.answer.lock().unwrap() = Some(self.path(name));
    }

    pub(crate) fn start(&self, path: Option<&Path>) -> Editor {
        let services = Services {
            wake: Arc::new(|| {}),
            dialogs: self.dialogs.clone(),
            recovery_folder: self.recovery_folder(),
            working_folder: self.root.path().to_owned(),
        };
        Editor::new(services, Preferences::default(), path)
    }

    /// An editor with `a.maze` open, made from a picture.
    pub(crate) fn editing(&self, picture: &str) -> Editor {
        let mut editor = self.start(Some(&self.put("a.maze", &picture::maze(picture))));
        editor.poll(Instant::now());
        editor
    }
}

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
            self.poll(Instant::now());
            done(self)
        });
    }

    /// Presses keys by name, such as `"Ctrl+Z Shift+R 2"`, and waits for what they start.
    fn keys(&mut self, keys: &'static str) {
        for chord in keys.split(' ') {
            let key = chord.rsplit('+').next().unwrap();
            self.run(
                Command::for_shortcut(Shortcut {
                    command: chord.contains("Ctrl"),
                    shift: chord.contains("Shift"),
                    key,
                })
                .unwrap(),
            );
            self.until(|editor| editor.busy_with().is_none());
        }
    }

    fn hold(&mut self, button: Button, cells: &[(i32, i32)]) {
        self.pointer_pressed(Pos::new(cells[0].0, cells[0].1), button);
        for &(x, y) in &cells[1..] {
            self.pointer_moved(Pos::new(x, y));
        }
    }

    fn drag(&mut self, cells: &[(i32, i32)]) {
        self.hold(Button::Primary, cells);
        self.pointer_released();
    }

    /// Presses Enter in the open dialog.
    fn accept_default(&mut self) {
        self.answer(self.prompt.as_ref().unwrap().answers()[0].0);
    }

    pub(crate) fn picture(&self) -> String {
        picture::picture(&self.maze().grid)
    }

    /// The title and the text of the open dialog.
    pub(crate) fn asks(&self) -> String {
        self.prompt.as_ref().map_or_else(String::new, |prompt| {
            format!("{} {}", prompt.title(&self.document), prompt.text().unwrap_or_default())
        })
    }
}

#[test]
fn no_two_commands_share_a_key_and_the_manual_has_them_all() {
    let shortcuts: Vec<Shortcut> =
        entries().flat_map(|(_, entry)| entry.shortcuts).copied().collect();
    for (index, shortcut) in shortcuts.iter().enumerate() {
        assert!(!shortcuts[..index].contains(shortcut), "{shortcut:?}");
    }
    let manual = include_str!("../../../docs/editing.md");
    for shortcut in entries().filter_map(|(_, entry)| entry.shortcuts.first()) {
        let chord = format!(
            "`{}{}{}`",
            if shortcut.command { "Ctrl+" } else { "" },
            if shortcut.shift { "Shift+" } else { "" },
            shortcut.key
        );
        assert!(manual.contains(&chord), "{chord}");
    }
}

#[test]
fn it_starts_with_a_playable_maze_that_needs_no_saving() {
    let editor = Desk::new().start(None);
    assert_eq!((editor.findings().problems.len(), editor.document.is_modified()), (0, false));
}

#[test]
fn stored_preferences_are_read_whole_and_damaged_ones_give_the_defaults() {
    let stored = include_str!("../../../tests/stored/preferences-1.json");
    let preferences = Preferences::from_json(stored);
    assert_eq!(
        (preferences.theme, preferences.generator.size.width(), preferences.recent.len()),
        (Theme::Light, 41, 2)
    );
    assert_eq!(preferences.to_json(), stored.trim_end());
    for damaged in [&stored[..40], "", "[]]", &stored.replace("41", "4100")] {
        assert_eq!(Preferences::from_json(damaged), Preferences::default());
    }
}

#[test]
fn a_slow_generation_leaves_the_editor_usable_and_can_be_cancelled() {
    let mut editor = Desk::new().start(None);
    let before = editor.picture();
    editor.preferences.generator.size = crate::Size::clamped(1024, 1024);
    editor.run(Command::Generate);
    assert_eq!(editor.busy_with(), Some("Generating"));
    editor.run(Command::Cancel);
    assert_eq!((editor.busy_with(), editor.picture()), (None, before));
}

#[test]
fn a_play_test_leaves_the_document_alone_and_needs_a_sound_maze() {
    let mut editor = Desk::new().editing(PLAYABLE);
    let before = editor.picture();
    editor.keys("F5");
    editor.drag(&[(3, 1)]);
    let play = editor.play.as_mut().unwrap();
    play.steer(crate::maze::Dir::Right);
    play.advance(0.2);
    assert!(play.game.percent_eaten() > 0);
    editor.keys("Escape");
    assert_eq!(
        (editor.play.is_some(), editor.picture(), editor.document.steps()),
        (false, before, 0)
    );

    editor.drag(&[(5, 8)]);
    editor.keys("F5");
    assert!(editor.play.is_none() && editor.asks().contains("cannot be played"));
}
