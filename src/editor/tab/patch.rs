//! An edit as a value that applies and inverts.

use crate::{
    format::{Layout, MazeFile},
    maze::{Grid, Maze, Pos, Speed, Tile},
};

/// The difference between two files. It always holds the side that is not in the document, so
/// applying it and taking it back are the same swap.
pub(super) struct Patch {
    cells: Cells,
    ghosts: Option<Ghosts>,
    layout: Option<Layout>,
}

/// Speeds, corners and a layout's letters.
type Ghosts = (Vec<Speed>, Vec<Pos>, Option<Vec<(Pos, char)>>);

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
    pub(super) fn between(old: &MazeFile, new: &Maze, layout: Option<Layout>) -> Option<Self> {
        let (layout, old) = (layout.filter(|layout| *layout != old.layout), &old.maze);
        let cells =
            runs(&old.grid, &new.grid).map_or_else(|| Cells::Whole(new.grid.clone()), Cells::Runs);
        let ghosts =
            (old.speeds != new.speeds || old.corners != new.corners || old.letters != new.letters)
                .then(|| (new.speeds.clone(), new.corners.clone(), new.letters.clone()));
        let same_cells = matches!(&cells, Cells::Runs(runs) if runs.is_empty());
        (!same_cells || ghosts.is_some() || layout.is_some()).then_some(Self {
            cells,
            ghosts,
            layout,
        })
    }

    /// About how much memory it holds.
    pub(super) fn bytes(&self) -> usize {
        let cells = match &self.cells {
            Cells::Whole(grid) => grid.size().cells(),
            Cells::Runs(runs) => size_of_val(&runs[..]),
        };
        let ghosts = self.ghosts.iter().map(|ghosts| {
            size_of_val(&ghosts.0[..])
                + size_of_val(&ghosts.1[..])
                + ghosts.2.as_deref().map_or(0, size_of_val)
        });
        let notes = self
            .layout
            .iter()
            .flat_map(|layout| &layout.notes)
            .map(|note| size_of_val(note) + note.len());
        cells + ghosts.chain(notes).sum::<usize>()
    }

    pub(super) fn swap(&mut self, file: &mut MazeFile) {
        if let Some(layout) = &mut self.layout {
            std::mem::swap(layout, &mut file.layout);
        }
        let maze = &mut file.maze;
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
        if let Some((speeds, corners, letters)) = &mut self.ghosts {
            std::mem::swap(letters, &mut maze.letters);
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
