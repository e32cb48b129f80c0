//! Figures that describe a maze's shape, and the range that the arcade's mazes span.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Survey;
use crate::maze::{Area, Corridors, Dirs, Grid, Maze, Pos, Tile};

/// An exact fraction, so that no decision depends on rounding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ratio(pub(crate) i64, pub(crate) i64);

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.0 * other.1).partial_cmp(&(other.0 * self.1))
    }
}

pub(crate) type Span<T> = std::ops::RangeInclusive<T>;

/// The least and the greatest value of each figure among the five arcade mazes, at 28×31.
pub(crate) struct ArcadeRanges {
    pub(crate) pills: Span<usize>,
    pub(crate) open_cells: Span<usize>,
    pub(crate) junctions: Span<usize>,
    pub(crate) loops: Span<usize>,
    pub(crate) junctions_per_cell: Span<Ratio>,
    pub(crate) bends_per_cell: Span<Ratio>,
    pub(crate) loops_per_cell: Span<Ratio>,
    pub(crate) mean_corridor: Span<Ratio>,
    pub(crate) longest_corridor: Span<usize>,
    pub(crate) islands: Span<usize>,
    pub(crate) smallest_island: Span<usize>,
    pub(crate) largest_island: Span<usize>,
    pub(crate) thickest_island: Span<usize>,
    pub(crate) least_shaped_share: Ratio,
}

pub(crate) const ARCADE: ArcadeRanges = ArcadeRanges {
    pills: 224..=244,
    open_cells: 300..=328,
    junctions: 34..=44,
    loops: 21..=24,
    junctions_per_cell: Ratio(34, 300)..=Ratio(44, 328),
    bends_per_cell: Ratio(28, 308)..=Ratio(38, 314),
    loops_per_cell: Ratio(21, 316)..=Ratio(23, 308),
    mean_corridor: Ratio(351, 67)..=Ratio(6, 1),
    longest_corridor: 12..=27,
    islands: 18..=22,
    smallest_island: 8..=10,
    largest_island: 22..=32,
    thickest_island: 3..=4,
    least_shaped_share: Ratio(9, 19),
};

/// The shape of the part of a maze that Pac-Man can reach. Tunnel mouths count as cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shape {
    /// Pills and power pills.
    pub pills: usize,
    /// The cells that Pac-Man can reach.
    pub open_cells: usize,
    /// Cells with three or four exits.
    pub junctions: usize,
    /// Cells with two exits at a right angle.
    pub bends: usize,
    /// How many corridors could be cut with the maze still in one piece.
    pub loops: usize,
    /// Cells with one exit.
    pub dead_ends: usize,
    /// Cells that would split the maze if they were walled up.
    pub choke_points: usize,
    /// The most steps in one corridor. A corridor runs from one junction or dead end to the next.
    pub longest_corridor: usize,
    /// The number of 2×2 blocks of open cells.
    pub(crate) rooms: usize,
    /// The cells of those blocks, where a corridor is wider than one cell.
    pub(crate) wide_cells: usize,
    /// Cells of wall inside the border that are part of no solid 2×2 block.
    pub(crate) thin_walls: usize,
    /// The pieces of wall that touch neither the border nor the house.
    pub(crate) islands: Vec<Island>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Island {
    pub(crate) cells: usize,
    /// The side of the largest square that fits inside the piece of wall.
    pub(crate) thickness: usize,
    pub(crate) is_rectangle: bool,
}

/// Measures the figures that the Shape panel and `mazewright rate --csv` show.
///
/// ```
/// let maze = mazewright::generate(&mazewright::Settings::default())?;
/// let shape = mazewright::shape(&maze);
/// assert!(shape.junctions > 30 && shape.dead_ends == 0);
/// # Ok::<(), mazewright::SettingsError>(())
/// ```
pub fn shape(maze: &Maze) -> Shape {
    Shape::of(&Survey::of(maze))
}

impl Shape {
    pub(crate) fn of(survey: &Survey<'_>) -> Self {
        let network = Network::of(survey);
        let mut shape = Self::default();
        let mut exits_total = 0;
        for pos in network.cells() {
            let exits = network.exits(pos);
            exits_total += exits.len();
            shape.open_cells += 1;
            shape.pills += usize::from(survey.grid.at(pos).is_pill());
            shape.junctions += usize::from(exits.len() > 2);
            shape.bends += usize::from(exits.len() == 2 && exits.turns());
            shape.dead_ends += usize::from(exits.len() == 1);
            shape.rooms += usize::from(pos.block().all(|cell| network.has(cell)));
        }
        if shape.open_cells > 0 {
            shape.loops = (exits_total / 2 + 1).saturating_sub(shape.open_cells);
            shape.choke_points = network.choke_points().count();
        }
        shape.longest_corridor = network.longest_corridor().len();
        shape.thin_walls = network.thin_walls();
        network.visit_islands(|island, _| shape.islands.push(island));
        shape.wide_cells = network.wide_cells().count();
        shape
    }

    /// Whether its walls are mostly one cell thick.
    pub(crate) fn is_thin(&self) -> bool {
        self.thin_walls * 4 > self.open_cells
    }
}

/// Something that a figure of the shape counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Pills,
    Junctions,
    /// The islands of wall that the loops run round.
    Loops,
    DeadEnds,
    ChokePoints,
    WideCorridors,
    LongestCorridor,
}

