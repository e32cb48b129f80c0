//! Commands that may take a while: generating, re-rolling and repairing.

use crate::{
    editor::{
        gallery::Gallery,
        preferences::Preferences,
        prompt::{Form, Prompt, Reply, Request, SetForm},
        services::Services,
        tab::Tab,
        work::Aid,
    },
    generate::{Basis, Keep, Part, Recipe, Settings},
    maze::{MAX_GHOSTS, Maze, Size, Symmetry, Tile},
    rating::TuneBy,
    repair::Thoroughness,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MakeCommand {
    Generate,
    Gallery,
    Finish,
    Reroll,
    Variations,
    ConvertLayout,
    Set,
    CopyCommandLine,
    FixAll(Thoroughness),
}

pub(crate) fn run(
    command: MakeCommand,
    tab: &mut Tab,
    preferences: &mut Preferences,
    services: &Services,
) -> Reply {
    let seed = next_seed(preferences, services);
    let settings = &settings_for(tab, preferences);
    let selected = tab.selected_or_all();
    let open_gallery =
        |title, recipe| Prompt::Gallery(Gallery::open(title, recipe, seed, services)).into();
    let finish = |sketch: &Maze| around(settings, sketch, seed);
    let generate = || recipe(settings, tab.maze(), seed);
    let reroll = |part| Recipe {
        settings: Settings { seed, symmetry: tab.tool_state.mirror, ..settings.clone() },
        speeds: Vec::new(),
        basis: Basis::Part(tab.maze().clone(), part),
    };
    let aid = match (command, sketch_of(tab)) {
        (MakeCommand::FixAll(thoroughness), _) => Aid::FixAll(tab.maze().clone(), thoroughness),
        (MakeCommand::Gallery, Some(sketch)) => {
            return open_gallery("Pick a finish for your sketch", finish(&sketch));
        }
        (MakeCommand::Generate | MakeCommand::Gallery | MakeCommand::Set, _)
            if let Err(why) = settings.validate() =>
        {
            tab.say(format!("Cannot generate: {why}."));
            return Reply::Done;
        }
        (MakeCommand::Gallery, None) => {
            return open_gallery("Pick a maze", generate());
        }
        (MakeCommand::Set, _) => {
            let folder = services.working_folder.join("levels").display().to_string();
            let form = Form::Set(SetForm {
                folder,
                count: 100,
                ramp: None,
                tune_by: TuneBy::default(),
                is_varied: true,
                name: String::new(),
                is_unique: true,
                excluded: String::new(),
            });
            return form.into();
        }
        (MakeCommand::CopyCommandLine, _) => {
            let own = tab.document.start().recipe;
            let hint = match own.as_deref().map(Recipe::sketch) {
                Some(Some(_)) => " (save the sketch under that name)",
                Some(None) => "",
                None => " (no seed gives the open maze, so this makes another)",
            };
            let line = own.map_or_else(|| generate().command_line(), |own| own.command_line());
            tab.say(format!("Copied: {line}{hint}"));
            return Reply::Request(Request::Copy(line));
        }
        (MakeCommand::Variations, _) => {
            return open_gallery("Pick a variation", reroll(Part::Any));
        }
        (MakeCommand::ConvertLayout, _) => Aid::Convert(tab.maze().clone()),
        (MakeCommand::Generate, _) => Aid::Generate(generate()),
        (MakeCommand::Finish, sketch) => {
            Aid::Generate(finish(sketch.as_ref().unwrap_or(tab.maze())))
        }
        (MakeCommand::Reroll, _) => Aid::Generate(reroll(Part::Inside(selected))),
    };
    if matches!(command, MakeCommand::Generate | MakeCommand::Finish) {
        preferences.generator.seed = seed;
    }
    if command == MakeCommand::Generate {
        preferences.generator.symmetry = settings.symmetry;
    }
    tab.start_aid(aid, services);
    Reply::Done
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

/// The Generate panel's settings, with the tab's mirror as their symmetry. A mirror that is off only
/// because the open maze is lopsided is no wish for lopsided levels, so then the last one counts.
pub(crate) fn settings_for(tab: &Tab, preferences: &Preferences) -> Settings {
    let mut settings = preferences.generator.clone();
    if tab.tool_state.is_mirror_chosen || tab.tool_state.mirror != Symmetry::None {
        settings.symmetry = tab.tool_state.mirror;
    }
    settings
}

pub(super) fn next_seed(preferences: &Preferences, services: &Services) -> u64 {
    if preferences.seed_locked { preferences.generator.seed } else { (services.seed)() }
}

/// For levels with the ghosts of `old`. If that is no level yet and has none, they get the usual four.
pub(crate) fn recipe(settings: &Settings, old: &Maze, seed: u64) -> Recipe {
    let own = old.speeds.len() + old.ghost_starts().len().min(MAX_GHOSTS);
    let has_none_yet = own == 0 && old.grid.marker(Tile::GhostSpawn).is_none();
    let ghosts = if has_none_yet { Settings::default().ghosts } else { own };
    Recipe {
        settings: Settings { seed, ghosts, ..settings.clone() },
        speeds: old.speeds.clone(),
        basis: Basis::Nothing(old.game()),
    }
}

/// The sketch gives the size and the ghosts.
fn around(settings: &Settings, sketch: &Maze, seed: u64) -> Recipe {
    let settings = Settings {
        seed,
        size: Size::ARCADE,
        keep_dead_ends: false,
        varied: false,
        ..settings.clone()
    };
    Recipe {
        settings,
        speeds: Vec::new(),
        basis: Basis::Sketch(sketch.clone(), Keep::of(&sketch.grid)),
    }
}

/// Starts an aid that needs only the tab's maze.
pub(crate) fn start(aid: impl FnOnce(Maze) -> Aid, tab: &mut Tab, services: &Services) {
    tab.commit_gesture();
    tab.start_aid(aid(tab.maze().clone()), services);
}
