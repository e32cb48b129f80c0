use std::path::PathBuf;

use super::*;
use crate::{batch::Ramp, editor::files::Arrangement};

impl Editor {
    fn listed(&self) -> Vec<&str> {
        self.folder().unwrap().shown().map(|entry| entry.name.as_str()).collect()
    }

    fn until_listed(&mut self, names: &[&str]) {
        self.until(|editor| editor.prompt().is_none() && editor.listed() == names);
    }

    fn pick(&mut self, path: PathBuf, how: Pick) {
        self.send(Event::Folder(FolderEvent::Pick(path, how)));
    }
}

/// `a` is ready, `b` has errors, and `c` repeats `a` with slower ghosts.
fn three(env: &TestEnv) -> Editor {
    let mut maze = crate::generate(&crate::Settings::default()).unwrap();
    env.put("a.maze", &maze);
    maze.set_mean_speed(0.3);
    env.put("c.maze", &maze);
    maze.grid.set(maze.grid.marker(Tile::PacMan).unwrap(), Tile::Wall);
    env.put("b.maze", &maze);
    let mut editor = env.start(&[]);
    editor.until_listed(&["a.maze", "b.maze", "c.maze"]);
    editor
}

#[test]
fn the_list_reads_only_what_is_in_sight_and_what_may_be_a_stray() {
    let env = TestEnv::new();
    env.put("a.maze", &picture::maze(PLAYABLE));
    env.put("b.maze", &picture::maze("#P#"));
    for name in (0..2000).map(|index| format!("c{index:04}.maze")).chain(["notes.txt".into()]) {
        env.write(&name, "");
    }
    let mut editor = env.start(&[]);
    editor.send(Event::Folder(FolderEvent::InView(0..2)));
    let standing = |editor: &Editor, index: usize| {
        Some(editor.folder().unwrap().entries().get(index)?.summary?.readiness)
    };
    editor.until(|editor| standing(editor, 2002).is_some());
    assert_eq!(
        [0, 1, 2, 2002].map(|index| standing(&editor, index)),
        [Some(Readiness::Ready), Some(Readiness::Errors(2)), None, Some(Readiness::Unreadable)]
    );

    env.put("b.maze", &picture::maze(PLAYABLE));
    editor.until(|editor| standing(editor, 1) == Some(Readiness::Ready));
}

#[test]
fn the_folder_view_sorts_filters_and_marks_repeats_and_the_pages_follow_its_order() {
    let mut editor = three(&TestEnv::new());
    editor.keys("Ctrl+B");
    editor.until(|editor| {
        editor
            .folder()
            .unwrap()
            .shown()
            .all(|entry| entry.summary.is_some() && entry.difficulty != Difficulty::Pending)
    });
    let repeats: Vec<_> =
        editor.folder().unwrap().shown().map(|entry| entry.repeats.as_deref()).collect();
    assert_eq!(repeats, [None, None, Some("a.maze")]);
    let mut arranged = |arrangement| {
        editor.send(Event::Folder(FolderEvent::Arrange(arrangement)));
        editor.listed().join(" ")
    };
    let by_difficulty = || Arrangement { sort_by: SortBy::Difficulty, ..Arrangement::default() };
    assert_eq!(
        arranged(Arrangement { is_reversed: true, ..by_difficulty() }),
        "a.maze c.maze b.maze"
    );
    assert_eq!(arranged(Arrangement { showing: Showing::NotReady, ..by_difficulty() }), "b.maze");
    assert_eq!(arranged(Arrangement { search: "C.".into(), ..by_difficulty() }), "c.maze");
    editor.keys("Right Enter PageDown PageDown PageUp");
    assert_eq!((editor.tab_row().as_str(), editor.listed().len()), ("[a.maze]", 3));
}

#[test]
fn renaming_never_replaces_a_file_and_an_open_tab_follows() {
    let env = TestEnv::new();
    let mut editor = three(&env);
    editor.keys("PageDown Ctrl+B Right F2");
    for (name, is_refused) in [("b", true), ("../x", true), ("", true), ("level 1.5", false)] {
        editor.fill_in(Form::Rename { path: env.path("a.maze"), name: name.into() });
        editor.accept_default();
        assert_eq!(editor.prompt().is_some(), is_refused, "{name}");
    }
    editor.until_listed(&["b.maze", "c.maze", "level 1.5.maze"]);
    assert_eq!(editor.tab_row(), "[level 1.5.maze]");
}

#[test]
fn a_selection_is_duplicated_and_trashed() {
    let env = TestEnv::new();
    let mut editor = three(&env);
    editor.keys("Ctrl+B");
    editor.pick(env.path("a.maze"), Pick::Only);
    editor.pick(env.path("b.maze"), Pick::Range);
    editor.keys("Ctrl+D");
    editor.until_listed(&["a.maze", "a_2.maze", "b.maze", "b_2.maze", "c.maze"]);
    editor.pick(env.path("a.maze"), Pick::Toggle);
    editor.keys("Delete");
    editor.accept_default();
    editor.until_listed(&["a.maze", "a_2.maze", "b_2.maze", "c.maze"]);
}

