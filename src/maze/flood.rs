//! The flood fill behind every kind of region.

use crate::maze::Pos;

/// Appends the cells that are joined to `starts`, the nearest first.
///
/// `claim` is asked about each cell that is met, and must say yes to one only once.
pub(crate) fn flood<N: IntoIterator<Item = Pos>>(
    cells: &mut Vec<Pos>,
    starts: impl IntoIterator<Item = Pos>,
    neighbours: impl Fn(Pos) -> N,
    mut claim: impl FnMut(Pos) -> bool,
) {
    let mut next = cells.len();
    cells.extend(starts.into_iter().filter(|&pos| claim(pos)));
    while let Some(&pos) = cells.get(next) {
        next += 1;
        cells.extend(neighbours(pos).into_iter().filter(|&near| claim(near)));
    }
}
