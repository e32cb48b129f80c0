//! The tools. Each is one file and one row of [`TOOLS`].

mod brush;
mod corridor;
mod drag;
mod fill;
pub(crate) mod flag;
pub(crate) mod floating;
pub(crate) mod floating_cells;
mod ghost;
mod house;
mod item;
mod line;
mod lock;
mod moving;
pub(crate) mod paint;
mod pick;
mod rectangle;
mod select;
mod stroke;
mod tool;
pub(crate) mod word;

pub(crate) use drag::Drag;
pub(crate) use tool::{
    Footprint, FootprintStyle, Framing, Gesture, GestureContext, IconPart, Moved, Press, Start,
    Tool, ToolKind, ToolState,
};

use crate::maze::Tile;

/// Every tool, in the order of the panel and the menu.
pub(crate) const TOOLS: &[&Tool] = &[
    &corridor::CORRIDOR,
    &brush::BRUSH,
    &line::LINE,
    &rectangle::RECTANGLE,
    &rectangle::BLOCK,
    &fill::FILL,
    &pick::PICK,
    &select::SELECT,
    &moving::MOVE,
    &lock::LOCK,
    &house::HOUSE,
];

impl ToolKind {
    /// The first tool of this kind.
    pub(crate) fn tool(self) -> &'static Tool {
        TOOLS.iter().find(|tool| tool.kind == self).expect("every kind has a tool")
    }
}

/// The tool and the code in use, which all tabs share.
#[derive(Clone, Copy)]
pub(crate) struct Toolbox {
    pub(crate) tool: &'static Tool,
    pub(crate) tile: Tile,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: ToolKind::PaintsFreehand.tool(), tile: Tile::Wall }
    }
}

impl Toolbox {
    /// The tool in use if it paints, or else the brush.
    pub(crate) fn painter(&self) -> &'static Tool {
        if self.tool.kind.paints() { self.tool } else { ToolKind::PaintsFreehand.tool() }
    }

    /// What the right button paints: floor, or wall if floor is chosen.
    pub(crate) fn second_tile(&self) -> Tile {
        if self.tile == Tile::Floor { Tile::Wall } else { Tile::Floor }
    }

    pub(crate) fn use_tool(&mut self, tool: &'static Tool, tool_state: &mut ToolState) {
        self.tool = tool;
        if tool.kind != ToolKind::Selects {
            tool_state.selection = None;
        }
    }

    pub(crate) fn choose_tile(&mut self, tile: Tile, tool_state: &mut ToolState) {
        self.tile = tile;
        // The Corridor tool can lay floor and pills. Any other code needs a tool that paints.
        if !(self.tool.kind == ToolKind::Digs && tile.is_plain()) {
            self.use_tool(self.painter(), tool_state);
        }
    }
}
