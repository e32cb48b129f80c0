use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    analysis::{Shape, Survey},
    edit::House,
    generate::{Algorithm, Style},
    maze::{Area, Grid, Pos, Size, arbitrary},
};

fn solid() -> Maze {
    Maze::new(Grid::filled(Size::ARCADE, Tile::Wall))
}

fn drawn(strokes: &[[i32; 4]]) -> Maze {
    let mut sketch = solid();
    for &[x, y, far_x, far_y] in strokes {
        sketch
            .grid
            .set_all(Area::spanning(Pos::new(x, y), Pos::new(far_x, far_y)).cells(), Tile::Floor);
    }
    sketch
}

const HI: [[i32; 4]; 4] = [[5, 3, 5, 10], [11, 3, 11, 10], [5, 6, 11, 6], [19, 3, 19, 10]];

fn finished(sketch: &Maze) -> Maze {
    generate_around(sketch, &Settings::default()).unwrap()
}

#[test]
fn half_a_sketch_is_mirrored_and_one_across_the_axis_is_not() {
    let symmetries = [&HI[..3], &HI].map(|strokes| Symmetry::of(&finished(&drawn(strokes)).grid));
    assert_eq!(symmetries, [Symmetry::LeftRight, Symmetry::None]);
}

#[test]
fn what_is_there_stays() {
    let mut sketch = drawn(&[[0, 20, 4, 20]]);
    House { ring: Area::at(Pos::new(4, 5), Size::clamped(9, 7)) }.build(&mut sketch.grid);
    sketch.grid.set(Pos::new(20, 25), Tile::PacMan);
    sketch.grid.set(Pos::new(17, 8), Tile::PowerPill);
    sketch.speeds = vec!["0.5".parse().unwrap()];
    sketch.corners = vec![Pos::new(3, 20)];
    let level = finished(&sketch);
    assert!(
        sketch
            .grid
            .find(|tile| !matches!(tile, Tile::Wall | Tile::Floor))
            .all(|pos| level.grid.at(pos) == sketch.grid.at(pos))
    );
    assert_eq!((level.speeds, level.corners), (sketch.speeds, sketch.corners));
    assert_eq!((0..31).filter(|&y| level.grid.is_tunnel(y)).collect::<Vec<_>>(), [20]);
    assert_eq!(level.grid.count(|tile| tile == Tile::PowerPill), 4);
}

#[test]
fn a_lone_marker_or_a_painted_room_becomes_a_house() {
    for (cells, tile) in [
        ([8, 9, 8, 9], Tile::GhostSpawn),
        ([8, 9, 8, 9], Tile::FirstStop),
        ([8, 9, 12, 10], Tile::House),
    ] {
        let mut sketch = solid();
        sketch.grid.set_all(
            Area::spanning(Pos::new(cells[0], cells[1]), Pos::new(cells[2], cells[3])).cells(),
            tile,
        );
        assert_eq!(finished(&sketch).grid.at(Pos::new(8, 9)), tile);
    }
}

#[test]
fn a_sketch_that_cannot_be_finished_gives_the_reason_and_the_place() {
    let refusal =
        |strokes: &[[i32; 4]]| generate_around(&drawn(strokes), &Settings::default()).unwrap_err();
    assert!(refusal(&[[1, 1, 26, 29]]).to_string().contains("no room for a ghost house"));
    assert_eq!(refusal(&[[4, 0, 4, 5]]).cells(), [Pos::new(4, 0)]);
}

#[test]
fn nearly_every_sketch_becomes_a_level_that_keeps_it() {
    let stroke = (1..20, 1..23, 3..8, any::<bool>()).prop_map(|(x, y, length, across)| {
        if across { [x, y, x + length, y] } else { [x, y, x, y + length] }
    });
    let choices = (
        select(&[Style::Arcade, Style::Thin][..]),
        select(&[Algorithm::Dfs, Algorithm::Prim][..]),
        select(&Symmetry::ALL[..]),
    );
    let failures = std::cell::Cell::new(0);
    proptest!(arbitrary::seeded(60), |(strokes in vec(stroke, 0..6), (style, algorithm, symmetry) in choices, seed in any::<u64>())| {
            let sketch = drawn(&strokes);
            let Ok(level) = generate_around(&sketch, &Settings { style, algorithm, symmetry, seed, ..Settings::default() }) else {
                failures.set(failures.get() + 1);
                return Ok(());
            };
            prop_assert_eq!(check(&level), []);
            prop_assert!(sketch.grid.find(Tile::is_open).all(|pos| level.grid.at(pos).is_corridor()));
    let shape = Shape::of(&Survey::of(&level));
    let mirror = symmetry_for(&sketch, Keep::Corridors, symmetry);
            let has_drawn_room = sketch.grid.find(Tile::is_open).any(|pos| pos.in_block(|cell| sketch.grid.at(cell).is_open()));
            prop_assert!((shape.rooms == 0 || has_drawn_room) && shape.open_cells > 260, "{:?}", shape);
            prop_assert!(shape.islands.iter().all(|island| island.thickness <= 6));
            prop_assert_eq!(Symmetry::of(&level.grid).shared_with(mirror), mirror);
        });
    assert!(failures.get() <= 3, "{} of 60 failed", failures.get());
}

