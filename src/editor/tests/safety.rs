use super::*;
use crate::{
    maze::picture::playable_with,
    storage::{FileSystem, Memory},
};

impl TestEnv {
    fn copies(&self) -> usize {
        let files = self.files().files_in(&self.recovery_folder()).unwrap_or_default();
        files.iter().filter(|path| path.extension().is_some_and(|found| found == "json")).count()
    }

    /// An editor with one edit that has reached its recovery copy.
    fn with_unsaved(&self, x: i32) -> Editor {
        let mut editor = self.editing(PLAYABLE);
        let before = self.copies();
        editor.answer(Answer::Cancel);
        editor.keys("3");
        editor.drag(&[(x, 1)]);
        editor.until(|_| self.copies() > before);
        editor
    }
}

#[test]
fn work_comes_back_after_a_crash_until_it_is_saved() {
    let env = TestEnv::new();
    let work = env.with_unsaved(3).picture();
    for _ in 0..2 {
        let mut editor = env.start(&[]);
        assert!(editor.asks().contains("a.maze, last edited moments ago"));
        editor.accept_default();
        assert_eq!((editor.picture(), editor.is_modified()), (work.clone(), true));
    }
    let mut editor = env.start(&[]);
    editor.accept_default();
    editor.keys("Ctrl+S");
    drop(editor);
    assert_eq!(picture::picture(&env.get("a.maze").grid), work);
    assert_eq!(env.files().files_in(&env.recovery_folder()).unwrap().len(), 0);
}

#[test]
fn the_last_of_a_burst_of_edits_is_copied_within_a_second() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    editor.drag(&[(3, 1)]);
    editor.poll();
    editor.hold(Button::Primary, &[(4, 1), (6, 1)]);
    let delay = editor.poll().unwrap();
    assert!(delay < Duration::from_secs(1));
    env.pass(delay);
    assert_eq!(editor.poll(), None);
    let work = editor.picture();
    drop(editor);
    let mut editor = env.start(&[]);
    editor.accept_default();
    assert_eq!(editor.picture(), work);
}

#[test]
fn work_is_offered_even_if_its_file_is_gone() {
    let env = TestEnv::new();
    drop(env.with_unsaved(3));
    env.files().remove(&env.path("a.maze")).unwrap();
    let mut editor = env.start(&[env.path("a.maze")]);
    assert!(editor.asks().starts_with("Cannot open a.maze"));
    editor.accept_default();
    editor.poll();
    assert!(editor.asks().starts_with("Restore"));
}

#[test]
fn running_editors_leave_each_other_s_copies_alone() {
    let env = TestEnv::new();
    let first = env.with_unsaved(3);
    let second = env.with_unsaved(4);
    assert_eq!(env.start(&[]).asks(), "");
    let work = first.picture();
    drop(first);
    let mut third = env.start(&[]);
    let fourth = env.start(&[]);
    third.accept_default();
    assert_eq!((third.picture(), fourth.asks(), env.copies()), (work, String::new(), 2));
    drop(second);
}

#[test]
fn discarding_removes_the_copy_and_escape_keeps_it() {
    let env = TestEnv::new();
    let mut editor = env.with_unsaved(3);
    editor.keys("Ctrl+Q");
    editor.answer(Answer::Discard);
    editor.poll();
    drop(editor);
    assert_eq!(env.copies(), 0);

    drop(env.with_unsaved(3));
    env.start(&[]).answer(Answer::Cancel);
    assert_eq!(env.copies(), 1);
    env.start(&[]).answer(Answer::Discard);
    assert_eq!(env.copies(), 0);
}

#[test]
fn a_stored_copy_opens_whole_and_a_damaged_one_is_reported_once() {
    let env = TestEnv::new();
    let stored = include_str!("../../../tests/stored/recovery-1.json");

    env.write("../../own/recovery/damaged.json", &stored[..50]);
    let aside = env.recovery_folder().join("damaged.damaged");
    assert!(env.start(&[]).asks().ends_with(aside.to_str().unwrap()) && env.files().exists(&aside));
    assert_eq!(env.start(&[]).asks(), "");

    env.write("../../own/recovery/whole.json", stored);
    let mut editor = env.start(&[]);
    editor.accept_default();
    assert_eq!(editor.tab().document.path(), Some(Path::new("/mazes/a.maze")));
    assert_eq!(
        editor.tab().document.to_file().to_text(),
        "[Maze]\r\n3,2\r\n4,2,1\r\n9,8,7\r\n[Ghost]\r\n1\r\n0.80\r\n[Scatter]\r\n1,0\r\n2,1\r\nA note"
    );
}

