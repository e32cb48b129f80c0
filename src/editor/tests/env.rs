//! Surroundings that a test controls: files in memory, a clock, seeds, jobs and dialogs.
//!
//! Nothing here uses a thread or the time, so a test does the same on every run.

use std::{
    cell::{Cell, RefCell},
    io,
    path::PathBuf,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use serde::{Serialize, de::DeserializeOwned};

use super::*;
use crate::{
    maze::Symmetry,
    progress::Progress,
    storage::{FileSystem, Memory},
};

#[derive(Clone)]
pub(crate) struct TestEnv(Rc<Shared>);

struct Shared {
    files: Arc<Memory>,
    is_disk_full: Arc<AtomicBool>,
    now: Cell<Duration>,
    seeds: Cell<u64>,
    are_jobs_held: Cell<bool>,
    /// How often a job that nobody waits for is polled before it runs.
    job_delay: Cell<u32>,
    /// Without one it is as if the system had no dialogs.
    answer: RefCell<DialogAnswer>,
    open_dialog: RefCell<Option<PathQuestion>>,
    asked: RefCell<Vec<PathQuestion>>,
}

impl FileDialogs for TestEnv {
    fn open(&self, question: PathQuestion) {
        self.0.asked.borrow_mut().push(question.clone());
        self.0.open_dialog.replace(Some(question));
    }

    fn close(&self) {}

    fn take_answer(&self) -> Option<(PathQuestion, DialogAnswer)> {
        let question = self.0.open_dialog.borrow_mut().take_if(|_| !self.0.are_jobs_held.get())?;
        Some((question, self.0.answer.take()))
    }
}

struct TestJob {
    env: TestEnv,
    work: Option<Work>,
    polls: u32,
}

/// As a browser's worker would get it.
fn as_message<T: Serialize + DeserializeOwned>(value: &T) -> T {
    rmp_serde::from_slice(&rmp_serde::to_vec(value).unwrap()).unwrap()
}

impl Running for TestJob {
    fn take(&mut self, patience: Duration) -> Option<JobResult<Output>> {
        let shared = &self.env.0;
        self.polls += 1;
        if shared.are_jobs_held.get()
            || (patience.is_zero() && self.polls <= shared.job_delay.get())
        {
            return None;
        }
        Some(as_message(&self.work.take()?.run(&*shared.files, Progress::NONE)))
    }

    fn progress(&self) -> f32 {
        0.0
    }
}

/// A thread would have finished a recovery copy by the time that the editor is gone.
impl Drop for TestJob {
    fn drop(&mut self) {
        if let Some(work @ Work::KeepCopy(_)) = self.work.take() {
            let _ = work.run(&*self.env.0.files, Progress::NONE);
        }
    }
}

impl Runner for TestEnv {
    fn start(&self, work: Work) -> Box<dyn Running> {
        Box::new(TestJob { env: self.clone(), work: Some(as_message(&work)), polls: 0 })
    }
}

impl TestEnv {
    pub(crate) fn new() -> Self {
        let is_disk_full = Arc::<AtomicBool>::default();
        let is_full = is_disk_full.clone();
        let backing = move |_: &Path, _: Option<&[u8]>| {
            if is_full.load(Relaxed) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
        };
        let env = Self(Rc::new(Shared {
            files: Arc::new(Memory::new(Duration::default, Box::new(backing))),
            is_disk_full,
            now: Cell::default(),
            seeds: Cell::new(100),
            are_jobs_held: Cell::default(),
            job_delay: Cell::default(),
            answer: RefCell::default(),
            open_dialog: RefCell::default(),
            asked: RefCell::default(),
        }));
        env.files().create_folder(&env.path("")).unwrap();
        env
    }

    pub(crate) fn files(&self) -> &Memory {
        &self.0.files
    }

    fn root() -> PathBuf {
        Path::new(std::path::MAIN_SEPARATOR_STR).join("game")
    }

    /// A file of `data/maze`.
    #[expect(clippy::unused_self, reason = "it reads better in a test")]
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        Self::root().join("data/maze").join(name).components().collect()
    }

    pub(super) fn recovery_folder(&self) -> PathBuf {
        self.files().real_path(&self.path("../../own/recovery"))
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        self.files().insert(&self.path(name), bytes.as_ref().to_vec(), Duration::ZERO);
        self.path(name)
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        self.files().read(&self.path(name)).unwrap()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub(crate) fn put(&self, name: &str, maze: &Maze) -> PathBuf {
        self.write(name, MazeFile::from(maze.clone()).to_text())
    }

    pub(crate) fn get(&self, name: &str) -> Maze {
        self.files().load(&self.path(name)).unwrap().file.maze
    }

    pub(crate) fn will_choose(&self, name: &str) {
        self.0.answer.replace(DialogAnswer::Chosen(self.path(name)));
    }

    pub(super) fn asked(&self) -> Vec<PathQuestion> {
        self.0.asked.borrow().clone()
    }

    pub(crate) fn pass(&self, time: Duration) {
        self.0.now.update(|now| now + time);
    }

    pub(super) fn fill_disk(&self) {
        self.0.is_disk_full.store(true, Relaxed);
    }

    /// From now on no job ends and no dialog answers.
    pub(crate) fn hold_jobs(&self) {
        self.0.are_jobs_held.set(true);
    }

    pub(crate) fn release_jobs(&self) {
        self.0.are_jobs_held.set(false);
    }

    pub(crate) fn delay_jobs(&self, polls: u32) {
        self.0.job_delay.set(polls);
    }

    pub(crate) fn start(&self, paths: &[PathBuf]) -> Editor {
        let [clock, seeds] = [(); 2].map(|()| self.0.clone());
        let services = Services {
            wake: Arc::new(|| {}),
            clock: Box::new(move || clock.now.get()),
            seed: Box::new(move || seeds.seeds.replace(seeds.seeds.get() + 100)),
            runner: Box::new(self.clone()),
            files: self.0.files.clone(),
            dialogs: Box::new(self.clone()),
            user_disk: None,
            data_folder: Self::root().join("own"),
            working_folder: Self::root(),
            site: None,
        };
        let mut editor = Editor::new(services, Preferences::default(), paths);
        editor.poll();
        editor
    }

    /// An editor with `a.maze` open, made from a picture, and the mirror off.
    pub(crate) fn editing(&self, picture: &str) -> Editor {
        let maze = picture::maze(picture);
        let mut editor = self.start(&[self.put("a.maze", &maze)]);
        editor.tabs.current_mut().tool_state.settings.symmetry = Symmetry::None;
        assert_eq!(editor.tab().maze(), &maze);
        editor
    }
}
