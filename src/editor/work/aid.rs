//! Work on one maze: making it, mending it and tuning it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    Repair,
    analysis::{Problem, Verdict},
    format::{MazeFile, Note},
    generate::{
        Algorithm, Keep, Part, Recipe, RerollError, describe_notches, filled_notches, reroll,
        symmetry_for,
    },
    maze::{Maze, Pos, Symmetry, Tile, counted},
    progress::Progress,
    rating::TuneBy,
    render::Thumbnail,
    repair::{Thoroughness, fix_converted, fix_one, fix_with},
    storage::FileSystem,
};

/// The side of a gallery's picture, in pixels.
const CANDIDATE_PIXELS: usize = 340;

/// Whatever changes cells that the user did not point at.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Aid {
    Generate(Recipe),
    /// The recipe has the sketch.
    Finish(Recipe),
    Reroll(Maze, Part, Algorithm),
    Convert(Maze),
    FixAll(Maze, Thoroughness),
    Fix(Maze, Problem),
    Tune(Maze, f64),
}

/// A new maze, and how it is to be taken in.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TaskOutput {
    pub(crate) maze: Maze,
    /// The name of its step in the history.
    pub(crate) label: String,
    pub(crate) notice: String,
    /// Whether it is another level altogether, which must not take the place of one with a file.
    pub(crate) is_new_level: bool,
    pub(crate) is_tuned: bool,
    /// Whether its corridors are new, so that the seed of the old maze no longer gives them.
    pub(crate) is_regrown: bool,
    /// The seed that gives it, if the whole level came from one.
    pub(crate) seed: Option<u64>,
    /// The mirror that it was generated with.
    pub(crate) mirror: Option<Symmetry>,
    /// For the file of a level that gets a tab of its own.
    pub(crate) notes: Vec<Note>,
    /// Cells to tint until the next edit.
    pub(crate) tinted: Vec<Pos>,
    /// The place that the notice is about.
    pub(crate) marked: Vec<Pos>,
    /// What it was grown round, so that it can be finished again.
    pub(crate) sketch: Option<Maze>,
}

impl TaskOutput {
    fn edit(maze: Maze, label: &str, notice: impl Into<String>) -> Self {
        Self {
            maze,
            label: label.into(),
            notice: notice.into(),
            is_new_level: false,
            is_tuned: false,
            is_regrown: false,
            seed: None,
            mirror: None,
            notes: Vec::new(),
            tinted: Vec::new(),
            marked: Vec::new(),
            sketch: None,
        }
    }
}

/// Why nothing was made, and where the trouble is.
#[derive(Serialize, Deserialize)]
pub(crate) struct Refusal {
    pub(crate) why: String,
    pub(crate) cells: Vec<Pos>,
}

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self { why, cells: Vec::new() }
    }
}

pub(crate) type AidResult = Result<TaskOutput, Refusal>;

impl Aid {
    /// Such as "Generating".
    pub(crate) fn doing(&self) -> &'static str {
        match self {
            Self::Generate(_) => "Generating",
            Self::Finish(_) => "Finishing",
            Self::Reroll(..) => "Re-rolling",
            Self::Convert(_) => "Converting",
            Self::FixAll(..) | Self::Fix(..) => "Repairing",
            Self::Tune(..) => "Tuning",
        }
    }

    fn apply(self, seed: u64, progress: Progress<'_>) -> AidResult {
        match self {
            Self::Generate(recipe) => generate(&recipe, seed, progress),
            Self::Finish(recipe) => finish(recipe, seed, progress),
            Self::Reroll(old, part, algorithm) => {
                let maze =
                    reroll(&old, part, algorithm, seed, progress).map_err(|why| Refusal {
                        cells: if why == RerollError::Locked {
                            old.locks.cells().collect()
                        } else {
                            Vec::new()
                        },
                        why: why.to_string(),
                    })?;
                Ok(TaskOutput { is_regrown: true, ..rerolled(maze, &old, part) })
            }
            Self::Convert(layout) => Ok(convert(layout, progress)),
            Self::FixAll(maze, thoroughness) => Ok(fix_all(&maze, thoroughness, progress)),
            Self::Fix(maze, problem) => {
                let repair = repair_of(&maze, &problem, progress)?;
                Ok(TaskOutput::edit(repair.maze, "Fix", repair.steps.join(" ")))
            }
            Self::Tune(maze, target) => {
                let tuning = TuneBy::Ghosts
                    .tune(&maze, target, progress)
                    .map_err(|why| format!("Cannot tune: {why}."))?;
                let report = tuning.report(target, TuneBy::Ghosts);
                Ok(TaskOutput { is_tuned: true, ..TaskOutput::edit(tuning.maze, "Tune", report) })
            }
        }
    }
}

