//! What makes one arrangement of walls better than another.
//!
//! Every measure is a sum over points or pieces, so a move is scored from the few that it touches.
//! Costs are whole numbers, in hundredths of the cost of one bend too many.

use std::ops::{AddAssign, SubAssign};

use super::{piece::Piece, sites::Site};
use crate::{
    analysis::{ARCADE, Ratio, Span},
    generate::{
        settings::{Algorithm, Settings},
        steering::{Character, Steering},
    },
    maze::{Dir, Dirs, Size},
};

/// A tiny island or a wall one cell thick. It outweighs everything else.
const FLAW: i64 = 1500;
/// Each bend, junction, loop, corridor or island by which a figure is outside the arcade's range.
const OUT_OF_RANGE: i64 = 100;
/// The cost of each cell by which the share of open cells lies outside its range.
const CELL_OUT_OF_RANGE: i64 = 30;
/// Each edge of the DFS or Prim tree that is walled up.
const LOST_TREE_EDGE: i64 = 15;
/// Each cell of an island that is as thick as the arcade's thickest, which reads as a slab.
const SLAB_CELL: i64 = 12;

/// What the arcade's designers did with their walls, as a cost for doing otherwise.
mod taste {
    /// A plain bar or box. Too many of them line up like shelves.
    pub(super) const RECTANGLE: i64 = 130;
    /// The cost of an island that is an L, which is good, but not as good as a T or a +.
    pub(super) const ELL: i64 = 40;
    /// Each turn after the first: an S, a U or a staircase.
    pub(super) const WRIGGLE: i64 = 150;
    /// Each cell by which an island is longer than the house.
    pub(super) const OVERLONG: i64 = 60;
    pub(super) const LONGEST: i32 = 8;
    /// Each cell by which a wall cuts along the top or bottom corridor, beyond a stub's two.
    pub(super) const CHOPPED_EDGE: i64 = 120;
    /// Each cell by which a wall on the border reaches further in than a tunnel's sides do.
    pub(super) const DEEP_BAY: i64 = 60;
    pub(super) const DEEPEST: i32 = 4;
    /// The cost of each cell by which a wall on the border is larger than the arcade's usual ones.
    pub(super) const BULKY_BAY: i64 = 25;
    pub(super) const BULKIEST: i32 = 18;
    /// A tunnel that is only a gap in the border, with no passage leading to it.
    pub(super) const BARE_TUNNEL: i64 = 200;
}

/// The figures that a level should have.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// Every figure lies in the arcade's own range. That is DFS's aim on the arcade's own lines.
    ArcadeRanges,
    Aims(Steering),
}

impl Target {
    pub(super) fn of(settings: &Settings) -> Self {
        let has_arcade_lines =
            settings.size == Size::ARCADE && !settings.varied && !settings.is_outlined();
        if has_arcade_lines && settings.algorithm == Algorithm::Dfs && !settings.is_steered() {
            Self::ArcadeRanges
        } else {
            Self::Aims(Steering::of(settings))
        }
    }
}

