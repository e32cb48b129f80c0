//! One open maze, with everything that belongs to it alone.

mod activity;
mod aids;
mod document;
mod editing;
mod field;
mod history;
mod lineage;
mod live_check;
mod meter;
mod origin;
mod patch;
mod play_test;

mod revisiting;
mod versions;
mod view;

use std::time::Duration;

pub(crate) use activity::Activity;
pub(crate) use aids::Advice;
pub(crate) use document::Document;
pub(crate) use field::Field;

pub(crate) use history::StepNotes;
use live_check::LiveCheck;
use meter::LiveRating;
pub(crate) use origin::{FileState, SourceFile};
pub(crate) use play_test::{PlayTest, Player};
pub(crate) use versions::Version;

pub(crate) use view::{View, ViewChange};

use crate::{
    analysis::Problem,
    editor::{
        draft::Revision,
        explore::Explore,
        job::Latest,
        services::Services,
        tools::{Drag, ToolState},
        work::{Appraisal, Findings},
    },
    generate::Settings,
    maze::{Area, Maze, Pos},
    repair::Repair,
    storage::name_of,
};

/// Identifies a tab. An editor never uses an id twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TabId(pub(crate) u64);

pub(crate) struct Tab {
    pub(crate) id: TabId,
    /// The tab's name while it has no file.
    pub(crate) untitled_name: String,
    pub(crate) document: Document,
    pub(crate) tool_state: ToolState,
    /// What the last action did, or why it did nothing.
    pub(crate) notice: Option<String>,
    /// The cells of the problem that was last clicked.
    pub(crate) highlighted_area: Option<Area>,
    pub(crate) meter: LiveRating,
    pub(crate) advice: Advice,
    /// The map that Explore showed last.
    pub(crate) last_map: Option<Explore>,
    /// The repair of the problem whose Fix button is under the pointer.
    pub(crate) fix_preview: Latest<(Problem, Revision), Repair>,
    /// Whether the maze began as a new sketch, in which the corners that the user has not placed follow the corridors.
    has_loose_corners: bool,
    /// The rating of one version, which runs only while the meter rests.
    appraising: Latest<Revision, Appraisal>,
    activity: Activity,
    view: View,
    check: LiveCheck,
}

impl Tab {
    pub(crate) fn new(
        id: TabId,
        untitled_name: String,
        mut document: Document,
        canvas: View,
        settings: Settings,
    ) -> Self {
        document.history.amend(|lineage| lineage.settings = settings.clone());
        let check = LiveCheck::of(&document);
        Self {
            id,
            untitled_name,
            tool_state: ToolState::new(settings),

            notice: None,
            highlighted_area: None,
            meter: LiveRating::default(),
            advice: Advice::default(),
            last_map: None,
            appraising: Latest::default(),
            activity: Activity::Idle,
            view: canvas.fitted(document.maze().grid.size()),
            has_loose_corners: document.origin.is_none()
                && (check.findings.is_unfinished() || check.findings.has_room_to_grow),
            check,
            fix_preview: Latest::default(),
            document,
        }
    }

    pub(crate) fn name(&self) -> String {
        self.document.path().map_or_else(|| self.untitled_name.clone(), name_of)
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// The area that a command applies to: the selection, or else the whole maze.
    pub(crate) fn selected_or_all(&self) -> Area {
        self.tool_state.selection.unwrap_or(self.maze().grid.area())
    }

    /// The latest problems and figures. For a large maze they may lag behind the brush.
    pub(crate) fn findings(&self) -> &Findings {
        &self.check.findings
    }

    /// Whether the findings are for the maze on show.
    pub(crate) fn is_checked(&self) -> bool {
        self.findings().revision == self.document.revision()
    }

    /// Brings the findings up to date at once, for a command that depends on them.
    pub(crate) fn check_now(&mut self) {
        if !self.is_checked() {
            self.check = LiveCheck::of(&self.document);
        }
    }

    /// Whether a gesture or a field has changes that are not yet a step.
    pub(crate) fn has_open_draft(&self) -> bool {
        self.document.draft.is_open()
    }

    pub(crate) fn activity(&self) -> &Activity {
        &self.activity
    }

    pub(crate) fn play_test(&self) -> Option<&PlayTest> {
        if let Activity::Playing(test) = &self.activity { Some(test) } else { None }
    }

    pub(crate) fn play_test_mut(&mut self) -> Option<&mut PlayTest> {
        if let Activity::Playing(test) = &mut self.activity { Some(test) } else { None }
    }

    pub(crate) fn drag(&self) -> Option<&Drag> {
        if let Activity::Gesture(drag) = &self.activity { Some(drag) } else { None }
    }

    /// Whether nothing at all would be lost with it, not even a step to redo.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.document.is_modified()
            && self.document.history().steps() == 0
            && !matches!(self.activity, Activity::Waiting(..))
    }

    pub(crate) fn view(&self) -> View {
        self.play_test().map_or(self.view, |test| test.view)
    }

    pub(crate) fn change_view(&mut self, change: ViewChange) {
        let view = match &mut self.activity {
            Activity::Playing(test) => &mut test.view,
            _ => &mut self.view,
        };
        *view = view.after(change);
    }

    pub(crate) fn say(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    pub(crate) fn reveal(&mut self, cells: &[Pos]) {
        let bounds = self.maze().grid.area().grown(1);
        self.highlighted_area = Area::around(cells.iter().map(|&pos| bounds.clamp(pos)));
        if let Some(area) = self.highlighted_area {
            self.change_view(ViewChange::Reveal(area));
        }
    }

    /// Starts a play-test on a copy of the maze. Fails with the errors that keep the maze from being played.
    pub(crate) fn play(&mut self, player: Player, services: &Services) -> Result<(), Vec<Problem>> {
        let test =
            PlayTest::start(self.maze(), player, self.view.after(ViewChange::Fit), services)?;
        self.end_activity();
        self.activity = Activity::Playing(Box::new(test));
        Ok(())
    }

    /// Takes in what other threads have found, and moves a play-test on unless `is_paused`.
    /// Returns how soon it must be called again, if at all.
    pub(crate) fn poll(&mut self, services: &Services, is_paused: bool) -> Option<Duration> {
        if let Some(test) = self.play_test_mut() {
            test.advance((services.clock)(), is_paused);
        }
        self.advice.poll(|(maze, mirror, _)| {
            *mirror == self.tool_state.mirror() && maze == self.document.maze()
        });
        self.fix_preview.poll(|(_, revision)| *revision == self.document.revision());
        let until_healing = self.heal(services);
        if !self.is_healing()
            && let Err(why) = self.check.update(&self.document, services)
        {
            self.say(why);
        }
        // A rating waits for the first frame, and for a gesture to end.
        if !self.view.rect.is_positive() || self.drag().is_some() {
            return until_healing;
        }
        let wait = self.meter.update(&self.document, services).unwrap_or_else(|why| {
            self.say(why);
            None
        });
        self.appraise_versions(services);
        wait
    }
}
