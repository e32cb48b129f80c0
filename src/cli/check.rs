//! `mazewright check`

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::{Failure, Status, print};
use crate::{
    analysis::{Problem, Readiness, Verdict},
    maze::counted,
    storage::{self, Disk, FileSystem, Kind, LoadError, Loaded, is_game_folder},
};

/// Files are checked in parallel and printed in order, this many at a time.
const BATCH: usize = 64;

#[derive(clap::Args)]
pub(crate) struct CheckOptions {
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// Exit with 1 for every warning, even if the maze is ready to play
    #[arg(long)]
    strict: bool,
    /// Mazes, or folders whose every file is checked, as the game would load it
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

struct Checked {
    file: String,
    verdict: Verdict,
    /// The source line of a file that was refused.
    excerpt: Option<String>,
}

pub(super) fn run(options: &CheckOptions) -> Result<Status, Failure> {
    let mut status = Status::Fine;
    let mut show = |checked: Checked| {
        status = status.max(checked.status(options.strict));
        print(if options.json { checked.json()? } else { checked.text() }.as_bytes())
    };
    for path in &options.paths {
        if !Disk.is_folder(path) {
            let checked = if path.parent().is_some_and(is_game_folder) {
                Checked::in_set(path, Kind::Maze)
            } else {
                Checked::of(path, Kind::of(path), || super::import_hint(path))
            };
            show(checked)?;
            continue;
        }
        match Disk.files_in(path) {
            Err(error) => show(Checked::unreadable(path, &error.into(), ""))?,
            Ok(files) if files.is_empty() => {
                super::tell(format_args!("note: {} holds no files", path.display()));
            }
            Ok(mut files) => {
                let kind = if is_game_folder(path) {
                    Kind::Maze
                } else {
                    Kind::of_set(files.iter().map(PathBuf::as_path))
                };
                // The Berkeley projects load a layout by its name, so other files do no harm there.
                files.retain(|path| kind == Kind::Maze || Kind::of(path) == kind);
                for batch in files.chunks(BATCH) {
                    let checked: Vec<Checked> =
                        batch.par_iter().map(|file| Checked::in_set(file, kind)).collect();
                    checked.into_iter().try_for_each(&mut show)?;
                }
            }
        }
    }
    Ok(status)
}

impl Checked {
    fn of(path: &Path, kind: Kind, if_unreadable: impl FnOnce() -> &'static str) -> Self {
        match Disk
            .read(path)
            .map_err(LoadError::from)
            .and_then(|bytes| storage::decode(&bytes, kind))
        {
            Err(error) => Self::unreadable(path, &error, if_unreadable()),
            Ok(Loaded { file, .. }) => {
                if file.maze.is_capture() {
                    super::tell_if_misnamed(path);
                }
                Self { file: path.display().to_string(), verdict: file.verdict(), excerpt: None }
            }
        }
    }

    /// Checks one file of a folder whose game reads its files as `kind`.
    fn in_set(path: &Path, kind: Kind) -> Self {
        Self::of(path, kind, || match (kind, Kind::of(path)) {
            (Kind::Layout, _) => "",
            (_, Kind::Layout) => {
                "; it is a layout for the Berkeley projects, and the Ms. Pac-Man Framework loads every file in its maze folder and crashes on this one"
            }
            _ => "; the game loads every file in its maze folder and crashes on this one",
        })
    }

    fn unreadable(path: &Path, error: &LoadError, consequence: &str) -> Self {
        let file = path.display().to_string();
        let excerpt = error.excerpt(&file);
        Self { file, verdict: Verdict::unreadable(format!("{error}{consequence}")), excerpt }
    }

    fn status(&self, strict: bool) -> Status {
        match self.verdict.readiness() {
            Readiness::Unreadable => Status::Failed,
            Readiness::Ready if !strict || self.verdict.problems().is_empty() => Status::Fine,
            _ => Status::Problems,
        }
    }

    fn json(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Json<'a> {
            file: &'a str,
            problems: &'a [Problem],
        }
        Ok(serde_json::to_string(&Json { file: &self.file, problems: self.verdict.problems() })?
            + "\n")
    }

    fn text(&self) -> String {
        let warnings = match self.verdict.warnings().len() {
            0 => String::new(),
            count => format!(", {}", counted(count, "warning")),
        };
        let lines = [format!("{}: {}{warnings}", self.file, self.verdict.readiness())]
            .into_iter()
            .chain(self.verdict.problems().iter().map(describe))
            .chain(self.excerpt.clone());
        lines.map(|line| line + "\n").collect()
    }
}

pub(super) fn describe(problem: &Problem) -> String {
    let severity = if problem.is_error() { "error" } else { "warning" };
    format!("  {severity}[{}]: {}", problem.rule.name(), problem.message)
}
