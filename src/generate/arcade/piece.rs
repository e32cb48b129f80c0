//! A piece of wall: blocks joined across closed edges.

use crate::{
    generate::lattice::{Lattice, Point},
    maze::{Area, Dir, Dirs, Pos},
};

/// No piece is allowed more blocks, which bounds the work of one move.
pub(super) const MAX_BLOCKS: usize = 8;

/// The wall between four neighbouring points. It is named by the point at its top left.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// Its cells, without those on the lines.
    pub(super) area: Area,
    /// The sides that face the border rather than another block.
    pub(super) outer: Dirs,
    /// How much wider the block to its right would make it, and how much higher the one below.
    reach: (i32, i32),
}

impl Block {
    /// `None` if the point names no block of the level.
    pub(super) fn at(lattice: &Lattice, point: Point) -> Option<Self> {
        let column = point % lattice.columns;
        let row = point / lattice.columns;
        let lines = &lattice.plan.lines;
        let block = Pos::new(column as i32, row as i32);
        let far = lines.has_block(block).then(|| lines.crossing(block.offset(1, 1)))?;
        let gap = |lines: &[i32], index: usize| {
            lines.get(index + 2).map_or(0, |far| far - lines[index + 1])
        };
        Some(Self {
            reach: (gap(&lines.xs, column), gap(&lines.ys, row)),
            area: Area::spanning(lattice.pos(point), far).grown(-1),
            outer: Dirs::matching(|dir| !lines.has_block(block.next(dir))),
        })
    }
}

impl Lattice {
    /// The edge along one side of a block.
    pub(super) fn side(&self, block: Point, side: Dir) -> (Point, Dir) {
        match side {
            Dir::Left => (block, Dir::Down),
            Dir::Right => (block + 1, Dir::Down),
            Dir::Up => (block, Dir::Right),
            Dir::Down => (block + self.columns, Dir::Right),
        }
    }

    /// The sides of a block that are corridor.
    pub(super) fn open_sides(&self, block: Point) -> Dirs {
        let first = self.open[block];
        let last = self.open[block + self.columns + 1];
        let sides =
            [first.has(Dir::Down), last.has(Dir::Up), first.has(Dir::Right), last.has(Dir::Left)];
        Dirs::matching(|side| sides[side as usize])
    }

    /// How many ends of an edge have no corridor at all.
    fn bare_ends(&self, (point, dir): (Point, Dir)) -> i32 {
        i32::from(self.open[point].is_empty())
            + i32::from(self.open[self.next(point, dir)].is_empty())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    blocks: [u32; MAX_BLOCKS],
    len: usize,
    pub(super) cells: i32,
    pub(super) bounds: Area,
    /// The side of the largest square inside it.
    pub(super) thickness: i32,
    /// The sides on which it is joined to the border. If none, it is an island.
    pub(super) border_sides: Dirs,
    /// Blocks where it turns a corner: one in an L, none in a T, two in an S or a U.
    pub(super) elbows: i32,
    /// Places where it is one cell thick.
    pub(super) thin_spots: i32,
}

impl Piece {
    /// The piece that holds `start`, unless it is too large or encloses part of the maze.
    pub(super) fn trace(
        lattice: &Lattice,
        geometry: &[Option<Block>],
        start: Point,
    ) -> Option<Self> {
        let bounds = geometry[start]?.area;
        let mut piece = Self {
            blocks: [start as u32; MAX_BLOCKS],
            len: 1,
            cells: 0,
            bounds,
            thickness: 0,
            border_sides: Dirs::NONE,
            elbows: 0,
            thin_spots: 0,
        };
        // Euler's count of blocks, joints and bare points is 1 if the piece has no hole. Likewise
        // `contacts` comes to twice the number of separate stretches that touch the border.
        let mut euler = 0;
        let mut contacts = 0;
        let mut next = 0;
        while next < piece.len {
            let block = piece.blocks[next] as Point;
            next += 1;
            let Block { area, outer, reach } = geometry[block]?;
            let closed = Dirs::ALL.without(lattice.open_sides(block));
            piece.bounds = piece.bounds.union(area);
            piece.cells += area.width() * area.height();
            piece.elbows += i32::from(closed.len() == 2 && closed.turns());
            euler += 1;
            if area.width() == 1 {
                let pinched = |side: Dir| {
                    closed.has(side) && lattice.bare_ends(lattice.side(block, side)) == 0
                };
                piece.thin_spots += i32::from(!closed.has(Dir::Left) && !closed.has(Dir::Right))
                    + i32::from(pinched(Dir::Down));
            }
            for side in closed.shared_with(outer).iter() {
                piece.border_sides.set(side, true);
                contacts += 2 - lattice.bare_ends(lattice.side(block, side));
            }
            let joints = closed.without(outer);
            for joined in joints.iter().map(|side| lattice.next(block, side)) {
                if !piece.holds(joined) {
                    *piece.blocks.get_mut(piece.len)? = joined as u32;
                    piece.len += 1;
                }
            }
            // Each joint is counted from its left or its top. It is a line of cells between two blocks.
            let width = area.width();
            let height = area.height();
            let right = i32::from(joints.has(Dir::Right));
            let down = i32::from(joints.has(Dir::Down));
            let wide = width + right * reach.0;
            let high = height + down * reach.1;
            piece.cells += right * height + down * width;
            piece.thickness = piece.thickness.max(wide.min(height)).max(width.min(high));
            euler -= right + down;
            if (right & down == 1) & lattice.open[block + lattice.columns + 1].is_empty() {
                piece.thickness = piece.thickness.max(wide.min(high));
                piece.cells += 1;
                euler += 1;
            }
        }
        (euler == 1 && contacts <= 2).then_some(piece)
    }

    pub(super) fn blocks(&self) -> impl ExactSizeIterator<Item = Point> {
        self.blocks[..self.len].iter().map(|&block| block as Point)
    }

    pub(super) fn holds(&self, block: Point) -> bool {
        // The spare places repeat the first block, so all can be compared at once.
        self.blocks.iter().fold(false, |any, &own| any | (own == block as u32))
    }

    /// The same measures for other blocks, each the `image` of one of its own.
    pub(super) fn with_blocks(mut self, image: impl Fn(Point) -> Point) -> Self {
        for block in &mut self.blocks {
            *block = image(*block as Point) as u32;
        }
        self
    }

    /// The block that it was traced from, which stands for it.
    pub(super) fn name(&self) -> Point {
        self.blocks[0] as Point
    }

    pub(super) fn is_island(&self) -> bool {
        self.border_sides.is_empty()
    }

    pub(super) fn is_rectangle(&self) -> bool {
        self.cells == self.bounds.width() * self.bounds.height()
    }
}
