//! What a tab does with its versions: goes to one, takes a part of one, and rates them.

use super::{StepNotes, Tab};
use crate::{
    editor::{
        draft::Revision,
        job::{Job, Latest},
        services::Services,
        work::{Appraisal, Appraise},
    },
    maze::{Area, CellSet, Maze},
};

impl Tab {
    /// Goes so many versions on or back. A maze that is no version yet becomes the newest first.
    pub(crate) fn step_through_versions(&mut self, places: isize) {
        self.end_activity();
        self.document.keep_version();
        let versions = self.document.versions();
        match versions
            .current()
            .and_then(|place| versions.all.get(place.checked_add_signed(places)?))
        {
            Some(version) => self.go_to_version(version.id),
            None if places < 0 => self.say("This is the first version."),
            None => self.say("This is the newest version."),
        }
    }

    /// Makes one step to the version's maze and settings.
    pub(crate) fn go_to_version(&mut self, id: Revision) {
        self.end_activity();
        let Some(version) = self.document.versions().get(id) else { return };
        let (maze, lineage) = (Maze::clone(&version.maze), version.lineage.clone());
        self.document.keep_version();
        if self.replace("Go to a version", maze) {
            self.document.history.note(|notes| StepNotes { brings_settings: true, ..notes });
            self.meter.rebase();
        }
        self.say(format!("This version: {}.", lineage.words()));
        self.tool_state.settings = lineage.settings.clone();
        self.document.inherit(lineage);
    }

    /// Why the selection cannot be taken from `other`, if it cannot.
    pub(crate) fn why_not_take_from(&self, other: &Maze) -> Option<&'static str> {
        if other.grid.size() == self.maze().grid.size() {
            self.tool_state.selection.is_none().then_some("Select the part to take first (S).")
        } else {
            Some("That version has another size.")
        }
    }

    /// Brings back the selection and its mirror images as a version has them.
    pub(crate) fn take_selection_from(&mut self, id: Revision) {
        self.end_activity();
        let Some(other) = self.document.versions().get(id).map(|version| version.maze.clone())
        else {
            return;
        };
        if let Some(why) = self.why_not_take_from(&other) {
            return self.say(why);
        }
        let images =
            self.tool_state.mirror().area_images(self.selected_or_all(), other.grid.size());
        let part: CellSet = images.flat_map(Area::cells).collect();
        let mut combined = self.maze().clone();
        take_part(&mut combined, &other, &part);
        let has_other_locks = combined.locks != self.maze().locks;
        let is_step = self.keep_change("Two versions combined", combined, |_| {});
        self.say(match (is_step, has_other_locks) {
            (false, _) => "That version has the same cells there.",
            (true, false) => "Took the selection from that version.",
            (true, true) => {
                "Took the selection from that version, and its locks in place of yours."
            }
        });
    }

    /// What is known so far of the maze on show.
    pub(crate) fn appraisal(&self) -> Appraisal {
        Appraisal::of(self.findings(), self.meter.rating())
    }

    /// The current version takes the meter's figure. The others are rated one by one, the newest first.
    pub(super) fn appraise_versions(&mut self, services: &Services) {
        let is_known = self.meter.is_settled() && self.is_checked() && !self.has_open_draft();
        let own = is_known.then(|| self.appraisal());
        let versions = &mut self.document.history.versions;
        if let Some((place, own)) = versions.current().zip(own) {
            // The meter starts afresh on each visit, and the version keeps the figure that rests on the most games.
            let kept = &mut versions.all[place].appraisal;
            *kept = kept.filter(|kept| kept.games > own.games).or(Some(own));
        }
        self.appraising.poll(|_| !self.meter.is_at_work());
        if let Some((&id, job)) = self.appraising.get() {
            let Some(result) = job.result() else { return };
            for version in versions.all.iter_mut().filter(|version| version.id == id) {
                version.appraisal = Some(result.clone().unwrap_or(Appraisal::UNKNOWN));
            }
        }
        let next = versions.all.iter().rfind(|version| version.appraisal.is_none());
        self.appraising = next.filter(|_| is_known && !self.meter.is_at_work()).map_or_else(
            Latest::default,
            |version| {
                Latest::new(
                    version.id,
                    Job::start(services, Appraise(Maze::clone(&version.maze), version.id)),
                )
            },
        );
    }
}

/// Copies the cells of `part` from `other`, with their locks and with the corners and letters that stand on them.
fn take_part(maze: &mut Maze, other: &Maze, part: &CellSet) {
    for pos in part.cells() {
        maze.grid.place(pos, other.grid.at(pos));
        maze.set_locked(pos, other.is_locked(pos));
    }
    for (corner, &taken) in
        maze.corners.iter_mut().zip(&other.corners).filter(|(_, taken)| part.has(**taken))
    {
        *corner = taken;
    }
    for (pos, letter) in other.symbols().into_iter().filter(|&(pos, _)| part.has(pos)) {
        maze.set_letter(pos, letter);
    }
}
