//! What a maze looks like. The canvas, the thumbnails and the PNG export all draw from here.
//!
//! `scene` says which sprites go where, `sprite` draws each at any size, and `picture` puts them
//! together in pixels.

mod colour;
mod picture;
mod scene;
mod shapes;
mod sprite;

pub(crate) use colour::{BACKDROP, Colour, ERROR, WARNING, flat_colour, ghost_colour};
pub use picture::png;
pub(crate) use picture::{Picture, Thumbnail, icon};
pub(crate) use scene::{Pieces, decorations, sprite_at, swatch};
pub(crate) use sprite::Sprite;
