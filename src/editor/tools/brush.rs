//! The brush paints every cell that the pointer crosses.

use super::{
    paint, stroke,
    tool::{Aim, Ink, Start, Tool, ToolKind},
};
use crate::editor::shortcut::key;

pub(crate) const BRUSH: Tool = Tool {
    name: "Brush",
    key: key("B"),
    hint: "Drag to paint · right drag erases · Alt+click picks",
    icon: &[
        Ink::Outline(&[(4.0, -7.0), (7.0, -4.0), (-2.5, 5.5), (-6.5, 6.5), (-5.5, 2.5)]),
        Ink::Line(&[(1.8, -4.8), (4.8, -1.8)]),
    ],
    kind: ToolKind::Paints,
    spans: false,
    footprint: stroke::footprint,
    grip: |_, _| None,
    start,
};

fn start(aim: &Aim<'_>) -> Start {
    let (mut last, tile) = (aim.pos, aim.tile);
    stroke::painting(BRUSH.name, aim, move |sheet, pos| {
        let cells = paint::line(std::mem::replace(&mut last, pos), pos).map(|pos| (pos, tile));
        paint::cells(&mut sheet.draft.extend().grid, cells, sheet.hand.mirror);
    })
}
