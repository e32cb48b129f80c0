//! Whatever changes cells that the user did not point at keeps the locks and the look.

use std::collections::BTreeMap;

use super::*;
use crate::{
    analysis::shape,
    edit::{House, Objection, stretch},
    generate::{Basis, Keep, Part, Recipe, generate},
    maze::{Area, GameKind, Random, Symmetry, Walkways},
    progress::Progress,
    rating::{Direction, advise},
    repair::{Thoroughness, approve, fix_all},
};

fn level(seed: u64) -> Maze {
    generate(&Settings { seed, ..Settings::default() }).unwrap()
}

fn run(aid: Aid) -> Option<Maze> {
    let Ok(Output::Aid(output)) = Work::from(aid).run(TestEnv::new().files(), Progress::NONE)
    else {
        return None;
    };
    output.ok().map(|output| output.maze.into_maze())
}

/// The maze after its house has been dragged by `offset` with the Move tool.
fn with_house_dragged(maze: &Maze, offset: (i32, i32)) -> Maze {
    with_house_moved("V", maze, offset)
}

fn with_house_moved(tool: &'static str, maze: &Maze, offset: (i32, i32)) -> Maze {
    let env = TestEnv::new();
    let mut editor = env.start(&[env.put("a.maze", maze)]);
    let Pos { x, y } = House::of(&maze.grid).unwrap().ring.centre();
    editor.keys(tool);
    editor.drag(&[(x, y), (x + offset.0, y + offset.1)]);
    editor.maze().clone()
}

/// What each kind of aid makes of a level with these locks, beside the maze that it started from.
fn aided(sound: &Maze, damaged: &Maze, drag: i32) -> Vec<(&'static str, Maze, Option<Maze>)> {
    let mut sketch = sound.clone();
    sketch.grid.set_all(sound.grid.area().cells().filter(|&pos| !sound.is_locked(pos)), Tile::Wall);
    let generated = |basis| {
        run(Aid::Generate(Recipe { settings: Settings::default(), speeds: Vec::new(), basis }))
    };
    let whole = Part::Inside(sound.grid.area());
    let mut results = vec![
        ("generate", sound.clone(), generated(Basis::Part(sound.clone(), whole))),
        (
            "small change",
            sound.clone(),
            generated(Basis::Part(sound.clone(), Part::Somewhere(sound.grid.area()))),
        ),
        ("finish", sketch.clone(), generated(Basis::Sketch(sketch, Keep::Corridors))),
        ("drag the house", sound.clone(), Some(with_house_dragged(sound, (0, drag)))),
        ("stamp a house", sound.clone(), Some(with_house_moved("H", sound, (0, drag)))),
        ("fix all", damaged.clone(), run(Aid::FixAll(damaged.clone(), Thoroughness::Strict))),
    ];
    for problem in crate::check(damaged) {
        results.push(("fix", damaged.clone(), run(Aid::Fix(damaged.clone(), problem))));
    }
    results
}

#[test]
fn every_aid_keeps_every_lock() {
    const CASES: u64 = 16;
    let mut successes = BTreeMap::new();
    for seed in 0..CASES {
        let mut random = Random::new(seed);
        let mut below = |bound: usize| random.below(bound) as i32;
        let mut sound = level(seed);
        for _ in 0..=below(5) {
            let size = Size::clamped(1 + below(6), 1 + below(6));
            let block = Area::at(Pos::new(below(26), below(29)), size);
            block.cells().for_each(|pos| sound.set_locked(pos, true));
        }
        let mut damaged = sound.clone();
        for _ in 0..3 {
            damaged.grid.set(Pos::new(1 + below(26), 1 + below(29)), Tile::ALL[below(10) as usize]);
        }
        for (aid, before, after) in aided(&sound, &damaged, below(17) - 8) {
            let after = after.unwrap_or_else(|| before.clone());
            assert_eq!(before.locks_broken_by(&after.grid), [], "{aid}, seed {seed}");
            assert_eq!(after.locks, before.locks, "{aid}, seed {seed}");
            *successes.entry(aid).or_insert(0) += u64::from(after.grid != before.grid);
        }
    }
    // An aid that always refused would keep every lock too.
    assert!(
        successes.len() == 7 && successes.values().all(|&count| count >= CASES / 4),
        "{successes:?}"
    );
}

#[test]
fn a_repair_that_adds_a_border_is_judged_by_the_locks_that_moved_with_it() {
    let mut whole = generate(&Settings { tunnels: Some(0), ..Settings::default() }).unwrap();
    let mut borderless = whole.clone();
    borderless.grid = whole.grid.crop(whole.grid.area().grown(-1));
    borderless.corners.iter_mut().for_each(|corner| *corner = corner.offset(-1, -1));
    borderless.set_locked(Pos::new(1, 1), true);
    let locked = Pos::new(2, 2);
    whole.set_locked(locked, true);
    assert_eq!(run(Aid::FixAll(borderless.clone(), Thoroughness::UntilReady)), Some(whole.clone()));
    whole.grid.set(locked, Tile::Pill);
    assert_eq!(approve(&borderless, whole), Err(Objection::Locks(vec![locked])));
}

