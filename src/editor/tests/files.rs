use super::*;
use crate::storage::{FileSystem, Kind};

#[test]
fn save_writes_the_file_and_nothing_beside_it() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    editor.keys("Ctrl+S");
    assert_eq!((&env.get("a.maze"), editor.is_modified()), (editor.maze(), false));
    assert_eq!(env.files().files_in(&env.path("")).unwrap(), [env.path("a.maze")]);
}

#[test]
fn save_as_starts_in_the_maze_folder_and_adds_the_extension() {
    let env = TestEnv::new();
    let mut editor = env.start(&[]);
    env.will_choose("mine");
    editor.keys("Ctrl+S");
    editor.until(|editor| editor.prompt().is_none());
    assert_eq!(env.asked()[0].folder, env.path(""));
    assert_eq!(
        (&env.get("mine.maze"), &editor.preferences.recent[..]),
        (editor.maze(), &[env.path("mine.maze")][..])
    );
}

#[test]
fn with_no_system_dialog_a_typed_path_saves_and_opens_but_asks_before_replacing() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    editor.keys("Ctrl+Shift+S");
    editor.until(
        |editor| matches!(editor.prompt(), Some(Prompt::Path(prompt)) if prompt.guidance == "Type a path."),
    );
    editor.type_path("b.maze");
    assert_eq!(&env.get("b.maze"), editor.maze());

    editor.keys("Ctrl+Shift+L");
    editor.type_path("a");
    assert!(editor.asks().starts_with("Replace a.maze?"));
    editor.accept_default();
    editor.keys("Ctrl+L");
    editor.type_path("a.maze");
    assert_eq!(editor.maze(), &picture::maze(PLAYABLE));
}

#[test]
fn a_name_that_the_dialog_did_not_ask_about_is_not_replaced_unasked() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    env.put("b.maze", &picture::maze("P."));
    env.will_choose("b");
    editor.keys("Ctrl+Shift+S");
    editor.until(|editor| editor.asks().starts_with("Replace b.maze?"));
    assert_eq!(env.get("b.maze"), picture::maze("P."));
}

#[test]
fn errors_interrupt_a_save_and_warnings_do_not() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    editor.drag(&[(1, 6)]);
    editor.keys("Ctrl+S");
    assert_eq!((editor.asks().as_str(), editor.tab().findings().verdict.problems().len()), ("", 3));

    editor.drag(&[(5, 8)]);
    editor.keys("Ctrl+S");
    assert!(editor.asks().starts_with("Save with"));
    editor.accept_default();
    assert!(editor.is_modified());
    editor.keys("Ctrl+S");
    editor.answer(Answer::Accept);
    assert_eq!(&env.get("a.maze"), editor.maze());

    editor.keys("Ctrl+S");
    editor.answer(Answer::Repair);
    editor.until(|editor| !editor.is_busy());
    assert_eq!((&env.get("a.maze"), editor.readiness()), (editor.maze(), Readiness::Ready));
}

#[test]
fn a_failed_open_shows_the_line_and_keeps_the_document() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    let before = editor.picture();
    env.write("bad.maze", "[Maze]\n2,1\n1,x\n");
    editor.send(Event::Open(env.path("bad.maze")));
    assert!(
        matches!(editor.prompt(), Some(Prompt::Message { excerpt: Some(excerpt), text, .. }) if excerpt.contains("3 | 1,x") && text.contains("line 3, column 3"))
    );
    assert_eq!((editor.picture(), editor.is_modified()), (before, true));
}

#[test]
fn a_failed_save_says_why_and_loses_nothing() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    env.fill_disk();
    editor.keys("Ctrl+Q");
    editor.accept_default();
    assert!(editor.asks().contains("the disk is full"));
    assert!(!editor.take_requests().contains(&Request::Quit));
    editor.accept_default();

    editor.keys("Ctrl+Shift+L");
    editor.type_path("nowhere/b.maze");
    assert!(editor.asks().contains("nowhere does not exist"));
    editor.answer(Answer::Cancel);
    env.will_choose("nowhere/b.maze");
    editor.keys("Ctrl+Shift+S");
    editor.until(|editor| editor.asks().contains("its folder does not exist"));
    assert_eq!((env.get("a.maze"), editor.is_modified()), (picture::maze(PLAYABLE), true));
}

#[test]
fn exports_go_beside_the_game_s_folder_and_say_what_they_leave_out() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    editor.press("Ctrl+Shift+E");
    editor.accept_default();
    editor.type_path("b");
    assert!(editor.says().contains("no speeds") && env.read("../../b.lay").starts_with(b"%%%"));
    editor.keys("Ctrl+E");
    editor.accept_default();
    editor.type_path("b");
    assert!(env.read("../../b.png").starts_with(b"\x89PNG"));
}

