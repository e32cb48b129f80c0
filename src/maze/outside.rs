//! The cells that lie outside a level.

use super::{Area, CellSet, Grid, Pos, Size, Tile, symbols::GHOST};

/// A level is no rectangle if its outside holds a square of wall with this side in a corner of the grid,
/// border included, or one with the larger side anywhere. The bays of a rectangular level are smaller.
const CUT_CORNER: i32 = 4;
const DEEP_BAY: i32 = 7;

impl Grid {
    /// The cells that the outermost floor does not enclose. The time is linear in the cells.
    ///
    /// The border and the tunnels' passages are outside. So is bare floor at the edge of the grid that is
    /// walled off from the pills.
    pub(crate) fn outside(&self) -> CellSet {
        let area = self.area();
        let rim = || area.cells().filter(|&pos| area.on_rim(pos));
        let mut walled = self.clone();
        if self.marker(Tile::Pill).is_some() {
            let is_floor = |tile| tile != Tile::Wall;
            let played: CellSet =
                self.region(self.find(Tile::is_pill), is_floor).into_iter().collect();
            walled
                .set_all(self.region(rim().filter(|&pos| !played.has(pos)), is_floor), Tile::Wall);
        }
        walled.set_all((0..area.height()).flat_map(|y| self.tunnel_passage(y)), Tile::Wall);
        walled.region(rim(), |tile| tile == Tile::Wall).into_iter().chain(rim()).collect()
    }

    /// The cells [outside](Self::outside) a level that has an outline of its own.
    ///
    /// It is `None` for a rectangular level. It is also `None` for a sketch that so far has no ghosts, no power pill,
    /// few loops, or nothing beyond one side of its house.
    pub(crate) fn outside_outline(&self) -> Option<CellSet> {
        let is_wall = |pos: Pos| self.get(pos) == Some(Tile::Wall);
        let has_ghosts = self.find(|tile| tile.is_house() || tile == GHOST).next().is_some();
        let is_furnished = has_ghosts && self.marker(Tile::PowerPill).is_some();
        let outside = (is_furnished && self.is_cut_by(is_wall)).then(|| self.outside())?;
        let islands = self.find(|tile| tile == Tile::Wall).filter(|&pos| !outside.has(pos)).count();
        let level = Area::around(self.area().cells().filter(|&pos| !outside.has(pos)))?;
        let surrounds_house = self.find(Tile::is_house).all(|pos| level.grown(-3).contains(pos));
        let is_level = 3 * islands >= self.count(Tile::is_corridor)
            && (surrounds_house || level.grown(3).intersection(self.area()) == Some(self.area()));
        (is_level && self.is_cut_by(|pos| is_wall(pos) && outside.has(pos))).then_some(outside)
    }

    /// The wall outside a level's own outline that touches no floor. It is drawn dimly, so that the shape stands out.
    pub(crate) fn far_outside(&self) -> CellSet {
        let is_far = |&pos: &Pos| {
            let mut around = Area::of_cell(pos).grown(1).cells();
            around.all(|cell| self.get(cell).is_none_or(|tile| tile == Tile::Wall))
        };
        self.outside_outline().iter().flat_map(CellSet::cells).filter(is_far).collect()
    }

    fn is_cut_by(&self, is_solid: impl Fn(Pos) -> bool) -> bool {
        let is_square = |corner: Pos, side: i32| {
            Area::at(corner, Size::clamped(side, side)).cells().all(&is_solid)
        };
        let last = self.area().max.offset(1 - CUT_CORNER, 1 - CUT_CORNER);
        let corners = [Pos::default(), Pos::new(last.x, 0), Pos::new(0, last.y), last];
        corners.into_iter().any(|corner| is_square(corner, CUT_CORNER))
            || self.area().cells().any(|corner| is_square(corner, DEEP_BAY))
    }
}

#[test]
fn tunnels_bays_and_sealed_margins_are_outside_and_islands_are_not() {
    let grid = super::picture::grid(
        "#########
         _#.....##
         ##.###.##
         __.#_#.__
         ##.###.##
         ##...#.##
         ####...##
         #########",
    );
    let outside = grid.outside();
    let marked =
        Grid::from_fn(grid.size(), |pos| if outside.has(pos) { Tile::Wall } else { Tile::Floor });
    assert_eq!(
        super::picture::picture(&marked),
        "######### ##_____## ##_____## ##_____## ##_____## ##_____## ####___## #########"
    );
}
