//! The differences between two mazes, drawn over the second.

use egui::{Color32, Stroke, vec2};

use super::{cells::CanvasPainter, overlays};
use crate::{
    maze::{Maze, Pos, Tile},
    render::Sprite,
    ui::theme::ON_CANVAS,
};

/// No more power pills than this are followed from their old places to their new ones.
const MOST_PILLS: usize = 32;

pub(super) fn draw(canvas: &mut CanvasPainter<'_>, old: &Maze, new: &Maze) {
    let place = canvas.view.rect.center_bottom() - vec2(0.0, 4.0);
    if old.grid.size() != new.grid.size() {
        return overlays::caption(
            canvas,
            format!("The size is {}, in place of {}", new.grid.size(), old.grid.size()),
            place,
            ON_CANVAS,
        );
    }
    let is_wall = |maze: &Maze, pos: Pos| maze.grid.at(pos) == Tile::Wall;
    canvas.cover(Sprite::WallAdded, |pos| is_wall(new, pos) && !is_wall(old, pos));
    canvas.cover(Sprite::WallRemoved, |pos| is_wall(old, pos) && !is_wall(new, pos));
    let view = canvas.view;
    let stroke = Stroke::new(1.5, Color32::WHITE);
    let radius = 0.35 * view.figure_cell();
    for (from, to) in moves(old, new) {
        let [from, to] = [from, to].map(|pos| view.middle(pos));
        let way = (to - from).normalized();
        let tip = to - way * radius;
        canvas.painter.circle_stroke(from, radius, stroke);
        canvas.painter.line_segment([from + way * radius, tip], stroke);
        canvas.painter.line(
            vec![tip - way * 7.0 + way.rot90() * 4.0, tip, tip - way * 7.0 - way.rot90() * 4.0],
            stroke,
        );
    }
    overlays::caption(
        canvas,
        "+ wall added    − wall removed    arrows: moved".into(),
        place,
        ON_CANVAS,
    );
}

/// The old and the new place of each marker, corner and power pill that has moved.
fn moves(old: &Maze, new: &Maze) -> Vec<(Pos, Pos)> {
    let only_in = |one: &Maze, other: &Maze| -> Vec<Pos> {
        let pills = one.grid.find(|tile| tile == Tile::PowerPill);
        pills.filter(|&pos| other.grid.at(pos) != Tile::PowerPill).take(MOST_PILLS).collect()
    };
    let mut arrived = only_in(new, old);
    let pills = only_in(old, new).into_iter().filter_map(|from| {
        let nearest = (0..arrived.len()).min_by_key(|&index| arrived[index].distance(from))?;
        Some((from, arrived.swap_remove(nearest)))
    });
    let markers = Tile::MARKERS
        .into_iter()
        .filter_map(|marker| old.grid.marker(marker).zip(new.grid.marker(marker)));
    let shown = |&corner: &Pos| new.grid.area().grown(1).clamp(corner);
    let corners = old.ghost_corners().iter().map(shown).zip(new.ghost_corners().iter().map(shown));
    pills.chain(markers).chain(corners).filter(|(from, to)| from != to).collect()
}
