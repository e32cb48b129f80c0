//! The brush paints every cell that the pointer crosses.

use super::{
    paint, stroke,
    tool::{IconPart, Press, Start, Tool, ToolKind},
};
use crate::editor::{shortcut::key, tools::tool::DEFAULTS};

pub(super) const BRUSH: Tool = Tool {
    name: "Brush",
    key: key("B"),
    hint: "Drag to paint · right drag erases · Alt+click picks",
    icon: &[
        IconPart::Outline(&[(4.0, -7.0), (7.0, -4.0), (-2.5, 5.5), (-6.5, 6.5), (-5.5, 2.5)]),
        IconPart::Line(&[(1.8, -4.8), (4.8, -1.8)]),
    ],
    kind: ToolKind::PaintsFreehand,
    footprint: stroke::footprint,
    start,
    ..DEFAULTS
};

fn start(press: &Press<'_>) -> Start {
    let mut last = press.pos;
    let tile = press.tile;
    stroke::painting(BRUSH.name, press, move |context, pos| {
        let cells = paint::line(std::mem::replace(&mut last, pos), pos).map(|pos| (pos, tile));
        paint::cells(&mut context.draft.extend().grid, cells, context.tool_state.mirror());
    })
}
