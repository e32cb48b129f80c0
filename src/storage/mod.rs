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
    Contents, Fingerprint, Kind, LoadError, Loaded, decode, decode_any, encode, files_in, load,
    read,
};
#[cfg(feature = "gui")]
pub(crate) use watch::Watches;
pub(crate) use write::{SaveError, rename, save};
