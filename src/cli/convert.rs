//! `mazewright convert`

use std::path::PathBuf;

use super::{Failure, Status, is_standard_output, read, write};
use crate::storage::Kind;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A .maze or .lay file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .maze, .lay or .png file, or - to print a .maze
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Write the header in lower case, as the wiki prints it. The game crashes on that
    #[arg(long)]
    lowercase_header: bool,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let output = &options.output;
    let is_known = output
        .extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(Kind::of(output).extension()));
    if !is_known && !is_standard_output(output) {
        return Err(Failure(format!(
            "cannot tell a format from {}; end it in .maze, .lay or .png",
            output.display()
        )));
    }
    let mut file = read(&options.input)?;
    file.layout.lowercase_header = options.lowercase_header;
    write(&file, output)?;
    Ok(Status::Fine)
}
