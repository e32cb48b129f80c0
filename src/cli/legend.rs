//! Reads an input of any kind, with the options that give another game's symbols their codes.

use std::path::Path;

use super::Failure;
use crate::{
    format::{
        MazeFile,
        import::{self, Grids},
        link::Link,
    },
    maze::{Tile, abridged, counted},
    storage::{self, Disk, FileSystem, Kind, LoadError},
};

pub(super) const NO_LEGEND: &str = "a legend applies only to another game's grid";

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Other games' grids")]
pub(super) struct LegendOptions {
    /// The code for one symbol of the grid, such as X=1. Give it once for each
    #[arg(long, value_name = "SYMBOL=CODE", allow_hyphen_values = true, value_parser = entry)]
    legend: Vec<(String, Tile)>,
    /// The code for every symbol that --legend does not name
    #[arg(long, value_name = "CODE", value_parser = code)]
    others: Option<Tile>,
    /// Of several grids in the text, take this one, counting from 1 [default: the most maze-like]
    #[arg(long, value_name = "N")]
    grid: Option<std::num::NonZeroUsize>,
}

fn code(text: &str) -> Result<Tile, &'static str> {
    text.trim().parse().ok().and_then(Tile::from_code).ok_or("a code is a digit from 0 to 9")
}

fn entry(text: &str) -> Result<(String, Tile), &'static str> {
    let (symbol, tile) =
        text.rsplit_once('=').ok_or("write a symbol, = and a code, such as X=1")?;
    Ok((if symbol.trim().is_empty() { " " } else { symbol.trim() }.to_owned(), code(tile)?))
}

impl LegendOptions {
    pub(super) fn is_given(&self) -> bool {
        !self.legend.is_empty() || self.others.is_some() || self.grid.is_some()
    }

    /// Reads a link, a maze, a layout or another game's grid. Returns its format too, if that is one that is written.
    pub(super) fn read(&self, path: &Path) -> Result<(MazeFile, Option<Kind>), Failure> {
        if let Some(link) = path.to_str().and_then(Link::parse) {
            if self.is_given() {
                return Err(Failure(NO_LEGEND.into()));
            }
            return Ok((link?.file, None));
        }
        let kind = Kind::of(path);
        let failure = |error: LoadError| Failure(error.report(&path.display().to_string()));
        let bytes = Disk.read(path).map_err(|why| failure(why.into()))?;
        if storage::is_foreign(&bytes, kind) {
            let grids = import::find(&bytes).map_err(|why| failure(why.into()))?;
            return Ok((self.apply(&grids)?, None));
        }
        let loaded = storage::decode(&bytes, kind).map_err(failure)?;
        if self.is_given() {
            return Err(Failure(NO_LEGEND.into()));
        }
        Ok((loaded.file, Some(kind)))
    }

    fn apply(&self, grids: &Grids) -> Result<MazeFile, Failure> {
        let chosen = self.grid.map_or(grids.chosen, |number| number.get() - 1);
        let sizes: Vec<String> = (1..)
            .zip(&grids.all)
            .map(|(number, grid)| format!("{number}: {}", grid.size))
            .collect();
        let holds = format!(
            "the text holds {} ({})",
            counted(sizes.len(), "grid"),
            abridged(&sizes.join(", "), 300)
        );
        let grid = grids
            .all
            .get(chosen)
            .ok_or_else(|| Failure(format!("there is no grid {}: {holds}", chosen + 1)))?;
        if sizes.len() > 1 && self.grid.is_none() {
            super::tell(format_args!(
                "note: {holds}; this is number {}, and --grid picks another",
                chosen + 1
            ));
        }
        let plain = grid.plain_legend();
        let meaning = |(index, (symbol, _)): (usize, &(String, usize))| {
            let named = self.legend.iter().rfind(|entry| entry.0 == *symbol).map(|entry| entry.1);
            named.or(self.others).or(plain.as_ref().map(|plain| plain[index]))
        };
        let given: Vec<Option<Tile>> = grid.symbols.iter().enumerate().map(meaning).collect();
        if let Some(legend) = given.iter().copied().collect::<Option<Vec<_>>>() {
            return Ok(grid.to_file(&legend));
        }
        let mut missing = Vec::new();
        let mut options = Vec::new();
        for (((symbol, count), given), guess) in
            grid.symbols.iter().zip(given).zip(grid.suggested_legend())
        {
            missing.extend(given.is_none().then(|| format!("{symbol:?} ({count}×)")));
            let entry = format!("{symbol}={}", given.unwrap_or(guess).code());
            options.extend(shlex::try_quote(&entry).map(|quoted| format!("--legend {quoted}")));
        }
        Err(Failure(format!(
            "found a {} grid, but not the meaning of {}.\nThe codes are 0 floor, 1 wall, 2 pill, 3 power pill, 4 Pac-Man, 7 first stop, 8 house and 9 ghosts.\nCorrect this guess, and add it to the command:\n  {}",
            grid.size,
            missing.join(", "),
            options.join(" ")
        )))
    }
}
