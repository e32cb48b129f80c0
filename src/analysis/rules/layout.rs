//! The rules of the Berkeley projects' game, where nothing wraps and dead ends are normal.

use crate::{
    analysis::{Report, Rule},
    maze::{Maze, Pos, Team, Tile, counted},
};

pub(in crate::analysis) fn check(maze: &Maze, report: &mut Report) {
    let grid = &maze.grid;
    let size = maze.grid.size();
    let ghosts = maze.ghost_starts();
    let pac_men: Vec<Pos> = grid.find(|tile| tile == Tile::PacMan).collect();
    let is_capture = maze.is_capture();
    if is_capture {
        teams(maze, report);
    }
    if pac_men.is_empty() && !is_capture {
        report.add(Rule::NoPacman, &[], || {
            "There is no Pac-Man, and a capture game needs all four agents, 1 to 4.".into()
        });
    }
    if pac_men.len() > 1 {
        report.add(Rule::SecondPacman, &pac_men, || {
            format!("There are {} starts for Pac-Man. The game takes the others for ghosts, and may never end.", pac_men.len())
        });
    }
    if !grid.tiles().contains(&Tile::Pill) {
        report.add(Rule::NothingToEat, &[], || {
            "There is no pill, which suits only projects such as Ghostbusters.".into()
        });
    }
    let is_walled_in = |pos: &Pos| pos.neighbours().iter().all(|&near| grid.at(near) == Tile::Wall);
    let walled_in = ghosts.iter().map(|&(pos, _)| pos).filter(is_walled_in).collect();
    // A step off the left or the bottom looks at the opposite edge, and one off the right or the top crashes.
    let last = grid.area().max;
    let is_fatal = |pos: Pos| {
        pos.y == 0
            || pos.x == last.x
            || (pos.x == 0 && grid.at(Pos::new(last.x, pos.y)) != Tile::Wall)
            || (pos.y == last.y && grid.at(Pos::new(pos.x, 0)) != Tile::Wall)
    };
    let reach = |starts: &mut dyn Iterator<Item = Pos>| {
        let mut reached = vec![false; size.cells()];
        for pos in grid.region(starts, |tile| tile != Tile::Wall) {
            reached[size.index(pos)] = true;
        }
        reached
    };
    let anyone = reach(&mut ghosts.iter().map(|&(pos, _)| pos).chain(pac_men.iter().copied()));
    let eaters = if is_capture { anyone.clone() } else { reach(&mut pac_men.iter().copied()) };
    let (gaps, idle_gaps): (Vec<Pos>, Vec<Pos>) = grid
        .find(|tile| tile != Tile::Wall)
        .filter(|&pos| grid.area().on_rim(pos))
        .partition(|&pos| anyone[size.index(pos)] && is_fatal(pos));
    let is_sealed = |&pos: &Pos| (is_capture || !pac_men.is_empty()) && !eaters[size.index(pos)];
    let (pills, capsules): (Vec<Pos>, Vec<Pos>) =
        grid.find(Tile::is_pill).filter(is_sealed).partition(|&pos| grid.at(pos) == Tile::Pill);
    let findings = [
        (
            Rule::OpenBorder,
            gaps,
            "gap",
            "in the border, where an agent walks off the grid and crashes the game",
        ),
        (Rule::UnreachablePill, pills, "pill", "out of reach, so the game cannot be won"),
        (Rule::WalledIn, walled_in, "ghost", "with wall on all four sides, which crashes the game"),
        (Rule::BorderGap, idle_gaps, "gap", "in the border, but the game still plays"),
        (Rule::Unreachable, capsules, "power pill", "out of reach"),
    ];
    for (rule, cells, noun, rest) in findings.into_iter().filter(|finding| !finding.1.is_empty()) {
        report.add(rule, &cells, || {
            format!(
                "The layout has {} {rest}. The first is at {}.",
                counted(cells.len(), noun),
                cells[0]
            )
        });
    }
}

/// The game scores each agent for the half that it starts on, and a team scores only on the other half.
fn teams(maze: &Maze, report: &mut Report) {
    let mut missing = Team::ALL.map(Team::digits).concat();
    for (pos, letter) in maze.ghost_starts() {
        if !missing.contains(&letter) {
            report.add(Rule::SpareAgent, &[pos], || {
                format!("The {letter} at {pos} is one agent too many. The game numbers it among the four, which can mix up the teams.")
            });
        }
        missing.retain(|&digit| digit != letter);
    }
    for team in Team::ALL {
        let name = team.name();
        let starts = maze.starts_of(team);
        let is_astray = |&pos: &Pos| Team::owning(pos, maze.grid.size()) != team;
        let astray: Vec<Pos> = starts.iter().copied().filter(is_astray).collect();
        if let Some(first) = astray.first() {
            let [one, other] = team.digits();
            let side = if team == Team::Red { "left" } else { "right" };
            report.add(Rule::WrongHalf, &astray, || {
                format!("The {name} team, {one} and {other}, must start on the {side} half. The agent at {first} would score for its opponents.")
            });
        }
        let has_pill = maze.raided_by(team).iter().any(|&pos| maze.grid.at(pos) == Tile::Pill);
        if !has_pill && maze.grid.marker(Tile::Pill).is_some() {
            report.add(Rule::NothingToCapture, &starts, || {
                format!(
                    "The {name} team can reach no pill on the other half, so it can never score."
                )
            });
        }
    }
}