#[test]
fn a_copy_that_cannot_be_written_is_reported() {
    let env = TestEnv::new();
    env.write("../../own/recovery", "a file in the way");
    let mut editor = env.editing(PLAYABLE);
    editor.drag(&[(3, 1)]);
    editor.until(|editor| editor.says().contains("No recovery copy"));
}

#[test]
fn an_outside_change_is_reloaded_if_there_are_no_edits() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    let theirs = playable_with(&[(7, 1, Tile::Floor)]);
    env.put("a.maze", &theirs);
    editor.until(|editor| *editor.maze() == theirs);
    assert!(!editor.is_modified());
}

#[test]
fn an_outside_change_asks_if_there_are_edits_and_is_never_overwritten_unasked() {
    let env = TestEnv::new();
    let mut editor = env.with_unsaved(3);
    let ours = editor.maze().clone();
    let theirs = playable_with(&[(7, 1, Tile::Floor)]);
    env.put("a.maze", &theirs);
    editor.until(|editor| editor.asks().starts_with("a.maze has changed on disk"));
    editor.accept_default();
    editor.keys("Ctrl+S");
    assert!(editor.asks().starts_with("Replace a.maze?"));
    editor.accept_default();
    assert_eq!((editor.maze(), &env.get("a.maze")), (&ours, &theirs));

    let theirs = playable_with(&[(8, 1, Tile::Floor)]);
    env.put("a.maze", &theirs);
    editor.until(|editor| editor.prompt().is_some());
    editor.answer(Answer::Accept);
    assert_eq!(editor.maze(), &theirs);
    editor.keys("Ctrl+Z");
    assert_eq!(editor.maze(), &ours);
}

#[test]
fn a_file_that_is_removed_leaves_the_maze_marked_unsaved() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    env.files().remove(&env.path("a.maze")).unwrap();
    editor.until(super::super::Editor::is_modified);
    editor.keys("Ctrl+S");
    assert_eq!(&env.get("a.maze"), editor.maze());
}

#[test]
fn a_file_that_is_put_back_unchanged_leaves_nothing_unsaved() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    for _ in 0..2 {
        env.files().remove(&env.path("a.maze")).unwrap();
        editor.until(Editor::is_modified);

        env.put("a.maze", &picture::maze(PLAYABLE));
        editor.until(|editor| !editor.is_modified());
    }
    env.put("b.maze", &picture::maze(PLAYABLE));
    editor.until(|editor| editor.folder().unwrap().entries().len() == 2);
}

#[test]
fn what_cannot_be_read_in_the_file_s_place_is_not_replaced_unasked() {
    let replacements: [fn(&Memory, &Path); 2] = [
        |files, path| files.save(path, b"notes").unwrap(),
        |files, path| files.create_folder(path).unwrap(),
    ];
    for replace in replacements {
        let env = TestEnv::new();
        let mut editor = env.editing(PLAYABLE);
        env.files().remove(&env.path("a.maze")).unwrap();
        replace(env.files(), &env.path("a.maze"));
        editor.until(|editor| editor.says().contains("cannot be read"));
        editor.keys("Ctrl+S");
        assert!(editor.asks().starts_with("Replace a.maze?"));
    }
}

#[test]
fn work_too_large_to_save_is_refused_and_still_recovered() {
    let env = TestEnv::new();
    let text = MazeFile::from(picture::maze(PLAYABLE)).to_text();
    // Each of these letters takes two bytes in UTF-16, and three once it is saved.
    let wide = format!("\u{feff}{text}{}", "語".repeat(6 << 20));
    env.write("a.maze", wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let mut editor = env.start(&[env.path("a.maze")]);
    editor.drag(&[(3, 1)]);
    editor.keys("Ctrl+S");
    assert!(editor.asks().contains("16 MiB"), "{}", editor.asks());
    drop(editor);
    assert!(env.start(&[]).asks().starts_with("Restore"));
}
