use super::*;
use crate::maze::picture::{PLAYABLE, maze, playable_with};

fn run(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.tick();
    }
}

fn alone(picture: &str) -> Game {
    Game::new(&maze(picture), 0).unwrap()
}

/// One ghost, and Pac-Man standing against a wall out of its way.
fn with_ghost(speed: &str) -> Game {
    let mut maze = playable_with(&[(5, 8, Tile::Floor), (9, 7, Tile::PacMan)]);
    maze.speeds[0] = speed.parse().unwrap();
    Game::new(&maze, 0).unwrap()
}

/// Stands the ghost on a cell outside the house, about to take a step.
fn put_ghost(game: &mut Game, x: i32, y: i32) {
    game.ghosts[0].put(&game.board, Pos::new(x, y));
}

#[test]
fn she_first_stands_for_a_step_then_goes_left_at_half_a_cell_a_tick() {
    let mut game = alone("###### #..P.# ######");
    let places = [(); 7].map(|()| {
        game.tick();
        game.now.pac_man.shown_at().0
    });
    assert_eq!(places.map(|x| (2.0 * x) as i32), [6, 6, 5, 4, 3, 2, 2]);
}

#[test]
fn a_pill_is_eaten_on_leaving_its_cell() {
    let mut game = alone("#### #.P# ####");
    run(&mut game, 9);
    assert_eq!((game.now.pac_man.pos, game.now.eaten), (Pos::new(1, 1), 0));
    game.steer(Dir::Right);
    game.tick();
    assert_eq!(game.now.outcome, Some(Outcome::Won));
}

#[test]
fn a_turn_waits_for_its_opening_and_turning_round_for_the_next_cell() {
    let mut game = alone("###### #...P# ##.### ######");
    game.steer(Dir::Down);
    run(&mut game, 6);
    game.steer(Dir::Up);
    game.tick();
    assert_eq!(game.now.pac_man.shown_at(), (2.0, 1.5));
    run(&mut game, 2);
    assert_eq!((game.now.pac_man.shown_at(), game.now.pac_man.facing), ((2.0, 1.5), Dir::Up));
}

#[test]
fn a_tunnel_is_one_step_that_eats_only_the_far_mouth() {
    let mut game = alone("####### ..P##_. #######");
    run(&mut game, 4);
    assert_eq!(
        (game.now.pac_man.pos, game.now.emptied, game.now.eaten),
        (Pos::new(5, 1), Some(Pos::new(6, 1)), 1)
    );
}

#[test]
fn nobody_touches_through_a_tunnel() {
    let mut her = Mover::at(Pos::new(5, 1), Dir::Right);
    let ghost = Mover::at(Pos::new(5, 1), Dir::Left);
    assert!(her.touches(&ghost));
    her.step(Dir::Right, Pos::new(1, 1));
    assert!(!her.touches(&ghost) && !her.touches(&Mover::at(Pos::new(1, 1), Dir::Left)));
}

#[test]
fn a_fatal_touch_beats_the_last_pill_but_a_ghost_s_next_move_does_not() {
    let outcome = |ghost_x| {
        let mut game = alone("####### #_.P_^# #####G#");
        run(&mut game, 3);
        game.ghosts[0].put(&game.board, Pos::new(ghost_x, 1));
        game.tick();
        (game.now.eaten, game.now.outcome)
    };
    assert_eq!([outcome(2), outcome(1)], [(1, Some(Outcome::Lost)), (1, Some(Outcome::Won))]);
}

#[test]
fn modes_follow_the_schedule() {
    use Mode::{Chase, Random, Scatter};
    let modes = [0, 2, 3, 20, 21, 140, 141, 170, 171, 239, 240].map(Mode::scheduled);
    assert_eq!(
        modes,
        [Scatter, Scatter, Chase, Chase, Random, Random, Chase, Chase, Random, Random, Scatter]
    );
}

#[test]
fn a_ghost_leaves_by_the_first_stop_and_scatters_until_its_corner() {
    let mut game = with_ghost("1");
    run(&mut game, 6);
    assert_eq!(game.ghosts[0].mover.shown_at(), (5.0, 4.0));
    run(&mut game, 13);
    assert_eq!(game.mode(), Some(Mode::Scatter));
    game.tick();
    assert_eq!((game.ghosts[0].mover.shown_at(), game.mode()), ((1.0, 1.0), Some(Mode::Chase)));
}

#[test]
fn a_ghost_that_calms_down_at_the_start_of_a_cycle_scatters() {
    for (tick, mode) in [(242, Mode::Scatter), (243, Mode::Chase)] {
        let mut game = with_ghost("1");
        game.ghosts[0].frighten();
        game.now.ticks = tick - 1;
        game.now.power_left = 1;
        game.tick();
        assert_eq!(game.mode(), Some(mode));
    }
}

