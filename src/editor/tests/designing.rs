use super::*;
use crate::maze::{Size, Symmetry};

#[test]
fn a_sketch_is_finished_again_and_again_until_the_next_edit() {
    let mut editor = TestEnv::new().start(&[]);
    editor.start_sketch();
    editor.drag(&[(5, 3), (5, 10), (10, 10)]);
    editor.poll();
    let sketch = editor.maze().clone();
    assert_eq!(editor.tab().findings().lacks.len(), 5);

    editor.keys("Ctrl+G");
    let first = editor.maze().clone();
    editor.keys("Ctrl+G");

    assert_eq!(
        (
            editor.tab().document.exact_recipe().unwrap().sketch().cloned(),
            editor.maze().locks.cells().count(),
            editor.readiness()
        ),
        (Some(sketch), 26, Readiness::Ready)
    );
    assert!(*editor.maze() != first && editor.tab().tool_state.mirror() == Symmetry::LeftRight);
    editor.keys("Ctrl+Shift+G");
    assert!(editor.asks().starts_with("Explore ways to finish"));
    editor.answer(Answer::Cancel);
    editor.keys("Shift+P");
    assert_eq!(editor.generation(), Generation::RoundLocks);
}

#[test]
fn a_sketch_that_cannot_be_finished_is_left_alone_with_the_place_shown() {
    let mut editor = TestEnv::new().start(&[]);
    editor.start_sketch();
    editor.drag(&[(5, 0), (5, 10)]);
    editor.keys("Ctrl+G");
    assert!(editor.says().contains("lies in the border"));
    assert_eq!((editor.steps(), editor.tab().highlighted_area.unwrap().min), (1, Pos::new(5, 0)));
}

#[test]
fn whatever_is_moved_and_moved_back_is_as_it_was_to_the_last_pill() {
    let mut editor = TestEnv::new().start(&[]);
    let level = editor.maze().clone();
    let mut moves = 0;
    editor.keys("V M M M M");
    for (pos, [there, back]) in level
        .grid
        .area()
        .cells()
        .step_by(3)
        .zip([["Up", "Down"], ["Left", "Right"], ["Down", "Up"]].into_iter().cycle())
    {
        editor.point(Pointer::Moved(pos.into()));
        editor.keys(there);
        if *editor.maze() != level {
            editor.keys(back);
            moves += 2;
        }
        assert_eq!((editor.maze(), editor.steps()), (&level, moves), "{pos} {there}");
    }
    assert!(moves > 60, "{moves}");
}

#[test]
fn resize_stretches_a_design_and_anchored_it_names_the_tunnels_that_it_seals() {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("Ctrl+Shift+R");
    let Some(&Prompt::Form { form: Form::Resize { stretches: true, anchor, .. }, .. }) =
        editor.prompt()
    else {
        panic!()
    };
    let size = Size::clamped(36, 35);
    editor.fill_in(Form::Resize { size, stretches: false, anchor });
    assert!(
        matches!(editor.prompt(), Some(Prompt::Form { remark: Some(remark), .. }) if remark.contains("tunnel"))
    );
    editor.fill_in(Form::Resize { size, stretches: true, anchor });
    editor.accept_default();
    editor.poll();
    assert_eq!((editor.maze().grid.size(), editor.readiness()), (size, Readiness::Ready));
}

#[test]
fn a_selection_or_the_maze_is_rotated_and_nudged() {
    let mut editor = TestEnv::new().editing("____ P.o_ ____");
    editor.keys("S");
    editor.drag(&[(0, 1), (2, 1)]);
    editor.keys("E Right");
    assert_eq!(editor.picture(), "__P_ __._ __o_");
    editor.keys("Escape Q");
    assert!(editor.says().starts_with("Select the part to turn"));
    editor.keys("Ctrl+A Q");
    assert_eq!(editor.picture(), "___ P.o ___ ___");
}

#[test]
fn the_mirror_turns_with_the_maze_and_back_with_undo() {
    let mut editor = TestEnv::new().editing("____ P.o_ ____");
    for (keys, mirror) in [
        ("M Ctrl+A", Symmetry::LeftRight),
        ("E", Symmetry::TopBottom),
        ("Ctrl+Z", Symmetry::LeftRight),
        ("Ctrl+Y Escape", Symmetry::TopBottom),
        ("Shift+V Ctrl+Z", Symmetry::TopBottom),
        ("Ctrl+A E", Symmetry::LeftRight),
    ] {
        editor.keys(keys);
        assert_eq!(editor.tab().tool_state.mirror(), mirror, "{keys}");
    }
    editor.go_to_step(0);
    assert_eq!(editor.tab().tool_state.mirror(), Symmetry::LeftRight, "two turns at once");
}

#[test]
fn shift_and_a_click_draws_a_line_from_the_last_cell() {
    let mut editor = TestEnv::new().editing("____ ____ ____");
    editor.drag(&[(0, 0), (1, 0)]);
    editor.hold(Button::Line, &[(1, 2)]);
    editor.point(Pointer::Released);
    assert_eq!(editor.picture(), "##__ _#__ _#__");
}

#[test]
fn a_second_house_leaves_nothing_of_the_first() {
    for tile in ["_", "#"] {
        let stamped = |places: &[(i32, i32)]| {
            let mut editor = TestEnv::new().editing(&(tile.repeat(24) + " ").repeat(20));
            editor.keys("H");
            for &place in places {
                editor.drag(&[place]);
            }
            editor.picture()
        };
        assert_eq!(stamped(&[(7, 6), (16, 13)]), stamped(&[(16, 13)]));
    }
}

