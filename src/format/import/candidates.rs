//! Turns rows, however they were written, into grids, and picks the grids that are worth offering.

use std::{borrow::Cow, collections::HashMap, ops::RangeInclusive};

use super::{Foreign, Grids, likeness};
use crate::{
    format::{ReadError, lines::whole},
    maze::{Size, counted},
};

const MAX_SIDE: usize = Size::MAX_SIDE as usize;
/// A row is read this far, and a grid this far down, which is enough to refuse it.
pub(super) const MOST_CELLS: usize = MAX_SIDE + 1;
pub(super) const BLANK: &str = " ";
/// The cells that may be looked at in all, which keeps the time in step with the text.
const MOST_WORK: usize = 8_000_000;
/// Below this likeness a grid is no maze at all, and below this share of the best it is not offered.
const LEAST_LIKENESS: f32 = 0.06;
const LEAST_SHARE: f32 = 0.4;

pub(super) type Cell<'a> = Cow<'a, str>;

#[derive(Clone)]
pub(super) struct Row<'a> {
    /// The line where the grid begins, or 0 if lines are not known.
    pub(super) line: usize,
    pub(super) cells: Vec<Cell<'a>>,
}

/// How a grid was read. Of two readings of the same lines, the one with more structure is believed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    List,
    Separated(u8),
    Characters,
}

/// A faulty grid counts too, so that neither a part of it nor a lesser one is taken in its place.
pub(super) struct Candidate {
    pub(super) grid: Result<Foreign, ReadError>,
    pub(super) likeness: f32,
    reading: Reading,
    lines: RangeInclusive<usize>,
    cells: usize,
}

#[derive(Default)]
pub(super) struct Candidates {
    found: Vec<Candidate>,
    work: usize,
    folds: usize,
}

impl Candidates {
    /// Counts some cells as looked at. Returns whether that is within the limit.
    pub(super) fn spend(&mut self, cells: usize) -> bool {
        self.work += cells;
        self.work <= MOST_WORK
    }

    pub(super) fn count(&self) -> usize {
        self.found.len()
    }

    /// Whether another flat list is to be tried as a grid. The rows of a large maze are such lists
    /// too, so past the first few dozen only those are tried that are too long for a row.
    pub(super) fn may_fold(&mut self, cells: usize) -> bool {
        self.folds += usize::from(cells > 100);
        cells > MOST_CELLS || (cells >= 9 && self.folds < 64)
    }

    /// Forgets all but the first `count` grids.
    pub(super) fn truncate(&mut self, count: usize) {
        self.found.truncate(count);
    }

    /// Marks all but the first `count` grids as faulty.
    pub(super) fn refuse_from(&mut self, count: usize, why: &str) {
        for found in &mut self.found[count..] {
            found.grid = Err(ReadError::whole_file(why));
        }
    }

    /// Whether any but the first `count` is very like a maze.
    pub(super) fn has_maze_from(&self, count: usize) -> bool {
        self.found[count..].iter().any(|found| found.likeness > 0.8 && found.cells > 30)
    }

    pub(super) fn add(&mut self, candidate: Option<Candidate>) {
        self.found.extend(candidate);
    }

