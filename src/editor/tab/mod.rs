//! One open maze, with everything that belongs to it alone.

mod activity;
mod aids;
mod document;
mod field;
mod history;
mod live_check;
mod meter;
mod origin;
mod patch;
mod play_test;

mod view;

use std::time::Duration;

pub(crate) use activity::Activity;
pub(crate) use aids::Advice;
pub(crate) use document::Document;
pub(crate) use field::Field;

use live_check::LiveCheck;
use meter::LiveRating;
pub(crate) use origin::{FileState, SourceFile};
pub(crate) use play_test::{PlayTest, Player};

pub(crate) use view::{View, ViewChange};

use crate::{
    analysis::Problem,
    editor::{
        draft::Revision,
        job::Latest,
        services::Services,
        tools::{Drag, Gesture, GestureContext, ToolState, floating_cells::Transform},
        work::Findings,
    },
    maze::{Area, Maze, Pos, Symmetry, Tile},
    repair::Repair,
    storage::{Loaded, name_of},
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
    /// The repair of the problem whose Fix button is under the pointer.
    pub(crate) fix_preview: Latest<(Problem, Revision), Repair>,
    activity: Activity,
    view: View,
    check: LiveCheck,
}

/// The symmetry that the corridors have. Solid wall has every symmetry, and means none.
fn mirror_for(maze: &Maze) -> Symmetry {
    if maze.grid.find(Tile::is_corridor).next().is_some() {
        Symmetry::of(&maze.grid)
    } else {
        Symmetry::None
    }
}

