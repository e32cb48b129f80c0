//! A page of mazes to pick from.

use egui::{RichText, Ui, vec2};

use crate::{
    editor::Gallery,
    ui::{textures::Textures, theme, widgets},
};

/// Returns the one that was picked.
pub(super) fn show(
    ui: &mut Ui,
    gallery: &Gallery,
    textures: &mut Textures,
    height: f32,
) -> Option<usize> {
    const CAPTION: f32 = 20.0;
    let candidates = &gallery.candidates;
    let slot = |columns: usize| {
        vec2(
            widgets::share(ui, columns),
            (height / candidates.len().div_ceil(columns) as f32 - theme::GAP).clamp(110.0, 270.0),
        )
    };
    // Four or six across, whichever gives the larger pictures in this window.
    let columns = [4, 6]
        .into_iter()
        .max_by_key(|&columns| (slot(columns) - vec2(0.0, CAPTION)).min_elem() as i32)
        .unwrap_or(4);
    let size = slot(columns).min(vec2(f32::INFINITY, slot(columns).x * 1.1 + CAPTION));
    let mut taken = None;
    let order = gallery.order();
    for (row, jobs) in candidates.chunks(columns).enumerate() {
        ui.horizontal(|ui| {
            for column in 0..jobs.len() {
                let index =
                    order.as_ref().map_or(usize::MAX, |order| order[row * columns + column]);
                let candidate = match candidates.get(index).and_then(|job| job.result()) {
                    Some(Ok(candidate)) => candidate,
                    Some(Err(why)) => {
                        ui.add_sized(
                            size,
                            egui::Label::new(RichText::new(why).small().weak()).wrap(),
                        );
                        continue;
                    }
                    None => {
                        let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
                        egui::Spinner::new().paint_at(
                            ui,
                            egui::Rect::from_center_size(rect.center(), vec2(24.0, 24.0)),
                        );
                        continue;
                    }
                };
                let name = format!("Level {}", index + 1);
                let (response, _) = widgets::row(ui, size, &name, false);
                if row + column == 0 && ui.memory(egui::Memory::focused).is_none() {
                    response.request_focus();
                }
                let frame = response.rect.shrink(4.0);
                textures.paint_thumbnail(
                    ui.painter(),
                    &candidate.thumbnail,
                    frame.with_max_y(frame.bottom() - CAPTION + 4.0),
                );
                ui.painter().text(
                    frame.center_bottom(),
                    egui::Align2::CENTER_BOTTOM,
                    gallery.difficulty(index).map_or_else(String::new, |difficulty| {
                        format!("Difficulty {difficulty:.0}")
                    }),
                    egui::FontId::proportional(11.0),
                    ui.visuals().weak_text_color(),
                );
                taken = taken.or(response.on_hover_text(name).clicked().then_some(index));
            }
        });
    }
    taken
}
