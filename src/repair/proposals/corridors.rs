//! Proposals that dig corridors or wall them up.

use crate::{
    analysis::Survey,
    edit::Change,
    maze::{Area, Dir, Grid, Pos, Tile, counted},
};

/// Proposals start from at most this many of a problem's cells.
const STARTS: usize = 6;

/// Proposals start from at most this many cells of a pocket.
const POCKET_STARTS: usize = 500;

fn spread(cells: &[Pos]) -> impl Iterator<Item = Pos> {
    cells.iter().copied().step_by(cells.len().div_ceil(STARTS).max(1))
}

/// What a new corridor from `pos` is laid with: pills if there are pills about.
pub(in crate::repair) fn paving(grid: &Grid, pos: Pos) -> Tile {
    let has_pills = [pos].into_iter().chain(pos.neighbours()).any(|near| grid.at(near).is_pill());
    if has_pills { Tile::Pill } else { Tile::Floor }
}

/// The straight runs of wall from `start` that end on, or beside, another corridor.
pub(in crate::repair) fn digs(grid: &Grid, start: Pos) -> impl Iterator<Item = Vec<Pos>> {
    let inside = grid.area().grown(-1);
    Dir::ALL.into_iter().filter_map(move |dir| {
        let mut dig = Vec::new();
        for pos in (1..)
            .map(|cells| start.along(dir, cells))
            .take_while(|&pos| inside.contains(pos) && grid.at(pos) == Tile::Wall)
        {
            dig.push(pos);
            if [dir, dir.sides()[0], dir.sides()[1]]
                .iter()
                .any(|&side| grid.at(pos.next(side)).is_corridor())
            {
                return Some(dig);
            }
        }
        None
    })
}

/// Each single cell near `centre` turned from wall to corridor or back.
fn toggles(grid: &Grid, centre: Pos) -> impl Iterator<Item = Change> {
    let near = grid.area().cells_nearest(centre).take_while(move |pos| pos.distance(centre) <= 2);
    near.filter(|&pos| !grid.at(pos).is_marker()).map(move |pos| match grid.at(pos) {
        Tile::Wall => {
            Change::fill(format!("Opened the wall at {pos}"), [pos], paving(grid, centre))
        }
        _ => Change::fill(format!("Put a wall at {pos}"), [pos], Tile::Wall),
    })
}

fn wall_up(grid: &Grid, summary: String, cells: impl IntoIterator<Item = Pos>) -> Change {
    Change::fill(summary, cells.into_iter().filter(|&pos| !grid.at(pos).is_marker()), Tile::Wall)
}

pub(super) fn for_dead_end(survey: &Survey<'_>, cells: &[Pos]) -> Vec<Change> {
    let grid = survey.grid;
    let mut changes = Vec::new();
    for tip in spread(cells) {
        if grid.at(tip) == Tile::House {
            changes.push(Change::fill(
                format!("Turned the house cell at {tip} into corridor"),
                [tip],
                paving(grid, tip),
            ));
        }
        changes.extend(digs(grid, tip).map(|dig| {
            Change::fill(
                format!("Opened the corridor at {tip} into a loop"),
                dig,
                paving(grid, tip),
            )
        }));
        changes.push(Change::by_editing(
            format!("Filled in the dead end at {tip}"),
            grid,
            |grid| grid.fill_dead_end(tip, |_| true),
        ));
        changes.extend(toggles(grid, tip));
    }
    // A plain ring needs a corridor across it, and that cannot start at a bend.
    if cells.len() > 2
        && let Some(bounds) = Area::around(cells.iter().copied())
    {
        let sides =
            bounds.cells_nearest(bounds.centre()).filter(|&pos| survey.reach.has(pos)).take(STARTS);
        for pos in sides {
            changes.extend(digs(grid, pos).map(|dig| {
                Change::fill(format!("Opened a corridor from {pos}"), dig, paving(grid, pos))
            }));
        }
    }
    changes
}

