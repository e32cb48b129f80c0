use super::*;
use crate::storage::FileSystem;

/// The playable maze less Pac-Man, with its repair held up.
fn repairing(env: &TestEnv) -> Editor {
    let mut editor = env.editing(&PLAYABLE.replace('P', "_"));
    env.hold_jobs();
    editor.press("Ctrl+Shift+F");
    assert!(editor.is_busy());
    editor
}

#[test]
fn saving_and_choosing_a_tool_leave_a_repair_running() {
    let env = TestEnv::new();
    let mut editor = repairing(&env);
    editor.press("L");
    editor.press("Ctrl+S");
    editor.answer(Answer::Accept);
    assert_eq!(editor.says(), "Saved a.maze.");
    env.release_jobs();
    editor.poll();
    assert_eq!((editor.readiness(), editor.tab_row().as_str()), (Readiness::Ready, "[a.maze*]"));
}

#[test]
fn a_job_that_ends_after_an_edit_does_not_undo_it() {
    let env = TestEnv::new();
    let mut editor = repairing(&env);
    editor.drag(&[(3, 1)]);
    let edited = editor.picture();
    env.release_jobs();
    editor.poll();
    assert_eq!((editor.picture(), editor.steps()), (edited, 1));
    assert!(editor.says().starts_with("Repairing was cancelled"));
}

#[test]
fn a_job_lands_in_its_own_tab_and_escape_cancels_one() {
    let env = TestEnv::new();
    let mut editor = repairing(&env);
    editor.send(Event::Open(env.put("b.maze", &picture::maze("#P#"))));
    env.release_jobs();
    editor.poll();
    assert_eq!(editor.picture(), "#P#");
    editor.keys("Ctrl+Tab");
    assert_eq!(editor.readiness(), Readiness::Ready);

    let mut editor = repairing(&env);
    editor.keys("Escape");
    env.release_jobs();
    editor.poll();
    assert_eq!((editor.steps(), editor.says()), (0, "Repairing was cancelled."));
}

#[test]
fn no_other_tab_can_be_reached_while_a_save_waits_for_its_repair() {
    let env = TestEnv::new();
    let b = env.put("b.maze", &picture::maze(PLAYABLE));
    let mut editor = env.start(&[env.put("a.maze", &picture::maze(PLAYABLE)), b]);
    editor.drag(&[(5, 8)]);
    editor.keys("Ctrl+Q");
    editor.accept_default();
    env.hold_jobs();
    editor.answer(Answer::Repair);
    editor.press("Ctrl+Tab");
    editor.drag(&[(3, 1)]);
    assert_eq!(editor.tab_row(), "[a.maze*] b.maze");
    editor.answer(Answer::Cancel);
    editor.keys("Ctrl+Tab");
    editor.drag(&[(3, 1)]);
    env.release_jobs();
    editor.keys("Ctrl+Tab");
    assert_eq!(editor.take_requests(), []);
    assert_eq!([env.get("a.maze"), env.get("b.maze")], [(); 2].map(|()| picture::maze(PLAYABLE)));
}

#[test]
fn exporting_and_importing_wait_as_jobs_and_can_be_cancelled() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    env.hold_jobs();
    editor.keys("Ctrl+E");
    editor.accept_default();
    editor.type_path("b");
    assert!(editor.asks().starts_with("Exporting"));
    editor.answer(Answer::Cancel);
    editor.send(Event::Open(env.write("grid.txt", "#####\n#P..#\n#####")));
    assert!(editor.asks().starts_with("Looking for a grid"));
    env.release_jobs();
    editor.until(|editor| editor.picture() == "##### #P..# #####");
    assert!(!env.files().exists(&env.path("../../b.png")));
}
