//! Dragging something as far as it will go.
//!
//! The result depends only on the start and the offset, so that dragging back restores every pill.

use super::moving::Movable;
use crate::maze::{Dir, Maze, Pos};

/// A stage is kept every so many cells, which bounds the work for one move of the pointer.
const STRIDE: i32 = 32;

/// The maze and the thing, `offset` from where it began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) maze: Maze,
    pub(crate) held: Movable,
    pub(crate) offset: Pos,
}

impl Stage {
    /// `cells` further, or as far as it can go.
    fn onward(&self, dir: Dir, cells: i32) -> Self {
        let mut stage = self.clone();
        for done in 0..cells {
            if stage.held.step(&mut stage.maze, dir).is_none() {
                return self.onward(dir, done);
            }
            stage.offset = stage.offset.next(dir);
        }
        stage
    }
}

/// The way from a start to the last offset: first up or down, and then sideways.
pub(crate) struct Trail {
    start: Stage,
    passed: Vec<Stage>,
}

impl Trail {
    pub(crate) fn starting(maze: Maze, held: Movable) -> Self {
        Self { start: Stage { maze, held, offset: Pos::default() }, passed: Vec::new() }
    }

    pub(crate) fn into_start(self) -> Stage {
        self.start
    }

    pub(crate) fn towards(&mut self, wanted: Pos) -> Stage {
        let held = &self.start.held;
        let along =
            |dir: Dir, cells: i32| if held.may_go(dir) && !held.is_pinned(dir) { cells } else { 0 };
        let target = Pos::new(along(Dir::Right, wanted.x), along(Dir::Down, wanted.y));
        let is_within = |cells: i32, most: i32| (most.min(0)..=most.max(0)).contains(&cells);
        self.passed.retain(|&Stage { offset: Pos { x, y }, .. }| {
            (x == 0 && is_within(y, target.y)) || (y == target.y && is_within(x, target.x))
        });
        let mut stage = self.passed.last().unwrap_or(&self.start).clone();
        for forward in [Dir::Down, Dir::Right] {
            loop {
                let from = stage.offset;
                let left = if forward == Dir::Down { target.y - from.y } else { target.x - from.x };
                stage = stage.onward(
                    if left < 0 { forward.opposite() } else { forward },
                    left.abs().min(STRIDE),
                );
                if stage.offset.distance(from) < STRIDE.unsigned_abs() {
                    break;
                }
                self.passed.push(stage.clone());
            }
        }
        stage
    }
}
