//! Digging new corridors among old ones, cell by cell, since a drawn maze has no regular lattice.

use crate::{
    analysis::ARCADE,
    generate::{
        Algorithm, Style,
        tree::{self, Ground},
    },
    maze::{Area, Dir, Dirs, Grid, Pos, Random, Symmetry, Tile},
};

/// The part of a maze that may change, and the lines that new corridors run along.
pub(super) struct Site<'a> {
    old: &'a Grid,
    mirror: Symmetry,
    style: Style,
    cells: Vec<Pos>,
    free: Vec<bool>,
    columns: Vec<bool>,
    rows: Vec<bool>,
}

impl<'a> Site<'a> {
    /// `None` if no cell may change.
    pub(super) fn new(old: &'a Grid, area: Area, mirror: Symmetry, style: Style) -> Option<Self> {
        let size = old.size();
        let area = area.intersection(old.area().grown(-1))?;
        let mut free = vec![false; size.cells()];
        for pos in area.cells().flat_map(|pos| mirror.images(pos, size)) {
            free[size.index(pos)] = true;
        }
        for pos in old.find(|tile| tile.is_marker() || tile.is_house()) {
            let cell = Area::of_cell(pos);
            let is_ring = |near: Pos| old.at(pos).is_house() && old.at(near).is_corridor();
            let kept = cell.grown(2).cells().filter(|&near| {
                size.contains(near) && (cell.grown(1).contains(near) || is_ring(near))
            });
            for near in kept.flat_map(|near| mirror.images(near, size)) {
                free[size.index(near)] = false;
            }
        }
        let cells: Vec<Pos> = old.area().cells().filter(|&pos| free[size.index(pos)]).collect();
        let nearby = Area::around(cells.iter().copied())?
            .grown(4 * style.pitch())
            .intersection(old.area())?;
        let runs = |dir: Dir| {
            nearby
                .cells()
                .filter(move |&pos| old.at(pos).is_open() && old.at(pos.next(dir)).is_open())
        };
        let columns = lines(
            size.width(),
            runs(Dir::Down).map(|pos| pos.x),
            style.pitch(),
            mirror.mirrors_x(),
        );
        let rows = lines(
            size.height(),
            runs(Dir::Right).map(|pos| pos.y),
            style.pitch(),
            mirror.mirrors_y(),
        );
        Some(Self { old, mirror, style, cells, free, columns, rows })
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.iter().copied()
    }

    pub(super) fn is_free(&self, pos: Pos) -> bool {
        self.old.size().contains(pos) && self.free[self.old.size().index(pos)]
    }

    fn is_crossing(&self, pos: Pos) -> bool {
        self.columns[pos.x as usize] && self.rows[pos.y as usize]
    }

    /// One attempt: the old grid with new, empty corridors on the site.
    pub(super) fn dig(&self, algorithm: Algorithm, random: &mut Random) -> Grid {
        let mut digger = Digger { site: self, grid: self.old.clone() };
        digger.grid.set_all(self.cells(), Tile::Wall);
        digger.lead_corridors_in();
        let roots = digger.open_crossings();
        tree::grow(&mut digger, roots, algorithm, random);
        digger.open_dead_ends(random);
        if self.style == Style::Arcade {
            digger.split_large_walls(random);
        }
        digger.grid
    }
}

/// Flags the lines in `used`, the outermost two, and more wherever two are far apart.
fn lines(cells: i32, used: impl Iterator<Item = i32>, pitch: i32, mirrored: bool) -> Vec<bool> {
    let mut flags = vec![false; cells as usize];
    let flag = |flags: &mut [bool], line: i32| {
        flags[line as usize] = true;
        flags[(cells - 1 - line) as usize] |= mirrored;
    };
    used.chain([1, cells - 2]).for_each(|line| flag(&mut flags, line));
    for line in pitch..cells - pitch {
        if !flags[(line - pitch + 1) as usize..(line + pitch) as usize].contains(&true) {
            flag(&mut flags, line);
        }
    }
    flags
}

struct Digger<'a> {
    site: &'a Site<'a>,
    grid: Grid,
}

/// Where a dig stops.
#[derive(Clone, Copy, PartialEq)]
enum End {
    NextCrossing,
    AnotherCorridor,
}

