//! A lattice's pieces of wall, and moves that keep its network sound.
//!
//! Sound means one network with no dead end and no choke point. It starts so, with every edge open,
//! and stays so as long as no piece has a hole or touches itself across a corridor, and no two
//! pieces on the border touch. All of that can be seen from the pieces that a move changes.

use super::{
    measures::{self, Tally, Target},
    piece::{Block, Piece},
    sites::{Site, Toggle},
};
use crate::{
    generate::{
        lattice::{Lattice, Point},
        plan::Plan,
    },
    maze::{Dir, Dirs, Random},
};

pub(super) struct Walls {
    pub(super) lattice: Lattice,
    target: Target,
    /// Long corridors are rare and slow to count, so they are flaws only once annealing has ended.
    counts_long_corridors: bool,
    sites: Vec<Site>,
    /// The cells of each block. The house and the blocks outside the level have `None`.
    geometry: Vec<Option<Block>>,
    /// The edges to the right of each point that lead up to a tunnel. The tunnel closes their loop,
    /// so they may run between two pieces on the border.
    approaches: Vec<bool>,
    /// The piece that each block belongs to.
    owners: Vec<Owner>,
    /// Each piece's tally, kept at the block that names it. Its other blocks have zeros.
    piece_tallies: Vec<Tally>,
    tally: Tally,
    /// The energy of `tally`.
    energy: i64,
    scratch: Option<Box<Scratch>>,
}

#[derive(Clone, Copy)]
struct Owner {
    name: u32,
    is_island: bool,
}

/// What one move touches. Kept between moves so that they do not allocate.
#[derive(Default)]
struct Scratch {
    /// The points, each with the edges that are toggled there.
    points: Vec<(Point, Dirs)>,
    pieces: Vec<Piece>,
    old_owners: Vec<(Point, Owner)>,
}

impl Walls {
    /// Keeps the corridors of the lattice's tree, and every other wall that can stand without
    /// leaving a dead end, a choke point or an oversized island.
    pub(super) fn around_tree(mut lattice: Lattice, target: Target, random: &mut Random) -> Self {
        let points = lattice.open.len();
        let approaches = lay_approaches(&mut lattice, random);
        let sites = (0..points).map(|point| Site::at(&lattice, point)).collect();
        for (open, allowed) in lattice.open.iter_mut().zip(&lattice.allowed) {
            *open = Dirs::matching(|dir| open.has(dir) || allowed.has(dir));
        }
        let outside_house = |block: &Block| !lattice.plan.lines.ring.contains(block.area.min);
        let geometry =
            (0..points).map(|point| Block::at(&lattice, point).filter(outside_house)).collect();
        let owners = (0..points as u32).map(|name| Owner { name, is_island: true }).collect();
        let piece_tallies = vec![Tally::default(); points];
        let mut walls = Self {
            lattice,
            target,
            counts_long_corridors: false,
            sites,
            geometry,
            approaches,
            owners,
            piece_tallies,
            tally: Tally::default(),
            energy: 0,
            scratch: None,
        };
        for point in 0..points {
            walls.piece_tallies[point] = Piece::trace(&walls.lattice, &walls.geometry, point)
                .map_or_else(Tally::default, |piece| Tally::of_piece(&piece));
            walls.tally += walls.piece_tallies[point];
            walls.tally += Tally::of_point(walls.lattice.open[point], &walls.sites[point]);
        }
        walls.energy = walls.tally.energy(target);

        let mut edges: Vec<(Point, Dir)> = walls
            .lattice
            .one_part()
            .flat_map(|point| [(point, Dir::Right), (point, Dir::Down)])
            .collect();
        edges.retain(|&(point, dir)| !walls.sites[point].tree.has(dir));
        random.shuffle(&mut edges);
        for (point, dir) in edges {
            if walls.lattice.open[point].has(dir) && walls.sites[point].free.has(dir) {
                walls.try_move(&Toggle::of_edge(&walls.lattice, point, dir), i64::MAX);
            }
        }
        walls
    }

    /// From now on each long corridor is a flaw.
    pub(super) fn count_long_corridors(&mut self) {
        self.counts_long_corridors = true;
        self.tally.flaws += self.long_corridors(0..self.lattice.rows());
        self.energy = self.tally.energy(self.target);
    }

    pub(super) fn tally(&self) -> &Tally {
        &self.tally
    }

