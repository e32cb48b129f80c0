//! What a maze looks like. The canvas, the thumbnails and the exports all draw from here.
//!
//! `scene` says which sprites go where, `sprite` draws each at any size, and a `page` of them
//! becomes a `picture` by way of `raster`, or an `svg`.

mod colour;
mod page;
mod picture;
mod raster;
mod scene;
mod shapes;
mod sprite;
mod svg;
mod thumbnail;

pub(crate) use colour::{
    BACKDROP, CUT_OFF, Colour, ERROR, FAR_FLAT, LOCK, Look, WARNING, flat_colour, ghost_colour,
    team_colour,
};
pub(crate) use page::{FigureStyle, Page, Subject};
pub(crate) use picture::Picture;
pub(crate) use raster::icon;
pub use raster::png;
pub(crate) use scene::{Pieces, decorations, sprite_at, swatch};
pub(crate) use sprite::Sprite;
pub use svg::svg;
pub(crate) use thumbnail::Thumbnail;
