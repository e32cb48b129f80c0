//! What the scripts of `assets/web` do for the editor. None calls back before it returns.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    // The page and the workers provide these functions.
    pub(super) fn panicked(cause: &str);
    /// Stores a file, or removes it if there are no bytes.
    pub(super) fn store(path: &str, bytes: Option<Vec<u8>>);

    // Only a worker provides this function.
    pub(super) fn progress(share: f32);

    // Only the page provides the rest.
    /// The seconds since 1970, by a clock that never jumps.
    pub(super) fn seconds() -> f64;
    pub(super) fn wake();
    #[wasm_bindgen(js_name = wakeAfter)]
    pub(super) fn wake_after(seconds: Option<f64>);
    #[wasm_bindgen(js_name = frameDrawn)]
    pub(super) fn frame_drawn(has_unsaved_work: bool, shows_only_game: bool);
    #[wasm_bindgen(js_name = setTitle)]
    pub(super) fn set_title(title: &str);
    pub(super) fn copy(text: &str);
    pub(super) fn paste();
    /// Whether the scroll under way comes from a wheel, and not from a touchpad.
    #[wasm_bindgen(js_name = isWheel)]
    pub(super) fn is_wheel() -> bool;

    #[wasm_bindgen(js_name = startJob)]
    pub(super) fn start_job(message: Vec<u8>) -> u32;
    #[wasm_bindgen(js_name = cancelJob)]
    pub(super) fn cancel_job(id: u32);

    #[wasm_bindgen(js_name = pickFiles)]
    pub(super) fn pick_files();
    /// Opens a Save dialog, and returns whether the browser has one.
    #[wasm_bindgen(js_name = pickPlace)]
    pub(super) fn pick_place(name: &str, extension: &str) -> bool;
    /// Writes the file of the disk that `path` stands for, or else downloads it. It answers by `delivered`.
    pub(super) fn deliver(path: &str, bytes: Vec<u8>);
    pub(super) fn download(name: &str, bytes: Vec<u8>);
}
