//! The commands that make a level or repair one: Generate, Finish, Explore and Fix all.

use crate::{
    edit::has_solid_square,
    editor::{
        explore::Explore,
        preferences::Preferences,
        prompt::{Form, Prompt, Reply, Request, SetForm},
        services::Services,
        tab::Tab,
        work::{Aid, Change},
    },
    generate::{Basis, Keep, Part, Recipe, Settings},
    maze::{Area, MAX_GHOSTS, Maze, Size, Symmetry, Tile},
    rating::TuneBy,
    repair::Thoroughness,
};

/// A maze with a solid square of wall this large still has room for Finish to grow corridors in.
const ROOM_TO_GROW: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MakeCommand {
    /// Makes new corridors in the [`Extent`] that the tab has.
    Generate,
    /// Makes a wholly new level, whatever is selected or locked.
    NewLevel,
    Finish,
    Explore,
    /// Takes the settings from the open maze.
    Like,
    ConvertLayout,
    Set,
    CopyCommandLine,
    FixAll(Thoroughness),
}

/// How much of a tab's maze Generate replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Everything,
    Selection(Area),
    AllButLocks,
}

impl Extent {
    pub(crate) fn of(tab: &Tab) -> Self {
        match tab.tool_state.selection {
            Some(area) => Self::Selection(area),
            None if tab.maze().locks.is_empty() => Self::Everything,
            None => Self::AllButLocks,
        }
    }
}

pub(crate) fn run(
    command: MakeCommand,
    tab: &mut Tab,
    preferences: &mut Preferences,
    services: &Services,
) -> Reply {
    let settings =
        Settings { seed: next_seed(preferences, services), ..settings_for(tab, preferences) };
    match command {
        MakeCommand::Generate => generate(generation(settings, tab), tab, preferences, services),
        MakeCommand::NewLevel => {
            generate(new_level(settings, tab.maze()), tab, preferences, services);
        }
        MakeCommand::Finish => match sketch_of(tab) {
            None if has_room_round_locks(tab) => {
                generate(generation(settings, tab), tab, preferences, services);
            }
            None if is_complete(tab) => tab.say("This level is complete, so there is nothing to finish. To change a part of it, select that part and press Generate."),
            sketch => {
                let recipe = finishing(&settings, sketch.unwrap_or_else(|| tab.maze().clone()));
                generate(recipe, tab, preferences, services);
            }
        },
        MakeCommand::Explore => return explore(settings, tab, services),
        MakeCommand::Like => take_settings(tab, preferences),
        MakeCommand::ConvertLayout => start(Aid::Convert, tab, services),
        MakeCommand::FixAll(how) => start(|maze| Aid::FixAll(maze, how), tab, services),
        MakeCommand::Set => match settings.validate() {
            Ok(()) => return set_form(services).into(),
            Err(why) => tab.say(format!("Cannot generate: {why}.")),
        },
        MakeCommand::CopyCommandLine => return copy_command_line(settings, tab),
    }
    Reply::Done
}

fn generate(recipe: Recipe, tab: &mut Tab, preferences: &mut Preferences, services: &Services) {
    let start = tab.document.start();
    if start.recipe.as_deref() == Some(&recipe) && *start.maze == *tab.maze() {
        return tab.say(format!(
            "That gives the same level again, because Keep is holding seed {}. Turn Keep off for another level.",
            recipe.settings.seed
        ));
    }
    preferences.generator.seed = recipe.settings.seed;
    if !matches!(recipe.basis, Basis::Part(..)) {
        preferences.generator.symmetry = recipe.settings.symmetry;
    }
    tab.start_aid(Aid::Generate(recipe), services);
}

fn explore(settings: Settings, tab: &Tab, services: &Services) -> Reply {
    let recipe = match sketch_of(tab) {
        Some(sketch) if tab.tool_state.selection.is_none() => finishing(&settings, sketch),
        _ => generation(settings, tab),
    };
    let level = tab.findings().to_add.is_empty().then(|| tab.maze());
    Prompt::Explore(Explore::open(recipe, level, services)).into()
}

/// Puts the aims and the seed of a level that was taken from the map into the panel.
pub(super) fn adopt_settings(change: &Change, preferences: &mut Preferences) {
    if let Change::Generated(recipe, _) = change {
        let Settings { junctions, bends, seed, .. } = recipe.settings;
        let settings = Settings { seed, ..preferences.generator.clone() };
        preferences.generator = settings.with_aims([junctions, bends]);
    }
}

fn take_settings(tab: &mut Tab, preferences: &mut Preferences) {
    let Settings { seed, varied, .. } = preferences.generator;
    preferences.generator = Settings { seed, varied, ..Settings::like(tab.maze()) };
    tab.tool_state.mirror = preferences.generator.symmetry;
    tab.say("The settings now match this maze, so Generate makes others like it.");
}

