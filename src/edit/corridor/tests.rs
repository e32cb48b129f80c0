use proptest::prelude::*;

use super::*;
use crate::{
    edit::House,
    generate::{Settings, generate},
    maze::{
        CellSet, Dir, Grid, Maze, Pos, Random, Size, Symmetry, Tile, arbitrary,
        picture::{self, picture},
    },
};

fn draw(maze: &mut Maze, symmetry: Symmetry, points: &[Point]) {
    let mut stroke = Stroke::starting(&maze.grid, symmetry, points[0]);
    for &point in points {
        stroke.extend_to(point);
    }
    stroke.dig(maze, Tile::Pill);
}

fn drawn(before: &str, symmetry: Symmetry, points: &[(f32, f32)]) -> String {
    let mut maze = picture::maze(before);
    draw(&mut maze, symmetry, &points.iter().map(|&(x, y)| Point { x, y }).collect::<Vec<_>>());
    picture(&maze.grid)
}

const SOLID: &str = "########## ########## ########## ########## ########## ########## ##########";
const RAILS: &str = "########## #_######_# #_######_# #_######_# #_######_# #_######_# ##########";

#[test]
fn a_wavy_stroke_becomes_straight_runs_with_a_square_bend() {
    let wavy = [(1.2, 0.6), (3.0, 1.5), (5.0, 0.4), (7.3, 1.4), (8.4, 2.6), (7.6, 4.0), (8.1, 5.2)];
    assert_eq!(
        drawn(SOLID, Symmetry::None, &wavy),
        "########## #........# ########.# ########.# ########.# ########.# ##########"
    );
}

#[test]
fn an_end_that_is_short_or_long_joins_the_corridor_or_the_axis() {
    let rung = "########## #_######_# #_######_# #_......_# #_######_# #_######_# ##########";
    for (symmetry, from, to) in
        [(Symmetry::None, 2.8, 6.2), (Symmetry::None, -0.3, 9.3), (Symmetry::LeftRight, 1.0, 3.0)]
    {
        assert_eq!(drawn(RAILS, symmetry, &[(from, 3.0), (to, 3.0)]), rung, "{from} to {to}");
    }
}

#[test]
fn a_run_beside_a_corridor_becomes_that_corridor() {
    assert_eq!(drawn(RAILS, Symmetry::None, &[(1.9, 1.0), (1.9, 5.0)]), RAILS);
}

#[test]
fn a_stroke_that_leaves_by_a_side_opens_both_mouths() {
    assert_eq!(
        drawn(RAILS, Symmetry::None, &[(1.0, 3.0), (-1.0, 3.2)]),
        "########## #_######_# #_######_# __######__ #_######_# #_######_# ##########"
    );
}

#[test]
fn an_old_end_that_ran_past_a_new_corridor_is_cut_back() {
    let before = "########## #______### ########## ########## ########## ########## ##########";
    assert_eq!(
        drawn(before, Symmetry::None, &[(5.0, 1.0), (5.0, 5.0)]),
        "########## #_____#### #####.#### #####.#### #####.#### #####.#### ##########"
    );
}

/// Solid wall with the house of `level`.
fn house_alone(level: &Maze) -> Maze {
    let mut maze = Maze::new(Grid::filled(level.grid.size(), Tile::Wall));
    House::of(&level.grid).unwrap().build(&mut maze.grid);
    maze
}

#[test]
fn the_guides_round_the_house_are_three_apart_and_symmetric() {
    let grid = house_alone(&generate(&Settings::default()).unwrap()).grid;
    let starts: Vec<Pos> = Guides::of(&grid).within(grid.area()).map(|cells| cells[0]).collect();
    let rows = [1, 5, 8, 11, 14, 17, 20, 23, 26, 29].map(|y| Pos::new(0, y));
    let columns = [1, 6, 9, 12, 15, 18, 21, 26].map(|x| Pos::new(x, 0));
    assert_eq!(starts, [&rows[..], &columns].concat());
}

/// The next corridor of the left half of `level`, from a cell that is `done` to another, the axis or the edge.
fn next_corridor(level: &Grid, done: &mut CellSet) -> Option<Vec<Pos>> {
    let is_open = |pos: Pos| level.at(pos).is_corridor();
    let ways = done.cells().flat_map(|pos| Dir::ALL.map(|dir| (pos, dir)));
    let is_new = |next: Pos| next.x < 14 && is_open(next) && !done.has(next);
    let (start, mut dir) =
        ways.into_iter().find(|&(pos, dir)| pos.x < 14 && is_new(pos.next(dir)))?;
    let mut cells = vec![start];
    loop {
        let pos = cells[cells.len() - 1].next(dir);
        cells.push(pos);
        if !done.insert(pos) || pos.x == 0 || pos.x == 14 {
            return Some(cells);
        }
        dir = [dir].into_iter().chain(dir.sides()).find(|&way| is_open(pos.next(way)))?;
    }
}

