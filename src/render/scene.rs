//! Which sprite goes where.

use super::{Sprite, ghost_colour, shapes::Joins};
use crate::maze::{Dir, Grid, Maze, Pos, Tile};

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

/// The sprites of one cell: its ground, and the figure that stands on it.
pub(crate) fn sprite_at(grid: &Grid, pos: Pos, pieces: Pieces) -> [Option<Sprite>; 2] {
    let solid = || {
        Joins::of(|dx, dy| match grid.get(pos.offset(dx, dy)) {
            Some(Tile::GhostSpawn) => is_room(grid, pos.offset(dx, dy)),
            tile => tile.is_some_and(|tile| !tile.is_open()),
        })
    };
    let house = || Sprite::House {
        solid: solid(),
        room: Joins::of(|dx, dy| is_room(grid, pos.offset(dx, dy))),
    };
    let tile = grid.at(pos);
    let piece = || if pieces == Pieces::Shown { swatch(tile) } else { None };
    match tile {
        Tile::Wall => [Some(Sprite::Wall(solid())), None],
        Tile::House => [Some(house()), None],
        Tile::GhostSpawn => [is_room(grid, pos).then(house), piece()],
        Tile::Floor | Tile::Pill | Tile::PowerPill => [swatch(tile), None],
        Tile::PacMan | Tile::FirstStop | Tile::GhostSprite | Tile::FrightenedSprite => {
            [None, piece()]
        }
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
        maze.game().has_tunnels()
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
    let starts = maze.ghost_starts().into_iter().enumerate().map(|(index, (pos, letter))| {
        (pos, Sprite::ghost(letter.to_digit(10).map_or(index, |number| number as usize - 1)))
    });
    arrows.chain(starts).chain(corners.map(move |(ghost, &corner)| {
        (size.area().grown(1).clamp(corner), Sprite::Flag(ghost_colour(ghost)))
    }))
}
