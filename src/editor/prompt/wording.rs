//! What each prompt says, and what its buttons are called.

use crate::{
    editor::{
        explore::Region,
        prompt::{Answer, Form, Prompt},
        work::{ExportFormat, FileAction},
    },
    maze::counted,
    storage::{is_game_folder, name_of, recovery::Orphan},
};

impl Prompt {
    pub(crate) fn title(&self) -> String {
        match self {
            Self::Message { title, .. } | Self::Cut { label: title, .. } => title.clone(),
            Self::Unsaved { names, .. } => match &names[..] {
                [name] => format!("Save the changes to {name}?"),
                _ => format!("Save the changes to {}?", counted(names.len(), "maze")),
            },
            Self::SaveWithErrors { errors, .. } => {
                format!("Save with {}?", counted(errors.len(), "error"))
            }
            Self::Overwrite { saving, .. } => format!("Replace {}?", name_of(&saving.path)),
            Self::Stray(saving) => format!("Put {} in data/maze?", name_of(&saving.path)),
            Self::ChangedOnDisk(name) => format!("{name} has changed on disk"),
            Self::Recover(_) => "Restore unsaved work?".into(),
            Self::UnsavedLocks { .. } => "Close and lose the locks?".into(),
            Self::UnreadLocks => "Which cells are locked?".into(),
            Self::CannotPlay(_) => "This maze cannot be played yet".into(),
            Self::Form { form: Form::New { .. }, .. } => "New maze".into(),
            Self::Form { form: Form::Resize { .. }, .. } => "Resize the maze".into(),
            Self::Form { form: Form::Rename { path, .. }, .. } => {
                format!("Rename {}", name_of(path))
            }
            Self::Form { form: Form::Set(_), .. } => "Generate a set".into(),
            Self::Form { form: Form::Word(_), .. } => "Write a word".into(),
            Self::Files(action, paths) => {
                let files = if let [path] = &paths[..] {
                    name_of(path)
                } else {
                    counted(paths.len(), "file")
                };
                match action {
                    FileAction::Delete => format!("Delete {files} for good?"),
                    _ => format!("Move {files} to the trash?"),
                }
            }
            Self::Working(title, _) => (*title).into(),
            Self::Delivering(saving, _) => format!("Saving {}", name_of(&saving.path)),
            Self::Import(import) => format!("Import a {} grid", import.grids.chosen().size),
            Self::Path(prompt) => prompt.question.purpose.title().into(),
            Self::Explore(explore) => explore.title().into(),
            Self::Symmetric(_) => "Make symmetric".into(),
            Self::Search => "Search commands".into(),
            Self::Export(dialog) if dialog.is_sheet() => "Export a contact sheet".into(),
            Self::Export(_) => "Export".into(),
            Self::Manual => "Manual".into(),
        }
    }

    pub(crate) fn text(&self) -> Option<String> {
        const FINAL: &str = "If you discard them, they cannot be brought back.";
        const CHANGED: &str =
            "This file has changed on disk since you opened it. Replacing it loses that change.";
        const EXISTS: &str = "A file of that name exists. Replacing it loses what it holds.";
        const EDITED: &str =
            "You have edits that are not saved. If you reload, Undo brings them back.";
        const TRASH: &str = "You can bring files back from the trash.";
        const TRAINING: &str = "If the Ms. Pac-Man Framework is training, stop it first. It hangs when a maze in data/maze is renamed or removed.";
        Some(match self {
            Self::Message { text, .. } | Self::Cut { losses: text, .. } => text.clone(),
            Self::Unsaved { names, .. } if names.len() == 1 => FINAL.into(),
            Self::Unsaved { names, .. } => format!("{}\n\n{FINAL}", names.join("\n")),
            Self::SaveWithErrors { .. } => "The game will not play this maze.".into(),
            Self::Overwrite { changed, .. } => if *changed { CHANGED } else { EXISTS }.into(),
            Self::Stray(_) => "The Ms. Pac-Man Framework loads every file in that folder, and crashes on one that is not a maze of its own. Choose another folder.".into(),
            Self::ChangedOnDisk(_) => EDITED.into(),
            Self::UnsavedLocks { names, .. } => {
                format!("A Berkeley layout's file has no room for locks, so those of {} will be gone.", names.join(" and "))
            }
            Self::UnreadLocks => "The note that lists this maze's locked cells is damaged or is for another size. Until you unlock them, all cells count as locked, so that Fix and Generate change no wall.".into(),
            Self::Recover(orphans) => {
                let lines: Vec<String> = orphans.iter().map(describe).collect();
                format!("Mazewright ended before this was saved:\n\n{}", lines.join("\n"))
            }
            Self::Files(FileAction::Delete, _) => "That cannot be undone.".into(),
            Self::Files(_, paths) if paths.iter().any(|path| is_in_game(path)) => {
                format!("{TRAINING}\n\n{TRASH}")
            }
            Self::Files(..) => TRASH.into(),
            Self::Form { form: Form::Rename { path, .. }, .. } if is_in_game(path) => {
                TRAINING.into()
            }
            Self::Explore(explore) if explore.failure().is_some() => return None,
            Self::Explore(explore) if explore.region == Region::SmallChanges => {
                "New wall is orange, and new corridor is green. Click a level to take it, or use the arrow keys and Enter.".into()
            }
            Self::Explore(_) => "Click a level to take it, or use the arrow keys and Enter.".into(),
            Self::Import(import) => {
                format!("Say what each symbol means. {}", import.grids.chosen().remarks.join(" "))
            }
            Self::CannotPlay(_)
            | Self::Path(_)
            | Self::Export(_)
| Self::Symmetric(_)
            | Self::Delivering(..)
            | Self::Working(..)
            | Self::Form { .. }
            | Self::Manual
            | Self::Search => return None,
        })
    }

