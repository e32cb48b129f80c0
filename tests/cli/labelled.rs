//! Mazes with the real game's verdict on each. `tests/mazes/README.md` explains the labels.

use std::fs;

use mazewright::{Maze, MazeFile, Pos, Rule, Severity, check, fix_all};

use super::{project, run};

/// Each file's path within the project, and what the editor must say of it.
fn labels() -> Vec<(String, String)> {
    let rows = |folder: &'static str| {
        let table = fs::read_to_string(project(folder).join("verdicts.tsv")).unwrap();
        let fields = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
        fields.map(|row| (format!("{folder}/{}", row[0]), row[2].to_owned())).collect::<Vec<_>>()
    };
    [rows("tests/mazes/cases"), rows("tests/mazes/random")].concat()
}

fn errors(maze: &Maze) -> Vec<Rule> {
    check(maze)
        .iter()
        .map(|problem| problem.rule)
        .filter(|rule| rule.severity() == Severity::Error)
        .collect()
}

#[test]
fn the_rules_agree_with_the_game() {
    let labels = labels();
    let paths: Vec<&str> = labels.iter().map(|label| label.0.as_str()).collect();
    let reports = run(&project(""), &format!("check --json {}", paths.join(" "))).out;
    assert_eq!(reports.lines().count(), labels.len());
    for (line, (path, expected)) in reports.lines().zip(&labels) {
        let report: serde_json::Value = serde_json::from_str(line).unwrap();
        let problems = report["problems"].as_array().unwrap();
        let errors: Vec<_> = problems
            .iter()
            .filter(|problem| problem["severity"] == "error")
            .map(|problem| &problem["rule"])
            .collect();
        let cannot_load = problems.iter().any(|problem| problem["rule"] == "game-syntax");
        let agrees = match expected.as_str() {
            "plays" => errors.iter().all(|&rule| rule == "bad-corner") && !cannot_load,
            "error" => !errors.is_empty(),
            "flagged" => !errors.is_empty() || cannot_load,
            "either" => true,
            other => panic!("{path} has the unknown label {other:?}"),
        };
        assert!(agrees, "{path} is labelled {expected}: {line}");
    }
}

#[test]
fn every_broken_maze_is_repaired_and_most_with_a_cell_or_two() {
    let mut changes = Vec::new();
    for (path, _) in labels().iter().filter(|label| label.1 == "error") {
        let broken = MazeFile::parse(&fs::read(project(path)).unwrap()).unwrap().maze;
        let mended = fix_all(&broken).maze;
        assert_eq!(errors(&mended), [], "{path}");
        let size = broken.grid.size();
        let cells = (0..size.height()).flat_map(|y| (0..size.width()).map(move |x| Pos::new(x, y)));
        changes.push(cells.filter(|&pos| broken.grid.get(pos) != mended.grid.get(pos)).count());
    }
    changes.sort_unstable();
    assert!(changes[changes.len() / 2] <= 2, "{changes:?}");
}

#[test]
fn our_own_mazes_have_no_problem_and_nothing_lies_among_them() {
    let outcome = run(&project(""), "check --strict data/maze");
    assert_eq!(outcome.status, 0, "{}", outcome.out);
    assert!(outcome.out.lines().count() >= 4);
}
