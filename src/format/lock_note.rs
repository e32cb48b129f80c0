//! Locks as one note, which the game ignores: `# Locked 28x31: 6x2+4+2 1x1+9+9`.
//!
//! After the grid's size comes each rectangle, as width, height, left and top. There is no comma, so
//! that a spreadsheet keeps the line in one cell.

use std::fmt::Write;

use super::lines::unpadded;
use crate::{
    format::MazeFile,
    maze::{Area, Locks, Maze, Pos, Size},
};

const START: &str = "# Locked ";

/// `None` if nothing is locked.
pub(super) fn write(maze: &Maze) -> Option<String> {
    let size = maze.grid.size();
    let mut left: Locks = maze.locks.cells().filter(|&pos| size.contains(pos)).collect();
    let mut note =
        (!left.is_empty()).then(|| format!("{START}{}x{}:", size.width(), size.height()))?;
    for pos in maze.locks.cells() {
        let width =
            (0..Size::MAX_SIDE).take_while(|&dx| left.has(pos.offset(dx, 0))).count() as i32;
        if width == 0 {
            continue;
        }
        let is_whole_row = |&dy: &i32| (0..width).all(|dx| left.has(pos.offset(dx, dy)));
        let height = (0..Size::MAX_SIDE).take_while(is_whole_row).count() as i32;
        for cell in Area::at(pos, Size::clamped(width, height)).cells() {
            left.set(cell, false);
        }
        write!(note, " {width}x{height}+{}+{}", pos.x, pos.y).ok()?;
    }
    Some(note)
}

fn read(note: &str, size: Size) -> Option<Locks> {
    let (stated, rectangles) = unpadded(note).strip_prefix(START)?.split_once(':')?;
    let mut locks = (stated.parse() == Ok(size)).then(Locks::default)?;
    for rectangle in rectangles.split_whitespace() {
        let (shape, corner) = rectangle.split_once('+')?;
        let (x, y) = corner.split_once('+')?;
        for pos in Area::at(Pos::new(x.parse().ok()?, y.parse().ok()?), shape.parse().ok()?).cells()
        {
            // Ours never overlap, and refusing those that do keeps the work within the grid's size.
            if !size.contains(pos) || locks.has(pos) {
                return None;
            }
            locks.set(pos, true);
        }
    }
    Some(locks)
}

/// Moves the last such note into the maze. One that does not fit stays a note, and is reported.
pub(super) fn take(file: &mut MazeFile) {
    let notes = &mut file.extras.notes;
    let is_ours = |note: &super::Note| {
        unpadded(&note.text())
            .strip_prefix(START)
            .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
    };
    let Some(index) = notes.iter().rposition(is_ours) else { return };
    match read(&notes[index].text(), file.maze.grid.size()) {
        Some(locks) => {
            file.maze.locks = locks;
            notes.remove(index);
        }
        None => file
            .losses
            .push("The note on locks is damaged or for another size, so no cell is locked.".into()),
    }
}
