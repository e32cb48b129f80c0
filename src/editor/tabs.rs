//! The row of tabs. There is always at least one, and one is current.

use std::path::{Path, PathBuf};

use crate::{
    editor::{
        draft::Revision,
        services::Services,
        tab::{Document, Tab, TabId, View},
        work::{AidOutput, Change},
    },
    format::MazeFile,
    generate,
    generate::{Basis, Recipe, Settings},
    maze::{GameKind, Grid, Maze, Size, Symmetry, Tile},
    storage::{FileSystem, Kind, name_of},
};

pub(crate) struct Tabs {
    all: Vec<Tab>,
    current: usize,
    opened: u64,
    /// The generator's settings that were chosen or used last, for the next new tab.
    pub(crate) last_settings: Settings,
    /// The files that have been opened or saved since they were last taken.
    pub(crate) used_paths: Vec<PathBuf>,
}

/// The level that is shown while nothing else is open.
pub(crate) fn welcome(symmetry: Symmetry) -> Document {
    let settings = Settings { symmetry, ..Settings::default() };
    let level = generate(&settings).expect("the default settings are valid");
    let mut document = Document::made_by(&settings.seeded_name(), level.into());
    document.note_start(Some(Recipe {
        settings,
        speeds: Vec::new(),
        basis: Basis::Nothing(GameKind::Framework),
    }));
    document
}

impl Tabs {
    /// One tab that only holds the place, so that no time goes into a maze that a file replaces.
    pub(crate) fn placeholder(last_settings: Settings) -> Self {
        let nothing = Maze::new(Grid::filled(Size::clamped(1, 1), Tile::Wall));
        let document = Document::untitled(nothing.into());
        let tab = Tab::new(TabId(0), String::new(), document, View::default(), Settings::default());
        Self { all: vec![tab], current: 0, opened: 0, last_settings, used_paths: Vec::new() }
    }

    /// Gives the current tab these settings, and remembers them for the next new tab.
    pub(crate) fn choose_settings(&mut self, settings: Settings) {
        self.last_settings = settings.lasting();
        self.current_mut().tool_state.settings = settings;
    }

    pub(crate) fn choose_symmetry(&mut self, symmetry: Symmetry) {
        self.choose_settings(Settings { symmetry, ..self.current().tool_state.settings.clone() });
    }

    pub(crate) fn is_placeholder(&self) -> bool {
        self.opened == 0
    }

    pub(crate) fn all(&self) -> &[Tab] {
        &self.all
    }

    pub(crate) fn all_mut(&mut self) -> &mut [Tab] {
        &mut self.all
    }

    pub(crate) fn index(&self) -> usize {
        self.current
    }

    pub(crate) fn current(&self) -> &Tab {
        &self.all[self.current]
    }

    pub(crate) fn current_mut(&mut self) -> &mut Tab {
        &mut self.all[self.current]
    }

    pub(crate) fn with_file(&self, path: &Path, files: &dyn FileSystem) -> Option<usize> {
        self.all.iter().position(|tab| tab.document.is_at(path, files))
    }

    /// A tab's name. Tabs of the same name also show their place, and a number if that is the same too.
    pub(crate) fn label_of(&self, tab: &Tab, services: &Services) -> String {
        let place_of = |tab: &Tab| match tab.document.listed_folder(services) {
            Some(folder) => name_of(folder),
            None if tab.document.origin.is_some() => "disk".to_owned(),
            None => "new".to_owned(),
        };
        let (name, place) = (tab.name(), place_of(tab));
        let mut alike: Vec<&Tab> = self.all.iter().filter(|other| other.name() == name).collect();
        if alike.len() == 1 {
            return name;
        }
        alike.retain(|other| place_of(other) == place);
        match alike.iter().position(|other| other.id == tab.id) {
            Some(index) if alike.len() > 1 => format!("{name} ({place} {})", index + 1),
            _ => format!("{name} ({place})"),
        }
    }

    pub(crate) fn show(&mut self, index: usize) {
        if index != self.current && index < self.all.len() {
            self.leave();
            self.current = index;
        }
    }

