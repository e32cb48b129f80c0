//! Where an agent can step: the one definition behind the rules, the generator and the play-test.

use std::collections::VecDeque;

use super::{Dir, Dirs, Grid, Pos, Size};

// A cell's low four bits are its exits.
const OPEN: u8 = 1 << 4;
/// A step left or right from this cell enters an edge column.
const WARPS: [u8; 4] = [1 << 5, 1 << 6, 0, 0];

/// The exits of every cell of a grid. Cells are named by their index in reading order.
///
/// The steps that agents can take. As in the game, nobody stands in an edge column: a step into one lands just inside
/// the other.
#[derive(Clone, Debug)]
pub(crate) struct Walkways {
    size: Size,
    cells: Vec<u8>,
}

impl Walkways {
    pub(crate) fn of(grid: &Grid) -> Self {
        let size = grid.size();
        let width = size.width() as usize;
        let count = size.cells();
        // Padded by a row each way, so that the five slices below need no bounds tests.
        let mut open = vec![0; count + 2 * width];
        for (open, tile) in open[width..].iter_mut().zip(grid.tiles()) {
            *open = u8::from(tile.is_open());
        }
        let [up, left, here, right, down] =
            [0, width - 1, width, width + 1, 2 * width].map(|start| &open[start..start + count]);
        let mut cells: Vec<u8> = (0..count)
            .map(|i| (left[i] | right[i] << 1 | up[i] << 2 | down[i] << 3 | OPEN) * here[i])
            .collect();
        for row in cells.chunks_exact_mut(width) {
            row[0] &= !(1 << Dir::Left as u8);
            row[width - 1] &= !(1 << Dir::Right as u8);
            if width > 2 {
                row[1] |= WARPS[Dir::Left as usize];
                row[width - 2] |= WARPS[Dir::Right as usize];
            }
        }
        Self { size, cells }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    fn is_open(&self, index: usize) -> bool {
        self.cells[index] & OPEN != 0
    }

    /// The open neighbours of an open cell, not counting across the grid's edge.
    pub(crate) fn exits(&self, index: usize) -> Dirs {
        Dirs::from_bits(self.cells[index])
    }

    pub(crate) fn exits_at(&self, pos: Pos) -> Dirs {
        if self.size.contains(pos) { self.exits(self.size.index(pos)) } else { Dirs::NONE }
    }

    /// The exits of every cell, in reading order.
    pub(crate) fn all_exits(&self) -> impl Iterator<Item = Dirs> {
        self.cells.iter().map(|&cell| Dirs::from_bits(cell))
    }

    /// Whether each cell is open, in reading order.
    pub(crate) fn all_open(&self) -> impl Iterator<Item = bool> {
        self.cells.iter().map(|&cell| cell & OPEN != 0)
    }

    pub(crate) fn can_stand(&self, pos: Pos) -> bool {
        self.size.contains(pos)
            && !self.size.is_edge_column(pos.x)
            && self.is_open(self.size.index(pos))
    }

    /// Where a step from a cell that one can stand on lands: on that cell itself, if it is blocked.
    #[inline]
    fn landing(&self, index: usize, dir: Dir) -> usize {
        let cell = self.cells[index];
        let width = self.size.width() as isize;
        let offset =
            [-1, 1, -width, width][dir as usize] * isize::from(Dirs::from_bits(cell).has(dir));
        if cell & WARPS[dir as usize] == 0 {
            return index.wrapping_add_signed(offset);
        }
        Some(index.wrapping_add_signed(offset * (3 - width)))
            .filter(|&far| self.is_open(far))
            .unwrap_or(index)
    }

    pub(crate) fn step_from(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        Some(self.size.pos(self.landing(self.size.index(pos), dir))).filter(|&next| next != pos)
    }

    /// Every cell where an agent that starts at `start` can stand.
    pub(crate) fn reach(&self, start: Option<Pos>) -> Reach {
        let mut reach = Reach { size: self.size, reached: vec![false; self.cells.len()], count: 0 };
        let Some(start) = start.filter(|&pos| self.can_stand(pos)) else { return reach };
        let mut queue = vec![0; self.cells.len() + 1];
        queue[0] = self.size.index(start) as u32;
        reach.reached[self.size.index(start)] = true;
        let mut queued = 1;
        while reach.count < queued {
            let index = queue[reach.count] as usize;
            reach.count += 1;
            for dir in Dir::ALL {
                // Always written and only sometimes kept, since a branch here cannot be predicted.
                let next = self.landing(index, dir);
                queue[queued] = next as u32;
                queued += usize::from(!std::mem::replace(&mut reach.reached[next], true));
            }
        }
        reach
    }

    /// How many steps every cell is from `goal`, or `u32::MAX` if there is no way.
    pub(crate) fn distances(&self, goal: Pos) -> Vec<u32> {
        let mut steps = vec![u32::MAX; self.cells.len()];
        let mut queue = VecDeque::new();
        if self.can_stand(goal) {
            steps[self.size.index(goal)] = 0;
            queue.push_back(self.size.index(goal));
        }
        while let Some(index) = queue.pop_front() {
            for next in Dir::ALL.map(|dir| self.landing(index, dir)) {
                if steps[next] == u32::MAX {
                    steps[next] = steps[index] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    /// The steps of a shortest way, each with the cell it lands on.
    pub(crate) fn route(&self, from: Pos, to: Pos) -> Option<Vec<(Dir, Pos)>> {
        let distances = self.distances(to);
        let distance = |pos: Pos| distances[self.size.index(pos)];
        let length =
            self.size.contains(from).then(|| distance(from)).filter(|&steps| steps != u32::MAX)?;
        let mut here = from;
        let steps = (0..length).rev().map(|left| {
            let mut steps =
                Dir::ALL.into_iter().filter_map(|dir| Some((dir, self.step_from(here, dir)?)));
            let step = steps.find(|&(_, next)| distance(next) == left)?;
            here = step.1;
            Some(step)
        });
        steps.collect()
    }
}

/// The cells where an agent can come to stand.
#[derive(Clone, Debug)]
pub(crate) struct Reach {
    size: Size,
    reached: Vec<bool>,
    count: usize,
}

impl Reach {
    pub(crate) fn has(&self, pos: Pos) -> bool {
        self.size.contains(pos) && self.reached[self.size.index(pos)]
    }

    /// One flag a cell, in reading order.
    pub(crate) fn flags(&self) -> &[bool] {
        &self.reached
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The reached cells, the nearest to `target` first.
    pub(crate) fn nearest(&self, target: Pos) -> impl Iterator<Item = Pos> {
        self.size.area().cells_nearest(target).filter(|&pos| self.has(pos))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::picture::grid;

    #[test]
    fn a_step_into_a_mouth_lands_inside_the_other() {
        let ways = Walkways::of(&grid("__#__"));
        assert_eq!(ways.step_from(Pos::new(1, 0), Dir::Left), Some(Pos::new(3, 0)));
        assert_eq!(ways.step_from(Pos::new(3, 0), Dir::Right), Some(Pos::new(1, 0)));
        assert_eq!(ways.step_from(Pos::new(1, 0), Dir::Right), None);
    }

    #[test]
    fn the_house_and_the_top_edge_stop_a_walk() {
        let ways = Walkways::of(&grid("#_=_# ##### #___#"));
        assert_eq!(ways.reach(Some(Pos::new(1, 0))).count(), 1);
    }

    #[test]
    fn a_route_takes_the_tunnel_when_that_is_shorter() {
        let route = Walkways::of(&grid("________")).route(Pos::new(1, 0), Pos::new(5, 0));
        assert_eq!(route, Some(vec![(Dir::Left, Pos::new(6, 0)), (Dir::Left, Pos::new(5, 0))]));
    }
}
