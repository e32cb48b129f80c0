//! The window: a thin view of an [`Editor`](crate::editor::Editor), in egui.

mod app;
mod canvas;
mod dialogs;
mod file_dialogs;
mod files;
mod folder_view;
mod help;
mod icons;
mod keys;
mod link;
mod menu_bar;
mod pacing;
mod panels;
mod status_bar;
mod tab_bar;
#[cfg(test)]
mod tests;
mod textures;
mod theme;
mod widgets;

use std::path::PathBuf;

pub use app::App;

use crate::render;

const APP_ID: &str = "mazewright";
const DEFAULT_SIZE: [f32; 2] = [1280.0, 840.0];

/// The user's own folder for Mazewright, where eframe keeps the preferences too.
fn data_folder() -> PathBuf {
    eframe::storage_dir(APP_ID).unwrap_or_else(|| std::env::temp_dir().join(APP_ID))
}

/// Opens the window and returns when it closes.
pub(crate) fn run(paths: &[PathBuf]) -> eframe::Result {
    let icon = render::icon(64);
    let icon = egui::IconData {
        width: icon.width as u32,
        height: icon.height as u32,
        rgba: icon.pixels.into_flattened(),
    };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_title("Mazewright")
        .with_icon(icon)
        .with_inner_size(DEFAULT_SIZE)
        .with_min_inner_size([800.0, 500.0])
        .with_drag_and_drop(true);
    // Centred, since a remembered place can be off a screen that has changed. No gradient needs dithering.
    let options =
        eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    // The default menu's Quit ends the process with no close request. Without it Cmd+Q is our own key.
    #[cfg(target_os = "macos")]
    let options = eframe::NativeOptions {
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..options
    };
    eframe::run_native(
        APP_ID,
        options,
        Box::new(|context| Ok(Box::new(App::new(context, paths, &data_folder())))),
    )
}
