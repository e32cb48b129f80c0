//! What a Berkeley layout has in place of the ghosts' speeds and the difficulty.

use egui::{Button, Ui};

use crate::{
    editor::{Event, Field, MakeCommand},
    maze::counted,
    ui::{editor_view::EditorView, widgets},
};

const NUMBERS: [(u32, &str, &str); 5] = [
    (0, "G", "A ghost with no number."),
    (1, "1", "The first ghost, or the first of the red team."),
    (2, "2", "The second ghost, or the first of the blue team."),
    (3, "3", "The third ghost, or the second of the red team."),
    (4, "4", "The fourth ghost, or the second of the blue team."),
];

pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>) {
    widgets::heading(ui, "Berkeley layout", |_| {});
    ui.weak("This file is checked by the rules of the Berkeley Pac-Man projects. To play it or rate it here, convert it first.");
    let button = Button::new("Convert for the Ms. Pac-Man Framework");
    let about = "Make a playable maze from this layout, in a new tab. The layout stays as it is.";
    widgets::command_button(ui, editor, MakeCommand::ConvertLayout, button, about);

    let starts = editor.tab().maze().ghost_starts();
    if !widgets::section(ui, editor, "Ghosts", |ui| drop(ui.weak(counted(starts.len(), "ghost")))) {
        return;
    }
    widgets::rows(ui, starts.len(), |ui, index| {
        let (pos, letter) = starts[index];
        let old = letter.to_digit(10).unwrap_or(0);
        let mut number = old;
        widgets::form_row(ui, 80.0, &format!("At {pos}"), |ui| {
            drop(widgets::segmented(ui, &mut number, &NUMBERS));
        });
        if number != old {
            editor.send(Event::SetField(Field::Number(pos), number.into()));
            editor.send(Event::FinishField);
        }
    });
    ui.weak("G is a ghost with no number. Paint one with 5, and drag it with the Move tool.");
}
