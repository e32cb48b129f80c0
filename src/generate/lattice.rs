//! The points where corridor lines cross, and which edges between them are corridor.

use super::{
    plan::Plan,
    settings::Settings,
    steering::Character,
    tree::{self, Carvable},
};
use crate::maze::{Dir, Dirs, Pos, Random, Size, Symmetry};

/// A point's index, in reading order.
pub(super) type Point = usize;

pub(super) struct Lattice {
    pub(super) plan: Plan,
    pub(super) symmetry: Symmetry,
    pub(super) columns: usize,
    /// The corridors that leave each point. A tunnel leaves its outermost points outwards.
    pub(super) open: Vec<Dirs>,
    /// The edges that may be corridor: none leaves the level, crosses the house or runs at its door.
    pub(super) allowed: Vec<Dirs>,
    /// The edges that must stay corridor.
    pub(super) forced: Vec<Dirs>,
}

impl Lattice {
    /// A lattice with the ring, the start's corridor, the tunnels and an outline's rim open, and a tree carved.
    pub(super) fn with_tree(plan: Plan, settings: &Settings, random: &mut Random) -> Self {
        let columns = plan.lines.xs.len();
        let rows = plan.lines.ys.len();
        let mut allowed = Vec::with_capacity(columns * rows);
        let mut forced = Vec::with_capacity(columns * rows);
        for numbers in Size::clamped(columns as i32, rows as i32).area().cells() {
            // Each edge has a block on either hand, and is on the level's rim if the level has just one of them.
            let [a, b, c, d] = [(-1, -1), (0, -1), (-1, 0), (0, 0)]
                .map(|(dx, dy)| plan.lines.has_block(numbers.offset(dx, dy)));
            allowed.push(Dirs::matching(|dir| [a | c, b | d, a | b, c | d][dir as usize]));
            let rim = Dirs::matching(|dir| [a ^ c, b ^ d, a ^ b, c ^ d][dir as usize]);
            forced.push(if plan.is_outlined { rim } else { Dirs::NONE });
        }
        let mut lattice = Self {
            plan,
            symmetry: settings.symmetry,
            columns,
            open: forced.clone(),
            allowed,
            forced,
        };
        let ring = lattice.lay_ring();
        lattice.lay_start();
        lattice.lay_tunnels();

        let mut carver = Carver { unvisited: lattice.allowed.clone(), lattice: &mut lattice };
        for &point in &ring {
            carver.visit(point);
        }
        let roots = ring.iter().map(|&point| point as u32).collect();
        tree::grow(&mut carver, roots, settings.algorithm, random);
        lattice
    }

    pub(super) fn rows(&self) -> usize {
        self.plan.lines.ys.len()
    }

    pub(super) fn pos(&self, point: Point) -> Pos {
        Pos::new(self.plan.lines.xs[point % self.columns], self.plan.lines.ys[point / self.columns])
    }

    /// The point at `cell`, or the nearest one to its left and above it.
    pub(super) fn point_at(&self, cell: Pos) -> Point {
        let numbers = self.plan.lines.block_at(cell);
        numbers.y as usize * self.columns + numbers.x as usize
    }

    /// The far end of an edge that is on the lattice.
    pub(super) fn next(&self, point: Point, dir: Dir) -> Point {
        let columns = self.columns as isize;
        point.wrapping_add_signed([-1, 1, -columns, columns][dir as usize])
    }

    /// An edge and its mirror images. An edge on an axis comes more than once.
    #[inline]
    pub(super) fn images(
        &self,
        point: Point,
        dir: Dir,
    ) -> impl Iterator<Item = (Point, Dir)> + use<> {
        let columns = self.columns;
        let rows = self.rows();
        // Dividing is slow enough to show in the time for a large maze without symmetry.
        let (column, row) = if self.symmetry == Symmetry::None {
            (point, 0)
        } else {
            (point % columns, point / columns)
        };
        self.symmetry.flips().iter().map(move |&(flip_x, flip_y)| {
            let image = (if flip_y { rows - 1 - row } else { row }) * columns
                + if flip_x { columns - 1 - column } else { column };
            let reversed = if dir.is_horizontal() { flip_x } else { flip_y };
            (image, if reversed { dir.opposite() } else { dir })
        })
    }

    /// The points of one symmetric part, with those on an axis.
    pub(super) fn one_part(&self) -> impl Iterator<Item = Point> + use<> {
        let half = |count: usize, mirrored: bool| if mirrored { count.div_ceil(2) } else { count };
        let stride = self.columns;
        let columns = half(self.columns, self.symmetry.mirrors_x());
        (0..half(self.rows(), self.symmetry.flips_y()))
            .flat_map(move |row| row * stride..row * stride + columns)
    }

    #[inline]
    fn mark(
        &mut self,
        layer: fn(&mut Self) -> &mut Vec<Dirs>,
        point: Point,
        dir: Dir,
        present: bool,
    ) {
        for (point, dir) in self.images(point, dir) {
            let next = self.next(point, dir);
            layer(self)[point].set(dir, present);
            layer(self)[next].set(dir.opposite(), present);
        }
    }

    /// Opens or closes an edge together with its images.
    #[inline]
    pub(super) fn set_edge(&mut self, point: Point, dir: Dir, open: bool) {
        self.mark(|lattice| &mut lattice.open, point, dir, open);
    }

