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

pub(super) fn propose(survey: &Survey<'_>, problem: &Problem) -> Vec<Change> {
    let grid = survey.grid;
    let cells = &problem.cells[..];
    let clear = |summary: &str, tile_at: &dyn Fn(Pos) -> Tile| {
        vec![Change::of_cells(summary.to_owned(), cells.iter().map(|&pos| (pos, tile_at(pos))))]
    };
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
        Rule::DuplicateMarker => {
            clear("Removed the markers that the game ignores", &|pos| grid.beneath(pos))
        }
        Rule::SpriteCode => clear("Turned the codes 5 and 6 into floor", &|_| Tile::Floor),
        Rule::Unreadable
        | Rule::OpenBorder
        | Rule::WalledIn
        | Rule::SecondPacman
        | Rule::BorderGap
        | Rule::NothingToEat
        | Rule::WrongHalf
        | Rule::NothingToCapture
        | Rule::NoGhosts
        | Rule::GameSyntax
        | Rule::TooManyJunctions => Vec::new(),
    }
}
