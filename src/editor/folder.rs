//! The list of a folder's mazes. Only the files in view are ever read.

use std::{
    collections::HashMap,
    ops::Range,
    path::{Path, PathBuf},
};

use super::{
    Waker,
    job::{Job, finished},
};
use crate::{
    analysis::check,
    maze::Size,
    render::Thumbnail,
    storage::{self, FolderWatch, Kind},
};

const THUMBNAIL_PIXELS: usize = 100;
/// Past this many cards, those out of view are forgotten.
const MAX_CARDS: usize = 300;

/// Whether the game would play a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Ready,
    Errors(usize),
    /// A good maze in a form that the game cannot load.
    NeedsSaving,
    NotAMaze,
}

pub(crate) struct Card {
    pub(crate) standing: Standing,
    pub(crate) preview: Option<(Size, Thumbnail)>,
}

impl Card {
    fn of(path: &Path) -> Self {
        let Ok(loaded) = storage::load(path, Kind::of(path)) else {
            return Self { standing: Standing::NotAMaze, preview: None };
        };
        let maze = &loaded.file.maze;
        let standing = match check(maze).iter().filter(|problem| problem.is_error()).count() {
            0 if loaded.file.game_syntax.is_empty() && Kind::of(path) == Kind::Maze => {
                Standing::Ready
            }
            0 => Standing::NeedsSaving,
            errors => Standing::Errors(errors),
        };
        Self { standing, preview: Some((maze.grid.size(), Thumbnail::of(maze, THUMBNAIL_PIXELS))) }
    }
}

pub(crate) struct Folder {
    watch: FolderWatch,
    files: Vec<PathBuf>,
    listing: Option<Job<Vec<PathBuf>>>,
    is_stale: bool,
    in_view: Range<usize>,
    cards: HashMap<PathBuf, Card>,
    reading: Option<Job<Vec<(PathBuf, Card)>>>,
}

impl Folder {
    pub(super) fn open(path: &Path, wake: &Waker) -> Self {
        let wake = wake.clone();
        let watch = FolderWatch::new(path, move || wake());
        Self {
            watch,
            files: Vec::new(),
            listing: None,
            is_stale: true,
            in_view: 0..0,
            cards: HashMap::new(),
            reading: None,
        }
    }

    pub(crate) fn path(&self) -> &Path {
        self.watch.folder()
    }

    /// Every file, since the game loads them all and a stray one should show.
    pub(crate) fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub(crate) fn card(&self, path: &Path) -> Option<&Card> {
        self.cards.get(path)
    }

    /// Says which files need their cards.
    pub(crate) fn set_in_view(&mut self, rows: Range<usize>) {
        self.in_view = rows;
    }

    pub(super) fn poll(&mut self, wake: &Waker) {
        let read = finished(&mut self.reading);
        let listed = finished(&mut self.listing);
        if read.is_some() || listed.is_some() {
            wake();
        }
        self.cards.extend(read.into_iter().flatten());
        if let Some(files) = listed {
            self.files = files;
        }
        for changed in self.watch.changes() {
            if changed == self.path() {
                self.cards.clear();
            }
            self.cards.remove(&self.path().join(changed.file_name().unwrap_or_default()));
            (self.is_stale, self.reading) = (true, None);
        }
        if self.listing.is_none() && std::mem::take(&mut self.is_stale) {
            let path = self.path().to_owned();
            self.listing =
                Some(Job::start(wake, move |_| storage::files_in(&path).unwrap_or_default()));
        }

        let in_view = self
            .files
            .get(self.in_view.start..self.in_view.end.min(self.files.len()))
            .unwrap_or_default();
        if self.cards.len() > MAX_CARDS {
            self.cards.retain(|path, _| in_view.contains(path));
        }
        let missing: Vec<PathBuf> =
            in_view.iter().filter(|path| !self.cards.contains_key(*path)).cloned().collect();
        if self.reading.is_none() && !missing.is_empty() {
            self.reading = Some(Job::start(wake, move |_| {
                missing.into_iter().map(|path| (path.clone(), Card::of(&path))).collect()
            }));
        }
    }
}
