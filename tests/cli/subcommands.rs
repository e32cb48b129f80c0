use std::{fs, process::Stdio};

use tempfile::{TempDir, tempdir};

use super::{program, project, run};

/// A folder with a playable, a broken and a loosely typed maze.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    for (case, name) in
        [("base", "good"), ("sealed-single-pill", "broken"), ("wiki-example-as-printed", "wiki")]
    {
        fs::copy(
            project(&format!("tests/mazes/cases/{case}.maze")),
            folder.path().join(format!("{name}.maze")),
        )
        .unwrap();
    }
    folder
}

#[test]
fn check_exits_by_the_worst_that_it_finds() {
    let folder = folder();
    let statuses = [
        "good.maze",
        "wiki.maze",
        "--strict wiki.maze",
        "good.maze broken.maze",
        "broken.maze none.maze",
        "",
    ];
    assert_eq!(
        statuses.map(|arguments| run(folder.path(), &format!("check {arguments}")).status),
        [0, 1, 1, 1, 2, 2]
    );
}

#[test]
fn check_prints_json_in_its_released_form() {
    let expected = r#"{"file":"broken.maze","problems":[{"rule":"unreachable-pill","severity":"error","message":"Pac-Man cannot reach 1 pill at 3,14, so the level cannot be won.","cells":[[3,14]]}]}"#;
    assert_eq!(run(folder().path(), "check --json broken.maze").out.trim_end(), expected);
}

#[test]
fn check_on_a_folder_reports_the_strays_that_crash_the_game() {
    let folder = folder();
    fs::write(folder.path().join(".notes"), "hello").unwrap();
    fs::write(folder.path().join("typo.maze"), "[Maze]\n2,1\n1,l\n").unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    let outcome = run(folder.path(), "check .");
    assert_eq!(outcome.status, 2);
    assert!(
        outcome.out.contains(".notes: 1 error\n  error[unreadable]: the file has no [Maze] header")
            && outcome.out.contains("crashes on this one")
    );
    assert!(
        outcome.out.contains("3 | 1,l\n  |   ^") && !outcome.out.contains("./old"),
        "{}",
        outcome.out
    );
}

#[test]
fn fix_works_in_place_or_into_another_file_and_says_what_it_did() {
    let folder = folder();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let broken = read("broken.maze");
    assert!(
        run(folder.path(), "fix broken.maze -o out.maze")
            .out
            .contains("changed 1 cell, ready to play")
    );
    assert_eq!(read("broken.maze"), broken);
    assert_eq!(run(folder.path(), "fix broken.maze").status, 0);
    assert_eq!(read("broken.maze"), read("out.maze"));
    assert!(
        run(folder.path(), "fix wiki.maze").out.contains("Rewrote the file")
            && read("wiki.maze").starts_with(b"[Maze]")
    );

    fs::write(folder.path().join("solid.maze"), "[Maze]\n1,1\n1\n[Ghost]\n0\n").unwrap();
    let hopeless = run(folder.path(), "fix solid.maze");
    assert!(hopeless.status == 1 && hopeless.out.contains("2 errors left"));
}

#[test]
fn convert_goes_by_extension() {
    let folder = folder();
    assert!(run(folder.path(), "convert good.maze a.lay").err.contains("no speeds"));
    assert!(run(folder.path(), "convert a.lay -").out.starts_with("[Maze]\n15,13\n"));
    assert!(
        run(folder.path(), "convert good.maze - --lowercase-header").out.starts_with("[maze]\n")
    );
    run(folder.path(), "convert good.maze a.PNG");
    assert!(fs::read(folder.path().join("a.PNG")).unwrap().starts_with(b"\x89PNG"));
    for refused in
        ["convert good.maze a.jpg", "convert a.PNG -", "convert good.maze b.lay --lowercase-header"]
    {
        assert_eq!(run(folder.path(), refused).status, 2, "{refused}");
    }
}

#[test]
fn generate_reports_a_seed_that_repeats_and_replaces_nothing_unforced() {
    let folder = folder();
    let first = run(folder.path(), "generate");
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(folder.path(), &format!("generate --seed {seed}")).out, first.out);
    assert!(run(folder.path(), "generate -o good.maze").err.contains("add --force"));
    run(folder.path(), &format!("generate --seed {seed} -o good.maze --force"));
    assert_eq!(fs::read_to_string(folder.path().join("good.maze")).unwrap(), first.out);
    for refused in [
        "--size 10x10",
        "--size 2000x20",
        "--loops 5",
        "--count 2",
        "--count 2 -o -",
        "--count 2 --seed 18446744073709551615 -o x",
    ] {
        let outcome = run(folder.path(), &format!("generate {refused}"));
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{refused}");
    }
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let folder = tempdir().unwrap();
    for threads in ["1", "4"] {
        let mut command =
            program(folder.path(), &format!("generate --seed 7 --count 9 -o {threads}"));
        assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        assert_eq!(fs::read_dir(folder.path().join(threads)).unwrap().count(), 9);
        for seed in 7..16 {
            let written =
                fs::read_to_string(folder.path().join(format!("{threads}/Maze_{seed:06}.maze")))
                    .unwrap();
            assert_eq!(written, run(folder.path(), &format!("generate --seed {seed}")).out);
        }
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = tempdir().unwrap();
    let mut child = program(folder.path(), "generate --seed 1 --style thin --size 301x301")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_subcommands() {
    let home = tempdir().unwrap();
    let output = program(home.path(), "").env("XDG_DATA_HOME", home.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2)
            && said.contains("needs a display")
            && said.contains("generate"),
        "{said}"
    );
}

