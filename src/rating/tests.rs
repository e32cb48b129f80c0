use super::*;
use crate::{
    generate::{Settings, Style, generate},
    maze::{Maze, Size, Tile, picture},
    play::Game,
    progress::Progress,
    rating::advice::{Direction, Effect, Suggestion, advise},
};

fn level() -> Maze {
    generate(&Settings::default()).unwrap()
}

fn difficulty(maze: &Maze) -> f64 {
    rate(maze, &Sampling { games: Some(600), seed: 9 }).unwrap().difficulty()
}

#[test]
fn faster_ghosts_more_ghosts_and_no_power_pills_are_harder() {
    let [mut faster, mut weak] = [level(), level()];
    faster.set_mean_speed(1.1);
    weak.grid.set_all(level().grid.find(|tile| tile == Tile::PowerPill), Tile::Pill);
    let crowded = generate(&Settings { ghosts: 7, ..Settings::default() }).unwrap();
    let usual = difficulty(&level());
    assert!([faster, weak, crowded].iter().all(|maze| difficulty(maze) > usual + 10.0), "{usual}");
}

#[test]
fn with_no_ghosts_every_pill_is_eaten_even_in_a_tunnel_s_mouths() {
    let maze = picture::maze("####### #..P..# ..#.#.. #.....# #######");
    let rating = rate(&maze, &Sampling::default()).unwrap();
    assert_eq!((rating.win_rate(), rating.pills_eaten(), rating.difficulty()), (1.0, 1.0, 0.0));
}

#[test]
fn a_rating_is_the_same_however_its_games_are_shared_out() {
    let maze = level();
    let go_on = Progress::NONE;
    let in_parts =
        Rating::of_games(&maze, 3, 17..60, go_on).joined(Rating::of_games(&maze, 3, 0..17, go_on));
    assert_eq!(rate(&maze, &Sampling { games: Some(60), seed: 3 }), Ok(in_parts.clone()));
    assert_ne!(rate(&maze, &Sampling { games: Some(60), seed: 4 }), Ok(in_parts));
}

#[test]
fn a_game_allocates_nothing() {
    let mut game = Game::new(&level(), 0).unwrap();
    let mut bot = Bot::new(&game);
    for seed in 0..20 {
        let played = allocation_counter::measure(|| tally::play(&mut bot, &mut game, seed));
        assert_eq!((game.now.outcome.is_some(), played.count_total), (true, 0));
    }
}

#[test]
fn a_game_that_stalls_ends() {
    // The only pill is in a stub that is left by a tunnel, where the game never counts it.
    let mut game =
        Game::new(&picture::maze("######### ###__P__# _.#_#_#__ ###_____# #########"), 0).unwrap();
    tally::play(&mut Bot::new(&game), &mut game, 0);
    assert_eq!((game.now.outcome, game.now.eaten), (None, 0));
}

#[test]
fn a_large_maze_gets_fewer_games_and_a_broken_or_huge_one_no_rating() {
    let thin = |side| {
        generate(&Settings {
            style: Style::Thin,
            size: Size::clamped(side, side),
            ..Settings::default()
        })
        .unwrap()
    };
    assert!(usual_games(&thin(101)).unwrap() < usual_games(&level()).unwrap() / 4);
    assert_eq!(usual_games(&thin(151)), Err(RatingError::TooLarge));
    assert_eq!(usual_games(&picture::maze("#P#")), Err(RatingError::HasErrors));
}

#[test]
fn tuning_scales_the_speeds_together_and_holds_on_fresh_games() {
    let maze = level();
    for target in [30.0, 60.0] {
        let tuned = tune(&maze, target).unwrap();
        assert!(tuned.reached && (difficulty(&tuned.maze) - target).abs() < 7.0);
        assert_eq!((&tuned.maze.grid, &tuned.maze.corners), (&maze.grid, &maze.corners));
        let scale = tuned.maze.mean_speed() / maze.mean_speed();
        for (new, old) in tuned.maze.speeds.iter().zip(&maze.speeds) {
            assert!(
                (new.value() - scale * old.value()).abs() < 0.011 && new.to_string().len() == 4
            );
        }
    }
}

