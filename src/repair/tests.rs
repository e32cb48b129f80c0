use proptest::prelude::*;

use super::*;
use crate::{
    analysis::{Readiness, Report, Rule, Severity, Verdict, check},
    generate::{Settings, Style, generate},
    maze::{
        Grid, Pos, Size, Symmetry,
        Tile::{self, FirstStop, Floor, GhostSprite, House, PacMan, Pill, Wall},
        arbitrary,
        picture::{PLAYABLE, maze, picture, playable_with},
    },
    progress::Progress,
};

fn errors(maze: &Maze) -> usize {
    Report::of(maze).total(Severity::Error)
}

fn fix_first(maze: &Maze) -> Repair {
    fix_one(maze, &check(maze)[0], Progress::NONE)
}

#[test]
fn one_slip_is_mended_with_few_cells_and_no_problem_left() {
    type Slip<'a> = (&'a [(i32, i32, Tile)], usize, &'a str);
    let slips: &[Slip<'_>] = &[
        (&[(4, 2, Wall)], 1, "Opened the corridor at 4,3 into a loop."),
        (&[(1, 6, Wall)], 1, "Opened the corridor at 1,5 into a loop."),
        (&[(0, 4, Floor)], 1, "Paired the tunnel in row 4."),
        (&[(5, 8, Floor)], 1, "Put Pac-Man at 5,8."),
        (&[(5, 6, House)], 1, "Put the ghosts' spawn point at 5,6."),
        (&[(5, 5, Wall)], 1, "Cut a door for the ghosts to a first stop at 5,4."),
        (&[(5, 4, Floor), (4, 4, FirstStop)], 2, "Put the first stop at 5,4, outside the door."),
        (&[(3, 6, Pill)], 1, "Sealed the pocket at 3,6."),
        (&[(3, 1, PacMan)], 1, "Removed the markers that the game ignores."),
        (&[(3, 1, GhostSprite)], 1, "Turned the codes 5 and 6 into floor."),
    ];
    for &(changes, cells, step) in slips {
        let broken = playable_with(changes);
        let repair = fix_first(&broken);
        assert_eq!(repair.steps, [step]);
        assert_eq!(repair.maze.grid.differences(&broken.grid).count(), cells, "{step}");
        assert_eq!(check(&repair.maze), [], "{step}");
    }
}

#[test]
fn a_fix_touches_only_its_own_ghost() {
    let mut broken = maze(PLAYABLE);
    broken.speeds.push("0".parse().unwrap());
    broken.corners = vec![Pos::new(0, 1), Pos::new(40, 8)];
    let second_corner = check(&broken).pop().unwrap();
    let mended = fix_one(&broken, &second_corner, Progress::NONE).maze;
    assert_eq!(
        (mended.corners, mended.speeds),
        (vec![Pos::new(0, 1), Pos::new(9, 8)], broken.speeds)
    );
}

#[test]
fn a_symmetric_maze_stays_symmetric() {
    let broken = playable_with(&[(1, 6, Wall), (9, 6, Wall)]);
    let repair = fix_first(&broken);
    assert_eq!(picture(&repair.maze.grid), picture(&maze(PLAYABLE).grid));
    assert!(repair.steps[0].ends_with("and mirrored that."));
}

#[test]
fn what_may_hang_is_mended_and_other_warnings_only_when_strict() {
    let harmless = [(3, 1, GhostSprite), (3, 6, Floor), (4, 9, Wall), (6, 9, Wall)];
    let maze = playable_with(&harmless);
    assert_eq!(fix_all(&maze), Repair::new(maze.clone(), Vec::new()));
    assert_eq!(check(&fix_strict(&maze).maze), []);

    for slip in [&[(1, 6, Wall)][..], &[(5, 8, Floor), (1, 6, PacMan)]] {
        let broken = playable_with(slip);
        let mended = fix_all(&broken).maze;
        assert_eq!(
            (check(&mended), mended.grid.differences(&broken.grid).count()),
            (vec![], slip.len())
        );
    }
}

#[test]
fn bare_floor_becomes_a_level() {
    for (width, height) in [(9, 9), (28, 31), (100, 100)] {
        let mut bare = Maze::new(Grid::filled(Size::clamped(width, height), Floor));
        bare.speeds.push(crate::Speed::default_for(0));
        assert_eq!(Verdict::of(&fix_all(&bare).maze).readiness(), Readiness::Ready, "{width}");
    }
}

