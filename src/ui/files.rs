//! What the list of mazes and the folder view both show of a file.

use egui::{Button, Color32, Pos2, Response, RichText, Ui, vec2};

use super::{editor_view::EditorView, icons::Icon, widgets};
use crate::{
    analysis::Readiness,
    editor::{
        Command, Entry, Event, FileAction, FileCommand, Folder, FolderCommand, FolderEvent, Pick,
    },
    maze::counted,
    storage::name_of,
};

/// Paints its verdict and size from `left`, in `colour` or else in the verdict's own.
pub(super) fn paint_verdict(
    ui: &Ui,
    folder: &Folder,
    entry: &Entry,
    left: Pos2,
    width: f32,
    colour: Option<Color32>,
) {
    let Some(summary) = entry.summary else { return };
    if entry.is_unreadable() && !folder.is_read_by_game() && !entry.is_named_as_level() {
        let colour = colour.unwrap_or(ui.visuals().weak_text_color());
        return paint_status(ui, None, "Not a maze", left, width, colour);
    }
    let (icon, tint) = widgets::readiness_mark(ui, summary.readiness);
    let verdict = if entry.is_stray_layout() {
        "Crashes the game".to_owned()
    } else {
        short_verdict(summary.readiness)
    };
    let words = summary.size.map_or(verdict.clone(), |size| format!("{verdict} · {size}"));
    paint_status(ui, Some(icon), &words, left, width, colour.unwrap_or(tint));
}

/// Paints a line of small text from `left`, after the icon if there is one.
pub(super) fn paint_status(
    ui: &Ui,
    icon: Option<Icon>,
    text: &str,
    left: Pos2,
    width: f32,
    colour: Color32,
) {
    let indent = icon.map_or(0.0, |icon| {
        icon.paint(ui.painter(), left + vec2(5.0, 0.0), 9.0, colour);
        14.0
    });
    let text = RichText::new(text).small();
    widgets::paint_text(ui, text, left + vec2(indent, 0.0), width - indent, colour);
}

pub(super) fn short_verdict(readiness: Readiness) -> String {
    match readiness {
        Readiness::Ready => "Ready".to_owned(),
        Readiness::MayHang => "May never end".to_owned(),
        Readiness::NeedsSaving => "Needs saving".to_owned(),
        Readiness::Errors(_) => readiness.to_string(),
        Readiness::Unreadable => "Not a maze".to_owned(),
    }
}

/// The folder's name, as a button that lists the folders near it.
pub(super) fn folder_menu(ui: &mut Ui, editor: EditorView<'_>, folder: &Folder, label: RichText) {
    let menu = ui.menu_button(label, |ui| {
        let mut places = vec![editor.working_folder().to_owned()];
        places.extend(folder.subfolders().iter().cloned().chain(editor.trash_folder()));
        egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for place in places.into_iter().filter(|place| place != folder.path()) {
                if ui.button(name_of(&place)).on_hover_text(place.display().to_string()).clicked() {
                    editor.send(Event::Open(place));
                }
            }
        });
        if ui.button("Another folder…").clicked() {
            editor.run(FileCommand::OPEN_FOLDER);
        }
    });
    widgets::described(
        menu.response,
        "Folder to list",
        &format!("{}\nClick to list another folder.", folder.path().display()),
    );
}

pub(super) fn warn_of_strays(ui: &mut Ui, folder: &Folder) {
    let strays: Vec<&str> = folder.strays().map(|entry| entry.name.as_str()).collect();
    if !strays.is_empty() {
        let tip = format!(
            "The Ms. Pac-Man Framework loads every file in its maze folder, and these are no mazes of its own:\n{}",
            strays[..strays.len().min(10)].join("\n")
        );
        let text = format!("{} would crash the game", counted(strays.len(), "file"));
        ui.colored_label(ui.visuals().error_fg_color, text).on_hover_text(tip);
    }
}

/// Lets a click select `entry` and a right click offer what can be done. Returns whether it was
/// clicked with no key held.
pub(super) fn handle_clicks(response: &Response, entry: &Entry, editor: EditorView<'_>) -> bool {
    let keys = response.ctx.input(|input| input.modifiers);
    let how = if keys.shift {
        Pick::Range
    } else if keys.command {
        Pick::Toggle
    } else {
        Pick::Only
    };
    if response.clicked() || (response.secondary_clicked() && !entry.is_selected) {
        editor.send(Event::Folder(FolderEvent::Pick(entry.path.clone(), how)));
    }
    response.context_menu(|ui| {
        let act = FolderCommand::Act;
        let offered: &[FolderCommand] = if entry.path.parent() == editor.trash_folder().as_deref() {
            &[act(FileAction::PutBack), act(FileAction::Delete)]
        } else {
            &[
                act(FileAction::Rename),
                act(FileAction::Duplicate),
                FolderCommand::Download,
                act(FileAction::Trash),
            ]
        };
        for &chosen in offered {
            let command = Command::from(chosen);
            if command.row().needs_browser && !editor.is_in_browser() {
                continue;
            }
            let key = if editor.is_enabled(command) {
                super::keys::for_command(ui.ctx(), command)
            } else {
                None
            };
            if ui
                .add(Button::new(command.row().label).shortcut_text(key.unwrap_or_default()))
                .clicked()
            {
                editor.send(Event::Folder(FolderEvent::Run(chosen)));
            }
        }
    });
    response.clicked() && how == Pick::Only
}

/// Scrolls a list of files to the current file, once each time that the current file changes.
#[derive(Default)]
pub(super) struct AutoScroll {
    followed: Option<std::path::PathBuf>,
}

impl AutoScroll {
    /// The place of `path` in the folder, if that is new.
    pub(super) fn new_place(
        &mut self,
        folder: &Folder,
        path: Option<&std::path::Path>,
    ) -> Option<usize> {
        let path = path.filter(|&path| self.followed.as_deref() != Some(path))?;
        let place = folder.place_of(path)?;
        self.followed = Some(path.to_owned());
        Some(place)
    }
}

/// Call it first in `show_rows`, which starts at the row `first`.
pub(super) fn scroll_to_row(ui: &Ui, row: usize, first: usize, height: f32) {
    let top =
        ui.cursor().top() + (row as f32 - first as f32) * (height + ui.spacing().item_spacing.y);
    ui.scroll_to_rect(
        egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height),
        None,
    );
}
