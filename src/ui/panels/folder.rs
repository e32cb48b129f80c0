//! The mazes of the open folder.

use std::path::Path;

use egui::{Button, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::{
    editor::{Card, Command, Editor, Standing, name_of},
    maze::counted,
    ui::{icons::Icon, textures::Textures, theme, widgets},
};

const ROW_HEIGHT: f32 = 54.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, textures: &mut Textures, height: f32) {
    let Some(folder) = &mut editor.folder else {
        ui.add_space(theme::GAP);
        ui.weak("Open a folder to see its mazes here, such as the game's data/maze.");
        widgets::command_button(ui, editor, Command::OpenFolder, Button::new("Open folder…"), "");
        return;
    };
    let summary =
        format!("{} · {}", name_of(Some(folder.path())), counted(folder.files().len(), "file"));
    let caption = ui
        .add(egui::Label::new(RichText::new(summary).weak()).truncate())
        .on_hover_text(folder.path().display().to_string());
    let mut clicked = None;
    let list = ScrollArea::vertical()
        .id_salt(folder.path())
        .max_height(height - caption.rect.height() - 4.0)
        .auto_shrink([false, true]);
    list.min_scrolled_height(height - caption.rect.height() - 4.0).show_rows(
        ui,
        ROW_HEIGHT,
        folder.files().len(),
        |ui, rows| {
            for path in &folder.files()[rows.clone()] {
                let is_open = editor.document.path() == Some(path);
                if file_row(ui, path, folder.card(path), is_open, textures) && !is_open {
                    clicked = Some(path.clone());
                }
            }
            folder.set_in_view(rows);
        },
    );
    if let Some(path) = clicked {
        editor.open(&path);
    }
}

/// Returns whether it was clicked.
fn file_row(
    ui: &mut Ui,
    path: &Path,
    card: Option<&Card>,
    is_open: bool,
    textures: &mut Textures,
) -> bool {
    let name = name_of(Some(path));
    let (response, colour) =
        widgets::row(ui, vec2(ui.available_width(), ROW_HEIGHT), &name, is_open);
    let (left, width) = (response.rect.left_center(), response.rect.width() - 66.0);
    widgets::paint_text(ui, (&name).into(), left + vec2(60.0, -9.0), width, colour);
    let frame = Rect::from_center_size(left + vec2(28.0, 0.0), Vec2::splat(48.0));
    ui.painter().rect_filled(frame, theme::RADIUS, ui.visuals().faint_bg_color);
    if let Some(card) = card {
        let visuals = ui.visuals();
        let (mut words, icon, tint) = match card.standing {
            Standing::Ready => ("Ready".to_owned(), Icon::Tick, theme::good(ui)),
            Standing::Errors(count) => {
                (counted(count, "error"), Icon::Cross, visuals.error_fg_color)
            }
            Standing::NeedsSaving => {
                ("Needs saving".to_owned(), Icon::Warning, visuals.warn_fg_color)
            }
            Standing::NotAMaze => ("Not a maze".to_owned(), Icon::Cross, visuals.error_fg_color),
        };
        if let Some((size, thumbnail)) = &card.preview {
            textures.paint_thumbnail(ui.painter(), thumbnail, frame);
            words = format!("{words} · {size}");
        }
        let tint = if is_open { colour } else { tint };
        icon.paint(ui.painter(), left + vec2(65.0, 10.0), 9.0, tint);
        widgets::paint_text(
            ui,
            RichText::new(words).small(),
            left + vec2(74.0, 10.0),
            width - 14.0,
            tint,
        );
    }
    response.on_hover_text(format!("Open {name}")).clicked()
}
