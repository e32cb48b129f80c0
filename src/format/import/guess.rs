//! What each symbol of a grid probably means, from the picture that it makes.

use super::{Foreign, candidates::BLANK, legend::usual, likeness::best_network};
use crate::maze::{Area, CellSet, Dir, Pos, Tile};

/// A symbol for power pills, ghosts or a door fills at most this many cells.
const FEW: usize = 8;
/// The guess spreads in rounds: from the pills to the floor round the house, and on to what that floor leads to.
const ROUNDS: usize = 2;

impl Foreign {
    /// Guesses a tile for each symbol. The user can correct the guess.
    pub(crate) fn suggested_legend(&self) -> Vec<Tile> {
        if let Some(plain) = self.plain_legend() {
            return plain;
        }
        let mut is_open = best_network(self).is_open;
        for _ in 0..ROUNDS {
            self.open_continuations(&mut is_open);
        }
        let mut legend: Vec<Tile> =
            is_open.iter().map(|&is_open| if is_open { Tile::Floor } else { Tile::Wall }).collect();
        // A pen is no part of the network, but what it holds is no wall.
        for (index, (symbol, count)) in
            self.symbols.iter().enumerate().filter(|&(index, _)| index != self.wall())
        {
            if symbol == BLANK
                || (*count <= FEW && usual(symbol).is_some_and(|tile| tile != Tile::Wall))
            {
                legend[index] = Tile::Floor;
            }
        }
        let open: Vec<usize> =
            (0..legend.len()).filter(|&index| legend[index] == Tile::Floor).collect();
        let count = |index: usize| self.symbols[index].1;
        let pill = open.iter().copied().find(|&index| {
            self.symbols[index].0 != BLANK && (count(index) > FEW || index == open[0])
        });
        if let Some(pill) = pill {
            legend[pill] = Tile::Pill;
        }
        let mut rare: Vec<(usize, Vec<Pos>)> = (0..legend.len())
            .filter(|&index| {
                count(index) <= FEW && Some(index) != pill && self.symbols[index].0 != BLANK
            })
            .map(|index| (index, Vec::new()))
            .collect();
        for (pos, &cell) in self
            .size
            .area()
            .cells()
            .zip(&self.cells)
            .filter(|&(_, &cell)| count(cell.into()) <= FEW)
        {
            rare.iter_mut()
                .filter(|(index, _)| *index == usize::from(cell))
                .for_each(|(_, cells)| cells.push(pos));
        }
        if let Some(door) =
            rare.iter().take(4 * FEW).find(|(_, cells)| self.is_door(cells, &legend))
        {
            legend[door.0] = Tile::House;
        }
        rare.retain(|(index, _)| legend[*index] == Tile::Floor);
        self.name_items(rare, &mut legend);
        legend
    }

    /// Opens the symbols that continue the corridors. Walls run beside them, and would widen them.
    fn open_continuations(&self, is_open: &mut [bool]) {
        let symbol = |pos: Pos| self.size.contains(pos).then(|| self.symbol_at(pos));
        let open = |pos: Pos| symbol(pos).is_some_and(|symbol| is_open[symbol]);
        let mut touching = vec![0; is_open.len()];
        let mut widening = vec![0; is_open.len()];
        for pos in self.size.area().cells().filter(|&pos| !open(pos)) {
            let own = self.symbol_at(pos);
            let sides = pos.neighbours().into_iter().filter(|&near| open(near)).count();
            let is_item_in_room = sides == 4 && self.symbols[own].1 <= FEW;
            touching[own] += usize::from(sides > 0);
            widening[own] += usize::from(
                sides > 0
                    && !is_item_in_room
                    && pos.in_block(|near| open(near) || symbol(near) == Some(own)),
            );
        }
        for index in (0..is_open.len()).filter(|&index| index != self.wall()) {
            is_open[index] |= touching[index] > 2 * widening[index];
        }
    }

    /// A few cells in a line between walls, with the pills on one side and shut-in floor on the other.
    fn is_door(&self, cells: &[Pos], legend: &[Tile]) -> bool {
        let Some(line) = Area::around(cells.iter().copied())
            .filter(|line| line.size().cells() == cells.len() && cells.len() <= 4)
        else {
            return false;
        };
        let mut grid = self.grid(legend);
        grid.set_all(line.cells(), Tile::Wall);
        let has_pills =
            |pos: Pos| grid.region([pos], Tile::is_open).iter().any(|&pos| grid.at(pos).is_pill());
        [Dir::Right, Dir::Down].into_iter().any(|along| {
            let [one, other] = along.sides().map(|side| line.min.next(side));
            [line.min.next(along.opposite()), line.max.next(along)]
                .iter()
                .all(|&end| grid.at(end) == Tile::Wall)
                && grid.at(one).is_open()
                && grid.at(other).is_open()
                && has_pills(one) != has_pills(other)
        })
    }

    /// Tells apart the symbols that lie on a few cells of floor.
    fn name_items(&self, mut rare: Vec<(usize, Vec<Pos>)>, legend: &mut [Tile]) {
        let grid = self.grid(legend);
        let reached: CellSet =
            grid.region(grid.find(Tile::is_pill), Tile::is_open).into_iter().collect();
        let hint = |index: usize| usual(&self.symbols[index].0);
        for (index, _) in rare.extract_if(.., |(index, cells)| {
            hint(*index) == Some(Tile::GhostSpawn)
                || !(reached.is_empty() || cells.iter().any(|&pos| reached.has(pos)))
        }) {
            legend[index] = Tile::GhostSpawn;
        }
        let usual_start = Pos::new(self.size.width() / 2, self.size.height() * 3 / 4);
        let singles = rare
            .iter()
            .filter(|(index, cells)| cells.len() == 1 && hint(*index) != Some(Tile::PowerPill));
        if let Some((index, _)) = singles.min_by_key(|(index, cells)| {
            (hint(*index) != Some(Tile::PacMan), cells[0].distance(usual_start))
        }) {
            legend[*index] = Tile::PacMan;
        }
        // Power pills lie far apart, where ghosts stand together.
        let spread = |cells: &[Pos]| {
            Area::around(cells.iter().copied()).map_or(0, |area| area.min.distance(area.max))
        };
        let several = rare.iter().filter(|(index, cells)| {
            spread(cells) as usize > cells.len() || hint(*index) == Some(Tile::PowerPill)
        });
        if let Some((index, _)) = several
            .max_by_key(|(index, cells)| (hint(*index) == Some(Tile::PowerPill), spread(cells)))
        {
            legend[*index] = Tile::PowerPill;
        }
    }
}
