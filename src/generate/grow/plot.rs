//! The ground that corridors are grown in: what is open, what must stay, and what may be dug.

use crate::{
    generate::Style,
    maze::{Area, Dir, Dirs, Grid, Pos, Size, Symmetry, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) enum Soil {
    /// Wall that stays.
    Rock,
    /// Wall that may be dug.
    Earth,
    /// Corridor that may be filled in again.
    Dug,
    /// Corridor that stays.
    Kept,
    House,
}

#[derive(Clone)]
pub(in crate::generate) struct Plot {
    pub(in crate::generate) size: Size,
    /// Every change is made together with its images.
    pub(in crate::generate) mirror: Symmetry,
    pub(in crate::generate) style: Style,
    soil: Vec<Soil>,
}

impl Plot {
    /// The corridors of `grid` are kept, but the cells that are `free` start as earth.
    pub(in crate::generate) fn new(
        grid: &Grid,
        mirror: Symmetry,
        style: Style,
        free: impl Fn(Pos) -> bool,
    ) -> Self {
        let soil = |pos: Pos| match grid.at(pos) {
            tile if tile.is_house() => Soil::House,
            _ if free(pos) && !grid.area().on_rim(pos) => Soil::Earth,
            tile if tile.is_corridor() => Soil::Kept,
            _ => Soil::Rock,
        };
        let mut plot = Self {
            size: grid.size(),
            mirror,
            style,
            soil: grid.area().cells().map(soil).collect(),
        };
        // No corridor may touch the house, or run at its door.
        for (house, dir) in grid.find(Tile::is_house).flat_map(|pos| Dir::ALL.map(|dir| (pos, dir)))
        {
            let shielded = house.along(dir, if plot.is_open(house.next(dir)) { 2 } else { 1 });
            for image in mirror.images(shielded, plot.size) {
                if plot.at(image) == Soil::Earth {
                    plot.put(image, Soil::Rock);
                }
            }
        }
        plot
    }

    pub(in crate::generate) fn area(&self) -> Area {
        self.size.area()
    }

    #[inline]
    pub(in crate::generate) fn at(&self, pos: Pos) -> Soil {
        if self.size.contains(pos) { self.soil[self.size.index(pos)] } else { Soil::Rock }
    }

    pub(super) fn put(&mut self, pos: Pos, soil: Soil) {
        self.soil[self.size.index(pos)] = soil;
    }

    #[inline]
    pub(in crate::generate) fn is_open(&self, pos: Pos) -> bool {
        matches!(self.at(pos), Soil::Dug | Soil::Kept)
    }

    pub(super) fn exits(&self, pos: Pos) -> Dirs {
        Dirs::matching(|dir| self.is_open(pos.next(dir)))
    }

    pub(super) fn is_dead_end(&self, pos: Pos) -> bool {
        self.is_open(pos) && self.exits(pos).len() < 2 && !self.size.is_edge_column(pos.x)
    }

    /// Turns those of `cells` and their images that are `from` into `to`, and returns them.
    pub(super) fn turn(&mut self, cells: &[Pos], from: Soil, to: Soil) -> Vec<Pos> {
        let mut turned = Vec::new();
        for image in
            cells.iter().flat_map(|&pos| self.mirror.images(pos, self.size)).collect::<Vec<_>>()
        {
            if self.at(image) == from {
                self.put(image, to);
                turned.push(image);
            }
        }
        turned
    }

    /// Digs `cells` and their images, unless that would make a corridor wider than one cell.
    pub(super) fn dig(&mut self, cells: &[Pos]) -> Option<Vec<Pos>> {
        let dug = self.turn(cells, Soil::Earth, Soil::Dug);
        if dug.iter().any(|pos| pos.in_block(|cell| self.is_open(cell))) {
            self.turn(&dug, Soil::Dug, Soil::Earth);
            return None;
        }
        Some(dug)
    }
}
