//! Mazes on disk: reading, atomic saving, folders, recovery copies and changes by other programs.

mod files;
pub(crate) mod recovery;
mod verdict;
#[cfg(feature = "gui")]
mod watch;

pub(crate) use files::{
    Fingerprint, Kind, LoadError, Loaded, SaveError, decode, encode, files_in, load, read, save,
};
#[cfg(feature = "gui")]
pub(crate) use watch::Watches;
