//! A lattice's pieces of wall, and moves that keep its network sound.
//!
//! Sound means one network with no dead end and no choke point. It starts so, with every edge open,
//! and stays so as long as no piece has a hole or touches itself across a corridor, and no two
//! pieces on the border touch. All of that can be seen from the pieces that a move changes.

use super::{
    measures::{self, Aims, Tally},
    piece::{Block, Piece},
    sites::{self, Site},
};
use crate::{
    generate::lattice::{Lattice, Point},
    maze::{Dir, Dirs, Random},
};

type Edge = (Point, Dir);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LongCorridors {
    Ignored,
    Flaws,
}

pub(super) struct Walls {
    pub(super) lattice: Lattice,
    aims: Aims,
    long: LongCorridors,
    sites: Vec<Site>,
    /// `None` in the last row and column, and in the house.
    geometry: Vec<Option<Block>>,
    /// The edges to the right of each point that lead up to a tunnel. The tunnel closes their loop,
    /// so they may run between two pieces on the border.
    approaches: Vec<bool>,
    /// The piece that each block belongs to.
    owners: Vec<Owner>,
    /// Each piece's tally, kept at the block that names it.
    piece_tallies: Vec<Tally>,
    tally: Tally,
    /// That of `tally`.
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
    edges: Vec<Edge>,
    /// Each with the corridors that it had before.
    points: Vec<(Point, Dirs)>,
    blocks: Vec<Point>,
    pieces: Vec<Piece>,
    old_owners: Vec<(Point, Owner)>,
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Walls {
    /// Keeps the corridors of the lattice's tree, and every other wall that can stand without
    /// leaving a dead end, a choke point or an oversized island.
    pub(super) fn around_tree(
        mut lattice: Lattice,
        aims: Aims,
        long: LongCorridors,
        random: &mut Random,
    ) -> Self {
        let points = lattice.open.len();
        let approaches = lay_approaches(&mut lattice, random);
        let sites = (0..points).map(|point| Site::at(&lattice, point)).collect();
        for (open, allowed) in lattice.open.iter_mut().zip(&lattice.allowed) {
            *open = Dirs::matching(|dir| open.has(dir) || allowed.has(dir));
        }
        let outside_house = |block: &Block| !lattice.plan.ring.contains(block.area.min);
        let geometry =
            (0..points).map(|point| Block::at(&lattice, point).filter(outside_house)).collect();
        let owners = (0..points as u32).map(|name| Owner { name, is_island: true }).collect();
        let piece_tallies = vec![Tally::default(); points];
        let mut walls = Self {
            lattice,
            aims,
            long,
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
        if long == LongCorridors::Flaws {
            walls.tally.flaws += walls.long_corridors(0..walls.lattice.rows());
        }
        walls.energy = walls.tally.energy(aims);

        let mut edges: Vec<Edge> = walls
            .lattice
            .one_part()
            .flat_map(|point| [(point, Dir::Right), (point, Dir::Down)])
            .collect();
        edges.retain(|&(point, dir)| !walls.sites[point].tree.has(dir));
        random.shuffle(&mut edges);
        for (point, dir) in edges {
            if walls.lattice.open[point].has(dir) && walls.sites[point].free.has(dir) {
                walls.try_move(&[(point, dir)], i64::MAX);
            }
        }
        walls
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
        self.piece_tallies[self.owners[block].name as usize].flaws > 0
    }

    /// Toggles one to three sides of `block`, if that is sound and not much worse.
    pub(super) fn try_random_move(&mut self, block: Point, temperature: i64, random: &mut Random) {
        let sides = Dirs::from_bits(1 + random.below(14) as u8);
        let tolerance = random.tolerance(temperature);
        if sites::is_hopeless(&self.lattice, &self.sites, block, sides) {
            return;
        }
        let mut edges = [(block, Dir::Right); 3];
        for (edge, side) in edges.iter_mut().zip(sides.iter()) {
            *edge = self.lattice.side(block, side);
        }
        self.try_move(&edges[..sides.len()], tolerance);
    }

    /// Toggles `edges` and their images, unless that is unsound or costs more than `tolerance`.
    fn try_move(&mut self, edges: &[Edge], tolerance: i64) {
        let (lattice, mut scratch) = (&self.lattice, self.scratch.take().unwrap_or_default());
        scratch.edges.clear();
        scratch.points.clear();
        for &(point, dir) in edges {
            for (from, dir) in lattice.images(point, dir) {
                let to = lattice.next(from, dir);
                push_new(
                    &mut scratch.edges,
                    if from < to { (from, dir) } else { (to, dir.opposite()) },
                );
                push_new(&mut scratch.points, (from, lattice.open[from]));
                push_new(&mut scratch.points, (to, lattice.open[to]));
            }
        }
        self.toggle(&scratch.edges);
        let no_dead_end =
            scratch.points.iter().all(|&(point, _)| !self.lattice.open[point].is_single());
        if !(no_dead_end && self.trace_pieces(&mut scratch) && self.accept(&mut scratch, tolerance))
        {
            for &(point, before) in &scratch.points {
                self.lattice.open[point] = before;
            }
        }
        self.scratch = Some(scratch);
    }

    fn toggle(&mut self, edges: &[Edge]) {
        for &(point, dir) in edges {
            let (open, next) = (!self.lattice.open[point].has(dir), self.lattice.next(point, dir));
            self.lattice.open[point].set(dir, open);
            self.lattice.open[next].set(dir.opposite(), open);
        }
    }

    /// Finds the pieces on both sides of the toggled edges. False if one is not possible.
    fn trace_pieces(&self, scratch: &mut Scratch) -> bool {
        scratch.blocks.clear();
        scratch.pieces.clear();
        for &(point, dir) in &scratch.edges {
            let across =
                point.wrapping_sub(if dir == Dir::Right { self.lattice.columns } else { 1 });
            for block in [point, across]
                .into_iter()
                .filter(|&block| self.geometry.get(block).is_some_and(Option::is_some))
            {
                if scratch.blocks.contains(&block) {
                    continue;
                }
                let Some(piece) = Piece::trace(&self.lattice, &self.geometry, block)
                    .filter(measures::is_possible)
                else {
                    return false;
                };
                scratch.blocks.extend(piece.blocks());
                scratch.pieces.push(piece);
            }
        }
        true
    }

    /// Scores the move that has just been made, and records it if it is good enough and sound.
    fn accept(&mut self, scratch: &mut Scratch, tolerance: i64) -> bool {
        let mut tally = self.tally;
        for &block in
            scratch.blocks.iter().filter(|&&block| self.owners[block].name as usize == block)
        {
            tally -= self.piece_tallies[block];
        }
        for piece in &scratch.pieces {
            tally += Tally::of_piece(piece);
        }
        for &(point, before) in &scratch.points {
            tally -= Tally::of_point(before, &self.sites[point]);
            tally += Tally::of_point(self.lattice.open[point], &self.sites[point]);
        }
        if self.long == LongCorridors::Flaws {
            tally.flaws += self.new_long_corridors(scratch);
        }
        let energy = tally.energy(self.aims);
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
        if scratch.blocks.iter().any(|&block| self.chokes(block)) {
            for &(block, owner) in &scratch.old_owners {
                self.owners[block] = owner;
            }
            return false;
        }
        for piece in &scratch.pieces {
            self.piece_tallies[piece.name()] = Tally::of_piece(piece);
        }
        (self.tally, self.energy) = (tally, energy);
        true
    }

    /// Whether a corridor beside `block`, or a crossing at its corner, has one wall on both sides.
    fn chokes(&self, block: Point) -> bool {
        let (lattice, owner) = (&self.lattice, self.owners[block]);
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
        let mut rows = Vec::new();
        for &(point, _) in &scratch.points {
            push_new(&mut rows, point / self.lattice.columns);
        }
        self.toggle(&scratch.edges);
        let before = self.long_corridors(rows.iter().copied());
        self.toggle(&scratch.edges);
        self.long_corridors(rows) - before
    }
}

/// Gives some tunnels a longer passage, and marks the edges of every passage.
fn lay_approaches(lattice: &mut Lattice, random: &mut Random) -> Vec<bool> {
    let mut approaches = vec![false; lattice.open.len()];
    let has_room = lattice.plan.xs[3] <= lattice.plan.ring.min.x && lattice.plan.tunnels.len() <= 2;
    let length = if has_room && random.percent(30) { 2 } else { 1 };
    for row in lattice.plan.tunnels.clone() {
        let [(first, _), (last, _)] = lattice.row_ends(row);
        for point in (0..length).flat_map(|depth| [first + depth, last - 1 - depth]) {
            lattice.force(point, Dir::Right);
            approaches[point] = true;
        }
    }
    approaches
}
