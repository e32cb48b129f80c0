//! The stored preferences, which several editors may share.

use std::io;

use crate::{
    editor::{preferences::Preferences, services::Services},
    storage::Durability,
};

const NAME: &str = "preferences.json";

pub(crate) fn load(services: &Services) -> Option<Preferences> {
    let bytes = services.files.read(&services.data_folder.join(NAME)).ok()?;
    Some(Preferences::from_json(&String::from_utf8_lossy(&bytes)))
}

/// Stores what has changed from `before` to `now`, and leaves what other editors have changed.
pub(crate) fn store(
    before: &Preferences,
    now: &Preferences,
    services: &Services,
) -> io::Result<()> {
    let Services { files, data_folder, .. } = services;
    files.create_folder(data_folder)?;
    let _lock = files.lock(&data_folder.join("preferences.lock"), true)?;
    let merged =
        load(services).map_or_else(|| now.clone(), |stored| stored.with_changes(before, now));
    files.write(&data_folder.join(NAME), merged.to_json().as_bytes(), Durability::Synced)
}
