//! The Corridor tool, and the new maze that it draws in.

use super::*;
use crate::{analysis::shape, maze::Symmetry};

#[test]
fn a_click_opens_a_wall_and_the_right_button_closes_a_corridor() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("C 2");
    editor.hold(Button::Erase, &[(4, 2)]);
    editor.point(Pointer::Released);
    assert_eq!(editor.maze().grid.at(Pos::new(4, 3)), Tile::Wall);
    let styles: Vec<_> = editor.footprint().iter().map(|mark| mark.1).collect();
    assert_eq!(styles, [FootprintStyle::Opens, FootprintStyle::Opens, FootprintStyle::Own]);
    editor.drag(&[(4, 2)]);
    assert_eq!((editor.maze(), editor.steps()), (&picture::maze(PLAYABLE), 2));
    editor.keys("V");
    editor.drag(&[(4, 2)]);
    assert_eq!(editor.steps(), 2, "the Move tool only moves");
}

#[test]
fn a_tunnel_is_drawn_and_closed_from_the_keyboard() {
    let rails = "######## #______# #_####_# #_####_# #_####_# #______# ########";
    let mut editor = TestEnv::new().editing(rails);
    editor.keys("C Down Down Enter Left Enter");
    assert_eq!(editor.picture(), "######## #______# #_####_# __####__ #_####_# #______# ########");
    editor.keys("Shift+Enter");
    assert_eq!((editor.picture().as_str(), editor.steps()), (rails, 2));
}

#[test]
fn only_floor_and_pills_keep_the_corridor_tool() {
    let mut editor = TestEnv::new().start(&[]);
    for (keys, tool) in [("C 0 2", "Corridor"), ("3", "Brush")] {
        editor.keys(keys);
        assert_eq!(editor.toolbox().tool.name, tool);
    }
}

/// An editor with the default new maze.
fn new_maze() -> Editor {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("Ctrl+N");
    editor.accept_default();
    editor
}

#[test]
fn no_new_maze_shows_a_problem_and_further_ghosts_get_corners_inside_it() {
    use crate::edit::Blank;
    for blank in [Blank::House, Blank::Solid, Blank::Room] {
        let mut editor = TestEnv::new().start(&[]);
        editor.keys("Ctrl+N");
        editor.fill_in(Form::New {
            size: Size::ARCADE,
            blank,
            game: crate::maze::GameKind::Framework,
        });
        editor.accept_default();
        editor.send(Event::SetField(Field::GhostCount, 6.0));
        editor.send(Event::FinishField);
        editor.poll();
        assert_eq!(editor.tab().findings().shown, [], "{blank:?}");
        let maze = editor.maze();
        let corners: crate::maze::CellSet = maze.corners.iter().copied().collect();
        assert_eq!(
            corners.cells().filter(|&pos| !maze.grid.area().on_rim(pos)).count(),
            6,
            "{blank:?}"
        );
    }
}

#[test]
fn corners_follow_the_corridors_until_they_are_placed() {
    let mut editor = new_maze();
    assert_eq!(editor.maze().corners[..2], [Pos::new(9, 11), Pos::new(18, 11)]);
    editor.hold(Button::Flag(2), &[(9, 17), (9, 15)]);
    editor.point(Pointer::Released);
    editor.drag(&[(12, 11), (12, 1), (1, 1), (1, 29), (12, 29), (12, 17)]);
    assert_eq!(
        editor.maze().corners,
        [(1, 1), (26, 1), (9, 15), (18, 15)].map(|(x, y)| Pos::new(x, y))
    );
}

#[test]
fn a_ready_level_takes_a_dozen_strokes_and_one_button() {
    let mut editor = new_maze();
    for stroke in [
        &[(9, 11), (9, 8), (13, 8)][..],
        &[(13, 1), (1, 1), (1, 8), (6, 8), (6, 14), (9, 14)],
        &[(6, 8), (6, 5), (12, 5), (12, 8)],
        &[(9, 1), (9, 5)],
        &[(6, 11), (-2, 11)],
        &[(6, 14), (1, 14), (1, 20), (6, 20), (6, 17), (9, 17)],
        &[(3, 20), (3, 23), (1, 23), (1, 29), (13, 29)],
        &[(6, 20), (6, 26), (9, 26), (9, 29)],
        &[(12, 17), (12, 20), (9, 20), (9, 23), (6, 23)],
        &[(9, 23), (12, 23), (12, 29)],
    ] {
        editor.drag(stroke);
    }
    editor.poll();
    assert_eq!(editor.tab().findings().lacks, [work::Lack::PowerPills]);
    editor.keys("Shift+A");
    let maze = editor.maze();
    assert_eq!(crate::check(maze), [], "{}", editor.picture());
    assert!(maze.grid.is_tunnel(11) && shape(maze).thin_walls == 0);
    assert_eq!(
        (maze.grid.count(|tile| tile == Tile::PowerPill), Symmetry::of(&maze.grid)),
        (4, Symmetry::LeftRight)
    );
}

#[test]
fn one_button_adds_all_that_a_maze_lacks() {
    let level = crate::generate(&Settings::default()).unwrap();
    let mut bare = level.clone();
    for (pos, tile) in level.grid.cells() {
        bare.grid.set(pos, if tile.is_corridor() { Tile::Floor } else { Tile::Wall });
    }
    let env = TestEnv::new();
    for mut editor in [env.start(&[env.put("a.maze", &bare)]), new_maze()] {
        editor.keys("Shift+A");
        assert_eq!(
            (editor.readiness(), &editor.tab().findings().lacks[..]),
            (Readiness::Ready, &[][..]),
            "{}",
            editor.says()
        );
    }
}

#[test]
fn the_house_of_a_new_maze_is_dragged_or_stamped_elsewhere_with_pac_man_and_the_flags() {
    for tool in ["V", "H"] {
        let mut editor = new_maze();
        let before = editor.maze().clone();
        editor.keys(tool);
        editor.drag(&[(13, 14), (13, 8)]);
        let (maze, rest) =
            (editor.maze(), crate::maze::Area::spanning(Pos::new(0, 6), Pos::new(27, 30)));
        assert_eq!(
            maze.grid.crop(rest.size().area()),
            before.grid.crop(rest),
            "{tool}: {}",
            editor.says()
        );
        assert_eq!(maze.corners[0], Pos::new(9, 5), "{tool}");
    }
}

#[test]
fn a_diagonal_gap_is_named_as_one() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.drag(&[(1, 1)]);
    editor.poll();
    let problem = editor.tab().findings().problem_at(Pos::new(2, 1)).unwrap();
    assert!(problem.message.starts_with("The cells 2,1 and 1,2 only touch at a corner"));
}

#[test]
fn a_half_drawn_maze_gets_four_power_pills_and_stays_a_sketch_whose_corners_follow() {
    let mut editor = new_maze();
    editor.drag(&[(9, 11), (9, 8), (13, 8)]);
    editor.drag(&[(13, 1), (1, 1), (1, 8), (6, 8), (6, 14), (9, 14)]);
    editor.drag(&[(6, 8), (6, 5), (12, 5), (12, 8)]);
    editor.keys("Shift+A");
    let grid = &editor.maze().grid;
    assert_eq!((grid.count(|tile| tile == Tile::PowerPill), grid.outside_outline()), (4, None));
    editor.keys("Ctrl+G");
    assert!(
        editor.maze().corners[2..].iter().all(|corner| corner.y > 22),
        "{:?}",
        editor.maze().corners
    );
}
