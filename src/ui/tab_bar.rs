//! The row of open mazes, above the canvas.

use egui::{CornerRadius, Rect, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, vec2};

use super::{editor_view::EditorView, icons::Icon, theme, widgets};
use crate::editor::{Event, FileCommand, Tab, TabId, ViewCommand};

const HEIGHT: f32 = 26.0;
const WIDEST_NAME: f32 = 240.0;
const LIST_WIDTH: f32 = 76.0;

#[derive(Default)]
pub(super) struct TabBar {
    /// The tab that was last scrolled into view, with its width and the row's. A change of any may clip it.
    followed: Option<(TabId, [u32; 2])>,
    /// As it was in the last frame.
    overflows: bool,
}

impl TabBar {
    pub(super) fn show(&mut self, ui: &mut Ui, editor: EditorView<'_>) {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), HEIGHT),
            egui::Layout::left_to_right(egui::Align::Min),
            |ui| {
                self.tabs(ui, editor);
                if self.overflows {
                    all_tabs(ui, editor);
                }
            },
        );
    }

    fn tabs(&mut self, ui: &mut Ui, editor: EditorView<'_>) {
        let whole_width = ui.available_width();
        ui.style_mut().always_scroll_the_only_direction = true;
        let room = whole_width - if self.overflows { LIST_WIDTH } else { 0.0 };
        let row = ScrollArea::horizontal()
            .max_width(room)
            .animated(false)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
        let shown = row.show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 1.0;
                for (index, tab) in editor.tabs().iter().enumerate() {
                    let frame = ui.push_id(tab.id, |ui| one_tab(ui, editor, index, tab)).inner;
                    let shown = (tab.id, [frame.width(), room].map(|width| width as u32));
                    if tab.id == editor.tab().id && self.followed.replace(shown) != Some(shown) {
                        ui.scroll_to_rect(frame, None);
                    }
                }
            });
        });
        if std::mem::replace(&mut self.overflows, shown.content_size.x > whole_width)
            != self.overflows
        {
            ui.ctx().request_repaint();
        }
    }
}

fn all_tabs(ui: &mut Ui, editor: EditorView<'_>) {
    let list = ui.menu_button(format!("{} tabs", editor.tabs().len()), |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            for (index, tab) in editor.tabs().iter().enumerate() {
                let state = if tab.document.is_modified() { "unsaved" } else { "" };
                let button =
                    egui::Button::selectable(tab.id == editor.tab().id, editor.label_of(tab));
                if ui
                    .add(button.shortcut_text(state))
                    .accessible_name(format!("Go to {}", editor.label_of(tab)))
                    .clicked()
                {
                    editor.send(Event::ShowTab(index));
                }
            }
        });
    });
    list.response.on_hover_text("Go to any open maze.");
}

fn one_tab(ui: &mut Ui, editor: EditorView<'_>, index: usize, tab: &Tab) -> Rect {
    let name = editor.label_of(tab);
    let is_current = tab.id == editor.tab().id;
    let is_unsaved = tab.document.is_modified();
    let visuals = ui.visuals().clone();
    let font = TextStyle::Body.resolve(ui.style());
    let width = ui
        .painter()
        .layout_no_wrap(name.clone(), font, visuals.text_color())
        .size()
        .x
        .min(WIDEST_NAME);
    let (frame, response) = ui.allocate_exact_size(vec2(width + 40.0, HEIGHT), Sense::click());
    let label = format!("Tab {name}{}", if is_unsaved { ", unsaved" } else { "" });
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, &label));
    widgets::keep_in_view(&response);

    let corner = Rect::from_center_size(frame.right_center() - vec2(14.0, 0.0), Vec2::splat(18.0));
    let close = ui.interact(corner, response.id.with("close"), Sense::CLICK);
    close.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Close {name}")));
    let is_hovered = response.contains_pointer();
    if is_current || is_hovered {
        let top = CornerRadius { nw: theme::RADIUS, ne: theme::RADIUS, sw: 0, se: 0 };
        ui.painter().rect_filled(frame, top, visuals.widgets.inactive.bg_fill);
    }
    if is_current {
        ui.painter().rect_filled(frame.with_min_y(frame.bottom() - 2.0), 0, theme::ACCENT);
    }
    let colour = if is_current { visuals.strong_text_color() } else { visuals.weak_text_color() };
    widgets::paint_text(
        ui,
        (&name).into(),
        frame.left_center() + vec2(10.0, 0.0),
        width + 2.0,
        colour,
    );
    if is_unsaved && !close.hovered() {
        ui.painter().circle_filled(corner.center(), 3.5, colour);
    } else if is_current || is_hovered {
        Icon::Cross.paint(ui.painter(), corner.center(), 10.0, visuals.weak_text_color());
    }

    let place = match tab.document.path() {
        Some(path) if editor.is_outside(path) => format!("{name}, a file from your disk"),
        Some(path) => path.display().to_string(),
        None => "Not saved yet".into(),
    };
    let next = super::keys::for_command(ui.ctx(), ViewCommand::NextTab.into()).unwrap_or_default();
    let response = response.on_hover_text(format!("{place}\n{next} goes to the next tab."));
    let close = close.on_hover_text(widgets::tooltip(ui, FileCommand::CloseTab.into(), ""));
    if close.clicked() || close.middle_clicked() || response.middle_clicked() {
        editor.send(Event::CloseTab(index));
    } else if response.clicked() {
        editor.send(Event::ShowTab(index));
    }
    frame
}
