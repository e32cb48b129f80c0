//! A picture in pixels.

use serde::{Deserialize, Serialize};

use super::Colour;

/// Premultiplied red, green, blue and opacity.
type Pixel = [u8; 4];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<Pixel>,
}

pub(super) fn opaque([r, g, b]: Colour) -> Pixel {
    [r, g, b, 255]
}

impl Picture {
    pub(super) fn from_fn(
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> Pixel,
    ) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height).map(|index| pixel(index % width, index / width)).collect(),
        }
    }

    pub(super) fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(self.pixels.as_flattened()));
        written.expect("a picture of a valid size encodes into memory");
        bytes
    }

    pub(super) fn lay(&mut self, top: &Self, left: isize, upper: isize) {
        let within = |at: isize, limit: usize| usize::try_from(at).ok().filter(|&at| at < limit);
        for (row, y) in top.pixels.chunks_exact(top.width).zip(upper..) {
            for (over, x) in row.iter().zip(left..).filter(|(over, _)| over[3] > 0) {
                if let (Some(x), Some(y)) = (within(x, self.width), within(y, self.height)) {
                    for (under, &paint) in self.pixels[y * self.width + x].iter_mut().zip(over) {
                        *under = paint.saturating_add(
                            (u16::from(*under) * u16::from(255 - over[3]) / 255) as u8,
                        );
                    }
                }
            }
        }
    }
}
