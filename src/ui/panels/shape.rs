//! The maze's figures beside the arcade's.

use egui::{RichText, Sense, Ui, vec2};

use crate::{
    analysis::{ARCADE, Ratio, Span},
    maze::Size,
    ui::{editor_view::EditorView, icons::Icon, theme, widgets},
};

pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>) {
    let findings = editor.tab().findings();
    let is_arcade_size = editor.tab().maze().grid.size() == Size::ARCADE;
    let shape = &findings.shape;
    let scaled = |own: Span<usize>, per_cell: Span<Ratio>| {
        let count = |&Ratio(part, whole): &Ratio| {
            (shape.open_cells as f64 * part as f64 / whole as f64).round() as usize
        };
        Some(if is_arcade_size { own } else { count(per_cell.start())..=count(per_cell.end()) })
    };
    let is_open = widgets::section(ui, editor, "Shape", |ui| {
        let caption = if is_arcade_size { "In the arcade" } else { "In the arcade, to scale" };
        ui.label(RichText::new(caption).small().weak());
    });
    if !is_open {
        return;
    }
    let figures = [
        ("Pills", findings.pills, is_arcade_size.then_some(ARCADE.pills), "Pills and power pills."),
        (
            "Junctions",
            shape.junctions,
            scaled(ARCADE.junctions, ARCADE.junctions_per_cell),
            "Places where three or four corridors meet.",
        ),
        (
            "Loops",
            shape.loops,
            scaled(ARCADE.loops, ARCADE.loops_per_cell),
            "Ways round a wall, or through a tunnel.",
        ),
        ("Dead ends", shape.dead_ends, Some(0..=0), "Cells with only one way out."),
        (
            "Choke points",
            shape.choke_points,
            Some(0..=0),
            "Cells where one ghost can cut off part of the maze.",
        ),
        (
            "Longest corridor",
            shape.longest_corridor,
            is_arcade_size.then_some(ARCADE.longest_corridor),
            "The most steps between two junctions.",
        ),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    for (name, value, range, about) in figures {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        let arcade = match &range {
            None => String::new(),
            Some(range) if range.start() == range.end() => range.start().to_string(),
            Some(range) => format!("{}–{}", range.start(), range.end()),
        };
        response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::Label,
                true,
                format!("{name}: {value}, arcade {arcade}"),
            )
        });
        response.on_hover_text(format!(
            "{about} A tick means within the range of the five arcade mazes, which are 28×31. At other sizes it is scaled by the open cells."
        ));
        let weak = ui.visuals().weak_text_color();
        let font = egui::FontId::proportional(13.0);
        let colour = if range.is_some_and(|range| range.contains(&value)) {
            Icon::Tick.paint(
                ui.painter(),
                rect.right_center() - vec2(90.0, 0.0),
                9.0,
                theme::good(ui),
            );
            theme::good(ui)
        } else {
            ui.visuals().text_color()
        };
        ui.painter().text(rect.left_center(), egui::Align2::LEFT_CENTER, name, font.clone(), weak);
        ui.painter().text(
            rect.right_center() - vec2(100.0, 0.0),
            egui::Align2::RIGHT_CENTER,
            value,
            font.clone(),
            colour,
        );
        ui.painter().text(rect.right_center(), egui::Align2::RIGHT_CENTER, arcade, font, weak);
    }
}
