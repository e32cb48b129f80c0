//! Generate, Finish and Explore, and the settings that they share.

use super::*;
use crate::{
    editor::explore::Region,
    generate::{Style, generate},
    maze::Symmetry,
};

impl Editor {
    fn map(&mut self) -> &Explore {
        self.until(|editor| matches!(editor.prompt(), Some(Prompt::Explore(map)) if map.candidates.iter().all(|job| job.result().is_some())));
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
    assert_eq!(editor.extent(), Extent::AllButLocks);
    editor.keys("Ctrl+G");
    assert!(
        editor.maze().grid != locked.grid && locked.locks_broken_by(&editor.maze().grid).is_empty()
    );
    assert_eq!(editor.maze().locks, locked.locks);
    editor.keys("Ctrl+Shift+N");
    assert_eq!(editor.extent(), Extent::Everything);
}

#[test]
fn finish_on_a_complete_level_says_so_and_locks_nothing() {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("Ctrl+F");
    assert!(editor.says().contains("is complete") && editor.steps() == 0);
}

#[test]
fn generate_uses_the_symmetry_that_the_panel_shows_for_an_opened_file() {
    let env = TestEnv::new();
    let lopsided = generate(&Settings { symmetry: Symmetry::None, ..Settings::default() }).unwrap();
    let mut editor = env.start(&[env.write("a.lay", MazeFile::from(lopsided).to_layout().0)]);
    let shown = editor.generator().symmetry;
    editor.keys("Ctrl+G");
    assert_eq!([shown, Symmetry::of(&editor.maze().grid)], [Symmetry::LeftRight; 2]);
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
fn the_map_marks_the_arcade_and_the_open_maze_and_greys_what_is_out_of_reach() {
    let mut editor = TestEnv::new().start(&[]);
    editor.send(Event::SetGenerator(Settings {
        algorithm: crate::Algorithm::Prim,
        ..Settings::default()
    }));
    editor.keys("Ctrl+G Ctrl+Shift+G");
    let map = editor.map();
    let is_grey = |index: usize| map.candidate(index).unwrap().misses_aims;
    assert_eq!((map.arcade_place(), is_grey(7), is_grey(14)), (Some(7), false, true));
    assert!(matches!(map.open_place(), Some(3 | 4)));

    let open = editor.maze().clone();
    editor.answer(Answer::Show(Region::SmallChanges));
    let changed =
        editor.map().candidate(0).unwrap().level.maze.grid.differences(&open.grid).count();
    assert!((1..200).contains(&changed));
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
        .send(Event::SetGenerator(Settings { size: Size::clamped(32, 20), ..Settings::default() }));
    editor.keys("Ctrl+G");
    assert!(editor.maze().is_capture() && editor.maze().grid.size().width() == 32);
    assert_eq!(
        (Symmetry::of(&editor.maze().grid), editor.readiness()),
        (Symmetry::HalfTurn, Readiness::Ready)
    );
}

#[test]
fn a_lopsided_maze_gives_a_lopsided_level_only_if_no_symmetry_is_chosen() {
    for (chooses, expected) in [(false, Symmetry::LeftRight), (true, Symmetry::None)] {
        let env = TestEnv::new();
        let settings = crate::Settings { symmetry: Symmetry::None, ..Default::default() };
        let mut editor = env.start(&[env.put("a.maze", &crate::generate(&settings).unwrap())]);
        if chooses {
            editor.send(Event::Run(ToolCommand::Mirror(Symmetry::None).into()));
        }
        assert_eq!(editor.tab().tool_state.mirror, Symmetry::None);
        assert!(editor.is_on(ToolCommand::Mirror(expected).into()));
        editor.keys("Ctrl+G");
        assert_eq!(Symmetry::of(&editor.maze().grid), expected);
    }
}
