//! Levels from settings and a seed. Each file imports only from those that are named before it here.
//!
//! `settings` says what to make and in which `outline`, and `steering` scores a level against each `aim` in them.
//! `plan` lays out the corridor lines, the house and the tunnels, and `tree`
//! carves a spanning tree on that `lattice`. `finish` turns a lattice into a maze, once `thin` or `arcade` has
//! made a network of it, and `level` chooses between those two.
//!
//! `grow` lays corridors among others that are there already. `sketch`, `regrow` and `move_house` use it.
//! A `recipe` is any of these, as a front end asks for it.

mod aim;
mod arcade;
mod bare;
mod capture;
mod error;
mod finish;
mod grow;
mod lattice;
mod layouts;
mod level;
mod like;
mod move_house;
mod outline;
mod plan;
mod recipe;
mod regrow;
mod settings;
mod sketch;
mod steering;
#[cfg(test)]
mod tests;
mod thin;
mod tree;
mod validate;

pub use aim::{Aim, AimError};
pub use error::{SettingsError, SketchError};
pub use level::generate;
pub(crate) use move_house::HouseMove;
pub use outline::Outline;
pub(crate) use recipe::{Basis, Recipe};
pub(crate) use regrow::Part;
pub use settings::{Algorithm, Settings, Style};
pub(crate) use sketch::{Keep, filled_notches, furnished, has_room_to_grow, symmetry_for};
pub use sketch::{generate_around, generate_around_walls};
pub(crate) use steering::Character;
