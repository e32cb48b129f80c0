//! The Corridor tool, and the new maze that it draws in.

use super::*;
use crate::{analysis::shape, maze::Symmetry};

#[test]
fn a_click_opens_a_wall_and_the_right_button_closes_a_corridor() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("C 2");
    editor.hold(Button::Erase, &[(4, 2)]);
    editor.point(Pointer::Released);
    assert_eq!(editor.maze().grid.at(Pos::new(4, 3)), Tile::Wall);
    let styles: Vec<_> = editor.footprint().iter().map(|mark| mark.1).collect();
    assert_eq!(styles, [FootprintStyle::Opens, FootprintStyle::Opens, FootprintStyle::Own]);
    editor.drag(&[(4, 2)]);
    assert_eq!((editor.maze(), editor.steps()), (&picture::maze(PLAYABLE), 2));
    editor.keys("V");
    editor.drag(&[(4, 2)]);
    assert_eq!(editor.steps(), 2, "the Move tool only moves");
}

#[test]
fn a_tunnel_is_drawn_and_closed_from_the_keyboard() {
    let rails = "######## #_####_# #_####_# #_####_# ########";
    let mut editor = TestEnv::new().editing(rails);
    editor.keys("C Down Enter Left Enter");
    assert_eq!(editor.picture(), "######## #_####_# __####__ #_####_# ########");
    editor.keys("Shift+Enter");
    assert_eq!((editor.picture().as_str(), editor.steps()), (rails, 2));
}

#[test]
fn only_floor_and_pills_keep_the_corridor_tool() {
    let mut editor = TestEnv::new().start(&[]);
    for (keys, tool) in [("C 0 2", "Corridor"), ("3", "Brush")] {
        editor.keys(keys);
        assert_eq!(editor.toolbox().tool.name, tool);
    }
}
