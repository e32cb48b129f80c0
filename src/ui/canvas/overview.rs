//! The whole maze as one texture, a pixel to each cell, for when it is seen from far away.

use egui::{Color32, ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};

use crate::{
    editor::Mark,
    maze::{CellSet, Grid, Pos, Tile},
    render::{CUT_OFF, ERROR, FAR_FLAT, WARNING, flat_colour},
    ui::theme,
};

/// Sharp when enlarged, and smoothed when shrunk so that it does not shimmer.
const FILTER: TextureOptions =
    TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

#[derive(Default)]
pub(super) struct Overview {
    texture: Option<TextureHandle>,
    /// What each pixel of the texture shows: a tile's code, a mark, or wall far outside the level.
    shown: Vec<u8>,
}

impl Overview {
    /// Sends only the parts of rows that changed, so a brush stroke costs little on any size of maze.
    pub(super) fn texture(
        &mut self,
        ctx: &Context,
        grid: &Grid,
        far_outside: &CellSet,
        marks: Option<&[Option<Mark>]>,
    ) -> TextureId {
        let size = [grid.size().width() as usize, grid.size().height() as usize];
        let palette: Vec<Color32> = Tile::ALL
            .map(flat_colour)
            .into_iter()
            .chain([ERROR, WARNING, CUT_OFF, FAR_FLAT])
            .map(theme::colour)
            .collect();
        self.texture.take_if(|texture| texture.resolution() != size);
        let texture = self.texture.get_or_insert_with(|| {
            self.shown = vec![0; size[0] * size[1]];
            ctx.load_texture("overview", ColorImage::filled(size, palette[0]), FILTER)
        });

        let unmarked = vec![None; size[0]];
        let mut wanted = vec![0; size[0]];
        for (y, (tiles, shown)) in grid.rows().zip(self.shown.chunks_exact_mut(size[0])).enumerate()
        {
            let marks = marks.map_or(&unmarked[..], |marks| &marks[y * size[0]..][..size[0]]);
            for ((wanted, tile), mark) in wanted.iter_mut().zip(tiles).zip(marks) {
                *wanted = mark.map_or(tile.code(), |mark| Tile::ALL.len() as u8 + mark as u8);
            }
            for x in (0..size[0]).take_while(|_| !far_outside.is_empty()) {
                if tiles[x] == Tile::Wall && far_outside.has(Pos::new(x as i32, y as i32)) {
                    wanted[x] = palette.len() as u8 - 1;
                }
            }
            if wanted != shown {
                let differs = |&x: &usize| wanted[x] != shown[x];
                let first = (0..size[0]).find(differs).unwrap_or(0);
                let last = (0..size[0]).rfind(differs).unwrap_or(0);
                let pixels =
                    wanted[first..=last].iter().map(|&index| palette[usize::from(index)]).collect();
                texture.set_partial(
                    [first, y],
                    ColorImage::new([last + 1 - first, 1], pixels),
                    FILTER,
                );
                shown.copy_from_slice(&wanted);
            }
        }
        texture.id()
    }
}
