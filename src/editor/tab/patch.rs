//! An edit as a value that applies and inverts.

use crate::{
    format::{Extras, MazeFile},
    maze::{Agents, CellSet, Grid, Maze, Pos, Speed, Tile},
};

/// The difference between two files. It always holds the side that is not in the document, so
/// applying it and taking it back are the same swap.
pub(super) struct Patch {
    cells: Cells,
    ghosts: Option<Ghosts>,
    locks: Option<CellSet>,
    extras: Option<Extras>,
}

struct Ghosts {
    speeds: Vec<Speed>,
    corners: Vec<Pos>,
    agents: Agents,
}

enum Cells {
    Streaks(Vec<Streak>),
    /// The whole grid, which is stored when the size changes or when streaks would take more memory.
    Whole(Grid),
}

/// Neighbouring cells of one row that all hold one tile before and another after.
struct Streak {
    start: u32,
    len: u16,
    tile: Tile,
}

impl Patch {
    /// The patch between two mazes, or `None` if they are the same.
    pub(super) fn between(old: &MazeFile, new: &Maze, extras: Option<Extras>) -> Option<Self> {
        let extras = extras.filter(|extras| *extras != old.extras);
        let old = &old.maze;
        let cells = streaks(&old.grid, &new.grid)
            .map_or_else(|| Cells::Whole(new.grid.clone()), Cells::Streaks);
        let ghosts =
            (old.speeds != new.speeds || old.corners != new.corners || old.agents != new.agents)
                .then(|| Ghosts {
                    speeds: new.speeds.clone(),
                    corners: new.corners.clone(),
                    agents: new.agents.clone(),
                });
        let same_cells = matches!(&cells, Cells::Streaks(streaks) if streaks.is_empty());
        let locks = (old.locks != new.locks).then(|| new.locks.clone());
        (!same_cells || ghosts.is_some() || locks.is_some() || extras.is_some()).then_some(Self {
            cells,
            ghosts,
            locks,
            extras,
        })
    }

    /// About how much memory the patch holds.
    pub(super) fn bytes(&self) -> usize {
        let cells = match &self.cells {
            Cells::Whole(grid) => grid.size().cells(),
            Cells::Streaks(streaks) => size_of_val(&streaks[..]),
        };
        let ghosts = self.ghosts.iter().map(|ghosts| {
            size_of_val(&ghosts.speeds[..])
                + size_of_val(&ghosts.corners[..])
                + size_of_val(ghosts.agents.letters())
        });
        let notes = self
            .extras
            .iter()
            .flat_map(|extras| &extras.notes)
            .map(|note| size_of_val(note) + note.bytes().len());
        cells + self.locks.as_ref().map_or(0, CellSet::bytes) + ghosts.chain(notes).sum::<usize>()
    }

    pub(super) fn swap(&mut self, file: &mut MazeFile) {
        if let Some(extras) = &mut self.extras {
            std::mem::swap(extras, &mut file.extras);
        }
        let maze = &mut file.maze;
        if let Some(locks) = &mut self.locks {
            std::mem::swap(locks, &mut maze.locks);
        }
        match &mut self.cells {
            Cells::Whole(grid) => std::mem::swap(grid, &mut maze.grid),
            Cells::Streaks(streaks) => {
                for streak in streaks {
                    let cells =
                        &mut maze.grid.tiles_mut()[streak.start as usize..][..streak.len.into()];
                    let tile = std::mem::replace(&mut streak.tile, cells[0]);
                    cells.fill(tile);
                }
            }
        }
        if let Some(Ghosts { speeds, corners, agents }) = &mut self.ghosts {
            std::mem::swap(agents, &mut maze.agents);
            std::mem::swap(speeds, &mut maze.speeds);
            std::mem::swap(corners, &mut maze.corners);
        }
    }
}

fn streaks(old: &Grid, new: &Grid) -> Option<Vec<Streak>> {
    let size = Some(old.size()).filter(|&size| size == new.size())?;
    let mut streaks: Vec<Streak> = Vec::new();
    for pos in new.differences(old) {
        let index = size.index(pos) as u32;
        let tile = new.at(pos);
        let continues = |streak: &&mut Streak| {
            pos.x > 0
                && streak.start + u32::from(streak.len) == index
                && streak.tile == tile
                && old.tiles()[streak.start as usize] == old.at(pos)
        };
        match streaks.last_mut().filter(continues) {
            Some(streak) => streak.len += 1,
            None => streaks.push(Streak { start: index, len: 1, tile }),
        }
        if streaks.len() * size_of::<Streak>() > size.cells() {
            return None;
        }
    }
    streaks.shrink_to_fit();
    Some(streaks)
}
