//! One file of the folder, and what is known of it so far.

use std::path::PathBuf;

use crate::{
    analysis::Readiness,
    editor::work::{ScanKind, ScanResult, Summary},
    render::Thumbnail,
    storage::{Kind, is_stray, name_of},
};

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
        self.summary = None;
        self.thumbnail = None;
        self.difficulty = Difficulty::Pending;
    }

    pub(crate) fn is_named_as_level(&self) -> bool {
        self.is_layout || Kind::Maze.is_ending_of(&self.path)
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.summary.is_some_and(|summary| summary.readiness == Readiness::Unreadable)
    }

    /// Whether this is a Berkeley layout in the folder of the Ms. Pac-Man Framework, which crashes on it.
    pub(crate) fn is_stray_layout(&self) -> bool {
        self.is_layout && is_stray(&self.path, Kind::Layout)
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
            ScanResult::Read(mut summary, thumbnail) => {
                if self.is_stray_layout() && summary.readiness != Readiness::Unreadable {
                    summary.readiness = Readiness::Errors(1);
                }
                self.summary = Some(summary);
                self.thumbnail = thumbnail;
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
