//! How bad a part of a workspace looks. Each row is one word of bits, so that scoring is quick.
//!
//! Costs are on the scale of `arcade/measures.rs`.

use std::ops::Range;

use super::{
    lines::Lines,
    workspace::{CellState, Workspace},
};
use crate::{
    analysis::ARCADE,
    generate::{
        settings::Style,
        steering::{Character, Steering},
    },
    maze::{Area, Pos},
};

/// The cost of a dead end, a room or a long corridor.
const FAULT: i64 = 4000;
/// The cost of two corridors that touch at a corner.
const PINCH: i64 = 500;
const THIN_CELL: i64 = 220;
const TINY_ISLAND: i64 = 600;
/// Each cell of a corridor that is the only way between two walls on the border.
const CHOKED_CELL: i64 = 250;
/// Each square of wall too thick for the style.
const SOLID: i64 = 70;
/// Two turns side by side, which put a notch in the wall.
const JOG: i64 = 130;
const OFF_LINE: i64 = 14;
const RECTANGLE: i64 = 190;
/// The cost of each corner that an island has beyond those of an L.
const WRIGGLE: i64 = 35;
/// Beside a drawing: an island that is no rectangle, and each of its corners.
const NOT_PLAIN: i64 = 260;
const PLAIN_CORNER: i64 = 90;
/// Each cell by which a wall is too long, too deep or too large.
const EXCESS: i64 = 40;
/// A wall in a corner of the maze, where the arcade has a bend.
const FILLED_CORNER: i64 = 350;

/// The most cells each way that are scored at once.
pub(super) const SIDE: usize = 64;
type Rows = [u64; SIDE + 1];

#[derive(Clone)]
pub(super) struct Bitmap {
    area: Area,
    style: Style,
    is_plain: bool,
    steering: Option<Steering>,
    /// The cells whose character is steered: those that may change, and those beside them.
    steered: Rows,
    /// The walls that the user drew, which are not judged.
    fixed: Rows,
    open: Rows,
    house: Rows,
    /// The cells that are not on the maze's rim.
    inside: Rows,
    /// The walls inside that are joined to the border.
    on_border: Rows,
    on_columns: u64,
    on_rows: u64,
    /// Whether the bitmap shows whole rows of the maze.
    spans_maze: bool,
}

/// Whether it is deep in walls that stay, and so is none of the few that shield the house's door.
fn is_drawn(workspace: &Workspace, pos: Pos) -> bool {
    let stays = |pos: Pos| workspace.at(pos) != CellState::FreeWall;
    workspace.at(pos) == CellState::FixedWall
        && pos
            .neighbours()
            .into_iter()
            .all(|near| stays(near) && workspace.at(near) != CellState::NewCorridor)
}

fn count(bits: u64) -> i64 {
    if bits == 0 { 0 } else { bits.count_ones().into() }
}

impl Bitmap {
    pub(super) fn on(
        workspace: &Workspace,
        lines: &Lines,
        steering: Option<Steering>,
        area: Area,
    ) -> Self {
        let may_change =
            |pos: Pos| matches!(workspace.at(pos), CellState::FreeWall | CellState::NewCorridor);
        let rows = |test: &dyn Fn(Pos) -> bool| {
            let mut rows = [0; SIDE + 1];
            for pos in area.cells().filter(|&pos| test(pos)) {
                rows[(pos.y - area.min.y) as usize] |= 1 << (pos.x - area.min.x);
            }
            rows
        };
        let bits = |flags: &[bool], first: i32| {
            flags[first as usize..]
                .iter()
                .take(SIDE)
                .rev()
                .fold(0, |bits, &flag| bits << 1 | u64::from(flag))
        };
        let mut bitmap = Self {
            area,
            style: workspace.style,
            is_plain: workspace.is_plain,
            steering,
            steered: rows(&|pos| may_change(pos) || pos.neighbours().into_iter().any(may_change)),
            fixed: rows(&|pos| {
                workspace.at(pos) == CellState::House
                    || (workspace.is_plain && is_drawn(workspace, pos))
            }),
            open: rows(&|pos| workspace.is_open(pos)),
            house: rows(&|pos| workspace.at(pos) == CellState::House),
            inside: rows(&|pos| !area.on_rim(pos)),
            on_border: [0; SIDE + 1],
            on_columns: bits(&lines.columns, area.min.x),
            on_rows: bits(&lines.rows, area.min.y),
            spans_maze: area.width() == workspace.size.width(),
        };
        // This call only fills in `on_border`, so its result is not used.
        bitmap.cost_of_pieces_beside(&[u64::MAX; SIDE + 1]);
        bitmap
    }

