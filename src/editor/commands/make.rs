//! Commands that may take a while: generating, re-rolling and repairing.

use std::sync::Arc;

use crate::{
    analysis::{Problem, Verdict},
    editor::{
        files::{Filing, saving},
        gallery::{Gallery, Maker},
        preferences::Preferences,
        prompt::{Prompt, Reply},
        services::Services,
        tab::{Made, Saving, Tab, Task, repair_of},
    },
    generate::{Part, Recipe, Settings, reroll},
    maze::{Maze, Speed, counted},
    rating::tune_watched,
    repair::{Thoroughness, Watcher, fix_watched},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MakeCommand {
    Generate,
    Gallery,
    Reroll,
    FixAll(Thoroughness),
}

pub(crate) fn run(
    command: MakeCommand,
    tab: &mut Tab,
    preferences: &mut Preferences,
    services: &Services,
) -> Reply {
    let settings = &mut preferences.generator;
    let seed = if preferences.seed_locked { settings.seed } else { (services.seed)() };
    match command {
        MakeCommand::Generate | MakeCommand::Gallery if let Err(why) = settings.validate() => {
            tab.say(format!("Cannot generate: {why}."));
        }
        MakeCommand::Generate => {
            settings.seed = seed;
            let maker = level_maker(settings, tab.maze());
            tab.wait_for(Task::start("Generating", services, move |cancelled| {
                maker(seed, cancelled)
            }));
        }
        MakeCommand::Gallery => {
            return Prompt::Gallery(Gallery::open(
                level_maker(settings, tab.maze()),
                seed,
                services,
            ))
            .into();
        }
        MakeCommand::Reroll => {
            let Some(area) = tab.hand.selection else { return Reply::Done };
            let (maze, mirror, algorithm) =
                (tab.maze().clone(), tab.hand.mirror, settings.algorithm);
            tab.wait_for(Task::start("Re-rolling", services, move |cancelled| {
                let new = reroll(&maze, Part::Inside(area, mirror), algorithm, seed, cancelled)
                    .map_err(|why| why.to_string())?;
                Ok(Made::edit(
                    new,
                    "Re-roll",
                    "Re-rolled the selection. Do it again for another layout.",
                ))
            }));
        }
        MakeCommand::FixAll(thoroughness) => fix_all(tab, thoroughness, None, services),
    }
    Reply::Done
}

/// Makes levels whose ghosts keep the speeds that they have in `old`.
fn level_maker(settings: &Settings, old: &Maze) -> Maker {
    let speeds = (0..settings.ghosts)
        .map(|ghost| old.speeds.get(ghost).cloned().unwrap_or_else(|| Speed::default_for(ghost)))
        .collect();
    let recipe = Recipe { settings: settings.clone(), speeds, sketch: None };
    Arc::new(move |seed, cancelled| {
        let maze = recipe.level(seed, cancelled).map_err(|why| why.to_string())?;
        Ok(Made {
            is_new_level: true,
            ..Made::edit(maze, "Generate", format!("Generated from seed {seed}."))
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
    let mut task = Task::start("Repairing", services, move |cancelled| {
        let repair = fix_watched(&maze, thoroughness, Watcher::until(cancelled));
        let verdict = Verdict::of(&repair.maze);
        let state = match verdict
            .problems()
            .iter()
            .filter(|problem| thoroughness.covers(problem.rule))
            .count()
        {
            0 => "Mended.".into(),
            left => format!("Found no repair for {}.", counted(left, "problem")),
        };
        Ok(Made::edit(repair.maze, "Fix all", [vec![state], repair.steps].concat().join(" ")))
    });
    task.then_save = then_save;
    tab.wait_for(task);
}

pub(crate) fn fix(problem: Problem, tab: &mut Tab, services: &Services) {
    tab.settle();
    let maze = tab.maze().clone();
    tab.wait_for(Task::start("Repairing", services, move |cancelled| {
        let repair = repair_of(&maze, &problem, cancelled)?;
        Ok(Made::edit(repair.maze, "Fix", repair.steps.join(" ")))
    }));
}

pub(crate) fn tune(target: f64, tab: &mut Tab, services: &Services) {
    tab.settle();
    let maze = tab.maze().clone();
    tab.wait_for(Task::start("Tuning", services, move |cancelled| {
        let tuning = tune_watched(&maze, target, cancelled, &|| {})
            .map_err(|why| format!("Cannot tune: {why}."))?;
        let report = tuning.report(target);
        Ok(Made::edit(tuning.maze, "Tune", report))
    }));
}

/// Takes in the current tab's task if it has ended, and goes on with a save that waited for it.
pub(crate) fn land_task(filing: &mut Filing<'_>) -> Reply {
    let Some((made, then_save)) = filing.tabs.current_mut().end_task() else { return Reply::Done };
    if let Some(made) = made {
        filing.tabs.land(made);
    }
    then_save.map_or(Reply::Done, |saving| saving::save_checked(filing, saving))
}
