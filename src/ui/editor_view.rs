//! What drawing may do with the editor: read it, and leave events for after the frame.

use std::{cell::RefCell, ops::Deref};

use crate::editor::{Command, Editor, Event};

#[derive(Clone, Copy)]
pub(super) struct EditorView<'a> {
    editor: &'a Editor,
    outbox: &'a RefCell<Vec<Event>>,
}

impl EditorView<'_> {
    /// Draws, and then sends the events that drawing left. Returns whether there were any.
    pub(super) fn draw(editor: &mut Editor, draw: impl FnOnce(EditorView<'_>)) -> bool {
        let outbox = RefCell::default();
        draw(EditorView { editor, outbox: &outbox });
        let events = outbox.into_inner();
        let any = !events.is_empty();
        for event in events {
            editor.send(event);
        }
        any
    }

    /// Every event costs another frame, so send one only when something has changed.
    pub(super) fn send(self, event: Event) {
        self.outbox.borrow_mut().push(event);
    }

    pub(super) fn run(self, command: impl Into<Command>) {
        self.send(Event::Run(command.into()));
    }
}

impl Deref for EditorView<'_> {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        self.editor
    }
}
