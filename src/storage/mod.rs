//! Mazes on disk: reading, atomic saving, folders, recovery copies and changes by other programs.

mod files;
pub(crate) mod recovery;

#[cfg(feature = "gui")]
mod watch;
mod write;

pub(crate) use files::{
    Contents, Fingerprint, Kind, LoadError, Loaded, decode, decode_any, files_in, load, read,
};
#[cfg(feature = "gui")]
pub(crate) use watch::Watches;
pub(crate) use write::{Durability, SaveError, rename, save, save_with};
