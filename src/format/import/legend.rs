//! Between another game's symbols and our codes. A legend is one code for each symbol of a grid.

use std::collections::{BTreeMap, HashSet};

use serde::de::DeserializeOwned;

use super::{
    Foreign,
    candidates::{is_symbol, spelling},
};
use crate::{
    format::{MazeFile, Note},
    maze::{Grid, MAX_GHOSTS, Maze, Tile, Walkways},
};

/// The note that keeps an import's symbols, as JSON from code to symbol.
const NOTE: &str = "# Imported with the symbols ";
/// The note that lists the rarer symbols of codes that had several, so that no other code is given one.
const OTHERS_NOTE: &str = "# Its other symbols were ";

pub(super) fn usual(symbol: &str) -> Option<Tile> {
    Some(match symbol {
        "#" | "%" => Tile::Wall,
        "." => Tile::Pill,
        "o" => Tile::PowerPill,
        "P" => Tile::PacMan,
        "G" => Tile::GhostSpawn,
        " " => Tile::Floor,
        _ => return None,
    })
}

impl Foreign {
    /// How often each symbol lies in the border.
    fn rim_counts(&self) -> Vec<usize> {
        let area = self.size.area();
        let mut counts = vec![0; self.symbols.len()];
        for (_, &cell) in area.cells().zip(&self.cells).filter(|&(pos, _)| area.on_rim(pos)) {
            counts[usize::from(cell)] += 1;
        }
        counts
    }

    /// The commonest symbol of the border.
    pub(super) fn wall(&self) -> usize {
        self.rim_counts()
            .into_iter()
            .enumerate()
            .max_by_key(|&(_, count)| count)
            .map_or(0, |(index, _)| index)
    }

    /// The legend, where the meaning is plain: our own codes or the usual letters, if they make sense.
    pub(crate) fn plain_legend(&self) -> Option<Vec<Tile>> {
        let all = |meaning: fn(&str) -> Option<Tile>| {
            self.symbols.iter().map(|(symbol, _)| meaning(symbol)).collect::<Option<Vec<_>>>()
        };
        let count = |legend: &[Tile], tile: Tile| -> usize {
            legend
                .iter()
                .zip(&self.symbols)
                .filter(|(own, _)| **own == tile)
                .map(|(_, symbol)| symbol.1)
                .sum()
        };
        let own = all(|symbol| Tile::from_code(symbol.parse().ok()?)).filter(|legend| {
            let [floor, _, pills, _, pac_men, ghosts, frightened, stops, house, spawns] =
                Tile::ALL.map(|tile| count(legend, tile));
            let has_pills = 4 * pills >= floor && pills > 0;
            // A whole house in our codes is proof enough, however many starts there are.
            let has_our_house = stops == 1 && spawns == 1 && house > 0;
            (pac_men == 1 || has_our_house)
                && has_pills
                && ghosts + frightened == 0
                && stops <= spawns
                && spawns <= 1
                && (house == 0 || spawns == 1)
        });
        own.or_else(|| all(usual)).filter(|legend| {
            let power_pills = count(legend, Tile::PowerPill);
            legend[self.wall()] == Tile::Wall
                && (power_pills <= 4 || 2 * power_pills <= count(legend, Tile::Pill))
        })
    }

    pub(crate) fn grid(&self, legend: &[Tile]) -> Grid {
        Grid::from_tiles(
            self.size,
            self.cells.iter().map(|&cell| legend[usize::from(cell)]).collect(),
        )
    }

