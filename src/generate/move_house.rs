//! Puts the ghost house elsewhere in a level. The maze heals behind the house and joins up round it.

use serde::{Deserialize, Serialize};

use super::{
    error::SketchError,
    regrow::{Regrowth, staying},
    settings::Settings,
    sketch::has_room_to_grow,
};
use crate::{
    edit::{
        Approved, DragPath, DragState, House, Judge, Movable, Standard, markers::place_pac_man,
    },
    maze::{Area, Grid, Maze, Pos, Random, Symmetry, Tile},
    progress::Progress,
};

/// How far beyond the two rings corridors are laid anew, attempt by attempt.
const MARGINS: [i32; 8] = [3, 3, 4, 4, 5, 5, 6, 7];
/// The attempts together look at about this many cells.
const CELL_BUDGET: usize = 30_000;

/// A wish to have the house of `maze` in another place. Its result depends only on these fields.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HouseMove {
    pub(crate) maze: Maze,
    /// The house that is dragged. With `None`, a new house is stamped in place of any other.
    pub(crate) from: Option<House>,
    pub(crate) to: House,
    pub(crate) mirror: Symmetry,
}

impl HouseMove {
    fn offset(&self, from: House) -> Pos {
        self.to.ring.min.offset(-from.ring.min.x, -from.ring.min.y)
    }

    /// The maze with the house in its new place, and nothing healed. That is quick enough for every frame.
    pub(crate) fn lifted(&self) -> Maze {
        let mut maze = self.maze.clone();
        let old_ring = self.from.or_else(|| House::of(&maze.grid)).map(|house| house.ring);
        // What stands on the old ring goes along, and so is not left behind.
        let riders = old_ring.into_iter().flat_map(Area::cells);
        let riders: Vec<Pos> = riders
            .filter(|&pos| matches!(maze.grid.at(pos), Tile::PacMan | Tile::FirstStop))
            .collect();
        let takes_pac_man = riders.iter().any(|&pos| maze.grid.at(pos) == Tile::PacMan);
        maze.grid.set_all(riders, Tile::Floor);
        if let Some(from) = self.from {
            House::clear(&mut maze.grid);
            from.lift(&self.maze, self.offset(from)).lay(&mut maze);
        } else {
            self.to.build(&mut maze.grid);
            maze.grid.set_all(takes_pac_man.then(|| self.to.back()), Tile::PacMan);
        }
        maze
    }

    /// Stretches the corridors round the house if that works, and else lifts the house and heals the maze.
    /// A sketch has nothing to heal.
    pub(crate) fn carry_out(&self, progress: Progress<'_>) -> Result<Approved, SketchError> {
        let Self { maze: old, from, to, mirror } = self;
        let judge = Judge::of(old);
        let with_pac_man = |mut maze: Maze| {
            if let Some(start) = old.grid.marker(Tile::PacMan).filter(|_| maze.grid != old.grid) {
                place_pac_man(&mut maze, start);
            }
            maze
        };
        let slid = from.map(|from| {
            DragPath::starting(old.clone(), Movable::House(from, *mirror))
                .towards(self.offset(from))
        });
        let has_arrived = slid.as_ref().is_some_and(|state| state.held.areas() == [to.ring]);
        let slide = || {
            let DragState { maze, offset, .. } = slid.clone()?;
            let is_progress = has_arrived || offset != Pos::default();
            (is_progress && !progress.is_cancelled())
                .then(|| judge.approve(with_pac_man(maze), Standard::Look).ok())?
        };
        let lifted = self.lifted();
        let is_there = to
            .ring
            .cells()
            .all(|pos| old.grid.at(pos).is_corridor() == lifted.grid.at(pos).is_corridor());
        let is_level = !is_there && !old.lacks_pac_man() && !has_room_to_grow(old);
        let heal = || {
            let mut maze =
                healed(old, *to, &lifted.grid.crop(to.ring), *mirror, progress)?.into_maze();
            from.inspect(|&from| from.lift(old, self.offset(from)).lay_pins(&mut maze));
            judge.approve(maze, Standard::Locks).ok()
        };
        // A level that has a proper house would be left with a slab of wall in its place.
        let may_stay_bare = !is_level || House::of(&old.grid).is_none();
        let bare = || judge.approve(with_pac_man(lifted.clone()), Standard::Locks).ok();
        let found = (has_arrived.then(slide).flatten())
            .or_else(|| is_level.then(heal).flatten())
            .or_else(|| may_stay_bare.then(bare).flatten())
            .or_else(slide);
        found.ok_or_else(|| match old.locks_broken_by(&lifted.grid) {
            locks if !locks.is_empty() => SketchError::at(locks, "that would change locked cells"),
            _ if old.locks.is_empty() => SketchError::at([], "that would leave thin walls or a new problem"),
            _ => SketchError::at([], "the corridors round it cannot be joined up without thin walls, a new problem or a change to a locked cell"),
        })
    }
}

/// `maze` with `house` in place of any other, unless the judge objects. `cells` are what fills the house's ring.
fn healed(
    maze: &Maze,
    house: House,
    cells: &Grid,
    mirror: Symmetry,
    progress: Progress<'_>,
) -> Option<Approved> {
    let old = &maze.grid;
    let size = old.size();
    let ring = house.ring;
    (old.area().grown(-1).intersection(ring) == Some(ring)).then_some(())?;
    let old_ring = Area::around(old.find(Tile::is_house)).map(|room| room.grown(1));
    let mirror = mirror.shared_with(Symmetry::of(old)).shared_with(house.symmetry(size));

    let mut base = maze.clone();
    base.grid.set_all(old.find(Tile::is_house), Tile::Wall);
    base.grid.set_all(old.find(|tile| matches!(tile, Tile::FirstStop | Tile::PacMan)), Tile::Floor);
    let start = old.marker(Tile::PacMan);
    base.grid.set_all(start.filter(|&pos| !ring.grown(3).contains(pos)), Tile::PacMan);
    let staying = staying(&base);
    for (pos, &tile) in ring.cells().zip(cells.tiles()) {
        base.grid.set(pos, if tile.is_pill() || tile == Tile::PacMan { Tile::Floor } else { tile });
    }
    (maze.locks_broken_by(&base.grid).is_empty() && !progress.is_cancelled()).then_some(())?;

    let regrowth = Regrowth::of(maze, &Settings::like(maze));
    let mut random = Random::new(size.index(ring.min) as u64);
    MARGINS.into_iter().take((CELL_BUDGET / size.cells()).max(1)).find_map(|margin| {
        let is_near = |pos: Pos| {
            ring.grown(margin).contains(pos)
                || old_ring.is_some_and(|ring| ring.grown(margin - 1).contains(pos))
        };
        let is_free = |pos: Pos| {
            !ring.contains(pos)
                && mirror.images(pos, size).any(is_near)
                && mirror.images(pos, size).all(|image| !staying.has(image))
        };
        let mut new = regrowth
            .attempt(&base, mirror, &is_free, &mut random, progress.silent())
            .filter(|_| !progress.is_cancelled())?;
        if let Some(start) = start {
            place_pac_man(&mut new, start);
        }
        regrowth.judge.approve(new, Standard::Look).ok()
    })
}
