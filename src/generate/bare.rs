//! Which corridors of an arcade level have no pills: those of the middle band, as in the arcade.

use crate::maze::{Area, Grid, Pos, Tile};

/// The arcade's mazes leave up to about a quarter of their corridors bare, and at most this many cells.
const MOST_BARE_CELLS: usize = 82;

/// How far the band reaches beyond the ring round the house: to either side, and above and below.
const BAND: (i32, i32) = (7, 2);

/// Clears whole corridors, the nearest to `ring` first, for as long as enough pills are left.
pub(super) fn clear_middle(grid: &mut Grid, ring: Area) {
    let wide = Area::spanning(ring.min.offset(-BAND.0, -BAND.1), ring.max.offset(BAND.0, BAND.1));
    let Some(band) = wide.intersection(grid.area().grown(-1)) else { return };
    let open_sides = |pos: Pos| pos.neighbours().map(|near| grid.at(near).is_corridor());
    let junctions: Vec<Pos> = band
        .cells()
        .filter(|&pos| grid.at(pos).is_pill())
        .filter(|&pos| open_sides(pos).into_iter().filter(|&open| open).count() > 2)
        .collect();

    // Mirror images rank the same, so that they are cleared together or not at all.
    let rank = |corridor: &Vec<Pos>| {
        (corridor.iter().map(|&pos| pos.distance(ring.clamp(pos))).min(), corridor.len())
    };
    let mut corridors = corridors_between(&junctions, grid, band);
    corridors.sort_by_key(rank);

    let open = grid.count(Tile::is_corridor);
    let fewest_pills = open - (open * 26 / 100).min(MOST_BARE_CELLS);
    let mut pills = grid.count(Tile::is_pill);
    for alike in corridors.chunk_by(|a, b| rank(a) == rank(b)) {
        let mut cells = alike.concat();
        let stays_joined = |junction: &Pos| {
            junction
                .neighbours()
                .iter()
                .any(|near| grid.at(*near).is_pill() && !cells.contains(near))
        };
        let lone: Vec<Pos> = junctions
            .iter()
            .filter(|&junction| grid.at(*junction).is_pill() && !stays_joined(junction))
            .copied()
            .collect();
        cells.extend(lone);
        if pills >= fewest_pills + cells.len() {
            pills -= cells.len();
            grid.set_all(cells, Tile::Floor);
        }
    }
}

/// The runs of pills in `band` that are left when `junctions` are taken out.
fn corridors_between(junctions: &[Pos], grid: &Grid, band: Area) -> Vec<Vec<Pos>> {
    let in_part = |pos: Pos| pos.offset(-band.min.x, -band.min.y);
    let mut part = grid.crop(band);
    part.set_all(junctions.iter().copied().map(in_part), Tile::Wall);
    let mut corridors = Vec::new();
    for start in part.area().cells() {
        if part.at(start).is_pill() {
            let cells = part.region([start], Tile::is_pill);
            part.set_all(cells.iter().copied(), Tile::Wall);
            corridors.push(cells.iter().map(|pos| pos.offset(band.min.x, band.min.y)).collect());
        }
    }
    corridors
}
