//! Edits that may take a while: generating, re-rolling and repairing.

use std::{sync::atomic::AtomicBool, task::Poll, time::Duration};

use super::{Editor, Prompt, document::Revision, job::Job, saving::Saving};
use crate::{
    analysis::{Problem, check},
    generate::{Settings, generate_until, reroll},
    maze::{Maze, Random, counted},
    render::Thumbnail,
    repair::{Repair, fix_errors, fix_one},
};

/// Work that ends within this time seems instant, and never shows as running.
const PATIENCE: Duration = Duration::from_millis(60);
const GALLERY_SIZE: usize = 12;
const GALLERY_PIXELS: usize = 340;

pub(super) struct Task {
    /// Such as "Generating".
    doing: &'static str,
    label: &'static str,
    job: Job<Outcome>,
    /// Set if the result builds on the maze, and so is void once that has changed.
    based_on: Option<Revision>,
    then_save: Option<Saving>,
}

/// The new maze and what to tell the user, or only why there is none.
type Outcome = Result<(Maze, String), String>;

/// The repair of the problem whose Fix button is under the pointer.
pub(super) struct Preview {
    problem: Problem,
    revision: Revision,
    job: Job<Option<Repair>>,
}

/// One maze of the gallery.
pub(crate) struct Candidate {
    pub(crate) seed: u64,
    pub(crate) thumbnail: Thumbnail,
    maze: Maze,
}

