//! Commands that change one maze at once.

use crate::{
    analysis::Survey,
    edit::{
        markers::{fill_with_pills, usual_corners},
        reshape::{self, Anchor},
    },
    editor::{
        halves::MirroredHalf,
        prompt::{Form, Prompt, Reply, Request},
        tab::Tab,
        tools::{ToolKind, Toolbox, floating, floating_cells::Transform, paint},
    },
    format::rows,
    maze::{Area, CellSet, Dir, Grid, Maze, Pos, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditCommand {
    Undo,
    Redo,
    /// Goes so many versions on or back.
    Version(isize),
    Cut,
    Copy,
    Paste,
    Erase,
    /// Turns or flips a paste or the selection. With neither, the whole maze can be flipped.
    Transform(Transform),
    Resize,
    /// Adds one line of cells in this direction: a row or a column.
    InsertLine(Dir),
    DeleteLine(Dir),
    FillPills,
    ClearPills,
    ResetCorners,
    /// Locks the selection, or unlocks it if all of it is locked.
    ToggleLocks,
    UnlockAll,
    Word,
    MakeSymmetric,
}

/// Runs a command. `label` names the step in the history.
pub(crate) fn run(command: EditCommand, label: &str, tab: &mut Tab) -> Reply {
    let is_pasting = tab.drag().is_some_and(|drag| drag.gesture.is_paste());
    tab.notice = None;
    match command {
        EditCommand::Erase if is_pasting => {
            tab.abort();
            return Reply::Done;
        }
        EditCommand::Transform(how) if is_pasting => {
            tab.transform_paste(how);
            return Reply::Done;
        }
        _ => tab.commit_gesture(),
    }
    let mirror = tab.tool_state.mirror();
    let area = tab.selected_or_all();
    let mut edit_or_say = |if_unchanged: &str, change: &dyn Fn(&mut Maze)| {
        if !tab.edit(label, change) {
            tab.say(if_unchanged);
        }
    };
    match command {
        EditCommand::FillPills => {
            edit_or_say("There is no empty corridor to fill.", &|maze| fill_pills(maze, area));
        }
        EditCommand::ClearPills => {
            edit_or_say("There are no pills to clear. Power pills stay.", &|maze| {
                clear_pills(maze, area);
            });
        }
        EditCommand::ResetCorners => edit_or_say("The corners are there already.", &reset_corners),
        EditCommand::MakeSymmetric => {
            return Prompt::Symmetric(MirroredHalf::of(tab.maze(), Dir::Left)).into();
        }
        EditCommand::UnlockAll => {
            edit_or_say("Nothing is locked.", &|maze| maze.locks = CellSet::default());
        }
        EditCommand::ToggleLocks => {
            let locks = !area.cells().all(|pos| tab.maze().is_locked(pos));
            tab.edit(if locks { "Lock" } else { "Unlock" }, |maze| {
                paint::lock(maze, area.cells(), locks, mirror);
            });
        }
        EditCommand::Word => return Form::Word(String::new()).into(),
        EditCommand::Undo => tab.travel(false),
        EditCommand::Redo => tab.travel(true),
        EditCommand::Version(places) => tab.step_through_versions(places),
        EditCommand::Cut => {
            let reply = copy(tab);
            erase(label, tab);
            return reply;
        }
        EditCommand::Copy => return copy(tab),
        EditCommand::Paste => return Reply::Request(Request::Paste),
        EditCommand::Erase => erase(label, tab),
        EditCommand::Transform(how) => transform(label, how, tab),
        EditCommand::Resize => {
            // An open room or solid wall has no design to keep.
            let grid = &tab.maze().grid;
            let stretches = grid
                .find(Tile::is_corridor)
                .any(|pos| !pos.in_block(|cell| grid.at(cell).is_corridor()));
            let form = Form::Resize { size: grid.size(), stretches, anchor: Anchor::CENTRE };
            return form.into();
        }
        EditCommand::InsertLine(along) => {
            return change_line(label, along, reshape::insert_line, tab);
        }
        EditCommand::DeleteLine(along) => {
            return change_line(label, along, reshape::delete_line, tab);
        }
    }
    Reply::Done
}

fn transform(label: &str, how: Transform, tab: &mut Tab) {
    let whole = tab.maze().grid.area();
    tab.edit_with(label, |context| match (context.tool_state.selection, how) {
        (None, Transform::Flip(flip)) => {
            *context.draft.extend() = reshape::flipped(context.draft.shown(), flip);
        }
        (None, Transform::Rotate { .. }) => {
            context.say("Select the part to turn first (S), or all of the maze (Ctrl+A).");
        }
        // The whole maze takes its size and its symmetry along.
        (Some(area), Transform::Rotate { is_clockwise }) if area == whole => {
            let maze = context.draft.extend();
            (0..if is_clockwise { 1 } else { 3 }).for_each(|_| *maze = reshape::rotated(maze));
            context.tool_state.selection = Some(maze.grid.area());
            context.tool_state.settings.symmetry = context.tool_state.mirror().turned();
        }
        (Some(area), _) => floating::transform(context, area, how),
    });
}

fn copy(tab: &mut Tab) -> Reply {
    let Some(area) = tab.tool_state.selection else { return Reply::Done };
    // Tabs, because a spreadsheet splits pasted text at those.
    let mut text = String::new();
    rows::write(&tab.maze().grid.crop(area), b'\t', "\n", &mut text);
    tab.say(format!("Copied {} cells.", area.size()));
    Reply::Request(Request::Copy(text))
}

/// Floats rows of codes under the pointer until they are put down.
pub(crate) fn paste(cells: Grid, tab: &mut Tab, toolbox: &mut Toolbox) {
    if tab.play_test().is_some() {
        return;
    }
    tab.commit_gesture();

    let tool_state = &mut tab.tool_state;
    toolbox.use_tool(ToolKind::Selects.tool(), tool_state);
    tool_state.cursor =
        tool_state.hover.or(tool_state.selection.map(|area| area.min)).unwrap_or(tool_state.cursor);
    let size = cells.size();
    let room = tab.maze().grid.size();
    tab.begin_gesture(floating::paste(tab.maze(), cells), tab.tool_state.cursor);
    if size.width() > room.width() || size.height() > room.height() {
        tab.say(format!(
            "These {size} cells do not fit in {room}, and the rest is cut off. Esc cancels."
        ));
    }
}

fn erase(label: &str, tab: &mut Tab) {
    let cursor = tab.tool_state.by_keyboard.then(|| Area::of_cell(tab.tool_state.target()));
    let Some(area) = tab.tool_state.selection.or(cursor) else {
        return tab.say("Select the cells to erase first (S).");
    };
    tab.edit_with(label, |context| floating::erase(context, area));
}

fn change_line(label: &str, along: Dir, change: reshape::LineChange, tab: &mut Tab) -> Reply {
    match change(tab.maze(), along, tab.tool_state.target(), tab.tool_state.mirror()) {
        Err(why) => tab.say(why),
        Ok(reshaped) => match reshaped.losses() {
            Some(losses) => {
                return Prompt::Cut { label: label.to_owned(), losses, maze: reshaped.maze }.into();
            }
            None => _ = tab.edit(label, |maze| *maze = reshaped.maze),
        },
    }
    Reply::Done
}

fn fill_pills(maze: &mut Maze, area: Area) {
    let mut filled = maze.grid.clone();
    fill_with_pills(&mut filled, &Survey::of(maze).reach);
    area.cells().for_each(|pos| maze.grid.set(pos, filled.at(pos)));
}

fn clear_pills(maze: &mut Maze, area: Area) {
    let pills: Vec<Pos> = area.cells().filter(|&pos| maze.grid.at(pos) == Tile::Pill).collect();
    maze.grid.set_all(pills, Tile::Floor);
}

fn reset_corners(maze: &mut Maze) {
    let (usual, owned) = (usual_corners(maze), maze.ghost_corners().len());
    maze.corners.splice(..owned, usual);
}
