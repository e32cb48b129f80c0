//! The preferences on disk, which several editors may share.

use crate::storage::FileSystem;
use std::{
    fs::{self, File},
    io,
    path::Path,
};

use crate::{editor::preferences::Preferences, storage};

const NAME: &str = "preferences.json";

pub(crate) fn load(data_folder: &Path) -> Option<Preferences> {
    fs::read_to_string(data_folder.join(NAME)).ok().map(|text| Preferences::from_json(&text))
}

/// Stores what has changed from `before` to `now`, and leaves what other editors have changed.
pub(crate) fn store(before: &Preferences, now: &Preferences, data_folder: &Path) -> io::Result<()> {
    fs::create_dir_all(data_folder)?;
    let lock = File::create(data_folder.join("preferences.lock"))?;
    lock.lock()?;
    let merged =
        load(data_folder).map_or_else(|| now.clone(), |stored| stored.with_changes(before, now));
    storage::Disk
        .save(&data_folder.join(NAME), merged.to_json().as_bytes())
        .map_err(io::Error::other)
}
