//! The table of file formats. A new format is one file beside this one, and one row below.

mod csv;
mod layout;
mod maze;
pub(crate) mod picture;

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::format::Format;
use crate::maze::GameKind;

macro_rules! formats {
    ($($kind:ident => $format:path,)*) => {
        /// Names a file format.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Kind { $($kind,)* }

        impl Kind {
            const ALL: &[Self] = &[$(Self::$kind,)*];

            pub(crate) fn format(self) -> &'static Format {
                match self { $(Self::$kind => &$format,)* }
            }
        }
    };
}

formats! {
    Maze => maze::MAZE,
    Layout => layout::LAYOUT,
    Csv => csv::CSV,
    Png => picture::PNG,
    Svg => picture::SVG,
}

impl Kind {
    /// The format that the ending of `path` asks for.
    pub(crate) fn named_by(path: &Path) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.is_ending_of(path))
    }

    /// The format that the file at `path` is read in. The game loads a file of any name, so every other
    /// file is a maze, even one that ends in `.csv`.
    pub(crate) fn of(path: &Path) -> Self {
        Self::named_by(path).filter(|&kind| kind != Self::Csv).unwrap_or(Self::Maze)
    }

    /// The format that a maze for `game` is saved in.
    pub(crate) fn of_game(game: GameKind) -> Self {
        match game {
            GameKind::Framework => Self::Maze,
            GameKind::Berkeley => Self::Layout,
        }
    }

    /// The format of a folder of levels. One that has layouts and no `.maze` is for the Berkeley projects.
    pub(crate) fn of_set<'a>(mut files: impl Iterator<Item = &'a Path> + Clone) -> Self {
        let has_maze = files.clone().any(|path| Self::Maze.is_ending_of(path));
        if !has_maze && files.any(|path| Self::of(path) == Self::Layout) {
            Self::Layout
        } else {
            Self::Maze
        }
    }

    pub(crate) fn is_ending_of(self, path: &Path) -> bool {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(self.extension()))
    }

    pub(crate) fn extension(self) -> &'static str {
        self.format().extension
    }

    pub(crate) fn is_picture(self) -> bool {
        self.format().draw.is_some()
    }
}