#[test]
fn no_repair_passes_the_limit_on_junctions() {
    let settings = Settings {
        style: Style::Thin,
        keep_dead_ends: true,
        size: Size::clamped(467, 467),
        seed: 5,
        ..Settings::default()
    };
    assert_eq!(errors(&fix_all(&generate(&settings).unwrap()).maze), 0);
}

#[test]
fn textbook_mazes_become_playable_and_keep_their_symmetry() {
    for (side, symmetry) in [(35, Symmetry::Both), (41, Symmetry::LeftRight), (121, Symmetry::None)]
    {
        let settings = Settings {
            style: Style::Thin,
            keep_dead_ends: true,
            size: Size::clamped(side, side),
            symmetry,
            ..Settings::default()
        };
        let broken = generate(&settings).unwrap();
        let mended = fix_all(&broken).maze;
        assert_eq!(
            (errors(&broken) > 0, Verdict::of(&mended).readiness(), Symmetry::of(&mended.grid)),
            (true, Readiness::Ready, symmetry),
            "{side}"
        );
    }
}

#[test]
fn hundreds_of_pockets_are_mended_together() {
    let mut broken = generate(&Settings {
        style: Style::Thin,
        size: Size::clamped(61, 61),
        ..Settings::default()
    })
    .unwrap();
    broken.grid.set_all(
        Size::clamped(61, 20).area().cells().filter(|pos| pos.x % 2 == 0 || pos.y % 2 == 0),
        Wall,
    );
    assert!(errors(&broken) > 250);
    assert_eq!(errors(&fix_all(&broken).maze), 0);
}

#[test]
fn what_cannot_be_mended_is_left_and_not_claimed() {
    let solid = Maze::new(Grid::filled(Size::clamped(2, 2), Wall));
    assert_eq!(fix_all(&solid).steps, [""; 0]);
}

proptest! {
    #![proptest_config(arbitrary::seeded(60))]

    #[test]
    fn no_repair_leaves_more_errors_than_it_found(maze in prop_oneof![arbitrary::noise(), arbitrary::damaged()]) {
        let repair = fix_all(&maze);
        prop_assert!(errors(&repair.maze) <= errors(&maze));
        prop_assert_eq!(repair.steps.is_empty(), repair.maze == maze);
        for problem in check(&maze).iter().take(3) {
            if let repair = fix_one(&maze, problem, Progress::NONE) && !repair.steps.is_empty() {
                prop_assert!(errors(&repair.maze) + usize::from(problem.is_error()) <= errors(&maze));
                prop_assert!(!check(&repair.maze).contains(problem));
            }
        }
    }

    #[test]
    fn a_few_slips_are_always_mended(maze in arbitrary::damaged()) {
        prop_assert_eq!(errors(&fix_all(&maze).maze), 0);
    }
}

#[test]
fn an_endless_row_is_not_ready_and_is_mended() {
    let maze =
        crate::maze::picture::maze("####### #..P..# #.#.#.# #.....# ###.### ....... #######");
    assert_eq!(
        crate::MazeFile::from(maze.clone()).verdict().readiness(),
        crate::Readiness::MayHang
    );
    assert!(crate::check(&maze).iter().any(|problem| problem.rule.name() == "endless-row"));
    let left = crate::check(&fix_all(&maze).maze);
    assert_eq!(left.iter().map(|problem| problem.rule).collect::<Vec<_>>(), [Rule::NoGhosts]);
}

fn with_ghost(picture: &str) -> Maze {
    let mut maze = Maze::new(crate::maze::picture::grid(picture));
    maze.speeds.push(crate::Speed::default_for(0));
    maze.corners.push(Pos::new(1, 1));
    maze
}

#[test]
fn a_pen_becomes_the_house_and_stubs_a_tunnel() {
    for pen in [["##__##", "#G___#"], ["##==##", "#____#"], ["##==##", "#___G#"]] {
        let level = |[door, inside]: [&str; 2], stop: &str, mouth: &str| {
            format!(
                "############## #....#..#....# #.##......##.# #.##.####.##.# #.....{stop}......# ###.{door}.### {mouth}...{inside}...{mouth} ###.######.### #......P.....# #.###.##.###.# #............# ##############"
            )
        };
        let repair = fix_all(&with_ghost(&level(pen, ".", "#")));
        assert_eq!(
            repair.maze.grid,
            crate::maze::picture::grid(&level(["##==##", "#=G==#"], "^", "_")),
            "{:?}",
            repair.steps
        );
    }
}

