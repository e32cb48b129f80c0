//! `mazewright rate`

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Failure, Status, bar::Bar, print, table::RatedRow};
use crate::{
    rating::{MAX_GAMES, RatingError, Sampling, rate},
    storage::{Disk, FileSystem},
};

/// Files are rated in parallel and printed in order, this many at a time.
const BATCH: usize = 16;

#[derive(clap::Args)]
pub(crate) struct RateOptions {
    /// Print one JSON object for each maze
    #[arg(long)]
    json: bool,
    /// Print one row for each maze, under a header
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// How many games the bot plays on each [default: 500; fewer on a large maze]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_GAMES)))]
    games: Option<u32>,
    /// Decides the games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Mazes, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub(super) fn run(options: &RateOptions) -> Result<Status, Failure> {
    let files = super::files_of(&options.paths)?;
    let sampling = Sampling { games: options.games, seed: options.seed };
    Bar::during(|progress, bar| {
        let step = progress.counter(files.len());
        let mut worst = Status::Fine;
        let mut is_first = true;
        for batch in files.chunks(BATCH) {
            let rows: Vec<_> =
                batch.par_iter().map(|path| row(path, &sampling)).inspect(|_| step()).collect();
            for (row, status) in rows {
                let with_header = std::mem::take(&mut is_first);
                let bytes = match (options.json, options.csv) {
                    (true, _) => row.json()?.into_bytes(),
                    (_, true) => row.csv(with_header)?,
                    _ => row.text(with_header).into_bytes(),
                };
                bar.above(|| print(&bytes))?;
                worst = worst.max(status);
            }
        }
        Ok(worst)
    })
}

fn row(path: &Path, sampling: &Sampling) -> (RatedRow, Status) {
    let name = path.display().to_string();
    let file = match Disk.load(path) {
        Ok(loaded) => loaded.file,
        Err(error) => return (RatedRow::new(name, format!("unreadable: {error}")), Status::Failed),
    };
    let row = |verdict: String| RatedRow::new(name, verdict).with_maze(&file.maze);
    match rate(&file.maze, sampling) {
        Ok(rating) => {
            (row(file.verdict().readiness().to_string()).with_rating(&rating), Status::Fine)
        }
        Err(RatingError::HasErrors) => {
            (row(file.verdict().readiness().to_string()), Status::Problems)
        }
        Err(why) => (row(why.to_string()), Status::Problems),
    }
}
