//! Puts another level in place of a file's. The new level is like the old one, and as hard.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{
    generate::{Basis, Part, Recipe, Settings},
    maze::Maze,
    progress::Progress,
    rating::{TuneBy, rate_with},
    storage::{FileSystem, Fingerprint, Kind, name_of},
};

/// A level that was replaced, with all that is needed to bring it back.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Replacement {
    pub(crate) path: PathBuf,
    /// A copy of the old file, which outlasts the editor.
    pub(crate) backup: PathBuf,
    pub(crate) written: Fingerprint,
}

pub(super) fn replace(
    path: &Path,
    seed: u64,
    backups: &Path,
    files: &dyn FileSystem,
    progress: Progress<'_>,
) -> Result<Replacement, String> {
    let old = files.read(path).map_err(|why| why.to_string())?;
    let mut file =
        crate::storage::decode(&old, Kind::of(path)).map_err(|why| why.to_string())?.file;
    file.maze = another_like(&file.maze, seed, progress)?;
    if progress.is_cancelled() {
        return Err("it was cancelled".into());
    }
    overwrite(path, &old, &file.to_bytes(), backups, files)
}

/// Writes `new` to `path`, once a copy of its `old` bytes is safe in `backups`.
pub(super) fn overwrite(
    path: &Path,
    old: &[u8],
    new: &[u8],
    backups: &Path,
    files: &dyn FileSystem,
) -> Result<Replacement, String> {
    let backup = files.numbered(&backups.join(name_of(path)));
    files.create_folder(backups).map_err(|why| why.to_string())?;
    files.save(&backup, old).and_then(|()| files.save(path, new)).map_err(|why| why.to_string())?;
    Ok(Replacement { path: path.to_owned(), backup, written: Fingerprint::of(new) })
}

fn another_like(old: &Maze, seed: u64, progress: Progress<'_>) -> Result<Maze, String> {
    let difficulty = rate_with(old, progress).map_err(|why| why.to_string())?.difficulty();
    let settings = Settings { varied: true, ..Settings::like(old) };
    let basis = if old.locks.is_empty() {
        Basis::Nothing(old.game())
    } else {
        Basis::Part(old.clone(), Part::Inside(old.grid.area()))
    };
    let new = Recipe { settings, speeds: old.speeds.clone(), basis }
        .level(seed, progress)
        .map_err(|why| why.to_string())?;
    Ok(TuneBy::Ghosts.tune(&new, difficulty, progress).map_err(|why| why.to_string())?.maze)
}