/// Declares [`Tally`] with field-by-field addition and subtraction.
macro_rules! tally {
    ($($(#[$doc:meta])* $field:ident,)*) => {
        #[derive(Clone, Copy, Default)]
        pub(super) struct Tally {
            $($(#[$doc])* pub(super) $field: i32,)*
        }

        impl AddAssign for Tally {
            fn add_assign(&mut self, other: Self) {
                $(self.$field += other.$field;)*
            }
        }

        impl SubAssign for Tally {
            fn sub_assign(&mut self, other: Self) {
                $(self.$field -= other.$field;)*
            }
        }
    };
}

tally! {
    open_cells,
    bends,
    junctions,
    /// The exits of all junctions: two for each corridor.
    junction_exits,
    islands,
    /// Islands that are not rectangles.
    shaped,
    /// Islands that could be the smallest, the largest and the thickest of an arcade maze.
    small,
    large,
    thick,
slab_cells,
flaws,
    lost_tree_edges,
    /// The sum of the costs in [`taste`].
    ugliness,
}

/// Whether an arcade maze could have this piece at all.
pub(super) fn is_possible(piece: &Piece) -> bool {
    !piece.is_island()
        || (piece.cells as usize <= *ARCADE.largest_island.end()
            && piece.thickness as usize <= *ARCADE.thickest_island.end())
}

impl Tally {
    pub(super) fn of_point(open: Dirs, &Site { gaps, is_tunnel, tree, .. }: &Site) -> Self {
        let exits = open.len() as i32;
        let along = |dir: Dir, gap: i32| if open.has(dir) { gap - 1 } else { 0 };
        let lost = tree.without(open);
        Self {
            open_cells: i32::from(exits > 0)
                + i32::from(is_tunnel)
                + along(Dir::Right, gaps.0)
                + along(Dir::Down, gaps.1),
            bends: i32::from(exits == 2 && open.turns()),
            junctions: i32::from(exits > 2),
            junction_exits: if exits > 2 { exits } else { 0 },
            lost_tree_edges: i32::from(lost.has(Dir::Right)) + i32::from(lost.has(Dir::Down)),
            ugliness: if is_tunnel { (exits - 2) * taste::BARE_TUNNEL as i32 } else { 0 },
            ..Self::default()
        }
    }

    pub(super) fn of_piece(piece: &Piece) -> Self {
        let cells = piece.cells as usize;
        let island = piece.is_island();
        let count = |holds: bool| i32::from(island && holds);
        Self {
            islands: count(true),
            shaped: count(!piece.is_rectangle()),
            small: count(ARCADE.smallest_island.contains(&cells)),
            large: count(ARCADE.largest_island.contains(&cells)),
            thick: count(ARCADE.thickest_island.contains(&(piece.thickness as usize))),
            slab_cells: if piece.thickness as usize >= *ARCADE.thickest_island.end() {
                piece.cells
            } else {
                0
            },
            flaws: piece.thin_spots + count(cells < *ARCADE.smallest_island.start()),
            ugliness: ugliness(piece) as i32,
            ..Self::default()
        }
    }

    /// The energy, which annealing lowers.
    pub(super) fn energy(&self, target: Target) -> i64 {
        let figures = match target {
            Target::ArcadeRanges => self.range_miss(),
            Target::Aims(steering) => {
                steering.cost(self.character()) + SLAB_CELL * i64::from(self.slab_cells)
            }
        };
        FLAW * i64::from(self.flaws)
            + figures
            + i64::from(self.ugliness)
            + LOST_TREE_EDGE * i64::from(self.lost_tree_edges)
    }

    fn character(&self) -> Character {
        Character { open_cells: self.open_cells, junctions: self.junctions, bends: self.bends }
    }

    /// How far the level is from the arcade's ranges. It is zero inside them all.
    pub(super) fn range_miss(&self) -> i64 {
        self.density_miss() + self.count_miss()
    }

    /// How far the figures that hold at any size are from the arcade's.
    fn density_miss(&self) -> i64 {
        let loops = self.junction_exits / 2 - self.junctions + 1;
        let steps = self.open_cells + loops - 1;
        let shortest = ARCADE.mean_corridor.start();
        let longest = ARCADE.mean_corridor.end();
        let corridors_per_step = Ratio(longest.1, longest.0)..=Ratio(shortest.1, shortest.0);
        miss(self.junctions, self.open_cells, &ARCADE.junctions_per_cell)
            + miss(self.bends, self.open_cells, &ARCADE.bends_per_cell)
            + miss(loops, self.open_cells, &ARCADE.loops_per_cell)
            + miss(self.junction_exits / 2, steps, &corridors_per_step)
            + miss(self.shaped, self.islands, &(ARCADE.least_shaped_share..=Ratio(1, 1)))
    }

    /// How far the figures that hold only at 28×31 are from the arcade's.
    fn count_miss(&self) -> i64 {
        let outside = |count: i32, span: &Span<usize>| {
            (*span.start() as i64 - i64::from(count))
                .max(i64::from(count) - *span.end() as i64)
                .max(0)
        };
        let absent =
            [self.small, self.large, self.thick].iter().filter(|&&count| count == 0).count() as i64;
        CELL_OUT_OF_RANGE * outside(self.open_cells, &ARCADE.open_cells)
            + OUT_OF_RANGE * (outside(self.islands, &ARCADE.islands) + 2 * absent)
    }
}

/// The cost of `count` in `whole` lying outside `span`. Any miss at all costs half a unit extra, or
/// taste would win against a near miss.
fn miss(count: i32, whole: i32, span: &Span<Ratio>) -> i64 {
    let above =
        |bound: &Ratio| OUT_OF_RANGE * (i64::from(count) * bound.1 - i64::from(whole) * bound.0);
    match (above(span.start()), above(span.end())) {
        (low @ ..0, _) => OUT_OF_RANGE / 2 - low / span.start().1,
        (_, high @ 1..) => OUT_OF_RANGE / 2 + high / span.end().1,
        _ => 0,
    }
}

fn ugliness(piece: &Piece) -> i64 {
    let width = piece.bounds.width();
    let height = piece.bounds.height();
    let over = |length: i32, limit: i32| i64::from((length - limit).max(0));
    if !piece.is_island() {
        let on_a_side = piece.border_sides.iter().all(Dir::is_horizontal);
        let bay = if on_a_side {
            taste::DEEP_BAY * over(width, taste::DEEPEST)
        } else {
            taste::CHOPPED_EDGE * over(width, 2) + taste::DEEP_BAY * over(height, taste::DEEPEST)
        };
        return bay + taste::BULKY_BAY * over(piece.cells, taste::BULKIEST);
    }
    let form = match piece.elbows {
        _ if piece.is_rectangle() => taste::RECTANGLE,
        0 => 0,
        elbows => taste::ELL + taste::WRIGGLE * i64::from(elbows - 1),
    };
    form + taste::OVERLONG * over(width.max(height), taste::LONGEST)
}
