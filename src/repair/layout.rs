//! Repairs for a Berkeley layout, whose few rules each have one plain mend.

use super::Repair;
use crate::{
    analysis::{Report, Rule},
    maze::{Grid, Locks, MAX_GHOSTS, Maze, Pos, Tile, counted, symbols::GHOST},
};

/// Causes come before their consequences.
const ORDER: [Rule; 8] = [
    Rule::OpenBorder,
    Rule::BorderGap,
    Rule::SecondPacman,
    Rule::NoPacman,
    Rule::WalledIn,
    Rule::NothingToEat,
    Rule::UnreachablePill,
    Rule::Unreachable,
];

pub(super) fn mend(old: &Maze, is_wanted: impl Fn(Rule) -> bool) -> Repair {
    let mut maze = old.clone();
    let mut steps = Vec::new();
    for rule in ORDER.into_iter().filter(|&rule| is_wanted(rule)) {
        let report = Report::of(&maze);
        if report.count(rule) == 0 {
            continue;
        }
        let before = maze.grid.clone();
        let done = mend_rule(
            &mut maze,
            rule,
            report
                .cells(rule)
                .filter(|&pos| {
                    !matches!(rule, Rule::OpenBorder | Rule::BorderGap)
                        || old.may_put(pos, Tile::Wall)
                })
                .collect(),
        );
        if let changed @ 1.. = maze.grid.differences(&before).count() {
            steps.push(format!("{done} ({}).", counted(changed, "cell")));
        }
    }
    maze.tidy_layout();
    Repair::new(maze, steps)
}

/// Returns what it did.
fn mend_rule(maze: &mut Maze, rule: Rule, cells: Vec<Pos>) -> &'static str {
    match rule {
        Rule::OpenBorder | Rule::BorderGap => {
            relocate(maze, &cells, Tile::Wall);
            "Closed the border"
        }
        Rule::WalledIn => {
            relocate(maze, &cells, Tile::Floor);
            "Let the ghosts out"
        }
        Rule::SecondPacman => {
            maze.grid.set_all(cells.into_iter().rev().skip(1), Tile::Floor);
            "Removed the spare starts"
        }
        Rule::NoPacman => add_agents(maze),
        Rule::NothingToEat => {
            let start = maze.grid.marker(Tile::PacMan).or(maze.grid.marker(GHOST));
            let mut reached = maze.grid.region(start, Tile::is_open);
            reached.retain(|&pos| maze.grid.at(pos) == Tile::Floor);
            maze.grid.set_all(reached, Tile::Pill);
            "Laid pills"
        }
        _ => {
            maze.grid.set_all(cells, Tile::Floor);
            "Cleared what is out of reach"
        }
    }
}

/// The nearest cell that an agent can start on and leave.
fn free_cell_near(grid: &Grid, target: Pos) -> Option<Pos> {
    let inside = grid.area().grown(-1);
    let has_way_out = |pos: Pos| {
        pos.neighbours().iter().any(|&near| inside.contains(near) && grid.at(near) != Tile::Wall)
    };
    grid.area()
        .cells_nearest(target)
        .find(|&pos| inside.contains(pos) && grid.at(pos).is_plain() && has_way_out(pos))
}

/// Puts `tile` on `cells`, and moves the agents that stood there.
fn relocate(maze: &mut Maze, cells: &[Pos], tile: Tile) {
    let taken: Locks = cells.iter().copied().collect();
    let pac_man = maze.grid.marker(Tile::PacMan).map(|pos| (pos, 'P'));
    let agents: Vec<(Pos, char)> =
        maze.ghost_starts().into_iter().chain(pac_man).filter(|&(pos, _)| taken.has(pos)).collect();
    maze.grid.set_all(cells.iter().copied(), tile);
    for (pos, letter) in agents.into_iter().take(MAX_GHOSTS) {
        if let Some(place) = free_cell_near(&maze.grid, pos) {
            maze.set_letter(place, letter);
        }
    }
}

/// Completes the teams if both have an agent, and else places Pac-Man.
fn add_agents(maze: &mut Maze) -> &'static str {
    let starts = maze.ghost_starts();
    let start_of = |digit: char| starts.iter().find(|start| start.1 == digit).map(|start| start.0);
    let teams =
        [['1', '3'], ['2', '4']].map(|team| (team, start_of(team[0]).or(start_of(team[1]))));
    if teams.iter().any(|(_, start)| start.is_none()) {
        maze.grid.set_all(free_cell_near(&maze.grid, maze.grid.area().centre()), Tile::PacMan);
        return "Placed Pac-Man";
    }
    for (team, start) in teams {
        for digit in team.into_iter().filter(|&digit| start_of(digit).is_none()) {
            if let Some(place) = start.and_then(|start| free_cell_near(&maze.grid, start)) {
                maze.set_letter(place, digit);
            }
        }
    }
    "Completed the teams"
}
