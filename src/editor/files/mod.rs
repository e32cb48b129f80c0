//! Everything about files: opening, saving, outside changes, recovery and the folder.

pub(crate) mod asking;
mod copies;
mod folder;
pub(crate) mod opening;
pub(crate) mod outside;
pub(crate) mod remembering;
pub(crate) mod saving;
pub(crate) mod sets;
mod shelf;
pub(crate) mod tidying;
mod typed;

pub(crate) use folder::{Arrangement, Difficulty, Entry, Folder, Pick, Showing, SortBy};
pub(crate) use shelf::{Filing, Shelf};
pub(crate) use typed::{Completion, Sought};
