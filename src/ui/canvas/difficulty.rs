//! The marks of the edits that are suggested to change the difficulty.

use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};

use super::{cells::CanvasPainter, overlays};
use crate::{
    editor::{Tab, View},
    rating::{Direction, Suggestion},
};

/// The size of a suggestion's mark, in points.
const MARK: Vec2 = vec2(40.0, 24.0);
const HARDER: Color32 = Color32::from_rgb(255, 176, 96);
const EASIER: Color32 = Color32::from_rgb(120, 226, 170);

/// Above its cell, so that the preview can be seen.
fn mark_centre(suggestion: &Suggestion, view: &View) -> Pos2 {
    let centre = view.middle(suggestion.edit.place) - vec2(0.0, view.cell() / 2.0 + 12.0);
    view.rect.shrink2(MARK / 2.0).clamp(centre)
}

/// The suggestion whose mark is under the pointer.
pub(super) fn suggestion_at(pointer: Pos2, tab: &Tab) -> Option<usize> {
    let is_hit = |suggestion| {
        Rect::from_center_size(mark_centre(suggestion, &tab.view()), MARK).contains(pointer)
    };
    if tab.drag().is_some() || tab.play_test().is_some() {
        None
    } else {
        tab.suggestions().iter().position(is_hit)
    }
}

pub(super) fn draw(canvas: &CanvasPainter<'_>, tab: &Tab) {
    let view = canvas.view;
    if let Some((direction, _)) = tab.advice() {
        let colour = if direction == Direction::Harder { HARDER } else { EASIER };
        for suggestion in tab.suggestions() {
            let cells = suggestion.edit.maze.grid.differences(&tab.maze().grid);
            overlays::outline(canvas, &cells.collect::<Vec<_>>(), Stroke::new(1.5, colour));
            overlays::caption(
                canvas,
                suggestion.effect.figure(),
                mark_centre(suggestion, view),
                colour,
            );
        }
    }
}
