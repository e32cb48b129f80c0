//! Locks as one note, which the game ignores: `# Locked 28x31: 6x2+4+2 1x1+9+9`.
//!
//! The note gives the grid's size and then each rectangle, as width, height, left and top. It has no comma, so that a
//! spreadsheet keeps the line in one cell.
//!
//! A lock note that cannot be read locks every cell, so that nothing is dug up before the user has decided.

use std::fmt::Write;

use super::{MazeFile, Note, lines::unpadded};
use crate::maze::{Area, CellSet, Maze, Pos, Size};

const START: &str = "# Locked ";
/// Goes before an unreadable lock note once the user has set other locks.
const RETIRED: &str = "# No longer used: ";
/// The rectangles of a file may cover its grid this many times over, which keeps reading quick.
const MOST_OVERLAP: usize = 8;

fn is_lock_note(note: &Note) -> bool {
    let text = note.text();
    unpadded(&text)
        .strip_prefix(START)
        .is_some_and(|rest| rest.trim_start().starts_with(|first: char| first.is_ascii_digit()))
}

fn is_all_locked(maze: &Maze) -> bool {
    maze.grid.area().cells().all(|pos| maze.is_locked(pos))
}

/// `notes` as they are saved with the locks of `maze`.
pub(super) fn with_locks(notes: &[Note], maze: &Maze) -> Vec<Note> {
    if notes.iter().any(is_lock_note) && is_all_locked(maze) {
        return notes.to_vec();
    }
    let retired =
        |note: &Note| if is_lock_note(note) { note.prefixed(RETIRED) } else { note.clone() };
    notes.iter().map(retired).chain(write(maze).map(Note::from)).collect()
}

/// The lock note of a maze, or `None` if nothing is locked.
fn write(maze: &Maze) -> Option<String> {
    let size = maze.grid.size();
    let mut left: CellSet = maze.locks.cells().filter(|&pos| size.contains(pos)).collect();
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

/// The rectangles of one lock note, and the remark that follows them, if any does.
fn read(note: &Note, size: Size) -> Option<(Vec<Area>, Option<Note>)> {
    let text = note.text();
    let (stated, rest) = unpadded(&text).strip_prefix(START)?.split_once(':')?;
    (stated.parse() == Ok(size)).then_some(())?;
    let remark = rest.find(|letter: char| {
        !(letter.is_ascii_digit() || letter.is_whitespace() || "xX×+,;".contains(letter))
    });
    let (rectangles, remark) = rest.split_at(remark.unwrap_or(rest.len()));
    let rectangle = |word: &str| {
        let (shape, corner) = word.split_once('+')?;
        let (x, y) = corner.split_once('+')?;
        let area = Area::at(Pos::new(x.parse().ok()?, y.parse().ok()?), shape.parse().ok()?);
        (size.contains(area.min) && size.contains(area.max)).then_some(area)
    };
    let words = rectangles.split([',', ';']).flat_map(str::split_whitespace);
    let areas: Vec<Area> = words.map(rectangle).collect::<Option<_>>()?;
    // A slip in the middle of the list must not pass for a remark.
    let is_slip = areas.is_empty()
        || remark.split_whitespace().any(|word| word.matches('+').count() > 1)
        || (!remark.is_empty()
            && rectangles.ends_with(|last: char| last.is_ascii_digit())
            && remark.starts_with(char::is_alphanumeric));
    let remark = Note::copied(note.bytes(), &text, &[remark]).pop().filter(|_| !remark.is_empty());
    (!is_slip).then_some((areas, remark))
}

/// Moves the lock notes into the maze. A remark after one stays as a note of its own.
pub(super) fn take(file: &mut MazeFile) {
    let size = file.maze.grid.size();
    let notes = &mut file.extras.notes;
    let read: Option<Vec<_>> =
        notes.iter().filter(|note| is_lock_note(note)).map(|note| read(note, size)).collect();
    let (areas, remarks): (Vec<_>, Vec<_>) = read.clone().into_iter().flatten().unzip();
    let areas = areas.concat();
    if read.is_none()
        || areas.iter().map(|area| area.size().cells()).sum::<usize>() > MOST_OVERLAP * size.cells()
    {
        file.maze.locks = size.area().cells().collect();
        file.losses.push("The note that lists the locked cells is damaged or is for another size, so every cell counts as locked.".into());
        return;
    }
    file.maze.locks = areas.into_iter().flat_map(Area::cells).collect();
    notes.retain(|note| !is_lock_note(note));
    notes.extend(remarks.into_iter().flatten());
}

impl MazeFile {
    /// Whether every cell is locked only because the file's lock note could not be read.
    pub(crate) fn has_unread_locks(&self) -> bool {
        self.extras.notes.iter().any(is_lock_note) && is_all_locked(&self.maze)
    }
}
