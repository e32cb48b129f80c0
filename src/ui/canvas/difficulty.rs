//! The marks about difficulty: suggested edits, what a click would do, and the user's last game.

use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};

use super::{cells::CanvasPainter, overlays};
use crate::{
    editor::{PlayedRoute, Tab, View},
    rating::{Direction, Suggestion},
    ui::theme,
};

/// The size of a suggestion's mark, in points.
const MARK: Vec2 = vec2(40.0, 24.0);
const HARDER: Color32 = Color32::from_rgb(255, 176, 96);
const EASIER: Color32 = Color32::from_rgb(120, 226, 170);
const ROUTE: Color32 = Color32::from_rgb(255, 226, 30);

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
    if let Some(game) = &tab.last_game {
        route(canvas, game);
    }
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
    if let Some((pos, words)) = tab.click_effect.caption() {
        overlays::caption(
            canvas,
            words,
            view.middle(pos) - vec2(0.0, view.cell() + 12.0),
            theme::ON_CANVAS,
        );
    }
}

fn route(canvas: &CanvasPainter<'_>, game: &PlayedRoute) {
    let view = canvas.view;
    let stroke = Stroke::new((view.cell() * 0.16).clamp(1.5, 4.0), ROUTE.gamma_multiply(0.45));
    // No line is drawn for a step through a tunnel.
    for step in game.cells.windows(2).filter(|step| step[0].distance(step[1]) == 1) {
        canvas.painter.line_segment([view.middle(step[0]), view.middle(step[1])], stroke);
    }
    if game.is_caught
        && let Some(&end) = game.cells.last()
    {
        canvas.painter.circle_stroke(
            view.middle(end),
            0.6 * view.figure_cell(),
            Stroke::new(2.0, ROUTE),
        );
        overlays::caption(
            canvas,
            "Caught".into(),
            view.middle(end) + vec2(0.0, view.figure_cell() + 8.0),
            ROUTE,
        );
    }
}
