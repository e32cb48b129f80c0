//! Work on whole files, one or many: contact sheets, sets and verdicts.

mod set;
mod sheet;
mod verdict;

pub(crate) use set::{Batch, BatchError, BatchTotals, Ramp, make_level};
pub(crate) use sheet::sheet;
