//! The symmetry, Generate and Explore, and the settings of the generator.

use egui::{Button, RichText, TextEdit, Ui, vec2};

use crate::{
    editor::{Event, Generation, MakeCommand, ToolCommand},
    generate::{Aim, Algorithm, Outline, Settings, Style},
    maze::{GameKind, Symmetry},
    ui::{
        editor_view::EditorView,
        icons::Icon,
        keys,
        number_field::{NumberField, refuse, size_fields},
        theme::{GAP, ROW},
        widgets::{self, described},
    },
};

#[derive(Default)]
pub(super) struct GenerateSection {
    /// The seed as it is being typed.
    seed: String,
    /// The seed from before the typing began, and whether it was kept.
    before: (u64, bool),
    /// The settings that were checked last, and why they give no level. Checking an outline takes too long for every frame.
    checked: (Settings, Option<String>),
}

fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::form_row(ui, 64.0, label, contents);
}

impl GenerateSection {
    pub(super) fn show(&mut self, ui: &mut Ui, editor: EditorView<'_>) {
        // The symmetry steers the tools too, so it stands above the section and never folds away.
        ui.add_space(GAP);
        row(ui, "Symmetry", |ui| symmetries(ui, editor));
        if !widgets::section(ui, editor, "Generate", |_| {}) {
            return;
        }
        let settings = &mut editor.generator();
        algorithms(ui, settings);
        buttons(ui, editor);
        if fold(ui, editor, settings) {
            self.all_settings(ui, editor, settings);
        }
        if *settings != editor.generator() {
            editor.send(Event::SetGenerator(settings.clone()));
        }
        if self.checked.0 != *settings {
            // The outline of the open maze is traced afresh when Generate runs.
            let why = settings.outline.name().and_then(|_| settings.validate().err());
            self.checked = (
                settings.clone(),
                why.map(|why| format!("These settings give no new level: {why}.")),
            );
        }
        if let Some(why) = &self.checked.1 {
            ui.weak(why);
        } else if settings.is_outlined() && Generation::of(editor.tab()) == Generation::Rest {
            ui.weak(keys::named(
                ui.ctx(),
                "The outline is only for a wholly new level (Ctrl+Shift+N).",
            ));
        }
    }

    fn all_settings(&mut self, ui: &mut Ui, editor: EditorView<'_>, settings: &mut Settings) {
        styles(ui, settings);
        row(ui, "Outline", |ui| outlines(ui, editor, settings));
        row(ui, "Next size", |ui| {
            size_fields(ui, &mut settings.size, "Generated");
            let about = "Use this maze's size, symmetry, style, junctions, bends and tunnels as the settings.";
            widgets::command_button(ui, editor, MakeCommand::Like, Button::new("Like this"), about);
        });
        aims(ui, settings);
        row(ui, "Tunnels", |ui| {
            let has_tunnels = editor.tab().maze().game() == GameKind::Framework;
            ui.add_enabled_ui(has_tunnels, |ui| {
                let field = NumberField::whole(0..=512).edit_optional(ui, &mut settings.tunnels);
                described(
                    field,
                    "Generated tunnels",
                    "0 gives a solid border. Auto gives one or two.",
                );
            });
            let about = "The seed also chooses the corridor lines, the house, the start and the power pills' places.";
            described(ui.checkbox(&mut settings.varied, "More variety"), "More variety", about);
        });
        if settings.style == Style::Thin {
            loops(ui, settings);
        }
        self.seed(ui, &mut settings.seed, editor);
    }

