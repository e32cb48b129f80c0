//! Repairs for a Berkeley layout, whose few rules each have one plain mend.

use crate::{
    analysis::{Report, Rule},
    maze::{CellSet, Grid, MAX_GHOSTS, Maze, Pos, Team, Tile, counted, symbols::GHOST},
};

/// The order in which rules are mended, with causes before their consequences.
const ORDER: [Rule; 11] = [
    Rule::OpenBorder,
    Rule::BorderGap,
    Rule::SecondPacman,
    Rule::NoPacman,
    Rule::SpareAgent,
    Rule::WrongHalf,
    Rule::WalledIn,
    Rule::NothingToEat,
    Rule::NothingToCapture,
    Rule::UnreachablePill,
    Rule::Unreachable,
];

/// The mended layout, and a sentence for each step.
pub(super) fn mend(old: &Maze, is_wanted: impl Fn(Rule) -> bool) -> (Maze, Vec<String>) {
    let mut maze = old.clone();
    let mut steps = Vec::new();
    for rule in ORDER.into_iter().filter(|&rule| is_wanted(rule)) {
        let report = Report::of(&maze);
        if report.count(rule) == 0 {
            continue;
        }
        let before = maze.clone();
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
        match maze.grid.differences(&before.grid).count() {
            0 if maze.symbols() == before.symbols() => {}
            0 => steps.push(format!("{done}.")),
            changed => steps.push(format!("{done} ({}).", counted(changed, "cell"))),
        }
    }
    maze.tidy_layout();
    (maze, steps)
}

/// Mends the cells that break one rule, and returns a description of what was done.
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
        Rule::SpareAgent => {
            maze.grid.set_all(cells, Tile::Floor);
            "Removed the spare agents"
        }
        Rule::NoPacman => add_agents(maze),
        Rule::WrongHalf => {
            send_teams_home(maze);
            "Put each team on its own half"
        }
        Rule::NothingToCapture => {
            for team in Team::ALL {
                let raided = maze.raided_by(team);
                if raided.iter().all(|&pos| maze.grid.at(pos) != Tile::Pill) {
                    let floor: Vec<Pos> = raided
                        .into_iter()
                        .filter(|&pos| maze.grid.at(pos) == Tile::Floor)
                        .collect();
                    maze.grid.set_all(floor, Tile::Pill);
                }
            }
            "Laid pills for each team to capture"
        }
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
    let taken: CellSet = cells.iter().copied().collect();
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
        Team::ALL.map(Team::digits).map(|team| (team, start_of(team[0]).or(start_of(team[1]))));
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

/// Swaps agents that stand on each other's halves, and moves any that is left over.
fn send_teams_home(maze: &mut Maze) {
    let size = maze.grid.size();
    let astray = |maze: &Maze, team: Team| {
        let mut starts = maze.ghost_starts();
        starts.retain(|&(pos, digit)| {
            Team::of_digit(digit) == Some(team) && Team::owning(pos, size) != team
        });
        starts
    };
    for (red, blue) in astray(maze, Team::Red).into_iter().zip(astray(maze, Team::Blue)) {
        maze.set_letter(red.0, blue.1);
        maze.set_letter(blue.0, red.1);
    }
    for team in Team::ALL {
        for (pos, digit) in astray(maze, team).into_iter().take(MAX_GHOSTS) {
            let mut nearest =
                maze.grid.area().grown(-1).cells_nearest(Pos::new(size.width() - 1 - pos.x, pos.y));
            if let Some(home) = nearest
                .find(|&near| Team::owning(near, size) == team && maze.grid.at(near).is_plain())
            {
                maze.grid.set(pos, Tile::Floor);
                maze.set_letter(home, digit);
            }
        }
    }
}

#[test]
fn an_unfair_capture_layout_is_reported_and_mended() {
    for (top, bottom, rule, is_mended) in [
        ("2 .  . 1", "4 %  % 3", Rule::WrongHalf, true),
        ("1 .  . 3", "2 %  % 4", Rule::WrongHalf, true),
        ("12.  .  ", "3 %  % 4", Rule::WrongHalf, true),
        ("1G.  . 2", "3 %  % 4", Rule::SpareAgent, true),
        ("1 .  .22", "3 %  % 4", Rule::SpareAgent, true),
        ("1 ..   2", "3 %  % 4", Rule::NothingToCapture, true),
        ("1%.  . 2", "3%   % 4", Rule::NothingToCapture, false),
    ] {
        let text = format!("%%%%%%%%%%\n%{top}%\n%{bottom}%\n%%%%%%%%%%\n");
        let maze = crate::format::berkeley::read(text.as_bytes()).unwrap().maze;
        assert!(Report::of(&maze).count(rule) > 0, "{text}");
        assert_eq!(crate::check(&super::fix_strict(&maze).maze).is_empty(), is_mended, "{text}");
    }
}
