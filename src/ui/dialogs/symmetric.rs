//! The choice of the half to keep, above a picture of the result.

use egui::{Sense, Ui, vec2};

use super::forms::labelled;
use crate::{
    editor::MirroredHalf,
    maze::Dir,
    ui::{textures::Textures, widgets},
};

/// Returns the side, if another was chosen.
pub(super) fn show(
    ui: &mut Ui,
    half: &MirroredHalf,
    textures: &mut Textures,
    height: f32,
) -> Option<Dir> {
    let sides = [
        (Dir::Left, "Left", "The right half becomes its mirror image."),
        (Dir::Right, "Right", "The left half becomes its mirror image."),
        (Dir::Up, "Top", "The bottom half becomes its mirror image."),
        (Dir::Down, "Bottom", "The top half becomes its mirror image."),
    ];
    let mut kept = half.kept;
    labelled(ui, "Half to keep", |ui| drop(widgets::segmented(ui, &mut kept, &sides)));
    let size = vec2(ui.available_width(), (height - 70.0).min(300.0));
    let (frame, _) = ui.allocate_exact_size(size, Sense::hover());
    textures.paint_thumbnail(ui.painter(), &half.preview, frame);
    if half.lost.is_empty() {
        ui.weak("Every marker stays.");
    } else {
        ui.colored_label(
            ui.visuals().warn_fg_color,
            format!("This removes {}.", half.lost.join(" and ")),
        );
    }
    (kept != half.kept).then_some(kept)
}