/// The digs from the cells of a straight corridor, those nearest to its middle first.
pub(in crate::repair) fn turnings(
    grid: &Grid,
    cells: &[Pos],
) -> impl Iterator<Item = (Pos, Vec<Pos>)> {
    let corridor = Area::around(cells.iter().copied());
    let starts =
        corridor.into_iter().flat_map(|corridor| corridor.cells_nearest(corridor.centre()));
    starts.flat_map(|pos| digs(grid, pos).map(move |dig| (pos, dig)))
}

pub(super) fn for_long_corridor(grid: &Grid, cells: &[Pos]) -> Vec<Change> {
    let open =
        |(pos, dig)| Change::fill(format!("Opened a corridor from {pos}"), dig, paving(grid, pos));
    turnings(grid, cells)
        .take(8 * STARTS)
        .map(open)
        .chain(toggles(grid, cells[cells.len() / 2]))
        .collect()
}

/// Connects the pocket that holds `cells`, empties it, or seals it.
pub(super) fn for_pocket(survey: &Survey<'_>, cells: &[Pos]) -> Vec<Change> {
    let grid = survey.grid;
    let first = cells[0];
    let pills: Vec<Pos> = cells.iter().copied().filter(|&pos| grid.at(pos).is_pill()).collect();
    let remove_pills = Change::fill(
        format!("Removed {} at {first}", counted(pills.len(), "pill")),
        pills,
        Tile::Floor,
    );
    if survey.reach.has(first) {
        return [for_dead_end(survey, cells), vec![remove_pills]].concat();
    }
    let pocket = grid.region([first], Tile::is_open);
    let meets_reach = |dig: &Vec<Pos>| {
        dig.last().is_some_and(|end| end.neighbours().iter().any(|&near| survey.reach.has(near)))
    };
    let starts = pocket.iter().step_by(pocket.len().div_ceil(POCKET_STARTS).max(1));
    let mut ways_in: Vec<Vec<Pos>> = starts.flat_map(|&pos| digs(grid, pos)).collect();
    // A dig that carries on from a dead end of the pocket mends that too.
    let from_tip =
        |dig: &Vec<Pos>| dig[0].neighbours().iter().any(|&near| survey.exits(near).len() == 1);
    ways_in.sort_by_cached_key(|dig| (!meets_reach(dig), dig.len(), !from_tip(dig)));
    let connect = |dig: Vec<Pos>| {
        Change::fill(
            format!("Connected the pocket at {first} through {}", dig[0]),
            dig,
            paving(grid, first),
        )
    };
    let mut changes: Vec<Change> = ways_in.into_iter().take(2 * STARTS).map(connect).collect();
    changes.push(wall_up(grid, format!("Sealed the pocket at {first}"), pocket));
    changes.push(remove_pills);
    changes
}

pub(super) fn for_tunnel(survey: &Survey<'_>, cells: &[Pos]) -> Vec<Change> {
    let grid = survey.grid;
    let mut changes = Vec::new();
    for mouth in spread(cells) {
        let y = mouth.y;
        let ends = [mouth, survey.opposite(mouth)];
        let beside = ends.into_iter().flat_map(|end| [end.next(Dir::Up), end.next(Dir::Down)]);
        changes.push(Change::by_editing(format!("Paired the tunnel in row {y}"), grid, |grid| {
            grid.open_tunnel(y);
            for pos in beside {
                if grid.at(pos).is_open() && !grid.at(pos).is_marker() {
                    grid.set(pos, Tile::Wall);
                }
            }
        }));
        changes.push(wall_up(grid, format!("Closed the side openings in row {y}"), ends));
        changes.extend(toggles(grid, mouth));
    }
    changes.push(wall_up(
        grid,
        format!("Closed the side openings at {}", cells[0]),
        cells.iter().copied(),
    ));
    changes
}
