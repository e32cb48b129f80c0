//! The library and one frame of the window, each beside its baseline. See `docs/performance.md`.

mod baselines;

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, criterion_main};
use eframe::App as _;
use egui::{Event, Modifiers, PointerButton, Rect, pos2, vec2};
use mazewright::{App, Maze, MazeFile, Sampling, Settings, Size, Style, check, generate, rate};

fn level(style: Style, side: i32, seed: u64) -> Maze {
    let mut settings = Settings::default();
    (settings.style, settings.size, settings.seed) = (style, Size::new(side, side).unwrap(), seed);
    generate(&settings).unwrap()
}

fn arcade(criterion: &mut Criterion) {
    let mut settings = Settings::default();
    criterion.bench_function("28x31/bare carve", |bencher| {
        bencher.iter(|| {
            settings.seed += 2;
            baselines::carve(black_box(28), black_box(31), settings.seed)
        });
    });
    criterion.bench_function("28x31/arcade level", |bencher| {
        bencher.iter(|| {
            settings.seed += 1;
            generate(&settings)
        });
    });
}

fn validation(criterion: &mut Criterion) {
    for side in [101, 1001] {
        // Several mazes in turn, or the processor learns every branch of a small one by heart.
        let mazes: Vec<Maze> = (0..8).map(|seed| level(Style::Thin, side, seed)).collect();
        let walls: Vec<Vec<u8>> = mazes.iter().map(baselines::walls).collect();
        let (mut mazes, mut walls) = (mazes.iter().cycle(), walls.iter().cycle());
        criterion.bench_function(&format!("{side}/flood fill"), |bencher| {
            bencher.iter(|| walls.next().map(|walls| baselines::flood_fill(walls, side as usize)));
        });
        criterion.bench_function(&format!("{side}/check"), |bencher| {
            bencher.iter(|| mazes.next().map(check));
        });
    }
}

fn rating(criterion: &mut Criterion) {
    let mut settings = Settings::default();
    let mut level = |seed| {
        settings.seed = seed;
        generate(&settings).unwrap()
    };
    let mazes: Vec<Maze> = (0..8).map(&mut level).collect();
    let walls: Vec<Vec<u8>> = mazes.iter().map(baselines::walls).collect();
    let (mut walls, one_core) =
        (walls.iter().cycle(), rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap());
    criterion.bench_function("28x31/flood fill", |bencher| {
        bencher.iter(|| walls.next().map(|walls| baselines::flood_fill(walls, 28)));
    });
    let mut sampling = Sampling::default();
    sampling.games = Some(125);
    criterion.bench_function("28x31/1000 games on one core", |bencher| {
        bencher.iter(|| {
            one_core.install(|| mazes.iter().map(|maze| rate(maze, &sampling)).collect::<Vec<_>>())
        });
    });
}

/// The editor with no screen: everything that a frame costs up to its triangles.
struct Window {
    ctx: egui::Context,
    app: App,
    frames: u32,
    _folder: tempfile::TempDir,
}

impl Window {
    fn showing(maze: Maze) -> Self {
        let (ctx, folder) = (egui::Context::default(), tempfile::tempdir().unwrap());
        let path = folder.path().join("a.maze");
        std::fs::write(&path, MazeFile::from(maze).to_text()).unwrap();
        let app = App::new(
            &eframe::CreationContext::_new_kittest(ctx.clone()),
            &[path],
            &folder.path().join("data"),
        );
        Self { ctx, app, frames: 0, _folder: folder }
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1280.0, 840.0)));
        let mut output =
            self.ctx.run_ui(egui::RawInput { screen_rect, events, ..Default::default() }, |ui| {
                self.app.logic(&ui.ctx().clone(), &mut eframe::Frame::_new_kittest());
                self.app.ui(ui, &mut eframe::Frame::_new_kittest());
            });
        output.textures_delta.clear();
        black_box(self.ctx.tessellate(output.shapes, 1.0));
    }

    /// Strokes of 30 frames, each undone so that the maze stays the same.
    fn paint(&mut self) {
        self.frames += 1;
        let (stroke, step) = (self.frames / 32, self.frames % 32);
        let pos = pos2(320.0 + 19.0 * step as f32, 120.0 + (stroke * 37 % 600) as f32);
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![match step {
            1 => button(true),
            31 => button(false),
            0 => Event::Key {
                key: egui::Key::Z,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::COMMAND,
            },
            _ => Event::PointerMoved(pos),
        }]);
    }
}

fn frames(criterion: &mut Criterion) {
    // Zoomed by 10, the large maze has about the most cells that are ever drawn one by one.
    for (side, zoom) in [(101, 1.0), (1024, 1.0), (1024, 5.0), (1024, 10.0), (1024, 40.0)] {
        let mut window = Window::showing(level(Style::Thin, side, 0));
        for event in [
            Event::PointerGone,
            Event::PointerMoved(pos2(600.0, 400.0)),
            Event::PointerMoved(pos2(601.0, 400.0)),
            Event::Zoom(zoom),
        ] {
            window.frame(vec![event]);
        }
        criterion.bench_function(&format!("frame/{side} zoomed {zoom}"), |bencher| {
            bencher.iter(|| window.paint());
        });
    }
}

fn benches() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .sample_size(20)
        .configure_from_args();
    arcade(&mut criterion);
    validation(&mut criterion);
    rating(&mut criterion);
    frames(&mut criterion);
}

criterion_main!(benches);
