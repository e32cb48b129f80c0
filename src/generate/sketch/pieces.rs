//! Gives a sketch whose corridors are finished what it still lacks: Pac-Man, pills, power pills and ghosts.

use crate::{
    analysis::{Rule, Survey, check},
    edit::{
        Approved, Judge, Standard,
        markers::{fill_with_pills, rescue_lost_ghosts, starts},
    },
    generate::{error::SketchError, finish::power_pill_places, settings::Settings},
    maze::{GameKind, Grid, Maze, Pos, Speed, Symmetry, Tile, Walkways, corner_target},
    progress::Progress,
    repair::fix_one,
};

/// `old` with the house, Pac-Man, the pills and the power pills that it lacks. Its corridors stay as they are.
pub(crate) fn furnished(old: &Maze, progress: Progress<'_>) -> Result<Approved, SketchError> {
    let is_framework = old.game() == GameKind::Framework;
    let needed = if is_framework { Rule::NoGhostSpawn } else { Rule::NoPacman };
    let problem = check(old).into_iter().find(|problem| problem.rule == needed);
    let mut maze =
        problem.map_or_else(|| old.clone(), |problem| fix_one(old, &problem, progress).maze);
    if maze.lacks_house() {
        return Err(SketchError::at([], "no place was found for the ghost house; stamp one (H)"));
    }
    if is_framework {
        let (size, symmetry) = (maze.grid.size(), Symmetry::of(&maze.grid));
        maze = level(
            maze.grid.clone(),
            &maze,
            &Settings { symmetry, size, ghosts: 0, ..Settings::default() },
        );
    }
    // A maze that has any power pill has as many as its designer wants.
    if old.grid.marker(Tile::PowerPill).is_some() {
        let added =
            maze.grid.differences(&old.grid).filter(|&pos| maze.grid.at(pos) == Tile::PowerPill);
        maze.grid.set_all(added.collect::<Vec<_>>(), Tile::Pill);
    }
    let approved = Judge::of(old).approve(maze, Standard::Locks);
    approved.map_err(|_| SketchError::at(old.locks.cells(), "the locks are in the way"))
}

pub(super) fn level(grid: Grid, sketch: &Maze, settings: &Settings) -> Maze {
    let mut maze = Maze { grid, ..sketch.clone() };
    let grid = &mut maze.grid;
    let size = settings.size;
    let ways = Walkways::of(grid);
    let reach = ways.reach(
        grid.marker(Tile::FirstStop)
            .or_else(|| grid.find(Tile::is_corridor).find(|&pos| ways.can_stand(pos))),
    );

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
    let corners: [Pos; 4] = std::array::from_fn(|corner| corner_target(size, corner));
    let mut added = 0;
    for target in power_pill_places(settings.style, corners) {
        if added < corners.len()
            && grid.find(|tile| tile == Tile::PowerPill).all(|pos| quarter(pos) != quarter(target))
            && let Some(place) = reach.nearest(target).find(|&pos| grid.at(pos).is_plain())
        {
            let images: Vec<Pos> = settings
                .symmetry
                .images(place, size)
                .filter(|&pos| grid.at(pos).is_plain())
                .collect();
            added += images.len();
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
