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
    /// The side on which it faces the left or right border.
    pub(super) outward: Option<Dir>,
    /// The edges that the tree carved.
    pub(super) tree: Dirs,
    /// The edges that a move may toggle.
    pub(super) free: Dirs,
    /// Whether the block shares no corner with its mirror images.
    pub(super) is_apart: bool,
}

impl Site {
    /// The lattice holds just its tree.
    pub(super) fn at(lattice: &Lattice, point: Point) -> Self {
        let (columns, plan) = (lattice.columns, &lattice.plan);
        let (column, row) = (point % columns, point / columns);
        let gap = |lines: &[i32], index: usize| {
            lines.get(index + 1).map_or(1, |next| next - lines[index])
        };
        let is_near_axis = |index: usize, lines: usize| (2 * index + 2).abs_diff(lines) <= 1;
        Self {
            gaps: (gap(&plan.xs, column), gap(&plan.ys, row)),
            outward: [(0, Dir::Left), (columns - 1, Dir::Right)]
                .into_iter()
                .find_map(|(end, dir)| (column == end).then_some(dir)),
            tree: lattice.open[point],
            free: lattice.allowed[point].without(lattice.forced[point]),
            is_apart: !(lattice.symmetry.mirrors_x() && is_near_axis(column, columns)
                || lattice.symmetry.mirrors_y() && is_near_axis(row, lattice.rows())),
        }
    }
}

/// For each set of a block's sides, the edges that they are to its corners, in reading order.
const AT_CORNERS: [[Dirs; 4]; 16] = {
    let mut table = [[Dirs::NONE; 4]; 16];
    let mut sides = 0;
    while sides < 16 {
        let (left, right, up, down) = (sides & 1, sides >> 1 & 1, sides >> 2 & 1, sides >> 3);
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

/// Whether toggling `sides` of `block` is ruled out by its four corners alone, as most moves are.
pub(super) fn is_hopeless(lattice: &Lattice, sites: &[Site], block: Point, sides: Dirs) -> bool {
    let corners = [block, block + 1, block + lattice.columns, block + lattice.columns + 1];
    let (mut is_fixed, mut has_dead_end) = (false, false);
    for (corner, edges) in corners.into_iter().zip(AT_CORNERS[sides.bits() as usize]) {
        is_fixed |= !edges.without(sites[corner].free).is_empty();
        has_dead_end |= !edges.is_empty() & lattice.open[corner].toggled(edges).is_single();
    }
    is_fixed | (has_dead_end & sites[block].is_apart)
}
