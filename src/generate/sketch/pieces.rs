//! Gives a finished sketch what it still lacks: Pac-Man, pills, power pills and ghosts.

use crate::{
    analysis::Survey,
    edit::markers::{fill_with_pills, rescue_lost_ghosts, starts},
    generate::{finish::power_pill_places, settings::Settings},
    maze::{Grid, Maze, Pos, Speed, Tile, Walkways, corner_target},
};

pub(super) fn level(grid: Grid, sketch: &Maze, settings: &Settings) -> Maze {
    let mut maze = Maze { grid, ..sketch.clone() };
    let grid = &mut maze.grid;
    let size = settings.size;
    let ways = Walkways::of(grid);
    let reach = ways.reach(grid.marker(Tile::FirstStop));

    let bare = grid.clone();
    fill_with_pills(grid, &reach);
    // Where pills were drawn, floor that was drawn is meant to be bare.
    if sketch.grid.marker(Tile::Pill).is_some() {
        grid.set_all(
            sketch
                .grid
                .find(|tile| tile == Tile::Floor)
                .flat_map(|pos| settings.symmetry.images(pos, size))
                .filter(|&pos| bare.at(pos) == Tile::Floor),
            Tile::Floor,
        );
    }
    if grid.marker(Tile::PacMan).is_none() {
        let usual = Pos::new((size.width() - 1) / 2, size.height() * 3 / 4);
        let so_far = Maze::new(grid.clone());
        let survey = Survey::of(&so_far);
        let off_centre = |pos: &Pos| {
            3 * pos.x.abs_diff(usual.x)
                + pos.y.abs_diff(usual.y)
                + 9 * u32::from(grid.at(*pos) == Tile::Floor)
        };
        if let Some(start) = starts(&survey, usual)
            .filter(|&pos| !ways.exits_at(pos).turns())
            .take(60)
            .min_by_key(off_centre)
        {
            // Her image is bare too, which keeps the pills mirrored.
            let image = Pos::new(size.width() - 1 - start.x, start.y);
            if settings.symmetry.mirrors_x() && grid.at(image).is_plain() {
                grid.set(image, Tile::Floor);
            }
            grid.set(start, Tile::PacMan);
        }
    }

    let quarter = |pos: Pos| (2 * pos.x / size.width(), 2 * pos.y / size.height());
    let corners = std::array::from_fn(|corner| corner_target(size, corner));
    for target in power_pill_places(settings.style, corners) {
        if grid.find(|tile| tile == Tile::PowerPill).all(|pos| quarter(pos) != quarter(target))
            && let Some(place) = reach.nearest(target).find(|&pos| grid.at(pos).is_plain())
        {
            let images: Vec<Pos> = settings
                .symmetry
                .images(place, size)
                .filter(|&pos| grid.at(pos).is_plain())
                .collect();
            grid.set_all(images, Tile::PowerPill);
        }
    }

    let ghosts = if maze.speeds.is_empty() { settings.ghosts } else { maze.speeds.len() };
    maze.set_ghost_count(ghosts, &reach);
    for ghost in 0..ghosts {
        if !maze.speeds[ghost].moves() {
            maze.speeds[ghost] = Speed::default_for(ghost);
        }
        maze.corners[ghost] = maze.corner_near(&reach, maze.corners[ghost]);
    }
    rescue_lost_ghosts(&mut maze, |_, _| false);
    maze
}
