//! What a maze still lacks. A lack is no mistake, so the editor lists it and does not mark it.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Report, Rule, Survey},
    maze::{GameKind, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lack {
    Corridors,
    House,
    Spawn,
    PacMan,
    Pills,
    PowerPills,
}

impl Lack {
    pub(super) fn all_of(
        survey: &Survey<'_>,
        report: &Report,
        has_room_to_grow: bool,
    ) -> Vec<Self> {
        let maze = survey.maze;
        let has = |test: fn(Tile) -> bool| survey.grid.find(test).next().is_some();
        let is_in_pieces = survey.walled_in
            || report.count(Rule::NoJunction) > 0
            || (maze.lacks_house() && survey.reach.count() < survey.grid.count(Tile::is_corridor));
        let needs_pills = maze.game() == GameKind::Framework;
        let lacks = [
            (Self::Corridors, !has(Tile::is_corridor) || (has_room_to_grow && is_in_pieces)),
            (Self::House, maze.lacks_house() && !has(Tile::is_house)),
            (Self::Spawn, maze.lacks_house() && has(Tile::is_house)),
            (Self::PacMan, maze.lacks_pac_man()),
            (Self::Pills, needs_pills && !has(Tile::is_pill)),
            (Self::PowerPills, needs_pills && !has(|tile| tile == Tile::PowerPill)),
        ];
        lacks.into_iter().filter_map(|(lack, is_due)| is_due.then_some(lack)).collect()
    }

    pub(super) fn prevents_play(self) -> bool {
        self != Self::PowerPills
    }

    /// What is lacking, with the key that adds it by hand.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Corridors => "Corridors that join up (key C)",
            Self::House => "A ghost house (key H)",
            Self::Spawn => "The ghost spawn, in the house (key 9)",
            Self::PacMan => "Pac-Man (key 4)",
            Self::Pills => "Pills (key P)",
            Self::PowerPills => "Power pills (key 3)",
        }
    }
}
