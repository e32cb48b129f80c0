//! Reads, checks, repairs and generates mazes for the Ms. Pac-Man Framework, and holds the editor.
//!
//! ```
//! use mazewright::{MazeFile, Pos, Settings, Tile, check, fix_all, generate};
//!
//! let mut maze = generate(&Settings::default())?;
//! maze.grid.set(Pos::new(1, 1), Tile::Wall);
//! assert!(!check(&maze).is_empty());
//!
//! let mended = fix_all(&maze).maze;
//! assert!(MazeFile::from(mended).to_text().starts_with("[Maze]\n28,31\n"));
//! # Ok::<(), mazewright::SettingsError>(())
//! ```

// The layers serve both front ends, so a build without one leaves some of their parts unused.
#![cfg_attr(not(all(feature = "gui", feature = "cli")), allow(dead_code, unused_imports))]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod analysis;
mod batch;
#[cfg(feature = "cli")]
mod cli;
mod edit;
#[cfg(feature = "gui")]
mod editor;
mod format;
mod generate;
mod maze;
mod play;
mod progress;
mod rating;
mod render;
mod repair;
mod storage;
#[cfg(feature = "gui")]
mod ui;

use std::{path::PathBuf, process::ExitCode};

pub use analysis::{Problem, Readiness, Rule, Severity, Shape, Verdict, check, shape};
pub use format::{MazeFile, ReadError};
pub use generate::{
    Aim, AimError, Algorithm, Outline, Settings, SettingsError, SketchError, Style, generate,
    generate_around, generate_around_walls,
};
pub use maze::{Grid, Maze, Pos, Size, SizeError, Speed, SpeedError, Symmetry, Tile};
pub use rating::{Rating, RatingError, Sampling, Tuning, rate, tune, tune_layout};
pub use render::{png, svg};
pub use repair::{Repair, fix_all, fix_strict};
/// The window is exported only for this crate's own benchmarks, and is no part of its stable interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use ui::App;

/// Runs the `mazewright` program on the process's arguments: a subcommand, or else the editor.
pub fn run() -> ExitCode {
    #[cfg(feature = "cli")]
    let paths = match cli::Arguments::of_process() {
        cli::Arguments { command: Some(command), .. } => return command.run(),
        cli::Arguments { paths, .. } => paths,
    };
    #[cfg(not(feature = "cli"))]
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();

    let Err(why) = open_window(&paths) else { return ExitCode::SUCCESS };
    eprintln!("error: {why}.");
    if cfg!(feature = "cli") {
        eprintln!(
            "The subcommands, such as check and generate, need no window; see `mazewright --help`."
        );
    }
    ExitCode::from(2)
}

#[cfg(feature = "gui")]
fn open_window(paths: &[PathBuf]) -> Result<(), String> {
    ui::run(paths)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &[PathBuf]) -> Result<(), String> {
    Err("the editor needs a display and the `gui` feature, which this build lacks".into())
}
