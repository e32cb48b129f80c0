//! The two teams of a Berkeley capture layout. Red defends the left half, and blue the right.

use super::{Maze, Pos, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Team {
    Red,
    Blue,
}

impl Team {
    pub(crate) const ALL: [Self; 2] = [Self::Red, Self::Blue];

    pub(crate) fn name(self) -> &'static str {
        ["red", "blue"][self as usize]
    }

    /// The digits that stand for the team's two agents.
    pub(crate) fn digits(self) -> [char; 2] {
        [['1', '3'], ['2', '4']][self as usize]
    }

    pub(crate) fn of_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|team| team.digits().contains(&digit))
    }

    /// The digit of the agent that has the same place in the other team.
    pub(crate) fn opponent(digit: char) -> Option<char> {
        [('1', '2'), ('2', '1'), ('3', '4'), ('4', '3')]
            .into_iter()
            .find(|pair| pair.0 == digit)
            .map(|pair| pair.1)
    }

    /// The team whose half holds `pos`.
    pub(crate) fn owning(pos: Pos, size: Size) -> Self {
        if pos.x < size.width() / 2 { Self::Red } else { Self::Blue }
    }
}

impl Maze {
    /// Whether this is a capture layout: one with all four numbered agents and no Pac-Man.
    pub(crate) fn is_capture(&self) -> bool {
        let starts = self.ghost_starts();
        "1234".chars().all(|digit| starts.iter().any(|start| start.1 == digit))
            && self.grid.marker(Tile::PacMan).is_none()
    }

    pub(crate) fn starts_of(&self, team: Team) -> Vec<Pos> {
        let starts = self.ghost_starts().into_iter();
        starts.filter(|start| team.digits().contains(&start.1)).map(|start| start.0).collect()
    }

    /// The cells of the other half that `team` can walk to.
    pub(crate) fn raided_by(&self, team: Team) -> Vec<Pos> {
        let mut cells = self.grid.region(self.starts_of(team), |tile| tile != Tile::Wall);
        cells.retain(|&pos| Team::owning(pos, self.grid.size()) != team);
        cells
    }
}
