use proptest::prelude::*;

use super::*;
use crate::maze::{
    Grid, Pos, Size,
    Tile::{self, FirstStop, Floor, GhostSpawn, GhostSprite, House, PacMan, Pill, Wall},
    arbitrary,
    picture::{PLAYABLE, maze, playable_with},
};

/// Each problem as its rule and its first few cells. Small test mazes have no ghosts, which is left out.
fn found(maze: &Maze) -> Vec<String> {
    let cells = |problem: &Problem| {
        problem.cells.iter().take(4).map(|pos| format!(" {pos}")).collect::<Vec<_>>().concat()
    };
    check(maze)
        .iter()
        .filter(|problem| problem.rule != Rule::NoGhosts)
        .map(|problem| format!("{}{}", problem.rule.name(), cells(problem)))
        .collect()
}

#[test]
fn a_playable_maze_has_no_problem() {
    assert_eq!(found(&maze(PLAYABLE)), [""; 0]);
}

#[test]
fn each_slip_gives_its_own_problem_on_its_own_cells() {
    type Slip<'a> = (&'a [(i32, i32, Tile)], &'a [&'a str]);
    let slips: &[Slip<'_>] = &[
        (&[(5, 8, Floor)], &["no-pacman"]),
        (&[(5, 6, House)], &["no-ghost-spawn"]),
        (&[(5, 5, Wall)], &["ghosts-trapped 5,5 5,4"]),
        (&[(5, 4, Floor), (4, 4, FirstStop)], &["ghosts-trapped 4,5 4,4"]),
        (&[(5, 4, Floor), (5, 1, FirstStop)], &["misses-first-stop 5,4"]),
        (&[(0, 4, Floor)], &["broken-tunnel 0,4 10,4"]),
        (&[(0, 4, Floor), (10, 4, Floor)], &[]),
        (
            &[(0, 4, Floor), (10, 4, Floor), (0, 5, Floor), (10, 5, Floor)],
            &["broken-tunnel 0,4 10,4 0,5 10,5"],
        ),
        (&[(0, 4, PacMan), (10, 4, Floor), (5, 8, Floor)], &["bad-start 0,4"]),
        (&[(4, 2, Wall)], &["fatal-dead-end 4,3"]),
        (&[(1, 6, Wall)], &["dead-end 1,5", "dead-end 1,7", "lost-ghost 1,1"]),
        (&[(1, 0, Floor)], &["corridor-off-grid 1,0", "fatal-dead-end 1,0"]),
        (&[(3, 1, House)], &["corridor-into-house 4,1 2,1 3,1"]),
        (&[(3, 1, PacMan)], &["duplicate-marker 3,1"]),
        (&[(5, 8, Floor), (1, 6, PacMan)], &["blocked-start 1,6"]),
        (
            &[(4, 9, Wall), (6, 9, Wall)],
            &["long-corridor 1,8 2,8 3,8 4,8", "long-corridor 1,10 2,10 3,10 4,10"],
        ),
        (&[(4, 9, Wall)], &[]),
        (&[(3, 1, GhostSprite)], &["sprite-code 3,1"]),
        (&[(5, 6, House), (4, 4, GhostSpawn)], &["spawn-reachable 4,4"]),
        (&[(3, 6, Floor)], &["unreachable 3,6"]),
        (&[(3, 6, Pill)], &["unreachable-pill 3,6"]),
    ];
    for &(changes, expected) in slips {
        assert_eq!(found(&playable_with(changes)), expected, "{changes:?}");
    }
}

#[test]
fn a_spawn_point_in_the_left_edge_column_is_an_error() {
    let maze = playable_with(&[(5, 6, House), (0, 4, GhostSpawn), (10, 4, Floor)]);
    assert_eq!(found(&maze)[0], "bad-ghost-spawn 0,4");
}

#[test]
fn a_dead_end_or_a_blocked_start_is_not_ready() {
    let slips: [&[_]; 3] =
        [&[(3, 1, GhostSprite)], &[(1, 6, Wall)], &[(5, 8, Floor), (1, 6, PacMan)]];
    assert_eq!(
        slips.map(|changes| Verdict::of(&playable_with(changes)).readiness()),
        [Readiness::Ready, Readiness::MayHang, Readiness::MayHang]
    );
}

#[test]
fn speeds_and_corners_are_judged_for_each_ghost() {
    let mut maze = playable_with(&[(0, 4, Floor), (10, 4, Floor)]);
    maze.speeds = ["0", "NaN", "2.5", "2", "1", "1"].map(|text| text.parse().unwrap()).into();
    maze.corners = [(1, 1), (0, 0), (4, 6), (0, 4), (-1, 3)].map(|(x, y)| Pos::new(x, y)).into();
    let corners = ["bad-corner 0,0", "bad-corner 4,6", "bad-corner 0,4", "bad-corner -1,3"];
    assert_eq!(
        found(&maze),
        [&["bad-speed", "bad-speed", "missing-corner"][..], &corners, &["fast-ghost"]].concat()
    );
}

