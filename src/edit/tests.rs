use proptest::{prelude::*, sample::select};

use super::*;
use crate::{
    analysis::{Shape, Survey, Verdict},
    generate::{Settings, Style, generate},
    maze::{
        Dir, Maze, Pos, Size, Symmetry, Tile, arbitrary,
        picture::{self, picture},
    },
};

fn dragged(before: &str, (x, y): (i32, i32), (dx, dy): (i32, i32), mirror: Symmetry) -> String {
    let maze = picture::maze(before);
    let held = Movable::at(&maze.grid, Pos::new(x, y), None, mirror).unwrap();
    picture(&DragPath::starting(maze, held).towards(Pos::new(dx, dy)).maze.grid)
}

fn rows(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

const LADDER: &str = "
    #########
    #.......#
    #.#####.#
    #.#####.#
    #.P.o...#
    #.###_#.#
    #.###_#.#
    #.......#
    #########";

#[test]
fn a_corridor_takes_its_contents_along_and_stops_short_of_its_neighbour() {
    let after = "
        #########
        #.......#
        #.#####.#
        #.P.o...#
        #.###_#.#
        #.###_#.#
        #.###_#.#
        #.......#
        #########";
    assert_eq!(dragged(LADDER, (3, 4), (2, -5), Symmetry::None), rows(after));
}

#[test]
fn both_mouths_of_a_tunnel_move_and_mirror_images_go_opposite_ways() {
    let tunnel = "####### #.....# #.###.# #.###.# _.###._ #.###.# #.....# #######";
    assert_eq!(
        dragged(tunnel, (0, 4), (0, -1), Symmetry::None),
        "####### #.....# #.###.# _.###._ #.###.# #.###.# #.....# #######"
    );
    let ring = "######### #.......# #.#####.# #.......# #########";
    assert_eq!(
        dragged(ring, (1, 2), (9, 0), Symmetry::LeftRight),
        "######### ###...### ###.#.### ###...### #########"
    );
}

#[test]
fn a_click_closes_a_stretch_or_opens_the_shorter_way_through_a_wall() {
    let clicked = |x, y| {
        let mut maze = picture::maze(LADDER);
        Opening::at(&maze.grid, Pos::new(x, y), Symmetry::None)?.apply(&mut maze);
        Some(
            maze.grid
                .differences(&picture::grid(LADDER))
                .map(|pos| (pos.x, pos.y))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        [clicked(5, 6), clicked(4, 2)],
        [Some(vec![(5, 5), (5, 6)]), Some(vec![(4, 2), (4, 3)])]
    );
    assert_eq!(
        [clicked(3, 4), clicked(1, 4), clicked(0, 2), clicked(2, 2)],
        [None, None, None, None],
        "a marker, a junction, the border, a wall's corner"
    );
}

fn levels() -> impl Strategy<Value = Maze> {
    (
        select(&[Style::Arcade, Style::Thin][..]),
        select(&Symmetry::ALL[..]),
        21..33,
        21..33,
        0..1000_u64,
    )
        .prop_map(|(style, symmetry, width, height, seed)| {
            generate(&Settings {
                style,
                symmetry,
                size: Size::clamped(width, height),
                seed,
                ..Settings::default()
            })
            .unwrap()
        })
}

/// What no edit here may change: errors, loops, dead ends, rooms, power pills, and unreachable floor.
fn invariants(maze: &Maze) -> [usize; 6] {
    let shape = Shape::of(&Survey::of(maze));
    let power_pills = maze.grid.count(|tile| tile == Tile::PowerPill);
    let cut_off = maze.grid.count(Tile::is_corridor) - shape.open_cells;
    [
        Verdict::of(maze).errors().len(),
        shape.loops,
        shape.dead_ends,
        shape.rooms,
        power_pills,
        cut_off,
    ]
}

#[test]
fn a_drag_keeps_the_maze_sound_and_dragging_back_restores_its_corridors() {
    let [runs, houses] = [(); 2].map(|()| std::cell::Cell::new(0));
    proptest!(arbitrary::seeded(40), |(level in levels(), is_mirrored in any::<bool>(), cells in 1..4)| {
        let mirror = if is_mirrored { Symmetry::of(&level.grid) } else { Symmetry::None };
        for (pos, dir) in level.grid.area().cells().step_by(5).zip(Dir::ALL.into_iter().cycle()) {
            let Some(held) = Movable::at(&level.grid, pos, Some(dir), mirror) else { continue };
            let DragState { maze, held, offset: gone } = DragPath::starting(level.clone(), held).towards(Pos::default().along(dir, cells));
            if gone == Pos::default() {
                prop_assert_eq!(&maze, &level);
                continue;
            }
            let is_house = matches!(held, Movable::House(..));
            [&runs, &houses][usize::from(is_house)].update(|count| count + 1);
            prop_assert_eq!(invariants(&maze), invariants(&level), "{} {:?} {}", pos, dir, picture(&level.grid));
            prop_assert_eq!(Symmetry::of(&maze.grid).shared_with(mirror), mirror);
            let maze = DragPath::starting(maze, held).towards(Pos::new(-gone.x, -gone.y)).maze;
            // A corridor that the house took along with its door has no need to come back.
            let is_restored = maze.grid.differences(&level.grid).all(|pos| maze.grid.at(pos).is_corridor() == level.grid.at(pos).is_corridor());
            prop_assert!(is_restored || (is_house && dir.is_horizontal()), "{} {:?} {}", pos, dir, picture(&level.grid));
        }
    });
    assert!(runs.get() > 300 && houses.get() > 20, "{runs:?} {houses:?}");
}

proptest! {
    #![proptest_config(arbitrary::seeded(60))]

    #[test]
    fn stretching_keeps_the_design_or_says_how_small_it_can_be(level in levels(), wider in -4..9_i32, taller in -4..9_i32) {
        let size = Size::clamped(level.grid.size().width() + 2 * wider, level.grid.size().height() + taller);
        match stretch(&level, size) {
            Ok(new) => {
                prop_assert_eq!((new.grid.size(), invariants(&new)), (size, invariants(&level)), "{}", picture(&new.grid));
                prop_assert!(wider < 0 || Symmetry::of(&new.grid).mirrors_x() == Symmetry::of(&level.grid).mirrors_x());
            }
            Err(why) => prop_assert!(wider.min(taller) < 0 && why.contains("need at least")),
        }
    }
}

#[test]
fn an_arcade_level_shrinks_by_its_thick_walls() {
    let level = generate(&Settings::default()).unwrap();
    assert_eq!(invariants(&stretch(&level, Size::clamped(24, 25)).unwrap()), invariants(&level));
}

#[test]
fn a_long_drag_ends_the_same_whichever_way_the_pointer_came() {
    let mut maze = crate::edit::Blank::Solid.maze(
        Size::clamped(150, 150),
        crate::maze::GameKind::Framework,
        crate::Symmetry::None,
    );
    let frame = maze.grid.area().grown(-1);
    maze.grid.set_all(frame.cells().filter(|&pos| frame.on_rim(pos) || pos.x == 5), Tile::Pill);
    House { ring: crate::maze::Area::at(Pos::new(66, 67), Size::clamped(10, 7)) }
        .build(&mut maze.grid);
    for grip in [Pos::new(5, 20), Pos::new(70, 70)] {
        let held = Movable::at(&maze.grid, grip, None, Symmetry::None).unwrap();
        let start = || DragPath::starting(maze.clone(), held.clone());
        let mut drag_path = start();
        let mut random = crate::maze::Random::new(1);
        let mut furthest = 0;
        let mut target = Pos::default();
        for step in 0..60 {
            *[&mut target.x, &mut target.y][usize::from(step % 4 == 0)] =
                random.below(200) as i32 - 100;
            let state = drag_path.towards(target);
            furthest = furthest.max(state.offset.x.abs());
            assert!(state == start().towards(target), "{target}");
        }
        assert!(furthest > 40, "{furthest}");
    }
}
