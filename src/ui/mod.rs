//! The window: a thin view of an [`Editor`](crate::editor::Editor), in egui.

mod app;
mod canvas;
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
mod help;
mod icons;
mod input_queue;
mod keys;
mod menu_bar;
mod panels;
mod status_bar;
mod tab_bar;
#[cfg(test)]
mod tests;
mod textures;
mod theme;
mod widgets;

pub use app::App;
pub(crate) use desktop::run;