fn generate(recipe: &Recipe, seed: u64, progress: Progress<'_>) -> AidResult {
    let maze = recipe.level(seed, progress).map_err(|why| why.to_string())?;
    let mirror = recipe.settings.symmetry;
    let aside = if mirror == Symmetry::None { ", with the mirror off" } else { "" };
    Ok(TaskOutput {
        is_new_level: true,
        seed: Some(seed),
        mirror: Some(mirror),
        ..TaskOutput::edit(maze, "Generate", format!("Generated from seed {seed}{aside}."))
    })
}

fn finish(recipe: Recipe, seed: u64, progress: Progress<'_>) -> AidResult {
    let mut maze = recipe.level(seed, progress).map_err(|why| Refusal {
        why: format!("Cannot finish: {why}."),
        cells: why.cells().to_vec(),
    })?;
    let Recipe { sketch: Some(sketch), keep, settings, .. } = recipe else {
        return Err(String::from("There is no sketch.").into());
    };
    let mirror = symmetry_for(&sketch, keep, settings.symmetry);
    let aside = if mirror == settings.symmetry { "" } else { ", unmirrored" };
    if keep == Keep::Corridors {
        sketch.grid.find(Tile::is_corridor).for_each(|pos| maze.set_locked(pos, true));
    }
    let marked = filled_notches(&sketch, &maze);
    let notches = describe_notches(&marked).map_or_else(String::new, |sentence| sentence + " ");
    let notice = format!(
        "Finished your sketch{aside}, and locked what you drew. {notches}Do it again for another result."
    );
    Ok(TaskOutput {
        sketch: Some(sketch),
        mirror: Some(mirror),
        seed: Some(seed),
        marked,
        ..TaskOutput::edit(maze, "Finish", notice)
    })
}

fn rerolled(maze: Maze, old: &Maze, part: Part) -> TaskOutput {
    let Part::Any = part else {
        return TaskOutput::edit(maze, "Re-roll", "Re-rolled. Do it again for another layout.");
    };
    let is_reshaped =
        |&pos: &Pos| maze.grid.at(pos).is_corridor() != old.grid.at(pos).is_corridor();
    let tinted = maze.grid.differences(&old.grid).filter(is_reshaped).collect();
    TaskOutput {
        tinted,
        ..TaskOutput::edit(maze, "Variation", "Took a variation. What changed is tinted.")
    }
}

fn convert(layout: Maze, progress: Progress<'_>) -> TaskOutput {
    let converted = MazeFile::from(layout).into_framework();
    let repair = fix_converted(&converted.maze, Thoroughness::UntilReady, progress);
    let notice = format!("Converted for the Ms. Pac-Man Framework. {}", repair.steps.join(" "));
    TaskOutput {
        is_new_level: true,
        notes: converted.extras.notes,
        ..TaskOutput::edit(repair.maze, "Convert", notice)
    }
}

fn fix_all(maze: &Maze, thoroughness: Thoroughness, progress: Progress<'_>) -> TaskOutput {
    let repair = fix_with(maze, thoroughness, progress);
    let verdict = Verdict::of(&repair.maze);
    let state =
        match verdict.problems().iter().filter(|problem| thoroughness.covers(problem.rule)).count()
        {
            0 => "Fixed.".into(),
            left => format!("Found no repair for {}.", counted(left, "problem")),
        };
    let notice: Vec<String> =
        [state].into_iter().chain(repair.obstacle()).chain(repair.steps).collect();
    TaskOutput {
        marked: repair.locks_in_the_way,
        ..TaskOutput::edit(repair.maze, "Fix all", notice.join(" "))
    }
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

/// With its seed.
#[derive(Serialize, Deserialize)]
pub(crate) struct RunAid(pub(crate) Aid, pub(crate) u64);

impl Run for RunAid {
    type Output = AidResult;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<AidResult> {
        Ok(self.0.apply(self.1, progress))
    }
}

/// One maze of a gallery.
#[derive(Serialize, Deserialize)]
pub(crate) struct Candidate {
    pub(crate) seed: u64,
    pub(crate) thumbnail: Thumbnail,
    pub(crate) output: TaskOutput,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct MakeCandidate(pub(crate) Aid, pub(crate) u64);

impl Run for MakeCandidate {
    type Output = Candidate;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Candidate> {
        let Self(aid, seed) = self;
        let output = aid.apply(seed, progress).map_err(|refusal| refusal.why)?;
        let thumbnail = Thumbnail::tinted(&output.maze, CANDIDATE_PIXELS, &output.tinted);
        Ok(Candidate { seed, thumbnail, output })
    }
}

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