#[test]
fn a_paste_too_large_says_so() {
    let mut editor = TestEnv::new().editing("#_#.. #_#..");
    editor.send(Event::Paste("1\n1\n1".into()));
    assert!(editor.says().contains("do not fit"));
}

#[test]
fn the_mirror_is_the_generator_s_symmetry_and_the_next_start_has_the_last_one_used() {
    let env = TestEnv::new();
    let mut editor = env.start(&[]);
    for mirror in [Symmetry::None, Symmetry::Both, Symmetry::LeftRight, Symmetry::TopBottom] {
        editor.send(Event::Run(ToolCommand::Mirror(mirror).into()));
        editor.keys("Ctrl+G");
        assert_eq!(
            (Symmetry::of(&editor.maze().grid), editor.tab().tool_state.mirror()),
            (mirror, mirror)
        );
    }
    editor.store_preferences();
    assert_eq!(env.start(&[]).tab().tool_state.mirror(), Symmetry::TopBottom);
    editor.keys("M Ctrl+N");
    editor.accept_default();
    assert_eq!(
        editor.tab().tool_state.mirror(),
        Symmetry::Both,
        "a new maze leaves the mirror as it is"
    );
}

#[test]
fn the_command_line_of_a_finished_sketch_names_a_sketch_even_after_an_edit() {
    let mut editor = TestEnv::new().start(&[]);
    editor.start_sketch();
    editor.drag(&[(5, 3), (5, 10)]);
    editor.keys("Ctrl+G Shift+P");
    editor.send(Event::Run(MakeCommand::CopyCommandLine.into()));
    let line = "mazewright generate --seed 100 --around sketch.maze";
    assert_eq!(editor.take_requests(), [Request::Copy(line.into())]);
}

#[test]
fn locks_follow_their_cells_and_the_mirror_and_generating_leaves_them() {
    let env = TestEnv::new();
    let mut editor = env.start(&[]);
    let wall = editor
        .maze()
        .grid
        .area()
        .grown(-3)
        .cells()
        .find(|&pos| editor.maze().grid.at(pos) == Tile::Wall)
        .unwrap();
    editor.keys("K");
    editor.drag(&[(wall.x, wall.y)]);
    let locked = editor.maze().clone();
    assert!(locked.locks.cells().count() >= 8 && locked.is_locked(Pos::new(27 - wall.x, wall.y)));
    editor.keys("Ctrl+R");
    assert!(
        editor.maze().grid != locked.grid && locked.locks_broken_by(&editor.maze().grid).is_empty()
    );
    editor.keys("Ctrl+Z Shift+V Ctrl+A E");
    editor.command(EditCommand::InsertLine(Dir::Down));
    assert!(editor.maze().locks.cells().all(|pos| editor.maze().grid.at(pos) == Tile::Wall));
    editor.keys("Ctrl+Z Ctrl+A Q Escape K Shift+V");
    assert_eq!(editor.maze().locks, locked.locks);
    editor.hold(Button::Erase, &[(wall.x, wall.y)]);
    editor.point(Pointer::Released);
    assert!(editor.maze().locks.is_empty());
    editor.keys("Ctrl+A Ctrl+K Ctrl+R");
    assert!(
        editor.says().contains("the locks leave no room")
            && editor.tab().highlighted_area.is_some()
    );
}

#[test]
fn a_word_on_open_floor_is_finished_and_locked() {
    let mut editor = TestEnv::new().start(&[]);
    editor.keys("Ctrl+N");
    editor.fill_in(Form::New {
        size: crate::Size::ARCADE,
        blank: crate::edit::Blank::Room,
        game: crate::maze::GameKind::Framework,
    });
    editor.accept_default();
    editor.send(Event::Run(EditCommand::Word.into()));
    editor.fill_in(Form::Word("a longer one".into()));
    assert!(
        matches!(editor.prompt(), Some(Prompt::Form { remark: Some(why), .. }) if why.contains("will first stretch the maze"))
    );
    editor.fill_in(Form::Word("Hi".into()));
    editor.accept_default();
    editor.keys("Enter");
    let drawn = editor.maze().grid.count(|tile| tile == Tile::Wall) - 114;
    editor.keys("Ctrl+G");
    assert_eq!(
        (editor.readiness(), editor.maze().locks.cells().count()),
        (Readiness::Ready, drawn)
    );
}

#[test]
fn pac_man_and_power_pills_are_dragged_by_themselves() {
    let mut editor = TestEnv::new().editing("######### #o..P..o# #########");
    editor.keys("V M");
    editor.drag(&[(1, 1), (2, 1), (2, 2)]);
    editor.drag(&[(4, 1), (5, 1)]);
    assert_eq!(editor.picture(), "######### #.o..Po.# #########");
}

#[test]
fn the_house_is_lifted_or_stamped_far_away_and_comes_back_exactly() {
    for tool in ["V", "H"] {
        let mut editor = TestEnv::new().start(&[]);
        let before = editor.maze().clone();
        let spawn = |editor: &Editor| editor.maze().grid.marker(Tile::GhostSpawn).unwrap();
        let Pos { x, y } = spawn(&editor);
        editor.keys(tool);
        editor.drag(&[(x, y), (x, y + 9)]);
        assert_eq!((spawn(&editor).y, crate::check(editor.maze())), (y + 9, vec![]), "{tool}");
        assert_eq!(editor.tab().findings().shape.rooms, 0);
        editor.keys("V");
        editor.drag(&[(x, y + 9), (x, y)]);
        assert_eq!(editor.maze(), &before);
    }
}