    /// The grid that these rows make, or `None` if the rows of the commonest width are nothing like a maze.
    pub(super) fn judge(&mut self, rows: &[Row<'_>], reading: Reading) -> Option<Candidate> {
        let rows = &rows[..rows.len().min(MOST_CELLS)];
        let width = commonest(rows.iter().map(|row| row.cells.len()))?;
        let regular: Vec<&Row<'_>> = rows.iter().filter(|row| row.cells.len() == width).collect();
        if width < 3 || rows.len() < 3 || regular.len() < 2 || !self.spend(20 + width * rows.len())
        {
            return None;
        }
        // A sheet of single letters is no map in which every other column is a separator.
        let is_separated_by = |separator: &str| {
            regular
                .iter()
                .all(|row| row.cells.iter().skip(1).step_by(2).all(|cell| cell == separator))
        };
        if reading == Reading::Characters
            && [",", ";", "\t", BLANK].into_iter().any(is_separated_by)
        {
            return None;
        }
        // Past the limit only a corner is judged, to tell a maze that is too large from a table.
        let is_too_large = width.max(rows.len()) > MAX_SIDE;
        let side = if is_too_large { likeness::SIDE } else { MAX_SIDE };
        let cells = regular
            .iter()
            .take(side)
            .flat_map(|row| row.cells.iter().take(side).map(|cell| &**cell));
        let grid = Foreign::of(width.min(side), cells).ok()?;
        if !grid.has_few_symbols(is_too_large) || !self.spend(likeness::work(&grid)) {
            return None;
        }
        let likeness = if is_too_large { 1.0 } else { likeness::best_network(&grid).likeness };
        let place = |index: usize| match rows[index].line {
            0 => format!("row {}", index + 1),
            line => format!("line {line}"),
        };

        let unreadable: usize = grid
            .symbols
            .iter()
            .filter(|(symbol, _)| !is_symbol(symbol))
            .map(|(_, count)| count)
            .sum();
        // Spaces in a map of characters are floor, and separate nothing.
        if reading == Reading::Separated(b' ') && 16 * unreadable > grid.cells.len() {
            return None;
        }
        let slip = if unreadable > 0 {
            rows.iter().position(|row| !row.cells.iter().all(|cell| is_symbol(cell)))
        } else {
            None
        };
        let fault = match (rows.iter().position(|row| row.cells.len() != width), slip) {
            _ if is_too_large => {
                Some(format!("the grid is past the limit of {MAX_SIDE} cells a side"))
            }
            (Some(index), _) if rows[index].cells.is_empty() => {
                Some(format!("the row in {} cannot be read", place(index)))
            }
            (Some(index), _) => Some(format!(
                "the row in {} has {}, but the rows beside it have {width}",
                place(index),
                counted(rows[index].cells.len(), "cell")
            )),
            (None, slip) => {
                slip.map(|index| format!("a cell in {} is no letter, number or name", place(index)))
            }
        };
        let grid = fault.map_or(Ok(grid), |why| Err(ReadError::whole_file(why)));
        let lines = rows[0].line..=rows[rows.len() - 1].line;
        (likeness >= LEAST_LIKENESS).then_some(Candidate {
            grid,
            likeness,
            reading,
            lines,
            cells: width * rows.len(),
        })
    }

    pub(super) fn ranked(self) -> Result<Grids, ReadError> {
        if self.work > MOST_WORK {
            return Err(ReadError::whole_file(
                "the text has too many rows to search; paste the grid by itself",
            ));
        }
        let mut kept = self.one_reading_a_line();
        // Any few cells can look like a maze by chance. Of near equals the first wins.
        let rank = |found: &Candidate| {
            (10.0 * found.likeness * (found.cells as f32 / 200.0).min(1.0).sqrt().sqrt()) as u32
        };
        let most = kept.iter().max_by_key(|found| rank(found)).map_or(0.0, |found| found.likeness);
        kept.retain(|found| found.likeness >= LEAST_SHARE * most);
        let Some(best) = (0..kept.len()).rev().max_by_key(|&index| rank(&kept[index])) else {
            return Err(ReadError::whole_file(
                "the text has no [Maze] header and no grid: three or more rows of one length, made of a few symbols",
            ));
        };
        kept[best].grid.as_ref().map_err(Clone::clone)?;
        let chosen = kept[..best].iter().filter(|found| found.grid.is_ok()).count();
        let unread = kept
            .iter()
            .find_map(|found| found.grid.as_ref().err())
            .map(|why| format!("Another grid in the text was left out: {why}."));
        let mut all: Vec<Foreign> = kept.into_iter().filter_map(|found| found.grid.ok()).collect();
        for grid in &mut all {
            grid.remarks.extend(unread.clone());
        }
        Ok(Grids { all, chosen })
    }

    /// Keeps one reading of each line. The grids come in the order of the text.
    fn one_reading_a_line(self) -> Vec<Candidate> {
        let belief = |found: &Candidate| {
            let weight = match found.reading {
                Reading::List => 9.0,
                // Spaces also follow other separators.
                Reading::Separated(b' ') => 2.0,
                Reading::Separated(_) => 4.0,
                Reading::Characters => 1.0,
            };
            weight * found.likeness * (found.lines.clone().count() as f32)
        };
        let mut found: Vec<(usize, Candidate)> = self.found.into_iter().enumerate().collect();
        found.sort_by(|a, b| belief(&b.1).total_cmp(&belief(&a.1)));
        let mut readings = HashMap::new();
        found.retain(|(_, found)| {
            let is_free = found
                .lines
                .clone()
                .all(|line| readings.get(&line).is_none_or(|&taken| taken == found.reading));
            if is_free {
                readings.extend(found.lines.clone().map(|line| (line, found.reading)));
            }
            is_free
        });
        found.sort_by_key(|(index, found)| (*found.lines.start(), *index));
        found.into_iter().map(|(_, found)| found).collect()
    }
}

/// The commonest value. Of values that are equally common, the greatest wins.
pub(super) fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}

