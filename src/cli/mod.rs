//! The subcommands. None of them needs a display.

mod bar;
mod check;
mod convert;
mod fix;
mod generate;
mod legend;
mod output;
mod rate;
mod table;
mod tune;

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{
    format::{MazeFile, berkeley},
    storage::{Disk, FileSystem, Kind},
};

/// Edit, check and generate mazes for the Ms. Pac-Man Framework.
#[derive(Parser)]
#[command(
    name = "mazewright",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Exit status: 0 fine; 1 a maze is not ready to play, or a target was out of reach; 2 bad usage, or a file that cannot be read or written."
)]
pub(crate) struct Arguments {
    /// Mazes to open in the editor, a tab for each, or a folder to list
    #[arg(value_name = "FILE or FOLDER")]
    pub(crate) paths: Vec<PathBuf>,
    #[command(subcommand)]
    pub(crate) command: Option<Action>,
}

impl Arguments {
    /// Exits with a message if they are wrong, or ask for help.
    pub(crate) fn of_process() -> Self {
        Self::parse()
    }
}

#[derive(Subcommand)]
pub(crate) enum Action {
    /// Say whether the game plays each maze
    Check(check::CheckOptions),
    /// Repair the errors of a maze, and what may hang training
    Fix(fix::FixOptions),
    /// Convert between formats, or draw a maze or a folder as .png or .svg
    Convert(convert::ConvertOptions),
    /// Generate complete levels
    Generate(Box<generate::GenerateOptions>),
    /// Say how hard each maze is, by having a bot play it
    Rate(rate::RateOptions),
    /// Set the ghosts or the layout of a maze for a difficulty
    Tune(tune::TuneOptions),
}

impl Action {
    pub(crate) fn run(self) -> ExitCode {
        let outcome = match self {
            Self::Check(options) => check::run(&options),
            Self::Fix(options) => fix::run(&options),
            Self::Convert(options) => convert::run(&options),
            Self::Generate(options) => generate::run(&options),
            Self::Rate(options) => rate::run(&options),
            Self::Tune(options) => tune::run(&options),
        };
        let status = outcome.unwrap_or_else(|Failure(message)| {
            tell(format_args!("error: {message}"));
            Status::Failed
        });
        ExitCode::from(status as u8)
    }
}

/// The exit status. Of several, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    Problems = 1,
    Failed = 2,
}

/// Why a subcommand stopped, in words for the user.
struct Failure(String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// Writes to standard output. A reader that has had enough is no failure.
fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, and unlike `eprintln!` does not panic if that is closed.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn tell_losses(losses: &[String]) {
    for loss in losses {
        tell(format_args!("note: {loss}"));
    }
}

/// Says so if the capture game would refuse a capture layout that is kept at `path`.
fn tell_if_misnamed(path: &Path) {
    if !berkeley::is_capture_name(path) {
        tell(format_args!(
            "note: the capture game loads a layout only if its name contains \"capture\", so rename {}",
            path.display()
        ));
    }
}

/// `paths`, with each folder replaced by its files.
fn files_of(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if !Disk.is_folder(path) {
            files.push(path.clone());
            continue;
        }
        let listed =
            Disk.files_in(path).map_err(|why| Failure(format!("{}: {why}", path.display())))?;
        if listed.is_empty() {
            tell(format_args!("note: {} holds no files", path.display()));
        }
        files.extend(listed);
    }
    Ok(files)
}

/// What to add to the error about a file that holds another game's grid.
fn import_hint(path: &Path) -> &'static str {
    let holds_grid = Disk.read(path).is_ok_and(|bytes| {
        crate::storage::is_foreign(&bytes, Kind::of(path))
            && crate::format::import::find(&bytes).is_ok()
    });
    if holds_grid {
        "; it holds another game's grid, which `mazewright convert` can import"
    } else {
        ""
    }
}

fn load(path: &Path) -> Result<MazeFile, Failure> {
    let failure = |error: crate::storage::LoadError| {
        Failure(error.report(&path.display().to_string()) + import_hint(path))
    };
    Ok(Disk.load(path).map_err(failure)?.file)
}

/// Reads a file that is to be changed. One whose locks are not known is refused.
fn read_as_it_is(path: &Path) -> Result<MazeFile, Failure> {
    let file = load(path)?;
    if file.has_unread_locks() {
        return Err(Failure(format!(
            "{}: the note that begins \"# Locked\" is damaged or is for another size, so nothing was changed; correct that line or delete it",
            path.display()
        )));
    }
    Ok(file)
}

/// Reads a maze of the Framework, or a layout as one.
fn read(path: &Path) -> Result<MazeFile, Failure> {
    let file = read_as_it_is(path)?.into_framework();
    tell_losses(&file.losses);
    Ok(file)
}
