//! The menus, made from the command table, and the Play button.

use egui::{Align, Atom, Button, Color32, Layout, Response, Ui, vec2};

use super::{editor_view::EditorView, icons::Icon, keys, widgets};
use crate::{
    editor::{Event, FileCommand, MENUS, Placement, PlayCommand, Row},
    storage::name_of,
};

/// Shows the menu bar. If `opens` is true, the first menu is opened for the keyboard.
pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>, opens: bool) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        let menus = MENUS.iter().filter(|menu| menu.is_in_bar);
        let titles: Vec<Response> = menus
            .map(|menu| ui.menu_button(menu.title, |ui| items(ui, editor, &menu.groups)).response)
            .collect();
        // After Left, egui gives the focus back to the title of the menu that was open.
        let focused = titles.iter().find(|title| title.has_focus());
        if let Some(open) = titles.iter().find(|title| is_open(title))
            && focused.is_some_and(|focused| focused.id != open.id)
        {
            open.request_focus();
        }
        if let Some(title) = if opens { titles.first() } else { neighbour(ui, &titles) } {
            egui::Popup::open_id(ui.ctx(), egui::Popup::default_response_id(title));
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            title.request_focus();
        }
        if editor.is_enabled(PlayCommand::Toggle.into()) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| play_button(ui, editor));
        }
    });
}

fn is_open(title: &Response) -> bool {
    egui::Popup::is_id_open(&title.ctx, egui::Popup::default_response_id(title))
}

/// The title that Left or Right goes to from an open menu. A submenu has those keys for itself.
fn neighbour<'a>(ui: &Ui, titles: &'a [Response]) -> Option<&'a Response> {
    let menu_of = egui::Popup::default_response_id;
    let open = titles.iter().position(is_open)?;
    let is_deepest = egui::containers::menu::MenuState::is_deepest_open_sub_menu(
        ui.ctx(),
        menu_of(&titles[open]),
    );
    let steps = [(egui::Key::ArrowRight, 1), (egui::Key::ArrowLeft, titles.len() - 1)];
    let (_, step) = steps
        .into_iter()
        .find(|&(key, _)| is_deepest && ui.input(|input| input.key_pressed(key)))?;
    titles.get((open + step) % titles.len())
}

fn items(ui: &mut Ui, editor: EditorView<'_>, groups: &[Vec<Row>]) {
    ui.set_min_width(250.0);
    let ctx = ui.ctx().clone();
    let is_shown = |row: &&Row| {
        row.placement != Placement::SearchOnly
            && row.command.suits(editor.tab().maze().game())
            && !keys::is_left_to_browser(&ctx, row)
    };
    let groups = groups.iter().map(|group| group.iter().filter(is_shown).collect::<Vec<_>>());
    for (index, group) in groups.filter(|group| !group.is_empty()).enumerate() {
        if index > 0 {
            ui.separator();
        }
        for rows in group.chunk_by(|a, b| a.placement == b.placement) {
            let show = |ui: &mut Ui| rows.iter().for_each(|row| item(ui, editor, row));
            match rows[0].placement {
                Placement::Submenu(title) => _ = ui.menu_button((gutter(), title), show),
                _ => show(ui),
            }
        }
    }
}

/// The space for a tick, which comes before every label.
fn gutter() -> Atom<'static> {
    Atom { size: Some(vec2(14.0, 14.0)), ..Atom::default() }
}

fn item(ui: &mut Ui, editor: EditorView<'_>, row: &Row) {
    let key = keys::for_command(ui.ctx(), row.command).unwrap_or_default();
    let button = Button::new((gutter(), row.label)).shortcut_text(key);
    let why_not = editor.disabled_reason(row.command);
    let response = ui
        .add_enabled(why_not.is_none(), button)
        .accessible_name(row.label)
        .on_disabled_hover_text(keys::named(ui.ctx(), why_not.unwrap_or_default()));
    if editor.is_on(row.command) {
        Icon::Tick.paint(
            ui.painter(),
            response.rect.left_center() + vec2(9.0, 0.0),
            10.0,
            ui.visuals().text_color(),
        );
    }
    if response.clicked() {
        editor.run(row.command);
    }
    if row.command == FileCommand::OPEN_FOLDER.into() {
        recent_files(ui, editor);
    }
}

fn recent_files(ui: &mut Ui, editor: EditorView<'_>) {
    let recent = &editor.preferences().recent;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button((gutter(), "Open recent"), |ui| {
            for path in recent {
                if ui.button(name_of(path)).on_hover_text(path.display().to_string()).clicked() {
                    editor.send(Event::Open(path.clone()));
                }
            }
        });
    });
}

fn play_button(ui: &mut Ui, editor: EditorView<'_>) {
    let (label, icon, about) = match editor.tab().play_test() {
        Some(_) => ("     Stop", Icon::Stop, "Go back to editing."),
        None => {
            ("     Play", Icon::Play, "Play this maze by the rules of the Ms. Pac-Man Framework.")
        }
    };
    ui.spacing_mut().button_padding.x = 14.0;
    let response =
        widgets::command_button(ui, editor, PlayCommand::Toggle, widgets::primary(label), about);
    icon.paint(ui.painter(), response.rect.left_center() + vec2(17.0, 0.0), 11.0, Color32::WHITE);
}
