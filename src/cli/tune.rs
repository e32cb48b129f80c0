//! The `tune` subcommand, which brings a maze to a difficulty.

use std::path::PathBuf;

use super::{Failure, Status, bar::Bar, output::Output, read, tell};
use crate::rating::TuneBy;

#[derive(clap::Args)]
pub(crate) struct TuneOptions {
    /// The maze to tune
    file: PathBuf,
    /// The difficulty to reach, as `rate` measures it
    #[arg(long, value_name = "0..100", value_parser = difficulty)]
    difficulty: f64,
    /// What to change: the ghosts' speeds and number, or corridors, tunnels and power pills
    #[arg(long, default_value = "ghosts")]
    by: TuneBy,
    /// Write the result here, or with - print it, and leave FILE as it is
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn difficulty(text: &str) -> Result<f64, &'static str> {
    let value = text.trim().replace(',', ".").parse().ok();
    value
        .filter(|value| (0.0..=100.0).contains(value))
        .ok_or("a difficulty is a number from 0 to 100")
}

pub(super) fn run(options: &TuneOptions) -> Result<Status, Failure> {
    let name = options.file.display();
    let target = options.output.as_deref().unwrap_or(&options.file);
    let output = Output::of_input(&options.file, target, options.force);
    output.require_maze()?;
    let mut file = read(&options.file)?;
    let tuning = match Bar::during(|progress, _| {
        options.by.tune(&file.maze, options.difficulty, progress)
    }) {
        Ok(tuning) => tuning,
        Err(why) => {
            tell(format_args!("error: {name}: {why}"));
            return Ok(Status::Problems);
        }
    };
    file.maze = tuning.maze.clone();
    output.write(&file)?;
    let edits = tuning.edits.iter().map(|edit| format!("  {edit}."));
    let lines: Vec<String> = [format!("{name}: {}", tuning.report(options.difficulty, options.by))]
        .into_iter()
        .chain(edits)
        .collect();
    output.report(&lines.join("\n"))?;
    Ok(if tuning.reached { Status::Fine } else { Status::Problems })
}