    /// Moves the current tab along the row, as near to `position` as it can go.
    pub(crate) fn move_current(&mut self, position: usize) {
        let tab = self.all.remove(self.current);
        self.current = position.min(self.all.len());
        self.all.insert(self.current, tab);
    }

    fn leave(&mut self) {
        let tab = self.current_mut();
        tab.commit_gesture();
        tab.tool_state.hover = None;
        if let Some(test) = tab.play_test_mut() {
            test.paused = true;
        }
    }

    /// Opens a tab at the end, or in place of the current one if that is untitled and untouched.
    pub(crate) fn open(&mut self, document: Document) -> &mut Tab {
        self.leave();
        if self.current().is_untouched() && self.current().document.origin.is_none() {
            return self.replace(document);
        }
        self.add(document)
    }

    /// Opens a version of the current tab as a maze of its own.
    pub(crate) fn open_version(&mut self, id: Revision) {
        self.leave();
        let source = &self.current().document;
        let Some(version) = source.versions().get(id) else { return };
        let file = MazeFile { maze: Maze::clone(&version.maze), ..source.to_file() };
        let lineage = version.lineage.clone();
        let tab = self.add(Document::unsaved("", file));
        tab.tool_state.settings = lineage.settings.clone();
        tab.document.inherit(lineage);
    }

    fn add(&mut self, document: Document) -> &mut Tab {
        let tab = self.make(document, None);
        self.current = self.all.len();
        self.all.push_mut(tab)
    }

    pub(crate) fn replace(&mut self, document: Document) -> &mut Tab {
        self.all[self.current] = self.make(document, Some(self.current().id));
        self.current_mut()
    }

    fn make(&mut self, document: Document, replaced: Option<TabId>) -> Tab {
        let is_taken =
            |name: &str| self.all.iter().any(|tab| Some(tab.id) != replaced && tab.name() == name);
        let mut name = "Untitled".to_owned();
        for number in 2.. {
            if !is_taken(&name) {
                break;
            }
            name = format!("Untitled {number}");
        }
        self.opened += 1;
        let grid = &document.maze().grid;
        // A maze opens with the symmetry that its corridors have. Solid wall has every symmetry, and means none.
        let symmetry =
            grid.find(Tile::is_corridor).next().map(|_| Symmetry::of(grid)).unwrap_or_default();
        let settings = Settings { symmetry, size: grid.size(), ..self.last_settings.clone() };
        Tab::new(TabId(self.opened), name, document, self.current().view(), settings)
    }

    /// Asks nothing. The last tab gives way to the welcome.
    pub(crate) fn close(&mut self, index: usize) {
        if self.all.len() == 1 {
            self.replace(welcome(Settings::default().symmetry));
            return;
        }
        self.all.remove(index);
        if index < self.current || self.current == self.all.len() {
            self.current -= 1;
        }
    }

    /// Takes in what an aid has made. A new level gets a new tab if the current one has a file.
    pub(crate) fn apply(&mut self, output: AidOutput) {
        let (tab, is_new_level) = (self.current(), output.is_new_level());
        if is_new_level
            && (tab.document.origin.is_some() || tab.maze().game() != output.maze.game())
        {
            let mut file = MazeFile::from(output.maze.clone().into_maze());
            if let Change::Converted(notes) = &output.change {
                file.extras.notes.clone_from(notes);
            }
            let is_converted = tab.maze().game() != output.maze.game();
            let name = name_of(
                &Path::new(&tab.name())
                    .with_extension(Kind::of_game(output.maze.game()).extension()),
            );
            let settings =
                Settings { size: file.maze.grid.size(), ..tab.tool_state.settings.clone() };
            let new = self.open(Document::unsaved(&output.label, file));
            new.tool_state.settings = settings;
            if is_converted {
                new.untitled_name = name;
            }
        }
        self.current_mut().apply(output);
        if is_new_level {
            self.last_settings = self.current().tool_state.settings.lasting();
        }
    }
}
