//! The mazes of the open folder.

use egui::{Button, Rect, Response, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::{
    editor::{Entry, Event, FileCommand, Folder, FolderCommand, FolderEvent},
    maze::counted,
    storage::name_of,
    ui::{
        editor_view::EditorView,
        files::{self, AutoScroll},
        textures::Textures,
        theme, widgets,
    },
};

const ROW_HEIGHT: f32 = 54.0;

pub(super) fn show(
    ui: &mut Ui,
    editor: EditorView<'_>,
    textures: &mut Textures,
    auto_scroll: &mut AutoScroll,
) {
    let Some(folder) = editor.folder() else {
        ui.add_space(theme::GAP);
        ui.weak("Open a folder to see its mazes here, such as the game's data/maze.");
        widgets::command_button(
            ui,
            editor,
            FileCommand::OPEN_FOLDER,
            Button::new("Open folder…"),
            "",
        );
        return;
    };
    let summary =
        format!("{} · {}", name_of(folder.path()), counted(folder.entries().len(), "file"));
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| files::folder_menu(ui, editor, folder, RichText::new(summary).small()),
        |ui| {
            widgets::command_button(
                ui,
                editor,
                FolderCommand::ToggleView,
                Button::new(RichText::new("Folder view").small()),
                "Every maze with its difficulty, to sort and tidy.",
            )
        },
    );
    files::warn_of_strays(ui, folder);
    let open = editor.tab().document.path();
    let has_several = folder.shown().filter(|entry| entry.is_selected).nth(1).is_some();
    let list = ScrollArea::vertical().id_salt(folder.path()).auto_shrink([false, true]);
    list.min_scrolled_height(0.0).show_rows(ui, ROW_HEIGHT, folder.shown().len(), |ui, rows| {
        if let Some(place) = auto_scroll.new_place(folder, open) {
            files::scroll_to_row(ui, place, rows.start, ROW_HEIGHT);
        }
        for entry in folder.shown().skip(rows.start).take(rows.len()) {
            let is_open = open == Some(&entry.path);
            let response = file_row(
                ui,
                folder,
                entry,
                if has_several { entry.is_selected } else { is_open },
                textures,
            );
            if files::handle_clicks(&response, entry, editor) && !is_open {
                editor.send(Event::Browse(entry.path.clone()));
            }
        }
        if rows != folder.in_view {
            editor.send(Event::Folder(FolderEvent::InView(rows)));
        }
    });
}

fn file_row(
    ui: &mut Ui,
    folder: &Folder,
    entry: &Entry,
    is_lit: bool,
    textures: &mut Textures,
) -> Response {
    let (response, colour) =
        widgets::row(ui, vec2(ui.available_width(), ROW_HEIGHT), &entry.name, is_lit);
    let left = response.rect.left_center();
    let width = response.rect.width() - 66.0;
    widgets::paint_text(ui, (&entry.name).into(), left + vec2(60.0, -9.0), width, colour);
    let frame = Rect::from_center_size(left + vec2(28.0, 0.0), Vec2::splat(48.0));
    ui.painter().rect_filled(frame, theme::RADIUS, ui.visuals().faint_bg_color);
    if let Some(thumbnail) = &entry.thumbnail {
        textures.paint_thumbnail(ui.painter(), thumbnail, frame);
    }
    files::paint_verdict(
        ui,
        folder,
        entry,
        left + vec2(60.0, 10.0),
        width,
        is_lit.then_some(colour),
    );
    response.on_hover_text(format!("Open {}. Right click for more.", entry.name))
}
