use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::maze::{Tile, arbitrary};

#[derive(Clone, Debug)]
enum Step {
    Run(Command),
    Press(Pos, Button),
    Move(Pos),
    Release,
    Paste,
    Type(Field, f64),
    Answer,
}

fn step() -> impl Strategy<Value = Step> {
    let edits = entries().map(|(_, entry)| entry.command).filter(|command| {
        !command.is_about_files() && !matches!(command, Command::Gallery | Command::Play)
    });
    let commands: Vec<Command> = edits.chain(Tile::ALL.map(Command::ChooseTile)).collect();
    let button = select(
        &[Button::Primary, Button::Primary, Button::Erase, Button::Pick, Button::Flag(0)][..],
    );
    let field =
        select(&[Field::GhostCount, Field::Speed(0), Field::CornerX(1), Field::CornerY(0)][..]);
    prop_oneof![
        8 => select(commands).prop_map(Step::Run),
        4 => (arbitrary::pos(), button).prop_map(|(pos, button)| Step::Press(pos, button)),
        4 => arbitrary::pos().prop_map(Step::Move),
        3 => Just(Step::Release),
        1 => Just(Step::Paste),
        1 => (field, 0..5_u8).prop_map(|(field, value)| Step::Type(field, value.into())),
        2 => Just(Step::Answer),
    ]
}

#[test]
fn a_gesture_that_changes_nothing_is_no_step() {
    let mut editor = Desk::new().editing(PLAYABLE);
    editor.drag(&[(0, 0), (5, 0)]);
    assert_eq!((editor.document.steps(), editor.document.is_modified()), (0, false));
}

#[test]
fn undoing_to_the_saved_step_is_not_modified() {
    let mut editor = Desk::new().editing(PLAYABLE);
    editor.keys("Ctrl+Shift+Right Shift+P");
    assert!(editor.document.is_modified());
    editor.go_to_step(0);
    assert!(!editor.document.is_modified());
}

proptest! {
    #![proptest_config(arbitrary::seeded(150))]

    #[test]
    fn anything_undone_gives_the_first_maze_and_redone_the_last(steps in vec(step(), 1..60)) {
        let desk = Desk::new();
        let mut editor = desk.start(None);
        editor.replace_document(Document::untitled(picture::maze(PLAYABLE).into()));
        let first = editor.maze().clone();
        for step in steps {
            match step {
                Step::Run(command) => editor.run(command),
                Step::Press(pos, button) => editor.pointer_pressed(pos, button),
                Step::Move(pos) => editor.pointer_moved(pos),
                Step::Release => editor.pointer_released(),
                Step::Paste => editor.paste("4,1,9\n2,7,8"),
                Step::Type(field, value) => editor.set_field(field, value),
                Step::Answer => editor.answer(Answer::Accept),
            }
            editor.until(|editor| editor.busy_with().is_none());
            prop_assert!(Tile::MARKERS.iter().all(|&marker| editor.maze().grid.count(|tile| tile == marker) <= 1));
        }
        editor.settle();
        let (last, done) = (editor.maze().clone(), editor.document.steps_done());
        editor.prompt = None;
        (0..done).for_each(|_| editor.run(Command::Undo));
        prop_assert_eq!(editor.maze(), &first);
        (0..done).for_each(|_| editor.run(Command::Redo));
        prop_assert_eq!(editor.maze(), &last);
    }
}
