//! The browser's shell: a canvas, files in memory that the page stores, and workers.
//!
//! Whatever only JavaScript can do is in `assets/web`, and `host` lists it.

mod disk;
mod files;
mod host;
mod input;
mod workers;

use std::{cell::RefCell, collections::VecDeque, path::PathBuf, sync::Arc, time::Duration};

use egui::{Context, OutputCommand, ViewportCommand};
use wasm_bindgen::{JsCast, prelude::*};

use super::{App, keys};
use crate::{
    editor::{Answer, DialogEvent, Editor, Event, Preferences, Prompt, Services},
    maze::Random,
};

thread_local! {
    static CONTEXT: RefCell<Option<Context>> = const { RefCell::new(None) };
    /// What the page has reported since the last frame.
    static EVENTS: RefCell<VecDeque<Event>> = RefCell::default();
}

fn wake() {
    CONTEXT.with_borrow(|ctx| ctx.iter().for_each(Context::request_repaint));
    host::wake();
}

fn send(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push_back(event));
    wake();
}

pub(crate) fn run(_: &[PathBuf]) -> Result<(), String> {
    Err("in a browser the page starts the editor".into())
}

/// Reports panics to the script. The page and each worker call this first.
#[wasm_bindgen]
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        host::panicked(panic.payload_as_str().unwrap_or("no cause is known"));
    }));
}

/// Runs the editor on `canvas`. `site` is the page's address, and `fragment` what follows it.
#[wasm_bindgen]
pub async fn start(canvas: JsValue, site: String, fragment: String) -> Result<(), JsValue> {
    // Dithering is off, since the editor draws no gradient.
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    let create = move |ctx: &Context| Box::new(Page::new(ctx, site, fragment));
    eframe::WebRunner::new()
        .start(canvas.unchecked_into(), options, Box::new(|context| Ok(create(&context.egui_ctx))))
        .await
}

/// Text from the clipboard, or a link from the address bar.
#[wasm_bindgen]
pub fn paste(text: String) {
    send(Event::Paste(text));
}

/// Shows the user something that went wrong in the page.
#[wasm_bindgen]
pub fn report(title: String, text: String) {
    send(Event::Report(title, text));
}

struct Page {
    app: App,
    input: input::Adapter,
    open_tabs: files::OpenTabs,
}

impl Page {
    fn new(ctx: &Context, site: String, fragment: String) -> Self {
        CONTEXT.set(Some(ctx.clone()));
        keys::leave_to_browser(ctx);
        ctx.options_mut(|options| options.input_options.line_scroll_speed = input::POINTS_A_NOTCH);
        let services = Services {
            wake: Arc::new(wake),
            clock: Box::new(clock),
            seed: Box::new(Random::fresh_seed),
            runner: Box::new(workers::Workers),
            files: files::with_bundled_levels(),
            dialogs: Box::new(disk::Dialogs),
            user_disk: Some(Box::new(disk::Disk)),
            data_folder: files::OWN.into(),
            working_folder: files::MAZES.into(),
            site: Some(site),
        };
        let open_tabs = files::OpenTabs::stored();
        let mut editor = Editor::new(services, Preferences::default(), &open_tabs.paths());
        // A reload is no crash, so there is nothing to ask.
        if let Some(Prompt::Recover(_)) = editor.prompt() {
            editor.send(Event::Dialog(DialogEvent::Answer(Answer::Accept)));
        }
        open_tabs.restore(&mut editor);
        if !fragment.is_empty() {
            editor.send(Event::Paste(fragment));
        }
        let mut app = App::showing(ctx, editor);
        app.shows_only_game = true;
        Self { app, input: input::Adapter::default(), open_tabs }
    }
}

fn clock() -> Duration {
    Duration::from_secs_f64(host::seconds())
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        self.input.adapt(&mut input.events);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        let editor = &mut self.app.editor;
        // Each waits for the question before it, behind which it would be ignored.
        while editor.prompt().is_none()
            && let Some(event) = EVENTS.with_borrow_mut(VecDeque::pop_front)
        {
            self.app.shows_only_game |= matches!(&event, Event::Paste(text) if text.starts_with('#') && text.ends_with("&play"));
            editor.send(event);
        }
        if editor.prompt().is_none() {
            disk::forget_closed_files(editor);
        }
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
        let editor = &mut self.app.editor;
        editor.store_preferences();
        self.open_tabs.store(editor);
        host::frame_drawn(
            editor
                .tabs()
                .iter()
                .any(|tab| tab.document.is_modified() || tab.document.has_unsaved_locks()),
            self.app.shows_only_game,
        );
    }

    /// Does what eframe leaves undone in a browser, or does without a word if it fails.
    fn output_hook(&mut self, _: &Context, output: &mut egui::FullOutput) {
        let delay = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        host::wake_after(delay.filter(|&delay| delay < Duration::MAX).map(|it| it.as_secs_f64()));
        for command in std::mem::take(&mut output.platform_output.commands) {
            if let OutputCommand::CopyText(text) = command {
                host::copy(&text);
            }
        }
        for command in
            output.viewport_output.values_mut().flat_map(|viewport| viewport.commands.drain(..))
        {
            match command {
                ViewportCommand::Title(title) => host::set_title(&title),
                ViewportCommand::RequestPaste => host::paste(),
                _ => {}
            }
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
