//! Tools, palette and mirror.

use egui::{Color32, Rect, Response, RichText, Ui, Vec2, vec2};

use crate::{
    editor::{Command, TOOLS, ToolCommand},
    maze::{Symmetry, Tile, symbols},
    render::{Sprite, swatch},
    ui::{editor_view::EditorView, icons::Icon, textures::Textures, theme, widgets},
};

const BUTTON_HEIGHT: f32 = 28.0;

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
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let tiles = Tile::ALL.into_iter().filter(|&tile| suits(ToolCommand::Tile(tile)));
        let rows = tiles
            .map(|tile| (ToolCommand::Tile(tile).into(), palette_row(ui, editor, textures, tile)))
            .collect();
        widgets::command_group(ui, editor, "Palette", rows);
    });

    widgets::heading(ui, "Mirror", |ui| drop(ui.weak(mirror_name(editor.tab().tool_state.mirror))));
    ui.horizontal(|ui| mirrors(ui, editor, BUTTON_HEIGHT, None));
}

/// The one setting of the mirror. A second set of its buttons has a `name` to tell it from the first.
pub(super) fn mirrors(ui: &mut Ui, editor: EditorView<'_>, height: f32, name: Option<&str>) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let size = vec2(widgets::share(ui, Symmetry::ALL.len()), height);
    let buttons = Symmetry::ALL.map(|mirror| {
        let command = ToolCommand::Mirror(mirror).into();
        let about = "Every tool and the generator follow the mirror. M goes to the next one.";
        let button = widgets::icon_button(ui, editor, command, Icon::Mirror(mirror), size, about);
        (
            command,
            match name {
                Some(name) => button.accessible_name(format!("{name}: {}", mirror_name(mirror))),
                None => button,
            },
        )
    });
    widgets::command_group(ui, editor, name.unwrap_or("Mirror"), buttons.into());
}

fn palette_row(
    ui: &mut Ui,
    editor: EditorView<'_>,
    textures: &mut Textures,
    tile: Tile,
) -> Response {
    let (name, sprite, about) = if tile == symbols::GHOST && !editor.tab().maze().game().has_house()
    {
        ("Ghost", Some(Sprite::ghost(0)), "Where one ghost starts.")
    } else {
        (tile.name(), swatch(tile), meaning(tile))
    };
    // Tighter in a low window, to leave room for the list below.
    let height = if ui.ctx().content_rect().height() < 720.0 { 21.0 } else { 25.0 };
    let (response, colour) = widgets::row_with(
        ui,
        vec2(ui.available_width(), height),
        name,
        editor.toolbox().tile == tile,
        egui::Sense::CLICK,
    );
    let left = response.rect.left_center();
    let right = response.rect.right_center();
    let picture = Rect::from_center_size(left + vec2(14.0, 0.0), Vec2::splat(height - 3.0));
    ui.painter().rect_filled(picture, theme::RADIUS, Color32::BLACK);
    if let Some(sprite) = sprite {
        let cell = if sprite.is_figure() { 13.0 } else { 17.0 };
        textures.paint_sprite(ui.painter(), sprite, picture.center(), cell);
    }
    widgets::paint_text(ui, name.into(), left + vec2(33.0, 0.0), 140.0, colour);
    widgets::paint_text(
        ui,
        RichText::new(tile.code().to_string()).monospace(),
        right - vec2(16.0, 0.0),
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
        Tile::Wall => "Stops everyone.",
        Tile::Pill => "Pac-Man wins by eating them all.",
        Tile::PowerPill => "Frightens the ghosts for a while.",
        Tile::PacMan => "Where she starts. Painting it moves it.",
        Tile::GhostSprite | Tile::FrightenedSprite => {
            "A sprite number of the game. In a maze it is plain floor and spawns nothing."
        }
        Tile::FirstStop => {
            "Ghosts walk here first, so put it just outside the door. Painting it moves it."
        }
        Tile::House => "The house and its door, closed to Pac-Man.",
        Tile::GhostSpawn => "Where the ghosts start, inside the house. Painting it moves it.",
    }
}

fn mirror_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::None => "None",
        Symmetry::LeftRight => "Left-right",
        Symmetry::TopBottom => "Top-bottom",
        Symmetry::Both => "Both",
    }
}
