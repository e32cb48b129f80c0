//! What the tools and the aids share: the house, corridors, markers, new sizes, and the judge of a change.
//!
//! An aid is anything that changes cells which the user did not point at, such as Generate or Fix.

mod blank;
mod change;
pub(crate) mod corridor;
mod drag_path;
mod house;
mod judge;
pub(crate) mod lettering;
mod mapping;
pub(crate) mod markers;
mod moving;
mod openings;
pub(crate) mod pen;
pub(crate) mod reshape;
mod run;
mod stretch;
#[cfg(test)]
mod tests;
pub(crate) mod word;

pub(crate) use blank::Blank;
pub(crate) use change::Change;
pub(crate) use drag_path::{DragPath, DragState};
pub(crate) use house::House;
pub(crate) use judge::{
    Approved, Judge, Objection, Standard, has_solid_square, is_in_notch, spared,
};
pub(crate) use mapping::{Clash, Mapping};
pub(crate) use moving::Movable;
pub(crate) use openings::Opening;
pub(crate) use stretch::stretch;
