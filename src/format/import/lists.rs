//! The grids in one list, whether of source code or of JSON: a list of rows, of strings, or of cells.

use super::{
    candidates::{
        BLANK, Candidate, Candidates, Cell, MOST_CELLS, Reading, Row, commonest, is_symbol,
    },
    text,
};

/// The symbol that stands for a cell that cannot be read.
const UNREADABLE: &str = "(?)";
/// How many cells of a flat list are compared to find its width.
const SAMPLE: usize = 20_000;

pub(super) enum Item<'a> {
    /// A number or a name.
    Word(Cell<'a>),
    Text(Cell<'a>),
    /// A list of cells.
    Row(Vec<Cell<'a>>),
    Other,
}

/// A list's items, each with its line.
pub(super) type List<'a> = Vec<(usize, Item<'a>)>;

/// The most items of a list that matter.
pub(super) const MOST_ITEMS: usize = MOST_CELLS * MOST_CELLS;

pub(super) fn is_row(item: &Item<'_>) -> bool {
    match item {
        Item::Row(_) => true,
        Item::Text(text) => text.len() >= 3,
        Item::Word(_) | Item::Other => false,
    }
}

fn holds_for_most(list: &List<'_>, test: fn(&Item<'_>) -> bool) -> bool {
    2 * list.iter().filter(|(_, item)| test(item)).count() > list.len()
}

/// Looks for a grid in `list`, and returns what the list is to the one round it. The candidates after
/// the first `before` were found inside it.
pub(super) fn search<'a>(
    mut list: List<'a>,
    before: usize,
    stated_width: Option<usize>,
    candidates: &mut Candidates,
) -> Item<'a> {
    // A call with one argument stands for that argument, as in `rows.add("#..#")` and `array([1, 0, 1])`.
    if list.len() == 1
        && let Some((_, only)) = list.pop_if(|(_, only)| is_row(only))
    {
        return only;
    }
    if list.len() < 3 || !candidates.spend(list.len() / 4) {
        return Item::Other;
    }
    if holds_for_most(&list, |item| matches!(item, Item::Row(_))) {
        let row = |(line, item)| Row {
            line,
            cells: if let Item::Row(cells) = item { cells } else { Vec::new() },
        };
        // Flat lists can be the rows of one maze, or a maze each.
        let found = candidates.judge(&list.into_iter().map(row).collect::<Vec<_>>(), Reading::List);
        if found
            .as_ref()
            .is_some_and(|found| found.likeness > 0.5 || !candidates.has_maze_from(before))
        {
            candidates.truncate(before);
            candidates.add(found);
        }
        return Item::Other;
    }
    // Among strings of one cell each, an empty one is floor.
    if !holds_for_most(
        &list,
        |item| matches!(item, Item::Text(text) if text.len() >= 3 && !is_symbol(text)),
    ) {
        for (_, item) in &mut list {
            if matches!(item, Item::Text(text) if text.is_empty()) {
                *item = Item::Text(BLANK.into());
            }
        }
    }
    let is_most = |test: fn(&Item<'_>) -> bool| holds_for_most(&list, test);
    let mut found = None;
    if is_most(|item| matches!(item, Item::Text(text) if text.len() >= 3)) {
        let strings: Vec<(usize, &str)> = list
            .iter()
            .take(MOST_CELLS)
            .map(|(line, item)| {
                (
                    *line,
                    if let Item::Text(text) = item {
                        text.trim_end_matches(['\r', '\n'])
                    } else {
                        ""
                    },
                )
            })
            .collect();
        found = text::judge_strings(&strings, candidates);
    }
    let is_of_cells =
        is_most(|item| matches!(item, Item::Word(cell) | Item::Text(cell) if is_symbol(cell)));
    if !is_of_cells {
        candidates.add(found);
        return Item::Other;
    }
    let cell = |(line, item)| {
        (
            line,
            if let Item::Word(cell) | Item::Text(cell) = item { cell } else { UNREADABLE.into() },
        )
    };
    let (lines, mut cells): (Vec<usize>, Vec<Cell<'a>>) = list.into_iter().map(cell).unzip();

    if found.is_none() && candidates.may_fold(cells.len()) {
        found = unflattened(&cells, &lines, stated_width, candidates);
    }
    candidates.add(found);
    cells.truncate(MOST_CELLS);
    cells.shrink_to_fit();
    Item::Row(cells)
}

/// A flat list as rows: of the stated width, as it is written in lines, or at the width that fits best.
fn unflattened(
    cells: &[Cell<'_>],
    lines: &[usize],
    stated_width: Option<usize>,
    candidates: &mut Candidates,
) -> Option<Candidate> {
    let mut judge = |lengths: &mut dyn Iterator<Item = usize>| {
        let mut start = 0;
        let rows = lengths.take(MOST_CELLS).map(|length| {
            start += length;
            Row {
                line: lines[start - length],
                cells: cells[start - length..start]
                    .iter()
                    .map(|cell| Cell::Borrowed(cell))
                    .collect(),
            }
        });
        candidates.judge(&rows.collect::<Vec<_>>(), Reading::List)
    };
    let in_rows_of = |width: usize| cells.chunks(width).map(<[_]>::len);
    if let Some(width) = stated_width.filter(|&width| width >= 3 && cells.len() > 2 * width) {
        return judge(&mut in_rows_of(width));
    }
    let written: Vec<usize> = lines.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    let usual = commonest(written.iter().copied())?;
    let is_in_rows =
        3 * written.iter().filter(|&&length| length == usual).count() >= 2 * written.len();
    let as_written = if is_in_rows { judge(&mut written.iter().copied()) } else { None };
    let mut folded = best_width(cells).and_then(|width| judge(&mut in_rows_of(width)));
    if let Some(Candidate { grid: Ok(grid), .. }) = &mut folded {
        grid.remarks.push(format!("The array is flat, and was read as {}.", grid.size));
    }
    match (as_written, folded) {
        (Some(as_written), Some(folded)) if folded.likeness > 1.1 * as_written.likeness => {
            Some(folded)
        }
        (as_written, folded) => as_written.or(folded),
    }
}

/// The width at which rows are most like each other, the sides most alike, and the grid not a strip.
fn best_width(cells: &[Cell<'_>]) -> Option<usize> {
    let count = cells.len();
    if count > (MOST_CELLS - 1).pow(2) {
        return Some(MOST_CELLS);
    }
    let same = |first: usize, step: usize, apart: usize| {
        let pairs = (first..count - apart).step_by(step).take(SAMPLE);
        pairs.clone().filter(|&index| cells[index] == cells[index + apart]).count() as f64
            / pairs.count() as f64
    };
    let fit = |width: usize| {
        same(0, 1, width) + same(0, width, width).midpoint(same(width - 1, width, width))
            - (width as f64 / (count / width) as f64).ln().abs() / 4.0
    };
    let widths = (3..MOST_CELLS.min(count / 3 + 1))
        .filter(|&width| count.is_multiple_of(width) && count / width < MOST_CELLS);
    widths
        .map(|width| (fit(width), width))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, width)| width)
}
