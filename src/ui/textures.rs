//! Sprites and thumbnails on the graphics card.

use std::collections::HashMap;

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2, pos2,
};

use crate::{
    editor::Revision,
    maze::Maze,
    render::{Picture, Sprite, Thumbnail},
};

/// Past this many textures, those that the last frame did not use are dropped.
const KEPT: usize = 400;
pub(super) const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    /// With the pixels a cell.
    Sprite(Sprite, usize),
    Picture(u64),
    Maze(Revision),
}

#[derive(Default)]
pub(super) struct Textures {
    /// Each with the frame that last used it.
    loaded: HashMap<Key, (TextureHandle, u64)>,
    frame: u64,
}

fn image(picture: &Picture) -> ColorImage {
    ColorImage::from_rgba_premultiplied(
        [picture.width, picture.height],
        picture.pixels.as_flattened(),
    )
}

impl Textures {
    fn get(
        &mut self,
        ctx: &Context,
        key: Key,
        make: impl FnOnce() -> ColorImage,
    ) -> &TextureHandle {
        // Only a ready-made thumbnail is shrunk to less than half. Making mipmaps would delay the first frame.
        let mipmap_mode = matches!(key, Key::Picture(_)).then_some(egui::TextureFilter::Linear);
        let entry = self.loaded.entry(key).or_insert_with(|| {
            (
                ctx.load_texture(
                    "art",
                    make(),
                    TextureOptions { mipmap_mode, ..TextureOptions::LINEAR },
                ),
                0,
            )
        });
        entry.1 = self.frame;
        &entry.0
    }

    /// A sprite's texture for cells `cell` points wide, and the size to draw it at.
    pub(super) fn sprite(&mut self, ctx: &Context, sprite: Sprite, cell: f32) -> (TextureId, Vec2) {
        let pixels = ((cell * ctx.pixels_per_point()).round() as usize).max(1);
        let side = cell * (pixels + 2 * sprite.margin(pixels)) as f32 / pixels as f32;
        (
            self.get(ctx, Key::Sprite(sprite, pixels), || image(&sprite.picture(pixels))).id(),
            Vec2::splat(side),
        )
    }

    pub(super) fn paint_sprite(
        &mut self,
        painter: &Painter,
        sprite: Sprite,
        centre: Pos2,
        cell: f32,
    ) {
        let (texture, size) = self.sprite(painter.ctx(), sprite, cell);
        painter.image(texture, Rect::from_center_size(centre, size), WHOLE, Color32::WHITE);
    }

    /// Paints a thumbnail as large as fits in `frame`, on black.
    pub(super) fn paint_thumbnail(
        &mut self,
        painter: &Painter,
        thumbnail: &Thumbnail,
        frame: Rect,
    ) {
        self.paint_fitted(painter, Key::Picture(thumbnail.id), frame, || image(&thumbnail.picture));
    }

    /// Paints a small picture of the maze that has this revision. The picture is kept while it is in sight.
    pub(super) fn paint_maze(
        &mut self,
        painter: &Painter,
        maze: &Maze,
        revision: Revision,
        frame: Rect,
    ) {
        let side = (2.0 * frame.width() * painter.pixels_per_point()).min(210.0) as usize;
        self.paint_fitted(painter, Key::Maze(revision), frame, || {
            image(&Thumbnail::of(maze, side).picture)
        });
    }

    fn paint_fitted(
        &mut self,
        painter: &Painter,
        key: Key,
        frame: Rect,
        make: impl FnOnce() -> ColorImage,
    ) {
        let texture = self.get(painter.ctx(), key, make);
        let size = Vec2::from(texture.resolution().map(|pixels| pixels as f32));
        painter.rect_filled(frame, super::theme::RADIUS, Color32::BLACK);
        let scale = (frame.shrink(1.0).size() / size).min_elem();
        painter.image(
            texture.id(),
            Rect::from_center_size(frame.center(), size * scale),
            WHOLE,
            Color32::WHITE,
        );
    }

    pub(super) fn end_frame(&mut self) {
        // Every edit makes a new picture of the maze, so those pictures go as soon as they are out of sight.
        let has_room = self.loaded.len() <= KEPT;
        self.loaded.retain(|key, (_, used)| {
            *used == self.frame || (has_room && !matches!(key, Key::Maze(_)))
        });
        self.frame += 1;
    }
}
