//! Commands that may take a while: generating, re-rolling and repairing.

use std::sync::Arc;

use crate::{
    analysis::{Problem, Verdict},
    editor::{
        files::{FileContext, saving},
        gallery::{Gallery, Maker},
        preferences::Preferences,
        prompt::{Form, Prompt, Reply, Request, SetForm},
        services::Services,
        tab::{Refusal, Saving, Tab, Task, TaskOutput, repair_of},
    },
    format::MazeFile,
    generate::{Part, Recipe, Settings, reroll, symmetry_for},
    maze::{Maze, Pos, Size, Symmetry, Tile, counted},
    rating::tune_with,
    repair::{Thoroughness, fix_with},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MakeCommand {
    Generate,
    Gallery,
    Finish,
    Reroll,
    RerollRest,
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
    let (selected, mirror) = (tab.selected_or_all(), tab.tool_state.mirror);
    let open_gallery =
        |title, maker| Prompt::Gallery(Gallery::open(title, maker, seed, services)).into();
    let (doing, maker) = match (command, sketch_of(tab)) {
        (MakeCommand::FixAll(thoroughness), _) => {
            fix_all(tab, thoroughness, None, services);
            return Reply::Done;
        }
        (MakeCommand::Gallery, Some(sketch)) => {
            return open_gallery("Pick a finish for your sketch", finisher(settings, sketch));
        }
        (MakeCommand::Generate | MakeCommand::Gallery | MakeCommand::Set, _)
            if let Err(why) = settings.validate() =>
        {
            tab.say(format!("Cannot generate: {why}."));
            return Reply::Done;
        }
        (MakeCommand::Gallery, None) => {
            return open_gallery("Pick a maze", level_maker(settings, tab.maze()));
        }
        (MakeCommand::Set, _) => {
            let folder = services.working_folder.join("levels").display().to_string();
            let form = Form::Set(SetForm {
                folder,
                count: 100,
                ramp: None,
                is_unique: true,
                excluded: String::new(),
            });
            return form.into();
        }
        (MakeCommand::CopyCommandLine, _) => {
            let own = tab.document.seed();
            let seed = own.filter(|_| !preferences.seed_locked).map_or(seed, |own| own.number);
            let (recipe, hint) = if own.is_some_and(|own| own.has_sketch) {
                (around(settings, tab.maze(), seed), " (save the sketch under that name)")
            } else {
                (recipe(settings, tab.maze(), seed), "")
            };
            let line = recipe.command_line();
            tab.say(format!("Copied: {line}{hint}"));
            return Reply::Request(Request::Copy(line));
        }
        (MakeCommand::Variations, _) => {
            return open_gallery("Pick a variation", reroller(settings, tab.maze(), Part::Any));
        }
        (MakeCommand::ConvertLayout, _) => ("Converting", converter(tab.maze())),
        (MakeCommand::Generate, _) => ("Generating", level_maker(settings, tab.maze())),
        (MakeCommand::Finish, sketch) => {
            ("Finishing", finisher(settings, sketch.unwrap_or(tab.maze())))
        }
        (MakeCommand::Reroll, _) => {
            ("Re-rolling", reroller(settings, tab.maze(), Part::Inside(selected, mirror)))
        }
        (MakeCommand::RerollRest, _) => {
            ("Re-rolling", reroller(settings, tab.maze(), Part::Outside(selected, mirror)))
        }
    };
    if matches!(command, MakeCommand::Generate | MakeCommand::Finish) {
        preferences.generator.seed = seed;
    }
    if command == MakeCommand::Generate {
        preferences.generator.symmetry = settings.symmetry;
    }
    tab.wait_for(Task::start(doing, services, move |progress| maker(seed, progress)));
    Reply::Done
}

/// The sketch that the tab's maze was just grown round, or that it still is.
pub(crate) fn sketch_of(tab: &Tab) -> Option<&Maze> {
    let is_sketch = tab.maze().game().has_house()
        && !tab.findings().to_add.is_empty()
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
    let has_none_yet = old.speeds.is_empty() && old.grid.marker(Tile::GhostSpawn).is_none();
    let ghosts = if has_none_yet { Settings::default().ghosts } else { old.speeds.len() };
    Recipe {
        settings: Settings { seed, ghosts, ..settings.clone() },
        speeds: old.speeds.clone(),
        sketch: None,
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
    Recipe { settings, speeds: Vec::new(), sketch: Some(sketch.clone()) }
}

fn level_maker(settings: &Settings, old: &Maze) -> Maker {
    let recipe = recipe(settings, old, 0);
    let aside = if settings.symmetry == Symmetry::None { ", with the mirror off" } else { "" };
    Arc::new(move |seed, progress| {
        let maze = recipe.level(seed, progress).map_err(|why| why.to_string())?;
        Ok(TaskOutput {
            is_new_level: true,
            seed: Some(seed),
            mirror: Some(recipe.settings.symmetry),
            ..TaskOutput::edit(maze, "Generate", format!("Generated from seed {seed}{aside}."))
        })
    })
}

fn finisher(settings: &Settings, sketch: &Maze) -> Maker {
    let mirror = symmetry_for(sketch, settings.symmetry);
    let notice = if mirror == settings.symmetry {
        "Finished your sketch. Do it again for another result."
    } else {
        "Finished your sketch, unmirrored where it crosses the axis. Do it again for another result."
    };
    let drawn: Vec<Pos> = sketch.grid.find(Tile::is_corridor).collect();
    let recipe = around(settings, sketch, 0);
    Arc::new(move |seed, progress| match recipe.level(seed, progress) {
        Ok(maze) => Ok(TaskOutput {
            tinted: drawn.clone(),
            sketch: recipe.sketch.clone(),
            mirror: Some(mirror),
            seed: Some(seed),
            ..TaskOutput::edit(maze, "Finish", notice)
        }),
        Err(why) => {
            Err(Refusal { why: format!("Cannot finish: {why}."), cells: why.cells().to_vec() })
        }
    })
}

fn converter(layout: &Maze) -> Maker {
    let crossed = MazeFile::from(layout.clone()).into_framework();
    Arc::new(move |_, progress| {
        let repair = fix_with(&crossed.maze, Thoroughness::UntilReady, progress);
        let notice = [vec!["Converted for the Ms. Pac-Man Framework.".to_owned()], repair.steps]
            .concat()
            .join(" ");
        Ok(TaskOutput {
            is_new_level: true,
            notes: crossed.extras.notes.clone(),
            ..TaskOutput::edit(repair.maze, "Convert", notice)
        })
    })
}

fn reroller(settings: &Settings, old: &Maze, part: Part) -> Maker {
    let (old, algorithm) = (old.clone(), settings.algorithm);
    Arc::new(move |seed, progress| {
        let maze = reroll(&old, part, algorithm, seed, progress).map_err(|why| why.to_string())?;
        let Part::Any = part else {
            return Ok(TaskOutput::edit(
                maze,
                "Re-roll",
                "Re-rolled. Do it again for another layout.",
            ));
        };
        let is_reshaped =
            |&pos: &Pos| maze.grid.at(pos).is_corridor() != old.grid.at(pos).is_corridor();
        let tinted = maze.grid.differences(&old.grid).filter(is_reshaped).collect();
        Ok(TaskOutput {
            tinted,
            ..TaskOutput::edit(maze, "Variation", "Took a variation. What changed is tinted.")
        })
    })
}

pub(super) fn fix_all(
    tab: &mut Tab,
    thoroughness: Thoroughness,
    then_save: Option<Saving>,
    services: &Services,
) {
    let maze = tab.maze().clone();
    let mut task = Task::start("Repairing", services, move |progress| {
        let repair = fix_with(&maze, thoroughness, progress);
        let verdict = Verdict::of(&repair.maze);
        let state = match verdict
            .problems()
            .iter()
            .filter(|problem| thoroughness.covers(problem.rule))
            .count()
        {
            0 => "Fixed.".into(),
            left => format!("Found no repair for {}.", counted(left, "problem")),
        };
        Ok(TaskOutput::edit(repair.maze, "Fix all", [vec![state], repair.steps].concat().join(" ")))
    });
    task.then_save = then_save;
    tab.wait_for(task);
}

pub(crate) fn fix(problem: Problem, tab: &mut Tab, services: &Services) {
    tab.commit_gesture();
    let maze = tab.maze().clone();
    tab.wait_for(Task::start("Repairing", services, move |progress| {
        let repair = repair_of(&maze, &problem, progress)?;
        Ok(TaskOutput::edit(repair.maze, "Fix", repair.steps.join(" ")))
    }));
}

pub(crate) fn tune(target: f64, tab: &mut Tab, services: &Services) {
    tab.commit_gesture();
    let maze = tab.maze().clone();
    tab.wait_for(Task::start("Tuning", services, move |progress| {
        let tuning =
            tune_with(&maze, target, progress).map_err(|why| format!("Cannot tune: {why}."))?;
        let report = tuning.report(target);
        Ok(TaskOutput::edit(tuning.maze, "Tune", report))
    }));
}

/// Takes in the current tab's task if it has ended, and goes on with a save that waited for it.
pub(crate) fn apply_finished_task(context: &mut FileContext<'_>) -> Reply {
    let Some((output, then_save)) = context.tabs.current_mut().end_task() else {
        return Reply::Done;
    };
    if let Some(output) = output {
        context.tabs.apply(output);
    }
    then_save.map_or(Reply::Done, |saving| saving::save_checked(context, saving))
}
