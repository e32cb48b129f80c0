//! The commands that make a level or repair one: Generate, Explore and Fix all.

use crate::{
    editor::{
        explore::{Explore, MapInputs},
        preferences::Preferences,
        prompt::{Form, Prompt, Reply, Request, SetForm},
        services::Services,
        tab::Tab,
        tabs::Tabs,
        work::{Aid, Lack},
    },
    generate::{Basis, Keep, Outline, Part, Recipe, Settings},
    maze::{Area, MAX_GHOSTS, Maze, Size, Symmetry, Tile},
    rating::TuneBy,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MakeCommand {
    /// Does the [`Generation`] that suits the tab.
    Generate,
    /// Makes a wholly new level, whatever is selected, locked or drawn.
    NewLevel,
    Explore,
    /// Takes the settings from the open maze.
    Like,
    ConvertLayout,
    Set,
    CopyCommandLine,
    /// Repairs what keeps the maze from being ready, or the other warnings if nothing does.
    FixAll,
    /// Repairs the problem under the pointer or the keyboard's cursor.
    FixHere,
    AddLacking,
}

/// What Generate does in a tab. The button, the key and Explore all go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Generation {
    Selection(Area),
    /// Grows a level round a sketch or a drawing.
    Rest,
    RoundLocks,
    Level,
}

impl Generation {
    pub(crate) fn of(tab: &Tab) -> Self {
        let has_locks = !tab.maze().locks.is_empty();
        // A level that has just been generated is generated again in the same way.
        let has_room = match tab.document.exact_recipe() {
            Some(recipe) => recipe.sketch().is_some(),
            None => tab.findings().has_room_to_grow,
        };
        let is_outline = matches!(tab.tool_state.settings.outline, Outline::Drawn(_)) && !has_locks;
        match tab.tool_state.selection {
            Some(area) => Self::Selection(area),
            None if has_room && !is_outline => Self::Rest,
            None if has_locks => Self::RoundLocks,
            None => Self::Level,
        }
    }

    fn recipe(self, mut settings: Settings, tab: &Tab) -> Recipe {
        let maze = tab.maze();
        let basis = match self {
            Self::Level => return new_level(settings, tab),
            Self::Selection(area) => Basis::Part(maze.clone(), Part::Inside(area)),
            Self::RoundLocks => Basis::Part(maze.clone(), Part::Inside(maze.grid.area())),
            Self::Rest => {
                // The sketch gives the size and the ghosts.
                let ghosts = Settings::default().ghosts;
                settings = Settings {
                    size: Size::ARCADE,
                    ghosts,
                    keep_dead_ends: false,
                    varied: false,
                    ..settings
                };
                let grown = tab.document.exact_recipe();
                let sketch = grown.as_deref().and_then(Recipe::sketch).unwrap_or(maze);
                Basis::Sketch(sketch.clone(), Keep::of(&sketch.grid))
            }
        };
        Recipe { settings, speeds: Vec::new(), basis }
    }
}

