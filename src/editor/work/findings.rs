//! A maze's problems and figures, as the canvas and the panels show them.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{
    JobResult, Run,
    causes::{Cause, causes},
    lacks::Lack,
};
use crate::{
    analysis::{Problem, Report, Rule, Scatter, Severity, Shape, Survey, Verdict},
    editor::draft::Revision,
    generate::has_room_to_grow,
    maze::{CellSet, Maze, Pos, Size, Tile, flood},
    progress::Progress,
    repair::Thoroughness,
    storage::FileSystem,
};

/// The canvas draws the walks of no more lost ghosts than this.
const MOST_WALKS: usize = 8;

/// How a cell with a problem looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    Error,
    Warning,
    /// Pac-Man cannot get there.
    CutOff,
}

impl Mark {
    /// `None` for the problems that show on a flag and not on a cell.
    fn of(rule: Rule) -> Option<Self> {
        match rule {
            Rule::BadCorner | Rule::LostGhost => None,
            Rule::Unreachable | Rule::UnreachablePill => Some(Self::CutOff),
            _ if rule.severity() == Severity::Error => Some(Self::Error),
            _ => Some(Self::Warning),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Findings {
    pub(crate) revision: Revision,
    pub(crate) verdict: Verdict,
    /// The problems that are on show, one by one. An unfinished maze leaves out what it only lacks.
    pub(crate) shown: Vec<Problem>,
    /// The same problems as the rows of the Problems panel.
    pub(crate) causes: Vec<Cause>,
    /// For some lost ghosts: which ghost it is, and the walk that it really takes.
    pub(crate) lost_walks: Vec<(usize, Vec<Pos>)>,
    pub(crate) shape: Shape,
    /// All the pills, reachable or not.
    pub(crate) pills: usize,
    pub(crate) lacks: Vec<Lack>,
    pub(crate) has_room_to_grow: bool,
    /// The wall that is drawn dimly.
    pub(crate) far_outside: CellSet,
    size: Size,
    marks: Vec<Option<Mark>>,
    /// One cell of each patch of marked cells, where the patch's sign is drawn.
    signs: CellSet,
}

impl Findings {
    pub(crate) fn of(maze: &Maze, game_syntax: &[String], revision: Revision) -> Self {
        let survey = Survey::of(maze);
        let size = maze.grid.size();
        let report = Report::of_survey(&survey);
        let verdict = Verdict::of_report(report.clone(), game_syntax);
        let has_room_to_grow = has_room_to_grow(maze);
        let lacks = Lack::all_of(&survey, &report, has_room_to_grow);
        let mut shown = verdict.problems().to_vec();
        if lacks.iter().any(|lack| lack.prevents_play()) {
            // A first corridor has no junction yet, and only its dead ends are worth a mark.
            for problem in shown.iter_mut().filter(|problem| problem.rule == Rule::NoJunction) {
                problem.cells.retain(|&pos| survey.exits(pos).len() < 2);
            }
            // A corner cannot be right until there is a corridor for it.
            let is_excused =
                |rule| rule == Rule::BadCorner && survey.reach.count() < maze.speeds.len();
            shown.retain(|problem| !problem.cells.is_empty() && !is_excused(problem.rule));
        }
        for problem in &mut shown {
            name_diagonal_gap(problem, &survey);
        }
        let mut marks = vec![None; size.cells()];
        // The problems are taken in reverse, so that errors cover warnings.
        for problem in shown.iter().rev() {
            for &pos in problem.cells.iter().filter(|&&pos| size.contains(pos)) {
                marks[size.index(pos)] = Mark::of(problem.rule).or(marks[size.index(pos)]);
            }
        }
        Self {
            revision,
            causes: causes(&shown, &report, &maze.grid),
            lost_walks: lost_walks(&survey, &report),
            verdict,
            shown,
            shape: Shape::of(&survey),
            pills: maze.grid.count(Tile::is_pill),
            lacks,
            has_room_to_grow,
            far_outside: maze.grid.far_outside(),
            size,
            signs: signs(&marks, size),
            marks,
        }
    }

    /// Whether the maze lacks something that it needs to be played. While it does, the marks are quiet.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.lacks.iter().any(|lack| lack.prevents_play())
    }

    /// How far Fix all goes next: until the maze is ready, and after that to the other warnings.
    pub(crate) fn next_fix(&self) -> Option<Thoroughness> {
        let has_work = |how: &Thoroughness| {
            self.verdict.problems().iter().any(|problem| how.covers(problem.rule))
        };
        [Thoroughness::UntilReady, Thoroughness::Strict].into_iter().find(has_work)
    }

    /// Whether this marked cell bears the sign for its patch.
    pub(crate) fn has_sign(&self, pos: Pos) -> bool {
        self.signs.has(pos)
    }

    /// The mark of each cell of a grid of `size`, unless the findings are for another size.
    pub(crate) fn marks(&self, size: Size) -> Option<&[Option<Mark>]> {
        (size == self.size).then_some(&self.marks)
    }

    pub(crate) fn mark(&self, pos: Pos) -> Option<Mark> {
        self.size.contains(pos).then(|| self.marks[self.size.index(pos)]).flatten()
    }

    /// The problem whose mark is on this cell.
    pub(crate) fn problem_at(&self, pos: Pos) -> Option<&Problem> {
        let Some(mark) = self.mark(pos) else { return self.corner_problem(pos) };
        self.shown
            .iter()
            .find(|problem| Mark::of(problem.rule) == Some(mark) && problem.cells.contains(&pos))
    }

    /// What is wrong with a scatter corner at `corner`.
    pub(crate) fn corner_problem(&self, corner: Pos) -> Option<&Problem> {
        self.shown
            .iter()
            .find(|problem| Mark::of(problem.rule).is_none() && problem.cells.contains(&corner))
    }
}

/// Rewords a dead end that looks as if it went on, because another corridor touches its corner.
fn name_diagonal_gap(problem: &mut Problem, survey: &Survey<'_>) {
    let is_open = |pos: Pos| survey.grid.at(pos).is_corridor();
    let touched = |&tip: &Pos| {
        let is_gap = |&(dx, dy): &(i32, i32)| {
            is_open(tip.offset(dx, dy))
                && !is_open(tip.offset(dx, 0))
                && !is_open(tip.offset(0, dy))
        };
        let (dx, dy) = [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().find(is_gap)?;
        (survey.exits(tip).len() < 2).then_some((tip, tip.offset(dx, dy)))
    };
    if matches!(problem.rule, Rule::DeadEnd | Rule::FatalDeadEnd | Rule::NoJunction)
        && let Some((tip, other)) = problem.cells.iter().find_map(touched)
    {
        problem.message = format!(
            "The cells {tip} and {other} only touch at a corner, so nobody can pass. Open a cell that lies beside both."
        );
    }
}

fn lost_walks(survey: &Survey<'_>, report: &Report) -> Vec<(usize, Vec<Pos>)> {
    let lost: Vec<Pos> = report.cells(Rule::LostGhost).collect();
    let Some(scatter) = lost.first().and_then(|_| Scatter::of(survey)) else { return Vec::new() };
    let ghosts =
        survey.maze.ghost_corners().iter().enumerate().filter(|(_, corner)| lost.contains(corner));
    ghosts
        .take(MOST_WALKS)
        .filter_map(|(ghost, &corner)| Some((ghost, scatter.lost_walk(corner)?)))
        .collect()
}

fn signs(marks: &[Option<Mark>], size: Size) -> CellSet {
    let mut left = marks.to_vec();
    let mut signs = CellSet::default();
    for start in size.area().cells() {
        let Some(mark) = left[size.index(start)] else { continue };
        let mut patch = Vec::new();
        flood(&mut patch, [start], Pos::neighbours, |pos| {
            size.contains(pos) && left[size.index(pos)].take_if(|other| *other == mark).is_some()
        });
        signs.insert(patch[patch.len() / 2]);
    }
    signs
}

/// Checks a maze. The strings are the reasons why the game cannot load its file.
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
    let mark = |letter| {
        [('w', Mark::Warning), ('e', Mark::Error)].into_iter().find(|pair| pair.0 == letter)
    };
    let marks: Vec<_> =
        "www.ew.eee".chars().map(|letter| mark(letter).map(|pair| pair.1)).collect();
    assert_eq!(
        signs(&marks, Size::clamped(10, 1)),
        [1, 4, 5, 8].map(|x| Pos::new(x, 0)).into_iter().collect()
    );
}
