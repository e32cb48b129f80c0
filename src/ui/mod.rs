//! The window: a thin view of an [`Editor`](crate::editor::Editor), in egui.

mod app;
mod canvas;
#[cfg(not(target_family = "wasm"))]
#[allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it brings the clock and threads"
)]
mod desktop;
mod dialogs;
mod editor_view;
mod files;
mod focus;
mod folder_view;
mod icons;
mod input_queue;
mod keys;
mod manual;
mod menu_bar;
mod number_field;
mod panels;
mod player;
mod problem;
mod status_bar;
mod tab_bar;
#[cfg(test)]
mod tests;
mod textures;
mod theme;
mod viewport;
#[cfg(target_family = "wasm")]
mod web;
mod widgets;

pub use app::App;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::run;
#[cfg(target_family = "wasm")]
pub(crate) use web::run;
