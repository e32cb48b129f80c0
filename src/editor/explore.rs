//! Explore: a map of levels to choose from, from sparse to dense and from straight to winding.

use crate::{
    editor::{
        draft::Revision,
        job::Job,
        services::Services,
        work::{Candidate, CandidateOutput, PartialRating, RateMore},
    },
    generate::{Aim, Algorithm, Basis, Part, Recipe, Settings, Style},
    maze::{Area, Maze},
    rating::Rating,
};

pub(crate) const COLUMNS: usize = 5;
pub(crate) const ROWS: usize = 3;
const LEVELS: usize = COLUMNS * ROWS;
/// These levels are made first and aim far out, to find what can be reached. The others aim between them.
const CORNERS: [usize; 4] = [0, COLUMNS - 1, LEVELS - COLUMNS, LEVELS - 1];

/// What the map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Region {
    Whole,
    /// The open maze, with one small change in each picture.
    SmallChanges,
}

/// What a map was made for. The same map is shown for as long as this stays the same.
#[derive(PartialEq)]
pub(crate) struct MapInputs {
    pub(crate) maze: Maze,
    pub(crate) settings: Settings,
    pub(crate) selection: Option<Area>,
}

pub(crate) struct Explore {
    pub(crate) region: Region,
    pub(crate) inputs: MapInputs,
    /// The revision of the maze in `inputs`.
    pub(crate) revision: Revision,
    /// What Generate would do. The seeds run up from its own.
    recipe: Recipe,
    /// Whether the open maze is a finished level, and no sketch.
    is_level: bool,
    /// The levels in reading order. One that is `None` has not been started.
    candidates: [Option<Job<CandidateOutput>>; LEVELS],
    /// One for each candidate so far. They are made one at a time, once every picture is there.
    ratings: Vec<Option<Job<PartialRating>>>,
}

impl Explore {
    pub(crate) fn new(
        inputs: MapInputs,
        revision: Revision,
        recipe: Recipe,
        is_level: bool,
    ) -> Self {
        let candidates = Default::default();
        Self {
            region: Region::Whole,
            inputs,
            revision,
            recipe,
            is_level,
            candidates,
            ratings: Vec::new(),
        }
    }

    /// The map of `region`. If the region is on show already, new levels are dealt.
    pub(crate) fn showing(mut self, region: Region) -> Self {
        if region == self.region {
            self.recipe.settings.seed = self.recipe.settings.seed.wrapping_add(LEVELS as u64);
        }
        Self { region, candidates: Default::default(), ratings: Vec::new(), ..self }
    }

    /// Stops the work that has not ended, so that a closed map costs nothing. It goes on when the map is polled again.
    pub(crate) fn paused(mut self) -> Self {
        for candidate in &mut self.candidates {
            candidate.take_if(|job| job.result().is_none());
        }
        self.ratings.pop_if(|job| job.as_ref().is_some_and(|job| job.result().is_none()));
        self
    }

    /// What makes a candidate, unless that depends on corners that are still being made.
    fn recipe_for(&self, index: usize) -> Option<Recipe> {
        let mut recipe = self.recipe.clone();
        recipe.settings.seed = recipe.settings.seed.wrapping_add(index as u64);
        match self.region {
            Region::Whole => {
                recipe.settings = recipe.settings.with_aims(self.aims(index)?.map(Some));
            }
            Region::SmallChanges => {
                let MapInputs { maze, selection, .. } = &self.inputs;
                recipe.basis = Basis::Part(
                    maze.clone(),
                    Part::Somewhere(selection.unwrap_or(maze.grid.area())),
                );
            }
        }
        Some(recipe)
    }

    /// The junctions and the bends that a candidate aims at.
    fn aims(&self, index: usize) -> Option<[Aim; 2]> {
        let (junctions, bends) = match self.recipe.settings.style {
            Style::Arcade => ([8.5, 15.5], [6.0, 15.0]),
            Style::Thin => ([11.0, 27.0], [8.0, 18.0]),
        };
        // The figures of a whole maze say little about what one part of it can reach.
        let is_measured =
            !CORNERS.contains(&index) && !matches!(self.recipe.basis, Basis::Part(..));
        let across = (index % COLUMNS) as f64 / (COLUMNS - 1) as f64;
        let down = (index / COLUMNS) as f64 / (ROWS - 1) as f64;
        let mut aims = [0.0; 2];
        for (corner, level) in CORNERS.into_iter().enumerate() {
            let (column, row) = (corner % 2, corner / 2);
            if is_measured && self.is_pending(level) {
                return None;
            }
            let reached = self.candidate(level).filter(|_| is_measured);
            let figures =
                reached.map_or([junctions[column], bends[row]], |level| level.character.figures());
            let weight = [1.0 - across, across][column] * [1.0 - down, down][row];
            aims = [0, 1].map(|axis| aims[axis] + weight * figures[axis]);
        }
        Some(aims.map(|aim| Aim::nearest((aim * 10.0).round() / 10.0)))
    }

    /// The level that is most like the arcade's mazes, once all are there.
    pub(crate) fn arcade_place(&self) -> Option<usize> {
        let [junctions, bends] = Algorithm::Dfs.aims().map(Aim::value);
        let distance = |index: usize| {
            let figures = self.candidate(index)?.character.figures();
            Some(((figures[0] - junctions).hypot((figures[1] - bends) / 2.0), index))
        };
        let is_arcade = self.recipe.settings.style == Style::Arcade && self.region == Region::Whole;
        let nearest = (0..LEVELS).filter_map(distance).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|_| is_arcade && self.is_complete()).map(|(_, index)| index)
    }

    pub(crate) fn offers_small_changes(&self) -> bool {
        self.is_level && self.region != Region::SmallChanges
    }

    pub(crate) fn title(&self) -> &'static str {
        match (self.region, &self.recipe.basis) {
            (Region::SmallChanges, _) => "Explore small changes to this maze",
            (_, Basis::Sketch(..)) => "Explore ways to finish your sketch",
            (_, Basis::Part(..)) => "Explore new corridors for this maze",
            _ => "Explore new levels",
        }
    }

    pub(crate) fn is_pending(&self, index: usize) -> bool {
        self.candidates[index].as_ref().and_then(Job::result).is_none()
    }

    pub(crate) fn is_complete(&self) -> bool {
        !(0..LEVELS).any(|index| self.is_pending(index))
    }

    /// Why there is nothing to show, if every candidate has failed.
    pub(crate) fn failure(&self) -> Option<&str> {
        let mut failures = self.candidates.iter().map(|job| job.as_ref()?.result()?.as_ref().err());
        failures.try_fold(None, |first, why| Some(first.or(Some(why?.as_str()))))?
    }

    pub(crate) fn candidate(&self, index: usize) -> Option<&CandidateOutput> {
        self.candidates.get(index)?.as_ref()?.result()?.as_ref().ok()
    }

    pub(crate) fn difficulty(&self, index: usize) -> Option<f64> {
        let (rating, _) =
            self.ratings.get(index)?.as_ref()?.result()?.as_ref().ok()?.as_ref().ok()?;
        Some(rating.difficulty())
    }

    pub(crate) fn poll(&mut self, services: &Services) {
        self.candidates.iter_mut().flatten().for_each(Job::poll);
        for index in 0..LEVELS {
            if self.candidates[index].is_none() {
                self.candidates[index] =
                    self.recipe_for(index).map(|recipe| Job::start(services, Candidate(recipe)));
            }
        }
        self.ratings.iter_mut().flatten().for_each(Job::poll);
        let is_idle =
            self.is_complete() && self.ratings.iter().flatten().all(|job| job.result().is_some());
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
