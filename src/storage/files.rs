//! Turns the bytes of a file into a maze and back, in the format that its name asks for.

use std::{
    hash::{DefaultHasher, Hasher},
    io::{self},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{format::Encoded, formats::Kind};
use crate::{
    format::{MazeFile, ReadError, import},
    render::FigureStyle,
};

/// Tells whether a file still holds the same bytes. If the hash changes between releases, a
/// recovered maze only asks once more before it overwrites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// Whether the Ms. Pac-Man Framework loads every file in `folder`.
pub(crate) fn is_game_folder(folder: &Path) -> bool {
    folder.ends_with("data/maze")
}

/// Whether a file of this format would crash the Ms. Pac-Man Framework by lying at `path`.
pub(crate) fn is_stray(path: &Path, kind: Kind) -> bool {
    kind != Kind::Maze && path.parent().is_some_and(is_game_folder)
}

pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(crate) struct Loaded {
    pub(crate) file: MazeFile,
    pub(crate) fingerprint: Fingerprint,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("{}", plain(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    Text(#[from] ReadError),
    #[error("a picture cannot be opened as a maze")]
    Picture,
}

impl LoadError {
    /// The error with the file's name and, where there is one, the source line.
    pub(crate) fn report(&self, name: &str) -> String {
        match self {
            Self::Text(error) => error.annotated(name),
            _ => format!("{name}: {self}"),
        }
    }

    /// The source line alone, with the fault underlined.
    pub(crate) fn excerpt(&self, name: &str) -> Option<String> {
        self.report(name).split_once('\n').map(|(_, source)| source.to_owned())
    }
}

pub(super) fn plain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "that file or its folder does not exist".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        io::ErrorKind::IsADirectory => "that is a folder".into(),
        _ => error.to_string(),
    }
}

/// Whether these bytes are to be searched for another game's grid, having no header of ours.
pub(crate) fn is_foreign(bytes: &[u8], kind: Kind) -> bool {
    kind == Kind::Maze && !bytes.trim_ascii().is_empty() && !import::has_maze_header(bytes)
}

pub(crate) fn decode(bytes: &[u8], kind: Kind) -> Result<Loaded, LoadError> {
    let read = kind.format().read.ok_or(LoadError::Picture)?;
    Ok(Loaded { file: read(bytes)?, fingerprint: Fingerprint::of(bytes) })
}

/// Encodes a file, or fails if the result would be past a limit.
pub(crate) fn encode(file: &MazeFile, kind: Kind, style: FigureStyle) -> Result<Encoded, String> {
    (kind.format().write)(file, style)
}
