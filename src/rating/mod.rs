//! How hard a maze is: a `bot` plays it, a `tally` adds the games up, `tuning` sets the ghosts, and
//! `advice` races `edits` of the layout.

mod advice;
mod bot;
mod edits;
mod measure;
mod pill_finder;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;

pub use advice::tune_layout;
pub(crate) use advice::{Direction, Effect, Suggestion, admit, advise};
pub(crate) use bot::Bot;
pub(crate) use measure::{MAX_GAMES, STOCK_DIFFICULTIES, rate_with, usual_games};
pub use measure::{RatingError, Sampling, rate};
pub use tally::Rating;
pub(crate) use tuning::TuneBy;
pub use tuning::{Tuning, tune};
