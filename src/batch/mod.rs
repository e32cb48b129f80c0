//! Work on whole files, one or many: their bytes in each format, figures, sets and verdicts.

mod encode;
mod figures;
mod set;
mod verdict;

pub(crate) use encode::{Encoded, encode};
pub(crate) use figures::sheet;
pub(crate) use set::{Batch, BatchError, BatchTotals, Ramp, make_level};
