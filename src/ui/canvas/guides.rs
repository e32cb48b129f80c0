//! What helps to count and place cells while editing: the grid, the codes, the axes and the guides for corridors.

use egui::{Color32, FontId, Stroke, vec2};

use super::{cells::CanvasPainter, overlays};
use crate::{
    edit::corridor::Guides,
    editor::{Revision, Tab},
    maze::{Area, Grid, Symmetry, Team, Tile},
    render::team_colour,
    ui::theme::{self, ON_CANVAS},
};

/// The least width of a cell, in points, that its code fits in.
const MIN_CODE_CELL: f32 = 12.0;

pub(super) fn grid_lines(canvas: &CanvasPainter<'_>) {
    let Some(area) = canvas.detailed() else { return };
    let frame = canvas.view.frame(area);
    let cell = canvas.view.cell();
    let stroke = Stroke::new(
        1.0 / canvas.painter.pixels_per_point(),
        Color32::from_rgba_unmultiplied(150, 170, 255, 30),
    );
    for column in 0..=area.width() {
        canvas.painter.vline(frame.left() + column as f32 * cell, frame.y_range(), stroke);
    }
    for row in 0..=area.height() {
        canvas.painter.hline(frame.x_range(), frame.top() + row as f32 * cell, stroke);
    }
}

/// The rows and columns where a new corridor leaves walls of the usual thickness, and the maze that they suit.
#[derive(Default)]
pub(super) struct CorridorGuides(Option<(Revision, Guides)>);

impl CorridorGuides {
    /// Draws the guides faintly over the walls. They stay still during a stroke.
    pub(super) fn draw(&mut self, canvas: &CanvasPainter<'_>, tab: &Tab) {
        let (grid, revision) = (&tab.maze().grid, tab.document.committed_revision());
        let Some(area) =
            canvas.detailed().and_then(|area| area.intersection(grid.area().grown(-1)))
        else {
            return;
        };
        self.0.take_if(|(known, _)| *known != revision);
        let (_, guides) = self
            .0
            .get_or_insert_with(|| (revision, Guides::of(&tab.document.committed_maze().grid)));
        let stroke = Stroke::new(1.0, ON_CANVAS.gamma_multiply(0.36));
        for cells in guides.within(area) {
            for run in cells.split(|&pos| grid.at(pos) != Tile::Wall) {
                if let [first, .., last] = *run {
                    canvas.painter.line_segment(
                        [canvas.view.middle(first), canvas.view.middle(last)],
                        stroke,
                    );
                }
            }
        }
    }
}

/// Writes each cell's code on it, where that fits.
pub(super) fn codes(canvas: &CanvasPainter<'_>, grid: &Grid) {
    let cell = canvas.view.cell();
    let Some(area) = canvas.detailed().filter(|_| cell >= MIN_CODE_CELL) else { return };
    // The picture is dimmed, so that the digits can be read on top of it.
    canvas.painter.rect_filled(canvas.view.frame(area), 0, Color32::from_black_alpha(150));
    let font = FontId::proportional((cell * 0.62).round().min(28.0));
    let digits = Tile::ALL.map(|tile| {
        canvas.painter.layout_no_wrap(tile.code().to_string(), font.clone(), Color32::PLACEHOLDER)
    });
    for pos in area.cells() {
        let tile = grid.at(pos);
        let colour = match tile {
            Tile::Wall => Color32::from_rgb(120, 146, 255),
            Tile::Floor => Color32::from_gray(140),
            _ => Color32::WHITE,
        };
        let digit = digits[tile as usize].clone();
        canvas.painter.galley(canvas.view.middle(pos) - digit.size() / 2.0, digit, colour);
    }
}

pub(super) fn axes(canvas: &CanvasPainter<'_>, bounds: Area, symmetry: Symmetry) {
    let whole = canvas.view.frame(bounds).expand(canvas.view.cell() / 2.0);
    if symmetry.mirrors_x() {
        overlays::dashed(canvas, whole.center_top(), whole.center_bottom(), ON_CANVAS);
    }
    if symmetry.mirrors_y() {
        overlays::dashed(canvas, whole.left_center(), whole.right_center(), ON_CANVAS);
    }
    if symmetry == Symmetry::HalfTurn {
        // The maze turns about its middle, so a small cross there stands for the axes.
        for arm in [egui::Vec2::X, egui::Vec2::Y].map(|arm| arm * 1.5 * canvas.view.cell()) {
            overlays::dashed(canvas, whole.center() - arm, whole.center() + arm, ON_CANVAS);
        }
    }
}

/// Tints each half of a capture layout in its team's colour, and draws the line between them.
pub(super) fn team_halves(canvas: &CanvasPainter<'_>, bounds: Area) {
    let frame = canvas.view.frame(bounds);
    let midline = frame.left() + (bounds.width() / 2) as f32 * canvas.view.cell();
    for (team, half, side) in
        [(Team::Red, frame.with_max_x(midline), -1.0), (Team::Blue, frame.with_min_x(midline), 1.0)]
    {
        let colour = theme::colour(team_colour(team));
        canvas.painter.rect_filled(half, 0, colour.gamma_multiply(0.13));
        canvas.painter.vline(
            midline + side,
            frame.expand2(vec2(0.0, 8.0)).y_range(),
            Stroke::new(2.0, colour),
        );
    }
}
