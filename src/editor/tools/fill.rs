//! The fill tool replaces a region of one code.

use super::{
    stroke,
    tool::{IconPart, Tool, ToolKind},
};
use crate::{
    editor::{shortcut::key, tools::tool::DEFAULTS},
    maze::{Grid, Pos},
};

pub(super) const FILL: Tool = Tool {
    name: "Fill",
    key: key("F"),
    hint: "Click to fill a region · right click erases it",
    icon: &[
        IconPart::Outline(&[(-1.5, -6.5), (4.5, -0.5), (-1.5, 5.5), (-7.5, -0.5)]),
        IconPart::Solid(&[(-7.5, -0.5), (4.5, -0.5), (-1.5, 5.5)]),
        IconPart::Dot(6.3, 4.6, 1.9),
    ],
    kind: ToolKind::PaintsShape,
    footprint: stroke::footprint,
    start: |press| stroke::shape(FILL.name, press, region),
    ..DEFAULTS
};

fn region(grid: &Grid, _: Pos, pos: Pos) -> Vec<Pos> {
    grid.region([pos], |tile| tile == grid.at(pos))
}
