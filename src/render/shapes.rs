//! Signed distances to simple shapes: negative inside, positive outside, in cells.

/// A point, measured from the middle of a cell.
pub(super) type Offset = (f32, f32);

pub(super) fn disc((x, y): Offset, centre: Offset, radius: f32) -> f32 {
    let dx = x - centre.0;
    let dy = y - centre.1;
    (dx * dx + dy * dy).sqrt() - radius
}

/// A line with round ends.
pub(super) fn stroke(point: Offset, from: Offset, to: Offset, width: f32) -> f32 {
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    let along =
        (((point.0 - from.0) * dx + (point.1 - from.1) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    disc(point, (from.0 + along * dx, from.1 + along * dy), width / 2.0)
}

/// A convex polygon whose corners run clockwise on the screen.
pub(super) fn polygon((x, y): Offset, corners: &[Offset]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges
        .map(|(a, &b)| ((x - a.0) * (b.1 - a.1) - (y - a.1) * (b.0 - a.0)) / disc(b, *a, 0.0))
        .fold(f32::MIN, f32::max)
}

const DIAGONALS: [(i32, i32); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
/// The width of the neck that joins two walls which touch only at a corner.
const NECK: f32 = 0.3;

/// Which of a cell's eight neighbours belong to the same body as it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Joins(u16);

impl Joins {
    /// A diagonal counts where both sides beside it are joined, or neither is. Otherwise it changes nothing,
    /// and is left out so that equal looks compare equal.
    pub(super) fn of(joined: impl Fn(i32, i32) -> bool) -> Self {
        let mut joins = Self::default();
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let may_join = dx == 0 || dy == 0 || joins.has(dx, 0) == joins.has(0, dy);
            joins.0 |= u16::from(may_join && joined(dx, dy)) << Self::bit(dx, dy);
        }
        joins
    }

    fn bit(dx: i32, dy: i32) -> i32 {
        (dy + 1) * 3 + dx + 1
    }

    fn has(self, dx: i32, dy: i32) -> bool {
        self.0 >> Self::bit(dx, dy) & 1 == 1
    }

    /// The body in this cell, drawn `inset` back from its free sides, with rounded corners.
    pub(super) fn body(self, (x, y): Offset, inset: f32) -> f32 {
        let corner = |dx: i32, dy: i32| {
            // The distances to the two sides that meet at this corner.
            let across = 0.5 - x * dx as f32;
            let down = 0.5 - y * dy as f32;
            match (self.has(dx, 0), self.has(0, dy)) {
                (true, true) if self.has(dx, dy) => -1.0,
                (true, true) => inset - disc((across, down), (0.0, 0.0), 0.0),
                (true, false) => inset - down,
                (false, true) => inset - across,
                (false, false) => {
                    let has_room = self.has(-dx, -dy) && self.has(-dx, 0);
                    let reach = if has_room { 0.8 } else { 0.5 };
                    disc(
                        ((reach - across).max(0.0), (reach - down).max(0.0)),
                        (0.0, 0.0),
                        reach - inset,
                    )
                }
            }
        };
        corner(-1, -1).max(corner(1, -1)).max(corner(-1, 1)).max(corner(1, 1))
    }

    /// The necks that run from this cell to the cells that it touches only at a corner.
    pub(super) fn necks(self, point: Offset) -> f32 {
        let touched =
            DIAGONALS.into_iter().filter(|&(dx, dy)| self.has(dx, dy) && !self.has(dx, 0));
        touched
            .map(|(dx, dy)| stroke(point, (0.0, 0.0), (dx as f32, dy as f32), NECK))
            .fold(1.0, f32::min)
    }

    /// For a floor cell: the corners at which two solid neighbours touch each other and nothing else.
    pub(super) fn pinches(is_solid: impl Fn(i32, i32) -> bool) -> Option<Self> {
        let pinched = DIAGONALS
            .into_iter()
            .filter(|&(dx, dy)| is_solid(dx, 0) && is_solid(0, dy) && !is_solid(dx, dy));
        pinched.map(|(dx, dy)| 1 << Self::bit(dx, dy)).reduce(|all, bit| all | bit).map(Self)
    }

    /// The parts of the necks that cross the corners of a floor cell.
    pub(super) fn passing_necks(self, point: Offset) -> f32 {
        let pinched = DIAGONALS.into_iter().filter(|&(dx, dy)| self.has(dx, dy));
        pinched
            .map(|(dx, dy)| stroke(point, (dx as f32, 0.0), (0.0, dy as f32), NECK))
            .fold(1.0, f32::min)
    }
}
