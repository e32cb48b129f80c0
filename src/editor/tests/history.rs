use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::maze::{CellSet, GameKind, Size, arbitrary};

#[derive(Clone, Debug)]
enum Action {
    Run(Command),
    Press(Pos, Button),
    Move(Pos),
    Release,
    Paste,
    Type(Field, f64),
    Answer,
}

fn step() -> impl Strategy<Value = Action> {
    let is_edit = |command: &Command| {
        matches!(command, Command::Edit(_) | Command::Tool(_) | Command::Make(_))
            && !matches!(command, Command::Make(MakeCommand::Explore | MakeCommand::Set))
    };
    let commands: Vec<Command> = rows().map(|row| row.command).filter(is_edit).collect();
    let button = select(
        &[Button::Primary, Button::Primary, Button::Erase, Button::Pick, Button::Flag(0)][..],
    );
    let field =
        select(&[Field::GhostCount, Field::Speed(0), Field::CornerX(1), Field::CornerY(0)][..]);
    prop_oneof![
        8 => select(commands).prop_map(Action::Run),
        4 => (arbitrary::pos(), button).prop_map(|(pos, button)| Action::Press(pos, button)),
        4 => arbitrary::pos().prop_map(Action::Move),
        3 => Just(Action::Release),
        1 => Just(Action::Paste),
        1 => (field, 0..5_u8).prop_map(|(field, value)| Action::Type(field, value.into())),
        2 => Just(Action::Answer),
    ]
}

impl Editor {
    fn finish_gesture(&mut self) {
        self.tabs.current_mut().commit_gesture();
        self.act(&Action::Release);
    }

    fn act(&mut self, action: &Action) {
        match *action {
            Action::Run(command) => self.send(Event::Run(command)),
            Action::Press(pos, button) => self.point(Pointer::Pressed(pos.into(), button)),
            Action::Move(pos) => self.point(Pointer::Moved(pos.into())),
            Action::Release => self.point(Pointer::Released),
            Action::Paste => self.send(Event::Paste("4,1,9\n2,7,8".into())),
            Action::Type(field, value)
                if self.maze().game() == crate::maze::GameKind::Framework =>
            {
                self.send(Event::SetField(field, value));
            }
            Action::Type(..) => {}
            Action::Answer => self.answer(Answer::Accept),
        }
        self.until(|editor| !editor.is_busy() || editor.prompt().is_some());
    }
}

#[test]
fn a_seed_stays_with_its_step_when_the_history_is_trimmed() {
    let mut editor = TestEnv::new().start(&[]);
    let tab = editor.tabs.current_mut();
    for number in 1..=5010 {
        tab.edit("Corner", |maze| maze.corners[0].x = number + 1);
        if number % 1000 == 5 {
            let recipe =
                make::new_level(Settings { seed: number as u64, ..Settings::default() }, tab);
            tab.document.note_start(Some(recipe));
        }
    }
    for (step, seed) in [(5000, 5005), (4995, 5005), (4994, 4005), (0, 5)] {
        editor.go_to_step(step);
        assert_eq!(editor.tab().document.seed(), Some(seed));
    }
}

#[test]
fn a_gesture_that_changes_nothing_is_no_step() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.drag(&[(0, 0), (5, 0)]);
    assert_eq!((editor.steps(), editor.is_modified()), (0, false));
}

#[test]
fn undoing_to_the_saved_step_is_not_modified() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("Shift+V Shift+P");
    assert!(editor.is_modified());
    editor.go_to_step(0);
    assert!(!editor.is_modified());
}

#[test]
fn the_history_is_limited_by_its_memory() {
    let stripes =
        crate::Grid::from_fn(Size::clamped(1024, 1024), |pos| Tile::ALL[pos.x as usize % 2]);
    let mut editor = TestEnv::new().start(&[]);
    editor.tabs.replace(tab::Document::untitled(Maze::new(stripes.clone()).into()));
    for _ in 0..41 {
        editor.tabs.current_mut().edit("Shift", |maze| maze.grid.tiles_mut().rotate_left(1));
    }
    assert_eq!(editor.steps(), 30, "a step holds 1 MiB, and the first version a little more");
    editor.go_to_step(0);
    assert_eq!((editor.maze().grid.at(Pos::new(0, 0)), editor.is_modified()), (Tile::Wall, true));
    editor.go_to_step(1);
    assert_eq!(editor.maze().grid, stripes);
}

#[test]
fn undoing_a_reload_brings_back_the_notes() {
    let env = TestEnv::new();
    let ours = MazeFile::from(picture::maze(PLAYABLE)).to_text() + "Our note\n";
    env.write("a.maze", &ours);
    let mut editor = env.start(&[env.path("a.maze")]);
    env.put("a.maze", &picture::maze(PLAYABLE));
    editor.until(|editor| editor.steps() == 1);
    editor.keys("Ctrl+Z Ctrl+S");
    assert_eq!(env.text("a.maze"), ours);
}

proptest! {
    #![proptest_config(arbitrary::seeded(150))]

    #[test]
    fn anything_undone_gives_the_first_maze_and_redone_the_last(steps in vec(step(), 1..60)) {
        let env = TestEnv::new();
        let mut editor = env.start(&[]);
        editor.tabs.replace(tab::Document::untitled(picture::maze(PLAYABLE).into()));
        let first = editor.maze().clone();
        for step in steps {
            editor.act(&step);
            prop_assert!(Tile::MARKERS.iter().all(|&marker| editor.maze().grid.count(|tile| tile == marker) <= 1));
        }
                editor.answer(Answer::Cancel);
        editor.finish_gesture();
        let last = editor.maze().clone();
let done = editor.tab().document.history().steps_done();
        (0..done).for_each(|_| editor.press("Ctrl+Z"));
        prop_assert_eq!(editor.maze(), &first);
        (0..done).for_each(|_| editor.press("Ctrl+Y"));
        prop_assert_eq!(editor.maze(), &last);
    }

    #[test]
    fn whatever_the_editor_holds_opens_again_from_its_file_and_its_copy(
        steps in vec(step(), 0..30),
        game in select(&[GameKind::Framework, GameKind::Berkeley][..]),
        filling in select(&Tile::ALL[..6]),
    ) {
        let env = TestEnv::new();
        let mut editor = env.start(&[]);
        let mut maze = crate::edit::Blank::Room.maze(Size::clamped(20, 18), game, crate::Symmetry::None);
        maze.grid.tiles_mut().fill(filling);
        editor.tabs.replace(tab::Document::unsaved("New maze", maze.into()));
        for step in steps {
            editor.act(&step);
        }
        editor.answer(Answer::Cancel);
        editor.send(Event::ShowTab(0));
        editor.finish_gesture();
        let held = editor.maze().clone();
        let name = format!("a.{}", editor.tab().document.kind().extension());
        let (bytes, _) = crate::storage::encode(&editor.tab().document.to_file(), editor.tab().document.kind(), editor.preferences.figure).unwrap();
        env.write(&name, bytes);
        let locks = if held.game() == GameKind::Berkeley { CellSet::default() } else { held.locks.clone() };
        prop_assert_eq!(env.get(&name), Maze { locks, ..held.clone() });
        env.pass(Duration::from_secs(1));
        editor.poll();
        drop(editor);
        let mut editor = env.start(&[]);
        editor.accept_default();
        prop_assert!(editor.tabs().iter().any(|tab| *tab.maze() == held));
    }
}
