//! The dialogs that are filled in.

use egui::{Button, Ui, vec2};

use super::fields;
use crate::{
    batch::Ramp,
    edit::{Blank, reshape::Anchor},
    editor::{Form, SetForm},
    maze::{GameKind, Size},
    rating::TuneBy,
    ui::{
        number_field::{NumberField, size_fields},
        widgets,
    },
};

pub(super) fn fill_in(ui: &mut Ui, form: &mut Form, remark: Option<&str>, is_new: bool) {
    match form {
        Form::New { size, blank, game } => {
            size_row(ui, size, is_new);
            let games = [
                (GameKind::Framework, "Ms. Pac-Man Framework", "A .maze file."),
                (GameKind::Berkeley, "Berkeley projects", "A .lay file."),
            ];
            labelled(ui, "For", |ui| drop(widgets::segmented(ui, game, &games)));
            let choices = [
                (
                    Blank::House,
                    "Ghost house",
                    "Solid wall with the house, the corridor round it and Pac-Man. Draw the other corridors.",
                ),
                (
                    Blank::Solid,
                    "Solid wall",
                    "Dig corridors into solid wall. Generate can add the rest of the level.",
                ),
                (Blank::Room, "Empty room", "Draw walls on open floor."),
            ];
            // A layout has no house.
            let offered = &choices[usize::from(*game == GameKind::Berkeley)..];
            if offered.iter().all(|choice| choice.0 != *blank) {
                *blank = Blank::Solid;
            }
            labelled(ui, "Start with", |ui| drop(widgets::segmented(ui, blank, offered)));
        }
        Form::Resize { size, stretches, anchor } => {
            size_row(ui, size, is_new);
            let ways = [
                (true, "Stretch", "The same design at the new size."),
                (false, "Crop or extend", "The cells stay as they are."),
            ];
            labelled(ui, "How", |ui| drop(widgets::segmented(ui, stretches, &ways)));
            if !*stretches {
                labelled(ui, "Keep at", |ui| anchor_picker(ui, anchor));
            }
            if remark.is_none() {
                ui.weak(if *stretches {
                    "The walls get thicker or thinner, and the corridors stay one cell wide."
                } else {
                    "No pill, marker or corner is cut off. New cells are wall."
                });
            }
        }
        Form::Rename { name, .. } => {
            let field = fields::text(ui, "Name", name, "");
            fields::offer_name(&field, name, name, is_new);
        }
        Form::Word(text) => {
            fields::offer_name(
                &fields::text(ui, "Word", text, "Letters and digits"),
                text,
                "",
                is_new,
            );
            ui.weak("The letters are locked where you put them down. Generate then grows corridors round them.");
        }
        Form::Set(form) => set(ui, form),
    }
    if let Some(remark) = remark {
        ui.colored_label(ui.visuals().warn_fg_color, remark);
    }
}

fn set(ui: &mut Ui, form: &mut SetForm) {
    labelled(ui, "Folder", |ui| {
        drop(fields::text(ui, "Folder", &mut form.folder, ""));
    });
    labelled(ui, "Name", |ui| {
        drop(fields::text(
            ui,
            "Name",
            &mut form.name,
            "Level gives Level_01; empty names them by seed",
        ));
    });
    labelled(ui, "Levels", |ui| {
        NumberField::whole(1..=1_000_000)
            .width(64.0)
            .edit(ui, &mut form.count)
            .accessible_name("Levels");
        ui.checkbox(&mut form.is_varied, "Varied")
            .on_hover_text("Each seed also chooses the corridor lines, the house and the start.");
        ui.checkbox(&mut form.is_unique, "No repeats")
            .on_hover_text("Skip the seeds whose walls repeat an earlier level's.");
    });
    labelled(ui, "Exclude", |ui| {
        drop(fields::text(ui, "Exclude", &mut form.excluded, "Another set's folder, if any"));
    });
    labelled(ui, "Difficulty", |ui| {
        let mut is_tuned = form.ramp.is_some();
        let Ramp(mut first, mut last) = form.ramp.unwrap_or(Ramp(20.0, 80.0));
        ui.checkbox(&mut is_tuned, "Rising from")
            .on_hover_text("Tune each level. That takes a few seconds a level.");
        ui.add_enabled_ui(is_tuned, |ui| {
            for (label, value, name) in
                [("", &mut first, "First difficulty"), ("to", &mut last, "Last difficulty")]
            {
                ui.label(label);
                NumberField::whole(0..=100).edit(ui, value).accessible_name(name);
            }
        });
        form.ramp = is_tuned.then_some(Ramp(first, last));
    });
    let ways = [
        (
            TuneBy::Both,
            "Whole level",
            "The levels go from dense and straight to sparse and winding, and their corridors are edited. The ghosts change only if that is not enough.",
        ),
        (
            TuneBy::Layout,
            "Corridors",
            "Only corridors, tunnels and power pills are edited. The ghosts stay as they are.",
        ),
        (TuneBy::Ghosts, "Ghosts", "Only the ghosts' speeds change, and if need be their number."),
    ];
    ui.add_enabled_ui(form.ramp.is_some(), |ui| {
        labelled(ui, "Rising by", |ui| drop(widgets::segmented(ui, &mut form.tune_by, &ways)));
    });
    ui.weak("The set uses the Generate panel's settings, the symmetry and this maze's ghosts. No file is replaced.");
}

pub(super) fn labelled(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::form_row(ui, 80.0, label, contents);
    ui.add_space(2.0);
}

fn size_row(ui: &mut Ui, size: &mut Size, takes_focus: bool) {
    labelled(ui, "Size", |ui| {
        let width = size_fields(ui, size, "New");
        if takes_focus {
            width.request_focus();
            fields::select(&width, 0..size.width().to_string().len());
        }
    });
}

fn anchor_picker(ui: &mut Ui, anchor: &mut Anchor) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for (down, row) in (0..).zip(["Top", "Middle", "Bottom"]) {
            ui.horizontal(|ui| {
                for (across, column) in (0..).zip(["left", "centre", "right"]) {
                    let name = format!("{row} {column}");
                    let button = Button::new("")
                        .selected(*anchor == Anchor(across, down))
                        .min_size(vec2(24.0, 24.0));
                    let response = widgets::described(ui.add(button), &name, &name);
                    let block = egui::Rect::from_center_size(
                        response.rect.center() + vec2(across as f32 - 1.0, down as f32 - 1.0) * 5.0,
                        vec2(8.0, 8.0),
                    );
                    ui.painter().rect_filled(
                        block,
                        1,
                        if *anchor == Anchor(across, down) {
                            egui::Color32::WHITE
                        } else {
                            ui.visuals().weak_text_color()
                        },
                    );
                    if response.clicked() {
                        *anchor = Anchor(across, down);
                    }
                }
            });
        }
    });
}