    pub(super) fn is_block(&self, point: Point) -> bool {
        self.geometry[point].is_some()
    }

    /// The block across one side of `block`.
    pub(super) fn beside(&self, block: Point, side: Dir) -> Option<Point> {
        let next =
            (!self.geometry[block]?.outer.has(side)).then(|| self.lattice.next(block, side))?;
        self.is_block(next).then_some(next)
    }

    pub(super) fn is_flawed(&self, block: Point) -> bool {
        let row = block / self.lattice.columns;
        self.piece_tallies[self.owners[block].name as usize].flaws > 0
            || self.long_corridors([row, row + 1]) > 0
    }

    /// Toggles one to three sides of `block`, if that is sound and not much worse.
    pub(super) fn try_random_move(&mut self, block: Point, temperature: i64, random: &mut Random) {
        let sides = Dirs::from_bits(1 + random.below(14) as u8);
        let tolerance = random.tolerance(temperature);
        self.try_move(&Toggle::of_sides(&self.lattice, block, sides), tolerance);
    }

    /// Toggles some edges and their images, unless that is unsound or costs more than `tolerance`.
    fn try_move(&mut self, toggle: &Toggle, tolerance: i64) {
        if toggle.is_hopeless(&self.lattice, &self.sites) {
            return;
        }
        let mut scratch = self.scratch.take().unwrap_or_default();
        scratch.points.clear();
        let may_overlap = !self.sites[toggle.block].is_apart;
        for (index, &flips) in self.lattice.symmetry.flips().iter().enumerate() {
            for (point, edges) in toggle.ends {
                let image = self.sites[point].images[index] as Point;
                let edges = edges.flipped(flips);
                if may_overlap
                    && let Some(known) = scratch.points.iter_mut().find(|known| known.0 == image)
                {
                    known.1 = known.1.with(edges);
                } else {
                    scratch.points.push((image, edges));
                }
            }
        }
        self.toggle(&scratch.points);
        let is_dead_end = |&(point, edges): &(Point, Dirs)| {
            !edges.is_empty() & self.lattice.open[point].is_single()
        };
        let is_made = !(may_overlap && scratch.points.iter().any(is_dead_end))
            && self.trace_pieces(toggle, &mut scratch)
            && self.accept(may_overlap, &mut scratch, tolerance);
        if !is_made {
            self.toggle(&scratch.points);
        }
        self.scratch = Some(scratch);
    }

    fn toggle(&mut self, points: &[(Point, Dirs)]) {
        for &(point, edges) in points {
            self.lattice.open[point] = self.lattice.open[point].toggled(edges);
        }
    }

    /// Finds the pieces on both sides of the toggled edges. False if one is not possible.
    fn trace_pieces(&self, toggle: &Toggle, scratch: &mut Scratch) -> bool {
        scratch.pieces.clear();
        let lattice = &self.lattice;
        let pieces = &mut scratch.pieces;
        let is_new = |pieces: &[Piece], block| {
            !pieces.iter().fold(false, |any, piece| any | piece.holds(block))
        };
        let flips = lattice.symmetry.flips();
        let is_mirrored = lattice.symmetry.mirrors_x();
        let image = |block: Point, index: usize| self.sites[block].block_images[index] as Point;
        let touched = std::iter::once(toggle.block)
            .chain(toggle.sides.iter().map(|side| lattice.next(toggle.block, side)));
        for own in touched.filter(|&block| self.geometry.get(block).is_some_and(Option::is_some)) {
            for index in (0..flips.len()).filter(|&index| !(is_mirrored && flips[index].0)) {
                let block = image(own, index);
                if !is_new(pieces, block) {
                    continue;
                }
                let Some(piece) =
                    Piece::trace(lattice, &self.geometry, block).filter(measures::is_possible)
                else {
                    return false;
                };
                pieces.push(piece);
                // The piece's image across the upright axis measures the same, so the image is not traced.
                if is_mirrored && is_new(pieces, image(block, 1)) {
                    pieces.push(piece.with_blocks(|block| image(block, 1)));
                }
            }
        }
        true
    }