impl Editor {
    /// What is running, if anything is.
    pub(crate) fn busy_with(&self) -> Option<&'static str> {
        self.task.as_ref().map(|task| task.doing)
    }

    fn start_task(
        &mut self,
        (doing, label): (&'static str, &'static str),
        work: impl FnOnce(&Maze, &AtomicBool) -> Outcome + Send + 'static,
    ) -> &mut Task {
        self.settle();
        let maze = self.maze().clone();
        let mut job = Job::start(&self.services.wake, move |cancelled| work(&maze, cancelled));
        job.wait(PATIENCE);
        self.task.insert(Task {
            doing,
            label,
            job,
            based_on: Some(self.document.revision()),
            then_save: None,
        })
    }

    pub(super) fn poll_task(&mut self) {
        if !self.is_at_rest() {
            return;
        }
        let Some(outcome) = self.task.as_mut().and_then(|task| task.job.take()) else { return };
        let Some(task) = self.task.take() else { return };
        match outcome {
            Ok(_) if task.based_on.is_some_and(|revision| revision != self.document.revision()) => {
                return self.say(format!(
                    "{} was dropped, because the maze changed meanwhile.",
                    task.doing
                ));
            }
            Ok((new, notice)) => {
                self.edit(task.label, |maze| *maze = new);
                self.say(notice);
            }
            Err(why) => self.say(why),
        }
        if let Some(saving) = task.then_save {
            self.save_checked(saving);
        }
    }

    /// Returns whether a task was running.
    pub(crate) fn cancel_task(&mut self) -> bool {
        self.task
            .take()
            .inspect(|task| self.say(format!("{} was cancelled.", task.doing)))
            .is_some()
    }

    /// The generator's settings, or `None` after saying what is wrong with them.
    fn valid_settings(&mut self) -> Option<Settings> {
        let settings = self.preferences.generator.clone();
        settings
            .validate()
            .inspect_err(|why| self.say(format!("Cannot generate: {why}.")))
            .ok()
            .map(|()| settings)
    }

    fn next_seed(&self) -> u64 {
        if self.preferences.seed_locked {
            self.preferences.generator.seed
        } else {
            Random::fresh_seed()
        }
    }

    pub(super) fn generate(&mut self) {
        let Some(mut settings) = self.valid_settings() else { return };
        settings.seed = self.next_seed();
        self.preferences.generator.seed = settings.seed;
        let task = self.start_task(("Generating", "Generate"), move |_, cancelled| {
            let maze = generate_until(&settings, cancelled).map_err(|why| why.to_string())?;
            Ok((maze, format!("Generated from seed {}.", settings.seed)))
        });
        task.based_on = None;
        self.poll_task();
    }

    pub(super) fn reroll(&mut self) {
        let Some(area) = self.tools.selection else { return };
        let (mirror, algorithm, seed) =
            (self.tools.mirror, self.preferences.generator.algorithm, self.next_seed());
        self.start_task(("Re-rolling", "Re-roll"), move |maze, cancelled| {
            let new = reroll(maze, area, mirror, algorithm, seed, cancelled)
                .map_err(|why| why.to_string())?;
            Ok((new, "Re-rolled the selection. Do it again for another layout.".into()))
        });
        self.poll_task();
    }

    pub(super) fn fix_all(&mut self, then_save: Option<Saving>) {
        let task = self.start_task(("Repairing", "Fix all"), |maze, cancelled| {
            let repair = fix_errors(maze, cancelled);
            let left = check(&repair.maze).iter().filter(|problem| problem.is_error()).count();
            let state = if left == 0 {
                "No error is left.".into()
            } else {
                format!("Found no repair for {}.", counted(left, "error"))
            };
            let notice = [state].into_iter().chain(repair.steps).collect::<Vec<_>>().join(" ");
            Ok((repair.maze, notice))
        });
        task.then_save = then_save;
        self.poll_task();
    }

    pub(crate) fn fix(&mut self, problem: Problem) {
        self.start_task(("Repairing", "Fix"), move |maze, cancelled| {
            let repair = fix_one(maze, &problem, cancelled)
                .ok_or("Found no repair for this that does not cause another error.")?;
            Ok((repair.maze, repair.steps.join(" ")))
        });
        self.poll_task();
    }

    /// What Fix would do. `None` if no repair was found.
    pub(crate) fn preview_fix(&mut self, problem: &Problem) -> Poll<Option<&Repair>> {
        let revision = self.document.revision();
        self.preview.take_if(|preview| preview.revision != revision || preview.problem != *problem);
        let preview = self.preview.get_or_insert_with(|| {
            let (maze, target) = (self.document.maze().clone(), problem.clone());
            let mut job = Job::start(&self.services.wake, move |cancelled| {
                fix_one(&maze, &target, cancelled)
            });
            job.wait(PATIENCE / 6);
            Preview { problem: problem.clone(), revision, job }
        });
        preview.job.get().map_or(Poll::Pending, |repair| Poll::Ready(repair.as_ref()))
    }

    pub(super) fn open_gallery(&mut self) {
        let first = self.next_seed();
        self.show_gallery(first);
    }

    /// Shows candidates with seeds running up from `first`.
    pub(super) fn show_gallery(&mut self, first: u64) {
        let Some(settings) = self.valid_settings() else { return };
        let start = |index: usize| {
            let settings = Settings { seed: first.wrapping_add(index as u64), ..settings.clone() };
            Job::start(&self.services.wake, move |cancelled| {
                let maze = generate_until(&settings, cancelled).ok()?;
                Some(Candidate {
                    seed: settings.seed,
                    thumbnail: Thumbnail::of(&maze, GALLERY_PIXELS),
                    maze,
                })
            })
        };
        self.prompt = Some(Prompt::Gallery {
            next_seed: first.wrapping_add(GALLERY_SIZE as u64),
            candidates: (0..GALLERY_SIZE).map(start).collect(),
        });
    }

    pub(crate) fn take_candidate(&mut self, index: usize) {
        let Some(Prompt::Gallery { candidates, .. }) = &mut self.prompt else { return };
        let Some(candidate) = candidates.get_mut(index).and_then(Job::take).flatten() else {
            return;
        };
        self.prompt = None;
        self.preferences.generator.seed = candidate.seed;
        self.edit("Generate", |maze| *maze = candidate.maze);
        self.say(format!("Generated from seed {}.", candidate.seed));
    }
}
