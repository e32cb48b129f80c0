//! Changes that might mend a problem. The search finds out which do; of equals, the first wins.

pub(super) mod corridors;
pub(super) mod ghosts;
mod markers;

use crate::edit::Change;
use crate::{
    analysis::{Problem, Rule, Survey},
    edit::markers::fill_with_pills,
    maze::{Pos, Tile},
};

const REMOVED_SPARES: &str = "Removed the markers that the game ignores";

pub(super) fn propose(survey: &Survey<'_>, problem: &Problem) -> Vec<Change> {
    let grid = survey.grid;
    // No other proposal builds over a marker, so a spare one would stand in the way of them all.
    let counted = [survey.pac_man, survey.first_stop, survey.spawn];
    let is_spare = |pos: &Pos| grid.at(*pos).is_marker() && !counted.contains(&Some(*pos));
    let spares = || problem.cells.iter().copied().filter(is_spare);
    let mut changes = for_rule(survey, problem);
    changes.push(Change::of_cells(
        REMOVED_SPARES.into(),
        spares().map(|pos| (pos, grid.beneath(pos))),
    ));
    changes.push(Change::fill(REMOVED_SPARES.into(), spares(), Tile::Wall));
    changes
}

fn for_rule(survey: &Survey<'_>, problem: &Problem) -> Vec<Change> {
    let grid = survey.grid;
    let cells = &problem.cells[..];
    match problem.rule {
        Rule::NoPacman | Rule::BadStart | Rule::BlockedStart => markers::starts(survey),
        Rule::NoGhostSpawn | Rule::BadGhostSpawn | Rule::SpawnReachable => {
            markers::new_spawns(survey)
        }
        Rule::GhostsTrapped | Rule::MissesFirstStop => {
            [markers::ways_out(survey), markers::new_spawns(survey)].concat()
        }
        Rule::UnreachablePill if survey.walled_in && cells.first() == survey.pac_man.as_ref() => {
            [corridors::for_pocket(survey, &cells[..1]), markers::starts(survey)].concat()
        }
        Rule::UnreachablePill | Rule::Unreachable => corridors::for_pocket(survey, cells),
        Rule::LongCorridor => corridors::for_long_corridor(grid, cells),
        Rule::EndlessRow => {
            [corridors::for_long_corridor(grid, cells), corridors::for_tunnel(survey, &cells[..1])]
                .concat()
        }
        Rule::BrokenTunnel => corridors::for_tunnel(survey, cells),
        Rule::NoJunction if cells.iter().any(|&pos| grid.at(pos) == Tile::FirstStop) => [
            corridors::for_dead_end(survey, cells),
            markers::ways_out(survey),
            markers::new_spawns(survey),
        ]
        .concat(),
        Rule::FatalDeadEnd
        | Rule::DeadEnd
        | Rule::NoJunction
        | Rule::CorridorIntoHouse
        | Rule::CorridorOffGrid => corridors::for_dead_end(survey, cells),
        Rule::NoPills => {
            let filled =
                Change::by_editing("Filled the corridors with pills".into(), grid, |grid| {
                    fill_with_pills(grid, &survey.reach);
                });
            let floor = grid.find(|tile| tile == Tile::Floor).filter(|&pos| survey.reach.has(pos));
            vec![if filled.is_empty() {
                Change::fill(filled.summary, floor, Tile::Pill)
            } else {
                filled
            }]
        }
        Rule::LostGhost
        | Rule::BadCorner
        | Rule::MissingCorner
        | Rule::BadSpeed
        | Rule::FastGhost => ghosts::each(survey, problem.rule),
        Rule::SpriteCode => {
            let summary = "Turned the codes 5 and 6 into floor";
            vec![Change::fill(summary.into(), cells.iter().copied(), Tile::Floor)]
        }
        Rule::Unreadable
        | Rule::DuplicateMarker
        | Rule::OpenBorder
        | Rule::WalledIn
        | Rule::SecondPacman
        | Rule::BorderGap
        | Rule::NothingToEat
        | Rule::WrongHalf
        | Rule::SpareAgent
        | Rule::NothingToCapture
        | Rule::NoGhosts
        | Rule::GameSyntax
        | Rule::TooManyJunctions => Vec::new(),
    }
}
