//! Sprites and thumbnails on the graphics card.

use std::collections::HashMap;

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2, pos2,
};

use crate::render::{Picture, Sprite, Thumbnail};

/// Past this many textures, those that the last frame did not use are dropped.
const KEPT: usize = 400;
pub(super) const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    /// With the pixels a cell.
    Sprite(Sprite, usize),
    Picture(u64),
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
    fn get(&mut self, ctx: &Context, key: Key, make: impl FnOnce() -> ColorImage) -> TextureId {
        // A sprite is drawn pixel for pixel, but a thumbnail is shrunk to fit.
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
        entry.0.id()
    }

    /// A sprite's texture for cells `cell` points wide, and the size to draw it at.
    pub(super) fn sprite(&mut self, ctx: &Context, sprite: Sprite, cell: f32) -> (TextureId, Vec2) {
        let pixels = ((cell * ctx.pixels_per_point()).round() as usize).max(1);
        let side = cell * (pixels + 2 * sprite.margin(pixels)) as f32 / pixels as f32;
        (
            self.get(ctx, Key::Sprite(sprite, pixels), || image(&sprite.picture(pixels))),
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
        let picture = &thumbnail.picture;
        let size = Vec2::new(picture.width as f32, picture.height as f32);
        let texture = self.get(painter.ctx(), Key::Picture(thumbnail.id), || image(picture));
        painter.rect_filled(frame, super::theme::RADIUS, Color32::BLACK);
        let scale = (frame.shrink(1.0).size() / size).min_elem();
        painter.image(
            texture,
            Rect::from_center_size(frame.center(), size * scale),
            WHOLE,
            Color32::WHITE,
        );
    }

    pub(super) fn end_frame(&mut self) {
        if self.loaded.len() > KEPT {
            self.loaded.retain(|_, (_, used)| *used == self.frame);
        }
        self.frame += 1;
    }
}
