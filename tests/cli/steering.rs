//! The aims, ranges of aims, and `--like`.

use std::{fs, path::Path};

use mazewright::{Maze, MazeFile, shape};
use tempfile::tempdir;

use super::run;

fn read(path: &Path) -> Maze {
    MazeFile::parse(&fs::read(path).unwrap()).unwrap().maze
}

fn junctions(maze: &Maze) -> f64 {
    let shape = shape(maze);
    100.0 * shape.junctions as f64 / shape.open_cells as f64
}

#[test]
fn an_aim_out_of_reach_gives_the_nearest_level_a_note_and_status_1() {
    let folder = tempdir().unwrap();
    let missed = run(folder.path(), "generate --seed 1 --junctions 17 --bends 20");
    assert!(
        missed.status == 1
            && missed.err.contains("out of reach")
            && missed.out.starts_with("[Maze]")
    );
    let met = run(folder.path(), "generate --seed 1 --junctions 9,5");
    assert_eq!((met.status, met.err.as_str()), (0, ""));
    for wrong in ["--junctions 15..9", "--bends many", "--style thin --loops 5 --bends 9"] {
        assert_eq!(run(folder.path(), &format!("generate {wrong}")).status, 2, "{wrong}");
    }
}

#[test]
fn a_set_runs_from_one_aim_to_another() {
    let folder = tempdir().unwrap();
    let made = run(
        folder.path(),
        "generate --seed 1 --junctions 15..9 --count 4 --unique --name L -o set",
    );
    assert_eq!(made.status, 0, "{}", made.err);
    for (number, aim) in (1..).zip([15.0, 13.0, 11.0, 9.0]) {
        let found = junctions(&read(&folder.path().join(format!("set/L_0{number}.maze"))));
        assert!((found - aim).abs() < 1.4, "{found} for {aim}");
    }
}

#[test]
fn like_takes_everything_from_a_maze_that_no_flag_overrides() {
    let folder = tempdir().unwrap();
    let make = |name: &str, flags: &str| {
        assert_eq!(run(folder.path(), &format!("generate -o {name} {flags}")).status, 0, "{flags}");
        read(&folder.path().join(name))
    };
    let model = make("a.maze", "--seed 1 --size 34x25 --junctions 9 --bends 12 --speeds 0.6,0.9");
    let alike = make("b.maze", "--seed 2 --like a.maze");
    assert_eq!((alike.grid.size(), &alike.speeds), (model.grid.size(), &model.speeds));
    assert!(alike.grid != model.grid && (junctions(&alike) - junctions(&model)).abs() < 1.4);
    let other = make("c.maze", "--seed 2 --like a.maze --size 21x21 --style thin --ghosts 3");
    assert_eq!((other.grid.size().width(), other.speeds.len()), (21, 3));
}
