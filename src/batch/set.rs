//! Writing a set of levels into a folder, on all cores. The files do not depend on how many.

use std::{
    collections::{BTreeSet, HashSet},
    fmt::Display,
    path::PathBuf,
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    analysis::{LayoutHash, has_too_many_turns},
    format::{Extras, MazeFile},
    generate::{Aim, Basis, Character, Recipe},
    maze::{GameKind, Maze, counted},
    progress::Progress,
    rating::TuneBy,
    render::FigureStyle,
    storage::{Durability, FileSystem, Kind, encode},
};

/// Seeds are tried for repeats this many at a time.
const ROUND: usize = 64;
/// The layouts have run out when this many seeds in a row give none that is new.
const MOST_REPEATS: usize = 1000;

/// A figure for the first level of a set and one for the last, by name. Those between are evenly spaced.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ramp(pub(crate) f64, pub(crate) f64);

impl Ramp {
    pub(crate) fn at(self, index: usize, count: usize) -> f64 {
        self.0 + (self.1 - self.0) * index as f64 / (count - 1).max(1) as f64
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Batch {
    /// What to generate. The recipe's seed is the first that is tried.
    pub(crate) recipe: Recipe,
    pub(crate) count: usize,
    pub(crate) folder: PathBuf,
    /// The difficulties.
    pub(crate) ramp: Option<Ramp>,
    /// The junctions and the bends, in place of the recipe's own aims.
    pub(crate) aims: [Option<Ramp>; 2],
    pub(crate) tune_by: TuneBy,
    /// If set, the files are this name and their number, and not named by their seeds.
    pub(crate) name: Option<String>,
    /// If set, no level repeats another, or any of these files.
    pub(crate) unique_beside: Option<Vec<PathBuf>>,
    pub(crate) replaces: bool,
    /// The notes and the spelling that every file gets.
    pub(crate) extras: Extras,
}

/// The totals of the levels that were generated.
#[derive(Clone, Debug, Default)]
pub(crate) struct BatchTotals {
    pub(crate) written: usize,
    layouts: HashSet<LayoutHash>,
    /// Levels that could not be tuned to their difficulty.
    pub(crate) off_target: usize,
    /// How many levels miss their aims, and the character of the first that does.
    pub(crate) off_aim: Option<(usize, Character)>,
    /// Whether any is past the game's limit on junctions.
    pub(crate) is_too_large: bool,
    /// What else the user should know of the levels, a sentence each.
    pub(crate) notes: BTreeSet<String>,
}

impl BatchTotals {
    pub(crate) fn repeats(&self) -> usize {
        self.written - self.layouts.len()
    }

    /// If levels miss their aims: a sentence on that, without its capital and its full stop.
    pub(crate) fn missed_aims(&self) -> Option<String> {
        Some(match self.off_aim? {
            (_, nearest) if self.written == 1 => {
                format!("those aims are out of reach; the nearest level has {nearest}")
            }
            (count, first) => format!(
                "the aims are out of reach for {count} of the levels, which are as near as they get; the first of them has {first}"
            ),
        })
    }

    fn joined(mut self, mut other: Self) -> Self {
        if self.layouts.len() < other.layouts.len() {
            std::mem::swap(&mut self.layouts, &mut other.layouts);
        }
        self.layouts.extend(other.layouts);
        self.notes.extend(other.notes);
        Self {
            written: self.written + other.written,
            off_target: self.off_target + other.off_target,
            off_aim: self
                .off_aim
                .into_iter()
                .chain(other.off_aim)
                .reduce(|first, later| (first.0 + later.0, first.1)),
            is_too_large: self.is_too_large || other.is_too_large,
            ..self
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BatchError {
    #[error("{} exists", .0.display())]
    Exists(PathBuf),
    #[error("{0}")]
    Other(String),
}

fn other(why: impl Display) -> BatchError {
    BatchError::Other(why.to_string())
}

/// One level, tuned if there is a `difficulty`.
pub(crate) fn make_level(
    recipe: &Recipe,
    seed: u64,
    difficulty: Option<(f64, TuneBy)>,
    progress: Progress<'_>,
) -> Result<(Maze, BatchTotals), BatchError> {
    let mut maze = recipe.level(seed, progress).map_err(other)?.into_maze();
    let off_aim = recipe.missed_aims(&maze).map(|nearest| (1, nearest));
    let mut outcome = BatchTotals { written: 1, off_aim, ..BatchTotals::default() };
    outcome.notes.extend(recipe.notes(&maze));
    outcome.is_too_large = has_too_many_turns(&maze.grid);
    if let Some((target, by)) = difficulty {
        let tuning = by
            .tune(&maze, target, progress.silent())
            .map_err(|why| other(format_args!("seed {seed} cannot be tuned: {why}")))?;
        maze = tuning.maze;
        outcome.off_target = usize::from(!tuning.reached);
    }
    if maze.game() == GameKind::Framework && maze.speeds.is_empty() {
        outcome.notes.insert(
            "A level with no ghost is not ready to play, because it may hang training.".into(),
        );
    }
    Ok((maze, outcome))
}

impl Batch {
    /// The path of one level of the set. By default a file is named after its seed, so that several sets can share a
    /// folder. Numbers are padded, so that the files sort in order.
    pub(crate) fn path(&self, index: usize, seed: u64) -> PathBuf {
        let digits = self.count.to_string().len().max(2);
        let stem = match &self.name {
            Some(name) => format!("{name}_{:0digits$}", index + 1),
            // The capture game loads only a layout with that word in its name.
            None if self.recipe.basis == Basis::Capture => format!("Capture_{seed:06}"),
            None => format!("Maze_{seed:06}"),
        };
        self.folder.join(stem).with_added_extension(self.kind().extension())
    }

    fn kind(&self) -> Kind {
        Kind::of_game(self.recipe.basis.game())
    }

    /// The recipe of the level at this place in the set.
    fn recipe_at(&self, index: usize) -> Recipe {
        let settings = &self.recipe.settings;
        let aim = |ramp: Option<Ramp>, own: Option<Aim>| {
            ramp.map(|ramp| Aim::nearest(ramp.at(index, self.count))).or(own)
        };
        let aims = [aim(self.aims[0], settings.junctions), aim(self.aims[1], settings.bends)];
        Recipe { settings: settings.clone().with_aims(aims), ..self.recipe.clone() }
    }

    /// Writes fewer levels than were asked for if the layouts run out, or once it is cancelled.
    pub(crate) fn write(
        &self,
        files: &dyn FileSystem,
        progress: Progress<'_>,
    ) -> Result<BatchTotals, BatchError> {
        let on_step =
            &progress.counter(self.count * if self.unique_beside.is_some() { 2 } else { 1 });
        if self.name.as_ref().is_some_and(|name| {
            name.is_empty() || name.contains(['/', '\\', ':']) || name.contains(char::is_control)
        }) {
            return Err(other("a name for the levels is one word or more, with no folder in it"));
        }
        let first = self.recipe.settings.seed;
        let last = first
            .checked_add(self.count as u64 - 1)
            .ok_or_else(|| other("the seeds would run past the largest one"))?;
        let mut seeds = match &self.unique_beside {
            Some(excluded) => self.unique_seeds(excluded, files, progress, on_step)?,
            None => (first..=last).collect(),
        };
        if self.ramp.is_some() && self.name.is_none() {
            seeds.sort_by_cached_key(|&seed| self.path(0, seed));
        }
        if !self.replaces
            && files.exists(&self.folder)
            && let Some(taken) = seeds
                .iter()
                .enumerate()
                .map(|(index, &seed)| self.path(index, seed))
                .find(|path| files.exists(path))
        {
            return Err(BatchError::Exists(taken));
        }
        files
            .create_folder(&self.folder)
            .map_err(|why| other(format_args!("cannot create {}: {why}", self.folder.display())))?;

        let write_one = |(index, &seed): (usize, &u64)| {
            let difficulty = self.ramp.map(|ramp| (ramp.at(index, seeds.len()), self.tune_by));
            let (maze, mut outcome) =
                make_level(&self.recipe_at(index), seed, difficulty, progress)?;
            outcome.layouts.insert(LayoutHash::of(&maze.grid));
            // A level that was cancelled half-way is not the one that its seed gives.
            if progress.is_cancelled() {
                return Ok(BatchTotals::default());
            }
            let file = MazeFile { extras: self.extras.clone(), ..maze.into() };
            let (bytes, _) = encode(&file, self.kind(), FigureStyle::default()).map_err(other)?;
            files.save_with(&self.path(index, seed), &bytes, Durability::Cached).map_err(other)?;
            on_step();
            Ok(outcome)
        };
        let wanted = seeds.par_iter().enumerate().filter(|_| !progress.is_cancelled());
        wanted.map(write_one).try_reduce(BatchTotals::default, |a, b| Ok(a.joined(b)))
    }

    fn unique_seeds(
        &self,
        excluded: &[PathBuf],
        files: &dyn FileSystem,
        progress: Progress<'_>,
        on_step: &dyn Fn(),
    ) -> Result<Vec<u64>, BatchError> {
        let hash_of = |path: &PathBuf| match files.load(path) {
            Ok(loaded) => Ok(LayoutHash::of(&loaded.file.maze.grid)),
            Err(why) => Err(other(format_args!("cannot exclude {}: {why}", path.display()))),
        };
        let excluded: HashSet<LayoutHash> =
            excluded.par_iter().map(hash_of).collect::<Result<_, _>>()?;
        let mut seeds = Vec::new();
        let mut seen = HashSet::new();
        let mut repeats_in_a_row = 0;
        let mut untried = self.recipe.settings.seed..=u64::MAX;
        while !untried.is_empty() && !progress.is_cancelled() {
            let round: Vec<u64> =
                untried.by_ref().take(ROUND.min(2 * self.count + repeats_in_a_row)).collect();
            let layout_at = |index: usize, seed: u64| {
                let level = self.recipe_at(index.min(self.count - 1)).level(seed, progress);
                level.map(|maze| LayoutHash::of(&maze.grid)).map_err(other)
            };
            let first = seeds.len();
            let layouts: Vec<LayoutHash> = round
                .par_iter()
                .enumerate()
                .map(|(offset, &seed)| layout_at(first + offset, seed))
                .collect::<Result<_, _>>()?;
            for (index, (seed, mut layout)) in (first..).zip(round.into_iter().zip(layouts)) {
                // After a skipped seed this one takes an earlier place in the set, which may have other aims.
                if index != seeds.len() && self.aims != [None; 2] {
                    layout = layout_at(seeds.len(), seed)?;
                }
                // An excluded layout counts as new too: the other set may have come from these very seeds.
                let is_new = seen.insert(layout);
                repeats_in_a_row = if is_new { 0 } else { repeats_in_a_row + 1 };
                if is_new && !excluded.contains(&layout) {
                    seeds.push(seed);
                    on_step();
                }
                if seeds.len() == self.count || repeats_in_a_row == MOST_REPEATS {
                    return Ok(seeds);
                }
            }
        }
        Ok(seeds)
    }

    /// If the layouts ran out: how many there are, and what would give more.
    pub(crate) fn shortage(&self, outcome: &BatchTotals) -> Option<String> {
        let beside =
            if self.unique_beside.as_ref()?.is_empty() { "" } else { " outside the excluded set" };
        let varied = if self.recipe.settings.varied || self.recipe.sketch().is_some() {
            ""
        } else {
            "varied levels (--varied), "
        };
        (outcome.written < self.count).then(|| {
            format!(
                "these settings give only {}{beside}; {varied}a larger size or less symmetry would give more",
                counted(outcome.written, "different layout")
            )
        })
    }
}
