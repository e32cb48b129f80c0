//! What each form does once it is accepted, and what it remarks on while it is filled in.

use super::make;
use crate::{
    edit::{Blank, lettering, reshape, stretch, word},
    editor::{
        files::{OpenFiles, file_actions, sets},
        preferences::Preferences,
        prompt::{Form, Reply},
        services::Services,
        tab::Document,
        tabs::Tabs,
        tools::{self, ToolKind, Toolbox},
    },
    maze::{Grid, Maze, Pos, Tile},
};

/// Does what a form asks for, or says what is wrong in the form.
pub(super) fn submit(
    form: &Form,
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    preferences: &mut Preferences,
    services: &Services,
) -> Result<Reply, String> {
    let tab = tabs.current_mut();
    match *form {
        Form::New { size, blank, game } => {
            let symmetry = tabs.last_settings.symmetry;
            let document = Document::untitled(blank.maze(size, game, symmetry).into());
            tabs.open(document).tool_state.settings.symmetry = symmetry;
            let digging = Toolbox { tool: ToolKind::Digs.tool(), tile: Tile::Pill };
            return Ok(Reply::Hold(if blank == Blank::Room {
                Toolbox::default()
            } else {
                digging
            }));
        }
        Form::Resize { size, stretches: true, .. } => {
            let stretched = stretch(tab.maze(), size)?;
            tab.edit("Stretch", |maze| *maze = stretched);
        }
        Form::Resize { size, anchor, .. } => {
            _ = tab.edit("Resize", |maze| *maze = reshape::resize(maze, size, anchor).maze);
        }
        Form::Rename { ref path, ref name } => {
            let new = file_actions::rename(path, name, tabs, &*services.files)?;
            for known in preferences.recent.iter_mut().filter(|known| *known == path) {
                known.clone_from(&new);
            }
            open_files.folder.iter_mut().for_each(|folder| folder.follow_rename(&new));
        }
        Form::Word(ref text) => {
            let (letters, larger) = word_for(text, tab.maze())?;
            let width = larger.as_ref().unwrap_or(tab.maze()).grid.size().width();
            let top = Pos::new(width / 2, letters.size().height() / 2 + 1);
            tab.tool_state.cursor = tab.tool_state.hover.unwrap_or(top);
            tab.begin_gesture(tools::word::float(letters, larger), tab.tool_state.cursor);
        }
        Form::Set(ref set) => {
            let recipe = make::new_level(make::next_settings(tab, preferences, services), tab);
            return Ok(sets::start(set, recipe, services)?.into());
        }
    }
    Ok(Reply::Done)
}

/// What would be lost with the form as it is filled in, or what is wrong with it.
pub(super) fn remark(form: &Form, maze: &Maze) -> Option<String> {
    match *form {
        Form::Resize { size, stretches: true, .. } => stretch(maze, size).err(),
        Form::Word(ref text) if !text.is_empty() => match word_for(text, maze) {
            Ok((_, larger)) => larger.map(|larger| {
                format!(
                    "The word does not fit, so Write will first stretch the maze to {}.",
                    larger.grid.size()
                )
            }),
            Err(why) => Some(why),
        },
        Form::Resize { size, anchor, .. } => reshape::resize(maze, size, anchor).losses(),
        _ => None,
    }
}

/// The letters of `text`, and a larger maze if they do not fit in this one.
fn word_for(text: &str, maze: &Maze) -> Result<(Grid, Option<Maze>), String> {
    let letters = lettering::word(text)?;
    if word::place(maze, letters.size(), Pos::default()).is_some() {
        return Ok((letters, None));
    }
    let larger = word::enlarged(maze, letters.size()).ok_or("No maze has room for that word.")?;
    Ok((letters, Some(larger)))
}
