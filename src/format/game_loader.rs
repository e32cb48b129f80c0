//! The game's own loader, which forgives nothing. It tells where the game would give up.

use super::lines::{Line, Section, lines};
use crate::maze::{Maze, Speed};

/// A line number and what is wrong there.
type Fault = (usize, String);

/// The first fault in a file that the forgiving reader took for `maze`.
pub(super) fn first_fault(bytes: &[u8], text: &str, maze: &Maze) -> Option<Fault> {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
        let fault = if encoding == encoding_rs::UTF_8 {
            "starts with a byte-order mark"
        } else {
            "is in UTF-16"
        };
        return Some((1, format!("the file {fault}")));
    }
    load(&mut Loader { lines: lines(text) }, maze).err()
}

fn load<'a>(loader: &mut Loader<impl Iterator<Item = Line<'a>>>, maze: &Maze) -> Result<(), Fault> {
    let size = maze.grid.size();
    loader.expect(1, |text| header(text, Section::Maze))?;
    loader.expect(1, |text| whole_numbers(text, 2))?;
    loader.expect(size.height() as usize, |text| whole_numbers(text, size.width() as usize))?;
    loader.expect(1, |text| header(text, Section::Ghost))?;
    loader.expect(1, |text| {
        text.parse::<i16>().map(drop).map_err(|_| "the ghost count does not stand alone".to_owned())
    })?;
    loader.expect(maze.speeds.len(), speed)?;
    if !maze.speeds.is_empty() {
        loader.expect(1, |text| header(text, Section::Scatter))?;
        // Too few corners is no matter of spelling: saving would not mend it.
        loader.expect(maze.ghost_corners().len(), |text| whole_numbers(text, 2))?;
    }
    Ok(())
}

struct Loader<I> {
    lines: I,
}

impl<'a, I: Iterator<Item = Line<'a>>> Loader<I> {
    fn expect(
        &mut self,
        count: usize,
        test: impl Fn(&str) -> Result<(), String>,
    ) -> Result<(), Fault> {
        self.lines.by_ref().take(count).try_for_each(|line| {
            let verdict =
                if line.is_blank() { Err("the line is blank".to_owned()) } else { test(line.text) };
            verdict.map_err(|why| (line.number, why))
        })
    }
}

fn header(text: &str, section: Section) -> Result<(), String> {
    let header = format!("[{}]", section.name());
    match (Line { number: 0, text }).header() {
        _ if text.starts_with(&header) => Ok(()),
        Some((found, _)) if found == section => {
            Err(format!("the line must start with exactly {header}"))
        }
        _ => Err(format!("something else stands where {header} must be")),
    }
}

fn whole_numbers(text: &str, count: usize) -> Result<(), String> {
    if text.split(',').take(count).take_while(|field| field.parse::<i32>().is_ok()).count() == count
    {
        return Ok(());
    }
    let why = if text.contains(['#', '/']) {
        "a comment stands among the numbers"
    } else if text.contains('"') {
        "the numbers are in quotes"
    } else if text.contains([';', '\t']) {
        "the numbers are not separated by commas alone"
    } else if text.contains('.') {
        "a whole number has decimals"
    } else if text.contains(char::is_whitespace) {
        "there is a space beside a number"
    } else {
        "there is more than numbers and single commas"
    };
    Err(why.to_owned())
}

fn speed(text: &str) -> Result<(), String> {
    let text = text.trim_ascii();
    match text.parse::<Speed>() {
        Ok(speed) if speed.to_string() == text => Ok(()),
        Ok(_) if text.contains(',') => Err("the speed has a decimal comma".to_owned()),
        _ => Err("the speed does not stand alone".to_owned()),
    }
}
