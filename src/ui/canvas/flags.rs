//! The flags on the ghosts' scatter corners.
//!
//! A flag leans out of its cell, so that the cell can still be seen and painted. It is picked up by its
//! cloth, exactly where that is drawn.

use std::f32::consts::{FRAC_PI_4, PI, SQRT_2};

use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::cells::CanvasPainter;
use crate::{
    editor::{Editor, Findings, Tab, View},
    maze::{Maze, Tile},
    render::{ERROR, WARNING, ghost_colour},
    ui::{icons::Icon, theme},
};

/// How many flags fit round one cell. Any more stand further out.
const RING: usize = 6;

pub(super) struct Flag {
    pub(super) ghost: usize,
    pub(super) cloth: Rect,
    /// The middle of its cell.
    foot: Pos2,
}

fn all<'a>(maze: &'a Maze, view: &'a View) -> impl DoubleEndedIterator<Item = Flag> + 'a {
    let bounds = maze.grid.area();
    let corners = maze.ghost_corners();
    let side = (0.72 * view.cell()).clamp(13.0, 24.0);
    (0..corners.len()).map(move |ghost| {
        let cell = bounds.grown(1).clamp(corners[ghost]);
        let rank =
            corners[..ghost].iter().filter(|&&other| bounds.grown(1).clamp(other) == cell).count();
        // A flag leans away from the middle of the maze, unless it is off the grid already.
        let away = view.middle(cell) - view.frame(bounds).center();
        let lean = if bounds.contains(cell) { away } else { -away };
        let first = vec2(lean.x.signum(), lean.y.signum()).angle();
        let turn = (rank % RING).div_ceil(2) as f32 * if rank % 2 == 0 { -1.0 } else { 1.0 };
        let angle = first + turn * PI / 3.0 + (rank / RING) as f32 * FRAC_PI_4;
        // In a corner of the maze the flag stands clear of the border, where strokes and selections begin.
        let depth = (cell.x.min(bounds.max.x - cell.x)).max(cell.y.min(bounds.max.y - cell.y));
        let clearance = if (0..=1).contains(&depth) { (depth as f32 + 0.2) * SQRT_2 } else { 0.0 };
        let reach = (0.55 + clearance) * view.cell() + side * (0.65 + (rank / RING).min(3) as f32);
        let foot = view.middle(cell);
        Flag {
            ghost,
            foot,
            cloth: Rect::from_center_size(foot + Vec2::angled(angle) * reach, Vec2::splat(side)),
        }
    })
}

/// The flag that a press at `pointer` would pick up. Over a cell the press belongs to the tool, so there only
/// the Move tool picks up a flag.
pub(super) fn grabbed(pointer: Pos2, editor: &Editor) -> Option<Flag> {
    let tab = editor.tab();
    let is_on_cell = tab.maze().grid.size().contains(tab.view().cell_at(pointer));
    under(pointer, tab).filter(|_| !is_on_cell || editor.toolbox().tool.moves_things())
}

/// The flag whose cloth is under `pointer`.
pub(super) fn under(pointer: Pos2, tab: &Tab) -> Option<Flag> {
    let view = tab.view();
    all(tab.maze(), &view)
        .find(|flag| flag.cloth.contains(pointer))
        .filter(|_| tab.drag().is_none() && tab.play_test().is_none())
}

/// The first ghost's flag goes on top, as it is the one that a press picks up.
pub(super) fn draw(canvas: &CanvasPainter<'_>, maze: &Maze, findings: Option<&Findings>) {
    let painter = canvas.painter;
    let cell = canvas.view.cell();
    for Flag { ghost, cloth, foot } in all(maze, canvas.view).rev() {
        let colour = theme::colour(ghost_colour(ghost));
        let corner = maze.corners[ghost];
        let is_on_power_pill = maze.grid.at(corner) == Tile::PowerPill;
        let radius = cell * if is_on_power_pill { 0.48 } else { 0.26 };
        let pole = Stroke::new(1.5, colour);
        painter.circle_stroke(foot, radius, pole);
        painter.line_segment(
            [foot + (cloth.center() - foot).normalized() * radius, cloth.center()],
            pole,
        );
        let tip = cloth.right_center() + vec2(cloth.width() * 0.2, 0.0);
        let inset = vec2(cloth.width() * 0.12, 0.0);
        let outline = vec![
            cloth.left_top(),
            cloth.right_top() - inset,
            tip,
            cloth.right_bottom() - inset,
            cloth.left_bottom(),
        ];
        painter.add(Shape::convex_polygon(outline, colour, Stroke::new(1.0, Color32::BLACK)));
        let size = cloth.height() * if ghost < 99 { 0.78 } else { 0.55 };
        painter.text(
            cloth.center(),
            Align2::CENTER_CENTER,
            ghost + 1,
            FontId::proportional(size.round()),
            Color32::BLACK,
        );

        let Some((findings, problem)) =
            findings.and_then(|findings| Some((findings, findings.corner_problem(corner)?)))
        else {
            continue;
        };
        let (icon, tint) =
            if problem.is_error() { (Icon::Cross, ERROR) } else { (Icon::Warning, WARNING) };
        let tint =
            theme::colour(tint).gamma_multiply(if findings.is_unfinished() { 0.75 } else { 1.0 });
        let badge = cloth.center().lerp(foot, 0.62);
        painter.circle(badge, 7.0, Color32::BLACK, Stroke::new(1.5, tint));
        icon.paint(painter, badge, 9.0, tint);
    }
}
