use super::*;
use crate::editor::tools::ToolKind;
use crate::{edit::reshape::Anchor, maze::Size};

const BLANK: &str = "_____ _____ _____";

fn after(before: &str, keys: &'static str, drag: &[(i32, i32)]) -> String {
    let env = TestEnv::new();
    let mut editor = env.editing(before);
    let start = editor.picture();
    editor.keys(keys);

    editor.hold(Button::Primary, drag);
    let preview = editor.picture();
    editor.keys("Escape");
    editor.point(Pointer::Released);
    assert_eq!((editor.picture(), editor.steps()), (start.clone(), 0), "Escape cancels");

    editor.drag(drag);
    assert_eq!(editor.picture(), preview, "the preview is what is committed");
    editor.keys("Ctrl+Z");
    assert_eq!(editor.picture(), start, "it is one step");
    preview
}

#[test]
fn each_tool_previews_cancels_and_is_one_step() {
    assert_eq!(after(BLANK, "B", &[(0, 0), (4, 0), (4, 9)]), "##### ____# ____#");
    assert_eq!(after(BLANK, "L 2", &[(0, 0), (0, 2), (4, 2)]), "..___ _..._ ___..");
    assert_eq!(after(BLANK, "L", &[(0, 0), (4, 1)]), "##### _____ _____");
    assert_eq!(after(BLANK, "R", &[(3, 2), (-4, -4)]), "####_ #__#_ ####_");
    assert_eq!(after(BLANK, "Shift+R", &[(1, 0), (3, 2)]), "_###_ _###_ _###_");
    assert_eq!(after("__#__ _#___ #____", "F 2", &[(0, 0)]), "..#__ .#___ #____");
}

#[test]
fn a_marker_moves_and_leaves_no_trail() {
    assert_eq!(after("P....", "4", &[(1, 0), (2, 0), (3, 0)]), "_..P.");
    assert_eq!(after("=G= ...", "Shift+R 9", &[(0, 1), (2, 1)]), "=== ..G");
}

#[test]
fn the_mirror_handles_odd_and_even_sizes_and_never_copies_a_marker() {
    assert_eq!(after(BLANK, "M", &[(0, 0), (2, 0), (2, 1)]), "##### __#__ _____");
    assert_eq!(after("____ ____ ____ ____", "M M M 2", &[(0, 1)]), "____ .__. .__. ____");
    assert_eq!(after(BLANK, "M M M 4", &[(0, 0)]), "P____ _____ _____");
    assert_eq!(after("____P", "M", &[(0, 0), (1, 0)]), "##_#P");
}

#[test]
fn the_right_button_erases_and_picking_chooses_a_code() {
    let mut editor = TestEnv::new().editing("#o#");
    editor.hold(Button::Pick, &[(1, 0)]);
    editor.hold(Button::Erase, &[(0, 0), (1, 0)]);
    editor.point(Pointer::Released);
    assert_eq!((editor.picture().as_str(), editor.toolbox().tile), ("__#", Tile::PowerPill));
    editor.keys("I");
    editor.drag(&[(2, 0)]);
    assert_eq!(
        (editor.toolbox().tile, editor.toolbox().tool),
        (Tile::Wall, ToolKind::PaintsFreehand.tool())
    );
}

#[test]
fn a_selection_moves_flips_and_erases_with_its_corners() {
    let mut editor = TestEnv::new().editing("G____ _#.__ _____");
    editor.keys("S");
    editor.drag(&[(1, 1), (2, 1)]);
    editor.drag(&[(1, 1), (9, 2)]);
    assert_eq!(
        (editor.picture().as_str(), editor.maze().corners[0]),
        ("G____ _____ ___#.", Pos::new(3, 2))
    );
    editor.keys("Shift+H");
    assert_eq!(
        (editor.picture().as_str(), editor.maze().corners[0]),
        ("G____ _____ ___.#", Pos::new(4, 2))
    );
    editor.keys("Delete");
    assert_eq!((editor.picture().as_str(), editor.steps()), ("G____ _____ _____", 3));
}

#[test]
fn a_selection_that_moves_on_gives_back_what_it_covered() {
    let mut editor = TestEnv::new().editing("#.=P._");
    editor.keys("S");
    editor.drag(&[(0, 0), (1, 0)]);
    editor.drag(&[(0, 0), (2, 0)]);
    assert_eq!(editor.picture(), "__#.._");
    editor.drag(&[(2, 0), (4, 0)]);
    assert_eq!((editor.picture().as_str(), editor.steps()), ("__=P#.", 2));
}

#[test]
fn the_clipboard_holds_rows_of_codes_and_a_paste_floats_until_it_is_put_down() {
    let mut editor = TestEnv::new().editing("P.___ #o___");
    editor.keys("S");
    editor.drag(&[(0, 0), (1, 1)]);
    editor.take_requests();
    editor.keys("Ctrl+C");
    assert_eq!(editor.take_requests(), [Request::Copy("4\t2\n1\t3\n".into())]);

    editor.send(Event::Paste("4\t2\n1\t3\n".into()));
    editor.point(Pointer::Moved(Pos::new(2, 0).into()));
    assert_eq!((editor.picture().as_str(), editor.steps()), ("_.P._ #o#o_", 0));
    editor.drag(&[(3, 0)]);
    assert_eq!((editor.picture().as_str(), editor.steps()), ("_._P. #o_#o", 1));
    editor.keys("Ctrl+X");
    assert_eq!(editor.picture(), "P.___ #o___");

    editor.send(Event::Paste("hello".into()));
    assert!(editor.says().contains("does not hold rows of codes"));
}

