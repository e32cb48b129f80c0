//! Mazes on disk: reading, atomic saving, folders, recovery copies and changes by other programs.

pub(crate) mod batch;
pub(crate) mod figures;
mod files;
pub(crate) mod recovery;
mod verdict;
#[cfg(feature = "gui")]
mod watch;
mod write;

pub(crate) use files::{
    Fingerprint, Kind, LoadError, Loaded, decode, encode, files_in, find_foreign, load, read,
};
#[cfg(feature = "gui")]
pub(crate) use watch::Watches;
pub(crate) use write::{SaveError, rename, save};
