//! What is drawn over the maze: the tool's reach, the selection, routes and previews.

use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{ShownRoute, cells::Brushwork};
use crate::{
    editor::{Editor, Findings},
    maze::{Area, Pos},
    render::{ERROR, WARNING},
    ui::theme::{self, ON_CANVAS},
};

fn dashed(work: &Brushwork<'_>, from: Pos2, to: Pos2, colour: Color32) {
    // Clipped first, since a long line close up would make thousands of dashes.
    let bounds = work.view.rect.expand(4.0);
    work.painter.extend(Shape::dashed_line(
        &[bounds.clamp(from), bounds.clamp(to)],
        Stroke::new(1.0, colour),
        5.0,
        4.0,
    ));
}

pub(super) fn tools(work: &Brushwork<'_>, editor: &Editor) {
    let (hand, view, painter) = (&editor.tab().hand, work.view, work.painter);
    let size = editor.tab().maze().grid.size();
    let whole = view.frame(size.area()).expand(view.cell() / 2.0);
    if hand.mirror.mirrors_x() {
        dashed(work, whole.center_top(), whole.center_bottom(), ON_CANVAS);
    }
    if hand.mirror.mirrors_y() {
        dashed(work, whole.left_center(), whole.right_center(), ON_CANVAS);
    }
    if let Some(area) = hand.selection {
        let frame = view.frame(area);
        painter.rect_filled(frame, 0, ON_CANVAS.gamma_multiply(0.12));
        let corners = [
            frame.left_top(),
            frame.right_top(),
            frame.right_bottom(),
            frame.left_bottom(),
            frame.left_top(),
        ];
        for side in corners.windows(2) {
            dashed(work, side[0], side[1], Color32::WHITE);
        }
    }
    // With a menu open it shows which row and column its commands mean.
    if hand.hover.is_some() || hand.by_keyboard || egui::Popup::is_any_open(painter.ctx()) {
        for (index, area) in editor.footprint().into_iter().enumerate() {
            let stroke = if index == 0 {
                Stroke::new(1.5, Color32::WHITE)
            } else {
                Stroke::new(1.0, ON_CANVAS)
            };
            painter.rect_stroke(view.frame(area), 2, stroke, StrokeKind::Outside);
        }
    }
}

pub(super) fn spotlight(work: &Brushwork<'_>, area: Area) {
    let frame = work.view.frame(area).expand(5.0);
    work.painter.rect_stroke(
        frame,
        6,
        Stroke::new(6.0, Color32::from_black_alpha(180)),
        StrokeKind::Middle,
    );
    work.painter.rect_stroke(frame, 6, Stroke::new(2.5, Color32::WHITE), StrokeKind::Middle);
}

/// From far away a marked cell is a speck, so each problem gets a ring as well.
pub(super) fn problem_pins(work: &Brushwork<'_>, findings: &Findings) {
    if work.detailed().is_some() {
        return;
    }
    for problem in findings.verdict.problems() {
        if let Some(&pos) = problem.cells.first() {
            let (centre, stroke) =
                (work.view.middle(pos), |colour| Stroke::new(1.5, theme::colour(colour)));
            let triangle =
                [vec2(0.0, -8.0), vec2(7.0, 5.0), vec2(-7.0, 5.0)].map(|offset| centre + offset);
            work.painter.add(if problem.is_error() {
                Shape::circle_stroke(centre, 7.0, stroke(ERROR))
            } else {
                Shape::closed_line(triangle.into(), stroke(WARNING))
            });
        }
    }
}

/// Outlines the cells that a repair would change.
pub(super) fn changes(work: &Brushwork<'_>, cells: &[Pos]) {
    const MOST: usize = 2000;
    let green = Color32::from_rgb(88, 230, 141);
    let frames = cells
        .iter()
        .map(|&pos| work.view.frame(Area::of_cell(pos)))
        .filter(|&frame| work.view.rect.intersects(frame));
    for frame in frames.take(MOST) {
        let frame = Rect::from_center_size(frame.center(), frame.size().max(Vec2::splat(8.0)));
        work.painter.rect(
            frame,
            2,
            green.gamma_multiply(0.2),
            Stroke::new(2.0, green),
            StrokeKind::Middle,
        );
    }
}

pub(super) fn route(work: &Brushwork<'_>, ShownRoute { route, colour }: &ShownRoute) {
    let (view, painter) = (work.view, work.painter);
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

    let label = painter.layout_no_wrap(
        format!("{:.1} s", route.seconds),
        FontId::proportional(13.0),
        Color32::BLACK,
    );
    let inside = view.rect.shrink2(label.size() / 2.0 + Vec2::splat(8.0));
    let centre =
        (view.middle(here) + vec2(0.0, view.cell() / 2.0 + 14.0)).min(inside.max).max(inside.min);
    let frame = Align2::CENTER_CENTER.anchor_size(centre, label.size());
    painter.rect_filled(frame.expand2(vec2(6.0, 2.0)), 8, *colour);
    painter.galley(frame.min, label, Color32::BLACK);
}
