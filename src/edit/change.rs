//! One proposed step of a repair.

use crate::maze::{Grid, Maze, Pos, Speed, Symmetry, Tile};

#[derive(Clone, Debug, Default)]
pub(crate) struct Change {
    /// What the change does, as a sentence without its full stop.
    pub(crate) summary: String,
    pub(crate) cells: Vec<(Pos, Tile)>,
    /// Corners and speeds by ghost. An index just past the end adds one.
    pub(crate) corners: Vec<(usize, Pos)>,
    pub(crate) speeds: Vec<(usize, Speed)>,
}

impl Change {
    pub(crate) fn of_cells(summary: String, cells: impl IntoIterator<Item = (Pos, Tile)>) -> Self {
        Self { summary, cells: cells.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn fill(summary: String, cells: impl IntoIterator<Item = Pos>, tile: Tile) -> Self {
        Self::of_cells(summary, cells.into_iter().map(|pos| (pos, tile)))
    }

    /// The change that `edit` makes to a copy of `grid`.
    pub(crate) fn by_editing(summary: String, grid: &Grid, edit: impl FnOnce(&mut Grid)) -> Self {
        let mut edited = grid.clone();
        edit(&mut edited);
        Self::of_cells(summary, edited.differences(grid).map(|pos| (pos, edited.at(pos))))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.corners.is_empty() && self.speeds.is_empty()
    }

    /// The same change with each corridor that it opens or closes mirrored. Markers stay single,
    /// and are never walled over by an image.
    pub(crate) fn mirrored(mut self, grid: &Grid, symmetry: Symmetry) -> Self {
        let mut images = Vec::new();
        for &(pos, tile) in &self.cells {
            let copy = if tile.is_corridor() {
                if tile.is_marker() { Tile::Floor } else { tile }
            } else {
                Tile::Wall
            };
            let differs =
                |&image: &Pos| !grid.at(image).mirrors(tile) && !grid.at(image).is_marker();
            images.extend(
                symmetry
                    .images(pos, grid.size())
                    .skip(1)
                    .filter(|&image| image != pos)
                    .filter(differs)
                    .map(|image| (image, copy)),
            );
        }
        if !images.is_empty() {
            self.summary.push_str(", and mirrored that");
            // First, so that the change's own cells win where the two overlap.
            self.cells.splice(0..0, images);
        }
        self
    }

    /// `maze` after each of `changes` in turn.
    pub(crate) fn all_applied<'a>(
        maze: &Maze,
        changes: impl IntoIterator<Item = &'a Self>,
    ) -> Maze {
        let mut maze = maze.clone();
        changes.into_iter().for_each(|change| change.apply(&mut maze));
        maze
    }

    pub(crate) fn apply(&self, maze: &mut Maze) {
        for &(pos, tile) in &self.cells {
            maze.grid.set(pos, tile);
        }
        for &(ghost, corner) in &self.corners {
            maze.corners.resize(maze.corners.len().max(ghost + 1), corner);
            maze.corners[ghost] = corner;
        }
        for (ghost, speed) in &self.speeds {
            maze.speeds.resize(maze.speeds.len().max(ghost + 1), speed.clone());
            maze.speeds[*ghost] = speed.clone();
        }
    }
}
