//! The window: a thin view of an [`Editor`](crate::editor::Editor), in egui.

mod app;
mod canvas;
mod dialogs;
mod editor_view;
mod file_dialogs;
mod files;
mod folder_view;
mod help;
mod icons;
mod input_queue;
mod keys;
mod menu_bar;
mod panels;
mod platform;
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
    let options = eframe::NativeOptions {
        viewport,
        // A remembered place can be off a screen that has changed.
        centered: true,
        // No gradient needs it.
        dithering: false,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(platform::event_loop_builder()),
        ..Default::default()
    };
    let create = |context: &eframe::CreationContext<'_>| {
        // Not sooner, so that a failure to open the window is still printed.
        #[cfg(windows)]
        platform::leave_console();
        App::new(context, paths, &data_folder())
    };
    eframe::run_native(APP_ID, options, Box::new(|context| Ok(Box::new(create(context)))))
}
