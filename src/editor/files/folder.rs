//! The list of a folder's mazes. Only the files in view are ever read.

use std::{
    collections::HashMap,
    ops::Range,
    path::{Path, PathBuf},
};

use crate::{
    analysis::Readiness,
    editor::{
        job::{Job, JobResult, finished},
        services::{Disk, Services},
    },
    maze::Size,
    render::Thumbnail,
    storage,
};

const THUMBNAIL_PIXELS: usize = 100;
/// Past this many cards, those out of view are forgotten.
const MAX_CARDS: usize = 300;

pub(crate) struct Card {
    pub(crate) readiness: Readiness,
    pub(crate) preview: Option<(Size, Thumbnail)>,
}

impl Card {
    const UNREADABLE: Self = Self { readiness: Readiness::Unreadable, preview: None };

    fn of(path: &Path, disk: &dyn Disk) -> Self {
        let Ok(loaded) = disk.load(path) else { return Self::UNREADABLE };
        let maze = &loaded.file.maze;
        Self {
            readiness: loaded.file.verdict().readiness(),
            preview: Some((maze.grid.size(), Thumbnail::of(maze, THUMBNAIL_PIXELS))),
        }
    }
}

pub(crate) struct Folder {
    path: PathBuf,
    files: Vec<PathBuf>,
    listing: Option<Job<Vec<PathBuf>>>,
    is_stale: bool,
    /// The files that need their cards.
    pub(crate) in_view: Range<usize>,
    cards: HashMap<PathBuf, Card>,
    /// The files that are being read, and their cards to come.
    reading: Option<(Vec<PathBuf>, Job<Vec<Card>>)>,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            files: Vec::new(),
            listing: None,
            is_stale: true,
            in_view: 0..0,
            cards: HashMap::new(),
            reading: None,
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Every file, since the game loads them all and a stray one should show.
    pub(crate) fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub(crate) fn card(&self, path: &Path) -> Option<&Card> {
        self.cards.get(path)
    }

    /// The folder's own path means that anything may have changed.
    pub(super) fn note_change(&mut self, changed: &Path) {
        if changed == self.path {
            self.cards.clear();
        } else if changed.parent() != Some(&self.path) {
            return;
        }
        self.cards.remove(changed);
        (self.is_stale, self.reading) = (true, None);
    }

    pub(crate) fn poll(&mut self, services: &Services) -> JobResult<()> {
        if let Some(read) = self.reading.as_mut().and_then(|(_, job)| job.take())
            && let Some((paths, _)) = self.reading.take()
        {
            // Marked first, so that files whose reading failed are not tried for ever.
            self.cards.extend(paths.iter().map(|path| (path.clone(), Card::UNREADABLE)));
            self.cards.extend(paths.into_iter().zip(read?));
        }
        if let Some(files) = finished(&mut self.listing) {
            self.files = files?;
        }
        if self.listing.is_none() && std::mem::take(&mut self.is_stale) {
            let path = self.path.clone();
            self.listing = Some(Job::start(services, move |_| {
                Ok(storage::files_in(&path).unwrap_or_default())
            }));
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
            let (disk, paths) = (services.disk.clone(), missing.clone());
            let read = move |_: &_| Ok(paths.iter().map(|path| Card::of(path, &*disk)).collect());
            self.reading = Some((missing, Job::start(services, read)));
        }
        Ok(())
    }
}
