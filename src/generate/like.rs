//! The settings that give other levels like a maze, whoever made it.

use super::{
    outline::Outline,
    plan,
    settings::{Algorithm, Settings, Style},
    steering::Character,
};
use crate::{
    analysis::{Shape, Survey},
    maze::{Maze, Pos, Symmetry},
};

impl Settings {
    /// Settings with the size, symmetry, wall thickness, junctions, bends, tunnels and number of ghosts
    /// of `maze`, and with its outline if that is no rectangle.
    ///
    /// ```
    /// use mazewright::{Settings, Size, generate};
    ///
    /// let mut settings = Settings::default();
    /// settings.size = Size::new(34, 25)?;
    /// let model = generate(&settings)?;
    /// assert_eq!(generate(&Settings::like(&model))?.grid.size(), settings.size);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn like(maze: &Maze) -> Self {
        let survey = Survey::of(maze);
        let shape = Shape::of(&survey);
        let size = maze.grid.size();
        let shorter_side = size.width().min(size.height());
        let style =
            if shorter_side < Style::Arcade.min_side() { Style::Thin } else { Style::of(&shape) };
        let character = Character::of(&shape);
        let [junctions, bends] = character.as_aims();
        let mut settings = Self {
            style,
            algorithm: algorithm_for(character, style),
            symmetry: Symmetry::of(&maze.grid),
            size,
            junctions,
            bends,
            ghosts: maze.speeds.len(),
            ..Self::default()
        };
        if maze.grid.outside_outline().is_some() {
            let outlined = Self { outline: Outline::of(maze), ..settings.clone() };
            settings = if outlined.validate().is_ok() { outlined } else { settings };
        }
        if shorter_side >= style.min_side()
            && let Ok(room) = plan::tunnel_room(&settings)
        {
            let is_in_use = |&y: &i32| maze.grid.is_tunnel(y) && survey.reach.has(Pos::new(1, y));
            let tunnels = (0..size.height()).filter(is_in_use).count().min(room);
            let come_in_pairs = settings.symmetry.flips_y() && size.height() % 2 == 0;
            settings.tunnels = Some(tunnels - usize::from(come_in_pairs) * (tunnels % 2));
        }
        settings
    }
}

/// The algorithm whose own levels are nearer to `character`.
fn algorithm_for(character: Character, style: Style) -> Algorithm {
    let [junctions, bends] = character.figures();
    let is_branching = match style {
        Style::Arcade => junctions > bends + 4.5,
        Style::Thin => junctions > bends,
    };
    if is_branching { Algorithm::Prim } else { Algorithm::Dfs }
}
