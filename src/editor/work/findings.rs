//! A maze's problems and figures, as the panels show them.

use std::path::Path;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    analysis::{Severity, Shape, Survey, Verdict},
    editor::draft::Revision,
    maze::{Maze, Pos, Size, Tile, flood},
    progress::Progress,
    storage::FileSystem,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Findings {
    pub(crate) revision: Revision,
    pub(crate) verdict: Verdict,
    pub(crate) shape: Shape,
    /// All the pills, reachable or not.
    pub(crate) pills: usize,
    /// What a level that still lacks a marker needs next. Until then its problems are not shown.
    pub(crate) to_add: Vec<String>,
    size: Size,
    marks: Vec<Option<Severity>>,
    /// One cell in each patch of marked ones.
    signs: HashSet<Pos>,
}

impl Findings {
    pub(crate) fn of(maze: &Maze, game_syntax: &[String], revision: Revision) -> Self {
        let survey = Survey::of(maze);
        let size = maze.grid.size();
        let verdict = Verdict::of_survey(&survey, game_syntax);
        let mut marks = vec![None; size.cells()];
        let to_add = to_add(&survey);
        let marked = if to_add.is_empty() { verdict.problems() } else { &[] };
        // Backwards, so that errors cover warnings.
        for problem in marked.iter().rev() {
            for &pos in problem.cells.iter().filter(|&&pos| size.contains(pos)) {
                marks[size.index(pos)] = Some(problem.rule.severity());
            }
        }
        Self {
            revision,
            verdict,
            shape: Shape::of(&survey),
            pills: maze.grid.count(Tile::is_pill),
            to_add,
            size,
            signs: signs(&marks, size),
            marks,
        }
    }

    /// Whether this marked cell bears the sign for its patch.
    pub(crate) fn has_sign(&self, pos: Pos) -> bool {
        self.signs.contains(&pos)
    }

    /// The worst problem on each cell of a grid of `size`, unless the findings are for another size.
    pub(crate) fn marks(&self, size: Size) -> Option<&[Option<Severity>]> {
        (size == self.size).then_some(&self.marks)
    }

    pub(crate) fn mark(&self, pos: Pos) -> Option<Severity> {
        self.size.contains(pos).then(|| self.marks[self.size.index(pos)]).flatten()
    }
}

fn signs(marks: &[Option<Severity>], size: Size) -> HashSet<Pos> {
    let mut left = marks.to_vec();
    let mut signs = HashSet::new();
    for start in size.area().cells() {
        let Some(severity) = left[size.index(start)] else { continue };
        let mut patch = Vec::new();
        flood(&mut patch, [start], Pos::neighbours, |pos| {
            size.contains(pos)
                && left[size.index(pos)].take_if(|other| *other == severity).is_some()
        });
        signs.insert(patch[patch.len() / 2]);
    }
    signs
}

fn to_add(survey: &Survey<'_>) -> Vec<String> {
    let lacks = |test: fn(Tile) -> bool| survey.grid.find(test).next().is_none();
    let no_house = survey.spawn.is_none() && !survey.maze.speeds.is_empty();
    let no_pac_man = survey.pac_man.is_none() && survey.maze.ghost_starts().len() < 2;
    let steps = [
        (lacks(Tile::is_corridor), "Draw some corridors (0)"),
        (
            no_house,
            if lacks(Tile::is_house) {
                "Stamp a ghost house (H)"
            } else {
                "Place the ghost spawn in the house (9)"
            },
        ),
        (no_pac_man, "Place Pac-Man (4)"),
        (lacks(Tile::is_pill), "Fill the corridors with pills (P)"),
    ];
    steps
        .into_iter()
        .filter(|&(is_due, _)| is_due && (no_house || no_pac_man))
        .map(|(_, step)| step.into())
        .collect()
}

/// With the reasons why the game cannot load its file.
#[derive(Serialize, Deserialize)]
pub(crate) struct Check(pub(crate) Maze, pub(crate) Vec<String>, pub(crate) Revision);

impl Run for Check {
    type Output = Findings;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, _: Progress<'_>) -> JobResult<Findings> {
        Ok(Findings::of(&self.0, &self.1, self.2))
    }
}

#[test]
fn a_patch_of_marked_cells_has_one_sign() {
    let marks: Vec<_> = "www.ew.eee"
        .chars()
        .map(|letter| match letter {
            'w' => Some(Severity::Warning),
            'e' => Some(Severity::Error),
            _ => None,
        })
        .collect();
    assert_eq!(signs(&marks, Size::clamped(10, 1)), [1, 4, 5, 8].map(|x| Pos::new(x, 0)).into());
}