fn set_form(services: &Services) -> Form {
    Form::Set(SetForm {
        folder: services.working_folder.join("levels").display().to_string(),
        count: 100,
        ramp: None,
        tune_by: TuneBy::Both,
        is_varied: true,
        name: String::new(),
        is_unique: true,
        excluded: String::new(),
    })
}

fn copy_command_line(settings: Settings, tab: &mut Tab) -> Reply {
    let (line, hint) = match tab.document.start().recipe {
        Some(own) if own.sketch().is_some() => {
            (own.command_line(), " (save the sketch under that name)")
        }
        Some(own) => (own.command_line(), ""),
        None => (
            new_level(settings, tab.maze()).command_line(),
            " (no seed gives the open maze, so this makes another)",
        ),
    };
    tab.say(format!("Copied: {line}{hint}"));
    Reply::Request(Request::Copy(line))
}

/// Whether the tab's maze is a level with locked cells and open floor, as it is once a word is written on it.
fn has_room_round_locks(tab: &Tab) -> bool {
    let findings = tab.findings();
    findings.to_add.is_empty() && findings.shape.rooms > 0 && !tab.maze().locks.is_empty()
}

/// Whether the tab's maze is a whole level, with no loose end and no room left for more corridors.
fn is_complete(tab: &Tab) -> bool {
    let findings = tab.findings();
    findings.to_add.is_empty()
        && findings.verdict.errors().is_empty()
        && findings.shape.dead_ends == 0
        && Keep::of(&tab.maze().grid) == Keep::Corridors
        && !has_solid_square(tab.maze(), ROOM_TO_GROW)
}

/// The sketch that the tab's maze was just grown round, or that it still is.
pub(crate) fn sketch_of(tab: &Tab) -> Option<Maze> {
    let is_sketch = !tab.findings().to_add.is_empty()
        && tab.maze().grid.find(Tile::is_corridor).next().is_some();
    let start = tab.document.start();
    let finished =
        start.recipe.as_deref().and_then(Recipe::sketch).filter(|_| *start.maze == *tab.maze());
    finished.or(is_sketch.then(|| tab.maze())).cloned()
}

/// The settings that the Generate panel shows. Their symmetry is that of the tab's tools.
///
/// A maze that merely happens to be lopsided is no reason for a new level to be lopsided too. So until the user chooses
/// a symmetry in such a tab, a whole level gets the symmetry that was last generated with.
pub(crate) fn settings_for(tab: &Tab, preferences: &Preferences) -> Settings {
    let tools = &tab.tool_state;
    let is_incidental = tools.mirror == Symmetry::None
        && !tools.is_mirror_chosen
        && Extent::of(tab) == Extent::Everything;
    let symmetry = if is_incidental { preferences.generator.symmetry } else { tools.mirror };
    Settings { symmetry, ..preferences.generator.clone() }
}

pub(super) fn next_seed(preferences: &Preferences, services: &Services) -> u64 {
    if preferences.seed_locked { preferences.generator.seed } else { (services.seed)() }
}

/// What Generate makes in this tab.
fn generation(settings: Settings, tab: &Tab) -> Recipe {
    let maze = tab.maze();
    let area = match Extent::of(tab) {
        Extent::Everything => return new_level(settings, maze),
        // There is no level round these locks yet, so a whole one must be grown.
        Extent::AllButLocks if !tab.findings().to_add.is_empty() => {
            return finishing(&settings, maze.clone());
        }
        Extent::AllButLocks => maze.grid.area(),
        Extent::Selection(area) => area,
    };
    Recipe { settings, speeds: Vec::new(), basis: Basis::Part(maze.clone(), Part::Inside(area)) }
}

/// A new level with the ghosts of `old`. If that is no level yet and has none, it gets the usual four.
pub(crate) fn new_level(mut settings: Settings, old: &Maze) -> Recipe {
    let own = old.speeds.len() + old.ghost_starts().len().min(MAX_GHOSTS);
    let has_none_yet = own == 0 && old.grid.marker(Tile::GhostSpawn).is_none();
    settings.ghosts = if has_none_yet { Settings::default().ghosts } else { own };
    Recipe { settings, speeds: old.speeds.clone(), basis: Basis::nothing_like(old) }
}

/// A level round `sketch`, which gives the size and the ghosts.
fn finishing(settings: &Settings, sketch: Maze) -> Recipe {
    let keep = Keep::of(&sketch.grid);
    Recipe {
        settings: Settings {
            size: Size::ARCADE,
            ghosts: Settings::default().ghosts,
            keep_dead_ends: false,
            varied: false,
            ..settings.clone()
        },
        speeds: Vec::new(),
        basis: Basis::Sketch(sketch, keep),
    }
}

/// Starts an aid that needs only the tab's maze.
pub(crate) fn start(aid: impl FnOnce(Maze) -> Aid, tab: &mut Tab, services: &Services) {
    tab.commit_gesture();
    tab.start_aid(aid(tab.maze().clone()), services);
}
