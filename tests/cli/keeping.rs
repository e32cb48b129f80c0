//! No subcommand loses what the user had.

use std::fs;

use super::*;

/// A folder with two different levels, `a.maze` and `b.maze`.
fn two_levels() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), "generate --seed 1 -o a.maze");
    run(folder.path(), "generate --seed 2 -o b.maze");
    folder
}

#[test]
fn another_file_is_replaced_only_with_force() {
    let folder = two_levels();
    let folder = folder.path();
    let old = fs::read(folder.join("b.maze")).unwrap();
    for command in [
        "convert a.maze c.maze",
        "convert a.maze c.lay",
        "convert a.maze c.csv",
        "fix a.maze -o c.maze",
        "tune a.maze --difficulty 50 -o c.maze",
    ] {
        let target = folder.join(command.rsplit(' ').next().unwrap());
        fs::write(&target, &old).unwrap();
        let refused = run(folder, command);
        assert!(refused.status == 2 && refused.err.contains("--force"), "{command}");
        assert_eq!(fs::read(&target).unwrap(), old, "{command}");
        assert_eq!(run(folder, &format!("{command} --force")).status, 0, "{command}");
        assert_ne!(fs::read(&target).unwrap(), old, "{command}");
        assert_eq!(run(folder, command).status, 0, "{command} writes the same bytes");
    }
}

#[test]
fn working_in_place_and_over_a_picture_needs_no_flag() {
    let folder = two_levels();
    for command in [
        "convert a.maze a.png",
        "convert b.maze a.png",
        "convert a.maze a.svg",
        "convert b.maze a.svg",
        "convert a.maze ./a.maze --lowercase-header",
        "fix a.maze -o ./a.maze",
    ] {
        assert_eq!(run(folder.path(), command).status, 0, "{command}");
    }
}

/// Adds a last line to `a.maze`.
fn add_note(folder: &std::path::Path, note: &[u8]) {
    let path = folder.join("a.maze");
    fs::write(&path, [&fs::read(&path).unwrap(), note, b"\n"].concat()).unwrap();
}

#[test]
fn a_note_outlives_every_subcommand() {
    let folder = two_levels();
    let folder = folder.path();
    add_note(folder, b"Niveau \xe9t\xe9");
    for (command, result) in [
        ("fix a.maze -o fixed.maze", "fixed.maze"),
        ("tune a.maze --difficulty 50 -o tuned.maze", "tuned.maze"),
        ("convert a.maze copy.maze", "copy.maze"),
        ("generate --around a.maze -o grown.maze", "grown.maze"),
        ("generate --around a.maze --count 1 --name x -o set", "set/x_01.maze"),
    ] {
        run(folder, command);
        let bytes = fs::read(folder.join(result)).unwrap();
        assert!(bytes.ends_with(b"\nNiveau \xe9t\xe9\n"), "{command}");
    }
}

#[test]
fn nothing_changes_a_maze_whose_lock_note_cannot_be_read() {
    let folder = two_levels();
    let folder = folder.path();
    add_note(folder, b"# Locked 28x30: 2x2+2+2");
    for command in ["fix a.maze", "tune a.maze --difficulty 50", "generate --around a.maze"] {
        let refused = run(folder, command);
        assert!(refused.status == 2 && refused.err.contains("# Locked"), "{command}");
    }
}

#[test]
fn convert_never_replaces_its_input_with_less() {
    let folder = two_levels();
    let folder = folder.path();
    run(folder, "convert a.maze grid.csv");
    let rows = fs::read_to_string(folder.join("grid.csv")).unwrap();
    for (name, text) in [
        ("two.csv", format!("First\n{rows}\nSecond\n{rows}")),
        ("code.maze", format!("level = \"\"\"\n{rows}\"\"\"\nstart(level)\n")),
        ("whole.csv", fs::read_to_string(folder.join("a.maze")).unwrap()),
        ("long.lay", "%%%%%\n%P.G% a remark\n%%%%%\n\n".into()),
    ] {
        fs::write(folder.join(name), &text).unwrap();
        let refused = run(folder, &format!("convert {name} {name}"));
        assert!(refused.status == 2 && refused.err.contains("--force"), "{name}: {}", refused.err);
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn a_link_with_another_ending_does_not_lead_to_the_loss_of_a_file() {
    let folder = two_levels();
    let folder = folder.path();
    run(folder, "convert a.maze a.lay");
    let refuses = |command: &str, target: &str, ending: &str| {
        let link = format!("to-{target}.{ending}");
        std::os::unix::fs::symlink(target, folder.join(&link)).unwrap();
        let before = fs::read(folder.join(target)).unwrap();
        assert_eq!(run(folder, &format!("{command} {link}")).status, 2, "{command} {link}");
        assert_eq!(fs::read(folder.join(target)).unwrap(), before, "{command} {link}");
    };
    for ending in ["lay", "csv", "png", "svg"] {
        refuses("convert a.maze", "a.maze", ending);
        refuses("convert a.maze", "b.maze", ending);
    }
    refuses("fix a.lay -o", "a.lay", "maze");
}
