//! What a sketch is given before anything grows: its mirror image, a house and tunnels.

use crate::{
    edit::House,
    generate::{
        error::SketchError,
        settings::{Settings, Style},
    },
    maze::{Area, CellSet, Dir, Grid, Maze, Pos, Random, Size, Symmetry, Tile},
};

/// Whether `sketch` has the symmetry `axis`, or has it once its one drawn half is copied.
pub(super) fn can_mirror(sketch: &Maze, axis: Symmetry) -> bool {
    let grid = &sketch.grid;
    let image = |pos: Pos| axis.images(pos, grid.size()).last().unwrap_or(pos);
    let is_unmatched = |&pos: &Pos| !grid.at(image(pos)).is_corridor();
    let is_in_one_half = |coordinate: fn(Pos) -> i32| {
        let unmatched = grid.find(Tile::is_corridor).filter(is_unmatched);
        let mut sides = unmatched.map(|pos| coordinate(image(pos)) > coordinate(pos));
        sides.next().is_none_or(|first| sides.all(|side| side == first))
    };
    let is_one_sided = axis.flips_x() && is_in_one_half(|pos| pos.x)
        || axis.flips_y() && is_in_one_half(|pos| pos.y);
    // A house that is still to come goes below the first stop, if there is one.
    let site = grid.marker(Tile::FirstStop).map(|stop| Area::spanning(stop, stop.offset(0, 6)));
    let house = Area::around(grid.find(Tile::is_house)).or(site);
    // A house's door is on one side only, so its box may be off by one.
    let is_house_centred = house.is_none_or(|house| {
        Area::spanning(image(house.min), image(house.max)).min.distance(house.min)
            <= u32::from(axis.flips_y())
    });
    let whole = mirrored(grid, axis);
    let makes_room = whole.differences(grid).any(|pos| {
        pos.in_block(|cell| whole.at(cell).is_corridor())
            && !image(pos).in_block(|cell| grid.at(cell).is_corridor())
    });
    is_one_sided && is_house_centred && !makes_room && sketch.locks_broken_by(&whole).is_empty()
}

fn mirrored(grid: &Grid, mirror: Symmetry) -> Grid {
    let mut whole = grid.clone();
    for pos in grid.find(Tile::is_corridor) {
        let copy = if grid.at(pos).is_marker() { Tile::Floor } else { grid.at(pos) };
        whole.set_all(
            mirror.images(pos, grid.size()).filter(|&image| grid.at(image) == Tile::Wall),
            copy,
        );
    }
    whole
}

/// The house and the tunnels keep clear of the walls that are `fixed`.
pub(super) fn lay(
    sketch: &Grid,
    fixed: &CellSet,
    settings: &Settings,
    random: &mut Random,
) -> Result<Grid, SketchError> {
    let mut grid = sketch.clone();
    let last = sketch.area().max;
    tidy(&mut grid);
    let is_on_border = |&pos: &Pos| {
        pos.y == 0
            || pos.y == last.y
            || (grid.size().is_edge_column(pos.x) && grid.at(pos.next(Dir::Down)).is_corridor())
    };
    if let Some(pos) = grid.find(Tile::is_corridor).find(is_on_border) {
        return Err(SketchError::at(
            [pos],
            format!("the corridor at {pos} lies in the border, which only a tunnel may cross"),
        ));
    }
    for mouth in sketch.find(Tile::is_corridor).filter(|pos| sketch.size().is_edge_column(pos.x)) {
        open(&mut grid, [0, 1, last.x - 1, last.x].map(|x| Pos::new(x, mouth.y)));
    }
    // Pac-Man's first move is to the left.
    open(
        &mut grid,
        sketch.marker(Tile::PacMan).map(|start| start.next(Dir::Left)).filter(|pos| pos.x > 0),
    );
    if grid.find(Tile::is_house).next().is_some() {
        complete_house(&mut grid);
    }
    grid = mirrored(&grid, settings.symmetry);
    if grid.find(Tile::is_house).next().is_none() {
        let ring = house_site(&grid, fixed, settings, random).ok_or_else(|| {
            let reason = "there is no room for a ghost house: leave 5×5 cells clear, or stamp one";
            SketchError::at(grid.marker(Tile::FirstStop).or(Some(grid.area().centre())), reason)
        })?;
        for (pos, tile) in (House { ring }).cells() {
            if grid.at(pos) == Tile::Wall || tile == Tile::FirstStop {
                grid.set(pos, tile);
            }
        }
    }
    if (0..=last.y).all(|y| !grid.is_tunnel(y)) {
        add_tunnels(&mut grid, fixed, settings, random);
    }
    Ok(grid)
}

