//! The steps of the history. A click goes to one.

use egui::{ScrollArea, Ui, vec2};

use crate::{
    editor::Editor,
    ui::{theme::ROW, widgets},
};

#[derive(Default)]
pub(super) struct History {
    /// The step that was last scrolled into view.
    followed: Option<usize>,
}

impl History {
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &mut Editor, height: f32) {
        let (document, mut clicked) = (&editor.document, None);
        let current = document.steps_done();
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = ScrollArea::vertical()
            .id_salt("history")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        if self.followed.replace(current) != Some(current) {
            let last_page = (document.steps() + 1) as f32 * ROW - height;
            list = list.vertical_scroll_offset(
                (current as f32 * ROW - height / 2.0).min(last_page).max(0.0),
            );
        }
        list.show_rows(ui, ROW, document.steps() + 1, |ui, rows| {
            for done in rows {
                let name = done
                    .checked_sub(1)
                    .and_then(|step| document.step_name(step))
                    .unwrap_or("Start");
                let (response, colour) = widgets::row(
                    ui,
                    vec2(ui.available_width(), ROW),
                    &format!("Step {done}: {name}"),
                    done == current,
                );
                let colour = if done > current { ui.visuals().weak_text_color() } else { colour };
                widgets::paint_text(
                    ui,
                    name.into(),
                    response.rect.left_center() + vec2(8.0, 0.0),
                    response.rect.width() - 16.0,
                    colour,
                );
                clicked = clicked
                    .or(response.on_hover_text("Go to this step.").clicked().then_some(done));
            }
        });
        if let Some(done) = clicked {
            self.followed = Some(done);
            editor.go_to_step(done);
        }
    }
}
