//! The generator's settings.

use egui::{Button, TextEdit, Ui, vec2};

use crate::{
    editor::{Event, MakeCommand, ToolCommand},
    generate::{Algorithm, Settings, Style},
    maze::Symmetry,
    ui::{
        editor_view::EditorView,
        icons::Icon,
        number_field::{NumberField, size_fields},
        theme::ROW,
        widgets::{self, described},
    },
};

#[derive(Default)]
pub(super) struct GenerateSection {
    /// The seed as it is being typed.
    seed: String,
}

fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::form_row(ui, 64.0, label, contents);
}

impl GenerateSection {
    pub(super) fn show(&mut self, ui: &mut Ui, editor: EditorView<'_>) {
        if !widgets::section(ui, editor, "Generate", |_| {}) {
            return;
        }
        let settings = &mut editor.generator();
        kind(ui, settings);
        row(ui, "Symmetry", |ui| symmetries(ui, editor));
        row(ui, "Size", |ui| drop(size_fields(ui, &mut settings.size, "Generated")));
        if editor.tab().maze().game() == crate::maze::GameKind::Framework {
            tunnels(ui, settings);
        }
        if settings.style == Style::Thin {
            loops(ui, settings);
        }
        row(ui, "Variety", |ui| {
            let about = "The seed also chooses the corridor lines, the house, the start and the power pills' places.";
            described(
                ui.checkbox(&mut settings.varied, "Vary the house and the lines"),
                "Varied",
                about,
            );
        });
        self.seed(ui, &mut settings.seed, editor);
        if *settings != editor.generator() {
            editor.send(Event::SetGenerator(settings.clone()));
        }

        let refusal = settings.validate().err();
        if let Some(why) = &refusal {
            ui.weak(format!("Cannot generate: {why}."));
        }
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding = vec2(12.0, 5.0);
            // The accent is on what most likely comes next.
            let button = |label: &'static str, is_next: bool| {
                if is_next { widgets::primary(label) } else { Button::new(label) }
            };
            let is_sketching = editor.is_sketching();
            ui.add_enabled_ui(refusal.is_none(), |ui| {
                let about =
                    "Make a new level, as symmetric as the mirror. A maze that has a file stays in its own tab.";
                widgets::command_button(
                    ui,
                    editor,
                    MakeCommand::Generate,
                    button("Generate", !is_sketching),
                    about,
                );
                widgets::command_button(
                    ui,
                    editor,
                    MakeCommand::Gallery,
                    Button::new("Gallery…"),
                    "Pick from twelve levels, or twelve finishes of a sketch.",
                );
            });
            if !is_sketching && editor.tab().findings().to_add.is_empty() {
                widgets::command_button(
                    ui,
                    editor,
                    MakeCommand::Reroll,
                    Button::new("Re-roll"),
                    "Generate the selection again, or with none all that is not locked.",
                );
            } else {
                let about =
                    "Grow a whole level round corridors drawn on solid wall, or walls drawn on open floor.";
                widgets::command_button(
                    ui,
                    editor,
                    MakeCommand::Finish,
                    button("Finish sketch", is_sketching),
                    about,
                );
            }
        });
    }

    fn seed(&mut self, ui: &mut Ui, seed: &mut u64, editor: EditorView<'_>) {
        row(ui, "Seed", |ui| {
            let response = ui.add(
                TextEdit::singleline(&mut self.seed)
                    .desired_width(126.0)
                    .align(egui::Align2::LEFT_CENTER)
                    .min_size(vec2(0.0, ROW))
                    .hint_text("Not generated")
                    .char_limit(20),
            );
            let response = described(
                response,
                "Seed",
                "The seed of the level on show. The same seed and settings give the same level. Typing one keeps it.",
            );
            if response.changed()
                && let Ok(typed) = self.seed.trim().parse()
            {
                *seed = typed;
                editor.send(Event::LockSeed(true));
            }
            let mut locked = editor.preferences().seed_locked;
            let shown = if locked || response.changed() {
                Some(*seed)
            } else {
                editor.tab().document.seed()
            };
            if !response.has_focus()
                || self.seed.trim().parse().is_ok_and(|typed: u64| Some(typed) != shown)
            {
                self.seed = shown.map_or_else(String::new, |seed| seed.to_string());
            }
            if ui
                .checkbox(&mut locked, "Keep")
                .on_hover_text("Keep this seed, instead of a new one each time.")
                .changed()
            {
                *seed = shown.unwrap_or(*seed);
                editor.send(Event::LockSeed(locked));
            }
        });
    }
}

fn kind(ui: &mut Ui, settings: &mut Settings) {
    let styles = [
        (Style::Arcade, "Arcade", "Thick walls in L, T and + shapes. From 19×19."),
        (Style::Thin, "Thin", "Walls one cell thick. From 11×11."),
    ];
    let style = settings.style;
    row(ui, "Style", |ui| drop(widgets::segmented(ui, &mut settings.style, &styles)));
    if settings.style != style {
        settings.loops = None;
        settings.keep_dead_ends = false;
    }
    let algorithms = [
        (Algorithm::Dfs, "DFS", "Depth-first search: long, winding corridors."),
        (Algorithm::Prim, "Prim", "Prim's algorithm: short, branching corridors."),
    ];
    row(ui, "Algorithm", |ui| drop(widgets::segmented(ui, &mut settings.algorithm, &algorithms)));
}

fn symmetries(ui: &mut Ui, editor: EditorView<'_>) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let size = vec2(widgets::share(ui, Symmetry::ALL.len()), ROW);
    let buttons = Symmetry::ALL.map(|symmetry| {
        let command = ToolCommand::Mirror(symmetry).into();
        let about =
            "The tools and the generator both follow this symmetry. M goes to the next one.";
        (command, widgets::icon_button(ui, editor, command, Icon::Mirror(symmetry), size, about))
    });
    widgets::command_group(ui, editor, "Symmetry", buttons.into());
}

fn tunnels(ui: &mut Ui, settings: &mut Settings) {
    row(ui, "Tunnels", |ui| {
        let field = NumberField::whole(0..=512).edit_optional(ui, &mut settings.tunnels);
        described(
            field,
            "Generated tunnels",
            "0 gives a solid border. Auto gives one or two. Drag or type.",
        );
    });
}

fn loops(ui: &mut Ui, settings: &mut Settings) {
    row(ui, "Loops", |ui| {
        let (response, entered) =
            NumberField::whole(0..=100).suffix("%").show(ui, f64::from(settings.loop_percent()));
        described(response, "Loops", "The share of the remaining walls to open.");
        settings.loops = entered.map(|percent| percent as u8).or(settings.loops);
        ui.add_space(13.0);
        let response = ui.checkbox(&mut settings.keep_dead_ends, "Keep dead ends");
        described(response, "Keep dead ends", "A textbook maze.");
    });
    if settings.keep_dead_ends {
        ui.colored_label(ui.visuals().warn_fg_color, "The game usually crashes on dead ends.");
    }
}
