//! The steps of the history. A click goes to one.

use egui::{Rect, ScrollArea, Ui, style::ScrollAnimation, vec2};

use crate::{
    editor::{Event, Revision},
    ui::{editor_view::EditorView, theme::ROW, widgets},
};

#[derive(Default)]
pub(super) struct HistoryList {
    /// The maze and the height that the list was last shown for. When either changes, the current
    /// step is brought into view.
    followed: Option<(Revision, f32)>,
}

impl HistoryList {
    pub(super) fn hide(&mut self) {
        self.followed = None;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, editor: EditorView<'_>, height: f32) {
        let document = &editor.tab().document;
        let history = document.history();
        let now = (document.revision(), height);
        let current = history.steps_done();
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical()
            .id_salt("history")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        list.show_rows(ui, ROW, history.steps() + 1, |ui, rows| {
            if self.followed.replace(now) != Some(now) {
                let top = ui.max_rect().min + vec2(0.0, (current as f32 - rows.start as f32) * ROW);
                ui.scroll_to_rect_animation(
                    Rect::from_min_size(top, vec2(0.0, ROW)),
                    None,
                    ScrollAnimation::none(),
                );
            }
            for done in rows {
                let name =
                    done.checked_sub(1).and_then(|step| history.step_name(step)).unwrap_or("Start");
                let (response, colour) = widgets::row(
                    ui,
                    vec2(ui.available_width(), ROW),
                    &format!("Step {done}: {name}"),
                    done == current,
                );
                let colour = if done > current { ui.visuals().weak_text_color() } else { colour };
                let frame = response.rect.shrink2(vec2(8.0, 0.0));
                widgets::paint_text(ui, name.into(), frame.left_center(), frame.width(), colour);
                if response.on_hover_text("Go to this step.").clicked() {
                    editor.send(Event::GoToStep(done));
                }
            }
        });
    }
}
