//! A page as SVG. Each sprite's outlines are traced from its distances, once, and then used.

use std::{
    collections::{BTreeMap, HashMap},
    fmt::{self, Write},
};

use super::{
    BACKDROP, Colour, FigureStyle, Look, Page, Sprite, colour::PILL, page::LETTER, sprite::Layer,
};
use crate::maze::{Maze, Pos};

/// Samples a cell, and the path's units a cell.
const SAMPLES: f32 = 48.0;
const UNITS: f32 = 200.0;
/// Sprites overlap by this much of a cell, or viewers would show seams between them.
const OVERLAP: f32 = 0.04;

/// librsvg gives up after 500,000 references. Past this many sprites on a page, each that keeps to its
/// cell becomes a pattern, which fills its runs of cells as one shape.
const MOST_USES: usize = 50_000;
/// XML parsers limit the length of an attribute.
const RUNS_A_PATH: usize = 10_000;

/// A sample's column and row.
type Sample = (i32, i32);

/// An SVG picture of the maze, which stays sharp at any size.
///
/// ```
/// let maze = mazewright::generate(&mazewright::Settings::default())?;
/// assert!(mazewright::svg(&maze).contains("<svg"));
/// # Ok::<(), mazewright::SettingsError>(())
/// ```
#[expect(clippy::missing_panics_doc, reason = "every maze fits a page at the usual scale")]
pub fn svg(maze: &Maze) -> String {
    let page = Page::of(&[maze.into()], FigureStyle::default());
    page.expect("one maze fits a page at the usual scale").svg()
}

impl Page {
    pub(crate) fn svg(&self) -> String {
        let mut text = String::new();
        self.write_svg(&mut text).expect("writing to a string cannot fail");
        text
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let Self { width, height, cell, look, .. } = *self;
        let mut names = HashMap::new();
        let mut body = String::new();
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill-rule="evenodd">"#
        )?;
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="{}"/><defs>"#,
            hex(look.ink(BACKDROP))
        )?;
        let is_crowded =
            self.panels.iter().map(|panel| panel.sprites.len()).sum::<usize>() > MOST_USES;
        for panel in &self.panels {
            let mut merged: HashMap<Sprite, Vec<Pos>> = HashMap::new();
            for &(pos, sprite) in
                panel.sprites.iter().filter(|(_, sprite)| is_crowded && !sprite.is_figure())
            {
                merged.entry(sprite).or_default().push(pos);
            }
            writeln!(
                body,
                r#"<g transform="translate({} {}) scale({cell}) translate(.5 .5)">"#,
                panel.origin.0, panel.origin.1
            )?;
            for &(pos, sprite) in &panel.sprites {
                let unused = names.len();
                let name = *names.entry(sprite).or_insert(unused);
                if name == unused {
                    define(out, name, sprite, look)?;
                    if is_crowded {
                        define_pattern(out, name)?;
                    }
                }
                match merged.get_mut(&sprite) {
                    Some(cells) => fill_runs(&mut body, name, &std::mem::take(cells))?,
                    None => writeln!(
                        body,
                        r##"<use xlink:href="#s{name}" x="{}" y="{}"/>"##,
                        pos.x, pos.y
                    )?,
                }
            }
            writeln!(body, "</g>")?;
            for ((x, top), line) in &panel.caption {
                let y = top + LETTER.1 * 3 / 4;
                let fill = hex(look.ink(PILL));
                let line = html_escape::encode_text(line);
                writeln!(
                    body,
                    r#"<text x="{x}" y="{y}" fill="{fill}" font-family="sans-serif" font-size="12" text-anchor="middle">{line}</text>"#
                )?;
            }
        }
        writeln!(out, "</defs>\n{body}</svg>")
    }
}

