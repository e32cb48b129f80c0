//! What the Move tool can take hold of, and moving that by a cell.

use super::{house::House, run::Run};
use crate::maze::{Area, Dir, Grid, Maze, Pos, Symmetry, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Movable {
    /// The first is the one that is held. With each is whether it goes the opposite way.
    Runs(Vec<(Run, bool)>),
    /// The house, and the symmetry that pins it to an axis.
    House(House, Symmetry),
}

impl Movable {
    /// What lies at `pos`, with the mirror images that the maze has of it. Where corridors cross it
    /// is the one that can go `towards` a side, or else the longer.
    pub(crate) fn at(
        grid: &Grid,
        pos: Pos,
        towards: Option<Dir>,
        mirror: Symmetry,
    ) -> Option<Self> {
        let runs =
            [Dir::Right, Dir::Down].into_iter().filter_map(|dir| Run::through(grid, pos, dir));
        let can_go =
            |run: &Run| towards.is_some_and(|dir| dir.is_horizontal() != run.is_horizontal());
        let Some(run) = runs.max_by_key(|run| (can_go(run), run.area.size().cells())) else {
            return Self::house_at(grid, pos, mirror);
        };
        // The corridor past the door goes only where the house goes.
        if let Some(stop) = run.area.cells().find(|&pos| grid.at(pos) == Tile::FirstStop) {
            return stop
                .neighbours()
                .into_iter()
                .find_map(|door| Self::house_at(grid, door, mirror));
        }
        let size = grid.size();
        let along = if run.is_horizontal() { Dir::Right } else { Dir::Down };
        let mut runs: Vec<(Run, bool)> = Vec::new();
        for run in run.with_far_side(grid) {
            let ends = mirror.images(run.area.min, size).zip(mirror.images(run.area.max, size));
            for ((from, to), &(flip_x, flip_y)) in ends.zip(mirror.flips()) {
                let is_opposite = if run.is_horizontal() { flip_y } else { flip_x };
                let image = Run::through(grid, from, along)
                    .filter(|image| image.area == Area::spanning(from, to));
                runs.extend(
                    image.map(|image| (image, is_opposite)).filter(|found| !runs.contains(found)),
                );
            }
        }
        Some(Self::Runs(runs))
    }

    fn house_at(grid: &Grid, pos: Pos, mirror: Symmetry) -> Option<Self> {
        let house = House::at(grid, pos)?;
        Some(Self::House(house, mirror.shared_with(house.symmetry(grid.size()))))
    }

    pub(crate) fn areas(&self) -> Vec<Area> {
        match self {
            Self::Runs(runs) => runs.iter().map(|(run, _)| run.area).collect(),
            Self::House(house, _) => vec![house.ring],
        }
    }

    /// Whether the thing can be dragged in this direction, which must be sideways for a corridor.
    pub(crate) fn may_go(&self, dir: Dir) -> bool {
        match self {
            Self::Runs(runs) => runs[0].0.is_horizontal() != dir.is_horizontal(),
            Self::House(..) => true,
        }
    }

    /// Whether the mirror keeps it from going `dir`, because it lies on the axis.
    pub(crate) fn is_pinned(&self, dir: Dir) -> bool {
        match self {
            Self::Runs(runs) => runs.contains(&(runs[0].0, true)),
            Self::House(_, pin) => {
                if dir.is_horizontal() {
                    pin.flips_x()
                } else {
                    pin.flips_y()
                }
            }
        }
    }

    /// Moves all of it by a cell. On `None` it and the maze are left half changed.
    pub(super) fn step(&mut self, maze: &mut Maze, dir: Dir) -> Option<()> {
        match self {
            Self::Runs(runs) => runs.iter_mut().try_for_each(|(run, is_opposite)| {
                let dir = if *is_opposite { dir.opposite() } else { dir };
                std::mem::replace(run, run.moved(dir)).shift(maze, dir)
            }),
            Self::House(house, mirror) => {
                std::mem::replace(house, house.moved(Pos::default().next(dir)))
                    .shift(maze, dir, *mirror)
            }
        }
    }
}