/// Takes away what the game ignores: codes 5 and 6, and all but the last of each marker.
fn tidy(grid: &mut Grid) {
    let sprites: Vec<Pos> = grid.find(Tile::is_sprite_code).collect();
    grid.set_all(sprites, Tile::Floor);
    for marker in Tile::MARKERS {
        if let Some(last) = grid.marker(marker) {
            grid.place(last, marker);
        }
    }
}

fn open(grid: &mut Grid, cells: impl IntoIterator<Item = Pos>) {
    for pos in cells {
        if grid.at(pos) == Tile::Wall {
            grid.set(pos, Tile::Floor);
        }
    }
}

/// Gives a house that was painted by hand its spawn point, door, first stop and ring.
fn complete_house(grid: &mut Grid) {
    let Some(room) = Area::around(grid.find(Tile::is_house)) else { return };
    let middle =
        grid.find(Tile::is_house).min_by_key(|pos| pos.distance(room.centre())).unwrap_or(room.min);
    let spawn = grid.marker(Tile::GhostSpawn).unwrap_or(middle);
    grid.set(spawn, Tile::GhostSpawn);
    if grid.marker(Tile::FirstStop).is_some() {
        return;
    }
    let doorsteps = grid
        .find(Tile::is_house)
        .flat_map(Pos::neighbours)
        .filter(|&pos| grid.at(pos).is_corridor());
    if let Some(stop) = doorsteps.min_by_key(|pos| pos.x.abs_diff(spawn.x)) {
        return grid.set(stop, Tile::FirstStop);
    }
    let ring = room.grown(2);
    if grid.area().grown(-1).intersection(ring) == Some(ring) {
        open(grid, ring.cells().filter(|&pos| ring.on_rim(pos)));
        grid.set_all((ring.min.y + 1..spawn.y).map(|y| Pos::new(spawn.x, y)), Tile::House);
        grid.set(Pos::new(spawn.x, ring.min.y), Tile::FirstStop);
    }
}

/// What opening `cells` would do to the look, or `None` if it would make a corridor wider than one.
fn harm(grid: &Grid, area: Area, is_opened: impl Fn(Pos) -> bool, style: Style) -> Option<u32> {
    let is_open = |pos: Pos| is_opened(pos) || grid.at(pos).is_corridor();
    let mut harm = 0;
    for pos in area.grown(1).cells() {
        if is_opened(pos) && !grid.at(pos).is_corridor() && pos.in_block(is_open) {
            return None;
        }
        harm += u32::from(
            style == Style::Arcade && !is_open(pos) && !pos.in_block(|cell| !is_open(cell)),
        );
    }
    Some(harm)
}

