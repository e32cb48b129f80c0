//! The choices of an export, beside its preview.

use egui::{Label, Rect, RichText, Sense, Ui, UiBuilder, Vec2};

use super::{fields, forms::labelled};
use crate::{
    editor::{ExportChoices, ExportDialog, ExportFormat, Sample},
    render::{FigureStyle, Look},
    storage::Kind,
    ui::{number_field::NumberField, textures::Textures, theme, widgets},
};

/// Returns the choices, if they were changed.
pub(super) fn show(
    ui: &mut Ui,
    dialog: &ExportDialog,
    textures: &mut Textures,
    height: f32,
) -> Option<ExportChoices> {
    let mut choices = dialog.choices().clone();
    let plays = choices.format == ExportFormat::Link { plays: true };
    let mut formats = vec![
        (ExportFormat::File(Kind::Png), "PNG", "A picture made of pixels."),
        (ExportFormat::File(Kind::Svg), "SVG", "A picture that is sharp at any size."),
        (
            ExportFormat::File(Kind::Layout),
            "Berkeley layout",
            "A .lay file for the Berkeley projects.",
        ),
        (
            ExportFormat::File(Kind::Csv),
            "Bare grid",
            "A .csv file for a spreadsheet or another game.",
        ),
        (
            ExportFormat::Array,
            "Array",
            "The selection or the whole maze, to paste into source code.",
        ),
        (ExportFormat::Link { plays }, "Link", "An address that holds the whole level."),
    ];
    formats.retain(|format| dialog.offers(format.0));
    widgets::segmented(ui, &mut choices.format, &formats);
    ui.add_space(theme::GAP);
    ui.horizontal_top(|ui| {
        let side = (height - 40.0).min(340.0).min(ui.available_width() / 2.0);
        let (frame, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        ui.painter().rect_filled(frame, theme::RADIUS, ui.visuals().faint_bg_color);
        match &dialog.preview {
            Some(Ok((Sample::Picture(picture), _))) => {
                textures.paint_thumbnail(ui.painter(), picture, frame);
            }
            Some(Ok((Sample::Text(text), _))) => text_sample(ui, text, frame.shrink(8.0)),
            Some(Err(_)) | None => {}
        }
        ui.add_space(12.0);
        ui.vertical(|ui| {
            let about = formats.iter().find(|format| format.0 == choices.format);
            ui.label(about.map_or("", |format| format.2));
            ui.add_space(theme::GAP);
            match choices.format {
                ExportFormat::File(kind) if kind.is_picture() => figure(ui, &mut choices.style),
                ExportFormat::Link { .. } => link(ui, dialog, &mut choices),
                ExportFormat::File(_) | ExportFormat::Array => {}
            }
            let remarks = match &dialog.preview {
                Some(Ok((_, remarks))) => remarks.join("\n"),
                Some(Err(why)) => format!("This cannot be exported yet, because {why}."),
                None => String::new(),
            };
            ui.colored_label(ui.visuals().warn_fg_color, remarks);
        });
    });
    (choices != *dialog.choices()).then_some(choices)
}

/// A single line is wrapped, and the rows of a grid are cut off at the frame.
fn text_sample(ui: &mut Ui, text: &str, frame: Rect) {
    let mut inside = ui.new_child(UiBuilder::new().max_rect(frame).layout(egui::Layout::default()));
    inside.shrink_clip_rect(frame);
    let label = Label::new(RichText::new(text).monospace().size(9.0));
    inside.add(if text.lines().count() == 1 { label.wrap() } else { label.extend() });
}

fn figure(ui: &mut Ui, style: &mut FigureStyle) {
    let looks = [
        (Look::Screen, "Screen", "As on the canvas."),
        (Look::Print, "Print", "On white, with little ink."),
    ];
    labelled(ui, "Look", |ui| drop(widgets::segmented(ui, &mut style.look, &looks)));
    labelled(ui, "Scale", |ui| {
        let field =
            NumberField::whole(1..=FigureStyle::MAX_SCALE).edit_optional(ui, &mut style.scale);
        widgets::described(field, "Scale", "Auto is 24, or fewer for a large maze. Drag or type.");
        ui.weak("pixels a cell");
    });
    for (label, is_shown, name, tip) in [
        ("Show", &mut style.flags, "Corners", "The flag of each ghost's corner."),
        ("", &mut style.routes, "Ghosts' routes", "Each ghost's way to its corner."),
        ("", &mut style.locks, "Locks", "A tint on the locked cells."),
        ("", &mut style.deaths, "Where the bot dies", "A ring where the bot is often caught."),
    ] {
        labelled(ui, label, |ui| drop(ui.checkbox(is_shown, name).on_hover_text(tip)));
    }
}

fn link(ui: &mut Ui, dialog: &ExportDialog, choices: &mut ExportChoices) {
    if dialog.offers(ExportFormat::Link { plays: true }) {
        let ways = [
            (ExportFormat::Link { plays: false }, "The editor", "The link opens a copy to edit."),
            (ExportFormat::Link { plays: true }, "A game", "The link starts a play-test."),
        ];
        labelled(ui, "Opens", |ui| drop(widgets::segmented(ui, &mut choices.format, &ways)));
    }
    if dialog.asks_for_site {
        labelled(ui, "Address", |ui| {
            let field = fields::text(ui, "Address", &mut choices.site, "https://…");
            if choices.site.is_empty() {
                fields::offer_name(&field, "", "", false);
            }
        });
        ui.weak("Give the address where Mazewright's web version is published. It is remembered.");
    }
}