#[test]
fn stray_codes_spare_markers_and_odd_speeds_do_not_stand_in_the_way() {
    let mut sketch = drawn(&HI);
    sketch.grid.set_all([Pos::new(7, 6), Pos::new(9, 6)], Tile::PacMan);
    sketch.grid.set(Pos::new(19, 5), Tile::GhostSprite);
    sketch.speeds = ["2.5", "0"].map(|speed| speed.parse().unwrap()).into();
    let level = finished(&sketch);
    let rules: Vec<Rule> = check(&level).iter().map(|problem| problem.rule).collect();
    assert_eq!(
        (rules, level.grid.marker(Tile::PacMan)),
        (vec![Rule::FastGhost], Some(Pos::new(9, 6)))
    );
}

#[test]
fn seeds_round_a_sketch_are_pinned() {
    let others = [
        Settings::default(),
        Settings {
            seed: 1,
            algorithm: Algorithm::Prim,
            symmetry: Symmetry::None,
            ..Settings::default()
        },
        Settings { seed: 2, style: Style::Thin, ..Settings::default() },
    ];
    let digests = others.map(|settings| {
        crate::generate::tests::digest_of(generate_around(&drawn(&HI), &settings).unwrap())
    });
    assert_eq!(
        digests,
        [9_511_295_404_908_097_381, 5_922_094_072_575_544_033, 15_130_354_399_899_312_562]
    );
}

#[test]
fn a_locked_island_is_not_drilled_and_a_lock_in_the_way_is_named() {
    let mut sketch = drawn(&[[3, 3, 12, 3], [3, 10, 12, 10], [3, 3, 3, 10], [12, 3, 12, 10]]);
    sketch.locks = Area::spanning(Pos::new(4, 4), Pos::new(11, 9)).cells().collect();
    for seed in 0..4 {
        let level = generate_around(&sketch, &Settings { seed, ..Settings::default() }).unwrap();
        assert_eq!(sketch.locks_broken_by(&level.grid), []);
    }
    sketch.grid.set(Pos::new(7, 7), Tile::PacMan);
    let error = generate_around(&sketch, &Settings::default()).unwrap_err();
    assert!(error.to_string().contains("locked wall"), "{error}");
}

fn on_floor(picture: &str, corner: Pos) -> Maze {
    let mut drawing = crate::edit::Blank::Room.maze(
        Size::ARCADE,
        crate::maze::GameKind::Framework,
        crate::Symmetry::None,
    );
    let shape = crate::maze::picture::grid(picture);
    drawing.grid.set_all(
        shape.find(|tile| tile == Tile::Wall).map(|pos| corner.offset(pos.x, pos.y)),
        Tile::Wall,
    );
    drawing
}

#[test]
fn a_hole_stays_sealed_and_a_narrow_notch_is_filled() {
    let drawing = on_floor("##_### ##_### ###### ##__## ##__## ######", Pos::new(5, 4));
    let level = generate_around_walls(&drawing, &Settings::default()).unwrap();
    assert_eq!(filled_notches(&drawing, &level), [Pos::new(7, 4), Pos::new(7, 5)]);
    assert_eq!((level.grid.at(Pos::new(7, 7)), check(&level)), (Tile::Floor, vec![]));
    assert_eq!((Keep::of(&drawing.grid), Keep::of(&level.grid)), (Keep::Walls, Keep::Corridors));
}

#[test]
fn a_size_that_cannot_work_is_refused() {
    let error = generate_around(
        &Maze::new(Grid::filled(Size::clamped(1001, 1001), Tile::Wall)),
        &Settings::default(),
    )
    .unwrap_err();
    assert!(error.to_string().contains("limit of 32768"));
}

proptest! {
    #![proptest_config(arbitrary::seeded(12))]

    #[test]
    fn a_slanted_shape_stands_whole_and_free_even_after_generating(x in 3..14, y in 3..7, seed in 0..1000_u64) {
        let heart = "_###__###_ ########## ########## _########_ __######__ ___####___ ____##____";
        let drawing = on_floor(heart, Pos::new(x, y));
        let level = generate_around_walls(&drawing, &Settings { seed, ..Settings::default() }).unwrap();
        let again = crate::generate::tests::regrown(&level, level.grid.area(), Symmetry::None, seed).unwrap();
        for maze in [level, again] {
            prop_assert_eq!(crate::MazeFile::from(maze.clone()).verdict().readiness(), crate::Readiness::Ready);
            for pos in drawing.grid.find(|tile| tile == Tile::Wall).filter(|&pos| !drawing.grid.area().on_rim(pos)) {
                prop_assert!(Area::of_cell(pos).grown(1).cells().all(|near| maze.grid.at(near).is_corridor() == drawing.grid.at(near).is_corridor()));
            }
        }
    }
}
