//! Generate and Explore, and the settings that they share.

use super::*;
use crate::{
    editor::explore::Region,
    generate::{Style, generate},
    maze::Symmetry,
};

impl Editor {
    fn map(&mut self) -> &Explore {
        self.until(
            |editor| matches!(editor.prompt(), Some(Prompt::Explore(map)) if map.is_complete()),
        );
        let Some(Prompt::Explore(map)) = self.prompt() else { unreachable!() };
        map
    }
}

#[test]
fn generate_keeps_the_locks_and_a_new_level_does_not() {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("K");
    editor.drag(&[(1, 1), (9, 8)]);
    let locked = editor.maze().clone();
    assert_eq!(editor.generation(), Generation::RoundLocks);
    editor.keys("Ctrl+G");
    assert!(
        editor.maze().grid != locked.grid && locked.locks_broken_by(&editor.maze().grid).is_empty()
    );
    assert_eq!(editor.maze().locks, locked.locks);
    editor.keys("Ctrl+Shift+N");
    assert_eq!(editor.generation(), Generation::Level);
}

#[test]
fn generate_means_what_suits_the_maze() {
    let level = generate(&Settings::default()).unwrap();
    let heart = Settings {
        outline: crate::Outline::Heart,
        size: Size::clamped(40, 37),
        ..Settings::default()
    };
    let painted = |rows: std::ops::Range<i32>, tile| {
        let mut maze = level.clone();
        maze.grid
            .set_all(level.grid.area().grown(-1).cells().filter(|pos| rows.contains(&pos.y)), tile);
        maze
    };
    for (name, maze, meaning) in [
        ("a level", level.clone(), Generation::Level),
        ("a heart", generate(&heart).unwrap(), Generation::Level),
        ("an empty room", painted(1..30, Tile::Floor), Generation::Level),
        ("a level with no top", painted(1..9, Tile::Wall), Generation::Rest),
        ("a level with no house", painted(11..18, Tile::Wall), Generation::Rest),
    ] {
        let env = TestEnv::new();
        assert_eq!(env.start(&[env.put("a.maze", &maze)]).generation(), meaning, "{name}");
    }
}

#[test]
fn generate_straight_after_a_stroke_on_a_large_maze_keeps_the_stroke() {
    let env = TestEnv::new();
    let solid = Maze::new(crate::Grid::filled(Size::clamped(70, 70), Tile::Wall));
    let mut editor = env.start(&[env.put("a.maze", &solid)]);
    editor.keys("0");
    editor.hold(Button::Primary, &[(5, 5), (5, 20)]);
    editor.press("Ctrl+G");
    editor.until(|editor| !editor.is_busy());
    assert_eq!((editor.tabs().len(), editor.maze().locks.cells().count()), (1, 16));
}

#[test]
fn each_tab_has_its_own_settings_and_undo_brings_back_a_level_s() {
    let env = TestEnv::new();
    let mut editor = env.start(&[]);
    editor.keys("Ctrl+G");
    let first = editor.generator();
    let other = Settings {
        algorithm: crate::Algorithm::Prim,
        symmetry: Symmetry::HalfTurn,
        ..first.clone()
    };
    editor.send(Event::SetGenerator(other));
    editor.keys("Ctrl+G");
    let second = editor.generator();
    editor.keys("Ctrl+Z");
    assert_eq!(editor.generator(), first);
    editor.keys("Ctrl+Y");
    assert!(editor.generator() == second && second.seed != first.seed);

    editor.send(Event::Open(env.put("a.maze", &picture::maze(PLAYABLE))));
    assert_eq!(editor.generator().algorithm, crate::Algorithm::Prim);
    editor.send(Event::SetGenerator(first));
    editor.keys("Ctrl+Tab");
    assert_eq!(editor.generator(), second);
}

#[test]
fn one_command_takes_the_settings_of_the_open_maze() {
    let env = TestEnv::new();
    let settings = Settings {
        style: Style::Thin,
        symmetry: Symmetry::HalfTurn,
        size: Size::clamped(23, 19),
        tunnels: Some(0),
        ..Settings::default()
    };
    let mut editor = env.start(&[env.put("a.maze", &generate(&settings).unwrap())]);
    editor.keys("M Ctrl+Shift+K");
    assert!(editor.generator().is_steered());
    assert_eq!(
        editor.generator().with_aims([None; 2]),
        Settings { algorithm: editor.generator().algorithm, ..settings }
    );
}

