//! Whatever stands on a cell moves with that cell, and so do its mirror images.

use proptest::prelude::*;

use super::*;
use crate::maze::{Area, Symmetry, arbitrary};

/// An editor with the project's own `Arcade.maze`, whose symmetry is left-right.
pub(super) fn arcade() -> Editor {
    let env = TestEnv::new();
    env.start(&[env.write("a.maze", include_bytes!("../../../data/maze/Arcade.maze"))])
}

#[test]
fn the_image_of_a_selection_takes_its_corner_and_its_locks_along() {
    let mut editor = arcade();
    let before = editor.maze().clone();
    editor.keys("S");
    editor.drag(&[(0, 0), (7, 4)]);
    editor.keys("Ctrl+K Down");
    let maze = editor.maze();
    assert_eq!(maze.corners[..2], [0, 1].map(|ghost| before.corners[ghost].offset(0, 1)));
    assert!(maze.is_locked(Pos::new(27, 5)) && !maze.is_locked(Pos::new(27, 0)));
}

#[test]
fn what_lies_across_an_axis_moves_only_along_it() {
    let mut editor = arcade();
    let before = editor.maze().clone();
    let house = Area::spanning(Pos::new(9, 11), Pos::new(18, 17));
    editor.keys("S");
    editor.drag(&[(9, 11), (18, 17)]);
    editor.keys("Left");
    assert!(*editor.maze() == before && editor.says().contains("only along that axis"));
    editor.drag(&[(10, 12), (7, 14)]);
    let lower = Area::at(Pos::new(9, 13), house.size());
    assert_eq!(editor.maze().grid.crop(lower), before.grid.crop(house));
}

#[test]
fn a_selection_stops_short_of_its_own_image() {
    let mut editor = arcade();
    editor.keys("S");
    editor.drag(&[(10, 1), (13, 3)]);
    editor.keys("Right");
    assert!(editor.steps() == 0 && editor.says().contains("its own mirror image"));
}

#[test]
fn a_new_row_carries_the_door_through() {
    let maze = arcade().maze().clone();
    let door = maze.grid.marker(Tile::FirstStop).unwrap().offset(0, 1);
    let taller =
        crate::edit::reshape::insert_line(&maze, crate::maze::Dir::Down, door, Symmetry::None);
    let taller = taller.unwrap().maze;
    assert_eq!((taller.grid.at(door), crate::check(&taller)), (Tile::House, vec![]));
}

#[test]
fn a_flag_on_the_ring_goes_with_the_house_whether_that_is_slid_or_lifted() {
    for (corner, rows) in [((9, 14), 1), ((9, 14), 9), ((12, 17), -1)] {
        let mut editor = arcade();
        editor.send(Event::SetField(Field::CornerX(0), corner.0.into()));
        editor.send(Event::SetField(Field::CornerY(0), corner.1.into()));
        editor.keys("V");
        editor.drag(&[(13, 14), (13, 14 + rows)]);
        editor.until(|editor| !editor.is_busy());
        let ring = crate::edit::House::of(&editor.maze().grid).unwrap().ring;
        let moved = Pos::new(corner.0, corner.1 + rows);
        assert_eq!((ring.min.y, editor.maze().corners[0]), (11 + rows, moved), "{}", editor.says());
    }
}

#[test]
fn a_dragged_corridor_takes_its_locks_along() {
    let mut editor =
        TestEnv::new().editing("####### #.....# #.###.# #.###.# #.###.# #.....# #######");
    editor.keys("K");
    editor.drag(&[(2, 1), (4, 1)]);
    editor.keys("V");
    editor.drag(&[(3, 1), (3, 2)]);
    assert_eq!(editor.maze().locks, (2..=4).map(|x| Pos::new(x, 2)).collect());
}