    /// Several spawn points give as many ghosts, at the first. Otherwise there are four.
    pub(crate) fn to_file(&self, legend: &[Tile]) -> MazeFile {
        let mut maze = Maze::new(self.grid(legend));
        let spawns: Vec<_> = maze.grid.find(|tile| tile == Tile::GhostSpawn).collect();
        maze.grid.set_all(
            spawns.iter().copied().skip(1),
            if legend.contains(&Tile::House) { Tile::House } else { Tile::Floor },
        );
        let reach = Walkways::of(&maze.grid)
            .reach(maze.grid.marker(Tile::PacMan).or(maze.grid.find(Tile::is_pill).next()));
        maze.set_ghost_count(
            if spawns.len() > 1 { spawns.len().min(MAX_GHOSTS) } else { 4 },
            &reach,
        );
        let mut file = MazeFile { losses: self.remarks.clone(), ..maze.into() };
        file.losses.push("The ghosts' speeds and corners are defaults.".into());
        file.losses
            .extend((spawns.len() > 1).then(|| format!("All ghosts now start at {}.", spawns[0])));
        // Backwards, so that each code keeps its commonest symbol.
        let symbols: BTreeMap<u8, &str> = legend
            .iter()
            .zip(&self.symbols)
            .rev()
            .map(|(tile, (symbol, _))| (tile.code(), symbol.as_str()))
            .collect();
        let others: Vec<&String> = self
            .symbols
            .iter()
            .map(|(symbol, _)| symbol)
            .filter(|symbol| symbols.values().all(|kept| kept != symbol))
            .collect();
        if !others.is_empty() || symbols.iter().any(|(code, symbol)| code.to_string() != *symbol) {
            file.extras.notes.push(format!("{NOTE}{}", serde_json::json!(symbols)).into());
        }
        if !others.is_empty() {
            file.extras.notes.push(format!("{OTHERS_NOTE}{}", serde_json::json!(others)).into());
        }
        file
    }
}

/// The JSON in the first note that begins with `start`.
fn noted<T: DeserializeOwned + Default>(file: &MazeFile, start: &str) -> T {
    let read = |note: &Note| serde_json::from_str(note.text().strip_prefix(start)?).ok();
    file.extras.notes.iter().find_map(read).unwrap_or_default()
}

/// The symbol for each code of `grid`, and a sentence on each that the import had none for.
fn symbols(file: &MazeFile, grid: &Grid) -> (BTreeMap<u8, String>, Vec<String>) {
    let mut symbols: BTreeMap<u8, String> = noted(file, NOTE);
    let mut taken = HashSet::new();
    let mut remarks = Vec::new();
    symbols.retain(|_, symbol| is_symbol(symbol) && taken.insert(spelling(symbol)));
    taken.extend(noted::<Vec<String>>(file, OTHERS_NOTE));
    let is_imported = !symbols.is_empty();
    for tile in Tile::ALL.into_iter().filter(|tile| grid.tiles().contains(tile)) {
        if symbols.contains_key(&tile.code()) {
            continue;
        }
        let mut numbers = (u32::from(tile.code())..u32::MAX).map(|number| number.to_string());
        let free = numbers.find(|number| taken.insert(number.clone())).unwrap_or_default();
        remarks.extend(
            is_imported.then(|| format!("{} had no symbol, and is written {free}.", tile.name())),
        );
        symbols.insert(tile.code(), free);
    }
    (symbols, remarks)
}

/// The bare grid in the symbols that it came in with, and what that leaves out.
pub(crate) fn to_csv(file: &MazeFile) -> Result<(Vec<u8>, Vec<String>), csv::Error> {
    let (symbols, mut remarks) = symbols(file, &file.maze.grid);
    let mut bytes = Vec::new();
    // Such a symbol is quoted, so that no reader takes it for the separator or trims it away.
    let needs_quotes = symbols.values().any(|symbol| symbol.contains([';', ',', '"', '\'', '\t']));
    let quotes = if needs_quotes { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new().quote_style(quotes).from_writer(&mut bytes);
    for row in file.maze.grid.rows() {
        writer.write_record(row.iter().map(|tile| &symbols[&tile.code()]))?;
    }
    writer.flush()?;
    drop(writer);
    remarks.extend(
        (!file.maze.speeds.is_empty())
            .then(|| "A bare grid has no speeds or scatter corners.".into()),
    );
    Ok((bytes, remarks))
}

/// `grid`, which is all or part of the file's, as a nested array in those symbols.
pub(crate) fn to_array(file: &MazeFile, grid: &Grid) -> (String, Vec<String>) {
    let (mut symbols, remarks) = symbols(file, grid);
    if symbols.values().any(|symbol| symbol.parse::<i64>().is_err()) {
        for symbol in symbols.values_mut() {
            *symbol = serde_json::json!(symbol).to_string();
        }
    }
    let rows: Vec<String> = grid
        .rows()
        .map(|row| {
            row.iter().map(|tile| symbols[&tile.code()].as_str()).collect::<Vec<_>>().join(", ")
        })
        .collect();
    (format!("[\n  [{}]\n]\n", rows.join("],\n  [")), remarks)
}
