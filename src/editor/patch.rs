//! An edit as a value that applies and inverts.

use crate::maze::{Grid, Maze, Pos, Speed, Tile};

/// The difference between two mazes. It always holds the side that is not in the document, so
/// applying it and taking it back are the same swap.
pub(super) struct Patch {
    pub(super) label: String,
    cells: Cells,
    ghosts: Option<(Vec<Speed>, Vec<Pos>)>,
}

enum Cells {
    Runs(Vec<Run>),
    /// For a new size, or where runs would take more memory.
    Whole(Grid),
}

/// Neighbouring cells of one row that all hold one tile before and another after.
struct Run {
    start: u32,
    len: u16,
    tile: Tile,
}

impl Patch {
    /// `None` if the two are the same.
    pub(super) fn between(label: String, old: &Maze, new: &Maze) -> Option<Self> {
        let cells =
            runs(&old.grid, &new.grid).map_or_else(|| Cells::Whole(new.grid.clone()), Cells::Runs);
        let ghosts = (old.speeds != new.speeds || old.corners != new.corners)
            .then(|| (new.speeds.clone(), new.corners.clone()));
        let is_empty = ghosts.is_none() && matches!(&cells, Cells::Runs(runs) if runs.is_empty());
        (!is_empty).then_some(Self { label, cells, ghosts })
    }

    fn swap(&mut self, maze: &mut Maze) {
        match &mut self.cells {
            Cells::Whole(grid) => std::mem::swap(grid, &mut maze.grid),
            Cells::Runs(runs) => {
                for run in runs {
                    let cells = &mut maze.grid.tiles_mut()[run.start as usize..][..run.len.into()];
                    let tile = std::mem::replace(&mut run.tile, cells[0]);
                    cells.fill(tile);
                }
            }
        }
        if let Some((speeds, corners)) = &mut self.ghosts {
            std::mem::swap(speeds, &mut maze.speeds);
            std::mem::swap(corners, &mut maze.corners);
        }
    }
}

fn runs(old: &Grid, new: &Grid) -> Option<Vec<Run>> {
    let size = Some(old.size()).filter(|&size| size == new.size())?;
    let mut runs: Vec<Run> = Vec::new();
    for pos in new.differences(old) {
        let (index, tile) = (size.index(pos) as u32, new.at(pos));
        let continues = |run: &&mut Run| {
            pos.x > 0
                && run.start + u32::from(run.len) == index
                && run.tile == tile
                && old.tiles()[run.start as usize] == old.at(pos)
        };
        match runs.last_mut().filter(continues) {
            Some(run) => run.len += 1,
            None => runs.push(Run { start: index, len: 1, tile }),
        }
        if runs.len() * size_of::<Run>() > size.cells() {
            return None;
        }
    }
    runs.shrink_to_fit();
    Some(runs)
}

impl undo::Edit for Patch {
    type Target = Maze;
    type Output = ();

    fn edit(&mut self, maze: &mut Maze) {
        self.swap(maze);
    }

    fn undo(&mut self, maze: &mut Maze) {
        self.swap(maze);
    }
}
