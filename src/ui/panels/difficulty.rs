//! How hard the maze is, on a meter that can be dragged to make it harder or easier.

use egui::{
    Align2, Button, Color32, EventFilter, FontId, Key, Rect, Response, RichText, Sense, Stroke, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::{
    editor::{Activity, AdviceCommand, Command, Event, PlayCommand, ViewCommand},
    maze::Maze,
    rating::{Direction, Rating, RatingError, STOCK_DIFFICULTIES, Suggestion},
    ui::{editor_view::EditorView, theme, widgets},
};

const ABOUT: &str = "A bot plays the maze some hundreds of times. The more pills the bot leaves, the higher the difficulty.\n\
    Drag to tune the ghosts to another difficulty, or use the arrows and Enter.";
const KEY_STEP: f32 = 5.0;

#[derive(Default)]
pub(super) struct DifficultySection {
    /// The difficulty where the knob is held until the ghosts have been tuned.
    target: Option<f32>,
}

impl DifficultySection {
    /// Returns the suggestion that is under the pointer.
    pub(super) fn show(&mut self, ui: &mut Ui, editor: EditorView<'_>) -> Option<Maze> {
        let meter = &editor.tab().meter;
        let rating = meter.reading.as_ref().and_then(|reading| reading.as_ref().ok());
        let is_open = widgets::section(ui, editor, "Difficulty", |ui| {
            let Some(rating) = rating else { return };
            ui.weak(format!("±{:.0}", rating.margin()));
            let figure = RichText::new(format!("{:.0}", rating.difficulty())).size(14.0);
            ui.label(if meter.is_settled() { figure.strong() } else { figure.weak() });
            if let Some(change) = meter.change() {
                let way = if change > 0.0 { "harder" } else { "easier" };
                let before = rating.difficulty() - change;
                ui.weak(format!("{way}, was {before:.0} ·"));
            }
        });
        match &meter.reading {
            _ if !is_open => {}
            Some(Err(_)) if editor.tab().findings().is_unfinished() => {
                drop(ui.weak("The maze is rated once it can be played."));
            }
            Some(Err(RatingError::HasErrors)) => drop(ui.weak("Fix the errors first.")),
            Some(Err(why)) => {
                drop(ui.weak("This maze is too large to rate.").on_hover_text(why.to_string()));
            }
            _ => {
                self.meter(ui, editor, rating);
                ui.weak(rating.map_or_else(
                    || "The bot is playing…".to_owned(),
                    |rating| {
                        format!(
                            "The bot wins {:.0}% and eats {:.0}% of the pills",
                            100.0 * rating.win_rate(),
                            100.0 * rating.pills_eaten()
                        )
                    },
                ));
                ui.horizontal(|ui| {
                    for (direction, about) in [
                        (Direction::Easier, "Suggest changes to the corridors and power pills that make this maze easier."),
                        (Direction::Harder, "Suggest changes to the corridors and power pills that make this maze harder."),
                    ] {
                        let command = Command::from(AdviceCommand::Ask(direction));
                        widgets::command_button(
                            ui,
                            editor,
                            command,
                            Button::new(command.row().label).selected(editor.is_on(command)),
                            about,
                        );
                    }
                    widgets::command_button(
                        ui,
                        editor,
                        PlayCommand::Watch,
                        Button::new("Watch"),
                        "Watch the bot play this maze. Press an arrow key to take over.",
                    );
                    let deaths = Button::new("Deaths").selected(editor.preferences().show_deaths);
                    let about =
                        "Show where the bot gets caught.";
                    widgets::command_button(ui, editor, ViewCommand::ShowDeaths, deaths, about);
                });
                return advice(ui, editor);
            }
        }
        None
    }

    fn meter(&mut self, ui: &mut Ui, editor: EditorView<'_>, rating: Option<&Rating>) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::click_and_drag());
        let track =
            Rect::from_x_y_ranges(rect.x_range().shrink(7.0), rect.top() + 6.0..=rect.top() + 12.0);
        let figure = rating.map(|rating| rating.difficulty() as f32);
        response.widget_info(|| {
            WidgetInfo::slider(
                ui.is_enabled(),
                self.target.or(figure).unwrap_or(0.0).into(),
                "Difficulty",
            )
        });
        if let Some(target) = self.move_knob(ui, &response, track, figure) {
            editor.send(Event::Tune(target.into()));
        } else if !(response.is_pointer_button_down_on()
            || response.has_focus()
            || is_tuning(editor))
        {
            self.target = None;
        }

        let painter = ui.painter();
        let visuals = ui.visuals();
        let x =
            |difficulty: f32| track.left() + track.width() * difficulty.clamp(0.0, 100.0) / 100.0;
        let weak = visuals.weak_text_color();
        let small = FontId::proportional(11.0);
        painter.rect_filled(track, 3, visuals.widgets.inactive.bg_fill);
        if let Some((figure, rating)) = figure.zip(rating) {
            painter.rect_filled(
                track.with_max_x(x(figure + rating.margin() as f32)),
                3,
                theme::ACCENT.gamma_multiply(0.4),
            );
            painter.rect_filled(
                track.with_max_x(x(figure - rating.margin() as f32)),
                3,
                theme::ACCENT,
            );
        }
        let [easier, harder] = STOCK_DIFFICULTIES.map(|difficulty| x(difficulty as f32));
        for mark in [easier, harder] {
            painter.vline(
                mark,
                track.bottom() + 1.0..=track.bottom() + 7.0,
                Stroke::new(1.0, weak),
            );
        }
        let captions = rect.bottom() + 1.0;
        painter.text(
            pos2(easier.midpoint(harder), captions),
            Align2::CENTER_BOTTOM,
            "the game's mazes",
            small.clone(),
            weak,
        );
        if let Some(target) = self.target {
            let words = format!("Tune to {target:.0}");
            painter.text(
                pos2(rect.right(), captions),
                Align2::RIGHT_BOTTOM,
                words,
                small,
                visuals.strong_text_color(),
            );
        }
        if let Some(knob) = self.target.or(figure) {
            painter.circle(
                pos2(x(knob), track.center().y),
                6.0,
                Color32::WHITE,
                Stroke::new(1.5, theme::ACCENT),
            );
        }
        widgets::keep_in_view(&response);
        response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal).on_hover_text(ABOUT);
    }

    /// Moves the knob. Returns the target when it is let go.
    fn move_knob(
        &mut self,
        ui: &Ui,
        response: &Response,
        track: Rect,
        figure: Option<f32>,
    ) -> Option<f32> {
        if let Some(pointer) = response.interact_pointer_pos() {
            self.target = Some(
                (100.0 * (pointer.x - track.left()) / track.width()).clamp(0.0, 100.0).round(),
            );
        }
        if response.has_focus() {
            ui.memory_mut(|memory| {
                memory.set_focus_lock_filter(
                    response.id,
                    EventFilter { horizontal_arrows: true, ..EventFilter::default() },
                );
            });
            let presses = ui.input(|input| {
                [Key::ArrowRight, Key::ArrowLeft].map(|key| input.num_presses(key) as f32)
            });
            if presses[0] + presses[1] > 0.0 {
                let steps = (self.target.or(figure)? / KEY_STEP).round() + presses[0] - presses[1];
                self.target = Some((steps * KEY_STEP).clamp(0.0, 100.0));
            }
        }
        if response.clicked() || response.drag_stopped() { self.target } else { None }
    }
}

