//! The one judge of what an aid has made.
//!
//! The editor accepts a maze from an aid only as an [`Approved`], and only the judge can make one. So no aid
//! can forget the locks. The judge only judges: a maze that it approves is the very maze that it was given.

use std::{borrow::Borrow, cell::OnceCell, ops::Deref};

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Report, Rule, Severity, Shape, Survey, has_too_many_turns},
    maze::{Area, CellSet, Dir, Grid, Maze, Pos, Size, Tile},
};

/// A gap in a drawing, or between two of its shapes, counts as part of the drawing up to this width.
const WIDEST_NOTCH: i32 = 7;
/// Closing this many 2×2 blocks of open floor is worth one cell of thin wall. The floor round a word often cannot be
/// closed without one.
const ROOMS_FOR_A_THIN_CELL: usize = 8;

/// A maze that the judge has approved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Approved(Maze);

impl Approved {
    pub(crate) fn into_maze(self) -> Maze {
        self.0
    }

    /// Locks more cells, which can spoil nothing.
    pub(crate) fn lock(&mut self, cells: impl Iterator<Item = Pos>) {
        cells.for_each(|pos| self.0.set_locked(pos, true));
    }
}

impl Borrow<Maze> for Approved {
    fn borrow(&self) -> &Maze {
        &self.0
    }
}

impl Deref for Approved {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        &self.0
    }
}

/// How much a change must keep. Each standard includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standard {
    /// Every locked cell stays locked, and stays wall, floor or house.
    Locks,
    /// There are no more errors than before, and none of a new kind.
    Errors,
    /// No rule is broken more often, the walls look no worse, an outline stays, and nothing grows onto a drawing.
    Look,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    /// These locked cells would change.
    Locks(Vec<Pos>),
    Problems,
    Look,
}

pub(crate) struct Judge<'a> {
    before: &'a Maze,
    report: OnceCell<Report>,
    look: OnceCell<Look>,
}

/// What the eye notices of a maze.
struct Look {
    shape: Shape,
    spared: CellSet,
    has_slab: bool,
    outside: Option<CellSet>,
}

impl<'a> Judge<'a> {
    pub(crate) fn of(before: &'a Maze) -> Self {
        Self { before, report: OnceCell::new(), look: OnceCell::new() }
    }

    /// Judges a level that was made from nothing. It has no design to keep, but may have no error.
    ///
    /// Two kinds of level are known not to play, and are made only on request: a textbook maze, which
    /// `has_dead_ends`, and one that is past the game's limit on turns.
    pub(crate) fn new_level(maze: Maze, has_dead_ends: bool) -> Result<Approved, Objection> {
        let is_excused = has_dead_ends || has_too_many_turns(&maze.grid);
        let is_sound = is_excused || Report::of(&maze).total(Severity::Error) == 0;
        is_sound.then_some(Approved(maze)).ok_or(Objection::Problems)
    }

    fn report(&self) -> &Report {
        self.report.get_or_init(|| Report::of(self.before))
    }

    /// Judges `after`, in which each cell has the place that it had before.
    pub(crate) fn approve(&self, after: Maze, standard: Standard) -> Result<Approved, Objection> {
        let mut broken = self.before.locks_broken_by(&after.grid);
        broken.extend(self.before.locks.cells().filter(|&pos| !after.is_locked(pos)));
        if !broken.is_empty() {
            return Err(Objection::Locks(broken));
        }
        if standard == Standard::Locks {
            return Ok(Approved(after));
        }
        let survey = Survey::of(&after);
        let report = Report::of_survey(&survey);
        let is_worse = |rule: Rule| {
            standard == Standard::Look && report.count(rule) > self.report().count(rule)
        };
        if report.total(Severity::Error) > self.report().total(Severity::Error)
            || report.has_new_kind_of_error(self.report())
            || Rule::in_order().any(is_worse)
        {
            return Err(Objection::Problems);
        }
        if standard == Standard::Look && !self.keeps_the_look(&survey) {
            return Err(Objection::Look);
        }
        Ok(Approved(after))
    }

    fn keeps_the_look(&self, after: &Survey<'_>) -> bool {
        let Look { shape: old, spared, has_slab: had_slab, outside } =
            self.look.get_or_init(|| {
                let shape = Shape::of(&Survey::of(self.before));
                Look {
                    spared: spared(self.before),
                    has_slab: has_slab(self.before, shape.is_thin()),
                    shape,
                    outside: self.before.grid.outside_outline(),
                }
            });
        let new = Shape::of(after);
        let thin_allowance = old.rooms.saturating_sub(new.rooms) / ROOMS_FOR_A_THIN_CELL;
        spared.cells().all(|pos| self.before.grid.at(pos).ground() == after.grid.at(pos).ground())
            && new.dead_ends <= old.dead_ends
            && new.rooms <= old.rooms
            && new.choke_points <= old.choke_points
            && (old.is_thin() || new.thin_walls <= old.thin_walls + thin_allowance)
            && outside.as_ref().is_none_or(|outside| *outside == after.grid.outside())
            && (*had_slab || !has_slab(after.maze, old.is_thin()))
    }
}

