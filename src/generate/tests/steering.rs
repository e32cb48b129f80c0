//! The aims, the settings of another maze, and capture layouts.

use super::*;
use crate::maze::{Grid, Team};

fn aiming(junctions: f64, bends: f64) -> Settings {
    Settings::default().with_aims([junctions, bends].map(|aim| Aim::new(aim).ok()))
}

fn figures(maze: &Maze) -> [f64; 2] {
    Character::of(&shape(maze)).figures()
}

/// The mean junctions and bends of ten levels.
fn mean(settings: &Settings, make: impl Fn(&Settings) -> Maze) -> [f64; 2] {
    let all: Vec<[f64; 2]> =
        (0..10).map(|seed| figures(&make(&Settings { seed, ..settings.clone() }))).collect();
    [0, 1].map(|figure| all.iter().map(|level| level[figure]).sum::<f64>() / 10.0)
}

fn level(settings: &Settings) -> Maze {
    generate(settings).unwrap()
}

#[test]
fn aims_that_are_in_reach_are_met_in_both_styles() {
    for (style, aims) in [
        (Style::Arcade, [9.5, 15.0]),
        (Style::Arcade, [12.0, 5.0]),
        (Style::Arcade, [15.0, 6.0]),
        (Style::Thin, [13.0, 17.0]),
        (Style::Thin, [25.0, 7.0]),
    ] {
        let found = mean(&Settings { style, ..aiming(aims[0], aims[1]) }, level);
        assert!(
            (0..2).all(|figure| (found[figure] - aims[figure]).abs() < 1.0),
            "{found:?} for {aims:?}"
        );
    }
}

#[test]
fn one_level_tells_prim_from_dfs() {
    for seed in 0..10 {
        let [dfs, prim] = [Algorithm::Dfs, Algorithm::Prim]
            .map(|algorithm| figures(&level(&Settings { algorithm, seed, ..Settings::default() })));
        assert!(prim[0] > dfs[0] + 1.0 && dfs[1] > prim[1] + 2.0, "{dfs:?} and {prim:?}");
    }
}

#[test]
fn the_aims_steer_a_finished_sketch_and_new_corridors_in_a_part() {
    let mut sketch = Maze::new(Grid::filled(Size::ARCADE, Tile::Wall));
    sketch.grid.set_all((4..10).map(|y| Pos::new(6, y)), Tile::Floor);
    let old = level(&Settings::default());
    let top = Part::Inside(Area::spanning(Pos::new(0, 0), Pos::new(27, 14)));
    let finish = |settings: &Settings| generate_around(&sketch, settings).unwrap();
    let renew =
        |settings: &Settings| regrow(&old, top, settings, Progress::NONE).unwrap().into_maze();
    for (make, apart) in [(&finish as &dyn Fn(&Settings) -> Maze, 3.0), (&renew, 1.0)] {
        let [sparse, dense] =
            [aiming(9.0, 13.0), aiming(14.5, 6.0)].map(|settings| mean(&settings, make));
        assert!(
            dense[0] > sparse[0] + apart && sparse[1] > dense[1] + apart,
            "{sparse:?} and {dense:?}"
        );
    }
}

#[test]
fn an_aim_is_a_number_from_0_to_100() {
    assert_eq!("9,5".parse::<Aim>().map(Aim::value), Ok(9.5));
    for text in ["", "NaN", "-1", "101", "many"] {
        assert_eq!(text.parse::<Aim>(), Err(AimError), "{text}");
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded(40))]

    #[test]
    fn the_settings_of_a_level_give_one_of_the_same_kind(settings in settings()) {
        let model = level(&settings);
        let like = Settings::like(&model);
        let other = level(&like);
        let tunnels = |maze: &Maze| (0..settings.size.height()).filter(|&y| maze.grid.is_tunnel(y)).count();
        prop_assert_eq!((like.style, like.size, like.ghosts), (settings.style, settings.size, settings.ghosts));
        prop_assert_eq!(like.symmetry.shared_with(settings.symmetry), settings.symmetry);
        prop_assert_eq!((tunnels(&other), check(&other)), (tunnels(&model), Vec::new()));
    }

    #[test]
    fn the_settings_of_any_maze_give_a_level_or_say_that_it_is_too_small(maze in prop_oneof![arbitrary::noise(), arbitrary::damaged()]) {
        let refusal = generate(&Settings::like(&maze)).err();
        prop_assert!(refusal.is_none_or(|why| why.to_string().contains("too small")));
    }

    #[test]
    fn a_capture_layout_is_fair_when_new_and_after_new_corridors(settings in settings()) {
        let recipe = |basis| Recipe { settings: settings.clone(), speeds: Vec::new(), basis };
        let new = recipe(Basis::Capture).level(0, Progress::NONE).unwrap().into_maze();
        let part = Part::Inside(Area::spanning(Pos::new(0, 3), Pos::new(12, settings.size.height())));
        let changed = recipe(Basis::Part(new.clone(), part)).level(1, Progress::NONE).map(Approved::into_maze);
        for layout in [new].into_iter().chain(changed) {
            let food = Team::ALL.map(|team| layout.grid.find(Tile::is_pill).filter(|&pos| Team::owning(pos, settings.size) == team).count());
            prop_assert!(layout.is_capture() && food[0] == food[1] && Symmetry::of(&layout.grid).flips_x());
            prop_assert_eq!(check(&layout), []);
        }
    }
}
