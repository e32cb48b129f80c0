//! Pac-Man's start, and codes that do not do what they seem to.

use crate::{
    analysis::{Report, Rule, Survey},
    maze::{Dir, Pos, Tile},
};

pub(super) fn start(survey: &Survey<'_>, report: &mut Report) {
    let Some(start) = survey.pac_man else {
        return report.add(Rule::NoPacman, &[], || {
            "Pac-Man has no spawn point (4), so the game crashes.".into()
        });
    };
    let (rule, fault) = match survey.grid.at(start.next(Dir::Left)) {
        _ if survey.grid.size().is_edge_column(start.x) => {
            (Rule::BadStart, "starts in an edge column, so the game crashes")
        }
        Tile::House => {
            (Rule::BadStart, "starts by stepping left into the ghost house, so the game crashes")
        }
        Tile::Wall if !survey.walled_in => (
            Rule::BlockedStart,
            "always starts by moving left, and can get stuck against the wall there for ever",
        ),
        _ => return,
    };
    report.add(rule, &[start], || format!("Pac-Man {fault}."));
}

pub(super) fn duplicates(survey: &Survey<'_>, report: &mut Report) {
    for (marker, plural) in
        Tile::MARKERS.into_iter().zip(["Pac-Man spawn points", "first stops", "ghost spawn points"])
    {
        let all: Vec<Pos> =
            survey.markers.iter().copied().filter(|&pos| survey.grid.at(pos) == marker).collect();
        if let [ignored @ .., last] = &all[..]
            && !ignored.is_empty()
        {
            report.add(Rule::DuplicateMarker, ignored, || {
                format!(
                    "There are {} {plural}, and the game uses only the one at {last}.",
                    all.len()
                )
            });
        }
    }
}

pub(super) fn sprite_codes(survey: &Survey<'_>, report: &mut Report) {
    let cells: Vec<Pos> = survey.grid.find(Tile::is_sprite_code).collect();
    if !cells.is_empty() {
        report.add(Rule::SpriteCode, &cells, || {
            "Codes 5 and 6 spawn no ghost; the game treats them as plain floor.".into()
        });
    }
}
