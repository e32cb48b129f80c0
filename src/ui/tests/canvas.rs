use egui::vec2;

use super::*;

#[test]
fn every_code_is_chosen_by_its_row_or_its_digit() {
    let mut window = Window::new();
    for tile in Tile::ALL {
        window.click(tile.name());
        assert_eq!(window.editor().toolbox().tile, tile);
    }
    for tile in Tile::ALL {
        window.press(Key::from_name(&tile.code().to_string()).unwrap());
        assert_eq!(window.editor().toolbox().tile, tile);
    }
}

#[test]
fn a_fast_drag_skips_no_cell_and_is_one_step_to_undo_and_redo() {
    let mut window = Window::new();
    let row = |window: &Window| window.editor().picture().split(' ').nth(1).unwrap().to_owned();
    window.drag((2, 1), (8, 1));
    assert_eq!(row(&window), "#o#######o#");
    window.drag_with(PointerButton::Secondary, window.point(3, 1), window.point(4, 1));
    assert_eq!(row(&window), "#o#__####o#");
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    assert_eq!(row(&window), "#o.......o#");
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(row(&window), "#o#######o#");
}

#[test]
fn quick_clicks_and_keys_in_one_frame_all_count_in_order() {
    let mut window = Window::new();
    let clicks = [(Key::Num3, 2), (Key::Num0, 4), (Key::Num4, 6)].map(|(key, x)| {
        let pos = window.point(x, 1);
        [
            key_event(key, Modifiers::NONE, true),
            button(pos, PointerButton::Primary, true),
            button(pos, PointerButton::Primary, false),
        ]
    });
    window.at_once(clicks.into_iter().flatten());
    assert_eq!([2, 4, 6].map(|x| window.tile(x, 1)), [Tile::PowerPill, Tile::Floor, Tile::PacMan]);
    assert_eq!((window.tile(5, 8), window.editor().steps()), (Tile::Floor, 3));
}

#[test]
fn a_click_that_closes_a_menu_paints_nothing() {
    let mut window = Window::new();
    window.click("File");
    window.drag((8, 4), (8, 4));
    assert_eq!(window.editor().steps(), 0);
}

#[test]
fn zoom_follows_the_pointer_the_middle_button_pans_and_fit_goes_back() {
    let mut window = Window::fresh();
    let held = window.point(20, 20);
    let far = window.point(0, 0);
    window.at_once([Event::PointerMoved(held)]);
    window.at_once([Event::Zoom(2.0)]);
    assert!(
        window.point(20, 20).distance(held) < 2.0
            && window.point(0, 0).distance(held) > 1.9 * far.distance(held)
    );
    window.drag_with(PointerButton::Middle, held, held - vec2(50.0, 30.0));
    assert!(window.point(20, 20).distance(held - vec2(50.0, 30.0)) < 2.0);
    window.ctrl(Key::Num0);
    assert_eq!((window.point(0, 0), window.editor().steps()), (far, 0));
}

#[test]
fn problems_light_up_while_the_brush_is_still_down() {
    let mut window = Window::new();
    let from = window.point(1, 2);
    let to = window.point(2, 1);
    window.at_once([
        Event::PointerMoved(from),
        button(from, PointerButton::Primary, true),
        Event::PointerMoved(window.point(2, 2)),
        Event::PointerMoved(to),
    ]);
    assert_eq!(
        window.editor().tab().findings().mark(Pos::new(1, 1)),
        Some(crate::editor::Mark::CutOff)
    );
    assert!(
        window.shows("cannot reach 1 pill at 1,1")
            && window.shows("corner at 1,1 cannot be reached")
            && !window.shows("Ready to play")
    );
    window.press(Key::Escape);
    assert!(window.shows("Ready to play"));
}

#[test]
fn a_corner_is_dragged_by_its_flag() {
    let mut window = Window::new();
    // The cloth leans out of its cell, away from the middle of the maze.
    let cell = window.editor().tab().view().cell();
    let lean = egui::Vec2::splat(-1.6 * cell - 11.0);
    window.drag_with(PointerButton::Primary, window.point(1, 1) + lean, window.point(9, 8) + lean);
    assert_eq!(
        (window.editor().maze().corners[0], window.tile(1, 1)),
        (Pos::new(9, 8), Tile::PowerPill)
    );
}

#[test]
fn the_system_s_copy_and_paste_reach_the_selection() {
    let mut window = Window::new();
    window.press(Key::S);
    window.drag((4, 8), (5, 8));
    window.harness.input_mut().events.push(Event::Copy);
    window.harness.step();
    assert_eq!(
        window.harness.output().platform_output.commands,
        [egui::OutputCommand::CopyText("2\t4\n".into())]
    );
    window.at_once([Event::Paste("3,3".into())]);
    window.press(Key::Enter);
    assert_eq!([window.tile(5, 8), window.tile(6, 8)], [Tile::PowerPill; 2]);
}

#[test]
fn the_click_that_gives_the_window_the_focus_paints_nothing() {
    let mut window = Window::new();
    let pos = window.point(3, 1);
    let click = [true, false].map(|pressed| button(pos, PointerButton::Primary, pressed));
    for focus_comes_at in [0, 1] {
        window.at_once([Event::WindowFocused(false)]);
        let mut events = click.to_vec();
        events.insert(focus_comes_at, Event::WindowFocused(true));
        window.at_once(events);
    }
    assert_eq!(window.editor().steps(), 0);

    window.at_once([Event::WindowFocused(false), Event::WindowFocused(true)]);
    window.at_once(click);
    assert_eq!(window.editor().steps(), 1, "after Alt+Tab the first click counts");
}

