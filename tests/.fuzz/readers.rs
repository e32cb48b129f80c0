//! Feeds bytes to a reader, and what it accepts to the rules, the repairs and both writers.
//! `READER=lay` or `READER=grid` picks another reader. `docs/architecture.md` has the command.
//!
//! The layers are included by path, so that the window's libraries need not be instrumented.
#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../src/analysis/mod.rs"]
mod analysis;
#[path = "../../src/edit/mod.rs"]
mod edit;
#[path = "../../src/format/mod.rs"]
mod format;
#[path = "../../src/maze/mod.rs"]
mod maze;
#[path = "../../src/progress.rs"]
mod progress;
#[path = "../../src/repair/mod.rs"]
mod repair;

use std::sync::atomic::{AtomicUsize, Ordering};

use analysis::{Report, Severity, Shape, Survey};
use format::{MazeFile, berkeley, import};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = match std::env::var("READER").as_deref() {
        Ok("lay") => MazeFile::parse_layout(bytes),
        Ok("grid") => import::find(bytes).map(|grids| grids.chosen().to_file(&grids.chosen().suggested_legend())),
        _ => MazeFile::parse(bytes),
    };
    let file = match read {
        Ok(file) => file,
        Err(error) => return assert!(error.annotated("input").contains("input")),
    };
    let again = MazeFile::parse(file.to_text().as_bytes()).expect("what is written is read");
    assert_eq!((&again.maze, again.game_syntax.len()), (&file.maze, 0));
    let layout = berkeley::read(berkeley::write(&file).0.as_bytes()).expect("so is a layout");
    assert_eq!(layout.maze.grid.size(), file.maze.grid.size());
    assert!(Shape::of(&Survey::of(&file.maze)).open_cells <= file.maze.grid.size().cells());

    // A repair costs as much as thousands of reads, so only some inputs get one. The first does,
    // which lets a finding be run again by itself.
    static ACCEPTED: AtomicUsize = AtomicUsize::new(0);
    if ACCEPTED.fetch_add(1, Ordering::Relaxed).is_multiple_of(256) {
        let errors = |maze| Report::of(maze).total(Severity::Error);
        assert!(errors(&repair::fix_all(&file.maze).maze) <= errors(&file.maze));
    }
});
