//! Controls that several panels share.

use egui::{Button, Color32, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

pub(super) use super::focus::keep_in_view;
use super::{
    editor_view::EditorView,
    icons::Icon,
    keys,
    theme::{self, GAP, ROW},
};
use crate::{
    analysis::{Problem, Readiness},
    editor::{Command, Event},
};

/// A section's heading, with `extras` at the right of the same row.
pub(super) fn heading(ui: &mut Ui, title: &str, extras: impl FnOnce(&mut Ui)) {
    ui.add_space(GAP);
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).size(14.0).strong());
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), extras);
    });
}

/// A heading that folds what is under it when clicked. Returns whether that is to be shown.
pub(super) fn section(
    ui: &mut Ui,
    editor: EditorView<'_>,
    title: &'static str,
    extras: impl FnOnce(&mut Ui),
) -> bool {
    let is_open = !editor.preferences().folded.contains(title);
    ui.add_space(GAP);
    ui.horizontal(|ui| {
        let (response, _) = row(ui, vec2(90.0, ROW), &format!("{title} section"), false);
        super::focus::begin_panel(&response);
        let left = response.rect.left_center();
        let visuals = ui.visuals();
        Icon::Fold { is_open }.paint(
            ui.painter(),
            left + vec2(6.0, 0.0),
            8.0,
            visuals.weak_text_color(),
        );
        paint_text(
            ui,
            RichText::new(title).size(14.0),
            left + vec2(16.0, 0.0),
            74.0,
            visuals.strong_text_color(),
        );
        if response
            .on_hover_text(if is_open { "Fold this section." } else { "Unfold this section." })
            .clicked()
        {
            editor.send(Event::ToggleSection(title));
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), extras);
    });
    is_open
}

pub(super) fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).color(Color32::WHITE)).fill(theme::ACCENT)
}

/// Gives a control its accessible name and its tooltip.
pub(super) fn described(response: Response, name: &str, tip: &str) -> Response {
    keep_in_view(&response);
    let tip = keys::named(&response.ctx, tip);
    response.accessible_name(name).on_hover_text(&tip).on_disabled_hover_text(tip)
}

/// A tooltip with a command's name and key, and then `about`.
pub(super) fn tooltip(ui: &Ui, command: Command, about: &str) -> String {
    let key =
        keys::for_command(ui.ctx(), command).map_or_else(String::new, |key| format!(" ({key})"));
    format!("{}{key}\n{about}", command.row().label.trim_end_matches('…')).trim_end().to_owned()
}

/// Adds `button` as the way to `command`, with the command's key in its tooltip.
pub(super) fn command_button(
    ui: &mut Ui,
    editor: EditorView<'_>,
    command: impl Into<Command>,
    button: Button<'_>,
    about: &str,
) -> Response {
    let command = command.into();
    let label = command.row().label.trim_end_matches('…');
    let tip = tooltip(ui, command, about);
    let response = described(ui.add_enabled(editor.is_enabled(command), button), label, &tip);
    if response.clicked() {
        editor.run(command);
    }
    response
}

/// A button that shows only an icon, and is lit while its command is on. It belongs to a [`command_group`].
pub(super) fn icon_button(
    ui: &mut Ui,
    editor: EditorView<'_>,
    command: Command,
    icon: Icon,
    size: Vec2,
    about: &str,
) -> Response {
    let is_on = editor.is_on(command);
    let response = command_button(
        ui,
        editor,
        command,
        Button::new("").selected(is_on).min_size(size).sense(Sense::CLICK),
        about,
    );
    icon.paint(
        ui.painter(),
        response.rect.center(),
        16.0,
        if is_on { Color32::WHITE } else { ui.visuals().text_color() },
    );
    response
}

/// Makes one stop for Tab of the buttons for some commands, of which one is on.
pub(super) fn command_group(
    ui: &Ui,
    editor: EditorView<'_>,
    name: &str,
    choices: Vec<(Command, Response)>,
) -> Response {
    let (commands, buttons): (Vec<Command>, Vec<Response>) = choices.into_iter().unzip();
    let chosen = commands.iter().position(|&command| editor.is_on(command)).unwrap_or(0);
    let (stop, next) = super::focus::group(ui, name, &buttons, chosen);
    if let Some(next) = next {
        editor.run(commands[next]);
    }
    stop
}

/// A clickable row that the caller paints into. Returns the colour for its text too.
pub(super) fn row(ui: &mut Ui, size: Vec2, name: &str, selected: bool) -> (Response, Color32) {
    row_with(ui, size, name, selected, Sense::click())
}

