//! The `fix` subcommand, which repairs a maze.

use std::path::PathBuf;

use super::{Failure, Status, bar::Bar, check::describe, output::Output, read};
use crate::{
    analysis::{Problem, Verdict},
    maze::counted,
    repair::{Thoroughness, fix_with},
    storage::Kind,
};

#[derive(clap::Args)]
pub(crate) struct FixOptions {
    /// The maze to repair
    file: PathBuf,
    /// Mend every warning that has a repair too, and exit with 1 if any is left
    #[arg(long)]
    strict: bool,
    /// Write the result here, or with - print it, and leave FILE as it is
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(options: &FixOptions) -> Result<Status, Failure> {
    let target = options.output.as_deref().unwrap_or(&options.file);
    let is_layout = Kind::of(&options.file) == Kind::Layout;
    let stays_layout = is_layout && Kind::of(target) == Kind::Layout;
    let output = Output::of_input(&options.file, target, options.force);
    if !stays_layout {
        output.require_maze()?;
    }
    let mut file =
        if stays_layout { super::read_as_it_is(&options.file)? } else { read(&options.file)? };
    let thoroughness = if options.strict { Thoroughness::Strict } else { Thoroughness::UntilReady };
    let fix = if is_layout && !stays_layout { crate::repair::fix_converted } else { fix_with };
    let repair = Bar::during(|progress, _| fix(&file.maze, thoroughness, progress));
    if stays_layout && (!repair.steps.is_empty() || !file.game_syntax.is_empty()) {
        super::tell_losses(&file.losses);
    }
    let changed = repair.maze.grid.differences(&file.maze.grid).count();
    let mut lines: Vec<String> = repair.steps.iter().map(|step| format!("  {step}")).collect();
    if !file.game_syntax.is_empty() {
        lines.push("  Rewrote the file in the form that the game loads.".into());
    }
    let obstacle = repair.obstacle();
    let size = Some(repair.maze.grid.size()).filter(|&size| size != file.maze.grid.size());
    file.maze = repair.maze;
    if !lines.is_empty() || options.output.is_some() {
        output.write(&file)?;
    }

    let verdict = Verdict::of(&file.maze);
    let is_left = |problem: &&Problem| thoroughness.covers(problem.rule) || problem.rule.may_hang();
    let left: Vec<&Problem> = verdict.problems().iter().filter(is_left).collect();
    let done = if lines.is_empty() {
        "nothing changed".to_owned()
    } else if let Some(size) = size {
        format!("grew to {size}")
    } else {
        format!("changed {}", counted(changed, "cell"))
    };
    let state = format!(
        "{}{}",
        verdict.readiness(),
        if verdict.errors().is_empty() { "" } else { " left" }
    );
    lines.insert(0, format!("{}: {done}, {state}", options.file.display()));
    lines.extend(left.iter().copied().map(describe));
    lines.extend(obstacle.map(|sentence| format!("  {sentence}")));
    output.report(&lines.join("\n"))?;
    Ok(if left.is_empty() { Status::Fine } else { Status::Problems })
}
