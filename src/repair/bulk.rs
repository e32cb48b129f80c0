//! Mends many problems of one kind in one change, where trying each in turn would take too long.

use std::collections::VecDeque;

use super::{
    goal::Thoroughness,
    proposals::{self, corridors},
};
use crate::edit::Change;
use crate::{
    analysis::{Problem, Report, Rule, Survey},
    maze::{Grid, Pos, Tile, counted},
};

/// When there are at least this many problems of one kind, they are mended together.
const MANY: usize = 12;

/// The changes to try in turn, until one of them helps.
pub(super) fn for_all(
    survey: &Survey<'_>,
    report: &Report,
    thoroughness: Thoroughness,
) -> Vec<Change> {
    let many = if survey.grid.size().cells() > 40_000 { 2 } else { MANY };
    let mut changes = Vec::new();
    let covered = Rule::in_order().filter(|&rule| thoroughness.covers(rule));
    for rule in
        covered.filter(|&rule| report.count(rule) >= many || is_wide_open(report, rule)).take(2)
    {
        let cells: Vec<Pos> = report.cells(rule).collect();
        changes.extend(mend(survey, rule, &cells));
        // Opening them adds junctions, for which the largest mazes have no room.
        if matches!(rule, Rule::FatalDeadEnd | Rule::NoJunction) {
            changes.push(Change::by_editing("Filled in dead ends".into(), survey.grid, |grid| {
                for &tip in &cells {
                    grid.fill_dead_end(tip, |_| true);
                }
            }));
        }
    }
    changes
}

/// Openings in adjacent rows are one problem, however many they are.
fn is_wide_open(report: &Report, rule: Rule) -> bool {
    rule == Rule::BrokenTunnel && report.cells(rule).count() >= MANY
}

/// Applies to the one row that stands for all of a rule's surplus problems.
pub(super) fn for_problem(survey: &Survey<'_>, report: &Report, problem: &Problem) -> Vec<Change> {
    if report.listed().any(|listed| listed == problem) {
        return Vec::new();
    }
    Vec::from_iter(mend(survey, problem.rule, &problem.cells))
}

fn mend(survey: &Survey<'_>, rule: Rule, cells: &[Pos]) -> Option<Change> {
    let grid = survey.grid;
    let wall = |what: &str, keep: &dyn Fn(Pos) -> bool| {
        let cells: Vec<Pos> =
            cells.iter().copied().filter(|&pos| !keep(pos) && !grid.at(pos).is_marker()).collect();
        Change::fill(
            format!("Walled up {} {what}", counted(cells.len(), "cell")),
            cells,
            Tile::Wall,
        )
    };
    Some(match rule {
        Rule::UnreachablePill if survey.reach.count() > 0 => {
            Change::by_editing("Connected the unreachable pills".into(), grid, |edited| {
                connect(survey, cells, edited);
            })
        }
        Rule::Unreachable => wall("that could not be reached", &|_| false),
        Rule::BrokenTunnel => wall("in the edge columns", &|_| false),
        Rule::CorridorOffGrid => wall("in the top and bottom rows", &|_| false),
        Rule::CorridorIntoHouse => {
            wall("of ghost house that corridors ran at", &|pos| grid.at(pos) != Tile::House)
        }
        Rule::FatalDeadEnd | Rule::NoJunction | Rule::DeadEnd => {
            Change::by_editing("Opened dead ends into loops".into(), grid, |edited| {
                for &tip in cells {
                    open_dead_end(edited, tip);
                }
            })
        }
        Rule::LongCorridor | Rule::EndlessRow => {
            Change::by_editing("Gave the long corridors turnings".into(), grid, |edited| {
                for corridor in cells.chunk_by(|a, b| a.y == b.y) {
                    if let Some(turning) = corridors::turnings(grid, corridor).next() {
                        edited.set_all(turning.1, corridors::paving(grid, turning.0));
                    }
                }
            })
        }
        Rule::LostGhost | Rule::BadCorner | Rule::BadSpeed | Rule::FastGhost => {
            proposals::ghosts::mend_all(survey, rule)
        }
        _ => return None,
    })
}

fn open_dead_end(grid: &mut Grid, tip: Pos) {
    if tip.neighbours().iter().filter(|&&near| grid.at(near).is_open()).count() != 1 {
        return;
    }
    match corridors::digs(grid, tip).min_by_key(Vec::len) {
        Some(dig) => grid.set_all(dig, corridors::paving(grid, tip)),
        None => grid.fill_dead_end(tip, |_| true),
    }
}

/// Digs from the reachable part to each of `pills`, through as few walls as it can. A pill that
/// cannot be dug to is taken away.
fn connect(survey: &Survey<'_>, pills: &[Pos], grid: &mut Grid) {
    let size = grid.size();
    let inside = grid.area().grown(-1);
    let mut came_from: Vec<Option<Pos>> = vec![None; size.cells()];
    let mut queue: VecDeque<Pos> = inside.cells().filter(|&pos| survey.reach.has(pos)).collect();
    while let Some(pos) = queue.pop_front() {
        for near in pos.neighbours() {
            if inside.contains(near)
                && !survey.reach.has(near)
                && !grid.at(near).is_house()
                && came_from[size.index(near)].is_none()
            {
                came_from[size.index(near)] = Some(pos);
                if grid.at(near) == Tile::Wall {
                    queue.push_back(near);
                } else {
                    queue.push_front(near);
                }
            }
        }
    }
    for &pill in pills {
        if !survey.reach.has(pill)
            && came_from[size.index(pill)].is_none()
            && grid.at(pill).is_pill()
        {
            grid.set(pill, Tile::Floor);
        }
    }
    for &pill in pills {
        let mut pos = pill;
        while let Some(previous) = came_from[size.index(pos)].take() {
            if grid.at(pos) == Tile::Wall {
                grid.set(pos, Tile::Floor);
            }
            pos = previous;
        }
    }
}