#[test]
fn the_map_stays_until_the_maze_or_the_settings_change_or_new_levels_are_dealt() {
    let mut editor = TestEnv::new().start(&[]);
    let middle = |editor: &mut Editor| editor.map().candidate(7).unwrap().level.maze.grid.clone();
    editor.keys("Ctrl+Shift+G");
    let first = middle(&mut editor);
    assert!(editor.map().arcade_place().is_some());
    editor.answer(Answer::Cancel);
    editor.keys("Ctrl+Shift+G");
    assert_eq!(middle(&mut editor), first);
    editor.answer(Answer::Show(Region::Whole));
    let second = middle(&mut editor);
    editor.answer(Answer::Cancel);
    editor.keys("Shift+P Ctrl+Shift+G");
    assert!(second != first && middle(&mut editor) != second);

    editor.answer(Answer::Show(Region::SmallChanges));
    let changed = middle(&mut editor).differences(&editor.maze().grid).count();
    assert!((1..500).contains(&changed));
}

#[test]
fn the_map_of_thin_levels_has_no_holes_and_runs_from_sparse_to_dense() {
    let mut editor = TestEnv::new().start(&[]);
    editor.send(Event::SetGenerator(Settings { style: Style::Thin, ..Settings::default() }));
    editor.keys("Ctrl+Shift+G");
    let map = editor.map();
    let figures: Vec<[f64; 2]> =
        (0..15).map(|index| map.candidate(index).unwrap().character.figures()).collect();
    for row in figures.chunks(5) {
        assert!(row[0][0] < row[2][0] && row[2][0] < row[4][0], "{figures:?}");
    }
}

#[test]
fn an_error_of_the_whole_map_is_said_once() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("Ctrl+Shift+G");
    assert!(editor.map().failure().unwrap().contains("too small"));
}

#[test]
fn in_a_capture_layout_an_agent_takes_its_opponent_along_and_generate_keeps_the_teams() {
    let env = TestEnv::new();
    let text =
        "%%%%%%%%%%%%\n%.........2%\n%.%%%.%%%.4%\n%3.%%%.%%%.%\n%1.........%\n%%%%%%%%%%%%\n";
    let mut editor = env.start(&[env.write("a.lay", text)]);
    editor.keys("V");
    editor.drag(&[(1, 4), (3, 4)]);
    assert!(editor.maze().ghost_starts().contains(&(Pos::new(8, 1), '2')));
    editor
        .send(Event::SetGenerator(Settings { size: Size::clamped(32, 20), ..editor.generator() }));
    editor.keys("Ctrl+G");
    assert!(editor.maze().is_capture() && editor.maze().grid.size().width() == 32);
    assert_eq!(
        (Symmetry::of(&editor.maze().grid), editor.readiness()),
        (Symmetry::HalfTurn, Readiness::Ready)
    );
}

#[test]
fn a_wholly_new_level_is_lopsided_only_if_no_symmetry_was_chosen() {
    for (chooses, key, expected) in [
        (false, "Ctrl+G", Symmetry::None),
        (false, "Ctrl+Shift+N", Symmetry::LeftRight),
        (true, "Ctrl+Shift+N", Symmetry::None),
    ] {
        let env = TestEnv::new();
        let settings = Settings { symmetry: Symmetry::None, ..Default::default() };
        let mut editor = env.start(&[env.put("a.maze", &generate(&settings).unwrap())]);
        if chooses {
            editor.send(Event::Run(ToolCommand::Mirror(Symmetry::None).into()));
        }
        assert!(editor.is_on(ToolCommand::Mirror(Symmetry::None).into()));
        editor.keys(key);
        assert_eq!([Symmetry::of(&editor.maze().grid), editor.generator().symmetry], [expected; 2]);
    }
}

#[test]
fn a_drawn_loop_gives_a_level_inside_it_again_and_again() {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("Ctrl+N");
    editor.accept_default();
    editor.drag(&[(13, 1), (7, 1), (7, 8), (1, 8), (1, 23), (7, 23), (7, 29), (13, 29)]);
    let outside = editor.maze().grid.outside();
    editor.send(Event::SetGenerator(Settings {
        outline: crate::Outline::of(editor.maze()),
        ..editor.generator()
    }));
    for _ in 0..3 {
        editor.keys("Ctrl+G");
        let grid = &editor.maze().grid;
        assert_eq!(editor.readiness(), Readiness::Ready, "{}", editor.says());
        assert!(outside.cells().all(|pos| grid.at(pos) == Tile::Wall || grid.is_tunnel(pos.y)));
    }
}
