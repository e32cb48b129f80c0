//! The real window's widgets and events, with no display.

mod canvas;
mod commands;
mod difficulty;
mod fields;
mod files;
mod keyboard;
mod panels;
mod storm;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{App, desktop::DEFAULT_SIZE, input_queue::InputQueue};
use crate::{
    editor::{
        Editor,
        tests::{TestEnv, eventually},
    },
    maze::{Pos, Tile, picture::PLAYABLE},
};

struct Window {
    harness: Harness<'static, App>,
    env: TestEnv,
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn key_event(key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

impl Window {
    fn showing(env: TestEnv, editor: Editor) -> Self {
        let harness = Harness::builder()
            .with_size(DEFAULT_SIZE)
            .build_eframe(|context| App::showing(&context.egui_ctx, editor));
        let mut window = Self { harness, env };
        window.settle();
        window
    }

    /// A window with the playable test maze open as `a.maze`.
    fn new() -> Self {
        let env = TestEnv::new();
        let editor = env.editing(PLAYABLE);
        Self::showing(env, editor)
    }

    /// A window as it starts with no file.
    fn fresh() -> Self {
        let env = TestEnv::new();
        let editor = env.start(&[]);
        Self::showing(env, editor)
    }

    fn editor(&self) -> &Editor {
        &self.harness.state().editor
    }

    fn tile(&self, x: i32, y: i32) -> Tile {
        self.editor().maze().grid.at(Pos::new(x, y))
    }

    fn point(&self, x: i32, y: i32) -> Pos2 {
        self.editor().tab().view().middle(Pos::new(x, y))
    }

    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        eventually(|| {
            self.harness.step();
            self.env.pass(std::time::Duration::from_millis(16));
            done(self)
        });
        self.harness.run_steps(3);
    }

    fn settle(&mut self) {
        self.until(|window| {
            !window.editor().is_busy() && window.harness.ctx.plugin::<InputQueue>().lock().is_idle()
        });
    }

    /// Sends all of `events` in one frame, as a fast hand does.
    fn at_once(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn drag_with(&mut self, held: PointerButton, from: Pos2, to: Pos2) {
        self.at_once([
            Event::PointerMoved(from),
            button(from, held, true),
            Event::PointerMoved(to),
            button(to, held, false),
        ]);
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.drag_with(PointerButton::Primary, self.point(from.0, from.1), self.point(to.0, to.1));
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.settle();
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn ctrl(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    /// Replaces a field's text key by key, and leaves the focus there.
    fn type_into(&mut self, label: &str, text: &str) {
        self.harness
            .get_by(|node| {
                node.label().as_deref() == Some(label) && node.role() != egui::Role::Label
            })
            .click();
        self.settle();
        self.ctrl(Key::A);
        for letter in text.chars().map(String::from) {
            let keys = Key::from_name(&letter).into_iter().flat_map(|key| {
                [true, false].map(|pressed| key_event(key, Modifiers::NONE, pressed))
            });
            self.at_once(keys.chain([Event::Text(letter)]));
        }
    }

    fn unfold_settings(&mut self) {
        self.click("All settings");
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }
}

#[test]
fn it_opens_ready_to_play_with_every_panel_in_sight_and_then_rests() {
    let mut window = Window::fresh();
    let screen = window.harness.ctx.content_rect();
    for label in [
        "Ready to play",
        "Ghost spawn",
        "Explore",
        "Ghost 4 speed",
        "Difficulty",
        "Problems section",
    ] {
        assert!(screen.contains_rect(window.harness.get_by_label(label).rect()), "{label}");
    }
    window.until(|window| {
        window.editor().tab().meter.is_settled() && !window.harness.ctx.has_requested_repaint()
    });
}

#[test]
fn a_play_test_shows_the_whole_maze_and_then_gives_the_view_back() {
    let mut window = Window::new();
    let fitted = window.point(0, 0);
    window.ctrl(Key::Plus);
    let zoomed = window.point(0, 0);
    window.press(Key::F5);
    let canvas = window.harness.get_by_label("Maze canvas").rect();
    assert!(canvas.contains(window.point(0, 0)) && canvas.contains(window.point(10, 11)));
    window.press(Key::Escape);
    assert!(window.point(0, 0) == zoomed && zoomed != fitted);
}

#[test]
fn a_play_test_is_steered_paused_and_left_by_keys() {
    let mut window = Window::new();
    window.press(Key::F5);
    window.press(Key::D);
    window.until(|window| window.editor().tab().play_test().unwrap().game.percent_eaten() >= 5);
    window.press(Key::Space);
    assert!(
        window.editor().tab().play_test().unwrap().paused && window.shows("% of the pills eaten")
    );
    window.press(Key::R);
    assert_eq!(window.editor().tab().play_test().unwrap().game.percent_eaten(), 0);
    window.press(Key::Escape);
    assert_eq!(
        (window.editor().tab().play_test().is_some(), window.tile(6, 8)),
        (false, Tile::Pill)
    );
}