/// `cells` as a hand draws them: it lags at the bends, sways by over half a cell, and stops short or long.
fn unsteadily(cells: &[Pos], random: &mut Random) -> Vec<Point> {
    let mut between = |low: f32, high: f32| low + (high - low) * random.below(1000) as f32 / 1000.0;
    let last = cells.len() - 1;
    let place = |gone: f32| {
        let index = (gone.max(0.0) as usize).min(last - 1);
        let [from, to] = [cells[index], cells[index + 1]].map(Point::from);
        let share = gone - index as f32;
        [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share]
    };
    let extra = if cells[last].x == 0 { between(1.2, 2.0) } else { between(-0.7, 0.7) };
    let sways = [(); 2].map(|()| (between(0.4, 0.7), between(1.2, 2.0), between(0.0, 6.3)));
    let point = |step: usize| {
        let gone = step as f32 / 4.0;
        let [x, y] = [0, 1].map(|axis| {
            let (reach, rate, phase) = sways[axis];
            place(gone - 0.3)[axis].midpoint(place(gone + 0.3)[axis])
                + reach * (rate * gone + phase).sin()
        });
        Point { x, y }
    };
    (0..=((last as f32 + extra) * 4.0) as usize).map(point).collect()
}

#[test]
fn unsteady_strokes_draw_the_level_that_was_meant() {
    let (mut wrong, mut all) = (0, 0);
    for seed in 0..60 {
        let level = generate(&Settings { seed, ..Settings::default() }).unwrap();
        let mut maze = house_alone(&level);
        let mut done: CellSet = maze.grid.find(Tile::is_corridor).collect();
        let mut random = Random::new(seed);
        while let Some(cells) = next_corridor(&level.grid, &mut done) {
            draw(&mut maze, Symmetry::LeftRight, &unsteadily(&cells, &mut random));
        }
        let differs =
            |&pos: &Pos| maze.grid.at(pos).is_corridor() != level.grid.at(pos).is_corridor();
        wrong += level.grid.area().cells().filter(differs).count();
        all += level.grid.count(Tile::is_corridor);
    }
    assert!(wrong * 100 <= all, "{wrong} of {all} corridor cells are wrong");
}

fn scribble() -> impl Strategy<Value = Vec<Point>> {
    let point = (-4.0..32.0_f32, -4.0..35.0_f32).prop_map(|(x, y)| Point { x, y });
    proptest::collection::vec(point, 2..7)
}

proptest! {
    #![proptest_config(arbitrary::seeded(150))]

    #[test]
    fn no_scribble_makes_a_wide_place_or_opens_the_house_the_top_or_one_mouth_alone(
        scribbles in proptest::collection::vec(scribble(), 1..6),
        symmetry in proptest::sample::select(&Symmetry::ALL[..]),
    ) {
        let mut maze = Maze::new(Grid::filled(Size::ARCADE, Tile::Wall));
        let ring = crate::maze::Area::spanning(Pos::new(9, 12), Pos::new(18, 18));
        House { ring }.build(&mut maze.grid);
        let house = maze.grid.crop(ring);
        for points in &scribbles { draw(&mut maze, symmetry, points); }
        let grid = &maze.grid;
        let is_sound = |pos: Pos| {
            !pos.in_block(|cell| grid.at(cell).is_corridor())
                && (1..30).contains(&pos.y)
                && (!grid.size().is_edge_column(pos.x) || grid.is_tunnel(pos.y))
        };
        prop_assert!(grid.find(Tile::is_corridor).all(is_sound), "{}", picture(grid));
        prop_assert_eq!((grid.crop(ring), Symmetry::of(grid).shared_with(symmetry)), (house, symmetry), "{}", picture(grid));
    }

    #[test]
    fn the_runs_behind_the_pointer_stay_still(points in scribble()) {
        let grid = Grid::filled(Size::ARCADE, Tile::Wall);
        let mut stroke = Stroke::starting(&grid, Symmetry::None, points[0]);
        for point in points {
            let before = stroke.lines().to_vec();
            stroke.extend_to(point);
            prop_assert!(stroke.lines().starts_with(&before[..before.len().saturating_sub(2)]));
        }
    }
}
