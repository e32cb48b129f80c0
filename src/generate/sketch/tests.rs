use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    analysis::{Shape, Survey},
    generate::{Algorithm, Style},
    maze::{Area, Grid, Size, arbitrary, build_house},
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
    build_house(&mut sketch.grid, Area::at(Pos::new(4, 5), Size::clamped(9, 7)));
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
    let mirror = symmetry_for(&sketch, symmetry);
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
