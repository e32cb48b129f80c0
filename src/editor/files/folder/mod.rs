//! A folder's mazes. What is in sight is read first, and the rest only for the folder view.

mod arrangement;
mod entry;

use std::{
    ops::Range,
    path::{Path, PathBuf},
};

pub(crate) use arrangement::{Arrangement, Showing, SortBy};
pub(crate) use entry::{Difficulty, Entry};

use crate::editor::{
    job::{Job, finished},
    services::Services,
    work::{JobResult, List, Scan, ScanKind, ScanResult},
};

/// Past this many thumbnails, those out of sight are forgotten.
const MAX_THUMBNAILS: usize = 200;

/// How a click changes the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Only,
    Toggle,
    Range,
}

/// Some files, and the job that reads them.
type ScanJob = (Vec<PathBuf>, Job<Vec<ScanResult>>);

#[derive(Default)]
pub(crate) struct Folder {
    path: PathBuf,
    /// Every file by name, since the game loads them all and a stray one should show.
    entries: Vec<Entry>,
    arrangement: Arrangement,
    /// Indices into `entries`, as they are arranged.
    shown: Vec<usize>,
    /// Whether the folder view fills the window.
    is_view_open: bool,
    /// The range of `shown` that is in sight.
    pub(crate) in_view: Range<usize>,
    /// The file that was picked last.
    anchor: Option<PathBuf>,
    subfolders: Vec<PathBuf>,
    listing: Option<Job<[Vec<PathBuf>; 2]>>,
    is_stale: bool,

    /// One for reading and one for rating, so that a slow rating never holds up a thumbnail.
    scans: [Option<ScanJob>; 2],
}