#[test]
fn two_fingers_pan_and_a_wheel_zooms() {
    use egui::MouseWheelUnit::{Line, Point};
    let mut window = Window::fresh();
    window.at_once([Event::PointerMoved(window.point(10, 10))]);
    let mut scroll = |unit, modifiers| {
        let before = window.point(10, 10);
        let cell = window.editor().tab().view().cell();
        let delta = vec2(0.0, if unit == Line { 1.0 } else { 40.0 });
        window.at_once([Event::MouseWheel {
            unit,
            delta,
            modifiers,
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
        }]);
        if window.editor().tab().view().cell() > cell {
            None
        } else {
            Some(window.point(10, 10) - before)
        }
    };
    assert_eq!(
        [scroll(Point, Modifiers::NONE), scroll(Line, Modifiers::SHIFT)],
        [Some(vec2(0.0, 40.0)), Some(vec2(40.0, 0.0))]
    );
    assert_eq!([scroll(Point, Modifiers::COMMAND), scroll(Line, Modifiers::NONE)], [None, None]);
}

#[test]
fn two_fingers_pinch_without_painting_and_a_swipe_steers() {
    use egui::TouchPhase::{End, Move, Start};
    let touch = |id, phase, pos| Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(id),
        phase,
        pos,
        force: None,
    };
    let mut window = Window::new();
    let before = window.editor().picture();
    let [first, second, further] = [3, 5, 7].map(|x| window.point(x, 1));
    let cell = window.editor().tab().view().cell();
    window.at_once([
        button(first, PointerButton::Primary, true),
        touch(0, Start, first),
        touch(1, Start, second),
        touch(1, Move, further),
    ]);
    window.at_once([
        button(first, PointerButton::Primary, false),
        touch(0, End, first),
        touch(1, End, further),
    ]);
    assert!(
        window.editor().picture() == before && window.editor().tab().view().cell() > 1.5 * cell
    );
    window.press(Key::F6);
    window.drag((3, 3), (5, 3));
    assert!(!window.editor().tab().play_test().unwrap().is_watched());
}

#[test]
fn enter_in_the_same_frame_answers_the_dialog_that_a_key_has_just_opened() {
    let mut window = Window::new();
    let keys = [(Key::N, Modifiers::COMMAND), (Key::Enter, Modifiers::NONE)];
    window.at_once(keys.map(|(key, modifiers)| key_event(key, modifiers, true)));
    assert!(window.editor().prompt().is_none());
    assert_eq!(window.editor().maze().grid.count(Tile::is_pill), 0);
}

#[test]
fn the_rulers_name_the_cell_where_a_dragged_flag_lands() {
    let mut window = Window::new();
    let lean = egui::Vec2::splat(-1.6 * window.editor().tab().view().cell() - 11.0);
    let [from, to] = [window.point(1, 1) + lean, window.point(9, 8) + lean];
    let press = button(from, PointerButton::Primary, true);
    window.at_once([Event::PointerMoved(from), press, Event::PointerMoved(to)]);
    assert_eq!(window.editor().tab().tool_state.target(), Pos::new(9, 8));
}

#[test]
fn over_a_cell_only_the_move_tool_picks_up_a_flag() {
    for (tool, corner, tile) in [(Key::B, (4, 4), Tile::Wall), (Key::V, (7, 4), Tile::Pill)] {
        let mut window = Window::new();
        window.type_into("Ghost 1 corner x", "4");
        window.type_into("Ghost 1 corner y", "4");
        window.press(Key::Enter);
        window.press(tool);
        let cloth = window.point(4, 4) - egui::Vec2::splat(30.0);
        let along = window.point(3, 0) - window.point(0, 0);
        window.drag_with(PointerButton::Primary, cloth, cloth + along);
        let corner = Pos::new(corner.0, corner.1);
        assert_eq!((window.editor().maze().corners[0], window.tile(4, 3)), (corner, tile));
    }
}

#[test]
fn a_card_takes_no_press_and_escape_closes_it() {
    let mut window = Window::new();
    window.drag((4, 3), (4, 3));
    let is_open = |window: &Window| window.editor().tab().fix_preview.get().is_some();
    let rest = |window: &mut Window| {
        window.at_once([Event::PointerMoved(window.point(4, 2))]);
        window.until(is_open);
    };
    rest(&mut window);
    window.press(Key::Escape);
    assert!(!is_open(&window));
    window.at_once([Event::PointerMoved(window.point(8, 8))]);
    for (x, y) in [(3, 4), (6, 3), (4, 1)] {
        rest(&mut window);
        window.drag((x, y), (x, y));
        assert_eq!(window.tile(x, y), Tile::Wall);
        window.ctrl(Key::Z);
    }
}

#[test]
fn a_right_click_on_a_ruler_offers_to_insert_or_delete_its_line() {
    let mut window = Window::new();
    for (ruler, command, size) in
        [((3, -1), "Insert column", "12×12"), ((-1, 2), "Delete row", "12×11")]
    {
        let towards = (window.point(5, 5) - window.point(ruler.0, ruler.1)).normalized();
        let pos = window.point(ruler.0, ruler.1) + 10.0 * towards;
        window.at_once([Event::PointerMoved(pos)]);
        window.at_once([true, false].map(|pressed| button(pos, PointerButton::Secondary, pressed)));
        window.click(command);
        if window.editor().prompt().is_some() {
            window.press(Key::Enter);
        }
        assert_eq!(window.editor().maze().grid.size().to_string(), size);
    }
}
