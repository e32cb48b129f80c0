//! What the user is doing in a tab.

use super::{field::Field, play_test::PlayTest};
use crate::editor::{
    job::Job,
    tools::Drag,
    work::{AidOutput, Refusal},
};

/// The draft is open only during a gesture or typing, and every edit ends the activity first. So an aid's
/// result always lands on the maze that the aid started from.
#[derive(Default)]
#[allow(clippy::large_enum_variant, reason = "there is one for each tab")]
pub(crate) enum Activity {
    #[default]
    Idle,
    Gesture(Drag),
    /// Typing in a field, or dragging it.
    Typing(Field),
    /// Waiting for an aid. The text says what the aid is doing, such as "Generating".
    Waiting(&'static str, Job<Result<AidOutput, Refusal>>),
    Playing(Box<PlayTest>),
}
