//! Checks and rates the files of a folder.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    analysis::{LayoutHash, Readiness},
    format::import::has_maze_header,
    maze::Size,
    progress::Progress,
    rating::rate_with,
    render::Thumbnail,
    storage::{FileSystem, FileType, Kind, name_of},
};

const THUMBNAIL_PIXELS: usize = 170;
/// A file with another ending than ours is read only if a header shows in this many bytes.
const START_BYTES: usize = 4096;

/// Lists a folder: its files, and the folders inside it that are not hidden.
#[derive(Serialize, Deserialize)]
pub(crate) struct List(pub(crate) PathBuf);

impl Run for List {
    type Output = [Vec<PathBuf>; 2];

    fn inputs(&self) -> Vec<&Path> {
        vec![&self.0]
    }

    fn is_brief(&self) -> bool {
        true
    }

    fn run(self, files: &dyn FileSystem, _: Progress<'_>) -> JobResult<Self::Output> {
        let mut listed = files.list(&self.0).unwrap_or_default();
        listed.retain(|(path, kind)| *kind == FileType::File || !name_of(path).starts_with('.'));
        listed.sort();
        Ok([FileType::File, FileType::Folder].map(|wanted| {
            listed.iter().filter(|entry| entry.1 == wanted).map(|entry| entry.0.clone()).collect()
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) readiness: Readiness,
    pub(crate) size: Option<Size>,
    pub(crate) layout_hash: Option<LayoutHash>,
}

/// What is to be found out about a file.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ScanKind {
    Summary,
    Thumbnail,
    Rating,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ScanResult {
    Read(Summary, Option<Thumbnail>),
    Rated(Option<f64>),
}

impl ScanResult {
    pub(crate) const UNREADABLE: Self = Self::Read(
        Summary { readiness: Readiness::Unreadable, size: None, layout_hash: None },
        None,
    );
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Scan(pub(crate) ScanKind, pub(crate) Vec<PathBuf>);

impl Run for Scan {
    type Output = Vec<ScanResult>;

    fn inputs(&self) -> Vec<&Path> {
        self.1.iter().map(PathBuf::as_path).collect()
    }

    fn run(self, files: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Vec<ScanResult>> {
        let wanted = self.1.iter().take_while(|_| !progress.is_cancelled());
        Ok(wanted
            .map(|path| scan(self.0, path, files, progress).unwrap_or(ScanResult::UNREADABLE))
            .collect())
    }
}

fn scan(
    kind: ScanKind,
    path: &Path,
    files: &dyn FileSystem,
    progress: Progress<'_>,
) -> Option<ScanResult> {
    let is_ours = Kind::Maze.is_ending_of(path) || Kind::Layout.is_ending_of(path);
    if !is_ours
        && (Kind::of(path).is_picture()
            || !has_maze_header(&files.read_start(path, START_BYTES).ok()?))
    {
        return None;
    }
    let file = files.load(path).ok()?.file;
    if kind == ScanKind::Rating {
        return Some(ScanResult::Rated(
            rate_with(&file.maze, progress).ok().map(|rating| rating.difficulty()),
        ));
    }
    let summary = Summary {
        readiness: file.verdict().readiness(),
        size: Some(file.maze.grid.size()),
        layout_hash: Some(LayoutHash::of(&file.maze.grid)),
    };
    Some(ScanResult::Read(
        summary,
        (kind == ScanKind::Thumbnail).then(|| Thumbnail::of(&file.maze, THUMBNAIL_PIXELS)),
    ))
}
