//! Draws the cells that are in view.

use std::collections::HashMap;

use egui::{Color32, Mesh, Painter, Rect, vec2};

use super::overview::Overview;
use crate::{
    editor::{Findings, View},
    maze::{Area, CellSet, Grid, Maze, Pos},
    render::{Pieces, Sprite, decorations, sprite_at},
    ui::textures::{Textures, WHOLE},
};

/// With more cells in view than this, or fewer pixels to each, they are drawn as one texture.
const MAX_DETAILED_CELLS: usize = 14_000;
const MIN_DETAILED_PIXELS: f32 = 5.0;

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
        far_outside: &CellSet,
        pieces: Pieces,
        findings: Option<&Findings>,
        overview: &mut Overview,
    ) {
        let Some(area) = self.detailed() else {
            let texture = overview.texture(
                self.painter.ctx(),
                grid,
                far_outside,
                findings.and_then(|findings| findings.marks(grid.size())),
            );
            self.painter.image(texture, self.view.frame(grid.area()), WHOLE, Color32::WHITE);
            return;
        };
        // Each layer as the cells that have one sprite.
        let mut layers: [HashMap<Sprite, Vec<Pos>>; 3] = Default::default();
        for pos in area.cells() {
            for (layer, sprite) in layers.iter_mut().zip(sprite_at(grid, far_outside, pos, pieces))
            {
                if let Some(sprite) = sprite {
                    layer.entry(sprite).or_default().push(pos);
                }
            }
        }
        for (sprite, cells) in layers.into_iter().flatten() {
            self.batch(sprite, &cells, 1.0);
        }
    }

    /// Lays `sprite` over those of the cells in view that pass `test`.
    pub(super) fn cover(&mut self, sprite: Sprite, test: impl Fn(Pos) -> bool) {
        let Some(area) = self.detailed() else { return };
        self.batch(sprite, &area.cells().filter(|&pos| test(pos)).collect::<Vec<_>>(), 1.0);
    }

    pub(super) fn batch(&mut self, sprite: Sprite, cells: &[Pos], opacity: f32) {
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
                Color32::WHITE.gamma_multiply(opacity),
            );
        }
        self.painter.add(mesh);
    }

    /// Draws the tunnels' arrows and a layout's ghosts. The canvas has flags of its own.
    pub(super) fn decorations(&mut self, maze: &Maze) {
        for (pos, sprite) in decorations(maze, Pieces::Hidden) {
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
}
