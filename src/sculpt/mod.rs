//! Edits at the level of corridors: moving, closing and opening them, and new sizes for a design.

mod drag_path;
mod house;
pub(crate) mod lettering;
mod moving;
mod openings;
pub(crate) mod reshape;
mod run;
mod stretch;
#[cfg(test)]
mod tests;
pub(crate) mod word;

pub(crate) use drag_path::{DragPath, DragState};
pub(crate) use house::clear_house;
pub(crate) use moving::Movable;
pub(crate) use openings::Opening;
pub(crate) use stretch::stretch;
