//! Everything about files: opening, saving, outside changes, recovery and the folder.

pub(crate) mod asking;
mod copies;
mod folder;
pub(crate) mod opening;
pub(crate) mod outside;
pub(crate) mod remembering;
pub(crate) mod saving;
mod shelf;

pub(crate) use folder::{Card, Folder};
pub(crate) use shelf::{Filing, Shelf};