impl Digger<'_> {
    fn exits(&self, pos: Pos) -> Dirs {
        Dirs::matching(|dir| self.grid.at(pos.next(dir)).is_open())
    }

    /// The open cells on the site or beside it.
    fn open_cells(&self) -> Vec<Pos> {
        let rim = |pos: Pos| pos.neighbours().into_iter().filter(|&near| !self.site.is_free(near));
        self.site
            .cells()
            .flat_map(|pos| rim(pos).chain([pos]))
            .filter(|&pos| self.grid.at(pos).is_open())
            .collect()
    }

    fn open_crossings(&self) -> Vec<Pos> {
        self.open_cells().into_iter().filter(|&pos| self.site.is_crossing(pos)).collect()
    }

    /// Each corridor that was cut at the site's edge gets back its cells up to the first crossing.
    fn lead_corridors_in(&mut self) {
        for cut in self.open_cells() {
            let is_through = self.site.is_crossing(cut) && self.exits(cut).len() > 1;
            for dir in Dir::ALL.into_iter().filter(|_| !is_through) {
                let line = (1..).map(|cells| cut.along(dir, cells));
                for pos in line
                    .take_while(|&pos| self.site.is_free(pos) && self.site.old.at(pos).is_open())
                {
                    self.grid.set(pos, Tile::Floor);
                    if self.site.is_crossing(pos) {
                        break;
                    }
                }
            }
        }
    }

    fn open_dead_ends(&mut self, random: &mut Random) {
        let mut tips = self.open_cells();
        random.shuffle(&mut tips);
        for mut tip in tips {
            // Where no way leads on, take one cell back and look again.
            while self.grid.at(tip).is_open()
                && self.exits(tip).len() <= 1
                && !self.join(tip, random, |_| true)
                && self.site.is_free(tip)
            {
                let back = self.exits(tip).iter().next().map_or(tip, |dir| tip.next(dir));
                for image in self.site.mirror.images(tip, self.grid.size()) {
                    if self.exits(image).len() <= 1 {
                        self.grid.set(image, Tile::Wall);
                    }
                }
                tip = back;
            }
        }
    }

    fn split_large_walls(&mut self, random: &mut Random) {
        let mut crossings = self.open_crossings();
        random.shuffle(&mut crossings);
        let largest = *ARCADE.largest_island.end();
        for crossing in crossings {
            while self.join(crossing, random, |size| size > largest) {}
        }
    }

    /// Digs from `from` to another corridor, through a wall whose size passes `worth_cutting`.
    fn join(
        &mut self,
        from: Pos,
        random: &mut Random,
        worth_cutting: impl Fn(usize) -> bool,
    ) -> bool {
        let mut dirs = Dir::ALL;
        random.shuffle(&mut dirs);
        self.site.is_crossing(from)
            && dirs.into_iter().any(|dir| {
                worth_cutting(self.wall_size(from.next(dir)))
                    && self.try_dig(from, dir, End::AnotherCorridor).is_some()
            })
    }

    fn wall_size(&self, pos: Pos) -> usize {
        self.grid.region(pos, ARCADE.largest_island.end() + 1, |tile| !tile.is_corridor()).len()
    }

    /// The cells of a straight dig that keeps clear of other corridors on both sides.
    fn line(&self, from: Pos, dir: Dir, end: End) -> Option<Vec<Pos>> {
        let flanked =
            |pos: Pos| dir.sides().iter().all(|&side| !self.grid.at(pos.next(side)).is_open());
        let mut cells = Vec::new();
        for pos in (1..=3 * self.site.style.pitch()).map(|count| from.along(dir, count)) {
            if !(self.site.is_free(pos) && self.grid.at(pos) == Tile::Wall && flanked(pos)) {
                break;
            }
            cells.push(pos);
            if self.grid.at(pos.next(dir)).is_open() {
                return (end == End::AnotherCorridor).then_some(cells);
            }
            if end == End::NextCrossing && self.site.is_crossing(pos) {
                return flanked(pos.next(dir)).then_some(cells);
            }
        }
        None
    }

    /// Digs a line and its images, if each keeps the walls in style. Returns the cells dug.
    fn try_dig(&mut self, from: Pos, dir: Dir, end: End) -> Option<Vec<Pos>> {
        let line = self.line(from, dir, end)?;
        let (size, mirror) = (self.grid.size(), self.site.mirror);
        let images = line
            .iter()
            .flat_map(|&pos| mirror.images(pos, size).skip(1))
            .filter(|&pos| self.grid.at(pos) == Tile::Wall);
        let cells: Vec<Pos> = line.iter().copied().chain(images).collect();
        let near = Area::around(line.iter().copied())?.grown(1);
        let flaws = self.flaws(near);
        self.grid.set_all(cells.iter().copied(), Tile::Floor);
        let leaves_crumb = |side: Dir| {
            self.site.style == Style::Arcade
                && self.wall_size(line[0].next(side)) < *ARCADE.smallest_island.start()
        };
        if self.flaws(near) > flaws || dir.sides().into_iter().any(leaves_crumb) {
            self.grid.set_all(cells, Tile::Wall);
            return None;
        }
        Some(cells)
    }

    /// Open 2×2 blocks and, in the arcade style, walls one cell thick.
    fn flaws(&self, area: Area) -> usize {
        let is_open = |pos: Pos| self.grid.at(pos).is_corridor();
        let is_flawed = |&pos: &Pos| {
            if is_open(pos) {
                pos.in_block(is_open)
            } else {
                self.site.style == Style::Arcade && !pos.in_block(|cell| !is_open(cell))
            }
        };
        area.cells().filter(is_flawed).count()
    }
}

impl Ground for Digger<'_> {
    type Spot = Pos;

    fn ways_on(&mut self, spot: Pos) -> Dirs {
        Dirs::matching(|dir| {
            self.try_dig(spot, dir, End::NextCrossing)
                .map(|cells| self.grid.set_all(cells, Tile::Wall))
                .is_some()
        })
    }

    fn carve(&mut self, spot: Pos, dir: Dir) -> Pos {
        let length = self.line(spot, dir, End::NextCrossing).map_or(0, |line| line.len());
        self.try_dig(spot, dir, End::NextCrossing);
        spot.along(dir, length as i32)
    }
}