    /// Turns these cells from wall to corridor or back. Returns how much worse that looks.
    pub(super) fn toggle<'a>(&mut self, cells: impl Iterator<Item = &'a Pos>) -> i64 {
        let mut changed = [0; SIDE + 1];
        for pos in cells.filter(|&&pos| self.area.contains(pos)) {
            changed[(pos.y - self.area.min.y) as usize] ^= 1 << (pos.x - self.area.min.x);
        }
        let before = self.cost_near(&changed);
        for (y, changed) in changed.iter().enumerate() {
            self.open[y] ^= changed;
            self.on_border[y] &= !changed;
        }
        self.cost_near(&changed) - before
    }

    /// The sum of the costs that depend on these cells. Other costs may be included.
    fn cost_near(&mut self, cells: &Rows) -> i64 {
        let is_near = |&y: &usize| cells[y - 1..(y + 4).min(SIDE)].iter().any(|&row| row != 0);
        let rows = self.inner_rows().filter(is_near).map(|y| self.cost_of_row(y)).sum::<i64>()
            + self.steering.map_or(0, |steering| steering.cost(self.character()));
        if self.style != Style::Arcade {
            return rows;
        }
        rows + self.cost_of_pieces_beside(cells) + self.cost_of_choked_cells()
    }

    fn character(&self) -> Character {
        let of_row = |y: usize| {
            let [up, here, down] = [y - 1, y, y + 1].map(|y| self.open[y]);
            let (left, right) = (here << 1, here >> 1);
            let open = here & self.steered[y];
            let turns = open & (left | right) & (up | down);
            let junctions = turns & (left & right | up & down);
            Character {
                open_cells: count(open) as i32,
                junctions: count(junctions) as i32,
                bends: count(turns & !junctions) as i32,
            }
        };
        self.inner_rows().map(of_row).fold(Character::default(), |sum, row| sum + row)
    }

    fn inner_rows(&self) -> Range<usize> {
        1..self.area.height() as usize - 1
    }

    fn rim_walls(&self, y: usize) -> u64 {
        !self.open[y] & !self.inside[y]
    }

    fn cost_of_row(&self, y: usize) -> i64 {
        let [up, here, down] = [y - 1, y, y + 1].map(|y| self.open[y]);
        let inside = self.inside[y];
        let left = here << 1;
        let right = here >> 1;
        let turns = here & (left | right) & (up | down);
        let dead_ends = here & inside & !(turns | left & right | up & down);
        let rooms = here & right & down & down >> 1;
        let pinches = (here & down >> 1 & !right & !down) | (right & down & !here & !(down >> 1));
        let off_line = count(here & down & !self.on_columns)
            + if self.on_rows >> y & 1 == 0 { count(here & right) } else { 0 };
        let mut cost = FAULT
            * (count(dead_ends) + count(rooms) + i64::from(self.has_long_corridor(here, turns)))
            + PINCH * count(pinches)
            + OFF_LINE * off_line;

        let turns_below = down & (down << 1 | down >> 1) & (here | self.open[y + 2]);
        cost += JOG * (count(turns & turns >> 1) + count(turns & turns_below));

        let side = if self.style == Style::Arcade { 4 } else { 3 };
        let solid = (y..y + side).fold(inside, |solid, y| {
            solid & self.inside[y.min(SIDE)] & !(self.open[y.min(SIDE)] | self.house[y.min(SIDE)])
        });
        cost += SOLID * count((1..side).fold(solid, |square, shift| square & solid >> shift));
        if self.style == Style::Arcade {
            let in_block = |other: u64| {
                let pairs = !(here | other);
                pairs & (pairs << 1 | pairs >> 1)
            };
            cost += THIN_CELL * count(!here & inside & !(in_block(up) | in_block(down)));
        }
        cost
    }

    fn has_long_corridor(&self, open: u64, turns: u64) -> bool {
        let middle = self.area.width() as u32 / 2;
        let straight = open & !turns;
        if !self.spans_maze || straight >> middle & 1 == 0 {
            return false;
        }
        let after = (straight >> middle).trailing_ones();
        let before = (straight << (64 - middle)).leading_ones();
        let is_turn = |x: u32| turns.checked_shr(x).is_some_and(|bits| bits & 1 == 1);
        before + after >= middle
            && is_turn(middle + after)
            && is_turn(middle.wrapping_sub(before + 1))
    }

    /// The cost of the pieces of wall beside these cells. This also brings `on_border` up to date for those pieces.
    fn cost_of_pieces_beside(&mut self, cells: &Rows) -> i64 {
        let mut walls: Rows = std::array::from_fn(|y| !self.open[y] & self.inside[y]);
        let mut cost = 0;
        let mut piece = [0; SIDE + 1];
        for y in self.inner_rows() {
            let beside = cells[y - 1] | cells[y] << 1 | cells[y] | cells[y] >> 1 | cells[y + 1];
            while let seeds @ 1.. = walls[y] & beside {
                let rows = flood(&walls, y, seeds & seeds.wrapping_neg(), &mut piece);
                let on_a_side =
                    rows.clone().any(|y| (piece[y] << 1 | piece[y] >> 1) & self.rim_walls(y) != 0);
                let on_an_end = piece[rows.start] & self.rim_walls(rows.start - 1) != 0
                    || piece[rows.end - 1] & self.rim_walls(rows.end) != 0;
                if rows.clone().all(|y| piece[y] & self.fixed[y] == 0) {
                    cost +=
                        cost_of_piece(&piece[rows.clone()], on_a_side, on_an_end, self.is_plain);
                }
                for y in rows {
                    let row = std::mem::take(&mut piece[y]);
                    walls[y] &= !row;
                    self.on_border[y] &= !row;
                    self.on_border[y] |= row * u64::from(on_a_side || on_an_end);
                }
            }
        }
        cost
    }

    fn cost_of_choked_cells(&self) -> i64 {
        let border = |y: usize| self.on_border[y] | self.rim_walls(y);
        let choked = |y: usize| {
            let is_tunnel = self.open[y] & 1 == 1;
            let across = if is_tunnel { 0 } else { border(y - 1) & border(y + 1) };
            count(self.open[y] & self.inside[y] & (border(y) << 1 & border(y) >> 1 | across))
        };
        CHOKED_CELL * self.inner_rows().map(choked).sum::<i64>()
    }
}