#[test]
fn saving_mends_a_file_that_the_game_cannot_load() {
    let env = TestEnv::new();
    let clean = MazeFile::from(picture::maze(PLAYABLE)).to_text();
    env.write("a.maze", clean.to_lowercase());
    let mut editor = env.start(&[env.path("a.maze")]);
    assert_eq!(editor.readiness(), Readiness::NeedsSaving);
    editor.keys("Ctrl+S");
    assert_eq!((env.text("a.maze"), editor.readiness()), (clean, Readiness::Ready));
}

#[test]
fn the_system_s_dialog_is_the_only_one_to_ask_about_replacing() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    env.put("b.maze", &picture::maze("P."));
    env.will_choose("b.maze");
    editor.keys("Ctrl+Shift+S");
    editor.until(|editor| editor.tab_row() == "[b.maze]");
}

#[test]
fn a_name_chosen_after_cancelling_is_not_dropped_in_silence() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    env.hold_jobs();
    env.will_choose("b.maze");
    editor.keys("Ctrl+Shift+S");
    editor.answer(Answer::Cancel);
    env.release_jobs();
    editor.poll();
    assert!(
        editor.asks().starts_with("b.maze was not saved")
            && !env.files().exists(&env.path("b.maze"))
    );
}

#[test]
fn two_editors_keep_each_other_s_recent_files_and_settings() {
    let env = TestEnv::new();
    let [a, b] = ["a.maze", "b.maze"].map(|name| env.put(name, &picture::maze(PLAYABLE)));
    let [mut first, mut second] = [&a, &b].map(|path| env.start(std::slice::from_ref(path)));
    first.keys("G");
    second.send(Event::LockSeed(true));
    first.store_preferences();
    second.store_preferences();
    let third = env.start(&[]);
    let stored = third.preferences();
    assert_eq!(
        (stored.show_codes, stored.seed_locked, &stored.recent[..]),
        (true, true, &[b, a][..])
    );
}

#[test]
fn another_game_s_grid_is_opened_or_pasted_as_an_untitled_maze() {
    let env = TestEnv::new();
    let text = "var a = [[7,7,7,7,7], [7,0,0,0,7], [7,0,5,0,7], [7,7,7,7,7]];";
    env.write("a.js", text);
    let mut editor = env.start(&[]);
    for event in [Event::Open(env.path("a.js")), Event::Paste(text.into())] {
        editor.send(event);
        editor.send(Event::Dialog(DialogEvent::SetLegend(vec![
            Tile::Wall,
            Tile::PowerPill,
            Tile::PacMan,
        ])));
        editor.accept_default();
        assert_eq!(editor.picture(), "##### #ooo# #oPo# #####");
    }
    assert_eq!(editor.tab_row(), "Untitled* [Untitled 2*]");
}

#[test]
fn an_export_proposes_no_open_file_and_a_tab_whose_file_it_replaces_is_unsaved() {
    let env = TestEnv::new();
    let mut editor = env.start(&[env.put("../m.csv", &picture::maze(PLAYABLE))]);
    env.will_choose("../m.csv");
    editor.send(Event::Run(FileCommand::ExportAs(ExportFormat::File(Kind::Csv)).into()));
    editor.accept_default();
    editor.poll();
    assert_eq!(env.asked()[0].name, "m_2.csv");
    assert!(editor.says().contains("not saved"));
    assert_eq!(editor.tab_row(), "[Untitled*]");
}

#[test]
fn files_dropped_after_one_that_needs_a_question_open_in_their_turn() {
    let env = TestEnv::new();
    let mut editor = env.start(&[]);
    for path in [
        env.write("bad.maze", "[Maze]"),
        env.put("a.maze", &picture::maze("P.")),
        env.write("worse.maze", ""),
        env.put("b.maze", &picture::maze("P.")),
    ] {
        editor.send(Event::Open(path));
    }
    for name in ["bad.maze", "worse.maze"] {
        assert!(editor.asks().contains(name));
        editor.accept_default();
        editor.poll();
    }
    assert_eq!(editor.tab_row(), "a.maze [b.maze]");
}

#[test]
fn an_absolute_path_replaces_the_offered_folder() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    editor.keys("Ctrl+Shift+L");
    let elsewhere = env.files().real_path(&env.path("../b.maze"));
    editor.type_path(&format!("{}{}.maze", env.path("").join("").display(), elsewhere.display()));
    assert_eq!(editor.tab().document.path(), Some(elsewhere.as_path()));
}
