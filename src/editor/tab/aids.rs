//! Starts a tab's aids and advice, and takes in what they have made.

use std::time::Duration;

use super::{Activity, StepNotes, Tab};
use crate::{
    analysis::Problem,
    edit::markers::follow_corridors,
    editor::{
        job::{Job, Latest, PATIENCE},
        services::Services,
        tools::Moved,
        work::{Aid, AidOutput, Change, FindRepair, Refusal},
    },
    generate::{Basis, Recipe, Settings},
    maze::{Maze, Symmetry},
    rating::{Direction, Suggestion},
};

/// A dragged house must rest this long before the maze heals. A cancelled job takes a while to stop, so a job for
/// every cell of a quick drag would leave the window no core.
const HOUSE_REST: Duration = Duration::from_millis(50);

/// The suggestions for a maze, a symmetry and a direction.
pub(crate) type Advice = Latest<(Maze, Symmetry, Direction), Vec<Suggestion>>;

impl Tab {
    pub(crate) fn start_aid(&mut self, aid: Aid, services: &Services) {
        self.end_activity();
        self.activity = Activity::Waiting(aid.doing(), Job::start(services, aid).waited(PATIENCE));
    }

    /// Starts the move of the house that a gesture has ended on before its job could start.
    pub(crate) fn land_house(&mut self, services: &Services) {
        if self.drag().is_none()
            && let Some(wish) = self.tool_state.house_move.take()
        {
            self.start_aid(Aid::MoveHouse(wish), services);
        }
    }

    /// Heals the maze round a house that is being dragged. A newer place cancels the job of an older one.
    /// Returns how soon it must be called again, if it waits for the house to rest.
    pub(super) fn heal(&mut self, services: &Services) -> Option<Duration> {
        let (now, mut wait) = ((services.clock)(), None);
        self.with_drag(|drag, context| {
            if context.tool_state.house_move.is_some() {
                drag.healing = None;
                wait = (*drag.rests_since.get_or_insert(now) + HOUSE_REST)
                    .checked_sub(now)
                    .filter(|left| !left.is_zero());
            }
            if let Some(wish) = context.tool_state.house_move.take_if(|_| wait.is_none()) {
                drag.healing = Some(Job::start(services, Aid::MoveHouse(wish)));
            }
            let Some(job) = drag.healing.as_mut().filter(|job| job.result().is_none()) else {
                return;
            };
            job.poll();
            match job.result() {
                Some(Ok(Ok(output))) => context.draft.extend().clone_from(&output.maze),
                Some(Ok(Err(Refusal { why, .. })) | Err(why)) => context.say(why),
                None => {}
            }
        });
        wait
    }

    /// Whether a lifted house is on show, whose loose ends are no fault of the user's.
    pub(super) fn is_healing(&self) -> bool {
        let job = self.drag().and_then(|drag| drag.healing.as_ref());
        self.tool_state.house_move.is_some() || job.is_some_and(|job| job.result().is_none())
    }

    /// What the aid that the tab waits for has made, once it has ended and not failed.
    pub(crate) fn take_output(&mut self) -> Option<AidOutput> {
        let Activity::Waiting(_, job) = &mut self.activity else { return None };
        let result = job.take()?;
        self.activity = Activity::Idle;
        let refusal = match result.unwrap_or_else(|why| Err(why.into())) {
            Ok(output) => return Some(output),
            Err(refusal) => refusal,
        };
        self.reveal(&refusal.cells);
        self.say(refusal.why);
        None
    }

    /// Takes in what an aid has made, as one step.
    pub(crate) fn apply(&mut self, output: AidOutput) {
        let (label, mut new) = (&output.label, output.maze.into_maze());
        match output.change {
            Change::Generated(recipe, symmetry) => {
                self.has_loose_corners &= !recipe.basis.is_new();
                if self.has_loose_corners {
                    follow_corridors(&mut new, self.maze());
                }
                if self.keep_change(label, new, |tab| tab.adopt(*recipe, symmetry)) {
                    self.document
                        .history
                        .note(|notes| StepNotes { brings_settings: true, ..notes });
                }
            }
            Change::MovedHouse(before) => {
                self.edit(label, |maze| *maze = new);
                self.tool_state.moved =
                    Moved::of_house(*before, self.maze(), self.tool_state.mirror());
            }
            Change::Tuned => _ = self.keep_change(label, new, |tab| tab.meter.rebase()),
            Change::Edited | Change::Converted(_) => _ = self.keep_change(label, new, |_| {}),
        }
        self.notice = Some(output.notice).filter(|notice| !notice.is_empty());
        self.reveal(&output.marked);
    }

    /// Takes the settings with which the maze on show has just been generated.
    fn adopt(&mut self, recipe: Recipe, symmetry: Symmetry) {
        let Settings { junctions, bends, seed, .. } = recipe.settings;
        let settings = &mut self.tool_state.settings;
        *settings = Settings { symmetry, seed, ..settings.clone() }.with_aims([junctions, bends]);
        self.document
            .history
            .amend(|lineage| (lineage.settings, lineage.recipe) = (settings.clone(), None));
        if !matches!(recipe.basis, Basis::Part(..)) {
            // A selection would make the next Generate a small one.
            self.tool_state.selection = None;
            self.document.note_start(Some(recipe));
            self.meter.rebase();
        }
    }

    pub(crate) fn preview_fix(&mut self, problem: Option<Problem>, services: &Services) {
        self.fix_preview = problem.map_or_else(Latest::default, |problem| {
            let job = Job::start(services, FindRepair(self.maze().clone(), problem.clone()));
            Latest::new((problem, self.document.revision()), job.waited(PATIENCE / 6))
        });
    }

    /// The direction and the job of the advice that is on show.
    pub(crate) fn advice(&self) -> Option<(Direction, &Job<Vec<Suggestion>>)> {
        let ((maze, mirror, direction), job) = self.advice.get()?;
        (*mirror == self.tool_state.mirror() && maze == self.maze()).then_some((*direction, job))
    }

    /// The suggested edits, once they are known.
    pub(crate) fn suggestions(&self) -> &[Suggestion] {
        self.advice().and(self.advice.output()).map_or(&[], Vec::as_slice)
    }
}
