//! The rectangle tool, in outline and filled.

use super::{
    paint, stroke,
    tool::{IconPart, Tool, ToolKind},
};
use crate::{
    editor::{
        shortcut::{key, shift},
        tools::tool::DEFAULTS,
    },
    maze::{Area, Grid, Pos},
};

const BOX: &[(f32, f32)] = &[(-7.0, -5.5), (7.0, -5.5), (7.0, 5.5), (-7.0, 5.5)];

pub(super) const RECTANGLE: Tool = Tool {
    name: "Rectangle",
    key: key("R"),
    hint: "Drag a rectangle · right drag erases one",
    icon: &[IconPart::Outline(BOX)],
    kind: ToolKind::PaintsShape,
    spans: true,
    footprint: stroke::footprint,
    start: |press| stroke::shape(RECTANGLE.name, press, outline),
    ..DEFAULTS
};

pub(super) const BLOCK: Tool = Tool {
    name: "Filled rectangle",
    key: shift("R"),
    icon: &[IconPart::Solid(BOX)],
    start: |press| stroke::shape(BLOCK.name, press, filled),
    ..RECTANGLE
};

fn outline(grid: &Grid, start: Pos, end: Pos) -> Vec<Pos> {
    let Some(Area { min, max }) = Area::spanning(start, end).intersection(grid.area()) else {
        return Vec::new();
    };
    let others = [Pos::new(min.x, max.y), Pos::new(max.x, min.y)];
    others
        .into_iter()
        .flat_map(|corner| paint::line(min, corner).chain(paint::line(corner, max)))
        .collect()
}

fn filled(grid: &Grid, start: Pos, end: Pos) -> Vec<Pos> {
    Area::spanning(start, end).intersection(grid.area()).into_iter().flat_map(Area::cells).collect()
}
