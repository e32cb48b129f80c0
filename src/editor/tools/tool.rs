//! What a tool is, and what it is given to work with.

use super::lift::Lift;
use crate::{
    editor::{draft::Draft, shortcut::Shortcut},
    maze::{Area, Dir, Maze, Pos, Symmetry, Tile},
    sculpt::Stage,
};

#[derive(Debug)]
pub(crate) struct Tool {
    pub(crate) name: &'static str,
    pub(crate) key: Shortcut,
    /// What the buttons do.
    pub(crate) hint: &'static str,
    pub(crate) icon: &'static [Ink],
    pub(crate) kind: ToolKind,
    /// Whether it needs two cells, so that from the keyboard Enter starts it and Enter ends it.
    pub(crate) spans: bool,
    /// What a press would do, and where.
    pub(crate) footprint: fn(&Aim<'_>) -> Vec<Footprint>,
    /// Where an arrow key takes hold to nudge something, if it does that and not move the cursor.
    pub(crate) grip: fn(&Aim<'_>, Dir) -> Option<Pos>,
    pub(crate) start: fn(&Aim<'_>) -> Start,
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    /// It lays the chosen code, and floor with the right button.
    Paints,
    Selects,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint(pub(crate) Area, pub(crate) Cue);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Own,
    Image,
    /// It can be dragged.
    Lit,
    Opens,
    Closes,
}

/// The first of `areas` is a tool's own, and the others are its mirror images.
pub(super) fn with_images(areas: impl Iterator<Item = Area>) -> Vec<Footprint> {
    areas
        .enumerate()
        .map(|(index, area)| Footprint(area, if index == 0 { Cue::Own } else { Cue::Image }))
        .collect()
}

/// One mark of an icon, in a square from -8 to 8.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ink {
    Line(&'static [(f32, f32)]),
    Outline(&'static [(f32, f32)]),
    Solid(&'static [(f32, f32)]),
    /// A centre and a radius.
    Dot(f32, f32, f32),
}

/// Where and how the user is working in one maze.
#[derive(Clone, Debug)]
pub(crate) struct Hand {
    pub(crate) mirror: Symmetry,
    /// False while the mirror is only what the maze was found to have.
    pub(crate) is_mirror_chosen: bool,
    pub(crate) selection: Option<Area>,
    /// The cell of the last click or arrow key.
    pub(crate) cursor: Pos,
    /// The cell under the pointer, unless an arrow key was used since.
    pub(crate) hover: Option<Pos>,
    /// Whether the arrow keys are in use, so that the cursor should show.
    pub(crate) by_keyboard: bool,
    /// The selection's last move or paste, and the maze that it left.
    pub(super) landed: Option<(Lift, Maze)>,
    pub(crate) moved: Option<Moved>,
}

/// The Move tool's last drags of one thing. While nothing else changes the next goes on from
/// where they began, so that dragging back restores every pill.
#[derive(Clone, Debug)]
pub(crate) struct Moved {
    pub(super) start: Stage,
    pub(super) left_at: Stage,
}

impl Hand {
    pub(crate) fn with_mirror(mirror: Symmetry) -> Self {
        Self {
            mirror,
            is_mirror_chosen: false,
            selection: None,
            cursor: Pos::new(1, 1),
            hover: None,
            by_keyboard: false,
            landed: None,
            moved: None,
        }
    }

    pub(crate) fn choose_mirror(&mut self, mirror: Symmetry) {
        (self.mirror, self.is_mirror_chosen) = (mirror, true);
    }

    /// The cell that a command applies to.
    pub(crate) fn target(&self) -> Pos {
        self.hover.unwrap_or(self.cursor)
    }
}

/// A press, made or only aimed. `pos` may lie off the grid.
pub(crate) struct Aim<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) hand: &'a Hand,
    pub(crate) pos: Pos,
    pub(crate) tile: Tile,
}

impl Aim<'_> {
    pub(super) fn is_near_grid(&self) -> bool {
        self.maze.grid.area().grown(1).contains(self.pos)
    }
}

/// The footprint of a tool that ignores the mirror.
pub(super) fn own_cell(aim: &Aim<'_>) -> Vec<Footprint> {
    vec![Footprint(Area::of_cell(aim.pos), Cue::Own)]
}

/// What a press begins.
pub(crate) enum Start {
    Nothing,
    Choose(Tile),
    Gesture(Box<dyn Gesture>),
}

/// What a gesture may change.
pub(crate) struct Sheet<'a> {
    pub(crate) draft: &'a mut Draft,
    pub(crate) hand: &'a mut Hand,
}

/// One use of a tool, from press to release. Aborting needs no code: the draft is rewound.
pub(crate) trait Gesture {
    /// Drafts the result as it is with the pointer at `pos`.
    fn preview(&mut self, sheet: &mut Sheet<'_>, pos: Pos);

    /// The name of its step in the history.
    fn commit(self: Box<Self>, sheet: &mut Sheet<'_>) -> String;

    /// What the buttons do, if not the usual.
    fn hint(&self) -> Option<&'static str> {
        None
    }

    /// What to show in place of the tool's footprint.
    fn footprint(&self) -> Option<Vec<Footprint>> {
        None
    }

    /// Whether a release now is a plain click, which is meant for the tool.
    fn passes_click_on(&self) -> bool {
        false
    }
}

/// A gesture that is only a name and a preview.
pub(super) fn gesture(
    label: impl Into<String>,
    preview: impl FnMut(&mut Sheet<'_>, Pos) + 'static,
) -> Start {
    struct Plain<F>(String, F);

    impl<F: FnMut(&mut Sheet<'_>, Pos)> Gesture for Plain<F> {
        fn preview(&mut self, sheet: &mut Sheet<'_>, pos: Pos) {
            self.1(sheet, pos);
        }

        fn commit(self: Box<Self>, _: &mut Sheet<'_>) -> String {
            self.0
        }
    }
    Start::Gesture(Box::new(Plain(label.into(), preview)))
}
