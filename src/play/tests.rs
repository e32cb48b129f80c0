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

#[test]
fn pac_man_starts_left_at_half_a_cell_a_tick_and_stops_at_a_wall() {
    let mut game = alone("###### #..P.# ######");
    let places: Vec<f32> = (0..6)
        .map(|_| {
            game.tick();
            game.pac_man.shown_at().0
        })
        .collect();
    assert_eq!(places, [2.5, 2.0, 1.5, 1.0, 1.0, 1.0]);
    assert_eq!(game.percent_eaten(), 66);
}

#[test]
fn a_turn_waits_for_its_opening_but_turning_round_does_not() {
    let mut game = alone("###### #...P# ##.### ######");
    game.steer(Dir::Down);
    run(&mut game, 5);
    assert_eq!(game.pac_man.shown_at(), (2.0, 1.5));
    game.steer(Dir::Up);
    game.tick();
    assert_eq!(game.pac_man.shown_at(), (2.0, 1.0));
}

#[test]
fn a_tunnel_is_one_step_and_eating_every_pill_wins() {
    let mut game = alone("####### .P###.. #######");
    game.tick();
    assert_eq!(game.outcome, None);
    game.tick();
    assert_eq!((game.pac_man.cell(), game.outcome), (Pos::new(5, 1), Some(Outcome::Won)));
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
    run(&mut game, 4);
    assert_eq!(game.ghosts[0].mover.shown_at(), (5.0, 4.0));
    run(&mut game, 14);
    assert_eq!((game.ghosts[0].mover.shown_at(), game.mode()), ((1.0, 1.0), Some(Mode::Scatter)));
    game.tick();
    assert_eq!(game.mode(), Some(Mode::Chase));
}

#[test]
fn a_ghost_moves_at_its_own_speed_and_at_most_a_cell_a_tick() {
    for (speed, y) in [("0.5", 5.75), ("2", 5.0), ("Infinity", 5.0)] {
        let mut game = with_ghost(speed);
        game.tick();
        assert_eq!(game.ghosts[0].mover.shown_at(), (5.0, y));
    }
}

#[test]
fn a_chasing_ghost_takes_the_shortest_way_and_catches_her() {
    let mut maze = playable_with(&[(5, 8, Tile::Floor), (9, 7, Tile::PacMan)]);
    (maze.speeds[0], maze.corners[0]) = ("1".parse().unwrap(), Pos::new(5, 4));
    let mut game = Game::new(&maze, 0).unwrap();
    run(&mut game, 16);
    assert_eq!((game.ghosts[0].mover.shown_at(), game.outcome), ((9.0, 6.0), None));
    game.tick();
    assert_eq!(game.outcome, Some(Outcome::Lost));
}

#[test]
fn a_power_pill_slows_ghosts_for_110_ticks() {
    let mut maze = playable_with(&[(4, 8, Tile::PowerPill)]);
    maze.speeds[0] = "0.04".parse().unwrap();
    let mut game = Game::new(&maze, 0).unwrap();
    run(&mut game, 111);
    assert_eq!((game.ghosts[0].mover.shown_at().1, game.mode()), (4.77, Some(Mode::Frightened)));
    game.tick();
    assert_eq!((game.ghosts[0].mover.shown_at().1, game.ghosts[0].frightened), (4.75, false));
}

#[test]
fn a_frightened_ghost_turns_away_and_an_eaten_one_waits() {
    let mut maze =
        playable_with(&[(5, 8, Tile::Floor), (8, 4, Tile::PacMan), (7, 4, Tile::PowerPill)]);
    maze.speeds[0] = "1".parse().unwrap();
    let mut game = Game::new(&maze, 0).unwrap();
    run(&mut game, 5);
    assert_eq!((game.outcome, game.ghosts[0].mover.cell()), (None, Pos::new(5, 6)));
    assert_eq!(game.ghosts[0].waiting, 4, "2 cells ÷ 0.5 a tick ÷ 1.3, rounded up");

    let mut game = with_ghost("2");
    game.tick();
    game.ghosts[0].frighten();
    run(&mut game, 3);
    assert_eq!(game.ghosts[0].mover.facing, Dir::Left);
}

#[test]
fn a_seed_repeats_a_game() {
    let trail = |seed| {
        let mut game = Game::new(&maze(PLAYABLE), seed).unwrap();
        (0..100)
            .map(|_| {
                game.tick();
                game.ghosts[0].mover
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(trail(1), trail(1));
    assert!((2..6).any(|seed| trail(seed) != trail(1)));
}

#[test]
fn a_route_takes_as_long_as_the_ghost_does() {
    let mut maze = maze(PLAYABLE);
    maze.speeds[0] = "1".parse().unwrap();
    let route = Route::of(&maze, 0).unwrap();
    assert_eq!(
        (route.steps[1].1, route.steps[8].1, route.seconds),
        (Pos::new(5, 4), Pos::new(1, 1), 1.5)
    );
    maze.corners[0] = Pos::new(0, 0);
    assert_eq!(Route::of(&maze, 0), None);
}
