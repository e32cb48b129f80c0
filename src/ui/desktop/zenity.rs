//! File dialogs on a Linux desktop that has no portal.
//!
//! Without a portal rfd would run zenity too. But its dialog has no title and stays open after the editor has ended, and
//! where zenity is missing, Save looks cancelled and the user is never asked for a typed path. So the editor first asks
//! D-Bus whether there is a portal.

use std::{
    ffi::OsString,
    io::{self, Read},
    os::unix::ffi::OsStringExt,
    process::{Command, Stdio},
    time::Duration,
};

use crate::{
    editor::{DialogAnswer, PathQuestion, Purpose},
    progress::Progress,
};

/// Runs its arguments until its standard input closes, as that does however the editor ends.
const TETHER: &str = r#"exec 3<&0; "$@" & dialog=$!
(read -r _ <&3; kill $dialog) >/dev/null & tether=$!
wait $dialog; status=$?; kill $tether; exit $status"#;

pub(super) fn desktop_has_portal() -> bool {
    let version = zbus::blocking::Connection::session().and_then(|bus| {
        let name = "org.freedesktop.portal.Desktop";
        let path = "/org/freedesktop/portal/desktop";
        let property = ("org.freedesktop.portal.FileChooser", "version");
        bus.call_method(Some(name), path, Some("org.freedesktop.DBus.Properties"), "Get", &property)
    });
    version.is_ok()
}

pub(super) fn ask(
    question: &PathQuestion,
    filters: &[(&str, Vec<&str>)],
    progress: Progress<'_>,
) -> DialogAnswer {
    let mut start = OsString::from("--filename=");
    start.push(question.folder.join(&question.name));
    let mut command = Command::new("sh");
    command
        .args([
            "-c",
            TETHER,
            "sh",
            "zenity",
            "--file-selection",
            "--title",
            question.purpose.title(),
        ])
        .arg(start);
    match question.purpose {
        Purpose::Open => &mut command,
        Purpose::Folder => command.arg("--directory"),
        Purpose::Write(_) => command.args(["--save", "--confirm-overwrite"]),
    };
    for (name, extensions) in filters {
        let pattern = |extension: &&str| {
            if *extension == "*" { "*".into() } else { format!("*.{extension}") }
        };
        command.arg(format!(
            "--file-filter={name} | {}",
            extensions.iter().map(pattern).collect::<Vec<_>>().join(" ")
        ));
    }
    run(&mut command, progress).unwrap_or(DialogAnswer::Unavailable)
}

fn run(command: &mut Command, progress: Progress<'_>) -> io::Result<DialogAnswer> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    while child.try_wait()?.is_none() && !progress.is_cancelled() {
        std::thread::sleep(Duration::from_millis(40));
    }
    // Waiting closes its standard input.
    let status = child.wait()?;
    let mut path = Vec::new();
    child.stdout.take().map(|mut output| output.read_to_end(&mut path)).transpose()?;
    path.pop_if(|last| *last == b'\n');
    Ok(match status.code() {
        Some(0) if !path.is_empty() => DialogAnswer::Chosen(OsString::from_vec(path).into()),
        Some(1) => DialogAnswer::Cancelled,
        _ => DialogAnswer::Unavailable,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer_of(script: &str, cancelled: bool) -> DialogAnswer {
        let mut command = Command::new("sh");
        run(
            command.args(["-c", TETHER, "sh", "sh", "-c", script]),
            Progress::new(&cancelled.into(), &|_| {}),
        )
        .unwrap()
    }

    #[test]
    fn a_choice_cancel_and_a_failure_are_told_apart() {
        let answers =
            ["echo '/a b.maze'", "exit 1", "exit 127"].map(|script| answer_of(script, false));
        assert_eq!(
            answers,
            [
                DialogAnswer::Chosen("/a b.maze".into()),
                DialogAnswer::Cancelled,
                DialogAnswer::Unavailable
            ]
        );
    }

    #[test]
    fn a_dialog_that_is_no_longer_wanted_is_closed() {
        assert_eq!(answer_of("exec tail -f /dev/null", true), DialogAnswer::Unavailable);
    }
}