/// Whether the maze has a square of wall that is too thick for its style.
fn has_slab(maze: &Maze, is_thin: bool) -> bool {
    has_solid_square(&maze.grid, if is_thin { 4 } else { 5 }, &CellSet::default())
}

/// Whether a square of wall with this many cells a side lies inside the border and clear of `ignored`.
pub(crate) fn has_solid_square(grid: &Grid, side: i32, ignored: &CellSet) -> bool {
    let inside = grid.area().grown(-1);
    let is_wall =
        |pos: Pos| inside.contains(pos) && grid.at(pos) == Tile::Wall && !ignored.has(pos);
    inside.cells().any(|corner| Area::at(corner, Size::clamped(side, side)).cells().all(is_wall))
}

/// Whether `pos` lies in a narrow gap between cells of a drawing, where new wall would read as a stroke.
pub(crate) fn is_in_notch(pos: Pos, is_drawn: impl Fn(Pos) -> bool) -> bool {
    let gap = |dir: Dir| (1..=WIDEST_NOTCH).find(|&cells| is_drawn(pos.along(dir, cells)));
    [Dir::Right, Dir::Down].into_iter().any(|dir| {
        gap(dir)
            .zip(gap(dir.opposite()))
            .is_some_and(|(one, other)| one + other <= WIDEST_NOTCH + 1)
    })
}

/// The cells that an aid with a free choice leaves alone: those that are locked, the corridor round a
/// locked wall, and the floor in a drawing's notches.
pub(crate) fn spared(maze: &Maze) -> CellSet {
    let mut cells = maze.locks.clone();
    let is_drawn = |pos: Pos| maze.is_locked(pos) && maze.grid.at(pos) == Tile::Wall;
    if maze.locks.cells().any(is_drawn) {
        let is_near = |&pos: &Pos| {
            Area::of_cell(pos).grown(1).cells().any(is_drawn) || is_in_notch(pos, is_drawn)
        };
        maze.grid.find(Tile::is_corridor).filter(is_near).for_each(|pos| cells.set(pos, true));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::{Settings, generate},
        maze::picture::playable_with,
    };

    /// The judge's answer under each standard, from the mildest to the strictest.
    fn objections(before: &Maze, after: &Maze) -> [Option<Objection>; 3] {
        [Standard::Locks, Standard::Errors, Standard::Look].map(|standard| {
            let answer = Judge::of(before).approve(after.clone(), standard);
            answer.map(|approved| assert_eq!(*approved, *after)).err()
        })
    }

    #[test]
    fn every_standard_keeps_the_locks() {
        let cell = Pos::new(3, 1);
        let mut before = playable_with(&[]);
        before.set_locked(cell, true);
        let changed = |tile| Maze { grid: playable_with(&[(3, 1, tile)]).grid, ..before.clone() };
        let refused = [(); 3].map(|()| Some(Objection::Locks(vec![cell])));
        assert_eq!(objections(&before, &changed(Tile::Floor)), [None, None, None]);
        assert_eq!(objections(&before, &changed(Tile::Wall)), refused);
        assert_eq!(objections(&before, &playable_with(&[])), refused);
    }

    #[test]
    fn an_error_may_stay_but_may_not_be_added_or_traded_for_another() {
        let sound = playable_with(&[]);
        let no_pac_man = playable_with(&[(5, 8, Tile::Pill)]);
        let bad_corner = Maze { corners: vec![Pos::new(0, 0)], ..sound.clone() };
        let refused = [None, Some(Objection::Problems), Some(Objection::Problems)];
        assert_eq!(objections(&bad_corner, &bad_corner), [None, None, None]);
        assert_eq!(objections(&sound, &bad_corner), refused);
        assert_eq!(objections(&no_pac_man, &bad_corner), refused);
    }

    #[test]
    fn only_the_strictest_standard_objects_to_a_warning_or_to_a_wide_corridor() {
        let sound = generate(&Settings::default()).unwrap();
        let with = |x, y, tile| {
            let mut maze = sound.clone();
            maze.grid.set(Pos::new(x, y), tile);
            objections(&sound, &maze)
        };
        assert_eq!(with(1, 1, Tile::GhostSprite), [None, None, Some(Objection::Problems)]);
        assert_eq!(with(2, 2, Tile::Pill), [None, None, Some(Objection::Look)]);
    }

    #[test]
    fn a_lost_ghost_is_objected_to_and_its_corner_is_not_moved() {
        let file = crate::MazeFile::parse(include_bytes!("../../data/maze/Arcade.maze")).unwrap();
        let mut lost = file.maze.clone();
        lost.corners[2] = Pos::new(1, 17);
        assert_eq!(objections(&file.maze, &lost), [None, None, Some(Objection::Problems)]);
    }

    #[test]
    fn a_new_level_may_have_no_error() {
        let no_pac_man = playable_with(&[(5, 8, Tile::Pill)]);
        assert_eq!(Judge::new_level(no_pac_man, false), Err(Objection::Problems));
        assert!(Judge::new_level(playable_with(&[]), false).is_ok());
    }
}
