//! Commands that may take a while: generating, re-rolling and repairing.

use crate::{
    editor::{
        gallery::Gallery,
        preferences::Preferences,
        prompt::{Form, Prompt, Reply, Request, SetForm},
        services::Services,
        tab::{Tab, Task},
        work::Aid,
    },
    generate::{Keep, Part, Recipe, Settings},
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
    let mirror = tab.tool_state.mirror;
    let open_gallery =
        |title, aid| Prompt::Gallery(Gallery::open(title, aid, seed, services)).into();
    let finish = |sketch: &Maze| Aid::Finish(around(settings, sketch, seed));
    let generate = || Aid::Generate(recipe(settings, tab.maze(), seed));
    let reroll = |part| Aid::Reroll(tab.maze().clone(), part, settings.algorithm);
    let aid = match (command, sketch_of(tab)) {
        (MakeCommand::FixAll(thoroughness), _) => Aid::FixAll(tab.maze().clone(), thoroughness),
        (MakeCommand::Gallery, Some(sketch)) => {
            return open_gallery("Pick a finish for your sketch", finish(sketch));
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
            let own = tab.document.seed();
            let seed =
                if preferences.seed_locked { seed } else { own.map_or(seed, |own| own.number) };
            let (recipe, hint) = if own.is_some_and(|own| own.has_sketch) {
                (around(settings, tab.maze(), seed), " (save the sketch under that name)")
            } else if own.is_none() {
                (
                    recipe(settings, tab.maze(), seed),
                    " (no seed gives the open maze, so this makes another)",
                )
            } else {
                (recipe(settings, tab.maze(), seed), "")
            };
            let line = recipe.command_line();
            tab.say(format!("Copied: {line}{hint}"));
            return Reply::Request(Request::Copy(line));
        }
        (MakeCommand::Variations, _) => {
            return open_gallery("Pick a variation", reroll(Part::Any));
        }
        (MakeCommand::ConvertLayout, _) => Aid::Convert(tab.maze().clone()),
        (MakeCommand::Generate, _) => generate(),
        (MakeCommand::Finish, sketch) => finish(sketch.unwrap_or(tab.maze())),
        (MakeCommand::Reroll, _) => reroll(Part::Inside(selected, mirror)),
    };
    if matches!(command, MakeCommand::Generate | MakeCommand::Finish) {
        preferences.generator.seed = seed;
    }
    if command == MakeCommand::Generate {
        preferences.generator.symmetry = settings.symmetry;
    }
    tab.wait_for(Task::start(aid, seed, services));
    Reply::Done
}

/// The sketch that the tab's maze was just grown round, or that it still is.
pub(crate) fn sketch_of(tab: &Tab) -> Option<&Maze> {
    let is_sketch = !tab.findings().to_add.is_empty()
        && tab.maze().grid.find(Tile::is_corridor).next().is_some();
    tab.last_result().and_then(|output| output.sketch.as_ref()).or(is_sketch.then(|| tab.maze()))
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
pub(super) fn recipe(settings: &Settings, old: &Maze, seed: u64) -> Recipe {
    let own = old.speeds.len() + old.ghost_starts().len().min(MAX_GHOSTS);
    let has_none_yet = own == 0 && old.grid.marker(Tile::GhostSpawn).is_none();
    let ghosts = if has_none_yet { Settings::default().ghosts } else { own };
    Recipe {
        settings: Settings { seed, ghosts, ..settings.clone() },
        speeds: old.speeds.clone(),
        sketch: None,
        keep: Keep::default(),
        game: old.game(),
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
        sketch: Some(sketch.clone()),
        keep: Keep::of(&sketch.grid),
        game: sketch.game(),
    }
}

/// Starts an aid that needs only the tab's maze.
pub(crate) fn start(aid: impl FnOnce(Maze) -> Aid, tab: &mut Tab, services: &Services) {
    tab.commit_gesture();
    tab.wait_for(Task::start(aid(tab.maze().clone()), 0, services));
}
