//! Nothing that a file held, or that the user added, vanishes without a question.

use super::*;

/// The playable maze's file with `note` as its last line.
fn with_note(note: &[u8]) -> Vec<u8> {
    [&MazeFile::from(picture::maze(PLAYABLE)).to_bytes(), note, b"\n"].concat()
}

#[test]
fn a_note_keeps_its_bytes_through_an_edit_a_crash_and_a_save() {
    let env = TestEnv::new();
    let mut editor = env.start(&[env.write("a.maze", with_note(b"\xe9t\xe9"))]);
    editor.keys("3");
    editor.drag(&[(3, 1)]);
    editor.poll();
    drop(editor);
    let mut editor = env.start(&[]);
    editor.accept_default();
    editor.keys("Ctrl+S");
    assert_eq!(env.get("a.maze").grid.at(Pos::new(3, 1)), Tile::PowerPill);
    assert!(env.read("a.maze").ends_with(b"\n\xe9t\xe9\n"));
}

#[test]
fn a_stored_copy_with_the_bytes_of_a_note_opens_whole() {
    let env = TestEnv::new();
    let stored = include_str!("../../../tests/stored/recovery-1-maze-bytes.json");
    env.write("../../own/recovery/whole.json", stored);
    let mut editor = env.start(&[]);
    editor.accept_default();
    let bytes = editor.tab().document.to_file().to_bytes();
    assert_eq!(bytes, b"[Maze]\n1,1\n4\n[Ghost]\n0\n[Scatter]\n\xe9\n");
}

#[test]
fn a_lock_note_that_cannot_be_read_locks_everything_until_the_user_decides() {
    let env = TestEnv::new();
    let path = env.write("a.maze", with_note(b"# Locked 12x12: 2x2+2+2"));
    let mut editor = env.start(std::slice::from_ref(&path));
    assert!(editor.asks().starts_with("Which cells are locked?"));
    editor.accept_default();
    assert!(editor.maze().is_locked(Pos::new(9, 9)) && !editor.is_modified());
    let mut editor = env.start(&[path]);
    editor.answer(Answer::Accept);
    editor.keys("Ctrl+S");
    assert!(env.get("a.maze").locks.is_empty());
    assert!(env.text("a.maze").contains("# No longer used: # Locked 12x12"));
}

/// An editor whose folder view has every file selected.
fn selecting_all(env: &TestEnv, open: &[PathBuf]) -> Editor {
    let mut editor = env.start(open);
    editor.keys("Ctrl+B");
    editor.until(|editor| !editor.folder().unwrap().entries().is_empty());
    editor.keys("Ctrl+A");
    editor
}

#[test]
fn a_name_that_is_typed_with_its_ending_gets_that_ending_once() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    editor.keys("Ctrl+Shift+L");
    editor.type_path("b.maze.maze");
    assert_eq!(editor.tab_row(), "[b.maze]");
}

#[test]
fn renaming_or_trashing_in_the_game_s_folder_warns_of_training() {
    let env = TestEnv::new();
    for (name, warns) in [("a.maze", true), ("../a.maze", false)] {
        let path = env.put(name, &picture::maze(PLAYABLE));
        let mut editor =
            selecting_all(&env, &[crate::storage::FileSystem::real_path(env.files(), &path)]);
        for key in ["F2", "Delete"] {
            editor.keys(key);
            assert!(
                editor.prompt().is_some() && editor.asks().contains("hangs") == warns,
                "{name} {key}"
            );
            editor.answer(Answer::Cancel);
        }
    }
}

#[test]
fn closing_a_saved_layout_asks_before_it_drops_the_locks() {
    let env = TestEnv::new();
    let mut editor = env.start(&[env.write("a.lay", "%%%%%\n%P.G%\n%%%%%\n")]);
    editor.keys("Ctrl+A Ctrl+K Ctrl+S Ctrl+W");
    assert!(editor.asks().starts_with("Close and lose the locks?"));
    editor.accept_default();
    editor.send(Event::CloseTab(0));
    editor.answer(Answer::Discard);
    assert_eq!(editor.tab_row(), "[Untitled]");
}

#[test]
fn save_as_refuses_a_name_that_promises_another_format() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    for name in ["b.png", "b.TMX", "b.json", "b.csv", "b.lay"] {
        env.will_choose(name);
        editor.keys("Ctrl+Shift+S");
        assert!(editor.asks().contains("names another format"), "{name}");
        assert!(!crate::storage::FileSystem::exists(env.files(), &env.path(name)));
        editor.accept_default();
    }
}

#[test]
fn the_seed_and_the_meter_s_baseline_belong_to_the_level_on_show() {
    let mut editor = TestEnv::new().start(&[]);
    editor.send(Event::View(ViewChange::Canvas(
        emath::Rect::from_min_size(emath::Pos2::ZERO, emath::vec2(600.0, 600.0)),
        1.0,
    )));
    let seed = editor.tab().document.seed();
    editor.keys("S");
    editor.drag(&[(1, 1), (13, 10)]);
    editor.keys("Ctrl+R");
    assert_eq!(editor.tab().document.seed(), None);
    editor.keys("Ctrl+Z Escape");
    assert_eq!(editor.tab().document.seed(), seed);

    editor.send(Event::SetGenerator(Settings {
        style: crate::Style::Thin,
        loops: Some(0),
        ..editor.generator()
    }));
    editor.keys("Ctrl+G");
    editor.until(|editor| editor.tab().meter.rating().is_some());
    editor.keys("Ctrl+Z");
    editor.until(|editor| editor.tab().meter.rating().is_some());
    assert_eq!(editor.tab().meter.change(), None);
}

#[test]
fn the_editor_s_own_trash_keeps_namesakes_apart_and_gives_them_back() {
    use crate::storage::FileSystem;
    let env = TestEnv::new();
    for text in ["first", "second"] {
        env.write("a.maze", text);
        let mut editor = selecting_all(&env, &[]);
        editor.keys("Delete");
        editor.accept_default();
    }
    let trash = env.files().trash_folder().unwrap();
    let mut editor = selecting_all(&env, std::slice::from_ref(&trash));
    editor.send(Event::Folder(FolderEvent::Pick(trash.join("a.maze"), Pick::Only)));
    editor.send(Event::Folder(FolderEvent::Run(FolderCommand::Act(FileAction::PutBack))));
    assert_eq!(env.text("a.maze"), "first");
    editor.until(|editor| editor.folder().unwrap().entries().len() == 1);
    editor.keys("Ctrl+A Delete");
    assert!(editor.asks().starts_with("Delete a_2.maze for good?"));
    editor.answer(Answer::Accept);
    for folder in [trash.join(".from"), trash] {
        assert_eq!(env.files().files_in(&folder).unwrap().len(), 0);
    }
}
