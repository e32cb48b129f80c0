//! Explore: a map of levels to choose from, from sparse to dense and from straight to winding.

use crate::{
    analysis::shape,
    editor::{
        job::Job,
        services::Services,
        work::{Candidate, CandidateOutput, PartialRating, RateMore},
    },
    generate::{Aim, Algorithm, Basis, Character, Part, Recipe, Style},
    maze::Maze,
    rating::Rating,
};

pub(crate) const COLUMNS: usize = 5;
pub(crate) const ROWS: usize = 3;

/// A map round one level has steps that are this share of the whole map's.
const CLOSER: f64 = 0.4;

/// What the map shows. A place on it is a number of junctions and a number of bends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Region {
    Whole,
    /// Levels whose aims lie close round this place.
    Near([f64; 2]),
    /// The open maze, with one small change in each picture.
    SmallChanges,
}

pub(crate) struct Explore {
    pub(crate) region: Region,
    /// What Generate or Finish would do. The seeds run up from its own.
    recipe: Recipe,
    /// The open maze and its place, if it is a finished level.
    open: Option<(Maze, [f64; 2])>,
    /// The levels on show, in reading order.
    pub(crate) candidates: Vec<Job<CandidateOutput>>,
    /// One for each candidate so far. They are made one at a time, once every picture is there.
    ratings: Vec<Option<Job<PartialRating>>>,
}

impl Explore {
    /// `level` is the open maze, unless that is still a sketch.
    pub(crate) fn open(recipe: Recipe, level: Option<&Maze>, services: &Services) -> Self {
        let open = level.map(|maze| (maze.clone(), Character::of(&shape(maze)).figures()));
        let mut explore = Self {
            region: Region::Whole,
            recipe,
            open,
            candidates: Vec::new(),
            ratings: Vec::new(),
        };
        explore.start(services);
        explore
    }

    /// The map of `region`, with levels that have not been shown yet.
    pub(crate) fn showing(mut self, region: Region, services: &Services) -> Self {
        let seed = &mut self.recipe.settings.seed;
        *seed = seed.wrapping_add((COLUMNS * ROWS) as u64);
        self.region = region;
        self.start(services);
        self
    }

    fn start(&mut self, services: &Services) {
        let start = |index: usize| {
            let mut recipe = self.recipe.clone();
            recipe.settings.seed = recipe.settings.seed.wrapping_add(index as u64);
            match (self.aims(index), &self.open) {
                (Some(aims), _) => recipe.settings = recipe.settings.with_aims(aims.map(Some)),
                (None, Some((maze, _))) => {
                    let within = if let Basis::Part(_, Part::Inside(area)) = recipe.basis {
                        area
                    } else {
                        maze.grid.area()
                    };
                    recipe.basis = Basis::Part(maze.clone(), Part::Somewhere(within));
                }
                (None, None) => {}
            }
            Job::start(services, Candidate(recipe))
        };
        self.candidates = (0..COLUMNS * ROWS).map(start).collect();
        self.ratings.clear();
    }

    /// The place in the middle of the map, and how far apart the columns and the rows are.
    fn scale(&self) -> Option<([f64; 2], [f64; 2])> {
        let (middle, steps) = match self.recipe.settings.style {
            Style::Arcade => ([12.0, 10.5], [1.75, 4.5]),
            Style::Thin => ([19.0, 13.0], [4.0, 5.0]),
        };
        match self.region {
            Region::Whole => Some((middle, steps)),
            Region::Near(place) => Some((place, steps.map(|step| step * CLOSER))),
            Region::SmallChanges => None,
        }
    }

    /// The junctions and the bends that a candidate aims at. A small change has no aims.
    pub(crate) fn aims(&self, index: usize) -> Option<[Aim; 2]> {
        let (middle, steps) = self.scale()?;
        let along = |axis: usize, line: usize, lines: usize| {
            let aim = middle[axis] + steps[axis] * (line as f64 - (lines / 2) as f64);
            Aim::nearest((aim * 10.0).round() / 10.0)
        };
        Some([along(0, index % COLUMNS, COLUMNS), along(1, index / COLUMNS, ROWS)])
    }

    /// The candidate that is nearest to `place`, unless the place lies well off the map.
    fn candidate_at(&self, place: [f64; 2]) -> Option<usize> {
        let (middle, steps) = self.scale()?;
        let line = |axis: usize, lines: usize| {
            let line = (place[axis] - middle[axis]) / steps[axis] + (lines / 2) as f64;
            (-1.0..=lines as f64).contains(&line).then(|| (line.round() as usize).min(lines - 1))
        };
        Some(line(1, ROWS)? * COLUMNS + line(0, COLUMNS)?)
    }

    /// Where the arcade's mazes lie on the map.
    pub(crate) fn arcade_place(&self) -> Option<usize> {
        let is_arcade = self.recipe.settings.style == Style::Arcade;
        self.candidate_at(Algorithm::Dfs.aims().map(Aim::value)).filter(|_| is_arcade)
    }

    /// Where the open maze lies on the map.
    pub(crate) fn open_place(&self) -> Option<usize> {
        self.candidate_at(self.open.as_ref()?.1)
    }

    pub(crate) fn offers_small_changes(&self) -> bool {
        self.open.is_some() && self.region != Region::SmallChanges
    }

    pub(crate) fn title(&self) -> &'static str {
        match (self.region, &self.recipe.basis) {
            (Region::SmallChanges, _) => "Explore small changes to this maze",
            (_, Basis::Sketch(..)) => "Explore ways to finish your sketch",
            (_, Basis::Part(..)) => "Explore new corridors for this maze",
            _ => "Explore new levels",
        }
    }

    /// Why there is nothing to show, if every candidate has failed.
    pub(crate) fn failure(&self) -> Option<&str> {
        let mut failures = self.candidates.iter().map(|job| job.result()?.as_ref().err());
        failures.try_fold(None, |first, why| Some(first.or(Some(why?.as_str()))))?
    }

    pub(crate) fn candidate(&self, index: usize) -> Option<&CandidateOutput> {
        self.candidates.get(index)?.result()?.as_ref().ok()
    }

    pub(crate) fn difficulty(&self, index: usize) -> Option<f64> {
        let (rating, _) =
            self.ratings.get(index)?.as_ref()?.result()?.as_ref().ok()?.as_ref().ok()?;
        Some(rating.difficulty())
    }

    pub(crate) fn poll(&mut self, services: &Services) {
        self.candidates.iter_mut().for_each(Job::poll);
        self.ratings.iter_mut().flatten().for_each(Job::poll);
        let is_idle = self.candidates.iter().all(|job| job.result().is_some())
            && self.ratings.iter().flatten().all(|job| job.result().is_some());
        while is_idle && self.ratings.len() < self.candidates.len() {
            let job = self.candidate(self.ratings.len()).map(|candidate| {
                let maze = candidate.level.maze.clone().into_maze();
                Job::start(services, RateMore { maze, so_far: Rating::default(), to_the_end: true })
            });
            if self.ratings.push_mut(job).is_some() {
                break;
            }
        }
    }
}
