//! The ghosts' spawn point, way out, speeds and corners.

use crate::{
    analysis::{Report, Rule, Scatter, Survey, ghost_name},
    maze::{Speed, Tile, abridged, counted},
};

pub(super) fn spawn(survey: &Survey<'_>, report: &mut Report) {
    match survey.spawn {
        _ if survey.maze.speeds.is_empty() => report
            .add(Rule::NoGhosts, &[], || "There is no ghost, so only the last pill ends a game, and a trained Pac-Man can circle for ever.".into()),
        None => report.add(Rule::NoGhostSpawn, &[], || {
            "The ghosts have no spawn point (9), so the game crashes.".into()
        }),
        Some(spawn) if spawn.x == 0 => report.add(Rule::BadGhostSpawn, &[spawn], || {
            "The ghosts' spawn point is in the left edge column, so an eaten ghost can step off the grid and crash the game.".into()
        }),
        Some(spawn) if survey.reach.has(spawn) => {
            report.add(Rule::SpawnReachable, &[spawn], || {
                "Pac-Man can walk onto the ghosts' spawn point, so eaten ghosts can come back on top of her.".into()
            });
        }
        Some(_) => {}
    }
}

pub(super) fn way_out(survey: &Survey<'_>, report: &mut Report) {
    let Some(exit) = &survey.ghost_exit else { return };
    let end = exit.end;
    let grid = survey.grid;
    let fault = match grid.at(end) {
        Tile::Wall => "walk into a wall",
        Tile::House | Tile::GhostSpawn => "go round in circles",
        _ if end.y == 0 || end.y == grid.size().height() - 1 => "come out on the edge of the grid",
        _ if !survey.reach.has(end) => "come out where Pac-Man cannot go",
        _ if Some(end) == survey.first_stop => return,
        _ => {
            return report.add(Rule::MissesFirstStop, &[end], || {
                format!("The ghosts leave the house at {end}, which is not their first stop (7), so they get stuck.")
            });
        }
    };
    let cells: Vec<_> = [grid.area().clamp(end)]
        .into_iter()
        .chain(survey.first_stop.filter(|&stop| stop != end))
        .collect();
    report.add(Rule::GhostsTrapped, &cells, || match survey.first_stop {
        Some(_) => format!("On the way from their spawn point (9) to their first stop (7), the ghosts {fault}, so they never join the game. They walk sideways first, and then up or down."),
        None => format!("With no first stop (7) the ghosts {fault}, so they never join the game."),
    });
}

pub(super) fn speeds(survey: &Survey<'_>, report: &mut Report) {
    for (ghost, speed) in survey.maze.speeds.iter().enumerate() {
        let (rule, fault) = match speed {
            _ if !speed.moves() => {
                (Rule::BadSpeed, "which is not above 0, so it never leaves the house")
            }
            _ if speed.value() > Speed::CAP => (
                Rule::FastGhost,
                "but above 2 it moves no faster, and the point where it catches her drifts away from it",
            ),
            _ => continue,
        };
        let speed = abridged(&speed.to_string(), 20);
        report.add(rule, &[], || format!("{} has speed {speed}, {fault}.", ghost_name(ghost)));
    }
}

pub(super) fn corners(survey: &Survey<'_>, report: &mut Report) {
    let maze = survey.maze;
    if let missing @ 1.. = maze.speeds.len().saturating_sub(maze.corners.len()) {
        report.add(Rule::MissingCorner, &[], || {
            format!(
                "There is no scatter corner for {}, so the game crashes.",
                counted(missing, "ghost")
            )
        });
    }
    for (ghost, &corner) in maze.ghost_corners().iter().enumerate() {
        let fault = match maze.grid.get(corner) {
            _ if survey.reach.has(corner) => continue,
            None => "is off the grid, so the game crashes",
            Some(Tile::Wall) => "is on a wall, so that ghost gets stuck",
            Some(Tile::House | Tile::GhostSpawn) => {
                "is in the ghost house, so that ghost gets stuck"
            }
            Some(_) if maze.grid.size().is_edge_column(corner.x) => {
                "is on a tunnel mouth, so that ghost gets stuck"
            }
            Some(_) => "cannot be reached, so that ghost gets stuck",
        };
        report.add(Rule::BadCorner, &[corner], || {
            format!("{}'s corner at {corner} {fault}.", ghost_name(ghost))
        });
    }
}

/// The ghosts' walk is known only in corridors that the game can load.
pub(super) fn lost(survey: &Survey<'_>, report: &mut Report) {
    let corners = survey.maze.ghost_corners();
    if !report.lets_ghosts_walk() || corners.is_empty() {
        return;
    }
    let Some(scatter) = Scatter::of(survey) else { return };
    let mut ends = std::collections::HashMap::new();
    for (ghost, &corner) in corners.iter().enumerate() {
        if let Some(end) = *ends.entry(corner).or_insert_with(|| scatter.lost_walk(corner)?.pop()) {
            report.add(Rule::LostGhost, &[corner], || {
                format!("{} cannot find its way to its corner at {corner}. In the game it gets stuck near {end}.", ghost_name(ghost))
            });
        }
    }
}
