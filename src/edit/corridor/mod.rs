//! Turns an unsteady stroke into straight corridors that are one cell wide.
//!
//! `guides` finds the rows and columns that suit a maze. `stroke` reads the pointer's way as a chain of
//! such lines, and `dig` opens the cells along that chain.

mod dig;
mod guides;
mod line;
mod stroke;
#[cfg(test)]
mod tests;

pub(crate) use guides::Guides;
pub(crate) use line::Point;
pub(crate) use stroke::Stroke;
