//! Dragging something as far as it will go.
//!
//! The result depends only on the start and the offset, so that dragging back restores every pill.

use super::moving::Movable;
use crate::maze::{Dir, Maze, Pos};

/// A state is kept every so many cells, which bounds the work for one move of the pointer.
const STRIDE: i32 = 32;

/// The maze and the thing, `offset` from where it began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DragState {
    pub(crate) maze: Maze,
    pub(crate) held: Movable,
    pub(crate) offset: Pos,
}

impl DragState {
    /// Moves the thing `cells` further, or as far as it can go.
    fn onward(&self, dir: Dir, cells: i32) -> Self {
        let mut state = self.clone();
        for done in 0..cells {
            if state.held.step(&mut state.maze, dir).is_none() {
                return self.onward(dir, done);
            }
            state.offset = state.offset.next(dir);
        }
        state
    }
}

/// The way from a start to the last offset: first up or down, and then sideways.
pub(crate) struct DragPath {
    start: DragState,
    passed: Vec<DragState>,
}

impl DragPath {
    pub(crate) fn starting(maze: Maze, held: Movable) -> Self {
        Self { start: DragState { maze, held, offset: Pos::default() }, passed: Vec::new() }
    }

    pub(crate) fn into_start(self) -> DragState {
        self.start
    }

    pub(crate) fn start(&self) -> &DragState {
        &self.start
    }

    /// `wanted`, without the directions in which it never goes.
    pub(crate) fn allowed(&self, wanted: Pos) -> Pos {
        let held = &self.start.held;
        let along =
            |dir: Dir, cells: i32| if held.may_go(dir) && !held.is_pinned(dir) { cells } else { 0 };
        Pos::new(along(Dir::Right, wanted.x), along(Dir::Down, wanted.y))
    }

    pub(crate) fn towards(&mut self, wanted: Pos) -> DragState {
        let target = self.allowed(wanted);
        let is_within = |cells: i32, most: i32| (most.min(0)..=most.max(0)).contains(&cells);
        self.passed.retain(|&DragState { offset: Pos { x, y }, .. }| {
            (x == 0 && is_within(y, target.y)) || (y == target.y && is_within(x, target.x))
        });
        let mut state = self.passed.last().unwrap_or(&self.start).clone();
        for forward in [Dir::Down, Dir::Right] {
            loop {
                let from = state.offset;
                let left = if forward == Dir::Down { target.y - from.y } else { target.x - from.x };
                state = state.onward(
                    if left < 0 { forward.opposite() } else { forward },
                    left.abs().min(STRIDE),
                );
                if state.offset.distance(from) < STRIDE.unsigned_abs() {
                    break;
                }
                self.passed.push(state.clone());
            }
        }
        state
    }
}
