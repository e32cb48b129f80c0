//! The legend of an import, beside its preview.

use egui::{ComboBox, RichText, ScrollArea, Sense, Ui, vec2};

use crate::{
    editor::{DialogEvent, Import},
    maze::Tile,
    ui::textures::Textures,
};

/// Returns the legend if it was changed, or the grid that was chosen.
pub(super) fn show(
    ui: &mut Ui,
    import: &Import,
    textures: &mut Textures,
    height: f32,
) -> Option<DialogEvent> {
    let mut legend = import.legend.clone();
    let side = (height - 70.0).min(340.0);
    ui.add_space(6.0);
    let mut chosen = import.grids.chosen;
    if import.grids.all.len() > 1 {
        let name = |index: usize| {
            format!(
                "Grid {} of {}: {}",
                index + 1,
                import.grids.all.len(),
                import.grids.all[index].size
            )
        };
        let list = ComboBox::from_id_salt("grid").width(side).selected_text(name(chosen));
        list.show_index(ui, &mut chosen, import.grids.all.len(), name).accessible_name("Grid");
    }
    ui.horizontal_top(|ui| {
        let (frame, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
        textures.paint_thumbnail(ui.painter(), &import.preview, frame);
        ui.add_space(12.0);
        ScrollArea::vertical()
            .id_salt("legend")
            .max_height(side)
            .min_scrolled_height(side)
            .auto_shrink(false)
            .show(ui, |ui| {
                egui::Grid::new("legend").spacing([12.0, 6.0]).show(ui, |ui| {
                    for ((symbol, count), tile) in
                        import.grids.chosen().symbols.iter().zip(&mut legend)
                    {
                        ui.label(
                            RichText::new(if symbol == " " { "blank" } else { symbol })
                                .monospace()
                                .strong(),
                        );
                        ui.weak(format!("{count}×"));
                        tile_picker(ui, &format!("Code for {symbol}"), tile);
                        ui.end_row();
                    }
                });
            });
    });
    if chosen != import.grids.chosen {
        return Some(DialogEvent::ChooseGrid(chosen));
    }
    (legend != import.legend).then_some(DialogEvent::SetLegend(legend))
}

fn tile_picker(ui: &mut Ui, name: &str, tile: &mut Tile) {
    let text = |tile: Tile| format!("{} {}", tile.code(), tile.name());
    let list = ComboBox::from_id_salt(name).width(150.0).height(320.0).selected_text(text(*tile));
    let shown = list.show_ui(ui, |ui| {
        for choice in Tile::ALL {
            ui.selectable_value(tile, choice, text(choice));
        }
    });
    shown.response.accessible_name(name);
}