/// A whole number, also as numpy writes one: `1.0e+00`.
fn number(cell: &str) -> Option<i64> {
    let in_floating_point = || {
        cell.parse::<f64>()
            .ok()
            .filter(|value| cell.contains(['.', '+']) && value.fract() == 0.0 && value.abs() < 1e15)
    };
    whole(cell).map(i64::from).or_else(|| in_floating_point().map(|value| value as i64))
}

/// The one spelling of a symbol, so that `01` and `1.0` are both `1`.
pub(super) fn spelling(cell: &str) -> String {
    number(cell).map_or_else(|| cell.to_owned(), |number| number.to_string())
}

/// One letter, a number or a name. None can be a spreadsheet's formula.
pub(super) fn is_symbol(cell: &str) -> bool {
    let is_name = || {
        cell.len() <= 32
            && cell.starts_with(|first: char| first.is_alphanumeric() || first == '_')
            && cell.chars().all(|letter| letter.is_alphanumeric() || "_.:".contains(letter))
    };
    cell.len() == 1 || cell.chars().count() == 1 || is_name() || number(cell).is_some()
}

impl Foreign {
    pub(super) fn of<'a>(
        width: usize,
        cells: impl Iterator<Item = &'a str>,
    ) -> Result<Self, ReadError> {
        let mut symbols: Vec<(String, usize)> = Vec::new();
        let mut spellings: HashMap<&str, u8> = HashMap::new();
        let mut indices = Vec::new();
        let mut last = ("", 0);
        for cell in cells {
            let index = if let Some(&index) = if last.0 == cell && !indices.is_empty() {
                Some(&last.1)
            } else {
                spellings.get(cell)
            } {
                index
            } else {
                let name = spelling(cell);
                let index =
                    symbols.iter().position(|symbol| symbol.0 == name).unwrap_or(symbols.len());
                let index = u8::try_from(index).map_err(|_| {
                    ReadError::whole_file("the grid is past the limit of 256 symbols")
                })?;
                if usize::from(index) == symbols.len() {
                    symbols.push((name, 0));
                }
                spellings.insert(cell, index);
                index
            };
            last = (cell, index);
            symbols[usize::from(index)].1 += 1;
            indices.push(index);
        }
        let mut order: Vec<usize> = (0..symbols.len()).collect();
        order.sort_by_key(|&index| (std::cmp::Reverse(symbols[index].1), &symbols[index].0));
        let ranks: Vec<u8> = (0..symbols.len())
            .map(|index| order.iter().position(|&other| other == index).unwrap_or(0) as u8)
            .collect();
        Ok(Self {
            size: Size::clamped(width as i32, (indices.len() / width) as i32),
            cells: indices.into_iter().map(|index| ranks[usize::from(index)]).collect(),
            symbols: order.into_iter().map(|index| symbols[index].clone()).collect(),
            remarks: Vec::new(),
        })
    }

    /// A maze has few symbols, and its walls and corridors repeat them. Prose, code and tables do not.
    fn has_few_symbols(&self, may_have_one: bool) -> bool {
        let width = self.size.width() as usize;
        let blank =
            self.symbols.iter().position(|(symbol, _)| symbol == BLANK).map(|index| index as u8);
        let is_repeat = |run: &&[u8]| Some(run[0]) != blank && run[1..].contains(&run[0]);
        let repeats: usize =
            self.cells.chunks(width).map(|row| row.windows(3).filter(is_repeat).count()).sum();
        let filled = self.cells.iter().filter(|&&cell| Some(cell) != blank).count();
        (2 - usize::from(may_have_one)..=(self.cells.len() / 3).max(6))
            .contains(&self.symbols.len())
            && 4 * repeats * width >= filled * (width - 2)
    }
}