#[test]
fn a_ring_or_a_lone_corridor_has_no_junction() {
    assert_eq!(found(&maze("##### #.P.# #.#.# #...# #####")), ["no-junction 1,1 3,1 1,3 3,3"]);
    assert_eq!(found(&maze("##### #.P.# #####")), ["no-junction 1,1 2,1 3,1"]);
    assert_eq!(found(&maze("##### #.P.# _.#._ #...# #####")), [""; 0], "a tunnel makes two");
}

#[test]
fn a_pill_in_a_stub_behind_a_tunnel_cannot_be_eaten() {
    let stub = maze("######### ###..P..# _.#.#.#._ ###.....# #########");
    assert_eq!(found(&stub), ["unreachable-pill 1,2", "dead-end 1,2"]);
}

#[test]
fn a_walled_in_pac_man_is_one_problem() {
    let problems = check(&playable_with(&[(5, 8, Floor), (7, 6, PacMan), (6, 6, Wall)]));
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert_eq!((problems[0].rule, problems[0].cells[0]), (Rule::UnreachablePill, Pos::new(7, 6)));
}

#[test]
fn many_problems_of_one_kind_share_a_row_and_keep_their_marks() {
    let checkerboard =
        Grid::from_fn(
            Size::clamped(40, 40),
            |pos| if (pos.x + pos.y) % 2 == 0 { Pill } else { Wall },
        );
    let problems = check(&Maze::new(checkerboard));
    let pills: Vec<&Problem> =
        problems.iter().filter(|problem| problem.rule == Rule::UnreachablePill).collect();
    assert_eq!(pills.len(), 21);
    assert!(pills.iter().map(|problem| problem.cells.len()).sum::<usize>() >= 799);
}

#[test]
fn the_limit_on_junctions_is_exact() {
    let room = |height| {
        let size = Size::clamped(130, height);
        let mut grid = Grid::from_fn(size, |pos| if size.area().on_rim(pos) { Wall } else { Pill });
        grid.set(Pos::new(2, 2), PacMan);
        found(&Maze::new(grid))
    };
    assert_eq!(room(258), [""; 0]);
    assert_eq!(room(259), ["too-many-junctions"]);
}

#[test]
fn shape_figures_match_a_count_by_eye() {
    let shape = Shape::of(&Survey::of(&maze(PLAYABLE)));
    assert_eq!((shape.pills, shape.junctions, shape.bends, shape.loops), (52, 12, 4, 7));
    assert_eq!((shape.dead_ends, shape.choke_points, shape.longest_corridor), (0, 0, 6));
    assert_eq!(
        shape.islands.iter().map(|island| island.cells).collect::<Vec<_>>(),
        [4, 2, 4, 2, 1, 2]
    );

    let cut = Shape::of(&Survey::of(&playable_with(&[(1, 3, Wall)])));
    assert_eq!((cut.dead_ends, cut.choke_points, cut.loops), (1, 4, 6));
}

#[test]
fn every_rule_is_in_the_manual() {
    let manual = include_str!("../../docs/rules.md");
    for rule in Rule::ALL {
        assert!(manual.contains(&format!("| `{}` |", rule.name())), "{}", rule.name());
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded(1500))]

    #[test]
    fn any_maze_gets_plain_sentences_with_errors_first(maze in prop_oneof![arbitrary::noise(), arbitrary::damaged()]) {
        let problems = check(&maze);
        prop_assert!(problems.is_sorted_by_key(|problem| problem.rule.severity()));
        for problem in problems {
            prop_assert!(problem.message.ends_with('.') && !problem.message.contains("node"), "{}", problem.message);
            prop_assert!(problem.rule == Rule::BadCorner || problem.cells.iter().all(|&pos| maze.grid.size().contains(pos)));
        }
        let shape = Shape::of(&Survey::of(&maze));
        prop_assert!(shape.choke_points + shape.dead_ends <= shape.open_cells);
    }
}

#[test]
fn a_long_corridor_elsewhere_does_not_hide_a_lost_corner() {
    let file = crate::MazeFile::parse(include_bytes!("../../data/maze/Arcade.maze")).unwrap();
    let mut maze = file.maze;
    maze.corners[2] = crate::Pos::new(1, 17);
    maze.grid.set_all((24..=28).flat_map(|y| [12, 15].map(|x| crate::Pos::new(x, y))), Wall);
    let report = Report::of(&maze);
    assert!(report.count(Rule::LongCorridor) > 0);
    assert!(report.cells(Rule::LostGhost).any(|corner| corner == maze.corners[2]));
}