#[test]
fn every_tool_keeps_a_symmetric_level_symmetric_and_undo_restores_its_bytes() {
    let changes = TOOLS.iter().map(|_| std::cell::Cell::new(0)).collect::<Vec<_>>();
    let cell = || (0..28, 0..31);
    let symmetries = proptest::sample::select(&Symmetry::ALL[1..]);
    let codes = proptest::sample::select(&["0", "1", "2", "3"][..]);
    let commands =
        proptest::sample::select(&["Down", "Left", "E", "Shift+H", "Shift+V", "Delete"][..]);
    proptest!(arbitrary::seeded(24), |(symmetry in symmetries, seed in 0..99_u64, code in codes, command in commands, from in cell(), to in cell())| {
        let env = TestEnv::new();
        let level = crate::generate(&Settings { symmetry, seed, ..Settings::default() }).unwrap();
        let path = env.put("a.maze", &level);
        let size = level.grid.size();
        for (&tool, changes) in TOOLS.iter().zip(&changes) {
            let mut editor = env.start(std::slice::from_ref(&path));
            editor.keys(code);
            editor.send(Event::Run(ToolCommand::Tool(tool).into()));
            editor.drag(&[from, to]);
            editor.until(|editor| !editor.is_busy());
            if editor.tab().tool_state.selection.is_some() {
                editor.keys(command);
            }
            let maze = editor.maze();
            changes.update(|count| count + usize::from(*maze != level));
            // The symmetry never paints over a marker, so a marker's cell may differ from its images.
            let is_mirrored = |pos: Pos| {
                let tiles = || symmetry.images(pos, size).map(|image| maze.grid.at(image));
                tiles().any(Tile::is_marker) || tiles().all(|tile| tile.mirrors(maze.grid.at(pos)))
            };
            prop_assert!(size.area().cells().all(is_mirrored), "{}: {}", tool.name, editor.picture());
            for (one, other) in (0..4).flat_map(|one| (0..4).map(move |other| (one, other))) {
                let are_mirrored = |maze: &Maze| symmetry.images(maze.corners[one], size).any(|image| image == maze.corners[other]);
                prop_assert!(!are_mirrored(&level) || are_mirrored(maze), "{}: {:?}", tool.name, maze.corners);
            }
            editor.keys("Ctrl+Z Ctrl+Z");
            prop_assert_eq!(editor.tab().document.to_file().to_bytes(), env.read("a.maze"));
        }
    });
    let idle = TOOLS.iter().zip(&changes).filter(|(_, changes)| changes.get() == 0);
    assert_eq!(idle.map(|(tool, _)| tool.name).collect::<Vec<_>>(), ["Pick"]);
}

#[test]
fn the_stamp_refuses_to_wall_over_a_locked_house_or_to_land_on_locks() {
    for locked in [[(9, 11), (18, 17)], [(0, 18), (27, 30)]] {
        let mut editor = arcade();
        editor.keys("K");
        editor.drag(&locked);
        let before = editor.maze().clone();
        editor.keys("H");
        editor.drag(&[(13, 23)]);
        assert!(
            *editor.maze() == before && editor.says().contains("locked cells"),
            "{}",
            editor.says()
        );
    }
}

#[test]
fn a_dragged_house_shows_at_once_and_lands_only_when_it_has_healed() {
    let env = TestEnv::new();
    let mut editor = env.start(&[]);
    let spawn = |editor: &Editor| editor.maze().grid.marker(Tile::GhostSpawn).unwrap();
    let Pos { x, y } = spawn(&editor);
    env.hold_jobs();
    editor.keys("V");
    editor.hold(Button::Primary, &[(x, y), (x, y + 9)]);
    let rest = editor.poll().unwrap();
    assert!(
        editor.tab().drag().unwrap().healing.is_none(),
        "nothing starts until the pointer rests"
    );
    env.pass(rest.max(Duration::from_millis(50)));
    editor.poll();
    assert_eq!((spawn(&editor).y, editor.tab().drag().unwrap().healing.is_some()), (y + 9, true));
    editor.point(Pointer::Released);
    assert_eq!((editor.is_busy(), editor.steps()), (true, 0));
    env.release_jobs();
    editor.poll();
    assert_eq!((spawn(&editor).y, editor.steps(), crate::check(editor.maze())), (y + 9, 1, vec![]));
}

#[test]
fn the_move_tool_keeps_its_reason_on_show() {
    let mut editor = arcade();
    editor.keys("V");
    editor.drag(&[(13, 14), (9, 14)]);
    assert!(editor.steps() == 0 && editor.says().contains("holds this on its axis"));
}
