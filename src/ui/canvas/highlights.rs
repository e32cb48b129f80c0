//! What the panels want shown on the canvas, for whatever is under the pointer.

use egui::Color32;

use crate::{
    analysis::Problem,
    editor::Revision,
    maze::{CellSet, Maze},
    play::Route,
};

#[derive(Default)]
pub(in crate::ui) struct Highlights {
    pub(in crate::ui) route: Option<ShownRoute>,
    /// The problem whose repair is to be previewed.
    pub(in crate::ui) fix: Option<Problem>,
    /// The maze as a suggested edit would leave it.
    pub(in crate::ui) suggestion: Option<Maze>,
    pub(in crate::ui) cells: CellSet,
    /// The version to show in place of the maze.
    pub(in crate::ui) version: Option<Revision>,
}

pub(in crate::ui) struct ShownRoute {
    pub(in crate::ui) route: Route,
    pub(in crate::ui) colour: Color32,
}
