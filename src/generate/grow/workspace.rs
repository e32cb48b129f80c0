//! The cells that corridors are grown in: what is open, what must stay, and what may be dug.

use crate::{
    generate::settings::Style,
    maze::{Area, Dir, Dirs, Grid, Pos, Size, Symmetry, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) enum CellState {
    /// Wall that must stay.
    FixedWall,
    /// Wall that may be dug.
    FreeWall,
    /// Corridor that may be filled in again.
    NewCorridor,
    /// Corridor that must stay.
    FixedCorridor,
    House,
}

#[derive(Clone)]
pub(in crate::generate) struct Workspace {
    pub(in crate::generate) size: Size,
    /// Every change is made together with its images.
    pub(in crate::generate) mirror: Symmetry,
    pub(in crate::generate) style: Style,
    /// Whether new walls should be bars and blocks, which leave a drawing among them easy to read.
    pub(in crate::generate) is_plain: bool,
    state: Vec<CellState>,
}

impl Workspace {
    /// The corridors of `grid` are kept, but the cells that are `free` start as free wall.
    pub(in crate::generate) fn new(
        grid: &Grid,
        mirror: Symmetry,
        style: Style,
        free: impl Fn(Pos) -> bool,
    ) -> Self {
        let state = |pos: Pos| match grid.at(pos) {
            tile if tile.is_house() => CellState::House,
            _ if free(pos) && !grid.area().on_rim(pos) => CellState::FreeWall,
            tile if tile.is_corridor() => CellState::FixedCorridor,
            _ => CellState::FixedWall,
        };
        let mut workspace = Self {
            size: grid.size(),
            mirror,
            style,
            is_plain: false,
            state: grid.area().cells().map(state).collect(),
        };
        // No corridor may touch the house, or run at its door.
        for (house, dir) in grid.find(Tile::is_house).flat_map(|pos| Dir::ALL.map(|dir| (pos, dir)))
        {
            let shielded = house.along(dir, if workspace.is_open(house.next(dir)) { 2 } else { 1 });
            for image in mirror.images(shielded, workspace.size) {
                if workspace.at(image) == CellState::FreeWall {
                    workspace.put(image, CellState::FixedWall);
                }
            }
        }
        workspace
    }

    pub(in crate::generate) fn area(&self) -> Area {
        self.size.area()
    }

    #[inline]
    pub(in crate::generate) fn at(&self, pos: Pos) -> CellState {
        if self.size.contains(pos) {
            self.state[self.size.index(pos)]
        } else {
            CellState::FixedWall
        }
    }

    pub(super) fn put(&mut self, pos: Pos, state: CellState) {
        self.state[self.size.index(pos)] = state;
    }

    #[inline]
    pub(in crate::generate) fn is_open(&self, pos: Pos) -> bool {
        matches!(self.at(pos), CellState::NewCorridor | CellState::FixedCorridor)
    }

    pub(super) fn exits(&self, pos: Pos) -> Dirs {
        Dirs::matching(|dir| self.is_open(pos.next(dir)))
    }

    pub(super) fn is_dead_end(&self, pos: Pos) -> bool {
        self.is_open(pos) && self.exits(pos).len() < 2 && !self.size.is_edge_column(pos.x)
    }

    /// Changes to `to` each of `cells` and their images whose state is `from`, and returns the changed cells.
    pub(super) fn turn(&mut self, cells: &[Pos], from: CellState, to: CellState) -> Vec<Pos> {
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
        let dug = self.turn(cells, CellState::FreeWall, CellState::NewCorridor);
        if dug.iter().any(|pos| pos.in_block(|cell| self.is_open(cell))) {
            self.turn(&dug, CellState::NewCorridor, CellState::FreeWall);
            return None;
        }
        Some(dug)
    }
}