#[test]
fn ghosts_with_no_pen_get_a_house_that_keeps_the_symmetry() {
    let mut maze = crate::generate(&crate::Settings::default()).unwrap();
    let old = maze.grid.clone();
    maze.grid.set_all(old.find(Tile::is_house), Tile::Wall);
    maze.grid.set_all(old.marker(Tile::FirstStop), Tile::Floor);
    maze.grid.set(Pos::new(1, 2), Tile::GhostSpawn);
    let fixed = fix_all(&maze).maze;
    assert_eq!(crate::check(&fixed), []);
    assert!(fixed.grid.count(Tile::is_house) >= 3);
    assert!(
        old.area().cells().all(|pos| old.at(pos).is_corridor() == fixed.grid.at(pos).is_corridor())
    );
}

#[test]
fn a_lock_that_is_in_the_way_is_named() {
    let mut maze = crate::maze::picture::playable_with(&[(1, 6, Tile::Wall)]);
    maze.locks = maze.grid.area().cells().collect();
    let repair = fix_all(&maze);
    assert_eq!(maze.locks_broken_by(&repair.maze.grid), []);
    assert!(repair.locks_in_the_way.contains(&Pos::new(1, 6)), "{repair:?}");
}

proptest::proptest! {
    #![proptest_config(crate::maze::arbitrary::seeded(60))]

    #[test]
    fn no_repair_changes_a_locked_cell(mut maze in crate::maze::arbitrary::damaged(), locked in proptest::collection::vec(crate::maze::arbitrary::pos(), 0..80)) {
        for pos in locked {
            maze.set_locked(pos, true);
        }
        let fixed = fix_strict(&maze).maze;
        proptest::prop_assert_eq!((maze.locks_broken_by(&fixed.grid), &fixed.locks), (vec![], &maze.locks));
    }
}

#[test]
fn ghosts_are_added_only_on_request() {
    let lonely = Maze::new(crate::maze::picture::grid(crate::maze::picture::PLAYABLE));
    let problems = crate::check(&lonely);
    assert_eq!(problems[0].rule, Rule::NoGhosts);
    assert_eq!(crate::analysis::Verdict::of(&lonely).readiness(), crate::Readiness::MayHang);
    assert_eq!(fix_all(&lonely).maze, lonely);
    for repair in [fix_strict(&lonely), fix_one(&lonely, &problems[0], Progress::NONE)] {
        assert_eq!((repair.maze.speeds.len(), &repair.maze.grid), (4, &lonely.grid));
        assert_eq!(crate::check(&repair.maze), []);
    }
}

#[test]
fn a_corner_in_a_tunnel_loses_its_ghost_and_is_moved_to_the_nearest_turn() {
    let mut maze = crate::maze::picture::maze(
        "###############
         ###.........###
         ###.###.###.###
         ###....^....###
         ###.###=###.###
         ___.##=G=##.___
         ###.#######.###
         ###..P......###
         ###.###.###.###
         ###.........###
         ###############",
    );
    maze.grid.set(crate::Pos::new(7, 2), crate::Tile::Wall);
    maze.grid.set_all([5, 9].map(|x| crate::Pos::new(x, 2)), crate::Tile::Pill);
    maze.corners[0] = crate::Pos::new(3, 1);
    assert_eq!(crate::check(&maze), []);
    maze.corners[0] = crate::Pos::new(13, 5);
    assert_eq!(
        crate::check(&maze).iter().map(|problem| problem.rule).collect::<Vec<_>>(),
        [Rule::LostGhost]
    );
    assert_eq!(fix_all(&maze).maze, maze);
    assert_eq!(fix_strict(&maze).maze.corners, [crate::Pos::new(11, 5)]);
}

proptest! {
    #![proptest_config(arbitrary::seeded(40))]

    #[test]
    fn a_second_repair_changes_nothing(maze in prop_oneof![arbitrary::damaged(), arbitrary::noise()]) {
        let once = fix_all(&maze).maze;
        prop_assert_eq!(fix_all(&once).steps, Vec::<String>::new());
    }
}

#[test]
fn spare_markers_in_an_edge_column_are_walled_up() {
    let level = generate(&Settings::default()).unwrap();
    for (marker, x) in [(PacMan, 27), (PacMan, 0), (FirstStop, 27), (Tile::GhostSpawn, 0)] {
        let mut maze = level.clone();
        maze.grid.set_all((1..4).map(|y| Pos::new(x, y)), marker);
        assert_eq!(fix_all(&maze).maze, level, "{marker:?} in column {x}");
    }
}
