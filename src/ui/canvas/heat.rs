//! Where the bot dies. More deaths are brighter, so it reads without any colour vision.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Vec2};

use super::cells::CanvasPainter;
use crate::{editor::Editor, rating::Rating};

/// The radius of a glow, in cells.
const GLOW: f32 = 2.0;
const CORNERS: u32 = 16;

/// The rating whose deaths are on the canvas.
pub(super) fn shown(editor: &Editor) -> Option<&Rating> {
    let tab = editor.tab();
    let is_shown =
        editor.preferences().show_deaths && tab.play_test().is_none() && tab.drag().is_none();
    if is_shown { tab.meter.rating() } else { None }
}

pub(super) fn draw(canvas: &CanvasPainter<'_>, rating: &Rating) {
    let view = canvas.view;
    let mut mesh = Mesh::default();
    let most = rating.peak_deaths() as f32;
    canvas.painter.rect_filled(view.rect, 0, Color32::from_black_alpha(70));
    for (pos, count) in rating.deaths() {
        let centre = view.middle(pos);
        let first = mesh.vertices.len() as u32;
        // With no opacity, light is added: glows that overlap go from amber to white.
        let [r, g, b] =
            [230.0, 130.0, 40.0].map(|channel: f32| (channel * count as f32 / most) as u8);
        mesh.colored_vertex(centre, Color32::from_rgba_premultiplied(r, g, b, 0));
        for corner in 0..CORNERS {
            let outward = Vec2::angled(TAU * corner as f32 / CORNERS as f32);
            mesh.colored_vertex(centre + outward * GLOW * view.figure_cell(), Color32::TRANSPARENT);
            mesh.add_triangle(first, first + 1 + corner, first + 1 + (corner + 1) % CORNERS);
        }
    }
    canvas.painter.add(mesh);
}
