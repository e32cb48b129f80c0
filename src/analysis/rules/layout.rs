//! The rules of the Berkeley projects' game, where nothing wraps and dead ends are normal.

use crate::{
    analysis::{Report, Rule},
    maze::{Maze, Pos, Tile, counted},
};

pub(in crate::analysis) fn check(maze: &Maze, report: &mut Report) {
    let grid = &maze.grid;
    let size = maze.grid.size();
    let ghosts = maze.ghost_starts();
    let pac_men: Vec<Pos> = grid.find(|tile| tile == Tile::PacMan).collect();
    let is_capture = pac_men.is_empty()
        && ['1', '2'].iter().all(|team| ghosts.iter().any(|(_, letter)| letter == team));
    if pac_men.is_empty() && !is_capture {
        report.add(Rule::NoPacman, &[], || {
            "There is no Pac-Man, and no teams numbered 1 and 2 for a capture game.".into()
        });
    }
    if pac_men.len() > 1 {
        report.add(Rule::DuplicateMarker, &pac_men, || {
            format!("There are {} starts for Pac-Man, and the game needs only one.", pac_men.len())
        });
    }
    if !grid.tiles().contains(&Tile::Pill) {
        report.add(Rule::NoPills, &[], || "There is no pill, so the game cannot be won.".into());
    }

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
        .partition(|&pos| anyone[size.index(pos)]);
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
        (Rule::Unreachable, idle_gaps, "gap", "in the border that nobody can reach"),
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
