//! `mazewright check`

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::{Failure, Status, print};
use crate::{
    analysis::{Problem, Rule, check},
    maze::counted,
    storage::{self, Kind, LoadError},
};

/// Files are checked in parallel and printed in order, this many at a time.
const BATCH: usize = 64;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// Exit with 1 for warnings too
    #[arg(long)]
    strict: bool,
    /// Mazes, or folders whose every file is checked, as the game would load it
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Verdict {
    file: String,
    problems: Vec<Problem>,
    /// The source line of a file that was refused.
    #[serde(skip)]
    excerpt: Option<String>,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let mut status = Status::Fine;
    let mut show = |verdict: Verdict| {
        status = status.max(verdict.status(options.strict));
        print(
            if options.json { serde_json::to_string(&verdict)? + "\n" } else { verdict.text() }
                .as_bytes(),
        )
    };
    for path in &options.paths {
        if !path.is_dir() {
            show(Verdict::of(path, Kind::of(path), ""))?;
            continue;
        }
        match storage::files_in(path) {
            Err(error) => show(Verdict::unreadable(path, &error.into(), ""))?,
            Ok(files) if files.is_empty() => {
                super::tell(format_args!("note: {} holds no files", path.display()));
            }
            Ok(files) => {
                let stray =
                    "; the game loads every file in its maze folder and crashes on this one";
                for batch in files.chunks(BATCH) {
                    let verdicts: Vec<Verdict> =
                        batch.par_iter().map(|file| Verdict::of(file, Kind::Maze, stray)).collect();
                    verdicts.into_iter().try_for_each(&mut show)?;
                }
            }
        }
    }
    Ok(status)
}

impl Verdict {
    fn of(path: &Path, kind: Kind, if_unreadable: &str) -> Self {
        match storage::load(path, kind) {
            Err(error) => Self::unreadable(path, &error, if_unreadable),
            Ok(loaded) => {
                let problems =
                    Problem::with_game_syntax(check(&loaded.file.maze), &loaded.file.game_syntax);
                Self { file: path.display().to_string(), problems, excerpt: None }
            }
        }
    }

    fn unreadable(path: &Path, error: &LoadError, consequence: &str) -> Self {
        let file = path.display().to_string();
        let excerpt = error.excerpt(&file);
        Self {
            file,
            problems: vec![Problem::placeless(Rule::Unreadable, format!("{error}{consequence}"))],
            excerpt,
        }
    }

    fn status(&self, strict: bool) -> Status {
        let status = |problem: &Problem| match problem.rule {
            Rule::Unreadable => Status::Failed,
            _ if strict || problem.is_error() => Status::Problems,
            _ => Status::Fine,
        };
        self.problems.iter().map(status).max().unwrap_or(Status::Fine)
    }

    fn text(&self) -> String {
        let errors = self.problems.iter().filter(|problem| problem.is_error()).count();
        let warnings = counted(self.problems.len() - errors, "warning");
        let summary = match errors {
            _ if self.problems.is_empty() => "ready to play".to_owned(),
            0 if self.problems.iter().any(|problem| problem.rule == Rule::GameSyntax) => {
                format!("plays once it is saved again or fixed, {warnings}")
            }
            0 => format!("ready to play, {warnings}"),
            _ if errors == self.problems.len() => counted(errors, "error"),
            _ => format!("{}, {warnings}", counted(errors, "error")),
        };
        let lines = [format!("{}: {summary}", self.file)]
            .into_iter()
            .chain(self.problems.iter().map(describe))
            .chain(self.excerpt.clone());
        lines.map(|line| line + "\n").collect()
    }
}

pub(super) fn describe(problem: &Problem) -> String {
    let severity = if problem.is_error() { "error" } else { "warning" };
    format!("  {severity}[{}]: {}", problem.rule.name(), problem.message)
}
