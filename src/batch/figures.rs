//! Figures for papers and slides: one maze, or a contact sheet of many.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::{
    batch::encode::Encoded,
    maze::{Maze, Pos},
    play::Route,
    progress::Progress,
    rating::{Rating, rate_with},
    render::{FigureStyle, Page, Sprite, Subject},
    storage::{FileSystem, Kind, name_of},
};

/// The most mazes on one sheet.
const MAX_SHEET: usize = 1000;

fn bytes(subjects: &[Subject<'_>], kind: Kind, style: FigureStyle) -> Result<Vec<u8>, String> {
    let page = Page::of(subjects, style)?;
    Ok(if kind == Kind::Svg { page.svg().into_bytes() } else { page.png() })
}

/// The file's bytes, and what it could not show.
pub(super) fn figure(
    maze: &Maze,
    kind: Kind,
    style: FigureStyle,
) -> Result<(Vec<u8>, Vec<String>), String> {
    let rating = style.deaths.then(|| rate_with(maze, Progress::NONE));
    let loss = rating
        .iter()
        .filter_map(|rating| rating.as_ref().err())
        .map(|why| format!("There is no death map: {why}."))
        .collect();
    let overlay = overlay(maze, rating.and_then(Result::ok).as_ref(), style);
    Ok((bytes(&[Subject { overlay, ..maze.into() }], kind, style)?, loss))
}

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

/// Each maze has its name, size and difficulty under it.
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
    bytes(&subjects, kind, style)
}

fn overlay(maze: &Maze, rating: Option<&Rating>, style: FigureStyle) -> Vec<(Pos, Sprite)> {
    let mut sprites = Vec::new();
    if style.locks {
        sprites.extend(maze.locks.cells().map(|pos| (pos, Sprite::Lock)));
    }
    if style.deaths
        && let Some(rating) = rating
    {
        let most = rating.peak_deaths();
        let mark = |count: u32| {
            Sprite::Deaths((count * u32::from(Sprite::MOST_DEATHS)).div_ceil(most) as u8)
        };
        sprites.extend(rating.deaths().map(|(pos, count)| (pos, mark(count))));
    }
    if !style.routes {
        return sprites;
    }
    for ghost in 0..maze.speeds.len() {
        let Some(Route { start: mut from, steps, .. }) = Route::of(maze, ghost) else { continue };
        let trail = |dir| Sprite::Trail { ghost: ghost as u8, dir };
        for (dir, to) in steps {
            sprites.extend([
                (std::mem::replace(&mut from, to), trail(dir)),
                (to, trail(dir.opposite())),
            ]);
        }
    }
    sprites
}