    pub(super) fn force(&mut self, point: Point, dir: Dir) {
        self.set_edge(point, dir, true);
        self.mark(|lattice| &mut lattice.forced, point, dir, true);
    }

    fn forbid(&mut self, point: Point, dir: Dir) {
        if self.allowed[point].has(dir) {
            self.mark(|lattice| &mut lattice.allowed, point, dir, false);
        }
    }

    /// Lays the corridor round the house, and returns that ring's points.
    fn lay_ring(&mut self) -> Vec<Point> {
        let ring = self.plan.lines.ring;
        let span = |lines: &[i32], min: i32, max: i32| {
            lines.partition_point(|&line| line < min)..lines.partition_point(|&line| line <= max)
        };
        let columns = span(&self.plan.lines.xs, ring.min.x, ring.max.x);
        let stride = self.columns;
        let points = span(&self.plan.lines.ys, ring.min.y, ring.max.y)
            .flat_map(|row| columns.clone().map(move |column| row * stride + column));
        let mut on_rim = Vec::new();
        for point in points {
            let pos = self.pos(point);
            for dir in Dir::ALL {
                if ring.grown(-1).contains(pos.next(dir))
                    || pos == Pos::new(ring.centre().x, ring.min.y) && dir == Dir::Up
                {
                    self.forbid(point, dir);
                } else if ring.on_rim(pos) && ring.on_rim(pos.next(dir)) {
                    self.force(point, dir);
                }
            }
            on_rim.extend(ring.on_rim(pos).then_some(point));
        }
        on_rim
    }

    fn lay_start(&mut self) {
        let start = self.plan.start;
        let left = self.point_at(start.next(Dir::Left));
        self.force(left, Dir::Right);
        if self.pos(left + 1) == start {
            self.force(left + 1, Dir::Right);
            self.forbid(left + 1, Dir::Up);
            self.forbid(left + 1, Dir::Down);
        }
    }

    fn lay_tunnels(&mut self) {
        for [first, last] in self.tunnel_ends() {
            for (point, outward) in [(first, Dir::Left), (last, Dir::Right)] {
                self.open[point].set(outward, true);
                self.force(point, outward.opposite());
            }
        }
    }

    /// The turns at the two ends of a corridor along `row` that breaks the rule `long-corridor`.
    pub(super) fn long_corridor(&self, row: usize) -> Option<(Point, Point)> {
        let xs = &self.plan.lines.xs;
        let first = row * self.columns;
        let half = i32::midpoint(xs[self.columns - 1], 2);
        let is_straight = |column: usize| {
            let open = self.open[first + column];
            open.has(Dir::Left) && open.has(Dir::Right) && !open.turns()
        };
        // Every such corridor crosses the middle column.
        let middle = xs.partition_point(|&x| x <= half) - 1;
        let left = (0..=middle).rev().find(|&column| !is_straight(column))?;
        let right = (middle + 1..self.columns).find(|&column| !is_straight(column))?;
        let ends = (first + left, first + right);
        let is_corridor = self.open[ends.0].has(Dir::Right)
            && self.open[ends.0].turns()
            && self.open[ends.1].turns();
        (is_corridor && xs[right] - xs[left] > half).then_some(ends)
    }

    /// What the point adds to the level's character, with the corridors that lead right and down from it.
    pub(super) fn character_at(&self, point: Point) -> Character {
        let open = self.open[point];
        let pos = self.pos(point);
        let cells_along = |dir: Dir| match (open.has(dir), self.allowed[point].has(dir)) {
            (true, true) => self.pos(self.next(point, dir)).distance(pos) as i32 - 1,
            // This is a tunnel, which has a mouth at each end.
            (true, false) => 2,
            (false, _) => 0,
        };
        Character {
            open_cells: i32::from(!open.is_empty())
                + cells_along(Dir::Right)
                + cells_along(Dir::Down),
            junctions: i32::from(open.len() > 2),
            bends: i32::from(open.len() == 2 && open.turns()),
        }
    }

    /// The points where each tunnel leaves the level, at the left and at the right.
    pub(super) fn tunnel_ends(&self) -> Vec<[Point; 2]> {
        let ends = |&row: &usize| {
            Some(self.plan.lines.ends(row)?.map(|column| row * self.columns + column))
        };
        self.plan.tunnels.iter().filter_map(ends).collect()
    }
}

struct Carver<'a> {
    lattice: &'a mut Lattice,
    /// The edges from each point to points that the tree has not reached.
    unvisited: Vec<Dirs>,
}

impl Carver<'_> {
    #[inline]
    fn visit(&mut self, point: Point) {
        for (point, _) in self.lattice.images(point, Dir::Left) {
            for dir in Dir::ALL {
                // Past the end of a row this finds a point that has no edge this way to lose.
                if let Some(edges) = self.unvisited.get_mut(self.lattice.next(point, dir)) {
                    edges.set(dir.opposite(), false);
                }
            }
        }
    }
}

impl Carvable for Carver<'_> {
    type Spot = u32;

    #[inline]
    fn ways_on(&mut self, point: u32) -> Dirs {
        self.unvisited[point as usize]
    }

    #[inline]
    fn carve(&mut self, point: u32, dir: Dir) -> u32 {
        let next = self.lattice.next(point as usize, dir);
        self.lattice.set_edge(point as usize, dir, true);
        self.visit(next);
        next as u32
    }
}
