//! The tools and the palette.

use egui::{Color32, Rect, Response, RichText, Ui, Vec2, vec2};

use crate::{
    editor::{Command, TOOLS, ToolCommand},
    maze::{GameKind, Tile, symbols},
    render::{Sprite, swatch},
    ui::{editor_view::EditorView, icons::Icon, textures::Textures, theme, widgets},
};

const BUTTON_HEIGHT: f32 = 28.0;
const PALETTE_ROW: f32 = 24.0;

pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>, textures: &mut Textures) {
    let suits = |command: ToolCommand| Command::from(command).suits(editor.tab().maze().game());
    widgets::heading(ui, "Tools", |ui| drop(ui.weak(editor.toolbox().tool.name)));
    let mut buttons = Vec::new();
    for tools in TOOLS.chunks(6) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let size = vec2(widgets::share(ui, 6), BUTTON_HEIGHT);
            for &tool in tools.iter().filter(|&&tool| suits(ToolCommand::Tool(tool))) {
                let command = ToolCommand::Tool(tool).into();
                buttons.push((
                    command,
                    widgets::icon_button(
                        ui,
                        editor,
                        command,
                        Icon::Drawn(tool.icon),
                        size,
                        tool.hint,
                    ),
                ));
            }
        });
    }
    crate::ui::focus::begin_panel(&widgets::command_group(ui, editor, "Tool", buttons));

    widgets::heading(ui, "Palette", |_| {});
    let tiles: Vec<Tile> =
        Tile::ALL.into_iter().filter(|&tile| suits(ToolCommand::Tile(tile))).collect();
    let mut rows = Vec::new();
    let left = (ui.available_width() * 0.46).floor();
    let widths = [left, ui.available_width() - left - 3.0];
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
        for (column, width) in tiles.chunks(tiles.len().div_ceil(2)).zip(widths) {
            ui.vertical(|ui| {
                for &tile in column {
                    rows.push((
                        ToolCommand::Tile(tile).into(),
                        palette_row(ui, editor, textures, tile, width),
                    ));
                }
            });
        }
    });
    widgets::command_group(ui, editor, "Palette", rows);
}

fn palette_row(
    ui: &mut Ui,
    editor: EditorView<'_>,
    textures: &mut Textures,
    tile: Tile,
    width: f32,
) -> Response {
    let (name, sprite, about) =
        if tile == symbols::GHOST && editor.tab().maze().game() == GameKind::Berkeley {
            ("Ghost", Some(Sprite::ghost(0)), "Where one ghost starts.")
        } else {
            (tile.name(), swatch(tile), meaning(tile))
        };
    let (response, colour) = widgets::row_with(
        ui,
        vec2(width, PALETTE_ROW),
        name,
        editor.toolbox().tile == tile,
        egui::Sense::CLICK,
    );
    let left = response.rect.left_center();
    let right = response.rect.right_center();
    let picture = Rect::from_center_size(left + vec2(12.0, 0.0), Vec2::splat(PALETTE_ROW - 4.0));
    ui.painter().rect_filled(picture, theme::RADIUS, Color32::BLACK);
    if let Some(sprite) = sprite {
        let cell = if sprite.is_figure() { 12.0 } else { 16.0 };
        textures.paint_sprite(ui.painter(), sprite, picture.center(), cell);
    }
    widgets::paint_text(
        ui,
        RichText::new(name).size(11.5),
        left + vec2(25.0, 0.0),
        width - 39.0,
        colour,
    );
    widgets::paint_text(
        ui,
        RichText::new(tile.code().to_string()).monospace(),
        right - vec2(13.0, 0.0),
        16.0,
        colour.gamma_multiply(0.75),
    );
    if response.clicked() {
        editor.run(ToolCommand::Tile(tile));
    }
    response.on_hover_text(format!("{name} ({})\n{about}", tile.code()))
}

fn meaning(tile: Tile) -> &'static str {
    match tile {
        Tile::Floor => "Corridor with nothing in it.",
        Tile::Wall => "Neither Pac-Man nor the ghosts can pass a wall.",
        Tile::Pill => "Pac-Man wins by eating all the pills.",
        Tile::PowerPill => "Frightens the ghosts for a while.",
        Tile::PacMan => "Where Pac-Man starts. A maze has one start, so painting it moves it.",
        Tile::GhostSprite | Tile::FrightenedSprite => {
            "The Ms. Pac-Man Framework uses this code for drawing. In a maze it is plain floor, and makes no ghost."
        }
        Tile::FirstStop => {
            "The ghosts walk here when they leave the house, so put it just outside the door."
        }
        Tile::House => "The house and its door, closed to Pac-Man.",
        Tile::GhostSpawn => "Where the ghosts start. Put it inside the house.",
    }
}
