//! Walking a corridor to its junction. The shape figures, the tools and the generator all walk this way.

use super::{Dir, Dirs, Grid, Pos, Size};

/// The corridors that the open cells of a grid make. The two mouths of a tunnel are neighbours.
pub(crate) struct Corridors<F> {
    size: Size,
    is_open: F,
}

impl Grid {
    pub(crate) fn corridors(&self) -> Corridors<impl Fn(Pos) -> bool> {
        Corridors::new(self.size(), |pos| self.at(pos).is_corridor())
    }
}

impl<F: Fn(Pos) -> bool> Corridors<F> {
    /// `is_open` must be false off the grid.
    pub(crate) fn new(size: Size, is_open: F) -> Self {
        Self { size, is_open }
    }

    pub(crate) fn has(&self, pos: Pos) -> bool {
        (self.is_open)(pos)
    }

    #[inline]
    pub(crate) fn next(&self, pos: Pos, dir: Dir) -> Pos {
        if dir.is_horizontal() { self.size.wrapped(pos.next(dir)) } else { pos.next(dir) }
    }

    #[inline]
    pub(crate) fn exits(&self, pos: Pos) -> Dirs {
        Dirs::matching(|dir| self.has(self.next(pos, dir)))
    }

    /// The cells after `start` along the corridor that leaves it by `dir`. The last is a junction or a
    /// dead end, or `start` itself if the corridor is a ring.
    pub(crate) fn walk(&self, start: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        let onward = move |&(pos, dir): &(Pos, Dir)| {
            let ways = self.exits(pos).without(Dirs::only(dir.opposite()));
            (ways.is_single() && pos != start).then(|| (self.next(pos, ways.nth(0)), ways.nth(0)))
        };
        std::iter::successors(Some((self.next(start, dir), dir)), onward).map(|(pos, _)| pos)
    }
}
