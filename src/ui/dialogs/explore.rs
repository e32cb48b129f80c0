//! The map of levels to choose from.

use egui::{Align2, Color32, FontId, Key, Rect, Response, Sense, Ui, Vec2, vec2};

use crate::{
    editor::{
        DialogEvent, Explore,
        explore::{COLUMNS, ROWS},
    },
    ui::{textures::Textures, theme, widgets},
};

/// The room for the names of the columns above the map, and of the rows at its left.
const AXES: Vec2 = vec2(64.0, 20.0);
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
    let axes = if explore.aims(0).is_some() { AXES } else { Vec2::ZERO };
    let width = (ui.available_width() - axes.x) / COLUMNS as f32;
    let slot = vec2(width, ((height - axes.y) / ROWS as f32).clamp(100.0, 1.1 * width + CAPTION));
    let (map, _) =
        ui.allocate_exact_size(axes + slot * vec2(COLUMNS as f32, ROWS as f32), Sense::hover());
    let mut event = None;
    for index in 0..COLUMNS * ROWS {
        let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let frame = Rect::from_min_size(map.min + axes + slot * place, slot).shrink(1.0);
        name_axes(ui, explore, index, frame);
        let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(index).max_rect(frame));
        event = event.or(level(&mut ui, explore, index, textures));
    }
    event
}

/// Names the column above a level of the top row, and the row beside a level of the left column.
fn name_axes(ui: &Ui, explore: &Explore, index: usize, frame: Rect) {
    let Some([junctions, bends]) = explore.aims(index) else { return };
    let write = |at, align, text: String| {
        ui.painter().text(at, align, text, FontId::proportional(TEXT), ui.visuals().text_color());
    };
    let (column, row) = (index % COLUMNS, index / COLUMNS);
    if row == 0 {
        let end = match column {
            0 => "Sparse: ",
            _ if column == COLUMNS - 1 => "Dense: ",
            _ => "",
        };
        write(
            frame.center_top() - vec2(0.0, 3.0),
            Align2::CENTER_BOTTOM,
            format!("{end}{junctions} junctions"),
        );
    }
    if column == 0 {
        let end = match row {
            0 => "Straight:\n",
            _ if row == ROWS - 1 => "Winding:\n",
            _ => "",
        };
        write(
            frame.left_center() - vec2(AXES.x, 0.0),
            Align2::LEFT_CENTER,
            format!("{end}{bends} bends"),
        );
    }
}

fn level(
    ui: &mut Ui,
    explore: &Explore,
    index: usize,
    textures: &mut Textures,
) -> Option<DialogEvent> {
    let frame = ui.max_rect();
    let weak = ui.visuals().weak_text_color();
    let font = FontId::proportional(TEXT);
    let Some(candidate) = explore.candidate(index) else {
        if explore.candidates[index].result().is_none() {
            egui::Spinner::new()
                .paint_at(ui, Rect::from_center_size(frame.center(), Vec2::splat(24.0)));
        } else {
            ui.painter().text(frame.center(), Align2::CENTER_CENTER, "No level found", font, weak);
        }
        return None;
    };
    let aims = explore.aims(index);
    let name = aims.map_or_else(
        || format!("Small change {}", index + 1),
        |[junctions, bends]| format!("{junctions} junctions, {bends} bends"),
    );
    let (response, _) = widgets::row(ui, frame.size(), &name, false);
    if index == COLUMNS * ROWS / 2 && ui.memory(egui::Memory::focused).is_none() {
        response.request_focus();
    }
    let inner = frame.shrink(4.0);
    let picture = inner.with_max_y(inner.bottom() - CAPTION + 3.0);
    textures.paint_thumbnail(ui.painter(), &candidate.thumbnail, picture);
    if candidate.misses_aims {
        ui.painter().rect_filled(
            picture,
            theme::RADIUS,
            ui.visuals().window_fill.gamma_multiply(0.8),
        );
        ui.painter().text(
            picture.center(),
            Align2::CENTER_CENTER,
            "Out of reach",
            font.clone(),
            ui.visuals().text_color(),
        );
    }
    let marks = [
        (explore.arcade_place(), "Arcade", Align2::LEFT_TOP),
        (explore.open_place(), "Yours", Align2::RIGHT_TOP),
    ];
    for (_, text, corner) in marks.into_iter().filter(|mark| mark.0 == Some(index)) {
        badge(ui, text, corner, picture);
    }
    if let Some(difficulty) = explore.difficulty(index) {
        ui.painter().text(
            inner.left_bottom(),
            Align2::LEFT_BOTTOM,
            format!("Difficulty {difficulty:.0}"),
            font,
            ui.visuals().text_color(),
        );
    }

    let wants_more = aims.is_some() && more_button(ui, inner, &response);
    let response = response.on_hover_text(format!("This level has {}.", candidate.character));
    if wants_more {
        Some(DialogEvent::MoreLike(index))
    } else {
        response.clicked().then_some(DialogEvent::TakeCandidate(index))
    }
}

fn badge(ui: &Ui, text: &str, corner: Align2, picture: Rect) {
    let galley =
        ui.painter().layout_no_wrap(text.into(), FontId::proportional(TEXT), Color32::WHITE);
    let padding = vec2(5.0, 1.0);
    let frame = corner.align_size_within_rect(galley.size() + 2.0 * padding, picture);
    ui.painter().rect_filled(frame, theme::RADIUS, theme::ACCENT);
    ui.painter().galley(frame.min + padding, galley, Color32::WHITE);
}

/// Shows a More button on the level that has the pointer or the keyboard. Returns whether it was used.
fn more_button(ui: &mut Ui, inner: Rect, level: &Response) -> bool {
    if !level.has_focus() && !ui.rect_contains_pointer(level.rect) {
        return false;
    }
    let place =
        Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(44.0, CAPTION - 2.0), inner.expand(2.0));
    ui.spacing_mut().button_padding.x = 2.0;
    let button = ui.place(
        place,
        egui::Button::new(egui::RichText::new("More").size(TEXT)).small().sense(Sense::CLICK),
    );
    button.on_hover_text("Show more levels like this one (M)").clicked()
        || level.has_focus() && ui.input(|input| input.key_pressed(Key::M))
}