    /// Scores the move that has just been made, and records it if it is good enough and sound.
    fn accept(&mut self, may_overlap: bool, scratch: &mut Scratch, tolerance: i64) -> bool {
        let mut tally = self.tally;
        for piece in &scratch.pieces {
            tally += Tally::of_piece(piece);
            piece.blocks().for_each(|block| tally -= self.piece_tallies[block]);
        }
        // Images that lie apart all change the same, so the first stands for them all.
        let (points, times) = if may_overlap {
            (&scratch.points[..], 1)
        } else {
            (&scratch.points[..4], scratch.points.len() / 4)
        };
        let mut change = Tally::default();
        for &(point, edges) in points {
            let open = self.lattice.open[point];
            let site = &self.sites[point];
            change -= Tally::of_point(open.toggled(edges), site);
            change += Tally::of_point(open, site);
        }
        (0..times).for_each(|_| tally += change);
        if self.counts_long_corridors {
            tally.flaws += self.new_long_corridors(scratch);
        }
        let energy = tally.energy(self.target);
        if energy - self.energy > tolerance {
            return false;
        }

        scratch.old_owners.clear();
        for piece in &scratch.pieces {
            let owner = Owner { name: piece.name() as u32, is_island: piece.is_island() };
            scratch.old_owners.extend(
                piece
                    .blocks()
                    .map(|block| (block, std::mem::replace(&mut self.owners[block], owner))),
            );
        }
        if scratch.pieces.iter().flat_map(Piece::blocks).any(|block| self.chokes(block)) {
            for &(block, owner) in &scratch.old_owners {
                self.owners[block] = owner;
            }
            return false;
        }
        for piece in &scratch.pieces {
            piece.blocks().for_each(|block| self.piece_tallies[block] = Tally::default());
            self.piece_tallies[piece.name()] = Tally::of_piece(piece);
        }
        self.tally = tally;
        self.energy = energy;
        true
    }

    /// Whether a corridor beside `block`, or a crossing at its corner, has one wall on both sides.
    fn chokes(&self, block: Point) -> bool {
        let lattice = &self.lattice;
        let owner = self.owners[block];
        let Some(Block { outer, .. }) = self.geometry[block] else { return false };
        let same_wall = |other: Point| {
            self.owners[other].name == owner.name
                || !(owner.is_island || self.owners[other].is_island)
        };
        let across_side = lattice.open_sides(block).iter().any(|side| {
            if outer.has(side) {
                return !owner.is_island;
            }
            let other = lattice.next(block, side);
            let is_approach = !side.is_horizontal() && self.approaches[lattice.side(block, side).0];
            same_wall(other) && !(is_approach && self.owners[other].name != owner.name)
        });
        across_side
            || [Dir::Left, Dir::Right].into_iter().flat_map(|x| [(x, Dir::Up), (x, Dir::Down)]).any(
                |(x, y)| {
                    let corner = block
                        + usize::from(x == Dir::Right)
                        + lattice.columns * usize::from(y == Dir::Down);
                    !outer.has(x)
                        && !outer.has(y)
                        && lattice.open[corner] == Dirs::ALL
                        && same_wall(lattice.next(lattice.next(block, x), y))
                },
            )
    }

    fn long_corridors(&self, rows: impl IntoIterator<Item = usize>) -> i32 {
        rows.into_iter().filter(|&row| self.lattice.long_corridor(row).is_some()).count() as i32
    }

    /// How many more there are since the move that has just been made.
    fn new_long_corridors(&mut self, scratch: &Scratch) -> i32 {
        let mut rows: Vec<usize> =
            scratch.points.iter().map(|(point, _)| point / self.lattice.columns).collect();
        rows.sort_unstable();
        rows.dedup();
        self.toggle(&scratch.points);
        let before = self.long_corridors(rows.iter().copied());
        self.toggle(&scratch.points);
        self.long_corridors(rows) - before
    }
}

/// Gives some tunnels a longer passage, and marks the edges of every passage.
fn lay_approaches(lattice: &mut Lattice, random: &mut Random) -> Vec<bool> {
    let mut approaches = vec![false; lattice.open.len()];
    let Plan { lines, is_outlined, tunnels, .. } = &lattice.plan;
    let has_room = !is_outlined && lines.xs[3] <= lines.ring.min.x && tunnels.len() <= 2;
    let length = if has_room && random.percent(30) { 2 } else { 1 };
    for [first, last] in lattice.tunnel_ends() {
        for point in (0..length).flat_map(|depth| [first + depth, last - 1 - depth]) {
            lattice.force(point, Dir::Right);
            approaches[point] = true;
        }
    }
    approaches
}
