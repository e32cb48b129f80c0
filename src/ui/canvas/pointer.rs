//! From pointer events to the editor's gestures, and to panning and zooming.

use egui::{Context, CursorIcon, Event, Key, Order, PointerButton, Pos2, Ui};

use super::Canvas;
use crate::{
    editor::{Button, Editor, Tool},
    ui::keys::Focus,
};

/// The button that is held on the canvas, and what it is doing.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Tool(PointerButton),
    Pan(PointerButton, Pos2),
}

impl Canvas {
    pub(in crate::ui) fn handle(
        &mut self,
        ctx: &Context,
        event: &Event,
        focus: Focus,
        editor: &mut Editor,
    ) {
        match (event, self.drag) {
            (&Event::PointerButton { pos, button, pressed: true, modifiers }, None)
                if self.is_under(ctx, pos) && focus != Focus::Popup =>
            {
                let pans = button == PointerButton::Middle
                    || ctx.input(|input| input.key_down(Key::Space));
                let action = match button {
                    _ if pans => return self.drag = Some(Drag::Pan(button, pos)),
                    PointerButton::Primary if modifiers.alt => Button::Pick,
                    PointerButton::Primary => {
                        self.flag_at(pos, editor).map_or(Button::Primary, Button::Flag)
                    }
                    PointerButton::Secondary => Button::Erase,
                    _ => return,
                };
                ctx.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)));
                self.drag = Some(Drag::Tool(button));
                editor.pointer_pressed(self.view.cell_at(pos), action);
            }
            (&Event::PointerButton { pos, button, pressed: false, .. }, Some(Drag::Tool(held)))
                if button == held =>
            {
                self.drag = None;
                editor.pointer_moved(self.view.cell_at(pos));
                editor.pointer_released();
            }
            (&Event::PointerButton { button, pressed: false, .. }, Some(Drag::Pan(held, _)))
                if button == held =>
            {
                self.drag = None;
            }
            (&Event::PointerMoved(pos), Some(Drag::Pan(button, last))) => {
                self.view.pan(pos - last);
                self.drag = Some(Drag::Pan(button, pos));
            }
            (&Event::PointerMoved(pos), drag) if drag.is_some() || self.is_under(ctx, pos) => {
                editor.pointer_moved(self.view.cell_at(pos));
            }
            (Event::PointerMoved(_) | Event::PointerGone, _) => editor.pointer_left(),
            // The release may go to another window.
            (Event::WindowFocused(false), Some(_)) => {
                self.drag = None;
                editor.pointer_released();
            }
            _ => {}
        }
    }

    fn is_under(&self, ctx: &Context, pos: Pos2) -> bool {
        self.view.rect.contains(pos)
            && ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background)
    }

    /// The cloth of a flag picks it up with any tool. Its foot, which covers the middle of a cell
    /// where lines and rectangles often start, does so only with the brush.
    fn flag_at(&self, pointer: Pos2, editor: &Editor) -> Option<usize> {
        let bounds = editor.maze().grid.area().grown(1);
        let is_hit = |&corner| {
            let offset =
                (pointer - self.view.middle(bounds.clamp(corner))) / self.view.figure_cell();
            let on_cloth = (-0.2..0.7).contains(&offset.x) && (-0.95..-0.3).contains(&offset.y);
            on_cloth || (editor.tools.tool == Tool::Brush && offset.length() < 0.3)
        };
        editor
            .maze()
            .ghost_corners()
            .iter()
            .position(is_hit)
            .filter(|_| editor.play.is_none() && !editor.tools.is_busy())
    }

    /// For a pointer that is over the canvas: the wheel, a pinch and the pointer's own shape.
    pub(super) fn zoom_and_point(&mut self, ui: &Ui, pointer: Pos2, editor: &mut Editor) {
        let (wheel, pinch, space) = ui.input(|input| {
            (input.smooth_scroll_delta(), input.zoom_delta(), input.key_down(Key::Space))
        });
        let factor = pinch * (wheel.y / 250.0).exp();
        if (factor - 1.0).abs() > f32::EPSILON {
            self.view.zoom_about(pointer, factor);
            editor.pointer_moved(self.view.cell_at(pointer));
        }
        let cursor = match self.drag {
            Some(Drag::Pan(..)) => CursorIcon::Grabbing,
            _ if editor.play.is_some() => CursorIcon::Default,
            None if space || self.flag_at(pointer, editor).is_some() => CursorIcon::Grab,
            _ if editor
                .tools
                .selection
                .is_some_and(|area| area.contains(self.view.cell_at(pointer))) =>
            {
                CursorIcon::Move
            }
            _ => CursorIcon::Crosshair,
        };
        ui.ctx().set_cursor_icon(cursor);
    }
}
