//! Small changes to a level that is already there.

use super::*;
use crate::{Symmetry, maze::Area};

#[test]
fn with_floor_chosen_the_right_button_paints_wall() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("0");
    editor.hold(Button::Erase, &[(2, 1), (3, 1)]);
    editor.point(Pointer::Released);
    assert!(editor.picture().contains(" #o##.....o# "));
}

#[test]
fn the_lock_tool_drags_a_rectangle() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("K");
    editor.drag(&[(1, 1), (8, 8), (4, 3)]);
    let area = Area::spanning(Pos::new(1, 1), Pos::new(4, 3));
    assert_eq!(editor.maze().locks, area.cells().collect());
}

/// The playable maze with left-right symmetry on, and these cells selected.
fn selecting(from: (i32, i32), to: (i32, i32)) -> Editor {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("M S");
    editor.drag(&[from, to]);
    editor
}

#[test]
fn pills_keep_to_the_selection() {
    let mut editor = selecting((2, 1), (3, 1));
    editor.keys("Shift+P");
    assert!(
        editor.picture().contains(" #o__.....o# ") && editor.maze().grid.count(Tile::is_pill) > 40
    );
    editor.keys("Escape Shift+P");
    editor.drag(&[(2, 1), (3, 1)]);
    editor.keys("P");
    assert!(editor.picture().contains(" #o.._____o# "));
}

#[test]
fn a_selection_across_the_axis_leaves_the_maze_symmetric() {
    for keys in ["Right", "Left Left", "Shift+H", "E", "Right Down"] {
        let mut editor = selecting((2, 1), (6, 3));
        editor.keys(keys);
        assert!(Symmetry::of(&editor.maze().grid).mirrors_x(), "{keys}: {}", editor.picture());
    }
}

#[test]
fn delete_erases_only_what_is_shown_as_chosen() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("Delete");
    assert_eq!((editor.steps(), editor.says()), (0, "Select the cells to erase first (S)."));
    editor.keys("Right Delete");
    assert_eq!(editor.maze().grid.at(Pos::new(2, 1)), Tile::Floor);
}

#[test]
fn the_list_of_mazes_follows_the_current_tab() {
    let env = TestEnv::new();
    let maze = picture::maze(PLAYABLE);
    let mut editor = env.start(&[env.put("a.maze", &maze), env.put("more/b.maze", &maze)]);
    for folder in ["more", ""] {
        editor.keys("Ctrl+Tab");
        assert_eq!(editor.folder().unwrap().path(), env.path(folder));
    }
}

#[test]
fn tabs_keep_their_order_through_a_restart() {
    let env = TestEnv::new();
    let maze = crate::generate(&Settings::default()).unwrap();
    let files = ["z.maze", "a.maze"].map(|name| env.put(name, &maze));
    let mut editor = env.start(&files[..1]);
    editor.keys("Ctrl+G");
    editor.send(Event::Open(files[1].clone()));
    editor.drag(&[(3, 1)]);
    editor.poll();
    drop(editor);
    let mut editor = env.start(&files);
    editor.accept_default();
    assert_eq!(editor.tab_row(), "z.maze [Untitled*] a.maze*");
}

#[test]
fn a_stored_copy_goes_back_to_its_position() {
    let env = TestEnv::new();
    env.write(
        "../../own/recovery/a.json",
        include_str!("../../../tests/stored/recovery-1-position.json"),
    );
    let mut editor =
        env.start(&["a.maze", "b.maze"].map(|name| env.put(name, &picture::maze(PLAYABLE))));
    editor.accept_default();
    assert_eq!(editor.tab_row(), "a.maze [Untitled 3*] b.maze");
}

