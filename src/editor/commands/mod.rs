//! What the user can do. `table` says when and by which key, and the other files say what it does.

pub(crate) mod advice;
pub(crate) mod answers;
mod command;
mod cursor;
pub(crate) mod edit;
pub(crate) mod file;
pub(crate) mod folder;
mod forms;
pub(crate) mod make;
pub(crate) mod play;
pub(crate) mod pointer;
mod row;
mod table;
pub(crate) mod tool;
pub(crate) mod view;

pub(crate) use command::Command;
pub(crate) use row::{Placement, Row, Scope, When};
pub(crate) use table::{MENUS, rows};
