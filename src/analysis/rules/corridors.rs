//! Where corridors end: tunnels, the house, the top and bottom edges, and dead ends.

use std::collections::HashSet;

use crate::{
    analysis::{Report, Rule, Survey, survey::inward},
    maze::{Area, Dir, Dirs, Pos, Tile},
};

pub(super) fn tunnels(survey: &Survey<'_>, report: &mut Report) {
    let is_clean = |mouth: Pos| survey.exits(mouth) == Dirs::only(inward(mouth));
    let mut leaky: Vec<Pos> = Vec::new();
    let report_leaky = |leaky: &mut Vec<Pos>, report: &mut Report| {
        if let Some(first) = leaky.first() {
            report.add(Rule::BrokenTunnel, leaky, || {
                format!("The tunnel mouth at {first} must be walled above and below and open inwards, or the game crashes.")
            });
        }
        leaky.clear();
    };
    for row in survey.mouths.chunk_by(|a, b| a.y == b.y) {
        let mouth = row[0];
        let far = survey.opposite(row[0]);
        // Openings in adjacent rows spoil each other, so they are one problem.
        if leaky.last().is_some_and(|last| last.y + 1 < mouth.y) {
            report_leaky(&mut leaky, report);
        }
        if is_clean(mouth) && !survey.grid.at(far).is_open() {
            report.add(Rule::BrokenTunnel, &[mouth, far], || {
                format!("The opening at {mouth} has no partner at {far}, so the game crashes or erases walls.")
            });
        } else {
            leaky.extend(
                [mouth, far]
                    .into_iter()
                    .filter(|&pos| survey.grid.at(pos).is_open() && !is_clean(pos)),
            );
        }
    }
    report_leaky(&mut leaky, report);
}

/// An exploring Pac-Man may carry straight on, and only a wall stops her.
pub(super) fn overruns(survey: &Survey<'_>, report: &mut Report) {
    let overruns = |last: Pos, dir: Dir| {
        let behind = last.next(dir.opposite());
        survey.reach.has(last)
            && survey.exits(last).has(dir.opposite())
            && !(survey.exits(last).turns() && survey.exits(behind).turns())
    };
    for house in survey.grid.find(|tile| tile == Tile::House) {
        let lasts = Dir::ALL
            .into_iter()
            .filter_map(|dir| Some(house.next(dir.opposite())).filter(|&last| overruns(last, dir)));
        let mut cells: Vec<Pos> = lasts.collect();
        if let Some(&last) = cells.first() {
            cells.push(house);
            report.add(Rule::CorridorIntoHouse, &cells, || {
                format!("The corridor at {last} runs straight at the ghost house, so Pac-Man can blunder in and crash the game.")
            });
        }
    }
    let size = survey.grid.size();
    for (y, dir, edge) in [(0, Dir::Up, "top"), (size.height() - 1, Dir::Down, "bottom")] {
        for last in (0..size.width()).map(|x| Pos::new(x, y)).filter(|&last| overruns(last, dir)) {
            report.add(Rule::CorridorOffGrid, &[last], || {
                format!("The corridor at {last} runs off the {edge} edge, so Pac-Man can leave the grid and crash the game.")
            });
        }
    }
}

/// A ghost takes a gap of over half the width between two turns for a tunnel.
pub(super) fn long_corridors(survey: &Survey<'_>, report: &mut Report) {
    let size = survey.grid.size();
    let turn_from = |mut pos: Pos, dir: Dir| {
        while !survey.exits(pos).turns() {
            pos = survey.exits(pos).has(dir).then(|| pos.next(dir))?;
        }
        Some(pos)
    };
    // Every such corridor crosses the middle column.
    for middle in (0..size.height()).map(|y| Pos::new(size.width() / 2, y)) {
        if survey.reach.has(middle)
            && let (Some(left), Some(right)) =
                (turn_from(middle, Dir::Left), turn_from(middle, Dir::Right))
            && right.x - left.x > size.width() / 2
        {
            report.add(
                Rule::LongCorridor,
                &Area::spanning(left, right).cells().collect::<Vec<_>>(),
                || format!("The corridor from {left} to {right} runs over half the width with no turning, so ghosts take it for a tunnel and can be trapped."),
            );
        }
    }
}

/// An exploring Pac-Man turns only at a node other than her last, so she circles such a row for ever.
pub(super) fn endless_rows(survey: &Survey<'_>, report: &mut Report) {
    let size = survey.grid.size();
    for y in (0..size.height()).filter(|&y| survey.reach.has(Pos::new(1, y))) {
        let row = || (0..size.width()).map(|x| Pos::new(x, y));
        if row().all(|pos| survey.grid.at(pos).is_open())
            && row().filter(|&pos| survey.exits(pos).turns()).count() == 1
        {
            report.add(Rule::EndlessRow, &row().collect::<Vec<_>>(), || {
                format!("Row {y} is open from edge to edge with only one turning, so Pac-Man can circle it for ever, which would hang the game while it trains.")
            });
        }
    }
}

pub(super) fn dead_ends(survey: &Survey<'_>, report: &mut Report) {
    let cells = || survey.ways.all_exits().zip(survey.reach.flags());
    let is_tip = |(exits, &reached): (Dirs, &bool)| reached & (exits.len() == 1);
    if !cells().fold(false, |any, cell| any | is_tip(cell)) {
        return;
    }
    let errors =
        [Rule::FatalDeadEnd, Rule::NoJunction, Rule::CorridorIntoHouse, Rule::CorridorOffGrid];
    let marked: HashSet<Pos> = errors.into_iter().flat_map(|rule| report.cells(rule)).collect();
    let tips = cells()
        .enumerate()
        .filter(|&(_, cell)| is_tip(cell))
        .map(|(index, _)| survey.grid.size().pos(index));
    let stalls = if survey.maze.speeds.is_empty() { "" } else { " Ghosts stall there too." };
    for tip in tips.filter(|tip| !marked.contains(tip)) {
        report.add(Rule::DeadEnd, &[tip], || {
            format!("Pac-Man can get stuck for ever in the dead end at {tip}, which would hang the game while it trains.{stalls}")
        });
    }
}
