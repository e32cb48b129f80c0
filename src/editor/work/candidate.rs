//! One of several levels to choose from.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{
    JobResult, Run,
    aid::{Aid, AidOutput},
};
use crate::{
    analysis::shape,
    generate::{Basis, Character, Part, Recipe},
    maze::CellSet,
    progress::Progress,
    render::Thumbnail,
    storage::FileSystem,
};

/// The side of a candidate's picture, in pixels.
const PIXELS: usize = 210;

#[derive(Serialize, Deserialize)]
pub(crate) struct Candidate(pub(crate) Recipe);

#[derive(Serialize, Deserialize)]
pub(crate) struct CandidateOutput {
    pub(crate) level: AidOutput,
    pub(crate) thumbnail: Thumbnail,
    pub(crate) character: Character,
}

impl Run for Candidate {
    type Output = CandidateOutput;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<CandidateOutput> {
        let mut level =
            Aid::Generate(self.0.clone()).apply(progress).map_err(|refusal| refusal.why)?;
        // The user chooses a picture, so it is no news that its level has missed the map's aims.
        if let Some(character) = self.0.missed_aims(&level.maze) {
            level.notice = format!("The level has {character}.");
        }
        let new = &level.maze.grid;
        let tinted: CellSet = match &self.0.basis {
            Basis::Part(old, Part::Somewhere(_)) => new
                .differences(&old.grid)
                .filter(|&pos| new.at(pos).ground() != old.grid.at(pos).ground())
                .collect(),
            _ => CellSet::default(),
        };
        Ok(CandidateOutput {
            thumbnail: Thumbnail::tinted(&level.maze, PIXELS, &tinted),
            character: Character::of(&shape(&level.maze)),
            level,
        })
    }
}
