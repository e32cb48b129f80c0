//! What is drawn over the maze: the tool's reach, the selection, routes and previews.

use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{cells::CanvasPainter, highlights::ShownRoute};
use crate::{
    editor::{Editor, Footprint, FootprintStyle},
    maze::{Area, CellSet, Maze, Pos},
    render::{LOCK, Sprite},
    ui::theme::{self, ON_CANVAS},
};

const ADDED: Color32 = Color32::from_rgb(88, 230, 141);

pub(super) fn dashed(canvas: &CanvasPainter<'_>, from: Pos2, to: Pos2, colour: Color32) {
    // Clipped first, since a long line close up would make thousands of dashes.
    let bounds = canvas.view.rect.expand(4.0);
    canvas.painter.extend(Shape::dashed_line(
        &[bounds.clamp(from), bounds.clamp(to)],
        Stroke::new(1.0, colour),
        5.0,
        4.0,
    ));
}

pub(super) fn tools(canvas: &CanvasPainter<'_>, editor: &Editor, is_on_handle: bool) {
    let tool_state = &editor.tab().tool_state;
    let view = canvas.view;
    let painter = canvas.painter;
    let size = editor.tab().maze().grid.size();
    // A command on the selection also changes its mirror images, so those show too.
    let images = tool_state
        .selection
        .into_iter()
        .flat_map(|area| tool_state.mirror().area_images(area, size));
    for (index, area) in images.enumerate() {
        let frame = view.frame(area);
        let colour = if index == 0 { Color32::WHITE } else { ON_CANVAS.gamma_multiply(0.6) };
        painter.rect_filled(
            frame,
            0,
            ON_CANVAS.gamma_multiply(if index == 0 { 0.12 } else { 0.06 }),
        );
        let corners = [
            frame.left_top(),
            frame.right_top(),
            frame.right_bottom(),
            frame.left_bottom(),
            frame.left_top(),
        ];
        for side in corners.windows(2) {
            dashed(canvas, side[0], side[1], colour);
        }
    }
    // While a menu is open, the outline shows which row and column the menu's commands mean.
    if (tool_state.hover.is_some() && !is_on_handle)
        || tool_state.by_keyboard
        || egui::Popup::is_any_open(painter.ctx())
    {
        for mark in editor.footprint() {
            footprint(canvas, mark);
        }
    }
    if let Some(drag) = editor.tab().drag().filter(|drag| {
        editor.toolbox().tool.spans && drag.gesture.footprint().is_none() && drag.start != drag.last
    }) {
        let end = (editor.toolbox().tool.end)(drag.start, drag.last);
        let area = tool_state
            .selection
            .or_else(|| Area::spanning(drag.start, end).intersection(size.area()));
        if let Some(area) = area {
            let beside = view.middle(drag.last) + Vec2::splat(view.cell() / 2.0) + vec2(26.0, 12.0);
            caption(canvas, area.size().to_string(), beside, ON_CANVAS);
        }
    }
}

fn footprint(canvas: &CanvasPainter<'_>, Footprint(area, style): Footprint) {
    let frame = canvas.view.frame(area);
    let painter = canvas.painter;
    match style {
        FootprintStyle::Own => {
            _ = painter.rect_stroke(frame, 2, (1.5, Color32::WHITE), StrokeKind::Outside);
        }
        FootprintStyle::Image => {
            _ = painter.rect_stroke(frame, 2, (1.0, ON_CANVAS), StrokeKind::Outside);
        }
        FootprintStyle::Draggable => {
            let fill = ON_CANVAS.gamma_multiply(0.25);
            painter.rect(frame, 4, fill, (1.0, ON_CANVAS), StrokeKind::Outside);
        }
        FootprintStyle::Opens => {
            painter.rect_filled(frame, 0, Color32::from_black_alpha(200));
            for arm in [Vec2::X, Vec2::Y].map(|arm| arm * canvas.view.cell() * 0.28) {
                painter.line_segment(
                    [frame.center() - arm, frame.center() + arm],
                    Stroke::new(2.0, ADDED),
                );
            }
        }
    }
}

pub(super) fn highlighted_area(canvas: &CanvasPainter<'_>, area: Area) {
    let frame = canvas.view.frame(area).expand(5.0);
    canvas.painter.rect_stroke(
        frame,
        6,
        Stroke::new(6.0, Color32::from_black_alpha(180)),
        StrokeKind::Middle,
    );
    canvas.painter.rect_stroke(frame, 6, Stroke::new(2.5, Color32::WHITE), StrokeKind::Middle);
}

