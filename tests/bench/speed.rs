//! The library and one frame of the window, each beside its baseline. See `docs/performance.md`.

mod baselines;
mod window;

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, criterion_main};
use egui::{Event, Key, Modifiers};
use mazewright::{
    Aim, Grid, Maze, Outline, Pos, Sampling, Settings, Size, Style, Tile, check, generate,
    generate_around, rate,
};
use window::Window;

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
    let mut steered = Settings::default();
    criterion.bench_function("28x31/steered level", |bencher| {
        bencher.iter(|| {
            steered.seed += 1;
            let aims = [(9.5, 10.0), (9.5, 15.0), (12.0, 5.0), (12.0, 10.0), (14.5, 5.0)];
            let (junctions, bends) = aims[steered.seed as usize % aims.len()];
            (steered.junctions, steered.bends) = (Aim::new(junctions).ok(), Aim::new(bends).ok());
            generate(&steered)
        });
    });
    let mut sketch = Maze::new(Grid::filled(settings.size, Tile::Wall));
    for along in 4..11 {
        for (x, y) in [(5, along), (along + 1, 10)] {
            sketch.grid.set(Pos::new(x, y), Tile::Floor);
        }
    }
    criterion.bench_function("28x31/finished sketch", |bencher| {
        bencher.iter(|| {
            settings.seed += 1;
            generate_around(&sketch, &settings).unwrap()
        });
    });
}

/// An outlined level may take twice as long as the rectangle.
fn outlines(criterion: &mut Criterion) {
    use Outline::{Cross, Diamond, Heart, Rectangle, Round};
    for outline in [Rectangle, Round, Diamond, Cross, Heart] {
        let name = format!("40x37/{outline:?} level").to_lowercase();
        let mut settings = Settings::default();
        (settings.size, settings.outline) = (Size::new(40, 37).unwrap(), outline);
        criterion.bench_function(&name, |bencher| {
            bencher.iter(|| {
                settings.seed += 1;
                generate(&settings).unwrap()
            });
        });
    }
}

/// A diamond and a frame on open floor, at another place each time.
fn drawings(criterion: &mut Criterion) {
    for (width, height) in [(28, 31), (101, 101)] {
        let mut settings = Settings::default();
        criterion.bench_function(&format!("{width}x{height}/finished drawing"), |bencher| {
            bencher.iter(|| {
                settings.seed += 1;
                let shift = (settings.seed % 4) as i32;
                let mut drawing =
                    Maze::new(Grid::filled(Size::new(width, height).unwrap(), Tile::Wall));
                for (x, y) in (1..width - 1).flat_map(|x| (1..height - 1).map(move |y| (x, y))) {
                    let is_diamond = (x - 7).abs() + (y - 7 - shift).abs() <= 4;
                    let is_frame = (2..4).contains(&(x - 18 - shift).abs().max((y - 7).abs()));
                    if !is_diamond && !is_frame {
                        drawing.grid.set(Pos::new(x, y), Tile::Floor);
                    }
                }
                mazewright::generate_around_walls(&drawing, &settings).unwrap()
            });
        });
    }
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

fn advice(criterion: &mut Criterion) {
    let maze = generate(&Settings::default()).unwrap();
    let mut window = Window::showing(maze.clone(), 1);
    let mut group = criterion.benchmark_group("28x31");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    group.bench_function("advice", |bencher| {
        bencher.iter(|| window.press_and_await(Modifiers::NONE, Key::Plus, "+"));
    });
    // The first rating starts only once every picture is there.
    group.bench_function("map up to its first rating", |bencher| {
        bencher.iter(|| {
            // Explore shows its last map again unless the maze has changed.
            window.close_dialog();
            window.frame(vec![window::key(Modifiers::SHIFT, Key::V)]);
            window.press_and_await(Modifiers::COMMAND | Modifiers::SHIFT, Key::G, "Difficulty ");
        });
    });
    group.bench_function("tuned by layout to 70", |bencher| {
        bencher.iter(|| mazewright::tune_layout(&maze, 70.0));
    });
}

/// The second size has ten times the cells of the first.
fn tuning(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tuned by ghosts");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    for (width, height) in [(28, 31), (88, 99)] {
        let mut settings = Settings::default();
        settings.size = Size::new(width, height).unwrap();
        let maze = generate(&settings).unwrap();
        group.bench_function(format!("{width}x{height}"), |bencher| {
            bencher.iter(|| [30.0, 70.0].map(|difficulty| mazewright::tune(&maze, difficulty)));
        });
    }
}

