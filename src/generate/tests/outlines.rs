use super::*;
use crate::{
    edit::House,
    maze::{CellSet, Grid},
    rating::{Sampling, TuneBy, rate},
    repair::{fix_all, fix_one},
};

const SIZE: (i32, i32) = (40, 37);

fn outlined(outline: Outline, seed: u64) -> Settings {
    Settings { outline, seed, size: Size::clamped(SIZE.0, SIZE.1), ..Settings::default() }
}

fn area([left, top, right, bottom]: [i32; 4]) -> Area {
    Area::spanning(Pos::new(left, top), Pos::new(right, bottom))
}

/// A maze of solid wall with these patches of floor.
fn patches(areas: &[[i32; 4]]) -> Maze {
    let mut maze = Maze::new(Grid::filled(Size::clamped(SIZE.0, SIZE.1), Tile::Wall));
    maze.grid.set_all(areas.iter().flat_map(|&sides| area(sides).cells()), Tile::Floor);
    maze
}

/// The cells of `outside` that are dug in `maze`, tunnels aside.
fn dug(outside: &CellSet, maze: &Maze) -> Vec<Pos> {
    outside
        .cells()
        .filter(|&pos| maze.grid.at(pos) != Tile::Wall && !maze.grid.is_tunnel(pos.y))
        .collect()
}

proptest! {
    #![proptest_config(arbitrary::seeded(150))]

    #[test]
    fn every_outlined_level_keeps_the_guarantees(
        outline in select(&Outline::NAMED[1..]),
        style in select(&[Style::Arcade, Style::Thin][..]),
        algorithm in select(&[Algorithm::Dfs, Algorithm::Prim][..]),
        symmetry in select(&Symmetry::ALL[..]),
        (width, height) in (28..50, 28..50),
        varied: bool,
        seed: u64,
    ) {
        let size = Size::clamped(width, height);
        let settings = Settings { style, algorithm, symmetry, size, varied, ..outlined(outline, seed) };
        let maze = generate(&settings).unwrap();
        let shape = shape(&maze);
        prop_assert_eq!(check(&maze), []);
        prop_assert_eq!((shape.dead_ends, shape.rooms), (0, 0));
        prop_assert_eq!(maze.grid.count(|tile| tile == Tile::PowerPill), 4);
        prop_assert!((0..height).any(|y| maze.grid.is_tunnel(y)));
        prop_assert_eq!(dug(&settings.outline.stencil(size).outside(), &maze), []);
        let is_lopsided = settings.outline == Outline::Heart && symmetry.flips_y();
        let expected = if is_lopsided { Symmetry::LeftRight } else { symmetry };
        prop_assert_eq!(Symmetry::of(&maze.grid).shared_with(expected), expected);
        if style == Style::Arcade {
            prop_assert_eq!((shape.choke_points, shape.thin_walls), (0, 0));
            prop_assert!(shape.islands.iter().all(|island| (8..=32).contains(&island.cells)), "{:?}", shape.islands);
        }
    }

    #[test]
    fn any_patches_of_floor_give_a_sound_level_or_a_refusal_with_a_place(
        corners in proptest::collection::vec((1..22, 1..20, 18..39, 17..36), 1..4),
        style in select(&[Style::Arcade, Style::Thin][..]),
    ) {
        let drawn = patches(&corners.into_iter().map(<[i32; 4]>::from).collect::<Vec<_>>());
        match generate(&Settings { style, ..outlined(Outline::of(&drawn), 1) }) {
            Ok(maze) => {
                prop_assert_eq!((check(&maze), dug(&drawn.grid.outside(), &maze)), (Vec::new(), Vec::new()));
                prop_assert_eq!(maze.grid.count(|tile| tile == Tile::PowerPill), 4);
            }
            Err(why) => prop_assert!(why.cells().len() == 1 && !why.to_string().contains("was tried"), "{why}"),
        }
    }
}

#[test]
fn outlined_seeds_are_pinned() {
    let digests = Outline::NAMED.map(|outline| digest(&outlined(outline, 1)));
    assert_eq!(digests.into_iter().fold(0, u64::wrapping_add), 15_661_084_994_272_773_971);
}

#[test]
fn a_drawn_loop_becomes_the_outer_corridor_with_or_without_a_house_in_it() {
    let patch = patches(&[[3, 2, 24, 33], [3, 16, 37, 33]]);
    let outside = patch.grid.outside();
    let is_rim = |pos: &Pos| Area::of_cell(*pos).grown(1).cells().any(|near| outside.has(near));
    let mut drawn = patches(&[]);
    drawn.grid.set_all(patch.grid.find(Tile::is_open).filter(is_rim), Tile::Pill);
    let mut housed = drawn.clone();
    House { ring: area([10, 20, 19, 26]) }.build(&mut housed.grid);
    let outline = Outline::of(&patch);
    assert_eq!([&drawn, &housed].map(Outline::of), [outline.clone(), outline.clone()]);

    let recipe = Recipe {
        settings: outlined(outline.clone(), 0),
        speeds: Vec::new(),
        basis: Basis::nothing_like(&drawn),
    };
    let level = recipe.level(0, Progress::NONE).unwrap();
    assert_eq!(Outline::of(&level), outline);
    assert!(recipe.notes(&level)[0].ends_with("so the level has no symmetry."));
}

