//! Versions: no turn of the design loop loses a level.

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    Algorithm,
    maze::{Area, arbitrary},
};

impl Editor {
    fn versions(&self) -> Vec<String> {
        self.tab().document.versions().all.iter().map(|version| version.lineage.words()).collect()
    }

    fn version(&self, place: usize) -> Revision {
        self.tab().document.versions().all[place].id
    }
}

#[test]
fn levels_that_were_undone_and_painted_over_are_still_there() {
    let mut editor = TestEnv::new().start(&[]);
    let levels = [(); 3].map(|()| {
        editor.keys("Ctrl+G");
        editor.maze().clone()
    });
    editor.keys("Shift+P Ctrl+Z Ctrl+Z Ctrl+Z 6");
    editor.drag(&[(0, 0)]);
    let painted = editor.maze().clone();
    editor.keys("Comma");
    assert_eq!(
        editor.versions(),
        [
            "DFS, seed 0",
            "DFS, seed 100",
            "DFS, seed 200",
            "DFS, seed 300",
            "DFS, seed 300, then 1 edit",
            "DFS, seed 100, then 1 edit"
        ]
    );
    for level in levels.iter().rev() {
        editor.keys("Comma");
        assert_eq!(editor.maze(), level);
    }
    editor.keys("Period Period Period Period Period");
    assert_eq!(
        (editor.maze(), editor.says(), editor.versions().len()),
        (&painted, "This is the newest version.", 6)
    );
}

#[test]
fn a_version_comes_with_its_ghosts_locks_and_settings_and_undo_comes_back() {
    let mut editor = TestEnv::new().start(&[]);
    editor.send(Event::SetField(Field::GhostCount, 2.0));
    editor.keys("K");
    editor.drag(&[(1, 1), (5, 5)]);
    let first = (editor.maze().clone(), editor.generator());
    editor.send(Event::SetGenerator(Settings { algorithm: Algorithm::Prim, ..editor.generator() }));
    editor.keys("Ctrl+Shift+N");
    let second = (editor.maze().clone(), editor.generator());
    editor.send(Event::GoToVersion(editor.version(1)));
    assert_eq!((editor.maze().clone(), editor.generator()), first);
    editor.keys("Ctrl+Z");
    assert_eq!((editor.maze().clone(), editor.generator()), second);
    assert_eq!(editor.versions(), ["DFS, seed 0", "DFS, seed 0, then 2 edits", "Prim, seed 100"]);
}

#[test]
fn repairs_and_new_parts_are_named_and_a_version_opens_as_a_maze_of_its_own() {
    let mut editor = TestEnv::new().start(&[]);
    editor.drag(&[(4, 1)]);
    editor.keys("Ctrl+Shift+F S");
    editor.drag(&[(1, 1), (26, 9)]);
    editor.keys("Ctrl+G");
    assert_eq!(editor.versions().last().unwrap(), "New top");
    assert_eq!(editor.versions()[1], "DFS, seed 0, then 1 edit");
    let maze = editor.maze().clone();
    editor.command(FileCommand::DuplicateTab);
    assert_eq!(
        (editor.tab_row().as_str(), editor.maze(), editor.versions()),
        ("Untitled* [Untitled 2*]", &maze, vec!["New top".into()])
    );
}

#[test]
fn the_selection_is_taken_from_a_version_of_the_same_size() {
    let mut editor = TestEnv::new().start(&[]);
    let old = editor.maze().clone();
    editor.keys("Ctrl+G S");
    let new = editor.maze().clone();
    editor.send(Event::TakeFromVersion(editor.version(0)));
    assert!(editor.says().starts_with("Select the part"));
    editor.drag(&[(0, 18), (13, 30)]);
    editor.send(Event::TakeFromVersion(editor.version(0)));
    let bottom = Area::spanning(Pos::new(0, 18), Pos::new(27, 30));
    for (pos, tile) in editor.maze().grid.cells() {
        assert_eq!(tile, if bottom.contains(pos) { &old } else { &new }.grid.at(pos), "{pos}");
    }
    for (ghost, &corner) in old.corners.iter().enumerate() {
        assert_eq!(
            editor.maze().corners[ghost],
            if bottom.contains(corner) { corner } else { new.corners[ghost] }
        );
    }

    editor
        .send(Event::SetGenerator(Settings { size: Size::clamped(22, 22), ..editor.generator() }));
    editor.keys("Ctrl+Shift+N Ctrl+A");
    editor.send(Event::TakeFromVersion(editor.version(0)));
    assert_eq!(editor.says(), "That version has another size.");
}

#[test]
fn when_the_memory_is_full_the_oldest_versions_go_but_never_the_first() {
    let solid = Maze::new(crate::Grid::filled(Size::clamped(1024, 1024), Tile::Wall));
    let mut editor = TestEnv::new().start(&[]);
    let tab = editor.tabs.replace(tab::Document::untitled(solid.clone().into()));
    for x in 0..40 {
        let mut maze = solid.clone();
        maze.grid.set(Pos::new(x, 1), Tile::Floor);
        tab.keep_change(&x.to_string(), maze, |_| {});
    }
    let names = editor.versions();
    assert_eq!((&*names[0], &*names[1], names.len(), editor.steps()), ("New maze", "25", 16, 40));
}

#[test]
fn every_version_is_rated_and_then_the_editor_rests() {
    let env = TestEnv::new();
    let mut editor = env.start(&[]);
    editor.keys("Ctrl+G Ctrl+G");
    let canvas = emath::Rect::from_min_size(emath::Pos2::ZERO, emath::Vec2::splat(500.0));
    editor.send(Event::View(ViewChange::Canvas(canvas, 1.0)));
    let rated = |editor: &Editor| {
        let all = editor.tab().document.versions().all.iter();
        all.filter(|version| version.appraisal.is_some_and(|found| found.difficulty.is_some()))
            .count()
    };
    editor.until(|editor| rated(editor) > 0);
    assert!(editor.tab().meter.is_settled() && rated(&editor) == 1, "the meter comes first");
    editor.until(|editor| rated(editor) == 3);
}

proptest! {
#![proptest_config(arbitrary::seeded(20))]

#[test]
fn every_level_that_was_generated_can_be_reached_and_none_is_listed_twice(
keys in vec(select(&["Ctrl+G", "Ctrl+Shift+N", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Comma", "Period", "Shift+P", "Shift+V", "Ctrl+Shift+F"][..]), 1..25),
) {
    let mut editor = TestEnv::new().start(&[]);
    let mut generated = vec![editor.maze().clone()];
    for key in keys {
        editor.keys(key);
        if ["Ctrl+G", "Ctrl+Shift+N"].contains(&key) {
            generated.push(editor.maze().clone());
        }
    }
    (0..60).for_each(|_| editor.keys("Period"));
    let mut reached = Vec::new();
    while editor.says() != "This is the first version." {
        prop_assert!(!reached.contains(editor.maze()));
        reached.push(editor.maze().clone());
        editor.keys("Comma");
    }
    prop_assert!(generated.iter().all(|level| reached.contains(level)));
}
}
