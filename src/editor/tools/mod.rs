//! The tools, as one small state machine. A gesture drafts the maze, and commits or rewinds it.

mod lift;
pub(super) mod paint;

use super::{Command, Document, Editor};
use crate::{
    analysis::ghost_name,
    maze::{Area, Dir, Grid, Maze, Pos, Size, Symmetry, Tile, build_house},
};
use lift::Lift;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Line,
    Rectangle,
    Block,
    Fill,
    Pick,
    Select,
    House,
    Tunnel,
}

impl Tool {
    pub(crate) const ALL: [Self; 9] = [
        Self::Brush,
        Self::Line,
        Self::Rectangle,
        Self::Block,
        Self::Fill,
        Self::Pick,
        Self::Select,
        Self::House,
        Self::Tunnel,
    ];

    /// What the buttons do with this tool.
    pub(crate) fn hint(self) -> &'static str {
        match self {
            Self::Brush => "Drag to paint · right drag erases · Alt+click picks",
            Self::Line => "Drag a line · right drag erases one",
            Self::Rectangle | Self::Block => "Drag a rectangle · right drag erases one",
            Self::Fill => "Click to fill a region · right click erases it",
            Self::Pick => "Click a cell to paint with its code",
            Self::Select => "Drag to select cells to move, copy, flip or re-roll",
            Self::House => "Click to stamp a ghost house with a corridor round it",
            Self::Tunnel => "Click a row to open or close its tunnel",
        }
    }

    fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Rectangle | Self::Block | Self::Fill)
    }
}

/// What a press asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Primary,
    Erase,
    Pick,
    /// The pointer is on this ghost's flag.
    Flag(usize),
}

#[derive(Clone, Debug)]
struct Gesture {
    action: Action,
    start: Pos,
    last: Pos,
    /// The selection to go back to on Escape.
    selection: Option<Area>,
}

#[derive(Clone, Debug)]
enum Action {
    Draw(Tool, Tile),
    Select,
    /// Drags the selection, which lay at this area.
    Move(Area, Lift),
    /// Pasted cells follow the pointer until they are put down.
    Float(Lift),
    Flag {
        ghost: usize,
        moved: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Toolbox {
    pub(crate) tool: Tool,
    pub(crate) tile: Tile,
    pub(crate) mirror: Symmetry,
    pub(crate) selection: Option<Area>,
    /// The cell of the last click or arrow key.
    pub(crate) cursor: Pos,
    /// The cell under the pointer, unless an arrow key was used since.
    pub(crate) hover: Option<Pos>,
    /// Whether the arrow keys are in use, so that the cursor should show.
    pub(crate) by_keyboard: bool,
    gesture: Option<Gesture>,
    /// The selection's last move or paste, and the maze that it left.
    landed: Option<(Lift, Maze)>,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            tile: Tile::Wall,
            mirror: Symmetry::None,
            selection: None,
            cursor: Pos::new(1, 1),
            hover: None,
            by_keyboard: false,
            gesture: None,
            landed: None,
        }
    }
}

impl Toolbox {
    pub(crate) fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// The cell that a command applies to.
    pub(crate) fn target(&self) -> Pos {
        self.hover.unwrap_or(self.cursor)
    }

    pub(super) fn selection_or_target(&self) -> Area {
        self.selection.unwrap_or(Area::spanning(self.target(), self.target()))
    }

    /// The cells that a press at the target would cover, with their mirror images.
    pub(crate) fn footprint(&self, size: Size) -> Vec<Area> {
        let target = self.target();
        let images = self.mirror.images(target, size);
        match self.tool {
            _ if matches!(
                self.gesture,
                Some(Gesture { action: Action::Float(_) | Action::Flag { .. }, .. })
            ) =>
            {
                Vec::new()
            }
            Tool::House => vec![paint::house_ring(size, target, self.mirror)],
            Tool::Tunnel => images
                .map(|pos| Area::spanning(Pos::new(0, pos.y), Pos::new(size.width() - 1, pos.y)))
                .collect(),
            tool => images
                .take(if tool.paints() && !self.tile.is_marker() { 4 } else { 1 })
                .map(Area::of_cell)
                .collect(),
        }
    }

