//! `mazewright tune`

use std::path::PathBuf;

use super::{Failure, Status, bar::Bar, read, report, rewrite_target, tell, write};
use crate::rating::tune_with;

#[derive(clap::Args)]
pub(crate) struct TuneOptions {
    /// The maze whose ghosts are to be set
    file: PathBuf,
    /// How hard it is to be, as `rate` measures it
    #[arg(long, value_name = "0..100", value_parser = difficulty)]
    difficulty: f64,
    /// Write the result here, or with - print it, and leave FILE as it is
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(super) fn difficulty(text: &str) -> Result<f64, &'static str> {
    let value = text.trim().replace(',', ".").parse().ok();
    value
        .filter(|value| (0.0..=100.0).contains(value))
        .ok_or("a difficulty is a number from 0 to 100")
}

pub(super) fn run(options: &TuneOptions) -> Result<Status, Failure> {
    let name = options.file.display();
    let output = rewrite_target(&options.file, options.output.as_deref())?;
    let mut file = read(&options.file)?;
    let tuning =
        match Bar::during(|progress, _| tune_with(&file.maze, options.difficulty, progress)) {
            Ok(tuning) => tuning,
            Err(why) => {
                tell(format_args!("error: {name}: {why}"));
                return Ok(Status::Problems);
            }
        };
    file.maze = tuning.maze.clone();
    write(&file, output)?;
    report(&format!("{name}: {}", tuning.report(options.difficulty)), output)?;
    Ok(if tuning.reached { Status::Fine } else { Status::Problems })
}
