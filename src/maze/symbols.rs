//! What a Berkeley layout has in place of a house, speeds and corners.
//!
//! Each ghost's start is a code 5 in the grid, and each symbol that we do not know a code 6. So
//! every tool can paint, move and erase them, and only their letters are kept beside the grid.

use std::collections::HashMap;

use super::{Agents, Grid, Maze, Pos, Tile};

pub(crate) const GHOST: Tile = Tile::GhostSprite;
pub(crate) const UNKNOWN: Tile = Tile::FrightenedSprite;
/// A ghost's letter by its number. One with no number goes with the first.
pub(crate) const GHOST_LETTERS: [char; 5] = ['G', '1', '2', '3', '4'];

pub(crate) fn tile_of(letter: char) -> Tile {
    match letter {
        '%' => Tile::Wall,
        '.' => Tile::Pill,
        'o' => Tile::PowerPill,
        'P' => Tile::PacMan,
        _ if GHOST_LETTERS.contains(&letter) => GHOST,
        _ if letter.is_whitespace() => Tile::Floor,
        _ => UNKNOWN,
    }
}

impl Maze {
    pub(crate) fn layout(grid: Grid, letters: Vec<(Pos, char)>) -> Self {
        Self { agents: Agents::Starts(letters), ..Self::new(grid) }
    }

    /// A layout's ghosts and unknown symbols, in reading order.
    pub(crate) fn symbols(&self) -> Vec<(Pos, char)> {
        let Agents::Starts(letters) = &self.agents else { return Vec::new() };
        let letters: HashMap<Pos, char> = letters
            .iter()
            .copied()
            .filter(|&(pos, letter)| self.grid.at(pos) == tile_of(letter))
            .collect();
        let letter =
            |pos: Pos| letters.get(&pos).copied().or((self.grid.at(pos) == GHOST).then_some('G'));
        self.grid
            .find(|tile| matches!(tile, GHOST | UNKNOWN))
            .filter_map(|pos| Some((pos, letter(pos)?)))
            .collect()
    }

    pub(crate) fn ghost_starts(&self) -> Vec<(Pos, char)> {
        self.symbols().into_iter().filter(|&(_, letter)| tile_of(letter) == GHOST).collect()
    }

    pub(crate) fn set_letter(&mut self, pos: Pos, letter: char) {
        self.grid.set(pos, tile_of(letter));
        if let Agents::Starts(letters) = &mut self.agents {
            letters.push((pos, letter));
        }
    }

    /// The positions that must follow their cells: corners, and a layout's letters.
    pub(crate) fn pins_mut(&mut self) -> impl Iterator<Item = &mut Pos> {
        self.corners.iter_mut().chain(self.agents.letters_mut().iter_mut().map(|(pos, _)| pos))
    }

    /// Makes a layout what it would be saved as, whatever was pasted into it.
    pub(crate) fn tidy_layout(&mut self) {
        if self.agents == Agents::Ghosts {
            return;
        }
        let symbols = self.symbols();
        for tile in self.grid.tiles_mut() {
            *tile = match *tile {
                Tile::GhostSpawn => GHOST,
                Tile::House | Tile::FirstStop | UNKNOWN => Tile::Floor,
                kept => kept,
            };
        }
        self.agents = Agents::Starts(Vec::new());
        for (pos, letter) in symbols.into_iter().filter(|&(_, letter)| letter != 'G') {
            self.set_letter(pos, letter);
        }
    }
}