impl Folder {
    pub(super) fn open(path: &Path, is_view_open: bool) -> Self {
        Self { path: path.to_owned(), is_stale: true, is_view_open, ..Self::default() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn subfolders(&self) -> &[PathBuf] {
        &self.subfolders
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn shown(&self) -> impl ExactSizeIterator<Item = &Entry> + Clone {
        self.shown.iter().map(|&index| &self.entries[index])
    }

    /// Whether the Ms. Pac-Man Framework loads every file in this folder.
    pub(crate) fn is_read_by_game(&self) -> bool {
        crate::storage::is_game_folder(&self.path)
    }

    /// The files that would crash the Ms. Pac-Man Framework.
    pub(crate) fn strays(&self) -> impl Iterator<Item = &Entry> {
        let is_read_by_game = self.is_read_by_game();
        self.entries.iter().filter(move |entry| {
            entry.is_stray_layout() || (is_read_by_game && entry.is_unreadable())
        })
    }

    pub(crate) fn place_of(&self, path: &Path) -> Option<usize> {
        let index = self.index_of(path)?;
        self.shown.iter().position(|&other| other == index)
    }

    fn index_of(&self, path: &Path) -> Option<usize> {
        self.entries.binary_search_by(|entry| entry.path.as_path().cmp(path)).ok()
    }

    pub(crate) fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub(crate) fn arrange(&mut self, arrangement: Arrangement) {
        self.shown = arrangement.order(&self.entries);
        self.arrangement = arrangement;
    }

    pub(crate) fn is_view_open(&self) -> bool {
        self.is_view_open
    }

    /// The list keeps the order of the folder view, but it hides nothing.
    pub(crate) fn set_view_open(&mut self, is_view_open: bool) {
        if std::mem::replace(&mut self.is_view_open, is_view_open) != is_view_open {
            self.arrange(Arrangement {
                showing: Showing::All,
                search: String::new(),
                ..self.arrangement
            });
        }
    }

    pub(crate) fn anchor(&self) -> Option<&Path> {
        self.anchor.as_deref()
    }

    /// The selected files that are shown. Nothing is done to a file that a filter hides.
    pub(crate) fn selection(&self) -> Vec<PathBuf> {
        self.shown().filter(|entry| entry.is_selected).map(|entry| entry.path.clone()).collect()
    }

    pub(crate) fn pick(&mut self, path: &Path, how: Pick) {
        let Some(place) = self.place_of(path) else { return };
        let anchor = self.anchor().and_then(|anchor| self.place_of(anchor));
        let from = if how == Pick::Range { anchor.unwrap_or(place) } else { place };
        if how == Pick::Toggle {
            self.entries[self.shown[place]].is_selected ^= true;
        } else {
            self.select(from.min(place)..from.max(place) + 1);
        }
        if from == place {
            self.anchor = Some(path.to_owned());
        }
    }

    /// A file of this new name is selected once it is listed.
    pub(crate) fn follow_rename(&mut self, new: &Path) {
        self.anchor = Some(new.to_owned());
        self.note_change(new);
    }

    pub(crate) fn select_all(&mut self) {
        self.select(0..self.shown.len());
    }

    fn select(&mut self, places: Range<usize>) {
        for entry in &mut self.entries {
            entry.is_selected = false;
        }
        for &index in &self.shown[places] {
            self.entries[index].is_selected = true;
        }
    }

    /// The folder's own path means that anything may have changed.
    pub(crate) fn note_change(&mut self, changed: &Path) {
        if changed == self.path {
            self.entries.iter_mut().for_each(Entry::forget);
        } else if changed.parent() != Some(&self.path) {
            return;
        } else if let Some(index) = self.index_of(changed) {
            self.entries[index].forget();
        }
        self.is_stale = true;
        self.scans = [None, None];
    }

    pub(crate) fn poll(&mut self, services: &Services) -> JobResult<()> {
        let outcome = self.apply_scans();
        if self.listing.is_none() && std::mem::take(&mut self.is_stale) {
            self.listing = Some(Job::start(services, List(self.path.clone())));
        }
        let in_view: Vec<usize> =
            self.shown.iter().copied().skip(self.in_view.start).take(self.in_view.len()).collect();
        if self.entries.iter().filter(|entry| entry.thumbnail.is_some()).count()
            > MAX_THUMBNAILS.max(2 * in_view.len())
        {
            for (_, entry) in
                self.entries.iter_mut().enumerate().filter(|(index, _)| !in_view.contains(index))
            {
                entry.thumbnail = None;
            }
        }
        let in_view = || in_view.iter().map(|&index| &self.entries[index]);
        if self.scans[0].is_none() {
            // A file with another ending may be a stray, which the list must flag from anywhere.
            let is_wanted = |entry: &&Entry| self.is_view_open || !entry.is_named_as_level();
            self.scans[0] =
                start_scan(ScanKind::Thumbnail, in_view(), 16, services).or_else(|| {
                    start_scan(
                        ScanKind::Summary,
                        self.entries.iter().filter(is_wanted),
                        256,
                        services,
                    )
                });
        }
        if self.scans[1].is_none() && self.is_view_open {
            self.scans[1] =
                start_scan(ScanKind::Rating, in_view().chain(&self.entries), 1, services);
        }
        outcome
    }

    fn apply_scans(&mut self) -> JobResult<()> {
        let mut outcome = Ok(());
        let mut is_changed = false;
        for slot in 0..self.scans.len() {
            let Some(result) = self.scans[slot].as_mut().and_then(|(_, job)| job.take()) else {
                continue;
            };
            let mut results =
                result.map_err(|why| outcome = Err(why)).unwrap_or_default().into_iter();
            for path in self.scans[slot].take().into_iter().flat_map(|(paths, _)| paths) {
                // A file on which the job failed is not tried for ever.
                let results = results.next().unwrap_or(ScanResult::UNREADABLE);
                if let Some(index) = self.index_of(&path) {
                    self.entries[index].apply(results);
                }
            }
            is_changed = true;
        }
        if let Some([files, subfolders]) = finished(&mut self.listing).transpose()? {
            self.subfolders = subfolders;
            let mut old = std::mem::take(&mut self.entries).into_iter().peekable();
            for path in files {
                while old.next_if(|entry| entry.path < path).is_some() {}
                self.entries.push(old.next_if(|entry| entry.path == path).unwrap_or_else(|| {
                    Entry {
                        is_selected: self.anchor.as_ref() == Some(&path),
                        ..Entry::unread(path)
                    }
                }));
            }
            is_changed = true;
        }
        if is_changed {
            arrangement::mark_repeats(&mut self.entries);
            self.shown = self.arrangement.order(&self.entries);
        }
        outcome
    }
}

/// Starts `scan_kind` for the first of `entries` that need it, if any does.
fn start_scan<'a>(
    scan_kind: ScanKind,
    entries: impl Iterator<Item = &'a Entry>,
    most: usize,
    services: &Services,
) -> Option<ScanJob> {
    let paths: Vec<PathBuf> = entries
        .filter(|entry| entry.needs(scan_kind))
        .take(most)
        .map(|entry| entry.path.clone())
        .collect();
    (!paths.is_empty()).then(|| (paths.clone(), Job::start(services, Scan(scan_kind, paths))))
}