#[test]
fn tuning_adds_ghosts_if_it_must_and_says_when_that_is_not_enough() {
    let lonely = generate(&Settings { ghosts: 1, ..Settings::default() }).unwrap();
    let tuned = tune(&lonely, 75.0).unwrap();
    assert!(tuned.reached && tuned.maze.speeds.len() > 1);

    let houseless = picture::maze("####### #..P..# ..#.#.. #.....# #######");
    let tuned = tune(&houseless, 50.0).unwrap();
    assert!(
        tuned.maze == houseless
            && tuned
                .report(50.0, TuneBy::Ghosts)
                .starts_with("50 is out of reach: the nearest is 0")
    );
}

#[test]
fn every_edit_keeps_the_mirror_the_locks_and_a_clean_bill() {
    let mut maze = crate::generate(&crate::Settings::default()).unwrap();
    maze.locks =
        crate::maze::Area::spanning(crate::Pos::new(0, 0), crate::Pos::new(8, 8)).cells().collect();
    let all = edits::all(&maze, crate::Symmetry::LeftRight);
    for kind in
        ["Close the corridor", "Open the wall", "Add a", "Move a", "Remove the", "Open a tunnel"]
    {
        assert!(all.iter().any(|edit| edit.name.starts_with(kind)), "{kind}");
    }
    for edit in all {
        let shape = crate::analysis::Shape::of(&crate::analysis::Survey::of(&edit.maze));
        assert_eq!(
            (crate::check(&edit.maze), maze.locks_broken_by(&edit.maze.grid)),
            (vec![], vec![]),
            "{}",
            edit.name
        );
        assert_eq!((shape.rooms, shape.choke_points, shape.thin_walls), (0, 0, 0), "{}", edit.name);
        assert!(
            crate::Symmetry::of(&edit.maze.grid).mirrors_x() && edit.maze.corners == maze.corners
        );
    }
}

#[test]
fn advice_holds_on_other_games() {
    let maze = crate::generate(&crate::Settings {
        size: crate::Size::clamped(22, 22),
        ..crate::Settings::default()
    })
    .unwrap();
    let suggestions =
        advise(&maze, crate::Symmetry::LeftRight, Direction::Harder, Progress::NONE).unwrap();
    assert!((1..=3).contains(&suggestions.len()));
    let rated = |maze| rate(maze, &Sampling { games: Some(1000), seed: 77 }).unwrap();
    for Suggestion { edit, effect } in &suggestions {
        let again = Effect::between(&rated(&maze), &rated(&edit.maze));
        assert!(
            effect.change > effect.margin
                && (again.change - effect.change).abs() < again.margin + effect.margin,
            "{}",
            edit.name
        );
    }
}

#[test]
fn tuning_by_layout_leaves_the_ghosts_and_refuses_a_large_maze() {
    let level = |side| {
        crate::generate(&crate::Settings {
            size: crate::Size::clamped(side, side),
            ..crate::Settings::default()
        })
        .unwrap()
    };
    let maze = level(22);
    let target = rate(&maze, &Sampling::default()).unwrap().difficulty() + 14.0;
    let tuning = tune_layout(&maze, target).unwrap();
    assert!(tuning.reached && (1..=4).contains(&tuning.edits.len()), "{:?}", tuning.edits);
    assert_eq!((&tuning.maze.speeds, &tuning.maze.corners), (&maze.speeds, &maze.corners));
    assert_eq!(tune_layout(&level(70), 50.0), Err(RatingError::TooLargeToReshape));
}

#[test]
fn a_second_tuning_to_the_same_difficulty_changes_nothing() {
    let maze = generate(&Settings { size: Size::clamped(19, 19), ..Settings::default() }).unwrap();
    let usual = difficulty(&maze);
    for (by, target) in [
        (TuneBy::Ghosts, 20.0),
        (TuneBy::Ghosts, 75.0),
        (TuneBy::Ghosts, 100.0),
        (TuneBy::Layout, usual + 10.0),
        (TuneBy::Both, 15.0),
    ] {
        let once = by.tune(&maze, target, Progress::NONE).unwrap().maze;
        assert_ne!(once, maze, "{by:?} to {target}");
        assert_eq!(
            by.tune(&once, target, Progress::NONE).unwrap().maze,
            once,
            "{by:?} to {target}"
        );
    }
}
