use super::*;
use crate::editor::tab::Task;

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
    assert!(editor.says().starts_with("Repairing was dropped"));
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
fn a_job_that_panics_ends_and_says_so() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    let task = Task::start("Repairing", &editor.services, |_| panic!("on purpose"));
    editor.tabs.current_mut().wait_for(task);
    editor.until(|editor| !editor.is_busy());
    assert!(editor.says().contains("failed through a fault in Mazewright (on purpose)"));
}
