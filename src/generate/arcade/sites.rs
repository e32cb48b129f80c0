//! What annealing asks of each point again and again, worked out once.

use crate::{
    generate::lattice::{Lattice, Point},
    maze::{Dir, Dirs},
};

/// A point, and the block that it names.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// The distances to the next points to the right and below.
    pub(super) gaps: (i32, i32),
    /// Whether a tunnel leaves the level here.
    pub(super) is_tunnel: bool,
    /// The edges that the tree carved.
    pub(super) tree: Dirs,
    /// The edges that a move may toggle.
    pub(super) free: Dirs,
    /// The point as each of the symmetry's flips shows it.
    pub(super) images: [u32; 4],
    /// The point's block as each flip shows it, if the point names a block.
    pub(super) block_images: [u32; 4],
    /// Whether the block shares no corner with its mirror images.
    pub(super) is_apart: bool,
}

impl Site {
    /// Describes a point. The lattice must hold only its tree so far.
    pub(super) fn at(lattice: &Lattice, point: Point) -> Self {
        let columns = lattice.columns;
        let plan = &lattice.plan;
        let column = point % columns;
        let row = point / columns;
        let gap = |lines: &[i32], index: usize| {
            lines.get(index + 1).map_or(1, |next| next - lines[index])
        };
        let is_near_axis = |index: usize, lines: usize| (2 * index + 2).abs_diff(lines) <= 1;
        let mut images = [0; 4];
        let mut block_images = [0; 4];
        let found = lattice.images(point, Dir::Left).zip(lattice.symmetry.flips());
        for (index, ((image, _), &(flip_x, flip_y))) in found.enumerate() {
            let to_top_left = usize::from(flip_x) + columns * usize::from(flip_y);
            images[index] = image as u32;
            block_images[index] = image.wrapping_sub(to_top_left) as u32;
        }
        Self {
            images,
            block_images,
            gaps: (gap(&plan.lines.xs, column), gap(&plan.lines.ys, row)),
            is_tunnel: !lattice.open[point].without(lattice.allowed[point]).is_empty(),
            tree: lattice.open[point],
            free: lattice.allowed[point].without(lattice.forced[point]),
            is_apart: lattice.symmetry.flips()[1..].iter().all(|&(flip_x, flip_y)| {
                flip_x && !is_near_axis(column, columns)
                    || flip_y && !is_near_axis(row, lattice.rows())
            }),
        }
    }
}

/// For each set of a block's sides, the edges that they are to its corners, in reading order.
const AT_CORNERS: [[Dirs; 4]; 16] = {
    let mut table = [[Dirs::NONE; 4]; 16];
    let mut sides = 0;
    while sides < 16 {
        let left = sides & 1;
        let right = sides >> 1 & 1;
        let up = sides >> 2 & 1;
        let down = sides >> 3;
        table[sides as usize] = [
            Dirs::from_bits(up << 1 | left << 3),
            Dirs::from_bits(up | right << 3),
            Dirs::from_bits(down << 1 | left << 2),
            Dirs::from_bits(down | right << 2),
        ];
        sides += 1;
    }
    table
};

/// Some edges to toggle, without their images.
#[derive(Clone, Copy)]
pub(super) struct Toggle {
    /// The edges are `sides` of this block. A block in the last row or column has only its top or its left.
    pub(super) block: Point,
    pub(super) sides: Dirs,
    /// The same edges, as each of their ends has them.
    pub(super) ends: [(Point, Dirs); 4],
}

impl Toggle {
    pub(super) fn of_sides(lattice: &Lattice, block: Point, sides: Dirs) -> Self {
        let [a, b, c, d] = AT_CORNERS[sides.bits() as usize];
        let below = block + lattice.columns;
        Self { block, sides, ends: [(block, a), (block + 1, b), (below, c), (below + 1, d)] }
    }

    /// The edge from `point` to the right or down.
    pub(super) fn of_edge(lattice: &Lattice, point: Point, dir: Dir) -> Self {
        let far = (lattice.next(point, dir), Dirs::only(dir.opposite()));
        Self {
            block: point,
            sides: Dirs::only(if dir == Dir::Right { Dir::Up } else { Dir::Left }),
            ends: [(point, Dirs::only(dir)), far, (point, Dirs::NONE), (point, Dirs::NONE)],
        }
    }

    /// Whether its own points rule it out, as they do most moves. It has no branch to guess.
    pub(super) fn is_hopeless(&self, lattice: &Lattice, sites: &[Site]) -> bool {
        let mut is_fixed = false;
        let mut has_dead_end = false;
        for &(point, edges) in &self.ends {
            is_fixed |= !edges.without(sites[point].free).is_empty();
            has_dead_end |= !edges.is_empty() & lattice.open[point].toggled(edges).is_single();
        }
        is_fixed | (has_dead_end & sites[self.block].is_apart)
    }
}