#[test]
fn a_level_s_name_does_not_depend_on_its_batch() {
    let folder = tempdir().unwrap();
    run(folder.path(), "generate --seed 999999 --count 2 -o .");
    assert!(
        ["Maze_999999.maze", "Maze_1000000.maze"]
            .iter()
            .all(|name| folder.path().join(name).exists())
    );
}

#[test]
fn fix_writes_nothing_that_could_not_be_read_back() {
    let folder = folder();
    let path = folder.path().join("broken.maze");
    // Each of these letters takes two bytes in UTF-16, and three once it is saved.
    let text = format!("\u{feff}{}{}", fs::read_to_string(&path).unwrap(), "語".repeat(6 << 20));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&path, &wide).unwrap();
    let outcome = run(folder.path(), "fix broken.maze");
    assert!(
        outcome.status == 2 && outcome.err.contains("16 MiB") && fs::read(path).unwrap() == wide
    );
    assert!(run(folder.path(), "fix errors.maze").err.starts_with("error: errors.maze: "));
}

#[test]
fn a_maze_that_may_hang_is_not_called_ready_and_is_fixed() {
    let folder = tempdir().unwrap();
    fs::copy(project("tests/mazes/cases/endless-blocked-start.maze"), folder.path().join("a.maze"))
        .unwrap();
    let checked = run(folder.path(), "check a.maze");
    assert!(checked.status == 1 && checked.out.starts_with("a.maze: may hang training"));
    assert!(run(folder.path(), "fix a.maze").out.contains("ready to play"));
    let statuses = ["check", "fix", "check"]
        .map(|command| run(folder.path(), &format!("{command} --strict a.maze")).status);
    assert_eq!(statuses, [1, 0, 0]);
}

#[test]
fn only_a_maze_that_is_ready_exits_with_0() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    run(folder, "generate --seed 1 --speeds 2.5 -o fast.maze");
    assert_eq!(run(folder, "check fast.maze").status, 0);
    assert_eq!(run(folder, "check --strict fast.maze").status, 1);

    run(folder, "generate --seed 1 --ghosts 0 -o lonely.maze");
    let unmended = run(folder, "fix lonely.maze");
    assert!(unmended.status == 1 && unmended.out.contains("warning[no-ghosts]"));

    fs::create_dir_all(folder.join("data/maze")).unwrap();
    run(folder, "convert fast.maze data/maze/a.lay");
    for path in ["data/maze", "data/maze/a.lay"] {
        let stray = run(folder, &format!("check {path}"));
        assert!(stray.status == 2 && stray.out.contains("crashes on this one"), "{path}");
    }
}

#[test]
fn generate_says_where_a_level_falls_short() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    assert!(run(folder, "generate --ghosts 0").err.contains("may hang training"));
    assert_eq!(run(folder, "generate --seed 1 --tunnels 1 -o a.maze").err, "");
    for output in ["", "--count 2 -o set"] {
        let said = run(folder, &format!("generate --around a.maze --tunnels 3 {output}")).err;
        assert_eq!(said.matches("has 1 tunnel, and not the 3").count(), 1, "{said}");
    }
}

#[test]
fn a_capture_layout_gives_others_like_it_under_names_that_its_game_loads() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let rows = ["%%%%%%%%%%", "%1 .  . 2%", "%3 %  % 4%", "%%%%%%%%%%"];
    fs::write(folder.join("smallCapture.lay"), rows.join("\n")).unwrap();
    let like = |rest: &str| {
        run(folder, &format!("generate --like smallCapture.lay --size 22x13 --seed 1 {rest}"))
    };
    let printed = like("").out;
    assert!("1234".chars().all(|agent| printed.contains(agent)) && !printed.contains('P'));
    assert!(!like("-o newCapture.lay").err.contains("rename"));
    assert!(like("-o new.lay").err.contains("rename new.lay"));
    assert!(run(folder, "check new.lay").err.contains("rename new.lay"));
    assert!(like("--count 1 --name level -o named").err.contains("rename"));
    like("--count 2 -o set");
    assert_eq!(fs::read_to_string(folder.join("set/Capture_000001.lay")).unwrap(), printed);
    like("-o a.maze");
    assert_eq!(run(folder, "check --strict set a.maze").status, 0);
}

#[test]
fn an_empty_file_is_called_empty() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.maze"), "\n").unwrap();
    let outcome = run(folder.path(), "convert a.maze -");
    assert!(outcome.status == 2 && outcome.err.contains("the file is empty"), "{}", outcome.err);
}

#[test]
fn a_layout_s_row_counts_its_ghosts() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.lay"), "%%%%%%\n%P.GG%\n%%%%%%\n").unwrap();
    assert!(run(folder.path(), "rate --json a.lay").out.contains(r#""ghosts":2"#));
}

/// A limit on the size of files makes the write fail half-way, as a full disk would.
#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_whether_it_is_replaced_or_written_in_place() {
    for has_other_name in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.maze");
        std::fs::write(&path, "old").unwrap();
        if has_other_name {
            std::fs::hard_link(&path, folder.path().join("b.maze")).unwrap();
        }
        let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" generate --seed 1 --force -o "$1""#;
        let mut command = std::process::Command::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_mazewright")]).arg(&path);
        assert_eq!(command.output().unwrap().status.code(), Some(2));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
        let names = std::fs::read_dir(folder.path()).unwrap().count();
        assert_eq!(names, 1 + usize::from(has_other_name));
    }
}
