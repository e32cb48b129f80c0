//! Files: one trait for all that is done to them, the real disk, one in memory, and recovery copies.

#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the one door")]
mod disk;
mod file_system;
mod files;
mod format;
mod formats;
#[cfg(any(test, target_family = "wasm"))]
mod memory;
pub(crate) mod recovery;
#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::Disk;
pub(crate) use file_system::{Durability, FileSystem, FileType, Lock, Metadata, Waker, Watcher};
pub(crate) use files::{
    Fingerprint, LoadError, Loaded, decode, encode, is_foreign, is_game_folder, is_stray, name_of,
};
pub(crate) use format::Encoded;
pub(crate) use formats::{Kind, picture::overlay};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use memory::Memory;
