//! The built program, run as a user would.

mod keeping;
mod labelled;
mod outlines;
mod sets;
mod steering;
mod subcommands;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn program(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

fn run(folder: &Path, arguments: &str) -> Outcome {
    let output = program(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
