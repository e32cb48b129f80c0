//! `mazewright fix`

use std::path::PathBuf;

use super::{Failure, Status, check::describe, is_standard_output, print, read, tell, write};
use crate::{analysis::Verdict, maze::counted, repair::fix_all, storage::Kind};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The maze to repair
    file: PathBuf,
    /// Write the result here, or with - print it, and leave FILE as it is
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let output = options.output.as_ref().unwrap_or(&options.file);
    if Kind::of(output) != Kind::Maze {
        return Err(Failure(
            "a repaired maze can be kept only as a .maze file; name one with -o".into(),
        ));
    }
    let mut file = read(&options.file)?;
    let repair = fix_all(&file.maze);
    let changed = repair.maze.grid.differences(&file.maze.grid).count();
    let mut lines: Vec<String> = repair.steps.iter().map(|step| format!("  {step}")).collect();
    if !file.game_syntax.is_empty() {
        lines.push("  Rewrote the file in the form that the game loads.".into());
    }
    file.maze = repair.maze;
    if !lines.is_empty() || options.output.is_some() {
        write(&file, output)?;
    }

    let verdict = Verdict::of(&file.maze);
    let left = verdict.errors();
    let done = if lines.is_empty() {
        "nothing changed".to_owned()
    } else {
        format!("changed {}", counted(changed, "cell"))
    };
    let state = format!("{}{}", verdict.readiness(), if left.is_empty() { "" } else { " left" });
    lines.insert(0, format!("{}: {done}, {state}", options.file.display()));
    lines.extend(left.iter().map(describe));
    if is_standard_output(output) {
        tell(lines.join("\n"));
    } else {
        print((lines.join("\n") + "\n").as_bytes())?;
    }
    Ok(if left.is_empty() { Status::Fine } else { Status::Problems })
}
