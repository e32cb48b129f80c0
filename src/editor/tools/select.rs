//! The select tool marks a rectangle and moves it. A paste is put down the same way.

use super::{
    lift::Lift,
    tool::{Aim, Footprint, Gesture, Ink, Sheet, Start, Tool, ToolKind, gesture, own_cell},
};
use crate::{
    editor::shortcut::key,
    maze::{Area, Grid, Maze, Pos},
};

pub(crate) const SELECT: Tool = Tool {
    name: "Select",
    key: key("S"),
    hint: "Drag to select cells to move, copy, flip or re-roll",
    icon: &[
        Ink::Line(&[(-7.0, -1.6), (-7.0, -5.5), (-2.5, -5.5)]),
        Ink::Line(&[(7.0, -1.6), (7.0, -5.5), (2.5, -5.5)]),
        Ink::Line(&[(7.0, 1.6), (7.0, 5.5), (2.5, 5.5)]),
        Ink::Line(&[(-7.0, 1.6), (-7.0, 5.5), (-2.5, 5.5)]),
    ],
    kind: ToolKind::Selects,
    spans: true,
    footprint: own_cell,
    grip: |aim, _| aim.hand.selection.map(|area| area.min),
    start,
};

fn start(aim: &Aim<'_>) -> Start {
    let start = aim.pos;
    let Some(area) = aim.hand.selection.filter(|area| area.contains(start)) else {
        return gesture(SELECT.name, move |sheet, pos| {
            let bounds = sheet.draft.shown().grid.area();
            sheet.hand.selection = Area::spanning(start, pos).intersection(bounds);
            sheet.hand.landed = None;
        });
    };
    // Until something else changes, a selection that moves on gives back what it covered.
    let lift = match &aim.hand.landed {
        Some((lift, after)) if after == aim.maze && lift.size() == area.size() => lift.clone(),
        _ => Lift::from_maze(aim.maze, area),
    };
    let grip = Pos::new(start.x - area.min.x, start.y - area.min.y);
    Start::Gesture(Box::new(Carry { lift, grip, is_paste: false }))
}

/// Pasted cells, which follow the pointer until they are put down.
pub(crate) fn paste(maze: &Maze, cells: Grid) -> Box<dyn Gesture> {
    Box::new(Carry {
        lift: Lift::from_clipboard(maze, cells),
        grip: Pos::default(),
        is_paste: true,
    })
}

struct Carry {
    lift: Lift,
    /// Where the pointer holds the cells, from their top left.
    grip: Pos,
    is_paste: bool,
}

impl Gesture for Carry {
    fn preview(&mut self, sheet: &mut Sheet<'_>, pos: Pos) {
        let corner = pos.offset(-self.grip.x, -self.grip.y);
        sheet.hand.selection = self.lift.put(sheet.draft.extend(), corner, sheet.hand.mirror);
    }

    fn commit(self: Box<Self>, sheet: &mut Sheet<'_>) -> String {
        sheet.hand.landed = Some((self.lift, sheet.draft.shown().clone()));
        if self.is_paste { "Paste" } else { "Move" }.into()
    }

    fn hint(&self) -> Option<&'static str> {
        self.is_paste.then_some("Click or Enter puts the cells down · Esc cancels")
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        self.is_paste.then(Vec::new)
    }
}
