//! What never changes in a game, laid out so that a tick needs only look-ups.

use crate::maze::{Dir, Dirs, GhostExit, Grid, Pos, Size, Tile, Walkways};

/// An open cell's number, counting only those.
pub(crate) type Cell = u32;

#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) pos: Pos,
    /// The ways in which a step can be taken.
    pub(crate) exits: Dirs,
    /// Where a step each way lands: on this cell itself, if it is blocked.
    pub(crate) next: [Cell; 4],
    /// Whose pill a step each way eats: this cell's own, or in a tunnel the far mouth's.
    pub(crate) eats: [Cell; 4],
    pub(super) is_turn: bool,
}

/// The spawn point, and the steps from there out of the house and on to the first stop.
pub(super) struct WayOut {
    pub(super) spawn: Pos,
    pub(super) steps: Vec<(Dir, Pos)>,
    /// The first cell outside the house, and how many steps lead there.
    pub(super) door: (Pos, usize),
}

impl WayOut {
    pub(super) fn of(grid: &Grid, ways: &Walkways) -> Option<Self> {
        let spawn = grid.marker(Tile::GhostSpawn)?;
        let stop = grid.marker(Tile::FirstStop);
        let exit =
            Some(GhostExit::trace(grid, spawn, stop)).filter(|exit| ways.can_stand(exit.end))?;
        let landings = exit.inside.iter().skip(1).map(|&(pos, _)| pos).chain([exit.end]);
        let mut steps: Vec<(Dir, Pos)> =
            exit.inside.iter().map(|&(_, dir)| dir).zip(landings).collect();
        if let Some(stop) = stop.filter(|&stop| stop != exit.end) {
            steps.extend(ways.route(exit.end, stop).unwrap_or_default());
        }
        Some(Self { spawn, steps, door: (exit.end, exit.inside.len()) })
    }
}

pub(crate) struct Board {
    pub(crate) size: Size,
    pub(crate) places: Vec<Place>,
    /// What lies on each cell at the start.
    pub(super) tiles: Vec<Tile>,
    cells: Vec<Option<Cell>>,
    pub(super) start: Cell,
    pub(super) way_out: Option<WayOut>,
    /// Whether the spawn point has a turn in line, and else the first stop, if that is.
    pub(super) spawn_sees: (bool, Option<Cell>),
}

impl Board {
    /// `None` if Pac-Man has nowhere to start.
    pub(crate) fn of(grid: &Grid) -> Option<Self> {
        let ways = Walkways::of(grid);
        let size = grid.size();
        let open: Vec<Pos> = grid.find(Tile::is_open).collect();
        let mut cells = vec![None; size.cells()];
        for (&pos, cell) in open.iter().zip(0..) {
            cells[size.index(pos)] = Some(cell);
        }
        let place = |(&pos, own): (&Pos, Cell)| {
            let cell_or_own =
                |pos: Option<Pos>| pos.and_then(|pos| cells[size.index(pos)]).unwrap_or(own);
            let step = |dir| ways.can_stand(pos).then(|| ways.step_from(pos, dir)).flatten();
            let far_mouth = |dir: Dir| {
                step(dir).filter(|&to| to != pos.next(dir)).map(|to| to.next(dir.opposite()))
            };
            Place {
                pos,
                exits: Dirs::matching(|dir| step(dir).is_some()),
                next: Dir::ALL.map(|dir| cell_or_own(step(dir))),
                eats: Dir::ALL.map(|dir| cell_or_own(far_mouth(dir))),
                is_turn: ways.exits_at(pos).turns(),
            }
        };
        let places = open.iter().zip(0..).map(place).collect();
        let start =
            cells[size.index(grid.marker(Tile::PacMan).filter(|&pos| ways.can_stand(pos))?)]?;

        let way_out = WayOut::of(grid, &ways);
        let line = |from: Pos, dir| {
            (1..)
                .map(move |count| from.along(dir, count))
                .take_while(|&pos| grid.at(pos) != Tile::Wall)
        };
        let in_line = || {
            way_out.iter().flat_map(|way| Dir::ALL.into_iter().flat_map(|dir| line(way.spawn, dir)))
        };
        let stop = in_line()
            .find(|&pos| grid.at(pos) == Tile::FirstStop)
            .and_then(|pos| cells[size.index(pos)]);
        let spawn_sees = (in_line().any(|pos| ways.exits_at(pos).turns()), stop);
        let tiles = open.iter().map(|&pos| grid.at(pos)).collect();
        Some(Self { size, places, tiles, cells, start, way_out, spawn_sees })
    }

    pub(crate) fn place(&self, cell: Cell) -> &Place {
        &self.places[cell as usize]
    }

    pub(crate) fn cell_at(&self, pos: Pos) -> Option<Cell> {
        self.size.contains(pos).then(|| self.cells[self.size.index(pos)]).flatten()
    }
}
