//! Repairs for a Berkeley layout, whose few rules each have one plain mend.

use super::Repair;
use crate::{
    analysis::{Report, Rule},
    maze::{Maze, Pos, Tile, counted, symbols::GHOST},
};

pub(super) fn mend(old: &Maze, is_wanted: impl Fn(Rule) -> bool) -> Repair {
    let mut maze = old.clone();
    let mut steps = Vec::new();
    for rule in [
        Rule::OpenBorder,
        Rule::DuplicateMarker,
        Rule::NoPacman,
        Rule::NoPills,
        Rule::UnreachablePill,
        Rule::Unreachable,
    ] {
        let report = Report::of(&maze);
        if !is_wanted(rule) || report.count(rule) == 0 {
            continue;
        }
        let (cells, before): (Vec<Pos>, _) = (report.cells(rule).collect(), maze.grid.clone());
        let grid = &mut maze.grid;
        let inside = before.area().grown(-1);
        let done = match rule {
            Rule::NoPacman => {
                let is_free = |&pos: &Pos| inside.contains(pos) && before.at(pos).is_plain();
                grid.set_all(
                    before.area().cells_nearest(inside.centre()).find(is_free),
                    Tile::PacMan,
                );
                "Placed Pac-Man"
            }
            Rule::NoPills => {
                let start =
                    before.marker(Tile::PacMan).or(before.find(|tile| tile == GHOST).next());
                let reached = before.region(start, Tile::is_open);
                grid.set_all(
                    reached.into_iter().filter(|&pos| before.at(pos) == Tile::Floor),
                    Tile::Pill,
                );
                "Laid pills"
            }
            Rule::DuplicateMarker => {
                grid.set_all(cells.into_iter().rev().skip(1), Tile::Floor);
                "Removed the spare starts"
            }
            _ => {
                for pos in cells {
                    grid.set(pos, if inside.contains(pos) { Tile::Floor } else { Tile::Wall });
                }
                if rule == Rule::OpenBorder {
                    "Closed the border"
                } else {
                    "Cleared what is out of reach"
                }
            }
        };
        for pos in old.locks_broken_by(&maze.grid) {
            maze.grid.set(pos, before.at(pos));
        }
        if let changed @ 1.. = maze.grid.differences(&before).count() {
            steps.push(format!("{done} ({}).", counted(changed, "cell")));
        }
    }
    Repair::new(maze, steps)
}
