//! The desktop's shell: a native window, the disk, threads and the system's dialogs.

mod file_dialogs;
mod platform;
mod threads;
#[cfg(target_os = "linux")]
mod zenity;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use super::App;
use crate::{
    editor::{Editor, Preferences, Services},
    maze::Random,
    render,
    storage::{Disk, Waker},
};

const APP_ID: &str = "mazewright";
pub(super) const DEFAULT_SIZE: [f32; 2] = [1280.0, 840.0];
/// Where eframe's own file holds the preferences of version 1.
const PREFERENCES_KEY: &str = "preferences";
/// Where it holds the window's size.
const WINDOW_KEY: &str = "window";

impl App {
    /// Opens `paths`, and keeps recovery copies under `data_folder`.
    pub fn new(
        context: &eframe::CreationContext<'_>,
        paths: &[PathBuf],
        data_folder: &Path,
    ) -> Self {
        let ctx = context.egui_ctx.clone();
        let wake: Waker = Arc::new(move || ctx.request_repaint());
        // The time of day is read once, so that setting it does not make a play-test jump.
        let started = Instant::now();
        let start_time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let services = Services {
            clock: Box::new(move || start_time + started.elapsed()),
            seed: Box::new(Random::fresh_seed),
            runner: Box::new(threads::Threads(wake.clone())),
            files: Arc::new(Disk),
            dialogs: Box::new(file_dialogs::SystemDialogs::over(context, wake.clone())),
            user_disk: None,
            wake,
            data_folder: data_folder.to_owned(),
            site: option_env!("MAZEWRIGHT_SITE").filter(|site| !site.is_empty()).map(str::to_owned),
            working_folder: std::env::current_dir().unwrap_or_default(),
        };
        let stored = |key| context.storage.and_then(|storage| storage.get_string(key));
        let preferences = Preferences::from_json(&stored(PREFERENCES_KEY).unwrap_or_default());
        let mut app = Self::showing(&context.egui_ctx, Editor::new(services, preferences, paths));
        app.has_default_size = stored(WINDOW_KEY).is_none();
        app
    }
}

/// Opens the window and returns when it closes.
pub(crate) fn run(paths: &[PathBuf]) -> Result<(), String> {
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
        // eframe keeps the window's size there too.
        let data_folder =
            eframe::storage_dir(APP_ID).unwrap_or_else(|| std::env::temp_dir().join(APP_ID));
        App::new(context, paths, &data_folder)
    };
    eframe::run_native(APP_ID, options, Box::new(|context| Ok(Box::new(create(context))))).map_err(
        |cause| {
            // The windowing library puts its own source location before the reason.
            let cause = cause.to_string();
            let reason = cause.rsplit(": ").next().unwrap_or_default().trim_end_matches('.');
            format!("the editor needs a display, and could not open a window: {reason}")
        },
    )
}
