//! The one way to move cells. Whatever stands on a cell goes with that cell: its tile, its lock, a ghost's
//! corner and a layout's letter.

use crate::maze::{Area, CellSet, Maze, Pos, Size, Symmetry, Tile};

/// Says where each cell of an area goes. A cell whose destination is `None` is not moved.
pub(crate) struct Mapping<F> {
    area: Area,
    destination: F,
    symmetry: Symmetry,
}

/// Why the mirror images of some cells cannot move with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    /// A cell is both moved and mirrored, and would have to go two ways.
    AcrossAxis,
    /// A cell and the image of another would land on one place.
    OnImage,
}

impl<F: Fn(Pos) -> Option<Pos>> Mapping<F> {
    pub(crate) fn new(area: Area, destination: F) -> Self {
        Self { area, destination, symmetry: Symmetry::None }
    }

    /// The same move, which the mirror images of the cells follow in a grid of `size`.
    pub(crate) fn mirrored(self, symmetry: Symmetry, size: Size) -> Result<Self, Clash> {
        let mapping = Self { symmetry, ..self };
        let is_torn = |pos: Pos| {
            let first = mapping.destinations(pos, size).next();
            mapping.destinations(pos, size).any(|other| Some(other) != first)
        };
        if mapping.area.cells().any(is_torn) {
            return Err(Clash::AcrossAxis);
        }
        let mut taken = CellSet::default();
        let is_apart = mapping.moves(size).all(|(_, to)| taken.insert(to));
        if is_apart { Ok(mapping) } else { Err(Clash::OnImage) }
    }

    /// Where `pos` goes as a cell of the area, and as the image of one.
    fn destinations(&self, pos: Pos, size: Size) -> impl Iterator<Item = Pos> {
        let images = self.symmetry.images(pos, size).enumerate();
        images.filter(|&(_, image)| self.area.contains(image)).filter_map(move |(flip, image)| {
            self.symmetry.images((self.destination)(image)?, size).nth(flip)
        })
    }

    /// Each cell that moves, once, with its destination.
    fn moves(&self, size: Size) -> impl Iterator<Item = (Pos, Pos)> {
        let mut seen = CellSet::default();
        let cells = self.symmetry.area_images(self.area, size).flat_map(Area::cells);
        cells
            .filter(move |&pos| seen.insert(pos))
            .filter_map(move |from| Some((from, self.destinations(from, size).next()?)))
    }

    /// Notes what stands on the cells of `maze`, to be laid down once the ground is ready.
    pub(crate) fn lift(&self, maze: &Maze) -> Lifted {
        let size = maze.grid.size();
        let destination =
            |pos: Pos| size.contains(pos).then(|| self.destinations(pos, size).next()).flatten();
        let cell = |(from, to): (Pos, Pos)| LiftedCell {
            from,
            to,
            tile: maze.grid.at(from),
            is_locked: maze.is_locked(from),
            is_image: !self.area.contains(from),
        };
        let letters = maze.agents.letters().iter().map(|letter| letter.0);
        Lifted {
            cells: self.moves(size).map(cell).collect(),
            pins: maze.corners.iter().copied().chain(letters).map(destination).collect(),
        }
    }
}

/// Cells on their way, with all that stands on them.
pub(crate) struct Lifted {
    cells: Vec<LiftedCell>,
    /// The new place of each of the maze's pins that moves.
    pins: Vec<Option<Pos>>,
}

struct LiftedCell {
    from: Pos,
    to: Pos,
    tile: Tile,
    is_locked: bool,
    is_image: bool,
}

impl Lifted {
    /// Puts `tile` in the places that the cells have left, and unlocks those.
    pub(crate) fn vacate(&self, maze: &mut Maze, tile: Tile) {
        for cell in &self.cells {
            maze.grid.set(cell.from, tile);
            maze.set_locked(cell.from, false);
        }
    }

    /// Puts the cells down. As with every tool, a mirror image never covers a marker.
    pub(crate) fn lay(&self, maze: &mut Maze) {
        for cell in &self.cells {
            if !(cell.is_image && maze.grid.at(cell.to).is_marker()) {
                maze.grid.set(cell.to, cell.tile);
            }
            maze.set_locked(cell.to, cell.is_locked);
        }
        self.lay_pins(maze);
    }

    /// Moves only the corners and the letters, for a maze whose tiles are in their new places already.
    pub(crate) fn lay_pins(&self, maze: &mut Maze) {
        for (pin, moved) in maze.pins_mut().zip(&self.pins) {
            *pin = moved.unwrap_or(*pin);
        }
    }
}