#[test]
fn everything_can_be_drawn_from_the_keyboard() {
    let mut editor = TestEnv::new().editing(BLANK);
    editor.keys("Up Left 3 Enter Right 1 R Enter Right Right Down Down Enter");
    assert_eq!((editor.picture().as_str(), editor.steps()), ("o###_ _#_#_ _###_", 2));
}

#[test]
fn half_a_maze_is_mirrored_onto_the_other_and_enter_never_removes_a_marker() {
    let mut editor = TestEnv::new().editing("#P._^ G=.__");
    editor.command(EditCommand::MakeSymmetric);
    assert!(
        matches!(editor.prompt(), Some(Prompt::Symmetric(half)) if half.lost == ["the first stop"])
    );
    editor.accept_default();
    assert_eq!(editor.steps(), 0);
    editor.command(EditCommand::MakeSymmetric);
    editor.send(Event::Dialog(DialogEvent::KeepHalf(Dir::Right)));
    editor.accept_default();
    assert_eq!(editor.picture(), "_P._^ G_.__");
    assert!(editor.tab().tool_state.mirror().mirrors_x());
}

#[test]
fn a_flag_is_dragged_and_a_click_on_it_paints_nothing() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.hold(Button::Flag(0), &[(1, 0), (4, 3)]);
    editor.point(Pointer::Released);
    assert_eq!(editor.maze().corners, [Pos::new(4, 4)]);
    editor.hold(Button::Flag(0), &[(4, 4)]);
    editor.point(Pointer::Released);
    assert_eq!((editor.maze().grid.at(Pos::new(4, 4)), editor.steps()), (Tile::Pill, 1));
}

#[test]
fn resizing_moves_the_corners_and_says_first_what_it_cuts_off() {
    let mut editor = TestEnv::new().editing("P.o ^.G");
    let larger = Size::clamped(5, 3);
    let smaller = Size::clamped(1, 2);
    editor.keys("Ctrl+Shift+R");
    let mut remark_on = |size, anchor| {
        editor.fill_in(Form::Resize { size, stretches: false, anchor });
        let Some(Prompt::Form { remark, .. }) = editor.prompt() else { panic!("no form") };
        remark.clone()
    };
    assert_eq!(
        remark_on(smaller, Anchor(2, 0)).unwrap(),
        "This cuts off Pac-Man, the first stop, 2 pills, 2 tunnels and 1 scatter corner."
    );
    assert_eq!(remark_on(larger, Anchor(2, 2)).unwrap(), "This cuts off 2 tunnels.");
    editor.accept_default();
    assert_eq!(
        (editor.picture().as_str(), editor.maze().corners[0]),
        ("##### ##P.o ##^.G", Pos::new(3, 2))
    );
}

#[test]
fn an_inserted_line_carries_corridors_through_and_deleting_one_asks() {
    let mut editor = TestEnv::new().editing("#.G_ #.=#");
    editor.command(EditCommand::InsertLine(Dir::Down));
    assert_eq!(
        (editor.picture().as_str(), editor.maze().corners[0]),
        ("#.G_ #.=# #.=#", Pos::new(1, 2))
    );
    editor.command(EditCommand::DeleteLine(Dir::Right));
    assert!(editor.asks().contains("This cuts off 3 pills and 1 scatter corner."));
    editor.accept_default();
    editor.keys("Right");
    editor.command(EditCommand::DeleteLine(Dir::Right));
    assert_eq!(editor.picture(), "#G #= #=");
}

#[test]
fn a_field_is_one_step_however_it_was_typed() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    for count in [0.0, 1.0, 3.0] {
        editor.send(Event::SetField(Field::GhostCount, count));
    }
    editor.send(Event::SetField(Field::Speed(2), 0.855));
    editor.send(Event::FinishField);
    assert_eq!(
        editor.maze().speeds.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["0.85", "0.80", "0.855"]
    );
    assert_eq!(
        (&editor.maze().corners[1..], editor.steps()),
        (&[Pos::new(9, 1), Pos::new(1, 10)][..], 2)
    );
}

#[test]
fn a_line_starts_from_the_last_end_that_was_not_undone() {
    let [undone, straight] = [true, false].map(|detours| {
        let mut editor = TestEnv::new().editing(PLAYABLE);
        let line_to = |editor: &mut Editor, cell| {
            editor.hold(Button::Line, &[cell]);
            editor.point(Pointer::Released);
        };
        editor.keys("3");
        editor.drag(&[(3, 1)]);
        if detours {
            line_to(&mut editor, (7, 1));
            editor.keys("Ctrl+Z Ctrl+Y Ctrl+Z");
        }
        line_to(&mut editor, (3, 4));
        editor.picture()
    });
    assert_eq!(undone, straight);
}
