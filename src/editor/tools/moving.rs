//! The Move tool drags a corridor, a tunnel or the house, and with a click closes or opens a corridor.

use super::tool::{
    Aim, Cue, Footprint, Gesture, Hand, Ink, Moved, Sheet, Start, Tool, ToolKind, own_cell,
};
use crate::{
    editor::shortcut::key,
    maze::{Area, Dir, Maze, Pos, Tile},
    sculpt::{Movable, Opening, Stage, Trail},
};

pub(super) const MOVE: Tool = Tool {
    name: "Move",
    key: key("V"),
    hint: "Drag a corridor, tunnel or house · click to close a corridor or open a wall",
    icon: &[
        Ink::Line(&[(-1.8, -7.0), (-1.8, 7.0)]),
        Ink::Line(&[(1.8, -7.0), (1.8, 7.0)]),
        Ink::Solid(&[(-8.5, 0.0), (-4.5, -3.5), (-4.5, 3.5)]),
        Ink::Solid(&[(8.5, 0.0), (4.5, 3.5), (4.5, -3.5)]),
    ],
    kind: ToolKind::Other,
    spans: true,
    footprint,
    grip,
    start: |aim| Start::Gesture(Box::new(Haul { start: aim.pos, has_left: false, load: None })),
};

fn lit(held: &Movable) -> Vec<Footprint> {
    held.areas().into_iter().map(|area| Footprint(area, Cue::Lit)).collect()
}

fn footprint(aim: &Aim<'_>) -> Vec<Footprint> {
    let (grid, mirror) = (&aim.maze.grid, aim.hand.mirror);
    let mut marks = Movable::at(grid, aim.pos, None, mirror).as_ref().map(lit).unwrap_or_default();
    if let Some(Opening { cells, tile }) = Opening::at(grid, aim.pos, mirror) {
        let cue = if tile == Tile::Wall { Cue::Closes } else { Cue::Opens };
        marks.extend(cells.into_iter().map(|pos| Footprint(Area::of_cell(pos), cue)));
    }
    if marks.is_empty() || aim.hand.by_keyboard {
        marks.extend(own_cell(aim));
    }
    marks
}

/// Arrows nudge what is under the pointer, or what was moved last.
fn grip(aim: &Aim<'_>, dir: Dir) -> Option<Pos> {
    let held = Movable::at(&aim.maze.grid, aim.pos, Some(dir), aim.hand.mirror)?;
    (held.may_go(dir)
        && (aim.hand.hover.is_some() || last_moves(aim.hand, aim.maze, &held).is_some()))
    .then_some(aim.pos)
}

fn last_moves<'a>(hand: &'a Hand, maze: &Maze, held: &Movable) -> Option<&'a Moved> {
    hand.moved.as_ref().filter(|moved| moved.left_at.held == *held && moved.left_at.maze == *maze)
}

struct Haul {
    start: Pos,
    /// Until the pointer leaves its first cell, this is a click.
    has_left: bool,
    load: Option<Load>,
}

struct Load {
    trail: Trail,
    /// How far along the trail earlier drags had left it.
    resumed_at: Pos,
    /// The thing where it now is, and how far that is from where they began.
    held: Movable,
    offset: Pos,
    is_pinned: bool,
}

impl Load {
    fn at(pos: Pos, towards: Dir, sheet: &Sheet<'_>) -> Option<Self> {
        let maze = sheet.draft.shown();
        let held = Movable::at(&maze.grid, pos, Some(towards), sheet.hand.mirror)?;
        let (trail, offset) = match last_moves(sheet.hand, maze, &held) {
            Some(Moved { start, left_at }) => {
                (Trail::starting(start.maze.clone(), start.held.clone()), left_at.offset)
            }
            None => (Trail::starting(maze.clone(), held.clone()), Pos::default()),
        };
        Some(Self { trail, resumed_at: offset, held, offset, is_pinned: false })
    }
}

impl Gesture for Haul {
    fn preview(&mut self, sheet: &mut Sheet<'_>, pos: Pos) {
        let (dx, dy) = (pos.x - self.start.x, pos.y - self.start.y);
        let towards = match (dx.abs() > dy.abs(), dx < 0, dy < 0) {
            _ if pos == self.start && !self.has_left => return,
            (true, true, _) => Dir::Left,
            (true, false, _) => Dir::Right,
            (false, _, true) => Dir::Up,
            (false, _, false) => Dir::Down,
        };
        if !std::mem::replace(&mut self.has_left, true) {
            self.load = Load::at(self.start, towards, sheet);
        }
        let Some(load) = &mut self.load else { return };
        let stage = load.trail.towards(load.resumed_at.offset(dx, dy));
        load.is_pinned = stage.held.may_go(towards) && stage.held.is_pinned(towards);
        (*sheet.draft.extend(), load.held, load.offset) = (stage.maze, stage.held, stage.offset);
    }

    fn commit(self: Box<Self>, sheet: &mut Sheet<'_>) -> String {
        if !self.has_left {
            let opening = Opening::at(&sheet.draft.shown().grid, self.start, sheet.hand.mirror);
            let Some(opening) = opening else { return String::new() };
            opening.apply(sheet.draft.extend());
            return if opening.tile == Tile::Wall { "Close a corridor" } else { "Open a corridor" }
                .into();
        }
        let Some(Load { trail, resumed_at, held, offset, .. }) = self.load else {
            return String::new();
        };
        let label =
            if matches!(held, Movable::House(..)) { "Move the house" } else { "Move a corridor" };
        sheet.hand.cursor = self.start.offset(offset.x - resumed_at.x, offset.y - resumed_at.y);
        let left_at = Stage { maze: sheet.draft.shown().clone(), held, offset };
        sheet.hand.moved = Some(Moved { start: trail.into_start(), left_at });
        label.into()
    }

    fn hint(&self) -> Option<&'static str> {
        match &self.load {
            None if self.has_left => {
                Some("Only a straight corridor, a tunnel or the house can be dragged")
            }
            Some(load) if load.is_pinned => {
                Some("The mirror holds this on its axis · Esc, and then choose no mirror")
            }
            _ => None,
        }
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        self.has_left.then(|| self.load.as_ref().map(|load| lit(&load.held)).unwrap_or_default())
    }
}
