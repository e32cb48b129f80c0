//! Floating cells: a selection that is being moved, turned or flipped, or a paste.
//!
//! The cells are always laid afresh on the maze from before they were lifted, so that whatever they covered comes back.

use std::rc::Rc;

use super::paint;
use crate::{
    edit::{Clash, Mapping},
    maze::{Area, Grid, Maze, Pos, Size, Symmetry, Tile},
};

/// What can be done to floating cells where they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transform {
    Flip(Symmetry),
    Rotate { is_clockwise: bool },
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Part(Area),
    Pasted(Rc<Grid>),
}

/// One of the eight ways to lie: x and y are exchanged first, and then reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Orientation {
    is_transposed: bool,
    reverses_x: bool,
    reverses_y: bool,
}

impl Orientation {
    fn after(self, transform: Transform) -> Self {
        match transform {
            Transform::Flip(flip) => Self {
                reverses_x: self.reverses_x ^ flip.mirrors_x(),
                reverses_y: self.reverses_y ^ flip.mirrors_y(),
                ..self
            },
            Transform::Rotate { is_clockwise } => Self {
                is_transposed: !self.is_transposed,
                reverses_x: self.reverses_y ^ is_clockwise,
                reverses_y: self.reverses_x ^ !is_clockwise,
            },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    orientation: Orientation,
    /// Where the cells' top left would be if they were not transposed. The anchor may be off the grid, so that a turn
    /// at the edge can be turned back.
    anchor: Pos,
}

#[derive(Clone, Debug)]
pub(super) struct FloatingCells {
    pub(super) before: Rc<Maze>,
    pub(super) source: Source,
    pub(super) placement: Placement,
    earlier: Vec<Placement>,
}

impl FloatingCells {
    pub(super) fn new(maze: &Maze, source: Source, anchor: Pos) -> Self {
        Self {
            before: Rc::new(maze.clone()),
            source,
            placement: Placement { orientation: Orientation::default(), anchor },
            earlier: Vec::new(),
        }
    }

    /// The size of the cells, and how far from the anchor they begin, so that they turn about their middle.
    fn extent(&self, orientation: Orientation) -> (Size, Pos) {
        let size = match &self.source {
            Source::Part(area) => area.size(),
            Source::Pasted(cells) => cells.size(),
        };
        let half = (size.width() - size.height()) / 2;
        if orientation.is_transposed {
            (Size::clamped(size.height(), size.width()), Pos::new(half, -half))
        } else {
            (size, Pos::default())
        }
    }

    /// The area that the cells cover: as near to the anchor as keeps them on the grid.
    pub(super) fn area(&self, placement: Placement) -> Area {
        let (size, shift) = self.extent(placement.orientation);
        let room = self.before.grid.size();
        let slack = Pos::new(room.width() - size.width(), room.height() - size.height());
        Area::at(
            Area::spanning(Pos::default(), slack).clamp(placement.anchor.offset(shift.x, shift.y)),
            size,
        )
    }

    pub(super) fn covered(&self) -> Option<Area> {
        self.area(self.placement).intersection(self.before.grid.area())
    }

    /// A step that takes back the last one restores its anchor too, which the edge may have hidden.
    fn go_to(&mut self, next: Placement) {
        let looks_alike = |other: &Placement| {
            other.orientation == next.orientation && self.area(*other) == self.area(next)
        };
        if looks_alike(&self.placement) {
            return;
        }
        if let Some(&last) = self.earlier.last()
            && looks_alike(&last)
        {
            self.earlier.pop();
            self.placement = last;
        } else {
            self.earlier.push(std::mem::replace(&mut self.placement, next));
        }
    }

    pub(super) fn moved_to(&self, corner: Pos) -> Self {
        let (_, shift) = self.extent(self.placement.orientation);
        let at =
            |corner: Pos| Placement { anchor: corner.offset(-shift.x, -shift.y), ..self.placement };
        let mut moved = self.clone();
        moved.go_to(at(self.area(at(corner)).min));
        moved
    }

    pub(super) fn transform(&mut self, transform: Transform) {
        self.go_to(Placement {
            orientation: self.placement.orientation.after(transform),
            ..self.placement
        });
    }

    /// The maze with the cells in their place.
    pub(super) fn laid(&self, mirror: Symmetry) -> Result<Maze, Clash> {
        let mut maze = Maze::clone(&self.before);
        let orientation = self.placement.orientation;
        let area = self.area(self.placement);
        let destination = |within: Pos| {
            let Pos { x, y } =
                if orientation.is_transposed { Pos::new(within.y, within.x) } else { within };
            Pos::new(
                if orientation.reverses_x { area.max.x - x } else { area.min.x + x },
                if orientation.reverses_y { area.max.y - y } else { area.min.y + y },
            )
        };
        match self.source {
            Source::Part(part) if part == area && orientation == Orientation::default() => {}
            Source::Part(part) => {
                let moved = |pos: Pos| Some(destination(pos.offset(-part.min.x, -part.min.y)));
                let lifted =
                    Mapping::new(part, moved).mirrored(mirror, maze.grid.size())?.lift(&maze);
                lifted.vacate(&mut maze, Tile::Floor);
                lifted.lay(&mut maze);
            }
            Source::Pasted(ref cells) => paint::cells(
                &mut maze.grid,
                cells.area().cells().map(|pos| (destination(pos), cells.at(pos))),
                mirror,
            ),
        }
        Ok(maze)
    }
}