/// Whether tuning is under way. Until the tuned maze has a figure of its own, the knob stays where it was put.
fn is_tuning(editor: EditorView<'_>) -> bool {
    matches!(editor.tab().activity(), Activity::Waiting(..)) || !editor.tab().meter.is_current
}

fn advice(ui: &mut Ui, editor: EditorView<'_>) -> Option<Maze> {
    let (_, job) = editor.tab().advice()?;
    match job.result() {
        None => widgets::progress_bar(ui, job.progress()),
        Some(Err(why)) => drop(ui.weak(why)),
        Some(Ok(found)) if found.is_empty() => {
            drop(ui.weak(
                "No single edit clearly helps. Drag the meter to change the ghosts instead.",
            ));
        }
        Some(Ok(_)) => {}
    }
    let mut pointed = None;
    for (index, Suggestion { edit, effect }) in editor.tab().suggestions().iter().enumerate() {
        let (response, colour) =
            widgets::row(ui, vec2(ui.available_width(), 18.0), &edit.name, false);
        let left = response.rect.left_center();
        widgets::paint_text(
            ui,
            effect.figure().into(),
            left + vec2(4.0, 0.0),
            30.0,
            ui.visuals().strong_text_color(),
        );
        widgets::paint_text(
            ui,
            (&edit.name).into(),
            left + vec2(36.0, 0.0),
            response.rect.width() - 38.0,
            colour,
        );
        if response.hovered() || response.has_focus() {
            pointed = Some(edit.maze.clone().into_maze());
        }
        if response
            .on_hover_text(format!(
                "The change in difficulty is accurate to ±{:.0}. Click to make this edit, or press A for the first one.",
                effect.margin
            ))
            .clicked()
        {
            editor.send(Event::TakeAdvice(index));
        }
    }
    pointed
}
