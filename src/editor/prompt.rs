//! The questions that the editor asks, and what each answer does.

use std::time::SystemTime;

use super::{
    Anchor, Candidate, Document, Editor, Tool, document::name_of, job::Job, opening::Intent,
    paths::PathPrompt, reshape, saving::Saving,
};
use crate::{
    analysis::Problem,
    maze::{Maze, Size, Tile, counted},
    storage::recovery::Orphan,
};

pub(crate) enum Prompt {
    /// `excerpt` is preformatted: a source line with its fault underlined.
    Message {
        title: String,
        text: String,
        excerpt: Option<String>,
    },
    Unsaved(Intent),
    SaveWithErrors {
        errors: Vec<Problem>,
        saving: Saving,
    },
    /// The path names another file, or one that another program has changed.
    Overwrite {
        changed: bool,
        saving: Saving,
    },
    ChangedOnDisk,
    Recover(Box<Orphan>),
    CannotPlay(Vec<Problem>),
    New {
        size: Size,
        solid: bool,
    },
    Resize {
        size: Size,
        anchor: Anchor,
    },
    Cut {
        label: String,
        losses: String,
        maze: Maze,
    },
    Path(PathPrompt),
    Gallery {
        next_seed: u64,
        candidates: Vec<Job<Option<Candidate>>>,
    },
    Shortcuts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Do what the prompt proposes.
    Accept,
    /// Go on without the work in question.
    Discard,
    Repair,
    Cancel,
}

impl Prompt {
    pub(super) fn message(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Message { title: title.into(), text: text.into(), excerpt: None }
    }

    pub(super) fn about() -> Self {
        let text = "An editor for the mazes of the Ms. Pac-Man Framework.\nFree software under the MIT licence.";
        Self::message(concat!("Mazewright ", env!("CARGO_PKG_VERSION")), text)
    }

    pub(crate) fn title(&self, document: &Document) -> String {
        match self {
            Self::Message { title, .. } | Self::Cut { label: title, .. } => title.clone(),
            Self::Unsaved(_) => format!("Save the changes to {}?", document.name()),
            Self::SaveWithErrors { errors, .. } => {
                format!("Save with {}?", counted(errors.len(), "error"))
            }
            Self::Overwrite { saving, .. } => format!("Replace {}?", name_of(Some(&saving.path))),
            Self::ChangedOnDisk => format!("Another program changed {}", document.name()),
            Self::Recover(_) => "Restore unsaved work?".into(),
            Self::CannotPlay(_) => "This maze cannot be played yet".into(),
            Self::New { .. } => "New maze".into(),
            Self::Resize { .. } => "Resize the maze".into(),
            Self::Path(prompt) => prompt.question.purpose.title().into(),
            Self::Gallery { .. } => "Pick a maze".into(),
            Self::Shortcuts => "Keys and mouse".into(),
        }
    }

    pub(crate) fn text(&self) -> Option<String> {
        Some(match self {
            Self::Message { text, .. } | Self::Cut { losses: text, .. } => text.clone(),
            Self::Unsaved(_) => "If you discard them, they cannot be brought back.".into(),
            Self::SaveWithErrors { .. } => "The game will not play this maze.".into(),
            Self::Overwrite { changed: true, .. } => "Another program has changed this file since you opened it. Replacing it loses that change.".into(),
            Self::Overwrite { changed: false, .. } => "A file of that name exists. Replacing it loses what it holds.".into(),
            Self::ChangedOnDisk => "You have edits that are not saved. If you reload, Undo brings them back.".into(),
            Self::Recover(orphan) => {
                let minutes = SystemTime::now().duration_since(orphan.written).unwrap_or_default().as_secs() as usize / 60;
                let age = match minutes {
                    0 => "moments".to_owned(),
                    1..120 => counted(minutes, "minute"),
                    120..2880 => counted(minutes / 60, "hour"),
                    _ => counted(minutes / 1440, "day"),
                };
                format!("Mazewright ended before {} was saved. It was last edited {age} ago.", name_of(orphan.snapshot.path.as_deref()))
            }
            Self::Path(prompt) => prompt.complaint.clone()?,
 _ => return None,
        })
    }

    /// The buttons. Enter takes the first, which never loses work, and Escape is always Cancel.
    pub(crate) fn answers(&self) -> Vec<(Answer, &'static str)> {
        use Answer::{Accept, Cancel, Discard, Repair};
        let proposing = |action| vec![(Accept, action), (Cancel, "Cancel")];
        match self {
            Self::Message { .. } | Self::Shortcuts => vec![(Cancel, "Close")],
            Self::Unsaved(_) => vec![(Accept, "Save"), (Discard, "Discard"), (Cancel, "Cancel")],
            Self::SaveWithErrors { .. } => {
                vec![(Cancel, "Go back"), (Repair, "Fix all and save"), (Accept, "Save anyway")]
            }
            Self::Overwrite { .. } => vec![(Cancel, "Cancel"), (Accept, "Replace")],
            Self::ChangedOnDisk => vec![(Cancel, "Keep my edits"), (Accept, "Reload")],
            Self::Recover(_) => {
                vec![(Accept, "Restore"), (Discard, "Discard"), (Cancel, "Ask next time")]
            }
            Self::CannotPlay(_) => vec![(Cancel, "Go back"), (Repair, "Fix all errors")],
            Self::New { .. } => proposing("Create"),
            Self::Resize { .. } => proposing("Resize"),
            Self::Cut { .. } => proposing("Delete"),
            Self::Path(prompt) => proposing(prompt.question.purpose.verb()),
            Self::Gallery { .. } => proposing("Show more"),
        }
    }
}

impl Editor {
    pub(crate) fn answer(&mut self, answer: Answer) {
        use Answer::{Accept, Discard, Repair};
        let Some(prompt) = self.prompt.take() else { return };
        match (prompt, answer) {
            (Prompt::Unsaved(intent), Accept) => self.save(Some(intent)),
            (Prompt::Unsaved(intent), Discard) => self.pursue(intent),
            (Prompt::SaveWithErrors { saving, .. }, Accept) => self.save_unless_changed(saving),
            (Prompt::SaveWithErrors { saving, .. }, Repair) => self.fix_all(Some(saving)),
            (Prompt::Overwrite { saving, changed: true }, Accept) => self.write(saving),
            (Prompt::Overwrite { saving, changed: false }, Accept) => self.save_checked(saving),
            (Prompt::ChangedOnDisk, Accept) => self.reload(),
            (Prompt::Recover(orphan), Accept) => self.restore(*orphan),
            (Prompt::Recover(orphan), Discard) => {
                orphan.discard();
                self.offer_recovery();
            }
            (Prompt::CannotPlay(_), Repair) => self.fix_all(None),
            (Prompt::New { size, solid }, Accept) => {
                self.replace_document(Document::untitled(reshape::blank(size, solid).into()));
                self.tools.use_tool(Tool::Brush);
                self.tools.tile = if solid { Tile::Floor } else { Tile::Wall };
            }
            (Prompt::Resize { size, anchor }, Accept) => {
                self.edit("Resize", |maze| *maze = reshape::resize(maze, size, anchor).maze);
            }
            (Prompt::Cut { label, maze: cut, .. }, Accept) => self.edit(label, |maze| *maze = cut),
            (Prompt::Path(prompt), Accept) => self.use_typed_path(prompt),
            (Prompt::Gallery { next_seed, .. }, Accept) => self.show_gallery(next_seed),
            _ => {}
        }
    }
}
