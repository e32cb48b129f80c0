//! The maze's figures beside the arcade's.

use egui::{RichText, Sense, Ui, vec2};

use crate::{
    analysis::ARCADE,
    ui::{link::Link, theme, widgets},
};

pub(super) fn show(ui: &mut Ui, editor: Link<'_>) {
    let shape = &editor.tab().findings().shape;
    let is_open = widgets::section(ui, editor, "Shape", |ui| {
        drop(ui.label(RichText::new("Arcade, at 28×31").small().weak()));
    });
    if !is_open {
        return;
    }
    let figures = [
        ("Pills", shape.pills, ARCADE.pills, "Pills and power pills that Pac-Man can reach."),
        (
            "Junctions",
            shape.junctions,
            ARCADE.junctions,
            "Places where three or four corridors meet.",
        ),
        ("Loops", shape.loops, ARCADE.loops, "Ways round a wall, or through a tunnel."),
        ("Dead ends", shape.dead_ends, 0..=0, "Cells with only one way out."),
        (
            "Choke points",
            shape.choke_points,
            0..=0,
            "Cells where one ghost can cut off part of the maze.",
        ),
        (
            "Longest corridor",
            shape.longest_corridor,
            ARCADE.longest_corridor,
            "The most steps between two junctions.",
        ),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    for (name, value, range, about) in figures {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        let arcade = if range.start() == range.end() {
            range.start().to_string()
        } else {
            format!("{}–{}", range.start(), range.end())
        };
        response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::Label,
                true,
                format!("{name}: {value}, arcade {arcade}"),
            )
        });
        response.on_hover_text(format!(
            "{about} Green is within the range of the five arcade mazes, which are 28×31."
        ));
        let (weak, font) = (ui.visuals().weak_text_color(), egui::FontId::proportional(13.0));
        let colour =
            if range.contains(&value) { theme::good(ui) } else { ui.visuals().text_color() };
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
