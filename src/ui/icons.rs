//! Icons, painted as lines because the default fonts have none.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::{editor::IconPart, maze::Symmetry};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Drawn(&'static [IconPart]),
    Mirror(Symmetry),
    Tick,
    Cross,
    Warning,
    Fold { is_open: bool },
    Play,
    Stop,
}

/// Draws in a square from -8 to 8.
struct IconPen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    unit: f32,
    stroke: Stroke,
}

impl IconPen<'_> {
    fn points(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.centre + vec2(x, y) * self.unit).collect()
    }

    fn line(&self, points: &[(f32, f32)]) {
        self.painter.line(self.points(points), self.stroke);
    }

    fn outline(&self, points: &[(f32, f32)]) {
        self.painter.add(Shape::closed_line(self.points(points), self.stroke));
    }

    fn solid(&self, points: &[(f32, f32)]) {
        self.painter.add(Shape::convex_polygon(
            self.points(points),
            self.stroke.color,
            Stroke::NONE,
        ));
    }

    fn draw(&self, part: IconPart) {
        match part {
            IconPart::Line(points) => self.line(points),
            IconPart::Outline(points) => self.outline(points),
            IconPart::Solid(points) => self.solid(points),
            IconPart::Dot(x, y, radius) => self.dot(x, y, radius),
        }
    }

    fn dot(&self, x: f32, y: f32, radius: f32) {
        self.painter.circle_filled(
            self.centre + vec2(x, y) * self.unit,
            radius * self.unit,
            self.stroke.color,
        );
    }
}

impl Icon {
    pub(super) fn paint(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        let pen = IconPen { painter, centre, unit: side / 16.0, stroke: Stroke::new(1.5, colour) };
        match self {
            Self::Drawn(marks) => marks.iter().for_each(|&part| pen.draw(part)),
            Self::Mirror(mirror) => {
                for &(flip_x, flip_y) in mirror.flips() {
                    let x = if flip_x { 1.0 } else { -1.0 };
                    let y = if flip_y { 1.0 } else { -1.0 };
                    pen.line(&[(7.0 * x, 2.5 * y), (7.0 * x, 6.5 * y), (2.5 * x, 6.5 * y)]);
                }
                if mirror == Symmetry::HalfTurn {
                    painter.circle_filled(centre, side / 10.0, colour);
                }
                let axis = Stroke::new(1.0, colour.gamma_multiply(0.7));
                for (shown, reach) in [(mirror.mirrors_x(), Vec2::Y), (mirror.mirrors_y(), Vec2::X)]
                {
                    if shown {
                        painter.line_segment(
                            [centre - reach * side / 2.0, centre + reach * side / 2.0],
                            axis,
                        );
                    }
                }
            }
            Self::Tick => pen.line(&[(-6.0, 0.5), (-2.0, 5.0), (6.5, -5.0)]),
            Self::Cross => {
                pen.line(&[(-5.0, -5.0), (5.0, 5.0)]);
                pen.line(&[(-5.0, 5.0), (5.0, -5.0)]);
            }
            Self::Warning => pen.outline(&[(0.0, -6.0), (6.5, 5.5), (-6.5, 5.5)]),
            Self::Fold { is_open: true } => pen.solid(&[(-7.0, -4.0), (7.0, -4.0), (0.0, 6.0)]),
            Self::Fold { is_open: false } => pen.solid(&[(-4.0, -7.0), (6.0, 0.0), (-4.0, 7.0)]),
            Self::Play => pen.solid(&[(-4.5, -6.5), (6.5, 0.0), (-4.5, 6.5)]),
            Self::Stop => drop(painter.rect_filled(
                Rect::from_center_size(centre, Vec2::splat(side * 0.7)),
                1,
                colour,
            )),
        }
    }
}
