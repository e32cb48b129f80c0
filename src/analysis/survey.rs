//! The facts that several rules need, found once.

use std::ops::Range;

use crate::maze::{Dir, Dirs, GhostExit, Grid, Maze, Pos, Reach, Tile, Walkways, flood};

pub(crate) struct Survey<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) grid: &'a Grid,
    pub(crate) ways: Walkways,
    /// Every 4, 7 and 9, in reading order.
    pub(crate) markers: Vec<Pos>,
    pub(crate) pac_man: Option<Pos>,
    pub(crate) first_stop: Option<Pos>,
    pub(crate) spawn: Option<Pos>,
    /// Where Pac-Man can go. If she is missing or walled in, it is the main part of the maze
    /// instead, so that this one cause does not break every other rule too.
    pub(crate) reach: Reach,
    pub(crate) walled_in: bool,
    /// The open cells in the edge columns that a reachable cell leads into.
    pub(super) mouths: Vec<Pos>,
    pub(super) pockets: Pockets,
    /// How the ghosts leave the house, if there are ghosts and a spawn point.
    pub(crate) ghost_exit: Option<GhostExit>,
}

impl<'a> Survey<'a> {
    pub(crate) fn of(maze: &'a Maze) -> Self {
        let grid = &maze.grid;
        let ways = Walkways::of(grid);
        let markers: Vec<Pos> = grid.find(Tile::is_marker).collect();
        let [pac_man, first_stop, spawn] = Tile::MARKERS
            .map(|marker| markers.iter().rev().copied().find(|&pos| grid.at(pos) == marker));
        let explore = |start: Option<Pos>| {
            let reach = ways.reach(start);
            let mouths = mouths(grid, &reach);
            let pockets = Pockets::outside(&ways, &reach, &mouths);
            (reach, mouths, pockets)
        };

        let inside = |pos: Pos| Pos::new(pos.x.min(grid.size().width() - 2).max(1), pos.y);
        let (mut reach, mut mouths, mut pockets) = explore(pac_man.map(inside));
        // Bare floor that reaches the top row is a margin outside the border, however large it is.
        let is_margin =
            |cells: &[Pos]| cells[0].y == 0 && cells.iter().all(|&pos| grid.at(pos) == Tile::Floor);
        let has_pills = grid.find(Tile::is_pill).next().is_some();
        let largest = pockets
            .iter()
            .filter(|cells| !(has_pills && is_margin(cells)))
            .max_by_key(|cells| cells.len())
            .filter(|cells| cells.len() > reach.count());
        let main_part = largest
            .filter(|cells| pac_man.is_none() || cells.iter().any(|&pos| grid.at(pos).is_pill()));
        let main_start =
            main_part.and_then(|cells| cells.iter().copied().find(|&pos| ways.can_stand(pos)));
        if main_start.is_some() {
            (reach, mouths, pockets) = explore(main_start);
        }

        let walled_in = pac_man.is_some() && main_start.is_some();
        let ghost_exit = if maze.speeds.is_empty() {
            None
        } else {
            spawn.map(|spawn| GhostExit::trace(grid, spawn, first_stop))
        };
        Self {
            maze,
            grid,
            ways,
            markers,
            pac_man,
            first_stop,
            spawn,
            reach,
            walled_in,
            mouths,
            pockets,
            ghost_exit,
        }
    }

    pub(crate) fn exits(&self, pos: Pos) -> Dirs {
        self.ways.exits_at(pos)
    }

    /// The last open cell on the straight line from `pos`.
    pub(super) fn corridor_end(&self, mut pos: Pos, dir: Dir) -> Pos {
        while self.exits(pos).has(dir) {
            pos = pos.next(dir);
        }
        pos
    }

    /// The cell in the other edge column.
    pub(crate) fn opposite(&self, mouth: Pos) -> Pos {
        Pos::new(self.grid.size().width() - 1 - mouth.x, mouth.y)
    }
}

pub(crate) fn inward(mouth: Pos) -> Dir {
    if mouth.x == 0 { Dir::Right } else { Dir::Left }
}

fn mouths(grid: &Grid, reach: &Reach) -> Vec<Pos> {
    let edges = (0..grid.size().height())
        .flat_map(|y| [0, grid.size().width() - 1].map(|x| Pos::new(x, y)));
    edges.filter(|&pos| grid.at(pos).is_open() && reach.has(pos.next(inward(pos)))).collect()
}

/// The regions of open cells that cannot be reached. One list holds them all, because a
/// checkerboard has half a million.
#[derive(Default)]
pub(super) struct Pockets {
    cells: Vec<Pos>,
    spans: Vec<Range<u32>>,
}

impl Pockets {
    fn outside(ways: &Walkways, reach: &Reach, mouths: &[Pos]) -> Self {
        let size = ways.size();
        let mut pending: Vec<bool> =
            ways.all_open().zip(reach.flags()).map(|(open, &reached)| open & !reached).collect();
        for mouth in mouths {
            for x in [0, size.width() - 1] {
                pending[size.index(Pos::new(x, mouth.y))] = false;
            }
        }
        let mut pockets = Self::default();
        let mut searched = 0;
        while let Some(offset) = pending[searched..].iter().position(|&cell| cell) {
            searched += offset;
            pockets.add(ways, size.pos(searched), &mut pending);
        }
        pockets
    }

    fn add(&mut self, ways: &Walkways, start: Pos, pending: &mut [bool]) {
        let size = ways.size();
        let first = self.cells.len();
        let neighbours = |pos: Pos| {
            let far_mouth =
                size.is_edge_column(pos.x).then(|| Pos::new(size.width() - 1 - pos.x, pos.y));
            ways.exits_at(pos).iter().map(move |dir| pos.next(dir)).chain(far_mouth)
        };
        flood(&mut self.cells, [start], neighbours, |pos| {
            std::mem::take(&mut pending[size.index(pos)])
        });
        self.spans.push(first as u32..self.cells.len() as u32);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[Pos]> {
        self.spans.iter().map(|span| &self.cells[span.start as usize..span.end as usize])
    }
}
