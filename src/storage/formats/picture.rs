//! Pictures of a maze, in pixels or in lines.

use crate::{
    maze::{Maze, Pos},
    play::Route,
    progress::Progress,
    rating::{Rating, rate_with},
    render::{FigureStyle, Page, Sprite, Subject},
    storage::format::{Encoded, Format},
};

pub(super) const PNG: Format = Format {
    extension: "png",
    plural: "PNG pictures",
    dialog_title: "Export a PNG picture",
    read: None,
    write: |file, style| figure(&file.maze, style, Page::png),
    draw: Some(Page::png),
};

pub(super) const SVG: Format = Format {
    extension: "svg",
    plural: "SVG pictures",
    dialog_title: "Export an SVG picture",
    read: None,
    write: |file, style| figure(&file.maze, style, svg),
    draw: Some(svg),
};

fn svg(page: &Page) -> Vec<u8> {
    page.svg().into_bytes()
}

fn figure(maze: &Maze, style: FigureStyle, draw: fn(&Page) -> Vec<u8>) -> Result<Encoded, String> {
    let (rating, losses) = match style.deaths.then(|| rate_with(maze, Progress::NONE)).transpose() {
        Ok(rating) => (rating, Vec::new()),
        Err(why) => (None, vec![format!("There is no death map: {why}.")]),
    };
    let subject = Subject { overlay: overlay(maze, rating.as_ref(), style), ..maze.into() };
    Ok((draw(&Page::of(&[subject], style)?), losses))
}

/// The locks, deaths and ghosts' routes that `style` asks to have drawn over `maze`.
pub(crate) fn overlay(
    maze: &Maze,
    rating: Option<&Rating>,
    style: FigureStyle,
) -> Vec<(Pos, Sprite)> {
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
