//! Draws a page of mazes in pixels, with no display.

use std::collections::HashMap;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use super::{
    BACKDROP, Colour, FigureStyle, Page, Sprite, Subject,
    colour::PILL,
    page::LETTER,
    picture::{Picture, opaque},
};
use crate::maze::{Dir, Maze, Pos};

impl Picture {
    /// `maze` with `scale` pixels a cell, or the usual number.
    pub(super) fn of_subject(subject: Subject<'_>, scale: Option<usize>) -> Self {
        let page = Page::of(&[subject], FigureStyle { scale, ..FigureStyle::default() });
        Self::of_page(&page.expect("one maze fits a page at these scales"))
    }

    fn of_page(page: &Page) -> Self {
        let Page { width, height, cell, look, .. } = *page;
        let mut picture =
            Self { width, height, pixels: vec![opaque(look.ink(BACKDROP)); width * height] };
        let mut drawn: HashMap<Sprite, Self> = HashMap::new();
        for panel in &page.panels {
            for &(Pos { x, y }, sprite) in &panel.sprites {
                let corner = |origin: usize, line: i32| {
                    origin as isize + line as isize * cell as isize - sprite.margin(cell) as isize
                };
                let art = drawn.entry(sprite).or_insert_with(|| sprite.picture_in(look, cell));
                picture.lay(art, corner(panel.origin.0, x), corner(panel.origin.1, y));
            }
            for ((middle, top), line) in &panel.caption {
                let left = middle - line.chars().count() * LETTER.0 / 2;
                for (index, letter) in line.chars().enumerate() {
                    picture.lay(
                        &Self::of_letter(letter, look.ink(PILL)),
                        (left + index * LETTER.0) as isize,
                        *top as isize,
                    );
                }
            }
        }
        picture
    }

    /// The font has only Latin letters. Any other shows as a question mark.
    fn of_letter(letter: char, colour: Colour) -> Self {
        let raster = [letter, '?']
            .into_iter()
            .find_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size16));
        let cover = |x: usize, y: usize| raster.as_ref()?.pixel(x, y);
        Self::from_fn(LETTER.0, LETTER.1, |x, y| {
            opaque(colour).map(|channel| {
                (u16::from(channel) * u16::from(cover(x, y).unwrap_or(0)) / 255) as u8
            })
        })
    }
}

/// The program's icon, `side` pixels each way: Pac-Man in a tile of maze.
pub(crate) fn icon(side: usize) -> Picture {
    let mut picture = Sprite::Block { house: false }.picture(side);
    picture.lay(&Sprite::PacMan { facing: Dir::Right, gape: 3 }.picture(side / 2), 0, 0);
    picture
}

/// A PNG file of the maze with 24 pixels a cell, or as many as keep it near 4,100 pixels a side.
pub fn png(maze: &Maze) -> Vec<u8> {
    Picture::of_subject(maze.into(), None).png()
}

impl Page {
    pub(crate) fn png(&self) -> Vec<u8> {
        Picture::of_page(self).png()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        MazeFile,
        maze::picture::{PLAYABLE, maze},
        render::colour,
    };

    #[test]
    fn each_cell_shows_its_sprite() {
        let picture = Picture::of_subject((&maze(PLAYABLE)).into(), Some(20));
        let at = |x: usize, y: usize| picture.pixels[y * picture.width + x];
        let middle = |x: usize, y: usize| at((x + 1) * 20 + 10, (y + 1) * 20 + 10);
        assert_eq!(middle(3, 1), opaque(colour::PILL));
        assert_eq!(middle(2, 2), opaque(colour::WALL_FILL));
        assert_eq!(middle(1, 1), opaque(colour::ghost_colour(0)), "the flag's foot");
        assert_eq!(at(6 * 20 + 17, 9 * 20 + 10), opaque(colour::PAC_MAN));
        assert_eq!(at(5 * 20 + 5, 7 * 20 + 10), opaque(colour::HOUSE_FILL));
    }

    #[test]
    fn wall_far_outside_a_level_is_dim_but_not_as_dark_as_floor() {
        let size = crate::Size::clamped(40, 37);
        let heart = crate::Settings { outline: crate::Outline::Heart, size, ..Default::default() };
        let picture = Picture::of_subject((&crate::generate(&heart).unwrap()).into(), Some(10));
        assert_eq!(picture.pixels[345 * picture.width + 45], opaque(colour::FAR_FILL));
        assert!(
            crate::generate(&crate::Settings::default()).unwrap().grid.far_outside().is_empty()
        );
    }

    fn decoded(bytes: &[u8]) -> (u32, Vec<u8>) {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width;
        (width, pixels)
    }

    /// To renew a reference picture, convert its maze and look at the result.
    #[test]
    fn the_export_looks_like_its_reference_pictures() {
        for name in ["base", "tunnel-two-rows-apart", "code-5-in-corridor"] {
            let read = |path: String| std::fs::read(path).unwrap();
            let file = MazeFile::parse(&read(format!("tests/mazes/cases/{name}.maze"))).unwrap();
            let ours = decoded(&super::png(&file.maze));
            let reference = decoded(&read(format!("tests/pictures/{name}.png")));
            assert_eq!((ours.0, ours.1.len()), (reference.0, reference.1.len()), "{name}");
            // Sines may differ in their last bit between platforms.
            assert!(ours.1.iter().zip(reference.1).all(|(a, b)| a.abs_diff(b) <= 2), "{name}");
        }
    }
}
