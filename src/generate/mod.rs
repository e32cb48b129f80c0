//! Complete levels from settings and a seed.
//!
//! `plan` lays out the corridor lines, the house and the tunnels; `tree` carves a spanning tree on
//! that `lattice`; `thin` or `arcade` makes a network of it; and `finish` completes the level.
//! `sketch` and `reroll` instead `grow` corridors among others.

mod arcade;
mod bare;
mod finish;
mod grow;
mod lattice;
mod layouts;
mod move_house;
mod plan;
mod recipe;
mod reroll;
mod settings;
mod sketch;
#[cfg(test)]
mod tests;
mod thin;
mod tree;

pub(crate) use move_house::{move_house, put_pac_man_near};
pub(crate) use recipe::Recipe;
pub(crate) use reroll::{Part, RerollError, reroll, style_of};
pub use settings::{Algorithm, Settings, SettingsError, Style};
pub(crate) use sketch::{Keep, describe_notches, filled_notches, symmetry_for};
pub use sketch::{SketchError, generate_around, generate_around_walls};

use crate::{
    maze::{Maze, Random},
    progress::Progress,
};

/// A complete level. The same settings give the same level on every platform.
///
/// It has no error and no warning, unless dead ends are kept or it is so large that it passes the
/// game's limit on junctions.
///
/// ```
/// let mut settings = mazewright::Settings::default();
/// settings.seed = 7;
/// let maze = mazewright::generate(&settings)?;
/// assert!(mazewright::check(&maze).is_empty());
/// # Ok::<(), mazewright::SettingsError>(())
/// ```
///
/// # Errors
/// If a setting is out of range, or does not apply to the chosen style.
pub fn generate(settings: &Settings) -> Result<Maze, SettingsError> {
    generate_with(settings, Progress::NONE)
}

/// [`generate`], which hurries to an unpolished result once it is cancelled.
pub(crate) fn generate_with(
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Maze, SettingsError> {
    settings.validate()?;
    let mut random = Random::new(settings.seed);
    Ok(match settings.style {
        Style::Arcade => arcade::generate(settings, &mut random, progress),
        Style::Thin => thin::generate(settings, &mut random),
    })
}
