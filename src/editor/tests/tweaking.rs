//! Small changes to a level that is already there.

use super::*;
use crate::{Symmetry, maze::Area};

#[test]
fn with_floor_chosen_the_right_button_paints_wall() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("0");
    editor.hold(Button::Erase, &[(2, 1), (3, 1)]);
    editor.point(Pointer::Released);
    assert!(editor.picture().contains(" #o##.....o# "));
}

#[test]
fn the_lock_tool_drags_a_rectangle() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("K");
    editor.drag(&[(1, 1), (8, 8), (4, 3)]);
    let area = Area::spanning(Pos::new(1, 1), Pos::new(4, 3));
    assert_eq!(editor.maze().locks, area.cells().collect());
}
