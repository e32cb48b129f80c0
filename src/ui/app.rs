//! One frame: input in the order it came, then the editor's work, then the panels.

use egui::{CentralPanel, Context, Panel, Ui, ViewportCommand};

use super::{
    canvas::Canvas,
    dialogs::Dialogs,
    editor_view::EditorView,
    files::AutoScroll,
    folder_view,
    input_queue::InputQueue,
    keys::{self, Focus},
    menu_bar,
    panels::Panels,
    status_bar,
    tab_bar::TabBar,
    textures::Textures,
    theme, viewport,
};
use crate::{
    editor::{Editor, Event, FileCommand, FocusMove, Folder, Request},
    render::BACKDROP,
};

/// The editor's window.
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct App {
    pub(super) editor: Editor,
    canvas: Canvas,
    tab_bar: TabBar,
    panels: Panels,
    dialogs: Dialogs,
    auto_scroll: AutoScroll,
    textures: Textures,
    /// The focus at the end of the last frame. It is kept because egui drops the focus before Escape gets here.
    focus: Focus,
    keyboard: keys::Keyboard,
    opens_menus: bool,
    /// Whether the panels are hidden, as they are until the user leaves the game that a link has started.
    pub(super) shows_only_game: bool,
    /// True until the first frame, if the user has never chosen another size for the window.
    pub(super) has_default_size: bool,
    pub(super) title: String,
    pub(super) may_close: bool,
}

impl App {
    pub(super) fn showing(ctx: &Context, editor: Editor) -> Self {
        theme::install(ctx);
        ctx.add_plugin(InputQueue::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        Self {
            editor,
            canvas: Canvas::default(),
            tab_bar: TabBar::default(),
            panels: Panels::default(),
            dialogs: Dialogs::default(),
            auto_scroll: AutoScroll::default(),
            textures: Textures::default(),
            focus: Focus::Canvas,
            keyboard: keys::Keyboard::default(),
            opens_menus: false,
            shows_only_game: false,
            has_default_size: false,
            title: String::new(),
            may_close: false,
        }
    }

    /// Events rather than states, so that a quick click, or a key and then a click, are never lost.
    fn handle_input(&mut self, ctx: &Context) {
        let (events, dropped) =
            ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        let tab = self.editor.tab().id;
        let was_prompting = self.editor.prompt().is_some();
        for (index, event) in events.iter().enumerate() {
            let is_typing_a_sign = self.keyboard.types_a_sign(event, events.get(index + 1));
            let used = !was_prompting
                && !is_typing_a_sign
                && keys::handle(event, self.focus, &mut self.editor);
            if used {
                keys::consume(ctx, event);
            }
            let may_only_look = super::player::is_too_narrow_to_edit(ctx)
                && self.editor.tab().play_test().is_none();
            if !may_only_look && !self.editor.folder().is_some_and(Folder::is_view_open) {
                self.canvas.pointer.handle(ctx, event, self.focus, &mut self.editor);
            }
        }
        // What is typed next must not go into the same field of another maze.
        if self.editor.tab().id != tab && self.focus == Focus::TextField {
            ctx.memory_mut(egui::Memory::stop_text_input);
        }
        for file in dropped {
            self.editor.send(Event::Open(file.path().to_owned()));
        }
    }

    fn poll_editor(&mut self, ctx: &Context) {
        if let Some(delay) = self.editor.poll() {
            ctx.request_repaint_after(delay);
        }
        for request in self.editor.take_requests() {
            match request {
                Request::Quit => {
                    self.may_close = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                Request::Focus(FocusMove::Menus) => self.opens_menus = true,
                Request::Focus(to) => super::focus::step(ctx, to == FocusMove::NextPanel),
                Request::Copy(text) => ctx.copy_text(text),
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            }
            ctx.request_repaint();
        }
    }

    fn update_title(&mut self, ctx: &Context) {
        let tab = self.editor.tab();
        let title = format!(
            "{}{} - Mazewright",
            self.editor.label_of(tab),
            if tab.document.is_modified() { "*" } else { "" }
        );
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    /// This runs even while the window is minimised, when `ui` does not.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            self.editor.send(Event::Run(FileCommand::Quit.into()));
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if self.editor.prompt().is_some() {
                viewport::come_forward(ctx);
            }
        }
        self.poll_editor(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        if std::mem::take(&mut self.has_default_size) {
            viewport::fit_to_screen(&ctx);
        }
        theme::apply(&ctx, self.editor.preferences().theme);
        self.handle_input(&ctx);
        self.poll_editor(&ctx);

        super::focus::forget_stops(&ctx);
        let opens_menus = std::mem::take(&mut self.opens_menus);
        self.shows_only_game &=
            self.editor.tab().play_test().is_some() || self.editor.prompt().is_some();
        let shows_only_game = self.shows_only_game || super::player::is_too_narrow_to_edit(&ctx);
        let Self { editor, canvas, tab_bar, panels, dialogs, auto_scroll, textures, .. } = self;
        let has_sent = EditorView::draw(editor, |editor| {
            if shows_only_game {
                Panel::top("player")
                    .frame(theme::bar(ui))
                    .show(ui, |ui| super::player::bar(ui, editor));
                CentralPanel::no_frame().show(ui, |ui| {
                    canvas.show(ui, editor, textures, &super::canvas::Highlights::default());
                });
                return dialogs.show(&ctx, editor, textures);
            }
            Panel::top("menu")
                .frame(theme::bar(ui))
                .show(ui, |ui| menu_bar::show(ui, editor, opens_menus));
            Panel::bottom("status")
                .frame(theme::bar(ui))
                .show(ui, |ui| status_bar::show(ui, editor));
            if let Some(folder) = editor.folder().filter(|folder| folder.is_view_open()) {
                CentralPanel::no_frame()
                    .frame(theme::side(ui))
                    .show(ui, |ui| folder_view::show(ui, editor, folder, textures, auto_scroll));
                return dialogs.show(&ctx, editor, textures);
            }
            let highlights = panels.show(ui, editor, textures);
            Panel::top("tabs")
                .frame(theme::tab_bar(ui))
                .show_separator_line(false)
                .show(ui, |ui| tab_bar.show(ui, editor));
            CentralPanel::no_frame().show(ui, |ui| canvas.show(ui, editor, textures, &highlights));
            dialogs.show(&ctx, editor, textures);
        });
        theme::ring_focus(&ctx);
        textures.end_frame();
        if has_sent {
            ctx.request_repaint();
        }
        self.update_title(&ctx);
        self.focus = Focus::of(&ctx);
    }

    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.editor.store_preferences();
    }

    /// The canvas is left unpainted and shows this, which saves filling most of the window twice.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::colour(BACKDROP).to_normalized_gamma_f32()
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
