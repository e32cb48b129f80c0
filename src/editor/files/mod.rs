//! Everything about files: opening, saving, outside changes, recovery and the folder.

mod copies;
pub(crate) mod exporting;
pub(crate) mod external_changes;
pub(crate) mod file_actions;
mod folder;
pub(crate) mod links;
mod open_files;
pub(crate) mod opening;
pub(crate) mod path_entry;
pub(crate) mod preferences_store;
pub(crate) mod saving;
pub(crate) mod sets;

pub(crate) use folder::{Arrangement, Difficulty, Entry, Folder, Pick, Showing, SortBy};
pub(crate) use open_files::OpenFiles;
