//! A contact sheet: one picture of many mazes.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::{
    maze::Maze,
    progress::Progress,
    rating::rate_with,
    render::{FigureStyle, Page, Subject},
    storage::{Encoded, FileSystem, Kind, name_of, overlay},
};

/// The most mazes on one sheet.
const MAX_SHEET: usize = 1000;

/// A contact sheet of `paths`, with a sentence for each file that was left out.
pub(crate) fn sheet(
    paths: &[PathBuf],
    files: &dyn FileSystem,
    kind: Kind,
    style: FigureStyle,
    progress: Progress<'_>,
) -> Result<Encoded, String> {
    if paths.len() > MAX_SHEET {
        return Err(format!(
            "the folder has {} files, and the limit for a sheet is {MAX_SHEET}",
            paths.len()
        ));
    }
    let mut mazes = Vec::new();
    let mut left_out = Vec::new();
    for path in paths {
        match files.load(path) {
            Ok(loaded) => mazes.push((name_of(path), loaded.file.maze)),
            Err(why) => left_out.push(format!("left out {}: {why}", name_of(path))),
        }
    }
    if mazes.is_empty() {
        return Err("the folder holds no maze".into());
    }
    Ok((captioned(&mazes, kind, style, progress)?, left_out))
}

/// Lays out mazes on a sheet, each with its name, size and difficulty under it.
fn captioned(
    mazes: &[(String, Maze)],
    kind: Kind,
    style: FigureStyle,
    progress: Progress<'_>,
) -> Result<Vec<u8>, String> {
    // A sheet that is too large is refused before the ratings, which take long.
    let unrated: Vec<Subject<'_>> = mazes
        .iter()
        .map(|(_, maze)| Subject { caption: vec![String::new(); 2], ..maze.into() })
        .collect();
    Page::of(&unrated, style)?;
    let on_step = progress.counter(mazes.len());
    let subjects: Vec<Subject<'_>> = mazes
        .par_iter()
        .map(|(name, maze)| {
            let rating = rate_with(maze, progress).ok();
            let difficulty = rating.as_ref().map_or("not rated".into(), |rating| {
                format!("difficulty {:.0}", rating.difficulty())
            });
            on_step();
            let caption = vec![name.clone(), format!("{} · {difficulty}", maze.grid.size())];
            Subject { maze, overlay: overlay(maze, rating.as_ref(), style), caption }
        })
        .collect();
    let draw = kind.format().draw.ok_or("a contact sheet is a .png or .svg file")?;
    Ok(draw(&Page::of(&subjects, style)?))
}
