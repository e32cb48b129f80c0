//! Rating, tuning, and sets of levels.

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::tempdir;

use super::{program, project, run};

fn ratings(folder: &Path, arguments: &str) -> Vec<Value> {
    run(folder, &format!("rate --json {arguments}"))
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn rate_gives_every_file_a_row_in_each_form_and_no_name_becomes_a_formula() {
    let folder = tempdir().unwrap();
    for (case, name) in [("base", "=1+1.maze"), ("missing-pacman", "a,b.maze")] {
        fs::copy(project(&format!("tests/mazes/cases/{case}.maze")), folder.path().join(name))
            .unwrap();
    }
    let rows = ratings(folder.path(), "--games 50 .");
    let deaths: u64 =
        rows[0]["deaths"].as_array().unwrap().iter().map(|death| death[2].as_u64().unwrap()).sum();
    assert_eq!(deaths, (50.0 - 50.0 * rows[0]["win_rate"].as_f64().unwrap()).round() as u64);
    assert!(rows[1]["difficulty"].is_null() && rows[1]["width"] == 15);

    let csv = run(folder.path(), "rate --games 5 --csv =1+1.maze a,b.maze");
    let lines: Vec<&str> = csv.out.lines().collect();
    assert!(
        csv.status == 1
            && lines[1].starts_with("./=1+1.maze,ready to play,15,13,")
            && lines[2].starts_with("\"a,b.maze\",1 error")
    );
    assert_eq!(run(folder.path(), "rate --games 5 =1+1.maze none.maze").status, 2);
}

#[test]
fn a_rating_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        program(&project("data/maze"), "rate --json --games 70 Small.maze")
            .env("RAYON_NUM_THREADS", threads)
            .output()
            .unwrap()
            .stdout
    };
    assert!(on("1") == on("5") && !on("1").is_empty());
}

#[test]
fn a_ramp_rises_in_the_order_of_the_names_and_tune_keeps_the_grid() {
    let folder = tempdir().unwrap();
    run(folder.path(), "generate --size 22x21 --seed 999999 --count 2 --difficulty 30..80 -o .");
    let found: Vec<f64> =
        ratings(folder.path(), ".").iter().map(|row| row["difficulty"].as_f64().unwrap()).collect();
    assert!((found[0] - 30.0).abs() < 8.0 && (found[1] - 80.0).abs() < 8.0, "{found:?}");

    let tuned = run(folder.path(), "tune Maze_999999.maze --difficulty 40 -o -");
    let before = fs::read_to_string(folder.path().join("Maze_999999.maze")).unwrap();
    assert!(
        tuned.status == 0
            && tuned.out != before
            && tuned.out.split("[Ghost]").next() == before.split("[Ghost]").next()
    );
}

#[test]
fn speeds_set_the_number_of_ghosts_or_repeat() {
    let ghosts =
        |arguments| run(&project(""), &format!("generate --seed 1 --speeds 0.9,1 {arguments}")).out;
    assert!(
        ghosts("").contains("[Ghost]\n2\n0.9\n1\n[")
            && ghosts("--ghosts 3").contains("[Ghost]\n3\n0.9\n1\n0.9\n[")
    );
    assert_eq!(run(&project(""), "generate --speeds 0,85").status, 2);
}

#[test]
fn unique_sets_share_no_level_and_say_when_the_layouts_run_out() {
    let folder = tempdir().unwrap();
    let generate = |arguments| {
        run(
            folder.path(),
            &format!("generate --style thin --size 11x11 --symmetry both --seed 1 {arguments}"),
        )
    };
    assert!(generate("--count 200 -o plain").err.contains("--unique"));
    let all = generate("--count 200 --unique -o all");
    let layouts = names(&folder.path().join("all"));
    assert!(
        all.status == 1 && all.err.contains(&format!("only {} different layouts", layouts.len()))
    );

    assert_eq!(
        (
            generate("--count 2 --unique -o train").status,
            generate("--count 200 --exclude train -o test").status
        ),
        (0, 1)
    );
    assert_eq!(
        [names(&folder.path().join("train")), names(&folder.path().join("test"))].concat(),
        layouts
    );
}

#[test]
fn a_folder_converts_to_one_sheet_and_each_option_changes_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |arguments: &str, name: &str| {
        assert_eq!(
            run(folder.path(), &format!("convert {arguments} {name}")).status,
            0,
            "{arguments}"
        );
        std::fs::read(folder.path().join(name)).unwrap()
    };
    run(folder.path(), "generate --size 19x19 --seed 1 --count 3 -o set");
    let sheet = String::from_utf8(picture("set", "a.svg")).unwrap();
    assert_eq!(
        (sheet.matches(">Maze_00000").count(), sheet.matches("19×19 · difficulty").count()),
        (3, 3)
    );
    for name in ["a.png", "a.svg"] {
        let options = ["", "--print", "--scale 9", "--no-flags", "--routes", "--deaths"];
        let pictures =
            options.map(|option| picture(&format!("{option} set/Maze_000001.maze"), name));
        assert!(pictures[1..].iter().all(|other| *other != pictures[0]), "{name}");
    }
    assert!(run(folder.path(), "convert set a.maze").err.contains("contact sheet"));
    for option in ["--lowercase-header", "--legend x=1", "--others 0"] {
        let refused = run(folder.path(), &format!("convert {option} set b.svg"));
        assert!(refused.err.contains("only the options for pictures"), "{option}");
        assert!(!folder.path().join("b.svg").exists(), "{option}");
    }
}