#[test]
fn a_ghost_moves_at_its_own_speed_and_at_most_a_cell_a_tick() {
    for (speed, ticks, y) in [("0.5", 5, 5.75), ("2", 2, 5.0), ("Infinity", 2, 5.0)] {
        let mut game = with_ghost(speed);
        run(&mut game, ticks);
        assert_eq!(game.ghosts[0].mover.shown_at(), (5.0, y));
    }
}

#[test]
fn a_chasing_ghost_heads_for_the_cell_that_she_last_left() {
    // She is on one side of the junction's two equal ways round, and her trail on the other.
    for (trail, her, way) in [(4, 6, Dir::Left), (6, 4, Dir::Right)] {
        let mut game = with_ghost("2");
        let cell = |x| game.board.cell_at(Pos::new(x, 8)).unwrap();
        game.now.trail = cell(trail);
        game.now.cell = cell(her);
        game.now.ticks = 5;
        put_ghost(&mut game, 5, 4);
        game.tick();
        assert_eq!(game.ghosts[0].mover.facing, way);
    }
}

#[test]
fn a_frightened_ghost_takes_the_opposite_way_or_else_any_other() {
    let ways_from = |x, y| {
        let way = |seed| {
            let mut game = with_ghost("4");
            game.restart(seed);
            put_ghost(&mut game, x, y);
            game.ghosts[0].frighten();
            game.tick();
            game.ghosts[0].mover.facing
        };
        let taken: Vec<Dir> = (0..30).map(way).collect();
        Dir::ALL.into_iter().filter(|dir| taken.contains(dir)).collect::<Vec<_>>()
    };
    assert_eq!(ways_from(6, 4), [Dir::Left]);
    assert_eq!(ways_from(1, 4), [Dir::Up, Dir::Down]);
}

#[test]
fn fright_starts_after_the_tick_lasts_111_and_slows_even_a_waiting_ghost() {
    let mut maze = playable_with(&[(4, 8, Tile::PowerPill)]);
    maze.speeds[0] = "0.04".parse().unwrap();
    let mut game = Game::new(&maze, 0).unwrap();
    game.ghosts[0].waiting = 15;
    run(&mut game, 3);
    assert!(!game.ghosts[0].frightened);
    run(&mut game, 111);
    assert!(game.ghosts[0].frightened);
    game.tick();
    // A hundred ticks at 0.02 × 0.55 of a cell, of which it stood for the first whole cell.
    assert_eq!((game.ghosts[0].mover.shown_at(), game.ghosts[0].frightened), ((5.0, 5.9), false));
}

#[test]
fn an_eaten_ghost_is_dangerous_again_and_waits_by_the_corridors_until_the_first_stop_is_erased() {
    let wait = |speed, erased: bool| {
        let mut game = with_ghost(speed);
        if erased {
            game.tiles[game.board.cell_at(Pos::new(5, 4)).unwrap() as usize] = Tile::Floor;
        }
        put_ghost(&mut game, 9, 7);
        game.ghosts[0].frighten();
        game.tick();
        assert_eq!((game.ghosts[0].mover.pos, game.ghosts[0].frightened), (Pos::new(5, 6), false));
        game.ghosts[0].waiting + 1
    };
    // 9 cells by the corridors and 5 by Manhattan, ÷ cells a tick ÷ 1.3.
    assert_eq!([wait("1", false), wait("1", true), wait("4", false)], [13, 7, 3]);
}

#[test]
fn a_seed_repeats_a_game() {
    let mut game = Game::new(&maze(PLAYABLE), 0).unwrap();
    let mut trail = |seed| {
        game.restart(seed);
        [(); 100].map(|()| {
            game.tick();
            game.ghosts[0].mover
        })
    };
    let first = trail(1);
    assert!((2..6).any(|seed| trail(seed) != first));
    assert_eq!(trail(1), first);
}

#[test]
fn a_route_takes_as_long_as_the_ghost_does() {
    let mut maze = maze(PLAYABLE);
    maze.speeds[0] = "1".parse().unwrap();
    let route = Route::of(&maze, 0).unwrap();
    assert_eq!(
        (route.steps[1].1, route.steps[8].1, (route.seconds * 12.0).round()),
        (Pos::new(5, 4), Pos::new(1, 1), 20.0)
    );
    maze.corners[0] = Pos::new(0, 0);
    assert_eq!(Route::of(&maze, 0), None);
}
