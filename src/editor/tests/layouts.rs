use super::*;
use crate::storage::FileSystem;

const SLOPPY: &str = " %%%%%%% \r\n%P.o 2%%\r\n%.%F%.%\r\n%..G..%\r\n%%%%%%%";

fn opened(env: &TestEnv, text: &str) -> Editor {
    env.write("a.lay", text);
    let mut editor = env.start(&[env.path("a.lay")]);
    editor.tabs.current_mut().tool_state.settings.symmetry = crate::Symmetry::None;
    editor
}

fn saved(editor: &mut Editor, env: &TestEnv) -> String {
    editor.keys("Ctrl+S");
    assert_eq!((editor.asks().as_str(), editor.tab_row().as_str()), ("", "[a.lay]"));
    env.text("a.lay")
}

#[test]
fn a_layout_saves_as_it_was_until_a_ghost_is_dragged_numbered_or_painted() {
    let env = TestEnv::new();
    let mut editor = opened(&env, SLOPPY);
    assert_eq!((editor.readiness(), saved(&mut editor, &env).as_str()), (Readiness::Ready, SLOPPY));
    editor.keys("V");
    editor.drag(&[(5, 1), (4, 1), (4, 2)]);
    editor.send(Event::SetField(Field::Number(Pos::new(3, 3)), 4.0));
    editor.keys("5 H 9");
    editor.drag(&[(1, 3)]);
    assert_eq!(saved(&mut editor, &env), "%%%%%%%\r\n%P.o2 %\r\n%.%F%.%\r\n%G.4..%\r\n%%%%%%%");
    editor.keys("Shift+V");
    assert_eq!(saved(&mut editor, &env), "%%%%%%%\r\n%G.4..%\r\n%.%F%.%\r\n%P.o2 %\r\n%%%%%%%");
    editor.go_to_step(0);
    assert_eq!(saved(&mut editor, &env), SLOPPY);
}

#[test]
fn a_layout_is_judged_and_mended_by_its_own_game() {
    let env = TestEnv::new();
    let mut editor = opened(&env, "......\n%P.%%%\n%.%.%%\n%%%%%%\n");
    let rules: Vec<_> = editor
        .tab()
        .findings()
        .verdict
        .problems()
        .iter()
        .map(|problem| problem.rule.name())
        .collect();
    assert_eq!(rules, ["unreachable-pill", "open-border"]);
    editor.keys("Ctrl+Shift+F");
    editor.until(|editor| editor.readiness() == Readiness::Ready);
    assert_eq!(saved(&mut editor, &env), "%%%%%%\n%P.%%%\n%.% %%\n%%%%%%\n");
}

#[test]
fn converting_gives_an_untitled_maze_that_plays() {
    let env = TestEnv::new();
    let mut editor = opened(
        &env,
        &MazeFile::from(crate::generate(&crate::Settings::default()).unwrap()).to_layout().0,
    );
    editor.keys("F5");
    assert!(editor.says().contains("Ms. Pac-Man Framework"));
    editor.send(Event::Run(MakeCommand::ConvertLayout.into()));
    editor.until(|editor| editor.tab_row() == "a.lay [a.maze*]");
    editor.keys("F5");
    assert!(editor.tab().play_test().is_some());
}

#[test]
fn a_layout_comes_back_from_a_crash_as_a_layout() {
    let env = TestEnv::new();
    let mut editor = opened(&env, SLOPPY);
    editor.keys("V");
    editor.drag(&[(5, 1), (4, 1)]);
    let edited = editor.maze().clone();
    editor.until(|_| {
        env.pass(Duration::from_secs(1));
        env.files()
            .files_in(&env.recovery_folder())
            .unwrap_or_default()
            .iter()
            .any(|path| path.extension().unwrap() == "json")
    });
    drop(editor);
    let mut editor = env.start(&[]);
    editor.accept_default();
    assert_eq!((editor.maze(), editor.tab_row().as_str()), (&edited, "[a.lay*]"));
}

#[test]
fn rotating_a_layout_that_looks_the_same_on_its_side_is_no_step() {
    let env = TestEnv::new();
    let mut editor = opened(&env, "%%%%%\n%1.1%\n%.P.%\n%1.1%\n%%%%%\n");
    editor.keys("M Ctrl+A E");
    assert_eq!((editor.steps(), editor.tab().tool_state.mirror()), (0, crate::Symmetry::LeftRight));
}

