//! Another game's grid, while its legend is being set.

use crate::{
    format::import::Grids,
    maze::{Maze, Tile},
    render::Thumbnail,
};

const PREVIEW_PIXELS: usize = 400;

pub(crate) struct Import {
    pub(crate) grids: Grids,
    pub(crate) legend: Vec<Tile>,
    pub(crate) preview: Thumbnail,
}

impl Import {
    pub(crate) fn new(grids: Grids, legend: Vec<Tile>) -> Self {
        Self {
            preview: Thumbnail::of(&Maze::new(grids.chosen().grid(&legend)), PREVIEW_PIXELS),
            grids,
            legend,
        }
    }

    /// With a guess at the legend.
    pub(crate) fn guessed(grids: Grids) -> Self {
        let legend = grids.chosen().suggested_legend();
        Self::new(grids, legend)
    }
}
