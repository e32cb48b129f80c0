//! The line tool.

use super::{
    paint, stroke,
    tool::{IconPart, Tool, ToolKind},
};
use crate::{
    editor::{shortcut::key, tools::tool::DEFAULTS},
    maze::{Grid, Pos},
};

pub(super) const LINE: Tool = Tool {
    name: "Line",
    key: key("L"),
    hint: "Drag a line · right drag erases one",
    icon: &[
        IconPart::Line(&[(-6.0, 6.0), (6.0, -6.0)]),
        IconPart::Dot(-6.0, 6.0, 2.0),
        IconPart::Dot(6.0, -6.0, 2.0),
    ],
    kind: ToolKind::PaintsLine,
    spans: true,
    end: straightened,
    footprint: stroke::footprint,
    start: |press| stroke::shape(LINE.name, press, cells),
    ..DEFAULTS
};

fn cells(_: &Grid, start: Pos, end: Pos) -> Vec<Pos> {
    paint::line(start, straightened(start, end)).collect()
}

/// The end of a line, moved onto its start's row or column if the hand only drifted off it.
fn straightened(start: Pos, end: Pos) -> Pos {
    match ((end.x - start.x).abs(), (end.y - start.y).abs()) {
        (across, down) if across >= 4 * down => Pos::new(end.x, start.y),
        (across, down) if down >= 4 * across => Pos::new(start.x, end.y),
        _ => end,
    }
}
