//! Draws the cells that are in view.

use std::collections::HashMap;

use egui::{Color32, FontId, Mesh, Painter, Rect, Stroke, vec2};

use super::overview::Overview;
use crate::{
    analysis::Severity,
    editor::{Findings, View},
    maze::{Area, Grid, Maze, Pos, Tile},
    render::{ERROR, Pieces, Sprite, WARNING, decorations, sprite_at},
    ui::{
        textures::{Textures, WHOLE},
        theme,
    },
};

/// With more cells in view than this, or fewer pixels to each, they are drawn as one texture.
const MAX_DETAILED_CELLS: usize = 14_000;
const MIN_DETAILED_PIXELS: f32 = 5.0;
/// The least width of a cell, in points, that its code fits in.
const MIN_CODE_CELL: f32 = 12.0;

pub(super) struct CanvasPainter<'a> {
    pub(super) painter: &'a Painter,
    pub(super) view: &'a View,
    pub(super) textures: &'a mut Textures,
}

impl CanvasPainter<'_> {
    /// The cells in view, if they are few and large enough to draw one by one.
    pub(super) fn detailed(&self) -> Option<Area> {
        let pixels = self.view.cell() * self.painter.pixels_per_point();
        self.view.visible().filter(|area| {
            pixels >= MIN_DETAILED_PIXELS && area.size().cells() <= MAX_DETAILED_CELLS
        })
    }

    pub(super) fn grid(
        &mut self,
        grid: &Grid,
        pieces: Pieces,
        findings: Option<&Findings>,
        overview: &mut Overview,
    ) {
        let Some(area) = self.detailed() else {
            let texture = overview.texture(
                self.painter.ctx(),
                grid,
                findings.and_then(|findings| findings.marks(grid.size())),
            );
            self.painter.image(texture, self.view.frame(grid.area()), WHOLE, Color32::WHITE);
            return;
        };
        // Each layer as the cells that have one sprite.
        let mut layers: [HashMap<Sprite, Vec<Pos>>; 3] = Default::default();
        for pos in area.cells() {
            for (layer, sprite) in layers.iter_mut().zip(sprite_at(grid, pos, pieces)) {
                if let Some(sprite) = sprite {
                    layer.entry(sprite).or_default().push(pos);
                }
            }
        }
        for (sprite, cells) in layers.into_iter().flatten() {
            self.batch(sprite, &cells);
        }
    }

    fn outline_problems(&self, area: Area, findings: &Findings) {
        for (severity, colour) in [(Severity::Warning, WARNING), (Severity::Error, ERROR)] {
            let colour = theme::colour(colour);
            let cells: Vec<Pos> =
                area.grown(1).cells().filter(|&pos| findings.mark(pos) == Some(severity)).collect();
            for &pos in &cells {
                self.painter.rect_filled(
                    self.view.frame(Area::of_cell(pos)),
                    0,
                    colour.gamma_multiply(0.24),
                );
            }
            super::overlays::outline(self, &cells, Stroke::new(1.5, colour));
        }
    }

    /// Lays `sprite` over those of the cells in view that pass `test`.
    pub(super) fn cover(&mut self, sprite: Sprite, test: impl Fn(Pos) -> bool) {
        let Some(area) = self.detailed() else { return };
        self.batch(sprite, &area.cells().filter(|&pos| test(pos)).collect::<Vec<_>>());
    }

    fn batch(&mut self, sprite: Sprite, cells: &[Pos]) {
        let cell = self.view.cell();
        let origin = self.view.middle(Pos::default());
        let (texture, size) = self.textures.sprite(self.painter.ctx(), sprite, cell);
        let mut mesh = Mesh::with_texture(texture);
        mesh.reserve_vertices(4 * cells.len());
        mesh.reserve_triangles(2 * cells.len());
        for pos in cells {
            mesh.add_rect_with_uv(
                Rect::from_center_size(origin + vec2(pos.x as f32, pos.y as f32) * cell, size),
                WHOLE,
                Color32::WHITE,
            );
        }
        self.painter.add(mesh);
    }

    pub(super) fn decorations(&mut self, maze: &Maze, pieces: Pieces) {
        for (pos, sprite) in decorations(maze, pieces) {
            self.figure(sprite, (pos.x as f32, pos.y as f32));
        }
    }

    /// A layout's numbers, and the symbols that we do not know.
    pub(super) fn letters(&self, maze: &Maze) {
        let cell = self.view.cell();
        let is_shown = |&(pos, letter): &(Pos, char)| {
            cell >= 8.0 && letter != 'G' && self.view.rect.contains(self.view.middle(pos))
        };
        for (pos, letter) in maze.symbols().into_iter().filter(is_shown) {
            let is_ghost = maze.grid.at(pos) == crate::maze::symbols::GHOST;
            let centre = self.view.middle(pos);
            let scale = if is_ghost { 0.45 } else { 0.8 };
            let centre = if is_ghost { centre + egui::vec2(0.0, 0.28 * cell) } else { centre };
            if !is_ghost {
                self.painter.rect_filled(
                    egui::Rect::from_center_size(centre, egui::Vec2::splat(cell)),
                    0,
                    Color32::BLACK,
                );
            }
            self.painter.text(
                centre,
                egui::Align2::CENTER_CENTER,
                letter,
                egui::FontId::proportional(scale * cell),
                if is_ghost { Color32::BLACK } else { Color32::WHITE },
            );
        }
    }

    pub(super) fn figure(&mut self, sprite: Sprite, place: (f32, f32)) {
        self.textures.paint_sprite(
            self.painter,
            sprite,
            self.view.place(place),
            self.view.figure_cell(),
        );
    }

    /// Grid lines, and each cell's code where it fits.
    pub(super) fn codes(&self, grid: &Grid) {
        let Some(area) = self.detailed() else { return };
        let frame = self.view.frame(area);
        let cell = self.view.cell();
        let stroke =
            Stroke::new(1.0 / self.painter.pixels_per_point(), Color32::from_white_alpha(70));
        for column in 0..=area.width() {
            self.painter.vline(frame.left() + column as f32 * cell, frame.y_range(), stroke);
        }
        for row in 0..=area.height() {
            self.painter.hline(frame.x_range(), frame.top() + row as f32 * cell, stroke);
        }
        if cell < MIN_CODE_CELL {
            return;
        }
        // The art steps back, so that the digits can be read on top of it.
        self.painter.rect_filled(frame, 0, Color32::from_black_alpha(150));
        let font = FontId::proportional((cell * 0.62).round().min(28.0));
        let digits = Tile::ALL.map(|tile| {
            self.painter.layout_no_wrap(tile.code().to_string(), font.clone(), Color32::PLACEHOLDER)
        });
        for pos in area.cells() {
            let tile = grid.at(pos);
            let colour = match tile {
                Tile::Wall => Color32::from_rgb(120, 146, 255),
                Tile::Floor => Color32::from_gray(140),
                _ => Color32::WHITE,
            };
            let digit = digits[tile as usize].clone();
            self.painter.galley(self.view.middle(pos) - digit.size() / 2.0, digit, colour);
        }
    }
}

/// Whether it lies in a mass of wall thicker than any in a finished level.
fn is_deep_in_wall(grid: &Grid, pos: Pos) -> bool {
    let is_wall = |pos: Pos| grid.at(pos) == Tile::Wall;
    let is_solid = |centre: Pos| Area::of_cell(centre).grown(2).cells().all(is_wall);
    let has_room = |centre: Pos| grid.area().grown(-2).contains(centre);
    is_wall(pos)
        && pos.x > 0
        && pos.y > 0
        && Area::of_cell(pos).grown(1).cells().all(is_wall)
        && Area::of_cell(pos).grown(1).cells().any(|centre| has_room(centre) && is_solid(centre))
}
