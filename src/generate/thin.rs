//! The thin style: the tree itself, with its dead ends opened into loops.

use super::{
    error::SettingsError,
    finish,
    lattice::{Lattice, Point},
    plan::Plan,
    settings::Settings,
    steering::{Character, Steering},
};
use crate::maze::{Dir, Dirs, Maze, Random};

pub(super) fn generate(settings: &Settings, random: &mut Random) -> Result<Maze, SettingsError> {
    let mut lattice = Lattice::with_tree(Plan::new(settings, random)?, settings, random);
    if !settings.keep_dead_ends {
        open_dead_ends(&mut lattice, random);
    }
    if settings.is_steered() {
        add_loops_towards(&mut lattice, Steering::of(settings), random);
    } else {
        add_loops(&mut lattice, settings.loop_percent().into(), random);
    }
    if !settings.keep_dead_ends {
        break_long_corridors(&mut lattice, random);
    }
    Ok(finish::level(&lattice, settings, random))
}

fn open_dead_ends(lattice: &mut Lattice, random: &mut Random) {
    for point in lattice.one_part() {
        if lattice.open[point].len() == 1
            && let Some(dir) = random.pick(lattice.allowed[point].without(lattice.open[point]))
        {
            lattice.set_edge(point, dir, true);
        }
    }
}

fn break_long_corridors(lattice: &mut Lattice, random: &mut Random) {
    // A new turning can make the second end of a long corridor in a tunnel's row, so look again.
    while let Some((left, right)) = (0..lattice.rows()).find_map(|row| lattice.long_corridor(row)) {
        let closed = |point: usize| lattice.allowed[point].without(lattice.open[point]);
        let points = (left + 1..right).filter(|&point| !closed(point).is_empty());
        let Some(point) = points.min_by_key(|&point| (2 * point).abs_diff(left + right)) else {
            return;
        };
        let Some(dir) = random.pick(closed(point)) else { return };
        lattice.set_edge(point, dir, true);
    }
}

/// Opens each wall that brings the level nearer to its aims. The tree's own corridors all stay.
fn add_loops_towards(lattice: &mut Lattice, steering: Steering, random: &mut Random) {
    let character = |lattice: &Lattice, points: &mut dyn Iterator<Item = Point>| {
        points.fold(Character::default(), |sum, point| sum + lattice.character_at(point))
    };
    let mut whole = character(lattice, &mut (0..lattice.open.len()));
    let mut edges: Vec<(Point, Dir)> =
        lattice.one_part().flat_map(|point| [(point, Dir::Right), (point, Dir::Down)]).collect();
    edges.retain(|&(point, dir)| lattice.allowed[point].has(dir));
    random.shuffle(&mut edges);
    for (point, dir) in edges {
        if lattice.open[point].has(dir) {
            continue;
        }
        let mut ends: Vec<Point> = lattice
            .images(point, dir)
            .flat_map(|(from, way)| [from, lattice.next(from, way)])
            .collect();
        ends.sort_unstable();
        ends.dedup();
        let rest = whole - character(lattice, &mut ends.iter().copied());
        lattice.set_edge(point, dir, true);
        let opened = rest + character(lattice, &mut ends.iter().copied());
        if steering.cost(opened) < steering.cost(whole) {
            whole = opened;
        } else {
            lattice.set_edge(point, dir, false);
        }
    }
}

fn add_loops(lattice: &mut Lattice, percent: usize, random: &mut Random) {
    if percent == 0 {
        return;
    }
    for point in lattice.one_part() {
        let chosen =
            Dirs::matching(|dir| matches!(dir, Dir::Right | Dir::Down) && random.percent(percent));
        for dir in chosen.iter() {
            // An edge that leads away from the axis is the image of one that has had its chance.
            let is_first_image = || {
                lattice
                    .images(point, dir)
                    .all(|(from, way)| from.min(lattice.next(from, way)) >= point)
            };
            if lattice.allowed[point].has(dir) && is_first_image() {
                lattice.set_edge(point, dir, true);
            }
        }
    }
}
