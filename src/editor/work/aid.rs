//! Work on one maze: making it, mending it and tuning it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    analysis::{Problem, Verdict},
    edit::{Approved, Objection},
    format::{MazeFile, Note},
    generate::{
        Basis, HouseMove, Keep, Part, Recipe, SketchError, filled_notches, furnished, symmetry_for,
    },
    maze::{Area, Maze, Pos, Size, Symmetry, Tile, counted},
    progress::Progress,
    rating::TuneBy,
    repair::{self, Repair, Thoroughness, fix_converted, fix_one, fix_with},
    storage::FileSystem,
};

/// Whatever changes cells that the user did not point at.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Aid {
    Generate(Recipe),
    Convert(Maze),
    FixAll(Maze, Thoroughness),
    Fix(Maze, Problem),
    Tune(Maze, f64),
    MoveHouse(HouseMove),
    AddLacking(Maze),
}

/// What kind of maze an aid has made.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Change {
    /// The same level, mended.
    Edited,
    /// The same level, with ghosts for another difficulty.
    Tuned,
    /// This maze, with its house in another place.
    MovedHouse(Box<Maze>),
    /// The level that this recipe gives, with this symmetry.
    Generated(Box<Recipe>, Symmetry),
    /// A maze made from a layout, with the notes that keep the layout's symbols.
    Converted(Vec<Note>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AidOutput {
    pub(crate) maze: Approved,
    pub(crate) change: Change,
    /// The name of the step in the history, and of the version.
    pub(crate) label: String,
    pub(crate) notice: String,
    /// The place that the notice is about.
    pub(crate) marked: Vec<Pos>,
}

impl AidOutput {
    fn new(maze: Approved, change: Change, label: &str, notice: impl Into<String>) -> Self {
        Self { maze, change, label: label.into(), notice: notice.into(), marked: Vec::new() }
    }

    /// Whether this is another level altogether, which must not take the place of one that has a file.
    pub(crate) fn is_new_level(&self) -> bool {
        match &self.change {
            Change::Generated(recipe, _) => recipe.basis.is_new(),
            Change::Converted(_) => true,
            Change::Edited | Change::Tuned | Change::MovedHouse(_) => false,
        }
    }
}

/// Why nothing was made, and where the trouble is.
#[derive(Serialize, Deserialize)]
pub(crate) struct Refusal {
    pub(crate) why: String,
    pub(crate) cells: Vec<Pos>,
}

impl Refusal {
    fn of(opening: &str, why: &SketchError) -> Self {
        Self { why: format!("{opening}: {why}."), cells: why.cells().to_vec() }
    }
}

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self { why, cells: Vec::new() }
    }
}

impl Aid {
    pub(crate) const MOVING_HOUSE: &str = "Moving the house";

    /// What the status bar says while the aid is at work, such as "Generating".
    pub(crate) fn doing(&self) -> &'static str {
        match self {
            Self::Generate(_) => "Generating",
            Self::Convert(_) => "Converting",
            Self::FixAll(..) | Self::Fix(..) | Self::AddLacking(_) => "Repairing",
            Self::Tune(..) => "Tuning",
            Self::MoveHouse(_) => Self::MOVING_HOUSE,
        }
    }

    pub(super) fn apply(self, progress: Progress<'_>) -> Result<AidOutput, Refusal> {
        match self {
            Self::Generate(recipe) => generate(recipe, progress),
            Self::Convert(layout) => {
                let converted = MazeFile::from(layout).into_framework();
                let repair = fix_converted(&converted.maze, Thoroughness::UntilReady, progress);
                let notice =
                    format!("Converted for the Ms. Pac-Man Framework. {}", repair.steps.join(" "));
                Ok(AidOutput::new(
                    approved(&converted.maze, repair.maze)?,
                    Change::Converted(converted.extras.notes),
                    "Converted",
                    notice,
                ))
            }
            Self::FixAll(maze, thoroughness) => fix_all(&maze, thoroughness, progress),
            Self::Fix(maze, problem) => {
                let repair = repair_of(&maze, &problem, progress)?;
                Ok(AidOutput::new(
                    approved(&maze, repair.maze)?,
                    Change::Edited,
                    "Fix",
                    repair.steps.join(" "),
                ))
            }
            Self::AddLacking(maze) => {
                let new = furnished(&maze, progress)
                    .map_err(|why| Refusal::of("Cannot add it all", &why))?;
                Ok(AidOutput::new(
                    new,
                    Change::Edited,
                    "Added what it lacked",
                    "Added what the maze lacked.",
                ))
            }
            Self::MoveHouse(wish) => {
                let maze = wish
                    .carry_out(progress)
                    .map_err(|why| Refusal::of("The house cannot go there", &why))?;
                Ok(AidOutput::new(maze, Change::MovedHouse(wish.maze.into()), "Move the house", ""))
            }
            Self::Tune(maze, target) => {
                let tuning = TuneBy::Ghosts
                    .tune(&maze, target, progress)
                    .map_err(|why| format!("Cannot tune: {why}."))?;
                let report = tuning.report(target, TuneBy::Ghosts);
                Ok(AidOutput::new(
                    approved(&maze, tuning.maze)?,
                    Change::Tuned,
                    &format!("Tuned to {target:.0}"),
                    report,
                ))
            }
        }
    }
}