impl Tab {
    pub(crate) fn new(id: TabId, untitled_name: String, document: Document, canvas: View) -> Self {
        Self {
            id,
            untitled_name,
            tool_state: ToolState::with_mirror(mirror_for(document.maze())),

            notice: None,
            highlighted_area: None,
            meter: LiveRating::default(),
            advice: Advice::default(),
            activity: Activity::Idle,
            view: canvas.fitted(document.maze().grid.size()),
            check: LiveCheck::of(&document),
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

    fn context(&mut self) -> GestureContext<'_> {
        GestureContext {
            draft: &mut self.document.draft,
            tool_state: &mut self.tool_state,
            notice: &mut self.notice,
        }
    }

    /// Lets `act` go on with the gesture that is under way, if there is one.
    fn with_drag(&mut self, act: impl FnOnce(&mut Drag, &mut GestureContext<'_>)) {
        let mut activity = std::mem::take(&mut self.activity);
        if let Activity::Gesture(drag) = &mut activity {
            act(drag, &mut self.context());
        }
        self.activity = activity;
    }

    /// Commits a gesture or a field that is half done. An aid or a play-test goes on.
    pub(crate) fn commit_gesture(&mut self) {
        match std::mem::take(&mut self.activity) {
            Activity::Gesture(drag) => {
                let label = drag.gesture.commit(&mut self.context());
                self.commit_from_selection(label, drag.selection);
            }
            Activity::Typing(field) => _ = self.document.commit(field.name()),
            other => self.activity = other,
        }
    }

    /// Makes one step of the draft. Undo will take the selection back to `before`.
    fn commit_from_selection(&mut self, label: String, before: Option<Area>) {
        let after = self.tool_state.selection;
        if self.document.commit(label) && before.or(after).is_some() {
            self.document.history().note_selections([before, after]);
        }
    }

    /// Ends any activity, to make way for another or for an edit.
    fn end_activity(&mut self) {
        self.commit_gesture();
        self.highlighted_area = None;
        if let Activity::Waiting(doing, _) = std::mem::take(&mut self.activity) {
            self.say(format!("{doing} was cancelled, because you went on with something else."));
        }
    }

    /// Cancels the activity, and returns whether there was one.
    pub(crate) fn abort(&mut self) -> bool {
        match std::mem::take(&mut self.activity) {
            Activity::Idle => return false,
            Activity::Gesture(drag) => drag.abort(&mut self.context()),
            Activity::Typing(_) => self.document.draft.rewind(),
            Activity::Waiting(doing, _) => self.say(format!("{doing} was cancelled.")),
            Activity::Playing(_) => {}
        }
        true
    }

    pub(crate) fn begin_gesture(&mut self, gesture: Box<dyn Gesture>, pos: Pos) {
        self.notice = None;
        self.end_activity();
        self.activity = Activity::Gesture(Drag::begin(gesture, &mut self.context(), pos));
    }

    pub(crate) fn move_gesture(&mut self, pos: Pos) {
        self.with_drag(|drag, context| drag.move_to(context, pos));
    }

    /// Turns or flips the paste that is under way.
    pub(crate) fn transform_paste(&mut self, transform: Transform) {
        self.with_drag(|drag, context| {
            drag.gesture.transform(transform);
            drag.gesture.preview(context, drag.last);
        });
    }

    /// Works like [`Self::edit`], for a change that also moves the selection.
    pub(crate) fn edit_selection<T>(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut GestureContext<'_>) -> T,
    ) -> T {
        self.end_activity();
        let before = self.tool_state.selection;
        let result = change(&mut self.context());
        self.commit_from_selection(label.to_owned(), before);
        result
    }

    /// Shows a new value at once. Each replaces the last, so typing 12 does not pass through 1 ghost.
    pub(crate) fn set_field(&mut self, field: Field, value: f64) {
        if !matches!(self.activity, Activity::Typing(typed) if typed == field) {
            self.notice = None;
            self.end_activity();
            self.activity = Activity::Typing(field);
        }
        field.set(self.document.draft.restart(), value);
    }

    /// Starts a play-test on a copy of the maze. Fails with the errors that keep the maze from being played.
    pub(crate) fn play(&mut self, player: Player, services: &Services) -> Result<(), Vec<Problem>> {
        let test =
            PlayTest::start(self.maze(), player, self.view.after(ViewChange::Fit), services)?;
        self.end_activity();
        self.activity = Activity::Playing(Box::new(test));
        Ok(())
    }

    /// Makes one step of the history from whatever `change` does. Returns whether it did anything.
    pub(crate) fn edit(&mut self, label: &str, change: impl FnOnce(&mut Maze)) -> bool {
        self.change_document(|document| {
            change(document.draft.extend());
            document.commit(label.to_owned())
        })
    }

    /// An edit that gives the whole maze a quarter turn. The mirror turns with it, in the history too.
    pub(crate) fn turn(&mut self, label: &str, change: impl FnOnce(&mut Maze)) {
        if self.edit(label, change) {
            self.document.history().note_turn();
            self.tool_state.mirror = self.tool_state.mirror.turned();
        }
    }

    /// Undoes or redoes until this many steps of the history are applied.
    pub(crate) fn go_to_step(&mut self, steps_done: usize) {
        self.commit_gesture();
        let start = self.document.start().maze;
        let cursor = self.document.history().cursor_at(steps_done);
        if let Some(now) = self.tool_state.selection {
            self.tool_state.selection = self.document.history().selection_at(steps_done, now);
            self.tool_state.is_floating = true;
        }
        let is_turned = self.change_document(|document| {
            let is_turned = document.history().is_turned_at(steps_done);
            document.go_to(steps_done);
            is_turned
        });
        // The difficulty is not compared with that of another level.
        if !std::rc::Rc::ptr_eq(&self.document.start().maze, &start) {
            self.meter.rebase();
        }
        if let Some(cursor) = cursor {
            self.tool_state.cursor = self.maze().grid.area().clamp(cursor);
        }
        if is_turned {
            self.tool_state.mirror = self.tool_state.mirror.turned();
        }
    }

    pub(crate) fn reload(&mut self, loaded: Loaded) {
        self.change_document(|document| document.reload(loaded));
    }

    /// Runs something that may change the maze's size, and keeps all else in step with that.
    fn change_document<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        self.end_activity();
        let before = self.maze().grid.size();
        let result = change(&mut self.document);
        let size = self.maze().grid.size();
        if size != before {
            self.tool_state.selection = None;
            self.tool_state.hover = None;
            self.tool_state.cursor = size.area().clamp(self.tool_state.cursor);
            self.view = self.view.fitted(size);
        }
        result
    }

    /// Takes in what other threads have found, and moves a play-test on unless `is_paused`.
    /// Returns how soon it must be called again, if at all.
    pub(crate) fn poll(&mut self, services: &Services, is_paused: bool) -> Option<Duration> {
        if let Some(test) = self.play_test_mut() {
            test.advance((services.clock)(), is_paused);
        }
        self.advice.poll(|(maze, mirror, _)| {
            *mirror == self.tool_state.mirror && maze == self.document.maze()
        });
        self.fix_preview.poll(|(_, revision)| *revision == self.document.revision());
        if let Err(why) = self.check.update(&self.document, services) {
            self.say(why);
        }
        // A rating waits for the first frame, and for a gesture to end.
        if !self.view.rect.is_positive() || self.drag().is_some() {
            return None;
        }
        self.meter.update(&self.document, services).unwrap_or_else(|why| {
            self.say(why);
            None
        })
    }
}
