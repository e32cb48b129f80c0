use std::{path::Path, sync::Arc};

use super::*;
use crate::maze::picture::maze;

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    fn title(&self) -> &str {
        &self.harness.state().title
    }

    fn close(&mut self) {
        self.harness
            .input_mut()
            .viewports
            .entry(egui::ViewportId::ROOT)
            .or_default()
            .events
            .push(egui::ViewportEvent::Close);
        self.settle();
    }
}

#[test]
fn the_title_follows_edits_saves_and_new_names() {
    let mut window = Window::new();
    window.drag((1, 6), (1, 6));
    assert_eq!(window.title(), "a.maze* - Mazewright");
    window.env.will_choose("b.maze");
    window.click("File");
    window.click("Save as…");
    window.until(|window| window.title() == "b.maze - Mazewright");
    assert_eq!(&window.env.get("b.maze"), window.editor().maze());
}

#[test]
fn a_maze_opens_from_the_dialog_the_list_and_a_drop() {
    let mut window = Window::new();
    let dropped = window.env.put("d.maze", &maze("#P#"));
    window.env.put("b.maze", &maze("P.."));
    window.env.will_choose("b.maze");
    window.ctrl(Key::O);
    window.until(|window| window.editor().picture() == "P..");
    window.click("a.maze");
    assert_eq!(window.editor().maze(), &maze(PLAYABLE));
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(dropped)));
    window.settle();
    assert_eq!(window.editor().picture(), "#P#");
}

#[test]
fn new_takes_a_size_and_a_typed_path_saves_it_despite_its_errors() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    window.at_once([Event::Text("7".into())]);
    window.click("Empty room");
    window.type_into("New height", "5");
    window.press(Key::Enter);
    assert_eq!(window.editor().picture(), "####### #_____# #_____# #_____# #######");

    window.ctrl(Key::S);
    assert!(window.shows("Save with 3 errors?"));
    window.click("Save anyway");
    window.until(|window| window.shows("Type a path."));
    window.at_once([Event::Text("mine".into())]);
    window.press(Key::Enter);
    assert_eq!(&window.env.get("mine.maze"), window.editor().maze());
}

#[test]
fn closing_the_window_asks_about_unsaved_work() {
    let mut window = Window::new();
    window.drag((1, 6), (1, 6));
    window.close();
    window.press(Key::Escape);
    assert!(!window.harness.state().may_close && !window.shows("Save the changes"));
    window.close();
    window.press(Key::Enter);
    assert!(window.harness.state().may_close);
    assert_eq!(&window.env.get("a.maze"), window.editor().maze());
}

#[test]
fn tabs_are_switched_by_a_click_and_closed_by_a_middle_click() {
    let mut window = Window::new();
    window
        .harness
        .input_mut()
        .dropped_files
        .push(Arc::new(Dropped(window.env.put("b.maze", &maze("P..")))));
    window.settle();
    window.drag((1, 0), (1, 0));
    window.click("Tab a.maze");
    assert!(window.shows("Tab b.maze, unsaved") && window.title() == "a.maze - Mazewright");
    let tab = window.harness.get_by_label("Tab a.maze").rect().center();
    window.drag_with(PointerButton::Middle, tab, tab);
    assert_eq!(window.editor().tab_row(), "[b.maze*]");
}

#[test]
fn tabs_that_do_not_fit_are_reached_from_a_list() {
    let env = TestEnv::new();
    let paths: Vec<_> =
        (0..12).map(|number| env.put(&format!("{number}.maze"), &maze("P.."))).collect();
    assert!(!Window::showing(env.clone(), env.start(&paths[..3])).shows("3 tabs"));
    let mut window = Window::showing(env.clone(), env.start(&paths));
    window.click("12 tabs");
    window.click("Go to 9.maze");
    assert_eq!(window.title(), "9.maze - Mazewright");
}

#[test]
fn the_list_of_tabs_never_clips_the_current_one() {
    let env = TestEnv::new();
    let paths: Vec<_> = (0..12)
        .map(|number| {
            env.put(&format!("level {number}.maze"), &crate::maze::picture::maze(PLAYABLE))
        })
        .collect();
    let mut editor = env.start(&paths);
    editor.send(crate::editor::Event::ShowTab(11));
    let mut window = Window::showing(env, editor);
    for width in [1280.0, 1024.0] {
        window.harness.set_size(egui::vec2(width, 840.0));
        window.settle();
        let [tab, list] =
            ["Tab level 11.maze", "12 tabs"].map(|label| window.harness.get_by_label(label).rect());
        assert!(tab.right() <= list.left(), "{tab:?} {list:?}");
    }
}

#[test]
fn the_status_bar_does_not_call_a_layout_in_the_game_s_folder_ready() {
    for (name, is_ready) in [("a.lay", false), ("../a.lay", true)] {
        let env = TestEnv::new();
        let editor = env.start(&[env.write(name, "%%%%%%\n%P..G%\n%.%%.%\n%....%\n%%%%%%\n")]);
        let window = Window::showing(env, editor);
        assert_eq!(window.shows("Ready to play"), is_ready);
        assert_eq!(window.shows("move it out of data/maze"), !is_ready);
    }
}
