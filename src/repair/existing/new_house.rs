//! A small house, built where that changes the fewest walls.

use crate::{
    analysis::{Report, Rule, Survey},
    edit::{
        Change,
        pen::{can_be_stop, with_markers},
    },
    maze::{Area, Dir, Pos, Symmetry, Tile},
    progress::Progress,
    repair::goal::{Goal, Thoroughness},
};

/// The widths of a room one cell deep and of its door, the best-looking first.
const SHAPES: [(i32, i32); 4] = [(3, 1), (4, 2), (2, 2), (1, 1)];
/// Sites are looked for among this many cells, and the best few are judged by the rules.
const SEARCHED: usize = 3000;
const JUDGED: usize = 40;

// The costs that count against a site for the house.
const WALLED_CELL: usize = 12;
const LOST_POWER_PILL: usize = 60;
const LESSER_SHAPE: usize = 3;
const OFF_AXIS: usize = 80;

/// The cheapest way to add a house, or `None` if the ghosts have a house or none fits.
pub(super) fn cheapest(survey: &Survey<'_>, progress: Progress<'_>) -> Option<Change> {
    let grid = survey.grid;
    if grid.marker(Tile::House).is_some() {
        return None;
    }
    let symmetry = Symmetry::of(grid).shared_with(Symmetry::LeftRight);
    let centre = survey.spawn.unwrap_or(grid.area().centre());
    let mut sites = Vec::new();
    for stop in survey.reach.nearest(centre).take(SEARCHED) {
        for inward in [Dir::Down, Dir::Up, Dir::Left, Dir::Right]
            .into_iter()
            .filter(|&inward| can_be_stop(survey, stop, inward))
        {
            for (rank, shape) in SHAPES.into_iter().enumerate() {
                let site = house_at(survey, stop, inward, shape, symmetry);
                sites.extend(site.map(|(cost, change)| {
                    (cost + LESSER_SHAPE * rank + stop.distance(centre) as usize / 4, change)
                }));
            }
        }
    }
    sites.sort_by_key(|site| site.0);
    let count = (JUDGED * SEARCHED / grid.size().cells()).clamp(1, JUDGED);
    let judged = sites.into_iter().take(count).take_while(|_| !progress.is_cancelled()).filter_map(
        |(cost, change)| {
            let mut maze = survey.maze.clone();
            change.apply(&mut maze);
            let report = Report::of(&maze);
            let works = [Rule::GhostsTrapped, Rule::MissesFirstStop, Rule::SpawnReachable]
                .iter()
                .all(|&rule| report.count(rule) == 0);
            works.then(|| {
                (cost + Goal::All(Thoroughness::Strict).left(&report, &report).cost(), change)
            })
        },
    );
    judged.min_by_key(|site| site.0).map(|(_, change)| change)
}

/// The change that puts a house here, and what that change costs.
fn house_at(
    survey: &Survey<'_>,
    stop: Pos,
    inward: Dir,
    (room, door): (i32, i32),
    symmetry: Symmetry,
) -> Option<(usize, Change)> {
    let grid = survey.grid;
    let at = |depth: i32, aside: i32| stop.along(inward, depth).along(inward.sides()[1], aside);
    let first = (door - room) / 2;
    let block = Area::spanning(at(1, first - 1), at(3, first + room));
    let house = [
        Area::spanning(at(1, 0), at(1, door - 1)),
        Area::spanning(at(2, first), at(2, first + room - 1)),
    ];
    let tile = |pos: Pos| {
        if house.iter().any(|part| part.contains(pos)) { Tile::House } else { Tile::Wall }
    };
    let mut cells: Vec<(Pos, Tile)> = block.cells().map(|pos| (pos, tile(pos))).collect();
    let images = block
        .cells()
        .flat_map(|pos| symmetry.images(pos, grid.size()))
        .filter(|&image| !block.contains(image));
    cells.extend(images.map(|image| (image, Tile::Wall)));
    let is_off_axis = cells.len() > block.size().cells();
    cells.retain(|&(pos, tile)| grid.at(pos) != tile);
    let fits = |&(pos, _): &(Pos, Tile)| {
        grid.area().grown(-1).contains(pos)
            && !survey.maze.is_locked(pos)
            && grid.at(pos) != Tile::PacMan
            && pos != stop
    };
    if !cells.iter().all(fits) {
        return None;
    }
    let count =
        |test: fn(Tile) -> bool| cells.iter().filter(|&&(pos, _)| test(grid.at(pos))).count();
    let cost = WALLED_CELL * count(Tile::is_corridor)
        + LOST_POWER_PILL * count(|tile| tile == Tile::PowerPill)
        + OFF_AXIS * usize::from(is_off_axis);
    let summary = format!("Built a ghost house behind a first stop at {stop}");
    Some((cost, with_markers(survey, summary, cells, at(2, 0), stop)))
}