#[test]
fn advice_keeps_the_locks() {
    let mut maze =
        generate(&Settings { size: Size::clamped(20, 20), ..Settings::default() }).unwrap();
    maze.locks = maze.grid.area().cells().filter(|pos| pos.y < 14).collect();
    let suggestions =
        advise(&maze, Symmetry::LeftRight, Direction::Harder, Progress::NONE).unwrap();
    assert!(!suggestions.is_empty());
    assert!(suggestions.iter().all(|found| maze.locks_broken_by(&found.edit.maze.grid).is_empty()));
}

#[test]
fn a_dragged_house_leaves_no_thin_wall_and_starts_pac_man_far_from_its_door() {
    let mut moves = 0;
    for (seed, rows) in (0..6).flat_map(|seed| [-6, -1, 1, 3, 9, 12].map(|rows| (seed, rows))) {
        let before = level(seed);
        let after = with_house_dragged(&before, (0, rows));
        let [door, start] =
            [Tile::FirstStop, Tile::PacMan].map(|tile| after.grid.marker(tile).unwrap());
        let steps = Walkways::of(&after.grid).distances(door)[after.grid.size().index(start)];
        assert_eq!(
            (shape(&after).thin_walls, crate::check(&after)),
            (0, Vec::new()),
            "seed {seed}, {rows} rows"
        );
        assert!(steps >= 12, "seed {seed}, {rows} rows: {steps} steps");
        moves += usize::from(after != before);
    }
    assert!(moves >= 24, "only {moves} of 36 drags moved the house");
}

#[test]
fn stretching_keeps_the_whole_of_a_locked_wall_locked() {
    let mut maze = level(0);
    let inner = maze.grid.area().grown(-2);
    let wall = maze.grid.find(|tile| tile == Tile::Wall).find(|&pos| inner.contains(pos)).unwrap();
    maze.locks = maze.grid.region([wall], |tile| tile == Tile::Wall).into_iter().collect();
    let wider = stretch(&maze, Size::clamped(44, 47)).unwrap();
    let island = wider.grid.region(wider.locks.cells(), |tile| tile == Tile::Wall);
    assert!(
        island.len() > maze.locks.cells().count() && island.iter().all(|&pos| wider.is_locked(pos))
    );
}

#[test]
fn fix_makes_no_house_of_locked_floor() {
    let mut maze = picture::maze(&PLAYABLE.replace('=', "_").replace('^', "."));
    maze.locks = maze.grid.find(|tile| tile == Tile::Floor).collect();
    assert_eq!(maze.locks_broken_by(&fix_all(&maze).maze.grid), []);
}

#[test]
fn fix_all_takes_away_a_slip_and_does_nothing_else() {
    let mut editor = TestEnv::new().start(&[]);
    let before = editor.maze().grid.clone();
    editor.keys("1");
    editor.drag(&[(1, 2)]);
    editor.keys("Ctrl+Shift+F");
    let walls = |grid: &crate::Grid| grid.find(|tile| tile == Tile::Wall).collect::<Vec<_>>();
    assert_eq!(walls(&editor.maze().grid), walls(&before), "{}", editor.says());
}

#[test]
fn fix_adds_a_missing_border_leaves_a_margin_and_opens_a_sealed_pen() {
    let whole = level(1);
    let is_ready = |maze: &Maze| crate::Verdict::of(maze).readiness() == Readiness::Ready;
    let changed_walls = |one: &Maze, other: &Maze| {
        one.grid
            .differences(&other.grid)
            .filter(|&pos| !one.grid.at(pos).mirrors(other.grid.at(pos)))
            .count()
    };
    let solid = generate(&Settings { tunnels: Some(0), ..Settings::default() }).unwrap();
    let mut borderless = solid.clone();
    borderless.grid = solid.grid.crop(solid.grid.area().grown(-1));
    borderless.corners.iter_mut().for_each(|corner| *corner = corner.offset(-1, -1));
    assert_eq!(fix_all(&borderless).maze, solid);

    let mut padded = crate::edit::Blank::Room.maze(
        Size::clamped(32, 35),
        GameKind::Framework,
        crate::Symmetry::None,
    );
    padded.grid = crate::Grid::from_fn(padded.grid.size(), |pos| {
        solid.grid.get(pos.offset(-2, -2)).unwrap_or(Tile::Floor)
    });
    padded.speeds.clone_from(&solid.speeds);
    let mended = fix_all(&padded).maze;
    assert!(is_ready(&mended) && changed_walls(&mended, &padded) == 0);

    let mut sealed = whole.clone();
    for pos in whole.grid.find(Tile::is_house) {
        sealed.grid.set(pos, if whole.grid.is_door(pos) { Tile::Wall } else { Tile::Floor });
    }
    sealed.grid.set_all(whole.grid.marker(Tile::FirstStop), Tile::Floor);
    let mended = fix_all(&sealed).maze;
    assert!(
        is_ready(&mended)
            && whole.grid.find(Tile::is_house).all(|pos| mended.grid.at(pos).is_house())
    );
}