pub(super) fn row_with(
    ui: &mut Ui,
    size: Vec2,
    name: &str,
    selected: bool,
    sense: Sense,
) -> (Response, Color32) {
    let (rect, response) = ui.allocate_exact_size(size, sense);
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, name));
    keep_in_view(&response);
    let visuals = ui.style().interact_selectable(&response, selected);
    if selected || response.hovered() || response.has_focus() {
        ui.painter().rect(
            rect,
            theme::RADIUS,
            visuals.weak_bg_fill,
            visuals.bg_stroke,
            egui::StrokeKind::Inside,
        );
    }
    (response, visuals.text_color())
}

/// Adds `count` rows of controls. Those far out of sight only take their room, so that hundreds cost little.
pub(super) fn rows(ui: &mut Ui, count: usize, mut row: impl FnMut(&mut Ui, usize)) {
    for index in 0..count {
        if ui.clip_rect().y_range().expand(3.0 * ROW).contains(ui.cursor().top()) || index == 0 {
            ui.push_id(index, |ui| row(ui, index));
        } else {
            ui.allocate_space(vec2(0.0, ROW));
        }
    }
}

/// Paints one line of text from `left`, cut short if it is wider than `width`.
pub(super) fn paint_text(ui: &Ui, text: RichText, left: egui::Pos2, width: f32, colour: Color32) {
    let galley = egui::WidgetText::from(text).into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        width,
        egui::TextStyle::Body,
    );
    ui.painter().galley(left - vec2(0.0, galley.size().y / 2.0), galley, colour);
}

/// The width of each of `count` equal controls that fill a row.
pub(super) fn share(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32)
        .floor()
}

/// A row of buttons of which one is on. Each choice has a label and a tooltip.
pub(super) fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: &[(T, &str, &str)],
) -> Response {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let size = vec2(share(ui, choices.len()), ROW);
        let button = |&(choice, label, tip): &(T, &str, &str)| {
            ui.add_sized(size, Button::new(label).selected(*value == choice).sense(Sense::CLICK))
                .on_hover_text(tip)
        };
        let buttons: Vec<Response> = choices.iter().map(button).collect();
        let chosen = choices.iter().position(|choice| choice.0 == *value).unwrap_or(0);
        let name: Vec<&str> = choices.iter().map(|choice| choice.1).collect();
        let (stop, next) = super::focus::group(ui, &name.join(", "), &buttons, chosen);
        if let Some(index) = next.or(buttons.iter().position(Response::clicked)) {
            *value = choices[index].0;
        }
        stop
    })
    .inner
}

pub(super) fn progress_bar(ui: &mut Ui, share: f32) {
    ui.scope(|ui| {
        // egui's own track is as white as a light panel.
        ui.visuals_mut().extreme_bg_color = ui.visuals().widgets.inactive.bg_fill;
        ui.add(egui::ProgressBar::new(share).desired_height(GAP));
    });
}

pub(super) fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 16.0), Sense::hover());
    icon.paint(ui.painter(), rect.center(), 12.0, colour);
}

/// The mark and the colour that stand for the severity of `problem`.
pub(super) fn severity_mark(ui: &Ui, problem: &Problem) -> (Icon, Color32) {
    readiness_mark(ui, if problem.is_error() { Readiness::Errors(1) } else { Readiness::MayHang })
}

pub(super) fn severity_icon(ui: &mut Ui, problem: &Problem) {
    let (shape, colour) = severity_mark(ui, problem);
    icon(ui, shape, colour);
}

/// The mark and the colour that stand for `readiness`.
pub(super) fn readiness_mark(ui: &Ui, readiness: Readiness) -> (Icon, Color32) {
    match readiness {
        Readiness::Ready => (Icon::Tick, theme::good(ui)),
        Readiness::MayHang | Readiness::NeedsSaving => (Icon::Warning, ui.visuals().warn_fg_color),
        Readiness::Errors(_) | Readiness::Unreadable => (Icon::Cross, ui.visuals().error_fg_color),
    }
}

/// A label in a column `width` wide, and then some controls.
pub(super) fn form_row(ui: &mut Ui, width: f32, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            vec2(width, ROW),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.set_min_width(width);
                ui.weak(label);
            },
        );
        contents(ui);
    });
}

/// Scrolls the area that `ui` is in by the arrow keys, and by `page` points for the page keys.
pub(super) fn scroll_by_keys(ui: &Ui, page: f32) {
    use egui::Key;
    for (key, points) in
        [(Key::ArrowUp, 40.0), (Key::ArrowDown, -40.0), (Key::PageUp, page), (Key::PageDown, -page)]
    {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, points));
        }
    }
}
