//! Keeps quick typing in its own field.
//!
//! egui gives all of a frame's text to whichever field has the focus at that frame's end. So where
//! text and a move of the focus come in one frame, what comes later is held back for the next.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Plugin, RawInput};

#[derive(Default)]
pub(super) struct InputQueue {
    held: VecDeque<Event>,
    /// Set for the frame after Tab, in which the next field takes the focus and selects its text.
    rests: bool,
}

fn is_tab(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Tab, pressed: true, modifiers, .. } if !modifiers.ctrl)
}

/// Whether `event` is meant for the field or the dialog that has the focus.
fn is_typing(event: &Event) -> bool {
    matches!(
        event,
        Event::Text(_) | Event::Paste(_) | Event::Key { key: Key::Enter, pressed: true, .. }
    )
}

/// Whether `event` may move the focus or change the tab. Commands run before the fields see their text.
fn may_leave_field(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.ctrl || modifiers.command || matches!(key, Key::PageUp | Key::PageDown)
        }
        _ => matches!(event, Event::PointerButton { .. }),
    }
}

impl InputQueue {
    pub(super) fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    fn next_frame(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if std::mem::take(&mut self.rests) {
            return events;
        }
        let mut has_text = false;
        let mut has_move = false;
        while let Some(event) = self.held.front() {
            let is_text = is_typing(event);
            let is_move = may_leave_field(event);
            if (is_text && has_move)
                || (is_move && has_text)
                || (is_tab(event) && !events.is_empty())
            {
                break;
            }
            has_text = has_text || is_text;
            has_move = has_move || is_move;
            self.rests = is_tab(event);
            events.extend(self.held.pop_front());
            if self.rests {
                break;
            }
        }
        events
    }
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.held.extend(input.events.drain(..));
        input.events = self.next_frame();
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if self.rests || !self.is_idle() {
            ui.ctx().request_repaint();
        }
    }
}