#[test]
fn a_word_lands_locked_inside_the_border_of_any_maze_and_is_kept() {
    for (text, start) in [
        ("HI", "Ctrl+N"),
        ("ANNA", "Ctrl+N"),
        ("HI", "Escape"),
        ("PAC", "Escape"),
        ("HELLO", "Escape"),
    ] {
        let mut editor = TestEnv::new().start(&[]);
        editor.keys(start);
        if editor.prompt().is_some() {
            editor.accept_default();
        }
        let house = editor.maze().grid.count(Tile::is_house);
        editor.send(Event::Run(EditCommand::Word.into()));
        editor.fill_in(Form::Word(text.into()));
        editor.accept_default();
        editor.drag(&[(0, 14)]);
        let written = editor.maze().clone();
        let grid = &written.grid;
        assert_eq!(grid.size().width() > 28, text.len() > 3, "{text}");
        assert!(
            grid.count(Tile::is_house) >= house && written.locks.cells().count() > 60,
            "{text}"
        );
        assert!(
            grid.find(Tile::is_open).all(|pos| !grid.area().on_rim(pos) || grid.is_tunnel(pos.y)),
            "{text}"
        );
        editor.poll();
        editor.keys("Ctrl+G");
        editor.poll();
        assert!(editor.maze().grid != written.grid, "{text}: {}", editor.says());
        assert_eq!(editor.generator().symmetry, editor.tab().tool_state.mirror(), "{text}");
        assert!(written.locks_broken_by(&editor.maze().grid).is_empty(), "{text}");
        assert_eq!(editor.readiness(), Readiness::Ready, "{text}: {}", editor.says());
    }
}

#[test]
fn at_rest_the_meter_refines_its_figure_until_the_margin_is_about_one() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    let canvas = emath::Rect::from_min_size(emath::Pos2::ZERO, emath::vec2(600.0, 600.0));
    editor.send(Event::View(ViewChange::Canvas(canvas, 1.0)));
    editor.until(|editor| editor.tab().meter.is_settled());
    assert_eq!(editor.tab().meter.rating().unwrap().games(), 500);
    env.pass(Duration::from_secs(3));
    editor.until(|editor| editor.tab().meter.rating().unwrap().margin() <= 1.0);
    let games = editor.tab().meter.rating().unwrap().games();
    assert_eq!([editor.poll(), editor.poll()], [None; 2]);
    assert!(games > 500 && editor.tab().meter.rating().unwrap().games() == games);
}

#[test]
fn the_cell_of_a_bad_corner_explains_its_problem() {
    let env = TestEnv::new();
    let mut maze = picture::maze(PLAYABLE);
    maze.corners[0] = Pos::new(0, 0);
    let editor = env.start(&[env.put("a.maze", &maze)]);
    let problem = editor.tab().findings().problem_at(maze.corners[0]);
    assert_eq!(problem.map(|problem| problem.rule), Some(crate::Rule::BadCorner));
}

#[test]
fn escape_and_undo_take_back_a_word_with_its_stretching_and_its_symmetry() {
    for keys in ["Escape", "Enter Ctrl+Z"] {
        let mut editor = TestEnv::new().start(&[]);
        let before = (editor.maze().clone(), editor.generator());
        editor.send(Event::Run(EditCommand::Word.into()));
        editor.fill_in(Form::Word("HELLO".into()));
        editor.accept_default();
        assert!(
            editor.generator().symmetry == Symmetry::None
                && editor.maze().grid.size() != Size::ARCADE
        );
        editor.keys(keys);
        assert_eq!((editor.maze().clone(), editor.generator()), before, "{keys}");
    }
}

#[test]
fn a_word_keeps_off_locked_cells_and_says_so() {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("K");
    editor.drag(&[(1, 1), (26, 9)]);
    let locked = editor.maze().clone();
    editor.send(Event::Run(EditCommand::Word.into()));
    editor.fill_in(Form::Word("I".into()));
    editor.accept_default();
    editor.drag(&[(5, 5)]);
    assert!(editor.says().contains("would cover locked cells") && editor.steps() == 2);
    assert_eq!(locked.locks_broken_by(&editor.maze().grid), []);
}

#[test]
fn fix_all_makes_the_maze_ready_and_then_offers_the_other_warnings() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.drag(&[(4, 2)]);
    editor.keys("5");
    editor.drag(&[(3, 1)]);
    editor.keys("Ctrl+Shift+F");
    assert!(
        editor.readiness() == Readiness::Ready && editor.says().contains("remaining 1 warning")
    );
    editor.keys("Ctrl+Shift+F");
    assert_eq!(crate::check(editor.maze()), []);
}

#[test]
fn a_key_fixes_the_problem_under_the_pointer() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.drag(&[(4, 2)]);
    editor.point(Pointer::Moved(Pos::new(4, 3).into()));
    editor.keys("Shift+F");
    assert_eq!((editor.readiness(), editor.steps()), (Readiness::Ready, 2));
}