#[test]
fn tunnels_leave_where_the_outline_is_widest_and_the_corners_are_its_own() {
    let drawn = patches(&[[10, 3, 29, 33], [2, 24, 37, 30]]);
    for seed in 0..6 {
        let maze = generate(&outlined(Outline::of(&drawn), seed)).unwrap();
        let rows: Vec<i32> = (0..SIZE.1).filter(|&y| maze.grid.is_tunnel(y)).collect();
        assert!(!rows.is_empty() && rows.iter().all(|y| (24..=30).contains(y)), "{rows:?}");
        assert_eq!(maze.corners[..2], [Pos::new(11, 3), Pos::new(28, 3)]);
        assert_eq!(maze.grid.at(Pos::new(11, 5)), Tile::PowerPill);
    }
}

#[test]
fn an_outline_that_cannot_be_filled_is_refused_with_the_reason_and_the_place() {
    let refuses = |areas: &[[i32; 4]], reason: &str, place: [i32; 4]| {
        let why = generate(&outlined(Outline::of(&patches(areas)), 0)).unwrap_err();
        assert!(why.to_string().contains(reason) && area(place).contains(why.cells()[0]), "{why}");
    };
    let [large, small] = [[1, 1, 38, 20], [10, 26, 29, 35]];
    refuses(&[large, small], "several pieces", small);
    refuses(&[large, small, [19, 20, 20, 26]], "too narrow for two corridors", small);
    refuses(&[[16, 1, 23, 35]], "the house", [16, 1, 23, 35]);
    assert!(
        generate(&outlined(Outline::of(&patches(&[])), 0))
            .unwrap_err()
            .to_string()
            .contains("empty")
    );
}

#[test]
fn only_an_outlined_level_passes_its_outline_on_to_levels_like_it() {
    for seed in 0..20 {
        let rectangle = Settings { varied: seed % 2 == 0, ..outlined(Outline::Rectangle, seed) };
        assert_eq!(Settings::like(&generate(&rectangle).unwrap()).outline, Outline::Rectangle);
    }
    for outline in &Outline::NAMED[1..] {
        let model = generate(&outlined(outline.clone(), 0)).unwrap();
        let like = generate(&Settings { seed: 1, ..Settings::like(&model) }).unwrap();
        assert!(like != model && Outline::of(&like) == Outline::of(&model), "{outline:?}");
    }
}

#[test]
fn a_coarse_shape_offers_a_size_at_which_it_reads() {
    let small = Settings { outline: Outline::Heart, ..Settings::default() };
    let size = small.readable_size().unwrap();
    assert_eq!((size, Settings { size, ..small }.readable_size()), (Size::clamped(40, 37), None));
    assert_eq!(Settings::default().readable_size(), None);
}

#[test]
fn new_corridors_and_edits_for_a_difficulty_keep_the_outline() {
    let small = Settings { size: Size::ARCADE, ..outlined(Outline::Heart, 0) };
    let maze = generate(&small).unwrap();
    for seed in 0..4 {
        let new = regrown(&maze, maze.grid.area(), Symmetry::LeftRight, seed).unwrap();
        assert!(new != maze && Outline::of(&new) == Outline::of(&maze), "seed {seed}");
    }
    let target = rate(&maze, &Sampling::default()).unwrap().difficulty() + 20.0;
    let tuned = TuneBy::Layout.tune(&maze, target, Progress::NONE).unwrap();
    assert!(!tuned.edits.is_empty() && Outline::of(&tuned.maze) == Outline::of(&maze));
}

#[test]
fn a_slip_on_the_rim_is_mended_with_no_digging_outside() {
    let maze = generate(&outlined(Outline::Heart, 0)).unwrap();
    let outside = maze.grid.outside();
    let mut mended = 0;
    for pos in maze.grid.find(|tile| tile == Tile::Pill).step_by(3) {
        let Some(beyond) = pos.neighbours().into_iter().find(|&near| outside.has(near)) else {
            continue;
        };
        for (slip, tile) in [(pos, Tile::Wall), (beyond, Tile::Pill)] {
            let mut damaged = maze.clone();
            damaged.grid.set(slip, tile);
            let Some(problem) = check(&damaged).into_iter().next() else { continue };
            for repair in [fix_all(&damaged), fix_one(&damaged, &problem, Progress::NONE)] {
                assert!(
                    dug(&outside, &repair.maze).iter().all(|&pos| pos == slip),
                    "{tile:?} at {slip}: {:?}",
                    repair.steps
                );
                mended += usize::from(!repair.steps.is_empty());
            }
        }
    }
    assert!(mended >= 100, "only {mended} slips were mended");
}
