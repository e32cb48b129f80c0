//! Tests of the selection and of the cells that float while it is moved.

use proptest::prelude::*;

use super::{PLAYABLE, TestEnv, picture};
use crate::{
    editor::{Editor, Event},
    maze::{Area, Pos, Random, arbitrary},
};

fn fresh() -> Editor {
    TestEnv::new().start(&[])
}

#[test]
fn steps_and_their_inverses_restore_the_maze() {
    const INVERSES: [(&str, &str); 8] = [
        ("E", "Q"),
        ("Q", "E"),
        ("Shift+H", "Shift+H"),
        ("Shift+V", "Shift+V"),
        ("Left", "Right"),
        ("Right", "Left"),
        ("Up", "Down"),
        ("Down", "Up"),
    ];
    let mut random = Random::new(1);
    let mut editor = fresh();
    let before = editor.maze().clone();
    for round in 0..150 {
        editor.keys("Escape M S");
        // Near a corner, where turns are pushed back from the edge.
        let [from, to] = [(); 2].map(|()| (random.below(7) as i32, random.below(7) as i32));
        editor.drag(&[from, to]);
        let selected = editor.tab().tool_state.selection;
        let mut back = Vec::new();
        for _ in 0..=random.below(8) {
            let (step, inverse) = INVERSES[random.below(INVERSES.len())];
            let last = editor.tab().tool_state.selection;
            editor.press(step);
            let is_blocked =
                step.len() > 1 && !step.contains('+') && editor.tab().tool_state.selection == last;
            back.extend((!is_blocked).then_some(inverse));
        }
        for step in back.into_iter().rev().chain(["E"; 4]) {
            editor.press(step);
        }
        assert!(
            *editor.maze() == before && editor.tab().tool_state.selection == selected,
            "round {round}"
        );
    }
}

#[test]
fn a_paste_is_turned_in_the_air_and_delete_discards_it() {
    let env = TestEnv::new();
    let mut editor = env.editing(picture::PLAYABLE);
    let before = editor.picture();
    for (keys, steps) in [("Delete", 0), ("Enter Delete", 2)] {
        editor.send(Event::Paste("3\t1\t1\t1".into()));
        editor.keys("E Shift+V");
        let area = editor.tab().tool_state.selection.unwrap();
        assert_eq!((area, editor.steps()), (Area::spanning(area.min, area.min.offset(0, 3)), 0));
        assert_eq!(editor.maze().grid.at(area.max), crate::Tile::PowerPill);
        editor.keys(keys);
        assert_eq!((editor.picture(), editor.steps()), (before.clone(), steps));
    }
}

#[test]
fn the_cursor_jumps_to_junctions_and_walls_and_selects_with_shift() {
    let env = TestEnv::new();
    let mut editor = env.editing("##########\n#......#.#\n#.#.####.#\n#........#\n##########");
    for (key, x, y) in [
        ("Ctrl+Right", 3, 1),
        ("Ctrl+Right", 6, 1),
        ("Ctrl+Right", 8, 1),
        ("Ctrl+Down", 8, 3),
        ("Home", 0, 3),
        ("End", 9, 3),
    ] {
        editor.keys(key);
        assert_eq!(editor.tab().tool_state.cursor, Pos::new(x, y), "{key}");
    }
    editor.keys("Shift+Left Ctrl+Shift+Left Shift+Up Shift+Right");
    assert_eq!(
        (editor.tab().tool_state.selection, editor.steps()),
        (Some(Area::spanning(Pos::new(4, 2), Pos::new(9, 3))), 0)
    );
}

proptest! {
    #![proptest_config(arbitrary::seeded(200))]

    #[test]
    fn undo_and_redo_take_the_floating_selection_along(
        moves in proptest::collection::vec(proptest::sample::select(&["Left", "Right", "Up", "Down", "Shift+H", "Shift+V", "E", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y"][..]), 1..14),
    ) {
        let selecting = || {
            let mut editor = TestEnv::new().editing(PLAYABLE);
            editor.keys("S");
            editor.drag(&[(3, 1), (5, 2)]);
            editor
        };
        let mut editor = selecting();
        // The moves that made the steps of the history.
        let mut made = Vec::new();
        for key in moves {
            let before = editor.tab().document.history().steps_done();
            let maze = editor.maze().clone();
            let frame = editor.tab().tool_state.selection;
            editor.keys(key);
            if !key.starts_with("Ctrl") {
                if *editor.maze() == maze {
                    // A move that changes no cell makes no step, so Undo has nothing to say of it.
                    prop_assume!(editor.tab().tool_state.selection == frame && !key.contains('+') && key != "E");
                    continue;
                }
                made.truncate(before);
                made.push(key);
            }
        }
        let mut direct = selecting();
        for key in &made[..editor.tab().document.history().steps_done()] {
            direct.keys(key);
        }
        prop_assert_eq!(editor.picture(), direct.picture());
        prop_assert_eq!(editor.tab().tool_state.selection, direct.tab().tool_state.selection);
    }
}
