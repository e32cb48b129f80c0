//! The mazes of the open folder.

use std::path::Path;

use egui::{Button, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::{
    analysis::Readiness,
    editor::{Card, Event, FileCommand, name_of},
    maze::counted,
    ui::{link::Link, textures::Textures, theme, widgets},
};

const ROW_HEIGHT: f32 = 54.0;

pub(super) fn show(ui: &mut Ui, editor: Link<'_>, textures: &mut Textures, height: f32) {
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
    let summary = format!("{} · {}", name_of(folder.path()), counted(folder.files().len(), "file"));
    let caption = ui
        .add(egui::Label::new(RichText::new(summary).weak()).truncate())
        .on_hover_text(folder.path().display().to_string());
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
                let is_open = editor.tab().document.path() == Some(path);
                if file_row(ui, path, folder.card(path), is_open, textures) && !is_open {
                    editor.send(Event::Browse(path.clone()));
                }
            }
            if rows != folder.in_view {
                editor.send(Event::FilesInView(rows));
            }
        },
    );
}

/// Returns whether it was clicked.
fn file_row(
    ui: &mut Ui,
    path: &Path,
    card: Option<&Card>,
    is_open: bool,
    textures: &mut Textures,
) -> bool {
    let name = name_of(path);
    let (response, colour) =
        widgets::row(ui, vec2(ui.available_width(), ROW_HEIGHT), &name, is_open);
    let (left, width) = (response.rect.left_center(), response.rect.width() - 66.0);
    widgets::paint_text(ui, (&name).into(), left + vec2(60.0, -9.0), width, colour);
    let frame = Rect::from_center_size(left + vec2(28.0, 0.0), Vec2::splat(48.0));
    ui.painter().rect_filled(frame, theme::RADIUS, ui.visuals().faint_bg_color);
    if let Some(card) = card {
        let (icon, tint) = widgets::readiness_mark(ui, card.readiness);
        let mut words = match card.readiness {
            Readiness::Ready => "Ready".to_owned(),
            Readiness::MayHang => "May hang".to_owned(),
            Readiness::NeedsSaving => "Needs saving".to_owned(),
            Readiness::Errors(_) => card.readiness.to_string(),
            Readiness::Unreadable => "Not a maze".to_owned(),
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
