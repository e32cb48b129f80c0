//! Dragging a ghost's corner by its flag.

use super::tool::{Footprint, Gesture, GestureContext, Press};
use crate::{
    analysis::{Scatter, Survey, ghost_name},
    maze::{CellSet, Pos, Tile},
};

/// Trying every cell as a corner takes a frame or two up to this many cells. In a larger maze only the
/// cells that cannot be reached are shaded, and a lost ghost shows once the flag is there.
const MOST_TRIED: usize = 1000;

pub(crate) fn drag(ghost: usize, press: &Press<'_>) -> Box<dyn Gesture> {
    let survey = Survey::of(press.maze);
    let scatter = (survey.reach.count() <= MOST_TRIED).then(|| Scatter::of(&survey)).flatten();
    let is_bad = |&pos: &Pos| {
        !survey.reach.has(pos)
            || scatter.as_ref().is_some_and(|scatter| scatter.lost_walk(pos).is_some())
    };
    let forbidden = press.maze.grid.find(|tile| tile != Tile::Wall).filter(is_bad).collect();
    Box::new(FlagDrag { ghost, start: press.pos, corner: None, forbidden })
}

struct FlagDrag {
    ghost: usize,
    start: Pos,
    /// Where the corner lands, once the pointer has moved.
    corner: Option<Pos>,
    forbidden: CellSet,
}

impl Gesture for FlagDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        let has_moved = self.corner.is_some() || pos != self.start;
        let mirror = context.tool_state.mirror();
        let maze = context.draft.restart();
        let Some(&old) = maze.corners.get(self.ghost).filter(|_| has_moved) else { return };
        let bounds = maze.grid.area();
        let shown = bounds.grown(1).clamp(old);
        let new = bounds.clamp(shown.offset(pos.x - self.start.x, pos.y - self.start.y));
        let size = bounds.size();
        let owned = maze.ghost_corners().to_vec();
        for (from, to) in mirror
            .images(shown, size)
            .zip(mirror.images(new, size))
            .filter(|&(from, _)| from != shown)
        {
            if let Some(twin) = owned.iter().position(|&corner| corner == from) {
                maze.corners[twin] = to;
            }
        }
        maze.corners[self.ghost] = new;
        self.corner = Some(new);
    }

    fn target(&self) -> Option<Pos> {
        self.corner
    }

    fn commit(self: Box<Self>, _: &mut GestureContext<'_>) -> String {
        format!("{} corner", ghost_name(self.ghost))
    }

    fn hint(&self) -> Option<&'static str> {
        Some("The ghost cannot get to a corner on wall or on hatched floor · Esc cancels")
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        Some(Vec::new())
    }

    fn forbidden(&self) -> Option<&CellSet> {
        Some(&self.forbidden)
    }
}