impl Feature {
    /// Where the maze has this feature.
    pub(crate) fn cells(self, survey: &Survey<'_>) -> Vec<Pos> {
        let network = Network::of(survey);
        let with_exits = |test: fn(usize) -> bool| {
            network.cells().filter(|&pos| test(network.exits(pos).len())).collect()
        };
        match self {
            Self::Pills => survey.grid.find(Tile::is_pill).collect(),
            Self::Junctions => with_exits(|exits| exits > 2),
            Self::DeadEnds => with_exits(|exits| exits == 1),
            Self::ChokePoints => network.choke_points().collect(),
            Self::WideCorridors => network.wide_cells().collect(),
            Self::LongestCorridor => network.longest_corridor(),
            Self::Loops => {
                let mut all = Vec::new();
                network.visit_islands(|_, cells| all.extend(cells));
                all
            }
        }
    }
}

/// The reachable cells and the tunnel mouths, with the two mouths of a row as neighbours.
struct Network<'a> {
    grid: &'a Grid,
    open: Vec<bool>,
}

impl<'a> Network<'a> {
    fn of(survey: &Survey<'a>) -> Self {
        let mut open = survey.reach.flags().to_vec();
        for &mouth in &survey.mouths {
            open[survey.grid.size().index(mouth)] = true;
        }
        Self { grid: survey.grid, open }
    }

    fn index(&self, pos: Pos) -> usize {
        self.grid.size().index(pos)
    }

    fn has(&self, pos: Pos) -> bool {
        self.grid.size().contains(pos) && self.open[self.index(pos)]
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        self.grid.area().cells().filter(|&pos| self.has(pos))
    }

    fn corridors(&self) -> Corridors<impl Fn(Pos) -> bool> {
        Corridors::new(self.grid.size(), |pos| self.has(pos))
    }

    fn exits(&self, pos: Pos) -> Dirs {
        self.corridors().exits(pos)
    }

    /// The steps of the longest corridor. A ring with no junction is one corridor.
    fn longest_corridor(&self) -> Vec<Pos> {
        let corridors = self.corridors();
        let ends =
            self.cells().map(|pos| (pos, self.exits(pos))).filter(|(_, exits)| exits.len() != 2);
        let starts = ends.flat_map(|(pos, exits)| exits.iter().map(move |dir| (pos, dir)));
        match starts.max_by_key(|&(pos, dir)| corridors.walk(pos, dir).count()) {
            Some((pos, dir)) => corridors.walk(pos, dir).collect(),
            None => self.cells().filter(|&pos| !self.exits(pos).is_empty()).collect(),
        }
    }

    fn wide_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells().filter(|pos| pos.in_block(|cell| self.has(cell)))
    }

    /// Finds cut vertices by Tarjan's method, with a stack in place of recursion.
    fn choke_points(&self) -> impl Iterator<Item = Pos> {
        let root = self.cells().next().unwrap_or_default();
        let mut order = vec![0_u32; self.open.len()];
        let mut low = vec![0_u32; self.open.len()];
        // How many subtrees hang on each cell alone. The root needs two to be a cut.
        let mut hanging = vec![0_u8; self.open.len()];
        let mut stack = vec![(root, self.exits(root))];
        let mut visited = 1;
        order[self.index(root)] = 1;
        low[self.index(root)] = 1;
        while let Some((pos, untried)) = stack.last_mut() {
            let here = self.index(*pos);
            if let Some(dir) = untried.iter().next() {
                untried.set(dir, false);
                let next = self.corridors().next(*pos, dir);
                if order[self.index(next)] == 0 {
                    visited += 1;
                    order[self.index(next)] = visited;
                    low[self.index(next)] = visited;
                    stack.push((next, self.exits(next)));
                } else {
                    low[here] = low[here].min(order[self.index(next)]);
                }
            } else {
                stack.pop();
                if let Some(parent) = stack.last().map(|&(parent, _)| self.index(parent)) {
                    hanging[parent] += u8::from(low[here] >= order[parent]);
                    low[parent] = low[parent].min(low[here]);
                }
            }
        }
        hanging[self.index(root)] = hanging[self.index(root)].saturating_sub(1);
        self.cells().filter(move |&pos| hanging[self.index(pos)] > 0)
    }

    fn thin_walls(&self) -> usize {
        let is_thin = |&pos: &Pos| !self.has(pos) && !pos.in_block(|cell| !self.has(cell));
        self.grid.area().grown(-1).cells().filter(is_thin).count()
    }

    fn visit_islands(&self, mut visit: impl FnMut(Island, &[Pos])) {
        let area = self.grid.area();
        // The side of the largest solid square that ends at each cell.
        let mut squares = vec![0_u16; self.open.len()];
        for pos in area.cells().filter(|&pos| !self.has(pos)) {
            let side = |dx, dy| {
                if area.contains(pos.offset(dx, dy)) {
                    squares[self.index(pos.offset(dx, dy))]
                } else {
                    0
                }
            };
            squares[self.index(pos)] = 1 + side(-1, 0).min(side(0, -1)).min(side(-1, -1));
        }

        let mut seen = self.open.clone();
        let mut cells = Vec::new();
        for start in area.cells() {
            cells.clear();
            crate::maze::flood(&mut cells, [start], Pos::neighbours, |pos| {
                area.contains(pos) && !std::mem::replace(&mut seen[self.index(pos)], true)
            });
            if !cells.is_empty()
                && cells.iter().all(|&pos| !area.on_rim(pos) && !self.grid.at(pos).is_house())
            {
                let thickness = cells
                    .iter()
                    .map(|&pos| usize::from(squares[self.index(pos)]))
                    .fold(0, usize::max);
                let is_rectangle = Area::around(cells.iter().copied())
                    .is_some_and(|bounds| bounds.size().cells() == cells.len());
                visit(Island { cells: cells.len(), thickness, is_rectangle }, &cells);
            }
        }
    }
}
