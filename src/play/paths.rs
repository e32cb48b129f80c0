//! Shortest ways, remembered for a bounded number of goals.
//!
//! A table of all distances grows with the square of the cells, and fits up to about 4,000 open cells. A
//! larger maze keeps one row of the table for each of the goals that were last asked for.

use super::board::{Board, Cell};
use crate::maze::Dir;

/// The table takes at most 32 MiB.
const MOST_ENTRIES: usize = 16 << 20;
const FAR: u16 = u16::MAX;

pub(crate) struct Paths {
    /// The goal of each row. A goal's row is its number, wrapped round.
    goals: Vec<Cell>,
    steps: Vec<u16>,
    queue: Vec<Cell>,
}

impl Paths {
    pub(super) fn on(board: &Board) -> Self {
        let cells = board.places.len();
        let rows = cells.next_power_of_two().min(1 << (MOST_ENTRIES / cells).ilog2());
        Self {
            goals: vec![Cell::MAX; rows],
            steps: vec![0; rows * cells],
            queue: vec![0; cells + 1],
        }
    }

    /// How many steps each cell is from `goal`.
    #[inline]
    pub(crate) fn to(&mut self, board: &Board, goal: Cell) -> &[u16] {
        let row = goal as usize & (self.goals.len() - 1);
        let cells = board.places.len();
        let steps = &mut self.steps[row * cells..][..cells];
        if self.goals[row] != goal {
            self.goals[row] = goal;
            search(board, goal, steps, &mut self.queue);
        }
        steps
    }

    /// The first step of a shortest way, unless `from` is the goal or cannot reach it.
    #[inline]
    pub(crate) fn first_step(&mut self, board: &Board, from: Cell, goal: Cell) -> Option<Dir> {
        let steps = self.to(board, goal);
        let place = board.place(from);
        place
            .exits
            .iter()
            .find(|&dir| steps[place.next[dir as usize] as usize] < steps[from as usize])
    }
}

fn search(board: &Board, goal: Cell, steps: &mut [u16], queue: &mut [Cell]) {
    steps.fill(FAR);
    steps[goal as usize] = 0;
    queue[0] = goal;
    let mut done = 0;
    let mut queued = 1;
    while done < queued {
        let cell = queue[done];
        done += 1;
        let further = (steps[cell as usize] + 1).min(FAR - 1);
        for next in board.place(cell).next {
            // Always written and only sometimes kept, since a branch here cannot be predicted.
            let known = steps[next as usize];
            steps[next as usize] = known.min(further);
            queue[queued] = next;
            queued += usize::from(known == FAR);
        }
    }
}
