//! Icons, painted as lines because the default fonts have none.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::{editor::Tool, maze::Symmetry};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Tool(Tool),
    Mirror(Symmetry),
    Tick,
    Cross,
    Warning,
    Play,
    Stop,
}

/// Draws in a square from -8 to 8.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    unit: f32,
    stroke: Stroke,
}

impl Pen<'_> {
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

    fn dot(&self, x: f32, y: f32, radius: f32) {
        self.painter.circle_filled(
            self.centre + vec2(x, y) * self.unit,
            radius * self.unit,
            self.stroke.color,
        );
    }
}

const BOX: [(f32, f32); 4] = [(-7.0, -5.5), (7.0, -5.5), (7.0, 5.5), (-7.0, 5.5)];

impl Icon {
    pub(super) fn paint(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        let pen = Pen { painter, centre, unit: side / 16.0, stroke: Stroke::new(1.5, colour) };
        match self {
            Self::Tool(tool) => draw_tool(&pen, tool),
            Self::Mirror(mirror) => {
                for &(flip_x, flip_y) in mirror.flips() {
                    let (x, y) = (if flip_x { 1.0 } else { -1.0 }, if flip_y { 1.0 } else { -1.0 });
                    pen.line(&[(7.0 * x, 2.5 * y), (7.0 * x, 6.5 * y), (2.5 * x, 6.5 * y)]);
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
            Self::Play => pen.solid(&[(-4.5, -6.5), (6.5, 0.0), (-4.5, 6.5)]),
            Self::Stop => drop(painter.rect_filled(
                Rect::from_center_size(centre, Vec2::splat(side * 0.7)),
                1,
                colour,
            )),
        }
    }
}

fn draw_tool(pen: &Pen<'_>, tool: Tool) {
    match tool {
        Tool::Brush => {
            pen.outline(&[(4.0, -7.0), (7.0, -4.0), (-2.5, 5.5), (-6.5, 6.5), (-5.5, 2.5)]);
            pen.line(&[(1.8, -4.8), (4.8, -1.8)]);
        }
        Tool::Line => {
            pen.line(&[(-6.0, 6.0), (6.0, -6.0)]);
            pen.dot(-6.0, 6.0, 2.0);
            pen.dot(6.0, -6.0, 2.0);
        }
        Tool::Rectangle => pen.outline(&BOX),
        Tool::Block => pen.solid(&BOX),
        Tool::Fill => {
            pen.outline(&[(-1.5, -6.5), (4.5, -0.5), (-1.5, 5.5), (-7.5, -0.5)]);
            pen.solid(&[(-7.5, -0.5), (4.5, -0.5), (-1.5, 5.5)]);
            pen.dot(6.3, 4.6, 1.9);
        }
        Tool::Pick => {
            pen.line(&[(0.5, -3.0), (-5.5, 3.0), (-6.5, 6.5), (-3.0, 5.5), (3.0, -0.5)]);
            pen.line(&[(-1.0, -5.0), (5.0, 1.0)]);
            pen.dot(4.2, -4.2, 3.0);
        }
        Tool::Select => {
            for (x, y) in BOX {
                pen.line(&[(x, y * 0.3), (x, y), (x * 0.35, y)]);
            }
        }
        Tool::House => {
            pen.line(&[
                (-2.5, -5.5),
                (-7.5, -5.5),
                (-7.5, 6.0),
                (7.5, 6.0),
                (7.5, -5.5),
                (2.5, -5.5),
            ]);
            pen.dot(0.0, 0.0, 2.8);
            pen.solid(&[(-2.8, 0.0), (2.8, 0.0), (2.8, 3.4), (-2.8, 3.4)]);
        }
        Tool::Tunnel => {
            for side in [-1.0, 1.0] {
                pen.line(&[(-8.0, 6.0 * side), (8.0, 6.0 * side)]);
                pen.line(&[(3.5 * side, -3.0), (6.5 * side, 0.0), (3.5 * side, 3.0)]);
            }
            pen.line(&[(-6.0, 0.0), (6.0, 0.0)]);
        }
    }
}
