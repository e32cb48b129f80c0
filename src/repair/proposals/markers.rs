//! Proposals that place or move Pac-Man, the ghosts' spawn point and their first stop.

use crate::{
    analysis::Survey,
    edit::Change,
    maze::{Dir, GhostExit, Pos, Tile},
};

/// How many places each proposal is tried in.
const PLACES: usize = 8;

/// Sets `cells`, and takes away the old copies of any marker among them.
fn moving(survey: &Survey<'_>, summary: String, cells: &[(Pos, Tile)]) -> Change {
    let grid = survey.grid;
    let moved = |pos: &Pos| cells.iter().any(|&(_, tile)| tile == grid.at(*pos));
    let old = survey.markers.iter().copied().filter(moved).map(|pos| (pos, grid.beneath(pos)));
    Change::of_cells(summary, old.chain(cells.iter().copied()))
}

fn is_free(survey: &Survey<'_>, pos: Pos) -> bool {
    survey.reach.has(pos)
        && !matches!(survey.grid.at(pos), Tile::PacMan | Tile::GhostSpawn | Tile::PowerPill)
}

pub(super) fn starts(survey: &Survey<'_>) -> Vec<Change> {
    let grid = survey.grid;
    let size = survey.grid.size();
    let target = survey.pac_man.unwrap_or(Pos::new((size.width() - 1) / 2, size.height() * 3 / 4));
    let free = || {
        survey
            .reach
            .nearest(target)
            .filter(|&pos| is_free(survey, pos) && grid.at(pos) != Tile::FirstStop)
    };
    let good = crate::edit::markers::starts(survey, target).take(PLACES);
    let place = |pos: Pos| moving(survey, format!("Put Pac-Man at {pos}"), &[(pos, Tile::PacMan)]);
    good.chain(free().take(2)).map(place).collect()
}

/// Lines the first stop up with a door, moves the spawn point within the house, or cuts a door.
pub(super) fn ways_out(survey: &Survey<'_>) -> Vec<Change> {
    let (grid, Some(spawn)) = (survey.grid, survey.spawn) else { return Vec::new() };
    let house = grid.region([spawn], Tile::is_house);
    let doorsteps =
        house.iter().take(64).flat_map(|pos| pos.neighbours()).filter(|&pos| is_free(survey, pos));
    let stop_at = |pos: Pos| {
        moving(
            survey,
            format!("Put the first stop at {pos}, outside the door"),
            &[(pos, Tile::FirstStop)],
        )
    };
    let mut changes: Vec<Change> = doorsteps.take(2 * PLACES).map(stop_at).collect();

    let spawn_at = |&pos: &Pos| {
        moving(
            survey,
            format!("Moved the ghosts' spawn point to {pos}"),
            &[(pos, Tile::GhostSpawn)],
        )
    };
    changes.extend(house.iter().skip(1).take(2 * PLACES).map(spawn_at));

    let straight_out = Dir::ALL.into_iter().filter_map(|dir| {
        (1..PLACES as i32).map(|cells| spawn.along(dir, cells)).find(|&pos| survey.reach.has(pos))
    });
    for stop in
        survey.first_stop.into_iter().chain(straight_out).filter(|&stop| is_free(survey, stop))
    {
        let way = std::iter::successors(Some(spawn), |&pos| {
            Some(pos.next(GhostExit::heading(pos, stop)))
        });
        let door = way
            .take_while(|&pos| pos != stop)
            .filter(|&pos| !grid.at(pos).is_house() && !survey.reach.has(pos));
        let cells: Vec<_> =
            door.map(|pos| (pos, Tile::House)).chain([(stop, Tile::FirstStop)]).collect();
        changes.push(moving(
            survey,
            format!("Cut a door for the ghosts to a first stop at {stop}"),
            &cells,
        ));
    }
    changes
}

/// A spawn point in the house if there is one; else in a thick wall, or at worst in a corridor.
pub(super) fn new_spawns(survey: &Survey<'_>) -> Vec<Change> {
    let grid = survey.grid;
    let target = survey.first_stop.or(survey.spawn).unwrap_or(grid.area().centre());
    let mut housed: Vec<Pos> = grid.find(|tile| tile == Tile::House).collect();
    housed.sort_by_key(|&pos| (grid.is_door(pos), pos.x.abs_diff(target.x), pos.distance(target)));
    let spawn_at = |pos: Pos| {
        moving(survey, format!("Put the ghosts' spawn point at {pos}"), &[(pos, Tile::GhostSpawn)])
    };
    let mut changes: Vec<Change> = housed.into_iter().take(PLACES).map(spawn_at).collect();

    let stops = || {
        survey
            .reach
            .nearest(target)
            .filter(|&pos| is_free(survey, pos))
            .flat_map(|stop| Dir::ALL.map(|dir| (stop, dir)))
    };
    let is_solid = |pos: Pos| grid.area().grown(-1).contains(pos) && !grid.at(pos).is_corridor();
    for (stop, dir) in stops()
        .filter(|&(stop, dir)| {
            is_solid(stop.next(dir))
                && is_solid(stop.along(dir, 2))
                && !grid.is_door(stop.along(dir, 2))
        })
        .take(PLACES)
    {
        let cells = [
            (stop, Tile::FirstStop),
            (stop.next(dir), Tile::House),
            (stop.along(dir, 2), Tile::GhostSpawn),
        ];
        changes.push(moving(
            survey,
            format!("Built a small ghost house behind a first stop at {stop}"),
            &cells,
        ));
    }
    for (stop, dir) in stops().filter(|&(stop, dir)| is_free(survey, stop.next(dir))).take(PLACES) {
        let cells = [(stop, Tile::FirstStop), (stop.next(dir), Tile::GhostSpawn)];
        changes.push(moving(
            survey,
            format!("Put the ghosts' spawn point in the corridor, beside a first stop at {stop}"),
            &cells,
        ));
    }
    changes
}
