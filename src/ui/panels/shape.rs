//! The maze's figures, beside those of the arcade's mazes once it is playable.

use egui::{Align2, FontId, RichText, Sense, Ui, vec2};

use crate::{
    analysis::{ARCADE, Feature, Ratio, Span, Survey},
    editor::{Findings, Revision},
    maze::{CellSet, Size},
    ui::{canvas::Highlights, editor_view::EditorView, icons::Icon, theme, widgets},
};

#[derive(Default)]
pub(super) struct ShapeSection {
    /// The cells of the row that was last pointed at.
    lit: Option<(Revision, Feature, CellSet)>,
}

struct Figure {
    feature: Feature,
    name: &'static str,
    value: usize,
    arcade: Option<Span<usize>>,
    about: &'static str,
}

fn figures(findings: &Findings, is_arcade_size: bool) -> [Figure; 7] {
    let shape = &findings.shape;
    let scaled = |own: Span<usize>, per_cell: Span<Ratio>| {
        let count = |&Ratio(part, whole): &Ratio| {
            (shape.open_cells as f64 * part as f64 / whole as f64).round() as usize
        };
        Some(if is_arcade_size { own } else { count(per_cell.start())..=count(per_cell.end()) })
    };
    let figure =
        |feature, name, value, arcade, about| Figure { feature, name, value, arcade, about };
    [
        figure(
            Feature::Pills,
            "Pills",
            findings.pills,
            is_arcade_size.then_some(ARCADE.pills),
            "Pills and power pills.",
        ),
        figure(
            Feature::Junctions,
            "Junctions",
            shape.junctions,
            scaled(ARCADE.junctions, ARCADE.junctions_per_cell),
            "Places where three or four corridors meet.",
        ),
        figure(
            Feature::Loops,
            "Loops",
            shape.loops,
            scaled(ARCADE.loops, ARCADE.loops_per_cell),
            "Ways round an island of wall, or through a tunnel.",
        ),
        figure(
            Feature::DeadEnds,
            "Dead ends",
            shape.dead_ends,
            Some(0..=0),
            "Cells with only one way out.",
        ),
        figure(
            Feature::ChokePoints,
            "Choke points",
            shape.choke_points,
            Some(0..=0),
            "Cells where one ghost can cut off a part of the maze.",
        ),
        figure(
            Feature::WideCorridors,
            "Wide corridors",
            shape.wide_cells,
            Some(0..=0),
            "Cells where a corridor is more than one cell wide.",
        ),
        figure(
            Feature::LongestCorridor,
            "Longest corridor",
            shape.longest_corridor,
            is_arcade_size.then_some(ARCADE.longest_corridor),
            "The most steps between two junctions.",
        ),
    ]
}

impl ShapeSection {
    /// Adds to `highlights` the cells of the row that has the pointer or the keyboard.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        highlights: &mut Highlights,
    ) {
        let tab = editor.tab();
        let is_arcade_size = tab.maze().grid.size() == Size::ARCADE;
        let is_playable = tab.findings().verdict.errors().is_empty();
        let is_open = widgets::section(ui, editor, "Shape", |ui| {
            if is_playable {
                let caption =
                    if is_arcade_size { "In the arcade" } else { "In the arcade, to scale" };
                ui.label(RichText::new(caption).small().weak())
                    .on_hover_text("The range of the five arcade mazes, which are 28×31. A tick means that your maze is within it.");
            }
        });
        if !is_open {
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for mut figure in figures(tab.findings(), is_arcade_size) {
            figure.arcade.take_if(|_| !is_playable);
            if row(ui, &figure) {
                let key = (tab.document.revision(), figure.feature);
                self.lit.take_if(|lit| (lit.0, lit.1) != key);
                let cells = || figure.feature.cells(&Survey::of(tab.maze())).into_iter().collect();
                highlights
                    .cells
                    .clone_from(&self.lit.get_or_insert_with(|| (key.0, key.1, cells())).2);
            }
        }
    }
}

/// Returns whether the row has the pointer or the keyboard.
fn row(ui: &mut Ui, Figure { name, value, arcade, about, .. }: &Figure) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::focusable_noninteractive());
    let range = match arcade {
        None => String::new(),
        Some(range) if range.start() == range.end() => range.start().to_string(),
        Some(range) => format!("{}–{}", range.start(), range.end()),
    };
    let label =
        format!("{name}: {value}{}{range}", if range.is_empty() { "" } else { ", arcade " });
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &label));
    widgets::keep_in_view(&response);
    let is_pointed = response.hovered() || response.has_focus();
    response.on_hover_text(*about);
    let painter = ui.painter();
    if is_pointed {
        painter.rect_filled(rect, theme::RADIUS, ui.visuals().faint_bg_color);
    }
    let is_inside = arcade.as_ref().is_some_and(|range| range.contains(value));
    if is_inside {
        Icon::Tick.paint(painter, rect.right_center() - vec2(90.0, 0.0), 9.0, theme::good(ui));
    }
    let colour = if is_inside { theme::good(ui) } else { ui.visuals().text_color() };
    let weak = ui.visuals().weak_text_color();
    let font = FontId::proportional(13.0);
    painter.text(rect.left_center(), Align2::LEFT_CENTER, name, font.clone(), weak);
    painter.text(
        rect.right_center() - vec2(100.0, 0.0),
        Align2::RIGHT_CENTER,
        value,
        font.clone(),
        colour,
    );
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, range, font, weak);
    is_pointed
}