    fn seed(&mut self, ui: &mut Ui, seed: &mut u64, editor: EditorView<'_>) {
        row(ui, "Seed", |ui| {
            let response = ui.add(
                TextEdit::singleline(&mut self.seed)
                    .desired_width(126.0)
                    .align(egui::Align2::LEFT_CENTER)
                    .min_size(vec2(0.0, ROW))
                    .hint_text("Not generated"),
            );
            let response = described(
                response,
                "Seed",
                "The seed of the level on show. The same seed and settings give the same level. Typing one keeps it.",
            );
            let mut locked = editor.preferences().seed_locked;
            let typed = self.seed.trim().parse().ok();
            if response.changed() {
                // A text that is no seed changes nothing, even though its first digits were one.
                (*seed, locked) = typed.map_or(self.before, |typed| (typed, true));
                editor.send(Event::LockSeed(locked));
            } else if !response.has_focus() {
                self.before = (*seed, locked);
            }
            if response.has_focus() && typed.is_none() && !self.seed.is_empty() {
                refuse(ui, &response, "Type a whole number of up to 19 digits, with no commas.");
            }
            let shown = if locked || response.changed() {
                Some(*seed)
            } else {
                editor.tab().document.seed()
            };
            if !response.has_focus() || typed.is_some_and(|typed| Some(typed) != shown) {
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

fn buttons(ui: &mut Ui, editor: EditorView<'_>) {
    const EXPLORE_WIDTH: f32 = 84.0;
    let (label, about) = match Generation::of(editor.tab()) {
        Generation::Selection(_) => (
            "Generate in the selection",
            "Make new corridors in the selection and in its mirror images. Locked cells stay as they are.",
        ),
        Generation::Rest => {
            ("Generate the rest", "Lock what you have drawn, and grow a whole level round it.")
        }
        Generation::RoundLocks => (
            "Generate round the locks",
            "Make new corridors everywhere but in the locked cells. The house stays.",
        ),
        Generation::Level => {
            ("Generate a level", "Make a new level. A maze that has a file stays in its own tab.")
        }
    };
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        let generate = widgets::primary(label)
            .min_size(vec2(ui.available_width() - EXPLORE_WIDTH - GAP, ROW + 4.0));
        widgets::command_button(ui, editor, MakeCommand::Generate, generate, about);
        let explore = Button::new("Explore…").min_size(vec2(EXPLORE_WIDTH, ROW + 4.0));
        let about =
            "Choose from a map of levels, from sparse to dense and from straight to winding.";
        widgets::command_button(ui, editor, MakeCommand::Explore, explore, about);
    });
}

/// A line that sums up the other settings, and unfolds them when clicked. Returns whether they are shown.
fn fold(ui: &mut Ui, editor: EditorView<'_>, settings: &Settings) -> bool {
    let is_open = editor.preferences().shows_all_settings;
    let parts = [
        Some(settings.size.to_string()),
        settings.is_outlined().then(|| outline_name(&settings.outline).to_lowercase()),
        (settings.style == Style::Thin).then(|| "thin".into()),
        settings.junctions.map(|aim| format!("{aim} junctions")),
        settings.bends.map(|aim| format!("{aim} bends")),
        settings.varied.then(|| "more variety".into()),
        editor.preferences().seed_locked.then(|| format!("seed {} kept", settings.seed)),
    ];
    let summary = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let text = if is_open { "Settings".into() } else { format!("Settings: {summary}") };
    let width = ui.available_width();
    let (response, _) = widgets::row(ui, vec2(width, ROW), "All settings", false);
    let (left, colour) = (response.rect.left_center(), ui.visuals().weak_text_color());
    Icon::Fold { is_open }.paint(ui.painter(), left + vec2(6.0, 0.0), 8.0, colour);
    widgets::paint_text(ui, RichText::new(text), left + vec2(16.0, 0.0), width - 16.0, colour);
    if response
        .on_hover_text(
            "The style, the outline, the size, the junctions and bends to aim at, the tunnels and the seed.",
        )
        .clicked()
    {
        editor.send(Event::ShowAllSettings(!is_open));
    }
    is_open
}

fn outline_name(outline: &Outline) -> String {
    outline.name().map_or("As this maze".into(), |name| name[..1].to_uppercase() + &name[1..])
}

fn outlines(ui: &mut Ui, editor: EditorView<'_>, settings: &mut Settings) {
    let list = egui::ComboBox::from_id_salt("outline")
        .width(112.0)
        .selected_text(outline_name(&settings.outline));
    let list = list.show_ui(ui, |ui| {
        for outline in Outline::NAMED {
            let name = outline_name(&outline);
            ui.selectable_value(&mut settings.outline, outline, name);
        }
        if ui.selectable_label(settings.outline.name().is_none(), "As this maze").clicked() {
            let maze = editor.tab().maze();
            (settings.outline, settings.size) = (Outline::of(maze), maze.grid.size());
        }
    });
    described(
        list.response,
        "Outline",
        "The shape that a new level fills. As this maze takes whatever the outermost corridor encloses.",
    );
    if let Some(size) = settings.readable_size()
        && ui
            .button(format!("Use {size}"))
            .on_hover_text(format!("This shape is too coarse at {}.", settings.size))
            .clicked()
    {
        settings.size = size;
    }
}

fn aims(ui: &mut Ui, settings: &mut Settings) {
    let mut aims = [settings.junctions, settings.bends];
    let labels = [
        ("Junctions", "8 is sparse and 16 is dense"),
        ("Bends", "5 is straight and 17 is winding"),
    ];
    for (aim, (label, range)) in aims.iter_mut().zip(labels) {
        row(ui, label, |ui| {
            let mut number = aim.map(Aim::value);
            let field = NumberField::whole(4..=40).step(0.5).edit_optional(ui, &mut number);
            let about =
                format!("With thick walls, {range}. Auto leaves the number to DFS or Prim.");
            described(field, &format!("{label} to aim at"), &about);
            *aim = number.map(Aim::nearest);
            ui.weak("for each 100 open cells");
        });
    }
    *settings = settings.clone().with_aims(aims);
}

fn styles(ui: &mut Ui, settings: &mut Settings) {
    let styles = [
        (Style::Arcade, "Arcade", "Thick walls in L, T and + shapes. From 19×19."),
        (Style::Thin, "Thin", "Walls one cell thick. From 11×11."),
    ];
    let style = settings.style;
    row(ui, "Style", |ui| drop(widgets::segmented(ui, &mut settings.style, &styles)));
    if settings.style != style {
        settings.loops = None;
        settings.keep_dead_ends = false;
        // The aims of one style are out of the other's reach.
        (settings.junctions, settings.bends) = (None, None);
    }
}

fn algorithms(ui: &mut Ui, settings: &mut Settings) {
    let algorithm = settings.algorithm;
    let algorithms = [
        (Algorithm::Dfs, "Depth-first search gives winding corridors, as in the arcade's mazes."),
        (Algorithm::Prim, "Prim's algorithm gives straighter corridors with more junctions."),
    ]
    .map(|(algorithm, about)| (algorithm, algorithm.name(), about));
    row(ui, "Algorithm", |ui| drop(widgets::segmented(ui, &mut settings.algorithm, &algorithms)));
    if settings.algorithm != algorithm {
        // Each algorithm brings its own aims, which would not show while others are set.
        (settings.junctions, settings.bends) = (None, None);
    }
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

fn loops(ui: &mut Ui, settings: &mut Settings) {
    row(ui, "Loops", |ui| {
        ui.add_enabled_ui(!settings.is_steered(), |ui| {
            let (response, entered) = NumberField::whole(0..=100)
                .suffix("%")
                .show(ui, f64::from(settings.loop_percent()));
            described(response, "Loops", "The share of the remaining walls to open. Junctions or bends take the place of this setting.");
            settings.loops = entered.map(|percent| percent as u8).or(settings.loops);
        });
        ui.add_space(13.0);
        let response = ui.checkbox(&mut settings.keep_dead_ends, "Keep dead ends");
        described(response, "Keep dead ends", "A textbook maze.");
    });
    if settings.keep_dead_ends {
        ui.colored_label(ui.visuals().warn_fg_color, "The game usually crashes on dead ends.");
    }
}