#[test]
fn a_set_leaves_out_another_and_opens_in_the_folder_view() {
    let env = TestEnv::new();
    env.put("a.maze", &crate::generate(&crate::Settings::default()).unwrap());
    let mut editor = env.start(&[]);
    editor.send(Event::LockSeed(true));
    editor.send(Event::Run(MakeCommand::Set.into()));
    let form = SetForm {
        folder: "test".into(),
        count: 2,
        ramp: Some(Ramp(20.0, 60.0)),
        is_unique: false,
        is_varied: false,
        tune_by: crate::rating::TuneBy::Ghosts,
        name: String::new(),
        excluded: "data/maze".into(),
    };
    editor.fill_in(Form::Set(form));
    editor.accept_default();
    editor.until_listed(&["Maze_000001.maze", "Maze_000002.maze"]);
    let [easy, hard] =
        [1, 2].map(|seed| env.get(&format!("../../test/Maze_00000{seed}.maze")).mean_speed());
    assert!(easy < hard && editor.folder().unwrap().is_view_open());
}

#[test]
fn the_seed_and_the_command_line_are_those_of_the_level_on_show() {
    let mut editor = TestEnv::new().start(&[]);
    editor.send(Event::SetGenerator(crate::Settings {
        varied: true,
        algorithm: crate::Algorithm::Prim,
        ..crate::Settings::default()
    }));
    for keys in ["Ctrl+G", "Ctrl+G", "Ctrl+Z"] {
        editor.keys(keys);
        editor.until(|editor| !editor.is_busy());
    }
    editor.send(Event::Run(MakeCommand::CopyCommandLine.into()));
    assert_eq!(
        editor.take_requests(),
        [Request::Copy("mazewright generate --algorithm prim --varied --seed 100".into())]
    );
    editor.keys("Ctrl+Z Shift+P");
    assert_eq!(editor.tab().document.seed(), Some(0));
}

#[test]
fn the_folder_view_does_not_play_the_maze_that_it_hides() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("Ctrl+B");
    editor.send(Event::Run(PlayCommand::Toggle.into()));
    assert!(editor.tab().play_test().is_none() && editor.folder().unwrap().is_view_open());
}

#[test]
fn what_reading_loses_is_said_on_a_reload() {
    let env = TestEnv::new();
    let text = MazeFile::from(picture::maze(&PLAYABLE.replace('P', "_"))).to_text();
    let mut editor = env.start(&[env.put("b.maze", &picture::maze(PLAYABLE))]);
    env.write("b.maze", text + "# Locked 1x1: 1x1+0+0");
    editor.poll();
    assert!(editor.says().starts_with("Reloaded") && editor.says().contains("locked cells"));
}

#[test]
fn a_stranger_is_judged_by_its_start() {
    let env = TestEnv::new();
    for name in ["a.zip", "b.png", "c"] {
        env.write(name, vec![b'x'; 1 << 20]);
    }
    env.put("d.txt", &picture::maze(PLAYABLE));
    let mut editor = env.start(&[]);
    editor.until(|editor| editor.folder().unwrap().strays().count() == 3);
    assert_eq!(editor.folder().unwrap().entries()[3].summary.unwrap().readiness, Readiness::Ready);
    assert!(env.files().bytes_read() < 10_000);
}

#[test]
fn other_files_are_strays_only_where_the_game_reads_them() {
    let env = TestEnv::new();
    let notes = env.write("../mine/notes.txt", "hello");
    let mut editor = env.start(&[notes.parent().unwrap().to_owned()]);
    editor.until(|editor| {
        editor.folder().unwrap().entries().first().is_some_and(crate::editor::Entry::is_unreadable)
    });
    assert_eq!(editor.folder().unwrap().strays().count(), 0);
}

#[test]
fn the_folder_view_exports_a_contact_sheet_beside_its_folder() {
    let env = TestEnv::new();
    env.put("b.maze", &picture::maze(PLAYABLE));
    let mut editor = env.editing(PLAYABLE);
    editor.until(|editor| editor.folder().unwrap().entries().len() == 2);
    editor.keys("Ctrl+B Ctrl+E");
    editor.choose_export(|choices| choices.format = ExportFormat::File(crate::storage::Kind::Svg));
    editor.accept_default();
    editor.accept_default();
    let sheet = env.text("../maze.svg");
    assert!(
        sheet.contains("a.maze")
            && sheet.contains("b.maze")
            && editor.folder().unwrap().is_view_open()
    );
}

#[test]
fn a_layout_is_not_ready_in_the_game_s_folder() {
    let env = TestEnv::new();
    for (name, is_ready) in [("a.lay", false), ("../mine/a.lay", true)] {
        let path = env.write(name, "%%%%%%\n%P..G%\n%.%%.%\n%....%\n%%%%%%\n");
        let folder = crate::storage::FileSystem::real_path(env.files(), path.parent().unwrap());
        let mut editor = env.start(&[folder]);
        editor.send(Event::Folder(FolderEvent::InView(0..1)));
        let summary = |editor: &Editor| editor.folder()?.entries().first()?.summary;
        editor.until(|editor| summary(editor).is_some());
        assert_eq!(summary(&editor).unwrap().readiness == Readiness::Ready, is_ready, "{name}");
    }
}
