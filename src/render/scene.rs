//! Decides which sprite is drawn in which cell.

use super::{Sprite, colour::team_colour, ghost_colour, shapes::Joins};
use crate::maze::{CellSet, Dir, GameKind, Grid, Maze, Pos, Team, Tile};

/// Whether the markers and flags are drawn, or left out because a game is being played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pieces {
    Shown,
    Hidden,
}

/// A spawn point counts as part of the house unless it stands in a corridor.
fn is_room(grid: &Grid, pos: Pos) -> bool {
    match grid.at(pos) {
        Tile::House => true,
        Tile::GhostSpawn => !grid.is_door(pos),
        _ => false,
    }
}

/// The sprites of one cell, the lowest first: walls, pills, and the figure that stands there.
pub(crate) fn sprite_at(
    grid: &Grid,
    far_outside: &CellSet,
    pos: Pos,
    pieces: Pieces,
) -> [Option<Sprite>; 3] {
    let is_solid = |dx, dy| match grid.get(pos.offset(dx, dy)) {
        Some(Tile::GhostSpawn) => is_room(grid, pos.offset(dx, dy)),
        tile => tile.is_some_and(|tile| !tile.is_open()),
    };
    let solid = || Joins::of(is_solid);
    let house = || Sprite::House {
        solid: solid(),
        room: Joins::of(|dx, dy| is_room(grid, pos.offset(dx, dy))),
    };
    let tile = grid.at(pos);
    let piece = || if pieces == Pieces::Shown { swatch(tile) } else { None };
    let necks = || Joins::pinches(is_solid).map(Sprite::Necks);
    match tile {
        Tile::Wall if far_outside.has(pos) => [Some(Sprite::FarWall(solid())), None, None],
        Tile::Wall => [Some(Sprite::Wall(solid())), None, None],
        Tile::House => [Some(house()), None, None],
        Tile::GhostSpawn if is_room(grid, pos) => [Some(house()), None, piece()],
        Tile::Floor | Tile::Pill | Tile::PowerPill => [necks(), swatch(tile), None],
        _ => [necks(), None, piece()],
    }
}

/// A tile's sprite when it stands alone, as in the palette.
pub(crate) fn swatch(tile: Tile) -> Option<Sprite> {
    Some(match tile {
        Tile::Floor => return None,
        Tile::Wall => Sprite::Block { house: false },
        Tile::Pill => Sprite::Pill,
        Tile::PowerPill => Sprite::PowerPill,
        Tile::PacMan => Sprite::PAC_MAN,
        Tile::GhostSprite => Sprite::Phantom { frightened: false },
        Tile::FrightenedSprite => Sprite::Phantom { frightened: true },
        Tile::FirstStop => Sprite::FirstStop,
        Tile::House => Sprite::Block { house: true },
        Tile::GhostSpawn => Sprite::ghost(0),
    })
}

/// The sprites that belong to no tile: arrows just outside each tunnel, the ghosts' flags, and
/// a layout's ghosts.
pub(crate) fn decorations(maze: &Maze, pieces: Pieces) -> impl Iterator<Item = (Pos, Sprite)> {
    let size = maze.grid.size();
    // A decorative box in each edge column is no tunnel: its mouths are open above or below.
    let tunnels = (0..size.height()).filter(|&y| {
        maze.game() == GameKind::Framework
            && maze.grid.is_tunnel(y)
            && !maze.grid.tunnel_passage(y).is_empty()
    });
    let arrows = tunnels.flat_map(move |y| {
        [(-1, Dir::Left), (size.width(), Dir::Right)]
            .map(|(x, dir)| (Pos::new(x, y), Sprite::TunnelArrow(dir)))
    });
    // The first ghost's flag goes on top, as it is the one that a click picks up.
    let flagged = if pieces == Pieces::Shown { maze.ghost_corners() } else { &[] };
    let corners = flagged.iter().enumerate().rev();
    // A number is a ghost's place in the game's order, and so its colour.
    let is_capture = maze.is_capture();
    let starts = maze.ghost_starts().into_iter().enumerate().map(move |(index, (pos, letter))| {
        let own = ghost_colour(letter.to_digit(10).map_or(index, |number| number as usize - 1));
        let colour = Team::of_digit(letter).filter(|_| is_capture).map_or(own, team_colour);
        (pos, Sprite::Ghost { colour, looking: Dir::Up })
    });
    arrows.chain(starts).chain(corners.map(move |(ghost, &corner)| {
        (size.area().grown(1).clamp(corner), Sprite::Flag(ghost_colour(ghost)))
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        maze::{Size, arbitrary, flood},
        render::{BACKDROP, Picture},
    };

    proptest! {
        #![proptest_config(arbitrary::seeded(60))]

        #[test]
        fn floor_is_connected_in_the_picture_exactly_where_it_is_in_the_maze(
            tiles in proptest::collection::vec(proptest::sample::select(&[Tile::Wall, Tile::Wall, Tile::House, Tile::Floor, Tile::Floor, Tile::Floor][..]), 64),
            cell in 8..30_i32,
        ) {
            let size = Size::clamped(8, 8);
            let grid = Grid::from_fn(size, |pos| if size.area().on_rim(pos) { Tile::Wall } else { tiles[size.index(pos)] });
            let picture = Picture::of_subject((&Maze::new(grid.clone())).into(), Some(cell as usize));
            let margin = (picture.width as i32 - 8 * cell) / 2;
            let middle = |pos: Pos| Pos::new(margin + pos.x * cell + cell / 2, margin + pos.y * cell + cell / 2);
            let is_dark = |pixel: Pos| picture.pixels[pixel.y as usize * picture.width + pixel.x as usize][..3] == BACKDROP;
            for start in grid.find(Tile::is_open).step_by(4) {
                let walkable: CellSet = grid.region([start], Tile::is_open).into_iter().collect();
                let mut seen = CellSet::default();
                let around = |pixel: Pos| crate::maze::Area::of_cell(pixel).grown(1).cells();
                flood(&mut Vec::new(), [middle(start)], around, |pixel| is_dark(pixel) && seen.insert(pixel));
                for pos in grid.find(Tile::is_open) {
                    prop_assert_eq!(seen.has(middle(pos)), walkable.has(pos), "{} and {}", start, pos);
                }

            }
        }
    }
}
