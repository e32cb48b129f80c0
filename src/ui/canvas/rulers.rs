//! The rulers above the maze and to its left. They name the pointer's column and row, and insert or delete one.

use egui::{Pos2, Response};

use super::{cells::CanvasPainter, overlays};
use crate::{
    editor::{Command, EditCommand, Event, Pointer, Tab},
    maze::{Area, Dir, Pos},
    ui::{editor_view::EditorView, theme::ON_CANVAS},
};

/// How far a ruler reaches out from the maze, in points.
const DEPTH: f32 = 30.0;

/// A column or a row: the direction in which such lines are counted, and the first cell of this one.
#[derive(Clone, Copy)]
pub(super) struct RulerMark(Dir, Pos);

/// The column or the row whose ruler is under `pointer`.
pub(super) fn under(pointer: Pos2, tab: &Tab) -> Option<RulerMark> {
    let (view, bounds) = (tab.view(), tab.maze().grid.area());
    let cell = view.cell_at(pointer);
    let dir = match (cell.x, cell.y) {
        (x, ..0) if (0..bounds.width()).contains(&x) => Dir::Right,
        (..0, y) if (0..bounds.height()).contains(&y) => Dir::Down,
        _ => return None,
    };
    let is_near = view.frame(bounds).expand(DEPTH).contains(pointer) && tab.drag().is_none();
    is_near.then_some(RulerMark(dir, bounds.clamp(cell)))
}

/// Marks the column and the row of `pos` with their numbers.
pub(super) fn draw(canvas: &CanvasPainter<'_>, bounds: Area, pos: Pos) {
    for dir in [Dir::Right, Dir::Down] {
        RulerMark(dir, pos).draw_number(canvas, bounds);
    }
}

impl RulerMark {
    fn draw_number(self, canvas: &CanvasPainter<'_>, bounds: Area) {
        let Self(dir, pos) = self;
        let (maze, middle) = (canvas.view.frame(bounds), canvas.view.middle(pos));
        let (number, place) = match dir {
            Dir::Right => (pos.x, Pos2::new(middle.x, maze.top() - 10.0)),
            _ => (pos.y, Pos2::new(maze.left() - 16.0, middle.y)),
        };
        overlays::caption(canvas, number.to_string(), place, ON_CANVAS);
    }

    /// Lights up the whole column or row.
    pub(super) fn draw(self, canvas: &CanvasPainter<'_>, bounds: Area) {
        let Self(dir, pos) = self;
        let end = if dir == Dir::Right {
            Pos { y: bounds.max.y, ..pos }
        } else {
            Pos { x: bounds.max.x, ..pos }
        };
        canvas.painter.rect_filled(
            canvas.view.frame(Area::spanning(pos, end)),
            0,
            ON_CANVAS.gamma_multiply(0.2),
        );
        self.draw_number(canvas, bounds);
    }

    /// Shows the menu that a right click has opened.
    pub(super) fn menu(self, canvas: &Response, editor: EditorView<'_>) {
        let Self(dir, pos) = self;
        canvas.context_menu(|ui| {
            for command in [EditCommand::InsertLine(dir), EditCommand::DeleteLine(dir)] {
                if ui.button(Command::from(command).row().label).clicked() {
                    editor.send(Event::Pointer(Pointer::Moved(pos.into())));
                    editor.run(command);
                }
            }
        });
    }
}