/// Lights up the cells of the panel's row that is under the pointer.
pub(super) fn lit(canvas: &CanvasPainter<'_>, cells: &CellSet) {
    const MOST: usize = 20_000;
    let frames = cells.cells().map(|pos| canvas.view.frame(Area::of_cell(pos)));
    for frame in frames.filter(|&frame| canvas.view.rect.intersects(frame)).take(MOST) {
        let frame = Rect::from_center_size(frame.center(), frame.size().max(Vec2::splat(4.0)));
        canvas.painter.rect_filled(frame, 0, Color32::from_white_alpha(110));
    }
}

/// Outlines the cells that a repair would change.
pub(super) fn changes(canvas: &CanvasPainter<'_>, cells: &[Pos]) {
    const MOST: usize = 2000;
    let frames = cells
        .iter()
        .map(|&pos| canvas.view.frame(Area::of_cell(pos)))
        .filter(|&frame| canvas.view.rect.intersects(frame));
    for frame in frames.take(MOST) {
        let frame = Rect::from_center_size(frame.center(), frame.size().max(Vec2::splat(8.0)));
        canvas.painter.rect(
            frame,
            2,
            ADDED.gamma_multiply(0.2),
            Stroke::new(2.0, ADDED),
            StrokeKind::Middle,
        );
    }
}

pub(super) fn route(canvas: &CanvasPainter<'_>, ShownRoute { route, colour }: &ShownRoute) {
    let view = canvas.view;
    let painter = canvas.painter;
    let stroke = Stroke::new((view.cell() * 0.2).clamp(2.0, 6.0), *colour);
    let mut leg = vec![route.start];
    let mut here = route.start;
    for (index, &(dir, next)) in route.steps.iter().enumerate() {
        if here.next(dir) != next {
            leg.push(here.next(dir));
            painter.line(leg.drain(..).map(|pos| view.middle(pos)).collect(), stroke);
            leg.push(next.next(dir.opposite()));
        }
        if route.steps.get(index + 1).is_none_or(|&(onward, _)| onward != dir) {
            leg.push(next);
        }
        here = next;
    }
    painter.line(leg.into_iter().map(|pos| view.middle(pos)).collect(), stroke);

    caption(
        canvas,
        format!("{:.1} s", route.seconds),
        view.middle(here) + vec2(0.0, view.cell() / 2.0 + 14.0),
        *colour,
    );
}

/// Tints the locked cells, and draws a fine line round them.
pub(super) fn locks(canvas: &mut CanvasPainter<'_>, maze: &Maze) {
    let Some(area) = canvas.detailed().filter(|_| !maze.locks.is_empty()) else { return };
    let cells: Vec<Pos> = area.cells().filter(|&pos| maze.is_locked(pos)).collect();
    canvas.batch(Sprite::Lock, &cells, 1.0);
    outline(canvas, &cells, Stroke::new(1.0, theme::colour(LOCK).gamma_multiply(0.55)));
}

/// One line round `cells`, however they lie.
pub(super) fn outline(canvas: &CanvasPainter<'_>, cells: &[Pos], stroke: Stroke) {
    let inside: CellSet = cells.iter().copied().collect();
    for &pos in cells {
        let frame = canvas.view.frame(Area::of_cell(pos));
        let sides = [
            [frame.left_top(), frame.left_bottom()],
            [frame.right_top(), frame.right_bottom()],
            [frame.left_top(), frame.right_top()],
            [frame.left_bottom(), frame.right_bottom()],
        ];
        for (_, side) in
            pos.neighbours().into_iter().zip(sides).filter(|(near, _)| !inside.has(*near))
        {
            canvas.painter.line_segment(side, stroke);
        }
    }
}

/// A small label, as near to `centre` as keeps it in sight.
pub(super) fn caption(canvas: &CanvasPainter<'_>, text: String, centre: Pos2, colour: Color32) {
    let label = canvas.painter.layout_no_wrap(text, FontId::proportional(13.0), Color32::BLACK);
    let inside = canvas.view.rect.shrink2(label.size() / 2.0 + Vec2::splat(8.0));
    let frame =
        Align2::CENTER_CENTER.anchor_size(centre.min(inside.max).max(inside.min), label.size());
    canvas.painter.rect_filled(frame.expand2(vec2(6.0, 2.0)), 8, colour);
    canvas.painter.galley(frame.min, label, Color32::BLACK);
}