    /// The buttons. Enter takes the first, which never loses work, and Escape is always Cancel.
    pub(crate) fn answers(&self) -> Vec<(Answer, &'static str)> {
        use Answer::{Accept, Cancel, Discard, Repair};
        let proposing = |action| vec![(Accept, action), (Cancel, "Cancel")];
        match self {
            Self::Message { .. } | Self::Manual | Self::Search => vec![(Cancel, "Close")],
            Self::Unsaved { names, .. } => {
                let save = if names.len() == 1 { "Save" } else { "Save all" };
                vec![(Accept, save), (Discard, "Discard"), (Cancel, "Cancel")]
            }
            Self::SaveWithErrors { .. } => {
                vec![(Cancel, "Go back"), (Repair, "Fix all and save"), (Accept, "Save anyway")]
            }
            Self::Overwrite { .. } => vec![(Cancel, "Cancel"), (Accept, "Replace")],
            Self::Stray(_) => vec![(Cancel, "Go back"), (Accept, "Save there anyway")],
            Self::ChangedOnDisk(_) => vec![(Cancel, "Keep my edits"), (Accept, "Reload")],
            Self::Recover(_) => {
                vec![(Accept, "Restore"), (Discard, "Discard"), (Cancel, "Ask next time")]
            }
            Self::UnreadLocks => vec![(Cancel, "Keep all locked"), (Accept, "Unlock all")],
            Self::UnsavedLocks { .. } => vec![(Cancel, "Keep it open"), (Discard, "Close")],
            Self::CannotPlay(_) => vec![(Cancel, "Go back"), (Repair, "Fix all")],
            Self::Form { form: Form::New { .. }, .. } => proposing("Create"),
            Self::Form { form: Form::Resize { .. }, .. } => proposing("Resize"),
            Self::Export(dialog) => match dialog.choices().format {
                ExportFormat::File(_) => proposing("Export…"),
                ExportFormat::Array | ExportFormat::Link { .. } => proposing("Copy"),
            },
            Self::Cut { .. } => proposing("Delete"),
            Self::Symmetric(half) if half.lost.is_empty() => proposing("Keep this half"),
            Self::Symmetric(_) => vec![(Cancel, "Cancel"), (Accept, "Keep this half anyway")],
            Self::Path(prompt) => proposing(prompt.question.purpose.verb()),
            Self::Form { form: Form::Rename { .. }, .. } => proposing("Rename"),
            Self::Form { form: Form::Set(_), .. } => proposing("Generate"),
            Self::Form { form: Form::Word(_), .. } => proposing("Write"),
            Self::Files(FileAction::Delete, _) => vec![(Cancel, "Cancel"), (Accept, "Delete")],
            Self::Files(..) => proposing("Move to the trash"),
            Self::Import(_) => proposing("Import"),
            Self::Working(..) | Self::Delivering(..) => vec![(Cancel, "Cancel")],
            Self::Explore(explore) => [
                explore
                    .failure()
                    .is_none()
                    .then_some((Answer::Show(explore.region), "Deal new levels")),
                (explore.region != Region::Whole)
                    .then_some((Answer::Show(Region::Whole), "Back to the map")),
                explore
                    .offers_small_changes()
                    .then_some((Answer::Show(Region::SmallChanges), "Small changes to my maze")),
                Some((Cancel, "Cancel")),
            ]
            .into_iter()
            .flatten()
            .collect(),
        }
    }
}

fn is_in_game(path: &std::path::Path) -> bool {
    path.parent().is_some_and(is_game_folder)
}

fn describe(orphan: &Orphan) -> String {
    let minutes = orphan.age.as_secs() as usize / 60;
    let age = match minutes {
        0 => "moments".to_owned(),
        1..120 => counted(minutes, "minute"),
        120..2880 => counted(minutes / 60, "hour"),
        _ => counted(minutes / 1440, "day"),
    };
    let name = orphan.snapshot.path.as_deref().map_or_else(|| "An untitled maze".into(), name_of);
    format!("{name}, last edited {age} ago")
}
