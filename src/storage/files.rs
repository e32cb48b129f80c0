//! The kinds of file, and reading them.

use std::{
    hash::{DefaultHasher, Hasher},
    io::{self},
    path::Path,
};

use serde::{Deserialize, Serialize};

use crate::{
    format::{MazeFile, ReadError, berkeley, import},
    maze::GameKind,
};

/// A file's format, by its extension. The game loads any name, so any other is a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Maze,
    Layout,
    Png,
    Svg,
    /// A bare grid. It is only written when asked for, since a maze may have this ending too.
    Csv,
}

impl Kind {
    pub(crate) fn of(path: &Path) -> Self {
        [Self::Layout, Self::Png, Self::Svg]
            .into_iter()
            .find(|kind| kind.is_ending_of(path))
            .unwrap_or(Self::Maze)
    }

    /// The format that a maze for `game` is saved in.
    pub(crate) fn of_game(game: GameKind) -> Self {
        match game {
            GameKind::Framework => Self::Maze,
            GameKind::Berkeley => Self::Layout,
        }
    }

    pub(crate) fn is_ending_of(self, path: &Path) -> bool {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(self.extension()))
    }

    /// Whose folder this is. One that has layouts and no `.maze` is for the Berkeley projects.
    pub(crate) fn of_set<'a>(mut files: impl Iterator<Item = &'a Path> + Clone) -> Self {
        let has_maze = files.clone().any(|path| Self::Maze.is_ending_of(path));
        if !has_maze && files.any(|path| Self::of(path) == Self::Layout) {
            Self::Layout
        } else {
            Self::Maze
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Layout => "lay",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Csv => "csv",
        }
    }

    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }
}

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

    /// Only the source line, with the fault underlined.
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
    let file = match kind {
        Kind::Maze | Kind::Csv => MazeFile::parse(bytes)?,
        Kind::Layout => berkeley::read(bytes)?,
        Kind::Png | Kind::Svg => return Err(LoadError::Picture),
    };
    Ok(Loaded { file, fingerprint: Fingerprint::of(bytes) })
}
