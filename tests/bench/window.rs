//! The editor with no screen: everything that a frame costs up to its triangles.

use std::{fs, hint::black_box};

use eframe::App as _;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, ViewportCommand, pos2, vec2};
use mazewright::{App, Maze, MazeFile};

pub struct Window {
    ctx: egui::Context,
    app: App,
    frames: u32,
    title: String,
    /// The start of a text to look out for, and how often the last frame showed one.
    awaited: (&'static str, usize),
    _folder: tempfile::TempDir,
}

/// The middle of the canvas.
const MIDDLE: Pos2 = pos2(606.0, 434.0);

/// The place that lies `gone` points along a way that winds down the canvas in rows 600 points long.
fn winding(gone: u32) -> Pos2 {
    let (row, along) = (gone / 630, gone % 630);
    let x = if row % 2 == 0 { along.min(600) } else { 600 - along.min(600) };
    pos2((306 + x) as f32, (130 + 30 * row + along.saturating_sub(600)) as f32)
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub fn key(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

impl Window {
    /// In a folder that holds `maze` so many times.
    pub fn showing(maze: Maze, copies: usize) -> Self {
        let (ctx, folder) = (egui::Context::default(), tempfile::tempdir().unwrap());
        let (text, path) =
            (MazeFile::from(maze).to_text(), |copy| folder.path().join(format!("{copy}.maze")));
        (0..copies).for_each(|copy| fs::write(path(copy), &text).unwrap());
        let context = eframe::CreationContext::_new_kittest(ctx.clone());
        let app = App::new(&context, &[path(0)], &folder.path().join("data"));
        let mut window =
            Self { ctx, app, frames: 0, title: String::new(), awaited: ("+", 0), _folder: folder };
        for x in [600.0, 601.0, 602.0] {
            window.frame(vec![Event::PointerMoved(pos2(x, 400.0))]);
        }
        window
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1280.0, 840.0)));
        let mut output =
            self.ctx.run_ui(egui::RawInput { screen_rect, events, ..Default::default() }, |ui| {
                self.app.logic(&ui.ctx().clone(), &mut eframe::Frame::_new_kittest());
                self.app.ui(ui, &mut eframe::Frame::_new_kittest());
            });
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Title(title) = command {
                self.title.clone_from(title);
            }
        }
        let is_awaited = |shape: &egui::Shape| matches!(shape, egui::Shape::Text(text) if text.galley.text().starts_with(self.awaited.0));
        self.awaited.1 = output.shapes.iter().filter(|clipped| is_awaited(&clipped.shape)).count();
        output.textures_delta.clear();
        black_box(self.ctx.tessellate(output.shapes, 1.0));
    }

    pub fn close_dialog(&mut self) {
        // A dialog ignores a key that is still held, so Escape is released too.
        let release = Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed: false,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![key(Modifiers::NONE, Key::Escape), release]);
    }

    /// Presses Escape and then a key, and draws frames until a text that starts with `text` shows.
    pub fn press_and_await(&mut self, modifiers: Modifiers, pressed: Key, text: &'static str) {
        self.awaited.0 = text;
        self.close_dialog();
        self.frame(Vec::new());
        assert_eq!(self.awaited.1, 0, "the last result is still shown");
        self.frame(vec![key(modifiers, pressed)]);
        while self.awaited.1 == 0 {
            std::thread::sleep(std::time::Duration::from_millis(16));
            self.frame(Vec::new());
        }
    }

    /// Generates so many levels, one after another.
    pub fn generate(&mut self, levels: usize) {
        self.awaited.0 = "Generating";
        for _ in 0..levels {
            self.frame(vec![key(Modifiers::COMMAND, Key::G)]);
            while self.awaited.1 > 0 {
                std::thread::sleep(std::time::Duration::from_millis(16));
                self.frame(Vec::new());
            }
        }
    }

    /// Strokes of 30 frames, each undone so that the maze stays the same.
    pub fn paint(&mut self) {
        self.frames += 1;
        let (stroke, step) = (self.frames / 32, self.frames % 32);
        let pos = pos2(320.0 + 19.0 * step as f32, 120.0 + (stroke * 37 % 600) as f32);
        self.frame(vec![match step {
            0 => key(Modifiers::COMMAND, Key::Z),
            1 | 31 => button(pos, step == 1),
            _ => Event::PointerMoved(pos),
        }]);
    }

    /// Holds the first upright corridor from the left that the Move tool can shift. Returns where.
    pub fn grab_corridor(&mut self) -> Pos2 {
        self.frame(vec![key(Modifiers::NONE, Key::V)]);
        for step in 0..1000 {
            let [from, to] = [0.0, 6.0].map(|more| pos2(300.0 + 0.3 * step as f32 + more, 300.0));
            self.frame(vec![button(from, true), Event::PointerMoved(to), button(to, false)]);
            if self.title.contains('*') {
                self.frame(vec![
                    key(Modifiers::COMMAND, Key::Z),
                    button(from, true),
                    Event::PointerMoved(to),
                ]);
                return from;
            }
        }
        panic!("no corridor moves");
    }

    /// Starts a stroke with the Corridor tool, and winds it on for `points` without ending it.
    pub fn start_stroke(&mut self, points: u32) {
        self.frame(vec![key(Modifiers::NONE, Key::C), button(winding(0), true)]);
        for gone in (0..points).step_by(10) {
            self.frame(vec![Event::PointerMoved(winding(gone))]);
        }
        assert!(self.title.contains('*'), "the stroke has dug nothing");
    }

    /// Moves the end of that stroke to and fro.
    pub fn wiggle_at(&mut self, points: u32) {
        self.frames += 1;
        self.frame(vec![Event::PointerMoved(winding(points + self.frames % 2 * 5))]);
    }

    /// Takes hold of the house in the middle of the canvas.
    pub fn grab_house(&mut self) {
        self.frame(vec![key(Modifiers::NONE, Key::V)]);
        let holds_it = |step: &i32| {
            let [from, to] = [0.0, 40.0].map(|more| MIDDLE + vec2(0.0, *step as f32 + more));
            self.frame(vec![key(Modifiers::NONE, Key::Escape), button(from, false)]);
            self.awaited.0 = "Moving the house";
            self.frame(vec![button(from, true), Event::PointerMoved(to), button(to, false)]);
            self.awaited.1 > 0
        };
        let step = (-8..8).find(holds_it).expect("the house is in the middle");
        self.frame(vec![key(Modifiers::NONE, Key::Escape)]);
        self.frame(vec![button(MIDDLE + vec2(0.0, step as f32), true)]);
    }

    /// Goes 200 points down from the middle and back, at 10 a frame.
    pub fn sweep_down(&mut self) {
        self.frames += 1;
        let reach = 10 * (self.frames % 40).abs_diff(20);
        self.frame(vec![Event::PointerMoved(MIDDLE + vec2(0.0, 20.0 + reach as f32))]);
    }

    /// Goes 600 points to the right and back, at 20 a frame.
    pub fn sweep_from(&mut self, start: Pos2) {
        self.frames += 1;
        let reach = 20 * (self.frames % 60).abs_diff(30);
        self.frame(vec![Event::PointerMoved(start + vec2(reach as f32, 0.0))]);
    }
}
