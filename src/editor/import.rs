//! Another game's grid, while its legend is being set.

use crate::{
    format::import::Foreign,
    maze::{Maze, Tile},
    render::Thumbnail,
};

const PREVIEW_PIXELS: usize = 400;

pub(crate) struct Import {
    pub(crate) grid: Foreign,
    pub(crate) legend: Vec<Tile>,
    pub(crate) preview: Thumbnail,
}

impl Import {
    pub(crate) fn new(grid: Foreign, legend: Vec<Tile>) -> Self {
        Self {
            preview: Thumbnail::of(&Maze::new(grid.grid(&legend)), PREVIEW_PIXELS),
            grid,
            legend,
        }
    }
}
