//! Turns pointer events into the editor's gestures, and into panning and zooming.

use egui::{
    Context, CursorIcon, Event as Input, Key, MouseWheelUnit, Order, PointerButton, Pos2, Rect, Ui,
    vec2,
};

use super::{flags, rulers};
use crate::{
    editor::{Button, Editor, Event, PlayCommand, Pointer, ToolCommand, ViewChange},
    maze::Dir,
    ui::keys::Focus,
};

/// A press within this many seconds of the window's getting the focus is what gave it the focus.
const FOCUSING_CLICK: f64 = 0.15;
const POINTS_A_LINE: f32 = 40.0;
/// How far a finger goes, in points, before that steers.
const SWIPE: f32 = 16.0;

/// The button that is held on the canvas, and what it is doing.
#[derive(Clone, Copy)]
enum Held {
    Tool(PointerButton),
    Pan(PointerButton, Pos2),
    /// A swipe in a game: where the swipe last steered, and whether it has steered at all.
    Swipe(Pos2, bool),
}

#[derive(Default)]
pub(in crate::ui) struct PointerTracker {
    held: Option<Held>,
    fingers: super::touch::Fingers,
    /// Until this time, the next press only gives the window the focus. Systems differ in whether
    /// they report that press before the focus or after.
    ignore_press_until: f64,
}

