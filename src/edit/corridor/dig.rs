//! Opens the cells along a chain of rows and columns, and joins its ends to what is there.

use super::line::{Line, Point};
use crate::maze::{Area, Dir, GameKind, Maze, Pos, Symmetry, Tile};

/// An end joins a corridor or an axis that is at most this many cells away.
const JOINS_WITHIN: f32 = 2.1;

pub(super) struct Digging<'a> {
    maze: &'a mut Maze,
    symmetry: Symmetry,
    tile: Tile,
    opened: Vec<Pos>,
}

impl<'a> Digging<'a> {
    pub(super) fn new(maze: &'a mut Maze, symmetry: Symmetry, tile: Tile) -> Self {
        Self { maze, symmetry, tile, opened: Vec::new() }
    }

    /// Digs from `start` to `end` along `lines`, which are rows and columns in turn.
    pub(super) fn chain(mut self, lines: &[Line], start: Point, end: Point) {
        let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else { return };
        let towards = lines.get(1).map_or(first.along(end), |next| next.number() as f32);
        let mut from = self.joined_end(first, first.along(start), towards);
        for pair in lines.windows(2) {
            self.run(pair[0], from, pair[1].number());
            from = pair[0].number();
        }
        let to = self.joined_end(last, last.along(end), from as f32);
        self.run(last, from, to);

        let size = self.maze.grid.size();
        let mouths = self.opened.iter().filter(|pos| size.is_edge_column(pos.x));
        for mouth in mouths.copied().collect::<Vec<_>>() {
            self.lead_in(mouth);
            // As in the arcade, a tunnel has no pills.
            let passage = self.maze.grid.tunnel_passage(mouth.y);
            self.maze
                .grid
                .set_all(passage.into_iter().filter(|pos| self.opened.contains(pos)), Tile::Floor);
        }
        for pos in std::mem::take(&mut self.opened) {
            pos.neighbours().into_iter().chain([pos]).for_each(|near| self.close_stubs(near));
        }
    }

    /// Where on `line` a run ends that the hand has left at `loose`, if its other end is at `fixed`.
    fn joined_end(&self, line: Line, loose: f32, fixed: f32) -> i32 {
        let size = self.maze.grid.size();
        let is_row = line.dir().is_horizontal();
        let last = if is_row { size.width() - 1 } else { size.height() - 1 };
        let way = (loose - fixed).signum();
        let is_onward = |place: f32| (place - fixed) * way >= 0.75;

        let corridors = (loose as i32 - 3..=loose as i32 + 3)
            .filter(|&at| (1..last).contains(&at) && self.meets_corridor(line, at))
            .map(|at| (at as f32, at));
        // A run that reaches the axis meets its own image there.
        let axis = last as f32 / 2.0;
        let before_axis = if way > 0.0 { axis.floor() } else { axis.ceil() } as i32;
        let meets_image =
            self.symmetry.images(line.cell(0), size).any(|end| end == line.cell(last));
        let joint = corridors
            .chain(meets_image.then_some((axis, before_axis)))
            .filter(|&(place, _)| is_onward(place) && (place - loose).abs() <= JOINS_WITHIN)
            .min_by(|one, other| (one.0 - loose).abs().total_cmp(&(other.0 - loose).abs()));

        // A run that has a corridor to join beside the border must leave the maze wholly to make a tunnel.
        let (edge, beyond) = if way < 0.0 { (0, -loose) } else { (last, loose - last as f32) };
        let has_tunnels = is_row && self.maze.game() == GameKind::Framework;
        if has_tunnels && beyond > if joint.is_some() { 0.5 } else { -0.1 } {
            return edge;
        }
        joint.map_or((loose.round() as i32).min(last - 1).max(1), |(_, at)| at)
    }

    /// Whether a run along `line` that ends `at` this place is joined to a corridor there.
    fn meets_corridor(&self, line: Line, at: i32) -> bool {
        let pos = line.cell(at);
        let sides = line.dir().sides().map(|side| pos.next(side));
        sides.into_iter().chain([pos]).any(|cell| self.maze.grid.at(cell).is_corridor())
    }

    fn run(&mut self, line: Line, from: i32, to: i32) {
        for pos in line.cells(from, to) {
            // A run that lies directly beside a parallel corridor becomes that corridor.
            let is_beside = |side: Dir| line.corridor_sides(&self.maze.grid, pos.next(side)) == 2;
            if !line.dir().sides().into_iter().any(is_beside) {
                self.open(pos);
            }
        }
    }

    /// Opens `pos` and its images, unless that would open the house or make a wide place.
    fn open(&mut self, pos: Pos) {
        let grid = &mut self.maze.grid;
        let size = grid.size();
        let is_mouth = size.is_edge_column(pos.x);
        let is_diggable = |&cell: &Pos| {
            let mut around = Area::of_cell(cell).grown(1).cells();
            grid.at(cell) == Tile::Wall && !around.any(|near| grid.at(near) == Tile::House)
        };
        // The two mouths of a tunnel open together, and never beside another mouth.
        let ends = if is_mouth { Symmetry::LeftRight } else { Symmetry::None };
        let images = self.symmetry.images(pos, size).flat_map(|image| ends.images(image, size));
        let cells: Vec<Pos> = images.filter(is_diggable).collect();
        let tile = if is_mouth { Tile::Floor } else { self.tile };
        grid.set_all(cells.iter().copied(), tile);
        let is_open = |cell: Pos| grid.at(cell).is_corridor();
        let is_wide = |cell: &Pos| {
            cell.in_block(is_open)
                || (is_mouth && [-1, 1].iter().any(|&dy| is_open(cell.offset(0, dy))))
        };
        if cells.iter().any(is_wide) {
            grid.set_all(cells, Tile::Wall);
        } else {
            self.opened.extend(cells);
        }
    }

    /// Digs from `mouth` to the first corridor, unless the mouth leads somewhere already.
    fn lead_in(&mut self, mouth: Pos) {
        let line = Line::Row(mouth.y);
        let inward = if mouth.x == 0 { 1 } else { -1 };
        if self.maze.grid.at(mouth.offset(inward, 0)) == Tile::Wall {
            let half = self.maze.grid.size().width() / 2;
            let mut places = (1..half).map(|depth| mouth.x + depth * inward);
            let joint = places.find(|&at| self.meets_corridor(line, at));
            self.run(line, mouth.x, joint.unwrap_or(mouth.x + inward));
        }
    }

    /// Closes each end that runs one cell past `junction`.
    fn close_stubs(&mut self, junction: Pos) {
        for tip in junction.neighbours() {
            let grid = &self.maze.grid;
            let exits = |pos: Pos| grid.corridors().exits(pos).len();
            let is_stub = grid.at(junction).is_corridor() && exits(junction) > 2 && exits(tip) == 1;
            let is_spare = grid.at(tip).is_plain()
                && !self.maze.is_locked(tip)
                && !grid.size().is_edge_column(tip.x)
                && !tip.neighbours().iter().any(|&near| grid.at(near).is_house());
            if is_stub && is_spare {
                self.maze.grid.set(tip, Tile::Wall);
            }
        }
    }
}
