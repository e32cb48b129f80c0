//! The folder as a whole: every maze as a tile, under a bar that sorts and filters them.

use egui::{Button, ComboBox, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::{
    editor_view::EditorView,
    files::{self, AutoScroll},
    textures::Textures,
    theme::{self, ROW},
    widgets,
};
use crate::{
    editor::{
        Difficulty, Entry, Event, FileCommand, Folder, FolderCommand, FolderEvent, MakeCommand,
        Showing, SortBy,
    },
    maze::counted,
    storage::name_of,
};

const NARROWEST_TILE: f32 = 160.0;
const TILE_HEIGHT: f32 = 214.0;
const CAPTION: f32 = 40.0;

pub(super) fn show(
    ui: &mut Ui,
    editor: EditorView<'_>,
    folder: &Folder,
    textures: &mut Textures,
    auto_scroll: &mut AutoScroll,
) {
    ui.add_space(theme::GAP);
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| {
            widgets::command_button(ui, editor, FolderCommand::Leave, Button::new("Back"), "");
            files::folder_menu(
                ui,
                editor,
                folder,
                RichText::new(name_of(folder.path())).size(15.0).strong(),
            );
            ui.weak(summary(folder));
            files::warn_of_strays(ui, folder);
        },
        |ui| {
            ui.allocate_ui_with_layout(
                vec2(256.0, ROW),
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    widgets::command_button(
                        ui,
                        editor,
                        FileCommand::Export,
                        Button::new("Export a sheet…"),
                        "A contact sheet of the mazes on show, in this order.",
                    );
                    widgets::command_button(
                        ui,
                        editor,
                        MakeCommand::Set,
                        Button::new("Generate a set…"),
                        "With the settings of the Generate panel.",
                    );
                },
            );
        },
    );
    ui.add_space(theme::GAP);
    ui.horizontal(|ui| arrangement(ui, editor, folder));
    ui.separator();
    if folder.shown().len() == 0 {
        ui.weak("No file to show.");
    }
    let columns = ((ui.available_width() - 12.0) / (NARROWEST_TILE + theme::GAP)).max(1.0) as usize;
    let list = ScrollArea::vertical().id_salt(folder.path()).auto_shrink(false);
    list.show_rows(ui, TILE_HEIGHT, folder.shown().len().div_ceil(columns), |ui, rows| {
        ui.set_max_width(ui.available_width() - 12.0);
        if let Some(place) = auto_scroll.new_place(folder, folder.anchor()) {
            files::scroll_to_row(ui, place / columns, rows.start, TILE_HEIGHT);
        }
        let width = widgets::share(ui, columns);
        for row in rows.clone() {
            ui.horizontal(|ui| {
                for entry in folder.shown().skip(row * columns).take(columns) {
                    tile(ui, folder, entry, width, editor, textures);
                }
            });
        }
        let places = rows.start * columns..rows.end * columns;
        if places != folder.in_view {
            editor.send(Event::Folder(FolderEvent::InView(places)));
        }
    });
}

fn summary(folder: &Folder) -> String {
    let count =
        |test: fn(&Entry) -> bool| folder.entries().iter().filter(|entry| test(entry)).count();
    let all = folder.entries().len();
    let shown = folder.shown().len();
    let repeats = count(|entry| entry.repeats.is_some());
    let pending = count(|entry| entry.difficulty == Difficulty::Pending);
    let parts = [
        Some(if shown == all {
            counted(all, "file")
        } else {
            format!("{shown} of {}", counted(all, "file"))
        }),
        (repeats > 0).then(|| counted(repeats, "repeat")),
        (pending > 0).then(|| format!("{pending} still to rate")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn arrangement(ui: &mut Ui, editor: EditorView<'_>, folder: &Folder) {
    let mut wanted = folder.arrangement().clone();
    let search = TextEdit::singleline(&mut wanted.search)
        .hint_text("Name")
        .desired_width(150.0)
        .min_size(vec2(0.0, ROW))
        .align(egui::Align2::LEFT_CENTER);
    widgets::described(
        ui.add(search),
        "Filter by name",
        "Show only the files whose names hold this.",
    );
    let verdicts = [
        (Showing::All, "All", "Every file."),
        (Showing::Ready, "Ready", "The mazes that play."),
        (Showing::NotReady, "Not ready", "The files that have errors or other problems."),
    ];
    ui.allocate_ui(vec2(240.0, ROW), |ui| widgets::segmented(ui, &mut wanted.showing, &verdicts));
    ui.add_space(12.0);
    ui.weak("Sort by");
    let keys = [
        (SortBy::Name, "Name"),
        (SortBy::Size, "Size"),
        (SortBy::Verdict, "Verdict"),
        (SortBy::Difficulty, "Difficulty"),
        (SortBy::Repeats, "Repeats"),
    ];
    let list = ComboBox::from_id_salt("sort")
        .selected_text(keys[wanted.sort_by as usize].1)
        .show_ui(ui, |ui| {
            for (key, label) in keys {
                ui.selectable_value(&mut wanted.sort_by, key, label);
            }
        });
    widgets::described(list.response, "Sort by", "The list of mazes keeps this order.");
    ui.checkbox(&mut wanted.is_reversed, "Reversed");
    if wanted != *folder.arrangement() {
        editor.send(Event::Folder(FolderEvent::Arrange(wanted)));
    }
}

fn tile(
    ui: &mut Ui,
    folder: &Folder,
    entry: &Entry,
    width: f32,
    editor: EditorView<'_>,
    textures: &mut Textures,
) {
    let (response, colour) =
        widgets::row(ui, vec2(width, TILE_HEIGHT), &entry.name, entry.is_selected);
    let inside = response.rect.shrink(5.0);
    let frame = inside.with_max_y(inside.bottom() - CAPTION + 2.0);
    match &entry.thumbnail {
        Some(thumbnail) => textures.paint_thumbnail(ui.painter(), thumbnail, frame),
        None => _ = ui.painter().rect_filled(frame, theme::RADIUS, ui.visuals().faint_bg_color),
    }
    let lines = [27.0, 9.0].map(|up| inside.left_bottom() + vec2(2.0, -up));
    let width = inside.width() - 4.0;
    widgets::paint_text(ui, (&entry.name).into(), lines[0], width, colour);
    files::paint_verdict(
        ui,
        folder,
        entry,
        lines[1],
        width - 24.0,
        entry.is_selected.then_some(colour),
    );
    if let Some(difficulty) = entry.rating() {
        ui.painter().text(
            lines[1] + vec2(width, 0.0),
            egui::Align2::RIGHT_CENTER,
            format!("{difficulty:.0}"),
            egui::FontId::proportional(13.0),
            colour,
        );
    }
    if entry.repeats.is_some() {
        let badge = Rect::from_min_size(frame.left_top() + vec2(3.0, 3.0), vec2(48.0, 17.0));
        ui.painter().rect_filled(badge, theme::RADIUS, theme::colour(crate::render::WARNING));
        ui.painter().text(
            badge.center(),
            egui::Align2::CENTER_CENTER,
            "Repeat",
            egui::FontId::proportional(11.0),
            egui::Color32::BLACK,
        );
    }
    let facts = [
        Some(entry.name.clone()),
        entry.rating().map(|difficulty| format!("Difficulty {difficulty:.0}")),
        entry.repeats.as_ref().map(|first| format!("This maze has the same walls as {first}")),
    ];
    let response =
        response.on_hover_text(facts.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    if files::handle_clicks(&response, entry, editor) && response.double_clicked() {
        editor.send(Event::Browse(entry.path.clone()));
    }
}
