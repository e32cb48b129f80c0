//! The same design at another size: the walls give and take, and corridors stay one cell wide.

use super::reshape::{Source, reshape};
use crate::maze::{Dir, Grid, Maze, Pos, Size, Tile};

/// The error is the reason, if the corridors do not fit.
pub(crate) fn stretch(maze: &Maze, size: Size) -> Result<Maze, String> {
    let columns = Axis::of(&maze.grid, Dir::Right);
    let rows = Axis::of(&maze.grid, Dir::Down);
    let [columns, rows] = [(columns, size.width(), "columns"), (rows, size.height(), "rows")].map(
        |(axis, count, name)| {
            axis.sources(count)
                .map_err(|least| format!("These corridors need at least {least} {name}."))
        },
    );
    Ok(reshape(maze, &columns?, &rows?).maze)
}

/// The columns of a grid, or its rows.
struct Axis {
    lines: Vec<Vec<Tile>>,
}

impl Axis {
    fn of(grid: &Grid, along: Dir) -> Self {
        let width = grid.size().width();
        let height = grid.size().height();
        let (count, length) = if along.is_horizontal() { (width, height) } else { (height, width) };
        let at = |line, cell| {
            grid.at(if along.is_horizontal() { Pos::new(line, cell) } else { Pos::new(cell, line) })
        };
        Self {
            lines: (0..count)
                .map(|line| (0..length).map(|cell| at(line, cell)).collect())
                .collect(),
        }
    }

    /// Whether a corridor runs along it, or it holds something that there is only so much of.
    fn is_structural(&self, line: usize) -> bool {
        let tiles = &self.lines[line];
        tiles.windows(2).any(|pair| pair[0].is_corridor() && pair[1].is_corridor())
            || tiles.iter().any(|&tile| tile.is_marker() || tile == Tile::PowerPill)
    }

    /// The error is the fewest lines that there can be.
    fn sources(&self, count: i32) -> Result<Vec<Source>, usize> {
        let old = self.lines.len();
        let new = count as usize;
        if new < old {
            return Ok(self
                .thinned(new)?
                .into_iter()
                .map(|line| Source::Old(line as i32))
                .collect());
        }
        let extra = self.shares(new - old);
        let line = |line: usize| {
            std::iter::repeat_n(Source::Before(line as i32), extra[line])
                .chain([Source::Old(line as i32)])
        };
        Ok((0..old).flat_map(line).collect())
    }

    /// How many new lines go before each old one: evenly, in mirrored pairs, and not in the house.
    fn shares(&self, more: usize) -> Vec<usize> {
        let count = self.lines.len();
        let has_house = |line: usize| self.lines[line].iter().any(|tile| tile.is_house());
        let is_free = |seam: usize| [seam - 1, seam].iter().all(|&line| !has_house(line));
        let mut seams: Vec<usize> =
            (2..count.div_ceil(2)).filter(|&seam| is_free(seam) && is_free(count - seam)).collect();
        if seams.is_empty() {
            seams.push(count / 2);
        }
        let mut extra = vec![0; count + 1];
        let pairs = more / 2;
        for index in 0..pairs {
            let seam = seams[(2 * index + 1) * seams.len() / (2 * pairs)];
            extra[seam] += 1;
            extra[(count - seam).min(count - 1)] += 1;
        }
        // An odd cell that is left over goes to the very middle, where it keeps the maze symmetric.
        extra[if count.is_multiple_of(2) { count / 2 } else { seams[seams.len() - 1] }] += more % 2;
        extra
    }

    /// The lines that stay, taking from the thickest walls first.
    fn thinned(&self, wanted: usize) -> Result<Vec<usize>, usize> {
        let count = self.lines.len();
        let structural: Vec<bool> = (0..count).map(|line| self.is_structural(line)).collect();
        let mut kept: Vec<usize> = (0..count).collect();
        // The line that mirrors the last to go, which goes next if it can.
        let mut image = None;
        while kept.len() > wanted {
            let slack = |index: usize| {
                let loose = |line: &&usize| !structural[**line];
                kept[index..].iter().take_while(loose).count()
                    + kept[..index].iter().rev().take_while(loose).count()
            };
            let mut candidates: Vec<usize> =
                (1..kept.len() - 1).filter(|&index| !structural[kept[index]]).collect();
            candidates.sort_by_cached_key(|&index| {
                (Some(kept[index]) != image, std::cmp::Reverse(slack(index)))
            });
            let index = candidates
                .into_iter()
                .find(|&index| self.can_go(&kept[index - 1..=index + 1]))
                .ok_or(kept.len())?;
            let gone = kept.remove(index);
            image = (image != Some(gone)).then_some(count - 1 - gone);
        }
        Ok(kept)
    }

    /// Whether the middle one of three lines can go without joining or cutting anything.
    fn can_go(&self, three: &[usize]) -> bool {
        let [before, line, after] = [0, 1, 2].map(|index| &self.lines[three[index]]);
        before.iter().zip(line).zip(after).all(|((&before, &tile), &after)| match tile {
            Tile::Wall => before == Tile::Wall || after == Tile::Wall,
            _ if tile.is_house() => {
                !before.is_corridor()
                    && !after.is_corridor()
                    && (before.is_house() || after.is_house())
            }
            _ => before.is_corridor() && after.is_corridor(),
        })
    }
}