pub(crate) fn run(
    command: MakeCommand,
    tabs: &mut Tabs,
    preferences: &Preferences,
    services: &Services,
) -> Reply {
    let last_symmetry = tabs.last_settings.symmetry;
    let tab = tabs.current_mut();
    tab.check_now();
    let mut settings = next_settings(tab, preferences, services);
    match command {
        MakeCommand::Generate => generate(Generation::of(tab).recipe(settings, tab), tab, services),
        MakeCommand::NewLevel => {
            // A maze that merely happens to be lopsided is no reason for a wholly new level to be lopsided too.
            if settings.symmetry == Symmetry::None {
                settings.symmetry = last_symmetry;
            }
            generate(new_level(settings, tab), tab, services);
        }
        MakeCommand::Explore => {
            let inputs = MapInputs {
                maze: tab.maze().clone(),
                settings: tab.tool_state.settings.clone(),
                selection: tab.tool_state.selection,
            };
            let last = tab.last_map.take().filter(|map| map.inputs == inputs);
            let mut map = last.unwrap_or_else(|| {
                let recipe = Generation::of(tab).recipe(settings, tab);
                Explore::new(
                    inputs,
                    tab.document.revision(),
                    recipe,
                    !tab.findings().has_room_to_grow,
                )
            });
            map.poll(services);
            return Prompt::Explore(map).into();
        }
        MakeCommand::Like => {
            let Settings { seed, varied, .. } = tab.tool_state.settings;
            let like = Settings { seed, varied, ..Settings::like(tab.maze()) };
            tab.say("The settings now match this maze, so Generate makes others like it.");
            tabs.choose_settings(like);
        }
        MakeCommand::ConvertLayout => start(Aid::Convert, tab, services),
        MakeCommand::FixAll => match tab.findings().next_fix() {
            Some(thoroughness) => start(|maze| Aid::FixAll(maze, thoroughness), tab, services),
            None => tab.say("There is nothing to fix."),
        },
        MakeCommand::FixHere => {
            let previewed = tab.fix_preview.get().map(|((problem, _), _)| problem);
            match previewed.or(tab.findings().problem_at(tab.tool_state.target())).cloned() {
                Some(problem) => start(|maze| Aid::Fix(maze, problem), tab, services),
                None => tab.say("Point at the mark of a problem first."),
            }
        }
        MakeCommand::AddLacking if tab.findings().lacks.contains(&Lack::Corridors) => {
            let generation =
                if tab.findings().has_room_to_grow { Generation::Rest } else { Generation::Level };
            generate(generation.recipe(settings, tab), tab, services);
        }
        MakeCommand::AddLacking => start(Aid::AddLacking, tab, services),
        MakeCommand::Set => match settings.validate() {
            Ok(()) => return set_form(services).into(),
            Err(why) => tab.say(format!("Cannot generate: {why}.")),
        },
        MakeCommand::CopyCommandLine => return copy_command_line(settings, tab),
    }
    Reply::Done
}

fn generate(recipe: Recipe, tab: &mut Tab, services: &Services) {
    if tab.document.exact_recipe().as_deref() == Some(&recipe) {
        return tab.say(format!(
            "That gives the same level again, because Keep is holding seed {}. Turn Keep off for another level.",
            recipe.settings.seed
        ));
    }
    tab.start_aid(Aid::Generate(recipe), services);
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
    let (line, hint) = match tab.document.lineage().recipe {
        Some(own) if own.sketch().is_some() || own.settings.outline.name().is_none() => {
            (own.command_line(), " (save what you drew under that name)")
        }
        Some(own) => (own.command_line(), ""),
        None => (
            new_level(settings, tab).command_line(),
            " (no seed gives the open maze, so this makes another)",
        ),
    };
    tab.say(format!("Copied: {line}{hint}"));
    Reply::Request(Request::Copy(line))
}

/// The tab's settings, with a fresh seed unless the seed is to be kept.
pub(super) fn next_settings(tab: &Tab, preferences: &Preferences, services: &Services) -> Settings {
    let settings = tab.tool_state.settings.clone();
    if preferences.seed_locked {
        settings
    } else {
        Settings { seed: (services.seed)(), ..settings }
    }
}

/// A new level with the ghosts of the tab's maze. If that is no level yet and has none, it gets the usual four.
pub(crate) fn new_level(mut settings: Settings, tab: &Tab) -> Recipe {
    let old = tab.maze();
    let own = old.speeds.len() + old.ghost_starts().len().min(MAX_GHOSTS);
    let has_none_yet = own == 0 && old.grid.marker(Tile::GhostSpawn).is_none();
    settings.ghosts = if has_none_yet { Settings::default().ghosts } else { own };
    if let Outline::Drawn(_) = settings.outline {
        // A level lies a little inside its outline, so tracing it again and again would wear the shape away.
        let made = tab.document.exact_recipe().map(|recipe| recipe.settings.outline.clone());
        settings.outline =
            made.filter(|outline| outline.name().is_none()).unwrap_or_else(|| Outline::of(old));
    }
    Recipe { settings, speeds: old.speeds.clone(), basis: Basis::nothing_like(old) }
}

/// Starts an aid that needs only the tab's maze.
pub(crate) fn start(aid: impl FnOnce(Maze) -> Aid, tab: &mut Tab, services: &Services) {
    tab.commit_gesture();
    tab.start_aid(aid(tab.maze().clone()), services);
}
