//! `generate --outline`

use std::fs;

use super::run;

#[test]
fn an_outline_is_a_name_or_any_file_that_convert_reads() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(run(folder, "generate --outline heart --size 40x37 --seed 1 -o a.maze").err, "");
    run(folder, "convert a.maze a.csv");
    let from_maze = run(folder, "generate --outline a.maze --seed 2").out;
    assert!(from_maze.starts_with("[Maze]\n40,37\n"));
    assert_eq!(run(folder, "generate --outline a.csv --seed 2").out, from_maze);
    assert!(
        run(folder, "generate --outline a.maze --size 52x49").out.starts_with("[Maze]\n52,49\n")
    );

    let misspelt = run(folder, "generate --outline hart");
    assert!(misspelt.status == 2 && misspelt.err.contains("cross and heart"), "{}", misspelt.err);
    for refused in ["--outline heart --around a.maze", "--outline heart --others 1"] {
        assert_eq!(run(folder, &format!("generate {refused}")).status, 2, "{refused}");
    }
}

#[test]
fn a_coarse_or_lopsided_outline_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let made = run(folder.path(), "generate --outline heart --symmetry both");
    assert!(
        made.status == 0
            && made.err.contains("40×37")
            && made.err.contains("has left-right symmetry")
    );
}

#[test]
fn an_outlined_set_can_be_unique_and_tuned() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let made = run(
        folder,
        "generate --outline cross --seed 1 --count 3 --unique --difficulty 30..60 -o set",
    );
    assert_eq!(made.status, 0, "{}", made.err);
    assert_eq!(fs::read_dir(folder.join("set")).unwrap().count(), 3);
    assert_eq!(run(folder, "check --strict set").status, 0);
}
