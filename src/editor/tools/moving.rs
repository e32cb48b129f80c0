//! The Move tool drags a corridor, a tunnel, the house, Pac-Man or a power pill.

use super::{
    ghost, item,
    tool::{
        Footprint, FootprintStyle, Gesture, GestureContext, IconPart, Moved, Press, Start, Tool,
        ToolKind, ToolState, gesture, own_cell,
    },
};
use crate::{
    edit::{DragPath, DragState, Movable},
    editor::{shortcut::key, tools::tool::DEFAULTS},
    generate::HouseMove,
    maze::{Area, Dir, GameKind, Maze, Pos, symbols},
};

pub(super) const MOVE: Tool = Tool {
    name: "Move",
    key: key("V"),
    hint: "Drag a corridor, the house, Pac-Man, a power pill or a flag · the arrow keys nudge it",
    icon: &[
        IconPart::Line(&[(-1.8, -7.0), (-1.8, 7.0)]),
        IconPart::Line(&[(1.8, -7.0), (1.8, 7.0)]),
        IconPart::Solid(&[(-8.5, 0.0), (-4.5, -3.5), (-4.5, 3.5)]),
        IconPart::Solid(&[(8.5, 0.0), (4.5, 3.5), (4.5, -3.5)]),
    ],
    kind: ToolKind::Moves,
    spans: true,
    footprint,
    grab_point,
    start: |press| {
        if item::is_item(press.maze.grid.at(press.pos)) {
            return drag_item(press);
        }
        if press.maze.game() == GameKind::Berkeley
            && press.maze.grid.at(press.pos) == symbols::GHOST
        {
            return Start::Gesture(ghost::drag(press.pos));
        }
        Start::Gesture(Box::new(CorridorDrag { start: press.pos, has_left: false, load: None }))
    },
    ..DEFAULTS
};

fn drag_item(press: &Press<'_>) -> Start {
    let from = press.pos;
    // While the pointer is over a wall, the marker stays where it last stood.
    gesture(format!("Move: {}", press.maze.grid.at(from).name()), move |context, pos| {
        if pos == from {
            context.draft.rewind();
        } else if let Some(grid) = item::moved(
            &context.draft.committed().maze.grid,
            from,
            pos,
            context.tool_state.mirror(),
        ) {
            context.draft.extend().grid = grid;
            context.tool_state.cursor = pos;
        }
    })
}

fn draggable(held: &Movable) -> Vec<Footprint> {
    held.areas().into_iter().map(|area| Footprint(area, FootprintStyle::Draggable)).collect()
}

fn footprint(press: &Press<'_>) -> Vec<Footprint> {
    let grid = &press.maze.grid;
    let mirror = press.tool_state.mirror();
    let mut marks =
        Movable::at(grid, press.pos, None, mirror).as_ref().map(draggable).unwrap_or_default();
    if item::is_item(grid.at(press.pos)) {
        let images = mirror
            .images(press.pos, grid.size())
            .filter(|&image| grid.at(image) == grid.at(press.pos));
        return images
            .map(|pos| Footprint(Area::of_cell(pos), FootprintStyle::Draggable))
            .collect();
    }
    if marks.is_empty() || press.tool_state.by_keyboard {
        marks.extend(own_cell(press));
    }
    marks
}

/// Arrows nudge what is under the pointer, or what was moved last.
fn grab_point(press: &Press<'_>, dir: Dir) -> Option<Pos> {
    if item::is_item(press.maze.grid.at(press.pos)) {
        return press.tool_state.hover;
    }
    let held = Movable::at(&press.maze.grid, press.pos, Some(dir), press.tool_state.mirror())?;
    (held.may_go(dir)
        && (press.tool_state.hover.is_some()
            || last_moves(press.tool_state, press.maze, &held).is_some()))
    .then_some(press.pos)
}

fn last_moves<'a>(tool_state: &'a ToolState, maze: &Maze, held: &Movable) -> Option<&'a Moved> {
    tool_state
        .moved
        .as_ref()
        .filter(|moved| moved.left_at.held == *held && moved.left_at.maze == *maze)
}

struct CorridorDrag {
    start: Pos,
    /// Whether the pointer has left its first cell. The direction in which it leaves decides what is held.
    has_left: bool,
    load: Option<Grabbed>,
}

struct Grabbed {
    drag_path: DragPath,
    /// How far along the path the earlier drags had moved the thing.
    resumed_at: Pos,
    /// The thing where it now is, and how far that is from where they began.
    held: Movable,
    offset: Pos,
}

impl Grabbed {
    fn at(pos: Pos, towards: Dir, context: &GestureContext<'_>) -> Option<Self> {
        let maze = context.draft.shown();
        let held = Movable::at(&maze.grid, pos, Some(towards), context.tool_state.mirror())?;
        let (drag_path, offset) = match last_moves(context.tool_state, maze, &held) {
            Some(Moved { start, left_at }) => {
                (DragPath::starting(start.maze.clone(), start.held.clone()), left_at.offset)
            }
            None => (DragPath::starting(maze.clone(), held.clone()), Pos::default()),
        };
        Some(Self { drag_path, resumed_at: offset, held, offset })
    }
}

impl Gesture for CorridorDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        let dx = pos.x - self.start.x;
        let dy = pos.y - self.start.y;
        let towards = match (dx.abs() > dy.abs(), dx < 0, dy < 0) {
            _ if pos == self.start && !self.has_left => return,
            (true, true, _) => Dir::Left,
            (true, false, _) => Dir::Right,
            (false, _, true) => Dir::Up,
            (false, _, false) => Dir::Down,
        };
        if !std::mem::replace(&mut self.has_left, true) {
            self.load = Grabbed::at(self.start, towards, context);
        }
        let Some(load) = &mut self.load else {
            return context.say("Only a straight corridor, a tunnel, the house, Pac-Man or a power pill can be dragged.");
        };
        if load.held.may_go(towards) && load.held.is_pinned(towards) {
            context.say(
                "The symmetry holds this on its axis. Turn the symmetry off to move it sideways.",
            );
        }
        let wanted = load.drag_path.allowed(load.resumed_at.offset(dx, dy));
        if let DragState { maze, held: Movable::House(from, mirror), .. } = load.drag_path.start() {
            let to = from.moved(wanted).inside(maze.grid.size());
            load.offset = to.ring.min.offset(-from.ring.min.x, -from.ring.min.y);
            if std::mem::replace(&mut load.held, Movable::House(to, *mirror)) != load.held {
                context.move_house(HouseMove {
                    maze: maze.clone(),
                    from: Some(*from),
                    to,
                    mirror: *mirror,
                });
            }
            return;
        }
        let state = load.drag_path.towards(wanted);
        if state.offset != wanted {
            context.say(
                "A corridor stops one wall short of another corridor, the house or the border.",
            );
        }
        *context.draft.extend() = state.maze;
        (load.held, load.offset) = (state.held, state.offset);
    }

    fn commit(self: Box<Self>, context: &mut GestureContext<'_>) -> String {
        let Some(Grabbed { drag_path, resumed_at, held, offset, .. }) = self.load else {
            return String::new();
        };
        context.tool_state.cursor =
            self.start.offset(offset.x - resumed_at.x, offset.y - resumed_at.y);
        if let Movable::Runs(_) = held {
            let left_at = DragState { maze: context.draft.shown().clone(), held, offset };
            context.tool_state.moved = Some(Moved { start: drag_path.into_start(), left_at });
        }
        "Move a corridor".into()
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        self.has_left
            .then(|| self.load.as_ref().map(|load| draggable(&load.held)).unwrap_or_default())
    }
}