#[test]
fn a_stored_copy_of_a_layout_opens_whole_even_if_it_was_set_aside_for_its_ghosts() {
    let stored = include_str!("../../../tests/stored/recovery-1-layout.json");
    let crowded = serde_json::json!({ "version": 1, "maze": "", "layout": format!("%{}%\n", "G".repeat(499)) });
    for (name, json, ghosts) in
        [("a.json", stored.to_owned(), 2), ("a.damaged", crowded.to_string(), 499)]
    {
        let env = TestEnv::new();
        env.write(&format!("../../own/recovery/{name}"), &json);
        let mut editor = env.start(&[]);
        editor.accept_default();
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(editor.tab().document.to_file().to_layout().0, json["layout"]);
        assert_eq!(editor.maze().ghost_starts().len(), ghosts);
    }
}

#[test]
fn what_crashes_that_game_is_not_ready_and_is_mended_by_fixing_and_saving() {
    const GOOD: &str = "%%%%%%%\n%P...G%\n%.%%%.%\n%.....%\n%%%%%%%\n";
    let crashing = [
        format!("\n{GOOD}"),
        format!("{GOOD}\n"),
        format!("\u{feff}{GOOD}"),
        GOOD.replace('G', "P"),
        GOOD.replace('P', "1").replace('G', "2"),
        format!("{GOOD}%%%G%%%\n%%%%%%%\n"),
        GOOD.replace("G%", "G."),
    ];
    for text in crashing {
        let env = TestEnv::new();
        let mut editor = opened(&env, &text);
        assert_ne!(editor.readiness(), Readiness::Ready, "{text}");
        editor.keys("Ctrl+Shift+F");
        let saved = saved(&mut editor, &env);
        assert_eq!(
            crate::format::berkeley::read(saved.as_bytes()).unwrap().verdict().problems(),
            [],
            "{saved}"
        );
    }
    for text in [GOOD.replace("%.%%%", "..%%%"), GOOD.replace('.', " ")] {
        assert_eq!(opened(&TestEnv::new(), &text).readiness(), Readiness::Ready, "{text}");
    }
}

#[test]
fn a_layout_is_finished_changed_and_generated_with_a_pen_and_no_tunnel() {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("Ctrl+N");
    editor.fill_in(Form::New {
        size: crate::Size::ARCADE,
        blank: crate::edit::Blank::Solid,
        game: crate::maze::GameKind::Berkeley,
    });
    editor.accept_default();
    editor.drag(&[(4, 4), (4, 9)]);
    let mut last = editor.maze().clone();
    for key in ["Ctrl+G", "Ctrl+A Ctrl+G", "Ctrl+Shift+N"] {
        editor.keys(key);
        let maze = editor.maze();
        assert_eq!(
            (maze.game(), maze.ghost_starts().len(), crate::check(maze)),
            (last.game(), 4, vec![]),
            "{key}"
        );
        assert!(
            maze.grid != last.grid
                && (key != "Ctrl+A Ctrl+G" || maze.ghost_starts() == last.ghost_starts()),
            "{key}"
        );
        last = maze.clone();
    }
}

#[test]
fn a_layout_goes_into_the_game_s_folder_only_after_a_warning() {
    use crate::storage::FileSystem;
    let env = TestEnv::new();
    let mut editor = env.start(&[env.write("../a.lay", "%%%%%\n%P.G%\n%%%%%\n")]);
    for (answer, is_written) in [(Answer::Cancel, false), (Answer::Accept, true)] {
        env.will_choose("b.lay");
        editor.keys("Ctrl+Shift+S");
        assert!(editor.asks().starts_with("Put b.lay in data/maze?"), "{}", editor.asks());
        assert_eq!(editor.prompt().unwrap().answers()[0].0, Answer::Cancel);
        editor.answer(answer);
        assert_eq!(env.files().exists(&env.path("b.lay")), is_written);
    }
}

#[test]
fn the_name_that_is_proposed_for_a_capture_layout_says_capture() {
    let teams = "%%%%%%%%\n%1....2%\n%3....4%\n%%%%%%%%\n";
    for (name, text, proposed) in [
        ("../a.lay", teams, "a_capture.lay"),
        ("../myCapture.lay", teams, "myCapture.lay"),
        ("../a.lay", "%%%%%\n%P.G%\n%%%%%\n", "a.lay"),
    ] {
        let env = TestEnv::new();
        env.start(&[env.write(name, text)]).keys("Ctrl+Shift+S");
        assert_eq!(env.asked()[0].name, proposed);
    }
}
