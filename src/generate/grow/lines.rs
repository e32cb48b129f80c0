//! The columns and rows that new corridors prefer: those in use, and others evenly between them.

use super::workspace::Workspace;
use crate::{
    generate::plan,
    maze::{Dir, Pos, Random},
};

pub(super) struct Lines {
    pub(super) columns: Vec<bool>,
    pub(super) rows: Vec<bool>,
}

impl Lines {
    pub(super) fn of(workspace: &Workspace, random: &mut Random) -> Self {
        // A drawing's every step would be a line, so there only long sides count.
        let length = if workspace.is_plain { 5 } else { 2 };
        let runs = |dir: Dir| {
            workspace.area().cells().filter(move |&pos| {
                (0..length).all(|cells| workspace.is_open(pos.along(dir, cells)))
            })
        };
        let size = workspace.size;
        let pitch = workspace.style.pitch();
        Self {
            columns: lay(
                size.width(),
                runs(Dir::Down).map(|pos| pos.x),
                pitch,
                workspace.mirror.flips_x(),
                random,
            ),
            rows: lay(
                size.height(),
                runs(Dir::Right).map(|pos| pos.y),
                pitch,
                workspace.mirror.flips_y(),
                random,
            ),
        }
    }

    /// Whether a corridor through `pos` in this direction would lie on a line.
    pub(super) fn run(&self, pos: Pos, dir: Dir) -> bool {
        let (lines, line) =
            if dir.is_horizontal() { (&self.rows, pos.y) } else { (&self.columns, pos.x) };
        lines.get(line as usize) == Some(&true)
    }

    pub(super) fn cross_at(&self, pos: Pos) -> bool {
        self.run(pos, Dir::Left) && self.run(pos, Dir::Up)
    }
}

fn lay(
    cells: i32,
    used: impl Iterator<Item = i32>,
    pitch: i32,
    mirrored: bool,
    random: &mut Random,
) -> Vec<bool> {
    let mut flags = vec![false; cells as usize];
    for line in used.chain([1, cells - 2]).filter(|line| (1..cells - 1).contains(line)) {
        flags[line as usize] = true;
    }
    let taken: Vec<i32> = (0..cells).filter(|&line| flags[line as usize]).collect();
    for pair in taken.windows(2) {
        let mut line = pair[0];
        for gap in plan::split(pair[1] - pair[0], pitch, random) {
            line += gap;
            flags[line as usize] = true;
        }
    }
    if !mirrored {
        return flags;
    }
    for line in 0..cells / 2 {
        // A line too near to the axis would crowd its own image.
        let image = cells - 1 - line;
        flags[line as usize] &= image - line >= pitch;
        flags[image as usize] = flags[line as usize];
    }
    flags
}
