//! What the window has to do about one system or another.

/// The Quit of macOS's default menu ends the process with no close request. Without that menu,
/// Cmd+Q is our own key.
#[cfg(target_os = "macos")]
pub(super) fn event_loop_builder() -> eframe::EventLoopBuilderHook {
    use winit::platform::macos::EventLoopBuilderExtMacOS;
    Box::new(|builder| _ = builder.with_default_menu(false))
}

/// Closes the console that a double click opened. A terminal has other processes, and so stays.
#[cfg(windows)]
pub(super) fn leave_console() {
    let _ = winsafe::FreeConsole();
}
