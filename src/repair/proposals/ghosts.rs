//! Proposals for speeds and corners. They change no cell.

use crate::{
    analysis::{Rule, Scatter, Survey, ghost_name},
    edit::Change,
    maze::{Pos, Speed, corner_target, counted},
};

/// One change for each ghost that breaks `rule`.
pub(super) fn each(survey: &Survey<'_>, rule: Rule) -> Vec<Change> {
    let maze = survey.maze;
    if rule == Rule::MissingCorner {
        let corner = |ghost| {
            (ghost, maze.corner_near(&survey.reach, corner_target(maze.grid.size(), ghost)))
        };
        let corners: Vec<_> = (maze.corners.len()..maze.speeds.len()).map(corner).collect();
        return vec![Change {
            summary: format!("Added {}", counted(corners.len(), "corner")),
            corners,
            ..Change::default()
        }];
    }
    let scatter = (rule == Rule::LostGhost).then(|| Scatter::of(survey)).flatten();
    let is_lost =
        |corner: Pos| scatter.as_ref().is_some_and(|scatter| scatter.lost_walk(corner).is_some());
    let mend = |ghost: usize| {
        let new_speed = |speed: Speed| Change {
            summary: format!("Set the speed of {} to {speed}", ghost_name(ghost)),
            speeds: vec![(ghost, speed)],
            ..Change::default()
        };
        let speed = &maze.speeds[ghost];
        match rule {
            Rule::BadSpeed if !speed.moves() => Some(new_speed(Speed::default_for(ghost))),
            Rule::FastGhost if speed.value() > Speed::CAP => {
                Some(new_speed(Speed::rounded(Speed::CAP)))
            }
            Rule::BadCorner | Rule::LostGhost => {
                let old = *maze.corners.get(ghost)?;
                let new = match rule {
                    Rule::BadCorner if !survey.reach.has(old) => {
                        maze.corner_near(&survey.reach, old)
                    }
                    Rule::LostGhost if is_lost(old) => {
                        scatter.as_ref()?.working_corner_near(old)?
                    }
                    _ => return None,
                };
                let summary =
                    format!("Moved the corner of {} from {old} to {new}", ghost_name(ghost));
                Some(Change { summary, corners: vec![(ghost, new)], ..Change::default() })
            }
            _ => None,
        }
    };
    (0..maze.speeds.len()).filter_map(mend).collect()
}

pub(in crate::repair) fn mend_all(survey: &Survey<'_>, rule: Rule) -> Change {
    let changes = each(survey, rule);
    Change {
        summary: format!(
            "Mended {}",
            counted(
                changes.len(),
                if matches!(rule, Rule::BadCorner | Rule::LostGhost) { "corner" } else { "speed" }
            )
        ),
        corners: changes.iter().flat_map(|change| change.corners.clone()).collect(),
        speeds: changes.into_iter().flat_map(|change| change.speeds).collect(),
        cells: Vec::new(),
    }
}
