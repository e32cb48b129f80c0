use super::*;

const SLOPPY: &str = " %%%%%%% \r\n%P.o 2%%\r\n%.%F%.%\r\n%..G..%\r\n%%%%%%%";

fn opened(desk: &Desk, text: &str) -> Editor {
    fs::write(desk.path("a.lay"), text).unwrap();
    let mut editor = desk.start(&[desk.path("a.lay")]);
    editor.tabs.current_mut().hand.mirror = crate::Symmetry::None;
    editor
}

fn saved(editor: &mut Editor, desk: &Desk) -> String {
    editor.keys("Ctrl+S");
    assert_eq!((editor.asks().as_str(), editor.tab_row().as_str()), ("", "[a.lay]"));
    fs::read_to_string(desk.path("a.lay")).unwrap()
}

#[test]
fn a_layout_saves_as_it_was_until_a_ghost_is_dragged_numbered_or_painted() {
    let desk = Desk::new();
    let mut editor = opened(&desk, SLOPPY);
    assert_eq!(
        (editor.readiness(), saved(&mut editor, &desk).as_str()),
        (Readiness::Ready, SLOPPY)
    );
    editor.drag(&[(5, 1), (4, 1), (4, 2)]);
    editor.send(Event::SetField(Field::Number(Pos::new(3, 3)), 4.0));
    editor.keys("5 H 9");
    editor.drag(&[(1, 3)]);
    assert_eq!(saved(&mut editor, &desk), "%%%%%%%\r\n%P.o2 %\r\n%.%F%.%\r\n%G.4..%\r\n%%%%%%%");
    editor.keys("Shift+V");
    assert_eq!(saved(&mut editor, &desk), "%%%%%%%\r\n%G.4..%\r\n%.%F%.%\r\n%P.o2 %\r\n%%%%%%%");
    editor.send(Event::GoToStep(0));
    assert_eq!(saved(&mut editor, &desk), SLOPPY);
}

#[test]
fn a_layout_is_judged_and_mended_by_its_own_game() {
    let desk = Desk::new();
    let mut editor = opened(&desk, "......\n%P.%%%\n%.%.%%\n%%%%%%\n");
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
    assert_eq!(saved(&mut editor, &desk), "%%%%%%\n%P.%%%\n%.% %%\n%%%%%%\n");
}

#[test]
fn converting_gives_an_untitled_maze_that_plays() {
    let desk = Desk::new();
    let mut editor = opened(
        &desk,
        &MazeFile::from(crate::generate(&crate::Settings::default()).unwrap()).to_layout().0,
    );
    editor.keys("F5");
    assert!(editor.says().contains("Ms. Pac-Man Framework"));
    editor.send(Event::Run(MakeCommand::ConvertLayout.into()));
    editor.until(|editor| editor.tab_row() == "a.lay [Untitled*]");
    editor.keys("F5");
    assert!(editor.tab().play_test().is_some());
}

#[test]
fn a_layout_comes_back_from_a_crash_as_a_layout() {
    let desk = Desk::new();
    let mut editor = opened(&desk, SLOPPY);
    editor.drag(&[(5, 1), (4, 1)]);
    let edited = editor.maze().clone();
    editor.until(|_| {
        desk.pass(Duration::from_secs(1));
        crate::storage::files_in(&desk.recovery_folder())
            .unwrap_or_default()
            .iter()
            .any(|path| path.extension().unwrap() == "json")
    });
    drop(editor);
    let mut editor = desk.start(&[]);
    editor.accept_default();
    assert_eq!((editor.maze(), editor.tab_row().as_str()), (&edited, "[a.lay*]"));
}

#[test]
fn rotating_a_layout_that_looks_the_same_on_its_side_is_no_step() {
    let desk = Desk::new();
    let mut editor = opened(&desk, "%%%%%\n%1.1%\n%.P.%\n%1.1%\n%%%%%\n");
    editor.keys("M E");
    assert_eq!((editor.steps(), editor.tab().hand.mirror), (0, crate::Symmetry::LeftRight));
}
