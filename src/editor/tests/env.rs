//! Surroundings that a test controls: a private folder, a clock, threads, a disk and dialogs.

use crate::storage::FileSystem;
use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::{
    editor::{
        Editor, Preferences,
        services::{DialogAnswer, Disk, FileDialogs, PathQuestion, Services, Work},
    },
    format::MazeFile,
    maze::{Maze, Symmetry, picture},
    progress::Progress,
    storage::{self, SaveError},
};

/// An editor keeps its desk, and so its folder, alive.
#[derive(Clone)]
pub(crate) struct TestEnv(Arc<Shared>);

struct Shared {
    root: tempfile::TempDir,
    now: Mutex<Instant>,
    seeds: AtomicU64,
    /// While this is `Some`, jobs wait in it.
    held: Mutex<Option<Vec<Work>>>,
    is_disk_full: AtomicBool,
    /// Without one it is as if the system had no dialogs.
    answer: Mutex<DialogAnswer>,
    asked: Mutex<Vec<PathQuestion>>,
}

impl FileDialogs for Shared {
    fn ask(&self, question: &PathQuestion, _: Progress<'_>) -> DialogAnswer {
        self.asked.lock().unwrap().push(question.clone());
        std::mem::take(&mut self.answer.lock().unwrap())
    }
}

impl Disk for Shared {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        storage::Disk.read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        if self.is_disk_full.load(Relaxed) {
            return Err(SaveError {
                path: path.to_owned(),
                cause: io::ErrorKind::StorageFull.into(),
            });
        }
        assert!(path.starts_with(self.root.path()), "a test wrote outside its folder");
        storage::Disk.save(path, bytes)
    }

    fn trash(&self, path: &Path) -> Result<(), String> {
        fs::rename(path, self.root.path().join(path.file_name().unwrap()))
            .map_err(|why| why.to_string())
    }
}

impl TestEnv {
    pub(crate) fn new() -> Self {
        let env = Self(Arc::new(Shared {
            root: tempfile::tempdir().unwrap(),
            now: Mutex::new(Instant::now()),
            seeds: AtomicU64::new(100),
            held: Mutex::default(),
            is_disk_full: AtomicBool::default(),
            answer: Mutex::default(),
            asked: Mutex::default(),
        }));
        fs::create_dir_all(env.path("")).unwrap();
        env
    }

    /// A file of `data/maze`.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.root.path().join("data/maze").join(name).components().collect()
    }

    pub(super) fn data_folder(&self) -> PathBuf {
        self.0.root.path().join("own")
    }

    pub(super) fn recovery_folder(&self) -> PathBuf {
        self.data_folder().join("recovery")
    }

    pub(crate) fn put(&self, name: &str, maze: &Maze) -> PathBuf {
        storage::Disk
            .save(&self.path(name), MazeFile::from(maze.clone()).to_text().as_bytes())
            .unwrap();
        self.path(name)
    }

    pub(crate) fn get(&self, name: &str) -> Maze {
        MazeFile::parse(&fs::read(self.path(name)).unwrap()).unwrap().maze
    }

    pub(crate) fn will_choose(&self, name: &str) {
        *self.0.answer.lock().unwrap() = DialogAnswer::Chosen(self.path(name));
    }

    pub(super) fn asked(&self) -> Vec<PathQuestion> {
        self.0.asked.lock().unwrap().clone()
    }

    pub(crate) fn pass(&self, time: Duration) {
        *self.0.now.lock().unwrap() += time;
    }

    pub(super) fn fill_disk(&self) {
        self.0.is_disk_full.store(true, Relaxed);
    }

    /// From now on jobs do not start.
    pub(super) fn hold_jobs(&self) {
        *self.0.held.lock().unwrap() = Some(Vec::new());
    }

    /// Runs the jobs that were held to their end.
    pub(super) fn release_jobs(&self) {
        let held = self.0.held.lock().unwrap().take();
        held.unwrap().into_iter().for_each(|work| work());
    }

    pub(crate) fn start(&self, paths: &[PathBuf]) -> Editor {
        let [clock, seeds, threads] = [(); 3].map(|()| self.0.clone());
        let services = Services {
            wake: Arc::new(|| {}),
            clock: Arc::new(move || *clock.now.lock().unwrap()),
            seed: Arc::new(move || seeds.seeds.fetch_add(100, Relaxed)),
            spawn: Arc::new(move |work| match &mut *threads.held.lock().unwrap() {
                Some(held) => held.push(work),
                None => drop(std::thread::spawn(work)),
            }),
            disk: self.0.clone(),
            dialogs: self.0.clone(),
            data_folder: self.data_folder(),
            working_folder: self.0.root.path().to_owned(),
        };
        let mut editor = Editor::new(services, Preferences::default(), paths);
        editor.poll();
        editor
    }

    /// An editor with `a.maze` open, made from a picture, and the mirror off.
    pub(crate) fn editing(&self, picture: &str) -> Editor {
        let maze = picture::maze(picture);
        let mut editor = self.start(&[self.put("a.maze", &maze)]);
        editor.tabs.current_mut().tool_state.mirror = Symmetry::None;
        assert_eq!(editor.tab().maze(), &maze);
        editor
    }
}
