//! Two fingers, which pan and pinch.

use std::collections::BTreeMap;

use egui::{Pos2, TouchId, TouchPhase};

use crate::editor::ViewChange;

#[derive(Default)]
pub(super) struct Fingers {
    places: BTreeMap<TouchId, Pos2>,
    /// From when a second finger comes down until the last is lifted.
    is_pinching: bool,
}

impl Fingers {
    pub(super) fn is_pinching(&self) -> bool {
        self.is_pinching
    }

    /// The middle of the first two, and how far apart they are.
    fn span(&self) -> Option<(Pos2, f32)> {
        let mut places = self.places.values();
        let first = *places.next()?;
        let second = *places.next()?;
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
    }

    pub(super) fn touch(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        pos: Pos2,
    ) -> Option<[ViewChange; 2]> {
        let before = self.span();
        match phase {
            TouchPhase::Start | TouchPhase::Move => self.places.insert(id, pos),
            TouchPhase::End | TouchPhase::Cancel => self.places.remove(&id),
        };
        self.is_pinching = self.places.len() > usize::from(!self.is_pinching);
        let ((from, was_apart), (to, apart)) = before.zip(self.span())?;
        (phase == TouchPhase::Move)
            .then(|| [ViewChange::Pan(to - from), ViewChange::ZoomAbout(to, apart / was_apart)])
    }
}
