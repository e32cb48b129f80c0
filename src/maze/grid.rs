//! The grid, which holds a maze's cells.

use serde::{Deserialize, Serialize};

use super::{Area, Pos, Size, Tile};

/// A rectangle of tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedGrid")]
pub struct Grid {
    size: Size,
    tiles: Vec<Tile>,
}

#[derive(Deserialize)]
struct UncheckedGrid {
    size: Size,
    tiles: Vec<Tile>,
}

impl TryFrom<UncheckedGrid> for Grid {
    type Error = &'static str;

    fn try_from(UncheckedGrid { size, tiles }: UncheckedGrid) -> Result<Self, Self::Error> {
        (size.cells() == tiles.len())
            .then_some(Self { size, tiles })
            .ok_or("the tiles do not fill the size")
    }
}

impl Grid {
    /// A grid with `tile` in every cell.
    pub fn filled(size: Size, tile: Tile) -> Self {
        Self { size, tiles: vec![tile; size.cells()] }
    }

    /// `tiles` are in reading order, one for each cell of `size`.
    pub(crate) fn from_tiles(size: Size, tiles: Vec<Tile>) -> Self {
        assert_eq!(size.cells(), tiles.len());
        Self { size, tiles }
    }

    pub(crate) fn from_fn(size: Size, tile_at: impl FnMut(Pos) -> Tile) -> Self {
        Self { size, tiles: size.area().cells().map(tile_at).collect() }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `pos`, or `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<Tile> {
        self.size.contains(pos).then(|| self.tiles[self.size.index(pos)])
    }

    /// Every cell with its tile, row by row from the top left.
    ///
    /// ```
    /// use mazewright::{Settings, Tile, generate};
    ///
    /// let maze = generate(&Settings::default())?;
    /// let power_pills = maze.grid.cells().filter(|&(_, tile)| tile == Tile::PowerPill);
    /// assert_eq!(power_pills.count(), 4);
    /// # Ok::<(), mazewright::SettingsError>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.size.area().cells().zip(self.tiles.iter().copied())
    }

