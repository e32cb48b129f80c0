//! One file of the folder, and what is known of it so far.

use std::path::{Path, PathBuf};

use crate::{
    analysis::{LayoutHash, Readiness},
    editor::{services::Disk, tab::name_of},
    maze::Size,
    progress::Progress,
    rating::rate_with,
    render::Thumbnail,
    storage::Kind,
};

const THUMBNAIL_PIXELS: usize = 170;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Summary {
    pub(crate) readiness: Readiness,
    pub(crate) size: Option<Size>,
    pub(super) layout_hash: Option<LayoutHash>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Difficulty {
    Pending,
    Rated(f64),
    Unrated,
}

pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(super) is_layout: bool,
    pub(crate) summary: Option<Summary>,
    pub(crate) thumbnail: Option<Thumbnail>,
    pub(crate) difficulty: Difficulty,
    /// The name of the first file with the same walls, if that is another.
    pub(crate) repeats: Option<String>,
    pub(crate) is_selected: bool,
}

/// What is to be found out about a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ScanKind {
    Summary,
    Thumbnail,
    Rating,
}

pub(super) enum ScanResult {
    Read(Summary, Option<Thumbnail>),
    Rated(Option<f64>),
}

impl ScanKind {
    pub(super) fn run(self, path: &Path, disk: &dyn Disk, progress: Progress<'_>) -> ScanResult {
        let Ok(loaded) = disk.load(path) else { return ScanResult::UNREADABLE };
        let maze = &loaded.file.maze;
        if self == Self::Rating {
            return ScanResult::Rated(
                rate_with(maze, progress).ok().map(|rating| rating.difficulty()),
            );
        }
        let summary = Summary {
            readiness: loaded.file.verdict().readiness(),
            size: Some(maze.grid.size()),
            layout_hash: Some(LayoutHash::of(&maze.grid)),
        };
        ScanResult::Read(
            summary,
            (self == Self::Thumbnail).then(|| Thumbnail::of(maze, THUMBNAIL_PIXELS)),
        )
    }
}

impl ScanResult {
    pub(super) const UNREADABLE: Self = Self::Read(
        Summary { readiness: Readiness::Unreadable, size: None, layout_hash: None },
        None,
    );
}

impl Entry {
    pub(super) fn unread(path: PathBuf) -> Self {
        Self {
            name: name_of(&path),
            is_layout: Kind::of(&path) == Kind::Layout,
            path,
            summary: None,
            thumbnail: None,
            difficulty: Difficulty::Pending,
            repeats: None,
            is_selected: false,
        }
    }

    pub(super) fn forget(&mut self) {
        (self.summary, self.thumbnail, self.difficulty) = (None, None, Difficulty::Pending);
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.summary.is_some_and(|summary| summary.readiness == Readiness::Unreadable)
    }

    pub(crate) fn rating(&self) -> Option<f64> {
        if let Difficulty::Rated(difficulty) = self.difficulty { Some(difficulty) } else { None }
    }

    pub(super) fn needs(&self, scan_kind: ScanKind) -> bool {
        match scan_kind {
            ScanKind::Summary => self.summary.is_none(),
            ScanKind::Thumbnail => self.thumbnail.is_none() && !self.is_unreadable(),
            ScanKind::Rating => self.difficulty == Difficulty::Pending,
        }
    }

    pub(super) fn apply(&mut self, results: ScanResult) {
        match results {
            ScanResult::Read(summary, thumbnail) => {
                (self.summary, self.thumbnail) = (Some(summary), thumbnail);
            }
            ScanResult::Rated(difficulty) => {
                self.difficulty = difficulty.map_or(Difficulty::Unrated, Difficulty::Rated);
            }
        }
        if self.is_unreadable() {
            self.difficulty = Difficulty::Unrated;
        }
    }
}
