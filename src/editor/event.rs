//! Everything that a front end can tell the editor.

use std::path::PathBuf;

use super::{
    commands::{Command, answers::DialogEvent, folder::FolderEvent, pointer::Pointer},
    draft::Revision,
    preferences::Side,
    tab::{Field, ViewChange},
};
use crate::{analysis::Problem, generate::Settings, maze::Pos};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Run(Command),
    Dialog(DialogEvent),
    Pointer(Pointer),
    View(ViewChange),
    Paste(String),
    /// Something for the user to read: a title and a text.
    Report(String, String),
    /// Opens a dropped file, a recent file or a folder.
    Open(PathBuf),
    /// Opens a file from the folder's list.
    Browse(PathBuf),
    Folder(FolderEvent),
    ShowTab(usize),
    CloseTab(usize),
    SetField(Field, f64),
    FinishField,
    AbortField,
    Reveal(Vec<Pos>),
    Fix(Problem),
    /// The problem whose Fix button is under the pointer.
    PreviewFix(Option<Problem>),
    /// Sets the ghosts for this difficulty.
    Tune(f64),
    ToggleSection(&'static str),
    SetPanelWidth(Side, u16),
    SetGenerator(Settings),
    LockSeed(bool),
    ShowAllSettings(bool),
    /// Applies one of the suggestions that are shown.
    TakeAdvice(usize),
    GoToVersion(Revision),
    OpenVersion(Revision),
    /// Takes the selection from a version.
    TakeFromVersion(Revision),
}

impl Event {
    /// Whether it only reports on the window or ends something, and so counts behind a dialog too.
    pub(super) fn passes_dialogs(&self) -> bool {
        matches!(
            self,
            Self::Dialog(_)
                | Self::Report(..)
                | Self::Pointer(Pointer::Released | Pointer::Left)
                | Self::View(ViewChange::Canvas(..))
                | Self::Folder(FolderEvent::InView(_))
                | Self::FinishField
                | Self::PreviewFix(_)
        )
    }
}
