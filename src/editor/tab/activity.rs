//! What the user is doing in a tab.

use super::{field::Field, play_test::PlayTest, task::Task};
use crate::editor::tools::Drag;

/// The draft is open only during a gesture or typing, and the maze changes only while resting. So
/// a task always lands on the maze that it started from.
#[derive(Default)]
#[allow(clippy::large_enum_variant, reason = "there is one for each tab")]
pub(crate) enum Activity {
    #[default]
    Idle,
    Gesture(Drag),
    /// Typing in a field, or dragging it.
    Typing(Field),
    Waiting(Task),
    Playing(Box<PlayTest>),
}
