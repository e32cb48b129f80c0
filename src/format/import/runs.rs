//! From rows, however they were written, to the runs of them that could be a maze.

use std::collections::{HashMap, HashSet};

use super::Foreign;
use crate::{
    format::{ReadError, lines::whole},
    maze::{Size, counted},
};

const MAX_SIDE: usize = Size::MAX_SIDE as usize;
/// A row is read this far, which is enough to refuse it.
pub(super) const MOST_CELLS: usize = MAX_SIDE + 1;
pub(super) const BLANK: &str = " ";

pub(super) struct SymbolRow<'a> {
    pub(super) line: usize,
    pub(super) cells: Vec<&'a str>,
}

/// The grids found so far, each with its number of cells. A faulty one counts too, so that a
/// part of it is never taken for the whole.
#[derive(Default)]
pub(super) struct Finds(Vec<(usize, Result<Foreign, ReadError>)>);

impl Finds {
    pub(super) fn cells(&self) -> usize {
        self.0.iter().map(|find| find.0).max().unwrap_or(0)
    }

    pub(super) fn best(self) -> Option<Result<Foreign, ReadError>> {
        let most = self.cells();
        let rivals = self.0.iter().filter(|find| 2 * find.0 > most).count();
        let (_, mut best) = self.0.into_iter().find(|find| find.0 == most)?;
        if let (Ok(grid), 2..) = (&mut best, rivals) {
            grid.remarks.push(format!("The text holds {rivals} grids, and this is the first of the largest. Paste another by itself to import it."));
        }
        Some(best)
    }

    pub(super) fn join(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub(super) fn add(&mut self, grid: Result<Foreign, ReadError>, cells: usize) {
        self.0.push((cells, grid));
    }

    /// Looks through `rows`, where `None` is anything that ends a grid.
    pub(super) fn search<'a>(&mut self, rows: impl Iterator<Item = Option<SymbolRow<'a>>>) {
        let (mut before, mut run): (Option<SymbolRow<'a>>, Vec<SymbolRow<'a>>) = (None, Vec::new());
        for mut row in rows.chain([None]) {
            if let (Some(row), Some(first)) = (&mut row, run.first())
                && row.cells.first() == Some(&BLANK)
                && row.cells.len() < first.cells.len()
            {
                // A tunnel's row, whose blanks at the end were trimmed.
                row.cells.resize(first.cells.len(), BLANK);
            }
            if let Some(row) = row
                .take_if(|row| run.first().is_none_or(|first| first.cells.len() == row.cells.len()))
            {
                run.push(row);
                if run.len() > MOST_CELLS && is_maze_like(&run) {
                    return self.take(&run, [None, None]);
                }
                continue;
            }
            self.take(&run, [before.as_ref(), row.as_ref()]);
            before = run.pop().filter(|_| row.is_some());
            run = row.into_iter().collect();
        }
    }

    fn take(&mut self, mut run: &[SymbolRow<'_>], neighbours: [Option<&SymbolRow<'_>>; 2]) {
        if run.len() < 3 {
            return;
        }
        while run.len() > 3 && is_caption(&run[0], &run[1..]) {
            run = &run[1..];
        }
        while let [rest @ .., last] = run
            && rest.len() > 2
            && is_caption(last, rest)
        {
            run = rest;
        }
        if !is_maze_like(run) {
            return;
        }
        let width = run[0].cells.len();
        let known = symbols_of(run);
        let is_ragged = |row: &&SymbolRow<'_>| {
            2 * row.cells.len() > width && row.cells.iter().all(|cell| known.contains(cell))
        };
        if let Some(row) = run.iter().find(|row| !row.cells.iter().all(|cell| is_symbol(cell))) {
            return self.add(
                Err(ReadError::whole_file(format!(
                    "a cell in line {} is no letter, number or name",
                    row.line
                ))),
                width * run.len(),
            );
        }
        let grid = match neighbours.into_iter().flatten().find(is_ragged) {
            Some(row) => Err(ReadError::whole_file(format!(
                "the row in line {} has {}, but the rows beside it have {width}",
                row.line,
                counted(row.cells.len(), "cell")
            ))),
            None => Foreign::of(
                width,
                &run.iter().flat_map(|row| row.cells.iter().copied()).collect::<Vec<_>>(),
            ),
        };
        self.add(grid, width * run.len());
    }
}

fn symbols_of<'a>(rows: &[SymbolRow<'a>]) -> HashSet<&'a str> {
    rows.iter().flat_map(|row| row.cells.iter().copied()).collect()
}

/// A title or a header of columns that happens to be as long as the rows.
fn is_caption(row: &SymbolRow<'_>, others: &[SymbolRow<'_>]) -> bool {
    let known = symbols_of(others);
    let new: HashSet<_> = row.cells.iter().filter(|cell| !known.contains(*cell)).collect();
    new.len() > 3 && 2 * new.len() > row.cells.len()
}

/// A maze has few symbols, and its walls and corridors repeat them. Prose and tables do not.
fn is_maze_like(rows: &[SymbolRow<'_>]) -> bool {
    let width = rows[0].cells.len();
    let kinds = symbols_of(rows).len();
    let repeats: usize =
        rows.iter().map(|row| row.cells.windows(2).filter(|pair| pair[0] == pair[1]).count()).sum();
    let fewest = if width > MAX_SIDE { 1 } else { 2 };
    width >= 3
        && (fewest..=(width * rows.len() / 3).clamp(6, 256)).contains(&kinds)
        && 5 * repeats >= (width - 1) * rows.len()
}

impl Foreign {
    pub(super) fn of(width: usize, cells: &[&str]) -> Result<Self, ReadError> {
        let size = Size::new(
            width.min(MOST_CELLS) as i32,
            (cells.len() / width.max(1)).min(MOST_CELLS) as i32,
        )
        .ok()
        .filter(|size| size.cells() == cells.len())
        .ok_or_else(|| {
            ReadError::whole_file(format!(
                "the grid must be a rectangle within the limit of {MAX_SIDE} cells a side"
            ))
        })?;
        let name =
            |cell: &str| whole(cell).map_or_else(|| cell.to_owned(), |number| number.to_string());
        let mut spellings: HashMap<&str, usize> = HashMap::new();
        for &cell in cells {
            *spellings.entry(cell).or_default() += 1;
        }
        let mut counts: HashMap<String, usize> = HashMap::new();
        for (cell, count) in &spellings {
            *counts.entry(name(cell)).or_default() += count;
        }
        let mut symbols: Vec<(String, usize)> = counts.into_iter().collect();
        if symbols.len() > 256 {
            return Err(ReadError::whole_file("the grid is past the limit of 256 symbols"));
        }
        symbols.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
        for (cell, index) in &mut spellings {
            let name = name(cell);
            *index = symbols.iter().position(|symbol| symbol.0 == name).unwrap_or(0);
        }
        Ok(Self {
            size,
            cells: cells.iter().map(|cell| spellings[cell] as u8).collect(),
            symbols,
            remarks: Vec::new(),
        })
    }
}

/// One letter, a number or a name. None can be a spreadsheet's formula.
pub(super) fn is_symbol(field: &str) -> bool {
    let word = field
        .strip_prefix('-')
        .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()))
        .unwrap_or(field);
    field.chars().count() == 1
        || (field.len() <= 32
            && word.starts_with(|first: char| first.is_alphanumeric() || first == '_')
            && word.chars().all(|letter| letter.is_alphanumeric() || "_.:".contains(letter)))
}