/// Defines a pattern. The pattern is several cells wide, since librsvg draws nothing of one that is smaller than a
/// pixel.
fn define_pattern(out: &mut String, name: usize) -> fmt::Result {
    write!(
        out,
        r#"<pattern id="p{name}" patternUnits="userSpaceOnUse" x="-.5" y="-.5" width="8" height="8">"#
    )?;
    for (x, y) in square(0, 7) {
        write!(out, r##"<use xlink:href="#s{name}" x="{x}.5" y="{y}.5"/>"##)?;
    }
    writeln!(out, "</pattern>")
}

/// Fills the runs of neighbouring cells. `cells` must be in reading order.
fn fill_runs(out: &mut String, name: usize, cells: &[Pos]) -> fmt::Result {
    let runs: Vec<&[Pos]> = cells.chunk_by(|a, b| a.offset(1, 0) == *b).collect();
    for runs in runs.chunks(RUNS_A_PATH) {
        write!(out, r#"<path fill="url(#p{name})" fill-rule="nonzero" d=""#)?;
        for run in runs {
            write!(
                out,
                "M{} {}h{2}v1h-{2}z",
                run[0].x as f32 - 0.5,
                run[0].y as f32 - 0.5,
                run.len()
            )?;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

fn hex([r, g, b]: Colour) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

fn define(out: &mut String, name: usize, sprite: Sprite, look: Look) -> fmt::Result {
    let reach = if sprite.is_figure() { 1.0 } else { 0.5 + OVERLAP };
    let last = (reach * SAMPLES).round() as i32;
    let layers_at = |(x, y): Sample| {
        let mut layers: Vec<Layer> = Vec::new();
        sprite.layers_at((x as f32 / SAMPLES, y as f32 / SAMPLES), SAMPLES, &mut |layer| {
            layers.push(layer);
        });
        ((x, y), layers)
    };
    let field: HashMap<Sample, Vec<Layer>> = square(-last, last).map(layers_at).collect();
    write!(out, r#"<g id="s{name}" transform="scale({})">"#, 1.0 / UNITS)?;
    for (index, layer) in field[&(0, 0)].iter().enumerate() {
        let path = trace(last, |sample| {
            field.get(&sample).map_or(f32::INFINITY, |layers| layers[index].distance)
        });
        if !path.is_empty() {
            write!(
                out,
                r#"<path fill="{}" opacity="{}" d="{path}"/>"#,
                hex(look.ink(layer.colour)),
                layer.opacity
            )?;
        }
    }
    writeln!(out, "</g>")
}

fn square(first: i32, last: i32) -> impl Iterator<Item = Sample> {
    (first..=last).flat_map(move |y| (first..=last).map(move |x| (x, y)))
}

/// The outlines of where `distance` is negative, by marching squares.
fn trace(last: i32, distance: impl Fn(Sample) -> f32) -> String {
    // A crossing is a sample inside and its neighbour outside. Each leads to the next.
    let mut next = BTreeMap::new();
    for (x, y) in square(-last - 1, last) {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        let corner = |index: usize| corners[index % 4];
        let inside = corners.map(|sample| distance(sample) < 0.0);
        for out in (0..4).filter(|&index| inside[index] && !inside[(index + 1) % 4]) {
            let back = (out + 2..out + 5).find(|index| inside[index % 4]).unwrap_or(out + 4);
            next.insert((corner(out), corner(out + 1)), (corner(back), corner(back - 1)));
        }
    }
    let point = |(inner, outer): (Sample, Sample)| {
        let share = distance(inner) / (distance(inner) - distance(outer));
        let along =
            |from: i32, to: i32| (from as f32 + share * (to - from) as f32) * UNITS / SAMPLES;
        (along(inner.0, outer.0), along(inner.1, outer.1))
    };
    let mut loops = Vec::new();
    while let Some((first, mut crossing)) = next.pop_first() {
        let mut points = vec![point(first)];
        while let Some(after) = next.remove(&crossing) {
            let from = points[points.len() - 1];
            let here = point(crossing);
            let to = point(after);
            let area = (here.0 - from.0) * (to.1 - from.1) - (here.1 - from.1) * (to.0 - from.0);
            if area.abs() > 0.5 {
                points.push(here);
            }
            crossing = after;
        }
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
        loops.push(format!("M{}Z", points.join(" ")));
    }
    loops.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        maze::picture::{PLAYABLE, maze},
        render::{FigureStyle, Subject},
    };

    #[test]
    fn a_disc_is_traced_as_one_round_outline() {
        let path = trace(20, |(x, y)| (x as f32).hypot(y as f32) - 12.0);
        let numbers: Vec<f32> =
            path.trim_matches(['M', 'Z']).split(' ').map(|word| word.parse().unwrap()).collect();
        assert!(
            numbers.len() > 40
                && numbers
                    .chunks(2)
                    .all(|at| (at[0].hypot(at[1]) - 12.0 * UNITS / SAMPLES).abs() < 0.2)
        );
    }

    #[test]
    fn a_large_maze_has_few_elements() {
        let maze = crate::Maze::new(crate::Grid::from_fn(crate::Size::clamped(300, 300), |pos| {
            crate::Tile::ALL[1 + (pos.x * pos.y % 7 % 2) as usize]
        }));
        let svg = Page::of(&[(&maze).into()], FigureStyle::default()).unwrap().svg();
        assert!(roxmltree::Document::parse(&svg).unwrap().descendants().count() < 5000);
    }

    #[test]
    fn a_caption_stays_text() {
        let maze = maze(PLAYABLE);
        let name = "<a href='x'>&é]]>";
        let subject = Subject { caption: vec![name.into(), "bell\u{7}".into()], ..(&maze).into() };
        let svg = Page::of(&[subject], FigureStyle::default()).unwrap().svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts = document
            .descendants()
            .filter(|node| node.has_tag_name("text"))
            .map(|node| node.text().unwrap());
        assert_eq!(texts.collect::<Vec<_>>(), [name, "bell\u{fffd}"]);
    }
}
