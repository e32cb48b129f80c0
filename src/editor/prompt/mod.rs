//! The questions that the editor asks, and how a part of it replies to the whole.

mod wording;

use std::path::PathBuf;

use crate::{
    analysis::Problem,
    batch::Ramp,
    edit::{Blank, reshape::Anchor},
    editor::{
        explore::{Explore, Region},
        export::ExportDialog,
        halves::MirroredHalf,
        import::Import,
        job::{Job, PATIENCE},
        services::{PathQuestion, Purpose, Services},
        tools::Toolbox,
        work::{AidOutput, BatchReport, Export, FileAction, Pasted, Refusal, WorkKind},
    },
    format::{ReadError, import::Grids},
    maze::{GameKind, Grid, Maze, Size},
    rating::TuneBy,
    storage::{Encoded, Kind, recovery::Orphan},
};

/// What is left to do once a part has done its share.
#[must_use]
pub(crate) enum Reply {
    Done,
    Ask(Box<Prompt>),
    /// Ask for a path. If it is one to write to, this is what goes there.
    AskPath(Purpose, PathEntry, Writing),
    Request(Request),
    /// Take up this tool and this code.
    Hold(Toolbox),
    /// Float these cells over the current maze.
    Paste(Grid),
}

impl From<Prompt> for Reply {
    fn from(prompt: Prompt) -> Self {
        Self::Ask(Box::new(prompt))
    }
}

impl From<Form> for Reply {
    fn from(form: Form) -> Self {
        Prompt::Form { form, remark: None }.into()
    }
}

/// Something that only the front end can do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Quit,
    Focus(FocusMove),
    Copy(String),
    /// Asks for the clipboard, which the front end answers with `Event::Paste`.
    Paste,
}

/// Where a key sends the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FocusMove {
    NextPanel,
    PreviousPanel,
    Menus,
}

/// What is to be closed once its work is saved or given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Closing {
    Tab,
    Editor,
}

/// Where a save goes, and what is closed after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SaveTarget {
    /// How to ask for a path. With `None` the maze's own file is used, if it has one.
    pub(crate) path_entry: Option<PathEntry>,
    pub(crate) then: Option<Closing>,
}

/// A save or an export on its way through the questions.
#[derive(Clone, Debug)]
pub(crate) struct Saving {
    pub(crate) path: PathBuf,
    pub(crate) kind: Kind,
    pub(crate) writing: Writing,
}

/// What is written to a file.
#[derive(Clone, Debug)]
pub(crate) enum Writing {
    /// The current maze is saved, and then this is closed.
    Maze(Option<Closing>),
    Export(Box<Export>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathEntry {
    BySystemDialog,
    ByTyping,
}

/// The end of work that the user had to wait for, with what the next step needs.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(crate) enum Finished {
    Batch(BatchReport),
    /// The form is shown again if the set could not be written.
    Set(SetForm, Result<BatchReport, String>),
    Export(Saving, Result<Encoded, String>),
    RepairToSave(SaveTarget, Result<AidOutput, Refusal>),
    Import(PathBuf, Result<Grids, ReadError>),
    Paste(Pasted),
    /// What the text for the clipboard holds, and that text.
    Copy(String, Result<Encoded, String>),
}

/// A prompt is about the current tab, which cannot change while it is open.
#[allow(clippy::large_enum_variant, reason = "there are a few at most")]
pub(crate) enum Prompt {
    /// `excerpt` is preformatted: a source line with its fault underlined.
    Message {
        title: String,
        text: String,
        excerpt: Option<String>,
    },
    Unsaved {
        closing: Closing,
        names: Vec<String>,
    },
    /// Whether to close these layouts, whose files cannot hold their locks.
    UnsavedLocks {
        closing: Closing,
        names: Vec<String>,
    },
    SaveWithErrors {
        errors: Vec<Problem>,
        target: SaveTarget,
    },
    /// The path names another file, or one that another program has changed.
    Overwrite {
        changed: bool,
        saving: Saving,
    },
    /// The file is no maze, and would go into the folder of which the game loads every file.
    Stray(Saving),
    ChangedOnDisk(String),
    /// The file that has just been opened has a lock note that cannot be read.
    UnreadLocks,
    Recover(Vec<Orphan>),
    CannotPlay(Vec<Problem>),
    /// `remark` says what would be lost with the form as it is filled in.
    Form {
        form: Form,
        remark: Option<String>,
    },
    Cut {
        label: String,
        losses: String,
        maze: Maze,
    },
    Symmetric(MirroredHalf),
    Path(PathPrompt),
    Explore(Explore),
    /// Asks whether to apply this action to these files.
    Files(FileAction, Vec<PathBuf>),
    Working(&'static str, Job<Finished>),
    /// Waits until the browser has written or downloaded these bytes.
    Delivering(Saving, Encoded),
    Import(Import),
    Export(ExportDialog),
    Search,
    Manual,
}

/// The contents of a dialog that is filled in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    New { size: Size, blank: Blank, game: GameKind },
    Resize { size: Size, stretches: bool, anchor: Anchor },
    Rename { path: PathBuf, name: String },
    Set(SetForm),
    Word(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SetForm {
    pub(crate) folder: String,
    pub(crate) count: usize,
    pub(crate) ramp: Option<Ramp>,
    pub(crate) tune_by: TuneBy,
    pub(crate) is_varied: bool,
    /// What the files are called before their number, or nothing to name them by seed.
    pub(crate) name: String,
    pub(crate) is_unique: bool,
    /// The folder of another set whose levels are not to be repeated. It may be empty.
    pub(crate) excluded: String,
}

/// Asks for a path by the system's dialog, and all the while offers a field to type one in.
pub(crate) struct PathPrompt {
    pub(crate) question: PathQuestion,
    pub(crate) typed: String,
    /// What was wrong with the path that was typed last.
    pub(crate) error: Option<String>,
    /// The sentence above the field.
    pub(crate) guidance: &'static str,
    pub(crate) writing: Writing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    /// Do what the prompt proposes.
    Accept,
    /// Go on without the work in question.
    Discard,
    Repair,
    /// Show this region in Explore. If the region is on show already, deal new levels.
    Show(Region),
    Cancel,
}

impl Prompt {
    pub(crate) fn message(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Message { title: title.into(), text: text.into(), excerpt: None }
    }

    /// Shows the progress of `work`, unless it ends at once. Nothing else can be done meanwhile.
    pub(crate) fn working<W: WorkKind>(
        title: &'static str,
        services: &Services,
        work: W,
        then: impl FnOnce(W::Output) -> Finished + 'static,
    ) -> Self {
        Self::Working(title, Job::start_mapped(services, work, then).waited(PATIENCE))
    }

    pub(crate) fn about() -> Self {
        let text = "An editor for the mazes of the Ms. Pac-Man Framework.\nFree software under the MIT licence.";
        Self::message(concat!("Mazewright ", env!("CARGO_PKG_VERSION")), text)
    }
}