/// The ring of the largest house that fits well, as near to the middle as it can.
fn house_site(
    grid: &Grid,
    fixed: &CellSet,
    settings: &Settings,
    random: &mut Random,
) -> Option<Area> {
    let size = grid.size();
    let mirror = settings.symmetry;
    let inside = grid.area().grown(-1);
    let shapes: &[(i32, i32)] = if settings.style == Style::Arcade {
        &[(9, 7), (8, 7), (7, 6), (7, 5), (5, 5)]
    } else {
        &[(7, 5), (5, 5)]
    };
    let middle = grid
        .marker(Tile::FirstStop)
        .map_or(grid.area().centre().offset(0, -1), |stop| stop.offset(0, 3));
    let mut best: Option<(u32, Area)> = None;
    for (rank, &(width, height)) in (0..).zip(shapes) {
        // A side of the house is odd or even as the grid's is, if the house must sit on an axis or the grid is of the
        // usual kind.
        let fitted =
            |span: i32, cells: i32, fit: bool| span + i32::from(fit && (cells - span) % 2 != 0);
        let shape = Size::clamped(
            fitted(width, size.width(), mirror.flips_x() || rank == 0),
            fitted(height, size.height(), mirror.flips_y()),
        );
        for centre in grid.area().cells_nearest(middle).filter(|&pos| !fixed.has(pos)).take(4000) {
            let ring =
                Area::at(centre.offset((1 - shape.width()) / 2, (1 - shape.height()) / 2), shape);
            let cost = 8 * rank
                + 2 * centre.x.abs_diff(middle.x)
                + centre.y.abs_diff(middle.y)
                + random.below(6) as u32;
            let stop = Pos::new(ring.centre().x, ring.min.y);
            let is_possible = best.is_none_or(|(least, _)| cost < least)
                && inside.intersection(ring) == Some(ring)
                && ring.cells().all(|pos| !fixed.has(pos))
                && 2 * (shape.width() - 1) <= size.width()
                && mirror.area_images(ring, size).all(|image| image == ring)
                && grid.marker(Tile::FirstStop).is_none_or(|drawn| drawn == stop)
                && !matches!(grid.at(stop), Tile::PacMan | Tile::PowerPill)
                && ring.grown(-1).cells().all(|pos| grid.at(pos) == Tile::Wall)
                && [stop.x, ring.min.x + ring.max.x - stop.x]
                    .iter()
                    .all(|&x| !grid.at(Pos::new(x, stop.y - 1)).is_corridor());
            if is_possible
                && let Some(harm) = harm(grid, ring, |pos| ring.on_rim(pos), settings.style)
            {
                let cost = cost
                    + 2 * harm
                    + if inside.grown(-2).intersection(ring) == Some(ring) { 0 } else { 12 };
                best = best.filter(|&(least, _)| least <= cost).or(Some((cost, ring)));
            }
        }
    }
    best.map(|(_, ring)| ring)
}

/// Opens as many of the tunnels that are wanted as there is room for.
fn add_tunnels(grid: &mut Grid, fixed: &CellSet, settings: &Settings, random: &mut Random) {
    let last = grid.area().max;
    let pitch = settings.style.pitch();
    let mut wanted =
        settings.tunnels.unwrap_or_else(|| 1 + usize::from(last.y >= 24 && random.percent(50)));
    let mut rows: Vec<i32> = (1 + pitch..last.y - pitch).collect();
    random.shuffle(&mut rows);
    // Best are rows that a corridor has already, away from the corners.
    let is_in_use = |y: i32| {
        (1..last.x).any(|x| {
            grid.at(Pos::new(x, y)).is_corridor() && grid.at(Pos::new(x + 1, y)).is_corridor()
        })
    };
    rows.sort_by_cached_key(|&y| (y.min(last.y - y) < 2 * pitch + 1, !is_in_use(y)));
    for (is_fussy, y) in
        [true, false].into_iter().flat_map(|is_fussy| rows.iter().map(move |&y| (is_fussy, y)))
    {
        let mut images: Vec<i32> =
            settings.symmetry.images(Pos::new(0, y), grid.size()).map(|pos| pos.y).collect();
        images.dedup();
        let apart = if is_fussy { 3 * pitch } else { pitch };
        let is_crowded = (1 - apart..apart)
            .any(|dy| grid.is_tunnel(y + dy) || (dy != 0 && images.contains(&(y + dy))));
        let depth = if is_fussy && settings.style == Style::Arcade { 3 } else { 1 };
        let passages =
            [0, last.x - depth].map(|x| Area::spanning(Pos::new(x, y), Pos::new(x + depth, y)));
        let fits = |&passage: &Area| {
            passage.grown(1).cells().all(|pos| !grid.at(pos).is_house())
                && passage.cells().all(|pos| !fixed.has(pos))
                && harm(grid, passage, |pos| passage.contains(pos), settings.style)
                    .is_some_and(|harm| harm == 0 || !is_fussy)
        };
        let is_too_many = images.len() > wanted + usize::from(settings.tunnels.is_none());
        if wanted > 0 && !is_crowded && !is_too_many && passages.iter().all(fits) {
            wanted = wanted.saturating_sub(images.len());
            let size = grid.size();
            open(
                grid,
                passages
                    .into_iter()
                    .flat_map(Area::cells)
                    .flat_map(|pos| settings.symmetry.images(pos, size)),
            );
        }
    }
}