/// The library hands out repairs and tunings as plain mazes, so they are judged here, on their way to the document.
fn approved(old: &Maze, new: Maze) -> Result<Approved, Refusal> {
    repair::approve(old, new).map_err(|objection| match objection {
        Objection::Locks(cells) => {
            Refusal { why: "That would change a locked cell.".into(), cells }
        }
        _ => String::from("That would cause another error.").into(),
    })
}

fn generate(recipe: Recipe, progress: Progress<'_>) -> Result<AidOutput, Refusal> {
    let seed = recipe.settings.seed;
    let mut maze =
        recipe.level(seed, progress).map_err(|why| Refusal::of("Cannot generate", &why))?;
    let mut symmetry = recipe.settings.symmetry;
    let mut marked = Vec::new();
    let name = recipe.settings.seeded_name();
    let (label, mut notice) = match &recipe.basis {
        Basis::Nothing(_) => (name, format!("Generated a new level from seed {seed}.")),
        Basis::Capture => {
            symmetry = Symmetry::of(&maze.grid);
            (name, format!("Generated a layout that is fair to both teams, from seed {seed}."))
        }
        Basis::Part(_, Part::Somewhere(_)) => {
            ("Small change".into(), "Made a small change. Press D to see what has changed.".into())
        }
        Basis::Part(old, Part::Inside(area)) => (
            format!("New {}", place_name(*area, symmetry, old.grid.size())),
            "Made new corridors. Generate again for others.".into(),
        ),
        Basis::Sketch(sketch, keep) => {
            symmetry = symmetry_for(sketch, *keep, symmetry);
            marked = filled_notches(sketch, &maze);
            if *keep == Keep::Corridors {
                maze.lock(sketch.grid.find(Tile::is_corridor));
            }
            (
                format!("Round a sketch, seed {seed}"),
                "Grew a level round what you drew, and locked your drawing. Generate again for another."
                    .into(),
            )
        }
    };
    if let Some(nearest) = recipe.missed_aims(&maze) {
        notice = format!("Those aims are out of reach. The nearest level has {nearest}.");
    }
    let notice = [vec![notice], recipe.notes(&maze)].concat().join(" ");
    Ok(AidOutput {
        marked,
        ..AidOutput::new(maze, Change::Generated(recipe.into(), symmetry), &label, notice)
    })
}

/// Where an area lies in a maze, such as "top" or "bottom left".
fn place_name(area: Area, symmetry: Symmetry, size: Size) -> String {
    let mirrored = Symmetry::mirroring(symmetry.mirrors_x(), false);
    let area = mirrored.area_images(area, size).fold(area, Area::union);
    let third =
        |middle: i32, cells: i32, names: [&'static str; 3]| names[(middle * 3 / cells) as usize];
    let down = third(area.centre().y, size.height(), ["top", "", "bottom"]);
    let across = third(area.centre().x, size.width(), ["left", "", "right"]);
    match format!("{down} {across}").trim() {
        _ if area == size.area() => "corridors".into(),
        "" => "middle".into(),
        name => name.into(),
    }
}

fn fix_all(
    maze: &Maze,
    thoroughness: Thoroughness,
    progress: Progress<'_>,
) -> Result<AidOutput, Refusal> {
    let repair = fix_with(maze, thoroughness, progress);
    let verdict = Verdict::of(&repair.maze);
    let left = |how: Thoroughness| {
        verdict.problems().iter().filter(|problem| how.covers(problem.rule)).count()
    };
    let state = match (left(thoroughness), left(Thoroughness::Strict)) {
        (0, 0) => "Fixed.".into(),
        (0, more) => format!(
            "Fixed. Fix all again (Ctrl+Shift+F) also repairs the remaining {}.",
            counted(more, "warning")
        ),
        (left, _) => format!("Found no repair for {}.", counted(left, "problem")),
    };
    let notice: Vec<String> =
        [state].into_iter().chain(repair.obstacle()).chain(repair.steps).collect();
    Ok(AidOutput {
        marked: repair.locks_in_the_way,
        ..AidOutput::new(approved(maze, repair.maze)?, Change::Edited, "Fix all", notice.join(" "))
    })
}

fn repair_of(maze: &Maze, problem: &Problem, progress: Progress<'_>) -> Result<Repair, Refusal> {
    let repair = fix_one(maze, problem, progress);
    if !repair.steps.is_empty() {
        return Ok(repair);
    }
    let why = repair.obstacle().unwrap_or_else(|| {
        "Every repair that was tried would cause another error, so nothing was changed.".into()
    });
    Err(Refusal { why, cells: repair.locks_in_the_way })
}

impl Run for Aid {
    type Output = Result<AidOutput, Refusal>;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Self::Output> {
        Ok(self.apply(progress))
    }
}

/// Finds the repair of one problem, to preview it.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindRepair(pub(crate) Maze, pub(crate) Problem);

impl Run for FindRepair {
    type Output = Repair;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Repair> {
        repair_of(&self.0, &self.1, progress).map_err(|refusal| refusal.why)
    }
}