    /// Puts `tile` at `pos`. Off the grid it does nothing.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if self.size.contains(pos) {
            self.tiles[self.size.index(pos)] = tile;
        }
    }

    pub(crate) fn set_all(&mut self, cells: impl IntoIterator<Item = Pos>, tile: Tile) {
        for pos in cells {
            self.set(pos, tile);
        }
    }

    /// The tile at `pos`, taking everything off the grid for wall.
    pub(crate) fn at(&self, pos: Pos) -> Tile {
        self.get(pos).unwrap_or(Tile::Wall)
    }

    pub(crate) fn area(&self) -> Area {
        self.size.area()
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.tiles
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, Tile> {
        self.tiles.chunks_exact(self.size.width() as usize)
    }

    /// The cells whose tile passes `test`, in reading order.
    pub(crate) fn find(
        &self,
        test: impl Fn(Tile) -> bool + Copy,
    ) -> impl DoubleEndedIterator<Item = Pos> {
        // Most searches are for rare tiles. A test of a whole block vectorises and skips the rest.
        const BLOCK: usize = 64;
        let blocks = self.tiles.chunks(BLOCK).enumerate();
        blocks
            .filter(move |(_, block)| block.iter().fold(false, |any, &tile| any | test(tile)))
            .flat_map(move |(number, block)| {
                let hits = block.iter().enumerate().filter(move |&(_, &tile)| test(tile));
                hits.map(move |(offset, _)| self.size.pos(number * BLOCK + offset))
            })
    }

    pub(crate) fn count(&self, test: impl Fn(Tile) -> bool) -> usize {
        self.tiles.iter().filter(|&&tile| test(tile)).count()
    }

    /// The marker that counts: of several, the game takes the last.
    pub(crate) fn marker(&self, marker: Tile) -> Option<Pos> {
        self.find(move |tile| tile == marker).next_back()
    }

    /// What `pos` should hold once its tile is taken away, if that is a marker.
    pub(crate) fn beneath(&self, pos: Pos) -> Tile {
        let housed = || pos.neighbours().iter().any(|&near| self.at(near) == Tile::House);
        match self.at(pos) {
            Tile::GhostSpawn if housed() => Tile::House,
            tile if tile.is_marker() => Tile::Floor,
            tile => tile,
        }
    }

    /// Puts `tile` at `pos`. A marker moves there, so that the grid has just one.
    pub(crate) fn place(&mut self, pos: Pos, tile: Tile) {
        if tile.is_marker() && self.size.contains(pos) {
            for old in self.find(move |other| other == tile).collect::<Vec<_>>() {
                self.set(old, self.beneath(old));
            }
        }
        self.set(pos, tile);
    }

    pub(crate) fn crop(&self, area: Area) -> Self {
        Self::from_fn(area.size(), |pos| self.at(area.min.offset(pos.x, pos.y)))
    }

    /// The cells that differ from those of `other`, a grid of the same size.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Pos> {
        let rows = self.rows().zip(other.rows()).zip(0..);
        let differ =
            |a: &[Tile], b: &[Tile]| a.iter().zip(b).fold(false, |any, (a, b)| any | (a != b));
        rows.filter(move |((a, b), _)| differ(a, b)).flat_map(|((a, b), y)| {
            a.iter().zip(b).zip(0..).filter(|((a, b), _)| a != b).map(move |(_, x)| Pos::new(x, y))
        })
    }

    /// The cells joined side to side with any of `starts` through tiles that pass `test`.
    pub(crate) fn region(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        test: impl Fn(Tile) -> bool,
    ) -> Vec<Pos> {
        let mut seen = vec![false; self.tiles.len()];
        let mut cells = Vec::new();
        super::flood(&mut cells, starts, Pos::neighbours, |pos| {
            self.get(pos).is_some_and(&test)
                && !std::mem::replace(&mut seen[self.size.index(pos)], true)
        });
        cells
    }

    /// Whether row `y` is open at both edges.
    pub(crate) fn is_tunnel(&self, y: i32) -> bool {
        let width = self.size.width();
        width > 2 && self.at(Pos::new(0, y)).is_open() && self.at(Pos::new(width - 1, y)).is_open()
    }

    /// Opens row `y` at both edges, and inwards as far as the first corridor on each side.
    pub(crate) fn open_tunnel(&mut self, y: i32) {
        let width = self.size.width();
        for (mouth, inward) in [(0, 1), (width - 1, -1)] {
            for depth in 0..=width / 2 {
                let pos = Pos::new(mouth + depth * inward, y);
                match self.at(pos) {
                    Tile::Wall => self.set(pos, Tile::Floor),
                    _ if depth > 0 => break,
                    _ => {}
                }
                if depth > 0 && [-1, 1].iter().any(|&dy| self.at(pos.offset(0, dy)).is_open()) {
                    break;
                }
            }
        }
    }

    /// Walls up the corridor that ends at `tip`, back to where it branches. Markers stop it.
    pub(crate) fn fill_dead_end(&mut self, tip: Pos, may_fill: impl Fn(Pos) -> bool) {
        let mut pos = tip;
        while self.at(pos).is_open() && !self.at(pos).is_marker() && may_fill(pos) {
            let mut onward = pos.neighbours().into_iter().filter(|&near| self.at(near).is_open());
            let (next, None) = (onward.next(), onward.next()) else { break };
            self.set(pos, Tile::Wall);
            pos = next.unwrap_or(pos);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::picture::grid;

    #[test]
    fn placing_a_marker_moves_it_and_mends_what_it_leaves() {
        let mut moved = grid("P.P=G");
        moved.place(Pos::new(1, 0), Tile::PacMan);
        moved.place(Pos::new(0, 0), Tile::GhostSpawn);
        assert_eq!(moved, grid("GP_=="));
    }

    #[test]
    fn a_tunnel_is_dug_as_far_as_the_first_corridor() {
        let mut dug = grid("###.#.#");
        dug.open_tunnel(0);
        assert_eq!(dug, grid("___.#._"));
    }

    #[test]
    fn a_dead_end_is_filled_back_to_its_junction() {
        let mut filled = grid("... #.# #..");
        filled.fill_dead_end(Pos::new(2, 2), |_| true);
        assert_eq!(filled, grid("... ### ###"));
    }
}
