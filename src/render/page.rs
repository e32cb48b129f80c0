//! A figure laid out: mazes as sprites, and their captions. Pixels and SVG are both drawn from it.

use serde::{Deserialize, Serialize};

use super::{Look, Pieces, Sprite, decorations, sprite_at};
use crate::maze::{Maze, Pos, abridged};

/// The most pixels along a side.
const MAX_SIDE: usize = 12_000;
/// The width and the height of a caption's letter, in pixels.
pub(super) const LETTER: (usize, usize) = (7, 16);
/// A slot is at least this wide, so that a caption fits under a small maze.
const NARROWEST_SLOT: usize = 30 * LETTER.0;

/// What an exported figure shows. It is stored with the preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a stored switch")]
pub(crate) struct FigureStyle {
    pub(crate) look: Look,
    /// Pixels a cell. `None` is 24, or 8 on a sheet, and fewer for a large maze.
    pub(crate) scale: Option<usize>,
    pub(crate) flags: bool,
    pub(crate) routes: bool,
    pub(crate) deaths: bool,
    pub(crate) locks: bool,
}

impl Default for FigureStyle {
    fn default() -> Self {
        Self {
            look: Look::Screen,
            scale: None,
            flags: true,
            routes: false,
            deaths: false,
            locks: false,
        }
    }
}

impl FigureStyle {
    pub(crate) const MAX_SCALE: usize = 256;
}

/// A maze that is drawn in a figure.
pub(crate) struct Subject<'a> {
    pub(crate) maze: &'a Maze,
    /// Drawn over the ground and under the markers.
    pub(crate) overlay: Vec<(Pos, Sprite)>,
    pub(crate) caption: Vec<String>,
}

impl<'a> From<&'a Maze> for Subject<'a> {
    fn from(maze: &'a Maze) -> Self {
        Self { maze, overlay: Vec::new(), caption: Vec::new() }
    }
}

pub(super) struct Panel {
    /// The pixel at the top left of cell 0,0.
    pub(super) origin: (usize, usize),
    /// The sprites in drawing order, the lowest first.
    pub(super) sprites: Vec<(Pos, Sprite)>,
    /// Each line with the pixel at the middle of its top.
    pub(super) caption: Vec<((usize, usize), String)>,
}

pub(crate) struct Page {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) cell: usize,
    pub(super) look: Look,
    pub(super) panels: Vec<Panel>,
}

impl Page {
    /// Lays `subjects` out in rows, each inside a margin one cell wide.
    pub(crate) fn of(subjects: &[Subject<'_>], style: FigureStyle) -> Result<Self, String> {
        let most =
            |measure: fn(&Subject<'_>) -> usize| subjects.iter().map(measure).max().unwrap_or(1);
        let across = most(|it| it.maze.grid.size().width() as usize);
        let down = most(|it| it.maze.grid.size().height() as usize);
        let lines = most(|subject| subject.caption.len());
        let columns = (subjects.len() * 3 / 2).isqrt().max(1);
        let (usual, narrowest) = if lines == 0 { (24, 0) } else { (8, NARROWEST_SLOT) };
        let cell = style.scale.unwrap_or((4096 / across.max(down) / columns).clamp(4, usual));
        let slot =
            (((across + 2) * cell).max(narrowest), (down + 2) * cell + lines * (LETTER.1 + 4));
        let width = columns * slot.0;
        let height = subjects.len().div_ceil(columns) * slot.1;
        if width.max(height) > MAX_SIDE {
            return Err(format!(
                "the figure would be {width}×{height} pixels, and the limit is {MAX_SIDE} a side; choose a smaller scale"
            ));
        }
        let panel = |(index, subject): (usize, &Subject<'_>)| {
            let left = index % columns * slot.0;
            let top = index / columns * slot.1;
            let caption = subject.caption.iter().enumerate().map(|(line, text)| {
                let text =
                    abridged(&text.replace(is_unprintable, "\u{fffd}"), slot.0 / LETTER.0 - 2);
                ((left + slot.0 / 2, top + (down + 2) * cell + line * LETTER.1), text)
            });
            let indent = (slot.0 - subject.maze.grid.size().width() as usize * cell) / 2;
            Panel {
                origin: (left + indent, top + cell),
                sprites: subject.sprites(style.flags),
                caption: caption.collect(),
            }
        };
        Ok(Self {
            width,
            height,
            cell,
            look: style.look,
            panels: subjects.iter().enumerate().map(panel).collect(),
        })
    }
}

/// Whether XML forbids this character.
fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

impl Subject<'_> {
    fn sprites(&self, has_flags: bool) -> Vec<(Pos, Sprite)> {
        let grid = &self.maze.grid;
        let far_outside = &grid.far_outside();
        let layer = |layer: usize| {
            grid.area().cells().filter_map(move |pos| {
                Some((pos, sprite_at(grid, far_outside, pos, Pieces::Shown)[layer]?))
            })
        };
        let decorations =
            decorations(self.maze, if has_flags { Pieces::Shown } else { Pieces::Hidden });
        layer(0)
            .chain(self.overlay.iter().copied())
            .chain(layer(1))
            .chain(layer(2))
            .chain(decorations)
            .collect()
    }
}
