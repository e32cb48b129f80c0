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

mod analysis;
mod cli;
mod editor;
mod format;
mod generate;
mod maze;
mod play;
mod render;
mod repair;
mod storage;
mod ui;

use std::process::ExitCode;

pub use analysis::{Problem, Rule, Severity, check};
use clap::Parser;
pub use format::{MazeFile, ReadError};
pub use generate::{Algorithm, Settings, SettingsError, Style, generate};
pub use maze::{Grid, Maze, Pos, Size, SizeError, Speed, SpeedError, Symmetry, Tile};
pub use repair::{Repair, fix_all};
/// Only for this crate's own benchmarks, and no part of its stable interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use ui::App;

/// Runs the `mazewright` program on the process's arguments: a subcommand, or else the editor.
pub fn run() -> ExitCode {
    let arguments = cli::Arguments::parse();
    if let Some(command) = arguments.command {
        return command.run();
    }
    ui::run(arguments.path.as_deref())
        .map_or_else(|error| cli::no_window(&error), |()| ExitCode::SUCCESS)
}