fn frames(criterion: &mut Criterion) {
    // Zoomed by 10, the large maze has about the most cells that are ever drawn one by one.
    for (side, zoom) in
        [(28, 1.0), (101, 1.0), (1024, 1.0), (1024, 5.0), (1024, 10.0), (1024, 40.0)]
    {
        let mut window = Window::showing(level(Style::Thin, side, 0), 1);
        window.frame(vec![Event::Zoom(zoom)]);
        criterion.bench_function(&format!("frame/{side} zoomed {zoom}"), |bencher| {
            bencher.iter(|| window.paint());
        });
    }
}

/// One corridor from the top of a frame to its bottom, with the whole width to cross.
fn open_country() -> Maze {
    let mut grid = Grid::filled(Size::new(1024, 1024).unwrap(), Tile::Wall);
    for along in 1..1023 {
        for (x, y) in [(along, 1), (along, 1022), (1, along), (1022, along), (150, along)] {
            grid.set(Pos::new(x, y), Tile::Pill);
        }
    }
    Maze::new(grid)
}

fn dragging(criterion: &mut Criterion) {
    for (name, maze) in
        [("a level", level(Style::Arcade, 1024, 0)), ("open country", open_country())]
    {
        let mut window = Window::showing(maze, 1);
        let start = window.grab_corridor();
        criterion.bench_function(&format!("frame/1024 dragging in {name}"), |bencher| {
            bencher.iter(|| window.sweep_from(start));
        });
    }
}

fn corridor(criterion: &mut Criterion) {
    // A cell of this maze is 6 points wide, so the stroke is over 1,000 cells long.
    const POINTS: u32 = 6600;
    let mut window =
        Window::showing(Maze::new(Grid::filled(Size::new(111, 111).unwrap(), Tile::Wall)), 1);
    window.start_stroke(POINTS);
    criterion.bench_function("frame/a stroke of 1000 cells", |bencher| {
        bencher.iter(|| window.wiggle_at(POINTS));
    });
}

fn house(criterion: &mut Criterion) {
    let mut window = Window::showing(level(Style::Arcade, 301, 0), 1);
    window.grab_house();
    criterion.bench_function("frame/301 dragging the house", |bencher| {
        bencher.iter(|| window.sweep_down());
    });
    // After each rest a job starts to heal the maze, and the next frames cancel that job.
    criterion.bench_function("frame/301 dragging the house with rests", |bencher| {
        let shared = std::cell::RefCell::new(&mut window);
        let rest = || {
            std::thread::sleep(Duration::from_millis(60));
            shared.borrow_mut().frame(Vec::new());
        };
        bencher.iter_batched(
            rest,
            |()| shared.borrow_mut().sweep_down(),
            criterion::BatchSize::PerIteration,
        );
    });
}

fn versions(criterion: &mut Criterion) {
    for count in [1, 200] {
        let mut window = Window::showing(generate(&Settings::default()).unwrap(), 1);
        window.generate(count);
        criterion.bench_function(&format!("frame/{count} versions"), |bencher| {
            bencher.iter(|| window.paint());
        });
    }
}

fn folder_view(criterion: &mut Criterion) {
    let mut window = Window::showing(level(Style::Arcade, 28, 0), 10_000);
    window.frame(vec![window::key(Modifiers::COMMAND, Key::B)]);
    criterion.bench_function("frame/folder view of 10000", |bencher| {
        bencher.iter(|| window.frame(Vec::new()));
    });
}

fn benches() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .sample_size(20)
        .configure_from_args();
    arcade(&mut criterion);
    outlines(&mut criterion);
    drawings(&mut criterion);
    validation(&mut criterion);
    rating(&mut criterion);
    advice(&mut criterion);
    tuning(&mut criterion);
    frames(&mut criterion);
    dragging(&mut criterion);
    corridor(&mut criterion);
    house(&mut criterion);
    versions(&mut criterion);
    folder_view(&mut criterion);
}

criterion_main!(benches);
