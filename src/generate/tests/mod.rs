mod outlines;
mod steering;

use std::collections::HashSet;

use proptest::{prelude::*, sample::select};

use super::{regrow::regrow, *};
use crate::{
    MazeFile,
    analysis::{ARCADE, LayoutHash, Ratio, Rule, check, shape},
    edit::Approved,
    maze::{Area, Maze, Pos, Random, Size, Symmetry, Tile, arbitrary},
    progress::Progress,
};

fn thin(algorithm: Algorithm, seed: u64) -> Settings {
    Settings { style: Style::Thin, algorithm, seed, ..Settings::default() }
}

/// FNV-1a, which unlike the standard hasher is the same for good.
fn digest(settings: &Settings) -> u64 {
    digest_of(generate(settings).unwrap())
}

pub(super) fn digest_of(maze: Maze) -> u64 {
    MazeFile::from(maze).to_text().bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn seeds_are_pinned() {
    let other = Settings {
        algorithm: Algorithm::Prim,
        symmetry: Symmetry::Both,
        size: Size::clamped(40, 27),
        seed: u64::MAX,
        ..Settings::default()
    };
    let digests = [Settings::default(), other, thin(Algorithm::Dfs, 1), thin(Algorithm::Prim, 2)]
        .map(|settings| digest(&settings));
    assert_eq!(
        digests,
        [
            1_786_505_873_417_438_543,
            4_293_210_306_006_090_648,
            2_309_316_230_962_728_979,
            12_588_884_102_449_422_427
        ]
    );
}

#[test]
fn arcade_seeds_are_pinned_in_every_symmetry_at_odd_and_even_sizes() {
    let mut sum = 0_u64;
    for symmetry in Symmetry::ALL {
        for (width, height) in [(19, 19), (22, 21), (28, 31), (33, 30)] {
            for varied in [false, true] {
                let size = Size::clamped(width, height);
                sum = sum.wrapping_add(digest(&Settings {
                    symmetry,
                    size,
                    varied,
                    seed: 3,
                    ..Settings::default()
                }));
            }
        }
    }
    assert_eq!(sum, 16_284_860_644_574_922_641);
}

#[test]
fn default_mazes_are_inside_the_arcade_s_ranges() {
    for seed in 0..30 {
        let shape = shape(&generate(&Settings { seed, ..Settings::default() }).unwrap());
        let per_cell = |count: usize| Ratio(count as i64, shape.open_cells as i64);
        let sizes = || shape.islands.iter().map(|island| island.cells);
        let shaped = shape.islands.iter().filter(|island| !island.is_rectangle).count();
        let inside = [
            ARCADE.open_cells.contains(&shape.open_cells),
            ARCADE.pills.contains(&shape.pills),
            ARCADE.junctions_per_cell.contains(&per_cell(shape.junctions)),
            ARCADE.bends_per_cell.contains(&per_cell(shape.bends)),
            ARCADE.loops_per_cell.contains(&per_cell(shape.loops)),
            ARCADE.longest_corridor.contains(&shape.longest_corridor),
            ARCADE.islands.contains(&shape.islands.len()),
            ARCADE.smallest_island.contains(&sizes().min().unwrap()),
            ARCADE.largest_island.contains(&sizes().max().unwrap()),
            ARCADE
                .thickest_island
                .contains(&shape.islands.iter().map(|island| island.thickness).max().unwrap()),
            Ratio(shaped as i64, shape.islands.len() as i64) >= ARCADE.least_shaped_share,
        ];
        assert_eq!(inside, [true; 11], "seed {seed}");
    }
}

#[test]
fn prim_branches_more_than_dfs_and_loops_open_more_walls() {
    let junctions = |algorithm, loops| {
        (0..8)
            .map(|seed| {
                shape(&generate(&Settings { loops: Some(loops), ..thin(algorithm, seed) }).unwrap())
                    .junctions
            })
            .sum::<usize>()
    };
    assert!(junctions(Algorithm::Prim, 0) * 4 > junctions(Algorithm::Dfs, 0) * 5);
    assert!(junctions(Algorithm::Dfs, 50) > junctions(Algorithm::Dfs, 0) * 2);
}

#[test]
fn varied_levels_differ_more_and_show_their_algorithm() {
    let levels = |settings: Settings| {
        (0..40).map(move |seed| {
            generate(&Settings { seed, varied: true, ..settings.clone() }).unwrap()
        })
    };
    let small = levels(Settings { size: Size::clamped(19, 19), ..Settings::default() });
    assert!(small.map(|maze| LayoutHash::of(&maze.grid)).collect::<HashSet<_>>().len() >= 25);
    for tile in [Tile::PowerPill, Tile::PacMan, Tile::GhostSpawn] {
        let places = levels(thin(Algorithm::Dfs, 0))
            .map(|maze| maze.grid.find(|found| found == tile).next());
        assert!(places.collect::<HashSet<_>>().len() >= 4, "{tile:?}");
    }
    let [winding, branching] = [Algorithm::Dfs, Algorithm::Prim].map(|algorithm| {
        levels(Settings { algorithm, ..Settings::default() })
            .map(|maze| shape(&maze).junctions)
            .sum::<usize>()
    });
    assert!(5 * branching >= 6 * winding, "{winding} and {branching} junctions");
}

#[test]
fn a_textbook_maze_is_a_tree_but_for_the_ring_and_the_start() {
    let settings = Settings {
        keep_dead_ends: true,
        symmetry: Symmetry::None,
        tunnels: Some(0),
        ..thin(Algorithm::Prim, 3)
    };
    let shape = shape(&generate(&settings).unwrap());
    assert!(shape.dead_ends > 30 && shape.loops <= 2, "{shape:?}");
}

#[test]
fn a_setting_that_cannot_be_met_is_refused_with_the_reason() {
    let default = Settings::default;
    let refused = [
        (Settings { size: Size::clamped(18, 40), ..default() }, "at least 19×19"),
        (Settings { size: Size::clamped(11, 10), ..thin(Algorithm::Dfs, 0) }, "at least 11×11"),
        (Settings { loops: Some(5), ..default() }, "only to the thin style"),
        (Settings { keep_dead_ends: true, ..default() }, "only to the thin style"),
        (Settings { tunnels: Some(9), ..default() }, "at most 8 tunnels"),
        (
            Settings {
                tunnels: Some(1),
                symmetry: Symmetry::Both,
                size: Size::clamped(28, 30),
                ..default()
            },
            "in pairs",
        ),
        (Settings { ghosts: 257, ..default() }, "256 ghosts"),
    ];
    for (settings, reason) in refused {
        assert!(generate(&settings).unwrap_err().to_string().contains(reason), "{reason}");
    }
}

#[test]
fn small_levels_have_no_long_corridor() {
    for (style, side) in
        [(Style::Arcade, 19), (Style::Arcade, 20), (Style::Thin, 13), (Style::Thin, 15)]
    {
        for (seed, symmetry) in (0..40).zip(Symmetry::ALL.into_iter().cycle()) {
            let settings = Settings {
                style,
                size: Size::clamped(side, side),
                symmetry,
                seed,
                ..Settings::default()
            };
            assert_eq!(check(&generate(&settings).unwrap()), [], "{settings:?}");
        }
    }
}

#[test]
fn the_largest_size_breaks_only_the_limit_on_junctions() {
    let maze = generate(&Settings { size: Size::clamped(1024, 1023), ..thin(Algorithm::Prim, 0) })
        .unwrap();
    assert_eq!(
        check(&maze).iter().map(|problem| problem.rule).collect::<Vec<_>>(),
        [Rule::TooManyJunctions]
    );
}

pub(super) fn regrown(
    maze: &Maze,
    area: Area,
    symmetry: Symmetry,
    seed: u64,
) -> Result<Maze, SketchError> {
    let settings = Settings { symmetry, seed, ..Settings::default() };
    regrow(maze, Part::Inside(area), &settings, Progress::NONE).map(Approved::into_maze)
}

#[test]
fn a_part_with_no_room_gets_no_new_corridors() {
    let maze = generate(&Settings::default()).unwrap();
    let house = Area::spanning(Pos::new(10, 12), Pos::new(17, 16));
    assert!(regrown(&maze, house, Symmetry::None, 0).unwrap_err().to_string().contains("no room"));
}

#[test]
fn power_pills_and_corners_stay_however_often_a_selection_is_generated() {
    let first = MazeFile::parse(include_bytes!("../../../data/maze/Arcade.maze")).unwrap().maze;
    let pieces = |maze: &Maze| {
        (maze.grid.find(|tile| tile == Tile::PowerPill).collect::<Vec<_>>(), maze.corners.clone())
    };
    for (bottom, symmetry) in
        [(9, Symmetry::LeftRight), (9, Symmetry::None), (29, Symmetry::LeftRight)]
    {
        let area = Area::spanning(Pos::new(1, 1), Pos::new(26, bottom));
        let mut maze = first.clone();
        for seed in 0..6 {
            maze = regrown(&maze, area, symmetry, seed).unwrap();
            assert_eq!(pieces(&maze), pieces(&first), "seed {seed}, down to row {bottom}");
        }
    }
}

#[test]
fn the_symmetry_is_named_when_it_causes_a_refusal_or_keeps_more_than_the_locks() {
    let recipe = |first_locked_row: i32, symmetry| {
        let settings = Settings { symmetry: Symmetry::HalfTurn, ..Settings::default() };
        let mut maze = generate(&settings).unwrap();
        let area = maze.grid.area();
        maze.locks = area.cells().filter(|pos| pos.y >= first_locked_row).collect();
        let basis = Basis::Part(maze, Part::Inside(area));
        Recipe { settings: Settings { symmetry, ..settings }, speeds: Vec::new(), basis }
    };
    let said = |recipe: Recipe| match recipe.level(1, Progress::NONE) {
        Ok(level) => recipe.notes(&level).concat(),
        Err(why) => why.to_string(),
    };
    assert!(said(recipe(15, Symmetry::HalfTurn)).contains("The symmetry is the cause"));
    assert!(said(recipe(0, Symmetry::HalfTurn)).ends_with("no room for other corridors there"));
    assert!(said(recipe(27, Symmetry::HalfTurn)).contains("kept their mirror images"));
    assert!(said(recipe(31, Symmetry::LeftRight)).contains("so the level has no symmetry"));
    assert_eq!(said(recipe(15, Symmetry::None)), "");
}

#[test]
fn quarters_and_halves_of_either_style_get_new_corridors() {
    for seed in 0..6 {
        let settings = if seed % 2 == 0 {
            Settings { seed, ..Settings::default() }
        } else {
            thin(Algorithm::Dfs, seed)
        };
        let maze = generate(&settings).unwrap();
        for (corner, mirror) in
            [(Pos::new(12, 12), Symmetry::None), (Pos::new(13, 30), Symmetry::LeftRight)]
        {
            let new = regrown(&maze, Area::spanning(Pos::default(), corner), mirror, seed).unwrap();
            assert!(new.grid.differences(&maze.grid).count() >= 4);
            assert_eq!((check(&new), Symmetry::of(&new.grid)), (Vec::new(), mirror), "seed {seed}");
            assert_eq!(new.grid.count(|tile| tile == Tile::PowerPill), 4);
        }
    }
}

#[test]
fn a_drawn_maze_gets_new_corridors_in_a_selection_or_anywhere() {
    let maze = MazeFile::parse(include_bytes!("../../../data/maze/Drawn.maze")).unwrap().maze;
    let mut random = Random::new(1);
    for seed in 0..12 {
        let area = Area::at(
            Pos::new(random.below(14) as i32, random.below(17) as i32),
            Size::clamped(14, 14),
        );
        let changed = |part| {
            let settings = Settings {
                algorithm: Algorithm::Prim,
                symmetry: Symmetry::None,
                seed,
                ..Settings::default()
            };
            let new = regrow(&maze, part, &settings, Progress::NONE).unwrap();
            assert_eq!(check(&new), []);
            new.grid.differences(&maze.grid).collect::<Vec<_>>()
        };
        assert!(changed(Part::Inside(area)).iter().all(|&pos| area.contains(pos)));
        assert!(changed(Part::Somewhere(area)).iter().all(|&pos| area.contains(pos)));
        assert!((1..200).contains(&changed(Part::Somewhere(maze.grid.area())).len()));
    }
}

fn settings() -> impl Strategy<Value = Settings> {
    let extra = || prop_oneof![0..6, 0..40];
    let choices = (
        select(&[Style::Arcade, Style::Thin][..]),
        select(&[Algorithm::Dfs, Algorithm::Prim][..]),
        select(&Symmetry::ALL[..]),
    );
    let counts = (proptest::option::of(0..5_usize), 1..7_usize, 0..=100_u8, any::<bool>());
    let aim = || proptest::option::weighted(0.3, (0.0..25.0).prop_map(Aim::nearest));
    let settings = (choices, (extra(), extra()), any::<u64>(), counts, [aim(), aim()]).prop_map(
        |(
            (style, algorithm, symmetry),
            (wider, taller),
            seed,
            (tunnels, ghosts, loops, varied),
            aims,
        )| {
            let size = Size::clamped(style.min_side() + wider, style.min_side() + taller);
            Settings {
                style,
                algorithm,
                symmetry,
                size,
                seed,
                loops: (style == Style::Thin).then_some(loops),
                junctions: None,
                bends: None,
                keep_dead_ends: false,
                tunnels,
                ghosts,
                varied,
                outline: Outline::Rectangle,
            }
            .with_aims(aims)
        },
    );
    settings.prop_filter("refused", |settings| settings.validate().is_ok())
}

proptest! {
    #![proptest_config(arbitrary::seeded(400))]

    #[test]
    fn every_level_keeps_the_guarantees(settings in settings()) {
        let maze = generate(&settings).unwrap();
let grid = &maze.grid;
let shape = shape(&maze);
        prop_assert_eq!(check(&maze), []);
        prop_assert_eq!((grid.size(), maze.speeds.len(), maze.corners.len()), (settings.size, settings.ghosts, settings.ghosts));
        prop_assert_eq!((shape.dead_ends, shape.rooms), (0, 0));

        let mirrored = |pos| settings.symmetry.images(pos, grid.size()).all(|image| grid.at(image).is_corridor() == grid.at(pos).is_corridor());
        prop_assert!(grid.area().cells().all(mirrored));
        let has_twin = |pos: Pos| grid.at(Pos::new(grid.size().width() - 1 - pos.x, pos.y)).is_pill();
        prop_assert!(!settings.symmetry.mirrors_x() || grid.find(Tile::is_pill).all(has_twin));
        let openings: Vec<Pos> = grid.find(Tile::is_open).filter(|&pos| grid.area().on_rim(pos)).collect();
        prop_assert!(openings.iter().all(|&pos| grid.is_tunnel(pos.y) && grid.at(pos) == Tile::Floor));
        prop_assert!(settings.tunnels.map_or(2..=4, |count| 2 * count..=2 * count).contains(&openings.len()));

        let [start, stop, spawn] = Tile::MARKERS.map(|marker| grid.marker(marker).unwrap());
        prop_assert!(stop.y < spawn.y && spawn.y < start.y && grid.at(stop.offset(0, 1)) == Tile::House);
        prop_assert_eq!(start.neighbours().map(|pos| grid.at(pos).is_open()), [true, true, false, false]);
        let quarter = |pos: Pos| (2 * pos.x / grid.size().width(), 2 * pos.y / grid.size().height());
        let mut quarters: Vec<_> = grid.find(|tile| tile == Tile::PowerPill).map(quarter).collect();
        quarters.sort_unstable();
        prop_assert_eq!(quarters, [(0, 0), (0, 1), (1, 0), (1, 1)]);

        if settings.style == Style::Arcade {
            prop_assert_eq!((shape.choke_points, shape.thin_walls), (0, 0));
            prop_assert!(shape.islands.iter().all(|island| (8..=32).contains(&island.cells)), "{:?}", shape.islands);
        }
    }
}

#[test]
fn most_parts_get_new_corridors_and_none_changes_the_outside_or_adds_a_problem() {
    let successes = std::cell::Cell::new(0);
    proptest!(arbitrary::seeded(24), |(settings in settings(), corner in (0..4, 0..4), extent in (10..16, 10..16))| {
        let maze = generate(&settings).unwrap();
        let area = Area::at(Pos::new(corner.0, corner.1), Size::clamped(extent.0, extent.1));
        if let Ok(new) = regrown(&maze, area, settings.symmetry, 0) {
            let inside = |pos| settings.symmetry.images(pos, settings.size).any(|image| area.contains(image));
            prop_assert!(new.grid != maze.grid && new.grid.differences(&maze.grid).all(inside));
            prop_assert_eq!((check(&new), shape(&new).rooms), (Vec::new(), 0));
            successes.set(successes.get() + 1);
        }
    });
    assert!(successes.get() >= 23, "only {} of 24 succeeded", successes.get());
}
