//! The map of levels to choose from.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    editor::{
        DialogEvent, Explore,
        explore::{COLUMNS, ROWS, Region},
    },
    ui::{textures::Textures, theme, widgets},
};

/// The room for the ends of the axes: the columns' above the map, and the rows' at its left.
const AXES: Vec2 = vec2(24.0, 20.0);
const CAPTION: f32 = 20.0;
const TEXT: f32 = 11.5;

/// Returns what the user did with a level.
pub(super) fn show(
    ui: &mut Ui,
    explore: &Explore,
    textures: &mut Textures,
    height: f32,
) -> Option<DialogEvent> {
    if let Some(why) = explore.failure() {
        ui.colored_label(ui.visuals().warn_fg_color, why);
        return None;
    }
    // The open maze stands in a column of its own, to compare the others with.
    let width = (ui.available_width() - AXES.x) / (COLUMNS + 1) as f32;
    let slot = vec2(width, ((height - AXES.y) / ROWS as f32).clamp(100.0, 1.1 * width + CAPTION));
    let size = vec2(ui.available_width(), AXES.y + slot.y * ROWS as f32);
    let (all, _) = ui.allocate_exact_size(size, Sense::hover());
    let map = Rect::from_min_max(all.min + AXES + vec2(width, 0.0), all.max);
    let yours = picture_in(Rect::from_min_size(all.min + vec2(0.0, AXES.y + slot.y), slot));
    textures.paint_maze(ui.painter(), &explore.inputs.maze, explore.revision, yours);
    caption(ui, yours, "Yours");
    if explore.region == Region::Whole {
        name_axes(ui, map);
    }
    let mut taken = None;
    for index in 0..COLUMNS * ROWS {
        let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let frame = Rect::from_min_size(map.min + slot * place, slot).shrink(1.0);
        let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(index).max_rect(frame));
        if level(&mut ui, explore, index, textures) {
            taken = Some(DialogEvent::TakeCandidate(index));
        }
    }
    taken
}

fn name_axes(ui: &Ui, map: Rect) {
    let inner = map.shrink(5.0);
    for (at, align, text) in [
        (inner.left_top() - vec2(0.0, 6.0), Align2::LEFT_BOTTOM, "Sparse"),
        (inner.right_top() - vec2(0.0, 6.0), Align2::RIGHT_BOTTOM, "Dense"),
        (inner.left_top() - vec2(10.0, 0.0), Align2::RIGHT_TOP, "Straight"),
        (inner.left_bottom() - vec2(10.0, CAPTION), Align2::RIGHT_BOTTOM, "Winding"),
    ] {
        ui.painter().text(
            at,
            align,
            text,
            FontId::proportional(TEXT),
            ui.visuals().weak_text_color(),
        );
    }
}

fn picture_in(frame: Rect) -> Rect {
    frame.shrink(4.0).with_max_y(frame.bottom() - CAPTION - 1.0)
}

fn caption(ui: &Ui, picture: Rect, text: &str) {
    let place = picture.center_bottom() + vec2(0.0, 3.0);
    ui.painter().text(
        place,
        Align2::CENTER_TOP,
        text,
        FontId::proportional(TEXT),
        ui.visuals().text_color(),
    );
}

/// Returns whether the level was taken.
fn level(ui: &mut Ui, explore: &Explore, index: usize, textures: &mut Textures) -> bool {
    let frame = ui.max_rect();
    let picture = picture_in(frame);
    let Some(candidate) = explore.candidate(index) else {
        if explore.is_pending(index) {
            egui::Spinner::new()
                .paint_at(ui, Rect::from_center_size(frame.center(), Vec2::splat(24.0)));
        } else {
            caption(ui, picture, "No level found");
        }
        return false;
    };
    let (response, _) = widgets::row(ui, frame.size(), &format!("Level {}", index + 1), false);
    if index == COLUMNS * ROWS / 2 && ui.memory(egui::Memory::focused).is_none() {
        response.request_focus();
    }
    textures.paint_thumbnail(ui.painter(), &candidate.thumbnail, picture);
    if explore.arcade_place() == Some(index) {
        badge(ui, "Like the arcade", picture);
    }
    if let Some(difficulty) = explore.difficulty(index) {
        caption(ui, picture, &format!("Difficulty {difficulty:.0}"));
    }
    response.on_hover_text(format!("This level has {}.", candidate.character)).clicked()
}

fn badge(ui: &Ui, text: &str, picture: Rect) {
    let galley =
        ui.painter().layout_no_wrap(text.into(), FontId::proportional(TEXT), Color32::WHITE);
    let padding = vec2(5.0, 1.0);
    let frame = Align2::LEFT_TOP.align_size_within_rect(galley.size() + 2.0 * padding, picture);
    ui.painter().rect_filled(frame, theme::RADIUS, Color32::BLACK);
    ui.painter().galley(frame.min + padding, galley, Color32::WHITE);
}
