//! The thin style: the tree itself, with its dead ends opened into loops.

use super::{
    finish,
    lattice::Lattice,
    plan::{House, Plan},
    settings::Settings,
};
use crate::maze::{Dir, Dirs, Maze, Random};

pub(super) fn generate(settings: &Settings, random: &mut Random) -> Maze {
    let mut lattice =
        Lattice::with_tree(Plan::new(settings, House::Usual, random), settings, random);
    if !settings.keep_dead_ends {
        open_dead_ends(&mut lattice, random);
    }
    add_loops(&mut lattice, settings.loop_percent().into(), random);
    if !settings.keep_dead_ends {
        break_long_corridors(&mut lattice, random);
    }
    finish::level(&lattice, settings, random)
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