    /// What the buttons do now.
    pub(crate) fn hint(&self) -> &'static str {
        match self.gesture.as_ref().map(|gesture| &gesture.action) {
            Some(Action::Float(_)) => "Click or Enter puts the cells down · Esc cancels",
            Some(_) if self.by_keyboard => "Arrows stretch · Enter finishes · Esc cancels",
            Some(_) => "Release to finish · Esc cancels",
            None if self.selection.is_some() => "Drag the selection to move it · Esc deselects",
            None => self.tool.hint(),
        }
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection = self.selection.filter(|_| tool == Tool::Select);
    }

    pub(super) fn choose_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if !self.tool.paints() {
            self.use_tool(Tool::Brush);
        }
    }

    pub(super) fn adapt_to(&mut self, size: Size) {
        (self.selection, self.hover, self.gesture) = (None, None, None);
        self.cursor = size.area().clamp(self.cursor);
    }

    fn press(&mut self, document: &mut Document, pos: Pos, button: Button) {
        let grid = &document.maze().grid;
        self.cursor = grid.area().clamp(pos);
        let action = match (button, self.tool) {
            (Button::Flag(ghost), _) => Action::Flag { ghost, moved: false },
            (Button::Pick, _) | (Button::Primary, Tool::Pick) => {
                return grid.get(pos).into_iter().for_each(|tile| self.choose_tile(tile));
            }
            (Button::Erase, tool) => {
                Action::Draw(if tool.paints() { tool } else { Tool::Brush }, Tile::Floor)
            }
            (Button::Primary, Tool::Select) => {
                match self.selection.filter(|area| area.contains(pos)) {
                    Some(area) => Action::Move(area, self.lift(document.maze(), area)),
                    None => Action::Select,
                }
            }
            (Button::Primary, Tool::House | Tool::Tunnel)
                if !grid.area().grown(1).contains(pos) =>
            {
                return;
            }
            (Button::Primary, tool) => Action::Draw(tool, self.tile),
        };
        self.begin(document, action, pos);
    }

    /// Until something else changes, a selection that moves on gives back what it covered.
    fn lift(&self, maze: &Maze, area: Area) -> Lift {
        match &self.landed {
            Some((lift, after)) if after == maze && lift.size() == area.size() => lift.clone(),
            _ => Lift::from_maze(maze, area),
        }
    }

    pub(super) fn float(&mut self, document: &mut Document, cells: Grid) {
        let corner = self.hover.or(self.selection.map(|area| area.min)).unwrap_or(self.cursor);
        self.cursor = corner;
        let lift = Lift::from_clipboard(document.maze(), cells);
        self.begin(document, Action::Float(lift), corner);
    }

    fn begin(&mut self, document: &mut Document, action: Action, pos: Pos) {
        self.gesture = Some(Gesture { action, start: pos, last: pos, selection: self.selection });
        self.extend(document, pos);
    }

    /// Drafts the gesture as it is with the pointer at `pos`.
    fn extend(&mut self, document: &mut Document, pos: Pos) {
        let Some(Gesture { action, start, last, .. }) = &mut self.gesture else { return };
        let (start, last, mirror) = (*start, std::mem::replace(last, pos), self.mirror);
        let (size, bounds) = (document.maze().grid.size(), document.maze().grid.area());
        let (dx, dy) = (pos.x - start.x, pos.y - start.y);
        let spanned = Area::spanning(bounds.clamp(start), bounds.clamp(pos));
        let touches_grid = Area::spanning(start, pos).intersection(bounds).is_some();
        match *action {
            Action::Draw(Tool::House, _) => {
                build_house(&mut document.redraft().grid, paint::house_ring(size, pos, mirror));
            }
            Action::Draw(Tool::Tunnel, _) => {
                paint::toggle_tunnel(&mut document.redraft().grid, bounds.clamp(pos), mirror);
            }
            Action::Draw(_, tile) if tile.is_marker() => {
                if bounds.contains(pos) {
                    document.redraft().grid.place(pos, tile);
                }
            }
            Action::Draw(Tool::Brush, tile) => paint::cells(
                &mut document.draft().grid,
                paint::line(last, pos).map(|pos| (pos, tile)),
                mirror,
            ),
            Action::Draw(tool, tile) => {
                let grid = &mut document.redraft().grid;
                let cells: Vec<Pos> = match tool {
                    Tool::Line => paint::line(start, paint::straightened(start, pos)).collect(),
                    Tool::Fill => grid.region(pos, usize::MAX, |other| other == grid.at(pos)),
                    _ if !touches_grid => Vec::new(),
                    Tool::Rectangle => paint::outline(spanned).collect(),
                    _ => spanned.cells().collect(),
                };
                paint::cells(grid, cells.into_iter().map(|pos| (pos, tile)), mirror);
            }
            Action::Select => self.selection = touches_grid.then_some(spanned),
            Action::Move(area, ref lift) => {
                self.selection = lift.put(document.draft(), area.min.offset(dx, dy), mirror);
            }
            Action::Float(ref lift) => self.selection = lift.put(document.draft(), pos, mirror),
            Action::Flag { ghost, ref mut moved } => {
                *moved |= pos != start;
                if *moved && let Some(corner) = document.redraft().corners.get_mut(ghost) {
                    *corner = bounds.clamp(bounds.grown(1).clamp(*corner).offset(dx, dy));
                }
            }
        }
    }

    fn point_at(&mut self, document: &mut Document, pos: Pos) {
        if self.gesture.as_ref().is_some_and(|gesture| gesture.last != pos) {
            self.extend(document, pos);
        }
    }

    /// Commits the gesture, if there is one.
    pub(super) fn finish(&mut self, document: &mut Document) {
        let Some(Gesture { action, start, .. }) = self.gesture.take() else { return };
        let label = match action {
            Action::Select => return self.landed = None,
            // A click on a flag that goes nowhere was meant for the cell beneath.
            Action::Flag { moved: false, .. } => {
                self.press(document, start, Button::Primary);
                return self.finish(document);
            }
            Action::Flag { ghost, .. } => format!("{} corner", ghost_name(ghost)),
            Action::Move(_, lift) => self.land(lift, document, "Move"),
            Action::Float(lift) => self.land(lift, document, "Paste"),
            Action::Draw(tool, tile) => {
                let name = Command::UseTool(tool).entry().map_or("", |entry| entry.label);
                if tool.paints() { format!("{name}: {}", tile.name()) } else { name.to_owned() }
            }
        };
        document.commit(label);
    }

    fn land(&mut self, lift: Lift, document: &Document, label: &str) -> String {
        (self.tool, self.landed) = (Tool::Select, Some((lift, document.maze().clone())));
        label.to_owned()
    }

    /// Takes the gesture back. Returns whether there was one.
    pub(super) fn abort(&mut self, document: &mut Document) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        self.selection = gesture.selection;
        document.rewind();
        true
    }

    pub(super) fn move_cursor(&mut self, document: &mut Document, dir: Dir) {
        self.cursor = document.maze().grid.area().clamp(self.target().next(dir));
        (self.hover, self.by_keyboard) = (None, true);
        self.point_at(document, self.cursor);
    }

    /// Enter is a click for the tools that need one cell, and a press or a release for the others.
    pub(super) fn act_at_cursor(&mut self, document: &mut Document) {
        self.by_keyboard = true;
        if !self.is_busy() {
            self.press(document, self.target(), Button::Primary);
            if matches!(self.tool, Tool::Line | Tool::Rectangle | Tool::Block | Tool::Select) {
                return;
            }
        }
        self.finish(document);
    }
}

/// The pointer. Positions may lie off the grid.
impl Editor {
    pub(super) fn begin_gesture(&mut self) {
        self.finish_field();
        (self.notice, self.spotlight) = (None, None);
    }

    pub(crate) fn pointer_pressed(&mut self, pos: Pos, button: Button) {
        if self.prompt.is_some() || self.play.is_some() {
            return;
        }
        self.pointer_moved(pos);
        self.begin_gesture();
        // A gesture that began with a key or a paste ends with this click, or a right click drops it.
        match button {
            _ if !self.tools.is_busy() => self.tools.press(&mut self.document, pos, button),
            Button::Erase => drop(self.tools.abort(&mut self.document)),
            _ => {}
        }
    }

    pub(crate) fn pointer_moved(&mut self, pos: Pos) {
        self.tools.hover = Some(pos).filter(|&pos| self.maze().grid.size().contains(pos));
        self.tools.by_keyboard = false;
        self.tools.point_at(&mut self.document, pos);
    }

    pub(crate) fn pointer_left(&mut self) {
        self.tools.hover = None;
    }

    pub(crate) fn pointer_released(&mut self) {
        self.tools.finish(&mut self.document);
    }
}
