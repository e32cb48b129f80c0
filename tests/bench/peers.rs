//! What Mazewright is measured against as a whole process: `peers dfs`, `prim`, `levels` or `window`.

use std::io::Write;

use knossos::maze::{Algorithm, GameMap, OrthogonalMazeBuilder, Prim, RecursiveBacktracking};
use mazewright::{Maze, Settings, SettingsError, generate};
use rayon::prelude::*;

/// Prints a bare maze of 1001×1001 cells.
fn print_maze(algorithm: impl Algorithm + Send + 'static) -> std::io::Result<()> {
    let print = || {
        let maze = OrthogonalMazeBuilder::new()
            .width(500)
            .height(500)
            .algorithm(Box::new(algorithm))
            .build();
        std::io::stdout().write_all(maze.format(GameMap::new().span(1)).into_inner().as_bytes())
    };
    // Its DFS is recursive, and on some seeds outgrows the usual stack.
    std::thread::Builder::new().stack_size(256 << 20).spawn(print)?.join().expect("knossos failed")
}

/// The levels of `generate --seed 1 --count 10000`, on all cores and with no files.
fn levels() -> Result<Vec<Maze>, SettingsError> {
    let level = |seed| {
        let mut settings = Settings::default();
        settings.seed = seed;
        generate(&settings)
    };
    (1..=10_000_u64).into_par_iter().map(level).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("dfs") => print_maze(RecursiveBacktracking)?,
        Some("prim") => print_maze(Prim::new())?,
        Some("levels") => println!("{} levels", levels()?.len()),
        Some("window") => {
            let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 840.0]);
            eframe::run_ui_native(
                "empty",
                eframe::NativeOptions { viewport, ..Default::default() },
                |_, _| {},
            )?;
        }
        _ => return Err("name dfs, prim, levels or window".into()),
    }
    Ok(())
}