/// Fills `piece` with the walls that are joined to the bit `seed` of row `start`. Returns its rows.
fn flood(walls: &Rows, start: usize, seed: u64, piece: &mut Rows) -> Range<usize> {
    let spread = |mut bits: u64, within: u64| {
        while let wider = (bits | bits << 1 | bits >> 1) & within
            && wider != bits
        {
            bits = wider;
        }
        bits
    };
    piece[start] = spread(seed, walls[start]);
    let mut rows = start..start + 1;
    let mut y = (start - 1).max(1);
    while y <= rows.end {
        let reached = (piece[y - 1] | piece[(y + 1).min(SIDE)]) & walls[y] & !piece[y];
        if reached == 0 {
            y += 1;
            continue;
        }
        piece[y] |= spread(reached, walls[y]);
        rows = rows.start.min(y)..rows.end.max(y + 1);
        y = (y - 1).max(1);
    }
    rows
}

fn cost_of_piece(rows: &[u64], on_a_side: bool, on_an_end: bool, is_plain: bool) -> i64 {
    let cells = rows.iter().map(|&row| count(row)).sum::<i64>();
    let outline = rows.iter().fold(0, |all, row| all | row);
    let width = count(outline);
    let height = rows.len() as i64;
    let over = |amount: i64, limit: i64| (amount - limit).max(0);
    if on_a_side || on_an_end {
        let (depth, length) =
            if on_a_side { (over(width, 4), 0) } else { (over(height, 4), over(width, 2)) };
        return EXCESS * (depth + 2 * length + over(cells, 18) / 2)
            + FILLED_CORNER * i64::from(on_a_side && on_an_end);
    }
    let mut corners = 0;
    for (y, &row) in rows.iter().enumerate() {
        for beyond in [rows.get(y.wrapping_sub(1)), rows.get(y + 1)] {
            let exposed = row & !beyond.unwrap_or(&0);
            corners += count(exposed & !(row << 1)) + count(exposed & !(row >> 1));
        }
    }
    let smallest = *ARCADE.smallest_island.start() as i64;
    let largest = *ARCADE.largest_island.end() as i64;
    if is_plain {
        return TINY_ISLAND * i64::from(cells < 6)
            + NOT_PLAIN * i64::from(corners > 4)
            + PLAIN_CORNER * over(corners, 4)
            + EXCESS * (over(cells, largest) + over(width.max(height), 12));
    }
    TINY_ISLAND * i64::from(cells < smallest)
        + RECTANGLE * i64::from(corners == 4)
        + WRIGGLE * (over(corners, 5) + 3 * over(corners, 6))
        + EXCESS * (over(cells, largest) + over(width.max(height), 8))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Random;

    #[test]
    fn a_toggle_costs_what_scoring_all_of_it_again_would_say() {
        let mut random = Random::new(1);
        let all = [u64::MAX; SIDE + 1];
        for (style, last) in [(Style::Arcade, 20), (Style::Arcade, 63), (Style::Thin, 20)] {
            let inner = (1 << last) - 2;
            let mut bitmap = Bitmap {
                area: Area::spanning(Pos::new(0, 0), Pos::new(last as i32, last as i32)),
                style,
                is_plain: false,
                steering: Some(Steering::of(&crate::Settings::default())),
                steered: all,
                fixed: [0; SIDE + 1],
                open: [0; SIDE + 1],
                house: [0; SIDE + 1],
                inside: std::array::from_fn(|y| if (1..last).contains(&y) { inner } else { 0 }),
                on_border: [0; SIDE + 1],
                on_columns: 0x2492,
                on_rows: 0x2492,
                spans_maze: true,
            };
            let mut cost = bitmap.cost_near(&all);
            for _ in 0..2000 {
                let mut along = || random.below(last + 1) as i32;
                let cells = [(); 2].map(|()| Pos::new(along(), along()));
                cost += bitmap.toggle(cells.iter());
                assert_eq!(cost, bitmap.clone().cost_near(&all));
            }
        }
    }
}