impl PointerTracker {
    pub(in crate::ui) fn handle(
        &mut self,
        ctx: &Context,
        input: &Input,
        focus: Focus,
        editor: &mut Editor,
    ) {
        if self.pinch(input, editor) || self.swipe(input, editor) {
            return;
        }
        let view = editor.tab().view();
        let now = ctx.input(|input| input.time);
        let is_under = |pos: Pos2| {
            inside_grips(ctx, view.rect).contains(pos)
                && ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background)
        };
        let pointer = match (input, self.held) {
            (Input::PointerButton { pressed: true, .. }, None) if now < self.ignore_press_until => {
                return self.ignore_press_until = 0.0;
            }
            (&Input::PointerButton { pos, button, pressed: true, modifiers }, None)
                if is_under(pos) && focus != Focus::Popup =>
            {
                let pans = button == PointerButton::Middle
                    || ctx.input(|input| input.key_down(Key::Space));
                let action = match button {
                    _ if pans => return self.held = Some(Held::Pan(button, pos)),
                    _ if editor.tab().play_test().is_some() => {
                        return self.held = Some(Held::Swipe(pos, false));
                    }
                    PointerButton::Primary if modifiers.alt => Button::Pick,
                    PointerButton::Primary if modifiers.shift => Button::Line,
                    PointerButton::Primary
                        if let Some(index) =
                            super::difficulty::suggestion_at(pos, editor.tab()) =>
                    {
                        return editor.send(Event::TakeAdvice(index));
                    }
                    PointerButton::Primary => flags::grabbed(pos, editor)
                        .map_or(Button::Primary, |flag| Button::Flag(flag.ghost)),
                    PointerButton::Secondary if rulers::under(pos, editor.tab()).is_none() => {
                        Button::Erase
                    }
                    _ => return,
                };
                ctx.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)));
                self.held = Some(Held::Tool(button));
                Pointer::Pressed(view.point_at(pos), action)
            }
            (&Input::PointerButton { pos, button, pressed: false, .. }, Some(Held::Tool(held)))
                if button == held =>
            {
                self.held = None;
                editor.send(Event::Pointer(Pointer::Moved(view.point_at(pos))));
                Pointer::Released
            }
            (&Input::PointerButton { button, pressed: false, .. }, Some(Held::Pan(held, _)))
                if button == held =>
            {
                return self.held = None;
            }
            (&Input::PointerMoved(pos), Some(Held::Pan(button, last))) => {
                self.held = Some(Held::Pan(button, pos));
                return editor.send(Event::View(ViewChange::Pan(pos - last)));
            }
            (&Input::PointerMoved(pos), held) if held.is_some() || is_under(pos) => {
                Pointer::Moved(view.point_at(pos))
            }
            (Input::MouseWheel { .. } | Input::Zoom(_), _) => {
                let Some(pos) = ctx.pointer_latest_pos().filter(|&pos| is_under(pos)) else {
                    return;
                };
                let Some(change) = view_change(input, pos) else { return };
                editor.send(Event::View(change));
                Pointer::Moved(editor.tab().view().point_at(pos))
            }
            (Input::PointerMoved(_) | Input::PointerGone, _) => Pointer::Left,
            (Input::WindowFocused(true), _) => {
                return self.ignore_press_until = self.ignore_press_until.min(now + FOCUSING_CLICK);
            }
            (Input::WindowFocused(false), held) => {
                self.held = None;
                self.ignore_press_until = f64::INFINITY;
                if held.is_none() {
                    return;
                }
                // The release may go to another window.
                Pointer::Released
            }
            _ => return,
        };
        editor.send(Event::Pointer(pointer));
    }

    /// Returns whether two fingers have the canvas. What the first of them began is taken back.
    fn pinch(&mut self, input: &Input, editor: &mut Editor) -> bool {
        if let Input::Touch { id, phase, pos, .. } = *input {
            for change in self.fingers.touch(id, phase, pos).into_iter().flatten() {
                editor.send(Event::View(change));
            }
        }
        if self.fingers.is_pinching() && self.held.take().is_some() && editor.tab().drag().is_some()
        {
            editor.send(Event::Run(ToolCommand::Cancel.into()));
        }
        self.fingers.is_pinching()
    }

    /// Returns whether `input` was a part of a swipe.
    fn swipe(&mut self, input: &Input, editor: &mut Editor) -> bool {
        let Some(Held::Swipe(from, has_steered)) = self.held else { return false };
        match *input {
            Input::PointerMoved(pos) if pos.distance(from) >= SWIPE => {
                let way = pos - from;
                let dir = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
                    (true, true, _) => Dir::Right,
                    (true, false, _) => Dir::Left,
                    (false, _, true) => Dir::Down,
                    (false, _, false) => Dir::Up,
                };
                self.held = Some(Held::Swipe(pos, true));
                editor.send(Event::Run(PlayCommand::Steer(dir).into()));
            }
            Input::PointerButton { pressed: false, .. } => {
                self.held = None;
                if !has_steered
                    && editor.tab().play_test().is_some_and(|test| test.game.now.outcome.is_some())
                {
                    editor.send(Event::Run(PlayCommand::Restart.into()));
                }
            }
            Input::PointerMoved(_) => {}
            _ => return false,
        }
        true
    }

    /// Gives a pointer that is over the canvas its shape.
    pub(super) fn hover(&self, ui: &Ui, pointer: Pos2, editor: &Editor) {
        let tab = editor.tab();
        let space = ui.input(|input| input.key_down(Key::Space));
        let cursor = match self.held {
            Some(Held::Pan(..)) => CursorIcon::Grabbing,
            _ if tab.play_test().is_some() => CursorIcon::Default,
            None if super::difficulty::suggestion_at(pointer, tab).is_some() => {
                CursorIcon::PointingHand
            }
            None if space || flags::grabbed(pointer, editor).is_some() => CursorIcon::Grab,
            _ if tab
                .tool_state
                .selection
                .is_some_and(|area| area.contains(tab.view().cell_at(pointer))) =>
            {
                CursorIcon::Move
            }
            _ => CursorIcon::Crosshair,
        };
        ui.ctx().set_cursor_icon(cursor);
    }
}

/// The canvas without its edges, which are the grips of the side panels.
pub(super) fn inside_grips(ctx: &Context, canvas: Rect) -> Rect {
    canvas.shrink2(vec2(ctx.global_style().interaction.resize_grab_radius_side, 0.0))
}

/// A wheel and a pinch zoom. Two fingers on a touchpad, whose scroll comes in points, pan.
fn view_change(input: &Input, pointer: Pos2) -> Option<ViewChange> {
    let (unit, delta, modifiers) = match *input {
        Input::Zoom(factor) => return Some(ViewChange::ZoomAbout(pointer, factor)),
        Input::MouseWheel { unit, delta, modifiers, .. } => (unit, delta, modifiers),
        _ => return None,
    };
    let is_touchpad = unit == MouseWheelUnit::Point;
    let points = if is_touchpad { delta } else { delta * POINTS_A_LINE };
    Some(if modifiers.shift {
        ViewChange::Pan(vec2(points.x + points.y, 0.0))
    } else if modifiers.command || modifiers.ctrl || (!is_touchpad && points.y != 0.0) {
        ViewChange::ZoomAbout(pointer, (points.y / 250.0).exp())
    } else {
        ViewChange::Pan(points)
    })
}
