//! The marks of problems on the cells.

use egui::{Color32, Pos2, Shape, Stroke, vec2};

use super::{cells::CanvasPainter, overlays};
use crate::{
    editor::{Findings, Mark},
    maze::{Area, Pos},
    render::{CUT_OFF, ERROR, Sprite, WARNING, ghost_colour},
    ui::theme,
};

/// The strength of the marks while the maze is unfinished.
const QUIET: f32 = 0.55;

pub(super) fn colour(mark: Mark) -> Color32 {
    theme::colour(match mark {
        Mark::Error => ERROR,
        Mark::Warning => WARNING,
        Mark::CutOff => CUT_OFF,
    })
}

pub(super) fn draw(canvas: &mut CanvasPainter<'_>, findings: &Findings) {
    let opacity = if findings.is_unfinished() { QUIET } else { 1.0 };
    let Some(area) = canvas.detailed() else { return pins(canvas, findings, opacity) };
    for (mark, sprite) in [
        (Mark::CutOff, Sprite::CutOff),
        (Mark::Warning, Sprite::WarningMark),
        (Mark::Error, Sprite::ErrorMark),
    ] {
        let mut cells: Vec<Pos> =
            area.grown(1).cells().filter(|&pos| findings.mark(pos) == Some(mark)).collect();
        let colour = colour(mark).gamma_multiply(opacity);
        for &pos in &cells {
            canvas.painter.rect_filled(
                canvas.view.frame(Area::of_cell(pos)),
                0,
                colour.gamma_multiply(0.24),
            );
        }
        if mark == Mark::CutOff || !findings.is_unfinished() {
            overlays::outline(canvas, &cells, Stroke::new(1.5, colour));
        }
        // Floor that is cut off is hatched all over, and any other patch bears one sign.
        cells.retain(|&pos| mark == Mark::CutOff || findings.has_sign(pos));
        canvas.batch(sprite, &cells, opacity.sqrt());
    }
}

/// Draws the walk that each lost ghost really takes, and where it gets stuck.
pub(super) fn lost_walks(canvas: &CanvasPainter<'_>, findings: &Findings) {
    let view = canvas.view;
    for (ghost, walk) in &findings.lost_walks {
        let colour = theme::colour(ghost_colour(*ghost));
        let stroke = Stroke::new((view.cell() * 0.12).clamp(1.5, 4.0), colour);
        // No line is drawn for a step through a tunnel.
        for leg in walk.chunk_by(|a, b| a.distance(*b) <= 1) {
            let points: Vec<Pos2> = leg.iter().map(|&pos| view.middle(pos)).collect();
            canvas.painter.extend(Shape::dashed_line(
                &points,
                stroke,
                view.figure_cell() * 0.4,
                view.figure_cell() * 0.25,
            ));
        }
        if let Some(&end) = walk.last() {
            canvas.painter.circle_stroke(view.middle(end), 0.55 * view.figure_cell(), stroke);
            overlays::caption(
                canvas,
                "Stuck".into(),
                view.middle(end) + vec2(0.0, view.figure_cell() + 6.0),
                colour,
            );
        }
    }
}

/// From far away a marked cell is a speck, so each problem gets a ring or a triangle.
fn pins(canvas: &CanvasPainter<'_>, findings: &Findings, opacity: f32) {
    for problem in &findings.shown {
        if let Some(&pos) = problem.cells.first() {
            let centre = canvas.view.middle(pos);
            let stroke = |mark| Stroke::new(1.5, colour(mark).gamma_multiply(opacity));
            let triangle =
                [vec2(0.0, -8.0), vec2(7.0, 5.0), vec2(-7.0, 5.0)].map(|offset| centre + offset);
            canvas.painter.add(if problem.is_error() {
                Shape::circle_stroke(centre, 7.0, stroke(Mark::Error))
            } else {
                Shape::closed_line(triangle.into(), stroke(Mark::Warning))
            });
        }
    }
}
