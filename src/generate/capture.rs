//! Berkeley capture layouts, in which each team's half must be the image of the other's.

use crate::maze::{Grid, Maze, Pos, Symmetry, Team, Tile, symbols::GHOST};

/// The symmetry nearest to `wanted` that exchanges the two halves.
pub(super) fn fair_symmetry(wanted: Symmetry) -> Symmetry {
    match wanted {
        Symmetry::None | Symmetry::TopBottom => Symmetry::HalfTurn,
        fair => fair,
    }
}

/// The corridors of `level` as a layout, with the red team in its bottom left corner and no house.
pub(super) fn from_level(level: &Maze) -> Maze {
    let tile = |pos: Pos| match level.grid.at(pos) {
        tile if tile.is_house() => Tile::Wall,
        tile if tile.is_marker() => Tile::Floor,
        tile => tile,
    };
    let mut layout = Maze::layout(Grid::from_fn(level.grid.size(), tile), Vec::new());
    let area = layout.grid.area();
    for digit in Team::Red.digits() {
        let mut nearest = area.cells_nearest(Pos::new(0, area.max.y));
        if let Some(start) = nearest.find(|&pos| layout.grid.at(pos).is_plain()) {
            layout.set_letter(start, digit);
        }
    }
    layout
}

/// Gives the blue half the images of the red half's pills and agents, if the walls have `symmetry`.
pub(super) fn even_out(layout: &mut Maze, symmetry: Symmetry) {
    let size = layout.grid.size();
    let image = |pos: Pos| symmetry.images(pos, size).last().unwrap_or(pos);
    let open: Vec<Pos> = layout.grid.find(Tile::is_open).collect();
    if open.iter().any(|&pos| !layout.grid.at(image(pos)).is_open()) {
        return;
    }
    let is_red = |pos: Pos| Team::owning(pos, size) == Team::Red;
    let red_starts = layout.ghost_starts().into_iter().filter(|start| is_red(start.0));
    let blue_starts: Vec<(Pos, char)> =
        red_starts.filter_map(|(pos, digit)| Some((image(pos), Team::opponent(digit)?))).collect();
    for pos in open.into_iter().filter(|&pos| !is_red(pos)) {
        // The middle column of an odd width is no image of the red half, so it holds no food.
        let source = Some(image(pos)).filter(|&source| is_red(source));
        let tile = source.map(|source| layout.grid.at(source)).filter(|tile| tile.is_pill());
        if blue_starts.len() == 2 || layout.grid.at(pos) != GHOST {
            layout.grid.set(pos, tile.unwrap_or(Tile::Floor));
        }
    }
    if blue_starts.len() == 2 {
        for (pos, digit) in blue_starts {
            layout.set_letter(pos, digit);
        }
    }
    layout.tidy_layout();
}
