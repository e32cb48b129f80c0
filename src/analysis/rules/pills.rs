//! Pills that are missing, and cells that Pac-Man cannot get to.

use crate::{
    analysis::{Report, Rule, Survey, survey::inward},
    maze::{Dirs, Pos, Tile, counted},
};

pub(super) fn any_pills(survey: &Survey<'_>, report: &mut Report) {
    if survey.grid.find(Tile::is_pill).next().is_none() {
        report.add(Rule::NoPills, &[], || "There are no pills, so the game crashes.".into());
    }
}

pub(super) fn pockets(survey: &Survey<'_>, report: &mut Report) {
    let grid = survey.grid;
    let cell = if survey.walled_in { survey.pac_man } else { None };
    if let Some(start) = cell {
        let pills = grid.find(Tile::is_pill).filter(|&pos| survey.reach.has(pos));
        let cells: Vec<Pos> = [start].into_iter().chain(pills).collect();
        report.add(Rule::UnreachablePill, &cells, || {
            format!("Pac-Man at {start} is walled off from most of the maze, so the level cannot be won.")
        });
    }
    let mut cells = Vec::new();
    for pocket in
        survey.pockets.iter().filter(|pocket| cell.is_none_or(|start| !pocket.contains(&start)))
    {
        cells.clear();
        cells.extend(pocket.iter().filter(|&&pos| grid.at(pos).is_pill()));
        if let Some(first) = cells.first() {
            report.add(Rule::UnreachablePill, &cells, || {
                format!(
                    "Pac-Man cannot reach {} at {first}, so the level cannot be won.",
                    counted(cells.len(), "pill")
                )
            });
        }
        cells.clear();
        cells.extend(
            pocket
                .iter()
                .filter(|&&pos| !grid.at(pos).is_pill() && grid.at(pos) != Tile::GhostSpawn),
        );
        // Floor that is locked in is meant to be, as the hole of a letter is.
        if let Some(first) = cells.iter().find(|&&pos| !survey.maze.is_locked(pos)) {
            report.add(Rule::Unreachable, &cells, || {
                format!(
                    "Pac-Man cannot reach {} at {first}, but the game still plays.",
                    counted(cells.len(), "floor cell")
                )
            });
        }
    }
}

/// The game eats a pill when Pac-Man leaves its cell, except on a step into a tunnel, which eats
/// the pill in the far mouth instead.
pub(super) fn tunnel_stubs(survey: &Survey<'_>, report: &mut Report) {
    for &mouth in &survey.mouths {
        let stub = mouth.next(inward(mouth));
        let is_stub = survey.exits(stub) == Dirs::only(inward(mouth).opposite());
        if is_stub && survey.grid.at(stub).is_pill() {
            report.add(Rule::UnreachablePill, &[stub], || {
                format!("The game never counts the pill at {stub}, whose only way out is a tunnel, so the level cannot be won.")
            });
        }
    }
}
