//! Commands that change one maze at once.

use crate::{
    analysis::Survey,
    editor::{
        prompt::{Form, Prompt, Reply, Request},
        reshape::{self, Anchor},
        tab::Tab,
        tools::{SELECT, Toolbox, paint, select},
    },
    format::{MazeFile, rows},
    maze::{Area, Dir, Maze, Symmetry, Tile, fill_with_pills},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditCommand {
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Erase,
    /// The selection, or with none the whole maze.
    Flip(Symmetry),
    Resize,
    /// One more, or one fewer, in this direction.
    InsertLine(Dir),
    DeleteLine(Dir),
    FillPills,
    ClearPills,
    ResetCorners,
    /// Copies the half on this side onto the other.
    MirrorHalf(Dir),
}

/// `label` names the step in the history.
pub(crate) fn run(command: EditCommand, label: &str, tab: &mut Tab) -> Reply {
    let (steps_done, mirror) = (tab.document.history().steps_done(), tab.hand.mirror);
    let mut edit_or_say = |if_unchanged: &str, change: &dyn Fn(&mut Maze)| {
        if !tab.edit(label, change) {
            tab.say(if_unchanged);
        }
    };
    match command {
        EditCommand::FillPills => edit_or_say("There is no empty corridor to fill.", &fill_pills),
        EditCommand::ClearPills => {
            edit_or_say("There are no pills to clear. Power pills stay.", &clear_pills);
        }
        EditCommand::ResetCorners => edit_or_say("The corners are there already.", &reset_corners),
        EditCommand::MirrorHalf(side) => {
            edit_or_say("The halves mirror each other already.", &|maze| {
                paint::mirror_half(&mut maze.grid, side);
            });
        }
        EditCommand::Undo => tab.go_to_step(steps_done.saturating_sub(1)),
        EditCommand::Redo => tab.go_to_step(steps_done + 1),
        EditCommand::Cut => {
            let reply = copy(tab);
            erase(label, tab);
            return reply;
        }
        EditCommand::Copy => return copy(tab),
        EditCommand::Paste => return Reply::Request(Request::Paste),
        EditCommand::Erase => erase(label, tab),
        EditCommand::Flip(flip) => {
            let area = tab.hand.selection.unwrap_or(tab.maze().grid.area());
            tab.edit(label, |maze| paint::flip(maze, area, flip, mirror));
        }
        EditCommand::Resize => {
            let form = Form::Resize { size: tab.maze().grid.size(), anchor: Anchor::CENTRE };
            return Prompt::Form { form, remark: None }.into();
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

fn copy(tab: &mut Tab) -> Reply {
    let Some(area) = tab.hand.selection else { return Reply::Done };
    // Tabs, because a spreadsheet splits pasted text at those.
    let mut text = String::new();
    rows::write(&tab.maze().grid.crop(area), b'\t', "\n", &mut text);
    tab.say(format!("Copied {} cells.", area.size()));
    Reply::Request(Request::Copy(text))
}

/// Floats rows of codes under the pointer until they are put down.
pub(crate) fn paste(text: &str, tab: &mut Tab, toolbox: &mut Toolbox) {
    if tab.play_test().is_some() {
        return;
    }
    tab.settle();
    let cells = match (rows::parse(text), MazeFile::parse(text.as_bytes())) {
        (Ok(cells), _) => cells,
        (_, Ok(file)) => file.maze.grid,
        (Err(error), _) => {
            return tab.say(format!("The clipboard does not hold rows of codes: {error}."));
        }
    };
    let hand = &mut tab.hand;
    toolbox.use_tool(&SELECT, hand);
    hand.cursor = hand.hover.or(hand.selection.map(|area| area.min)).unwrap_or(hand.cursor);
    tab.begin_gesture(select::paste(tab.maze(), cells), tab.hand.cursor);
}

fn erase(label: &str, tab: &mut Tab) {
    let (area, mirror) =
        (tab.hand.selection.unwrap_or(Area::of_cell(tab.hand.target())), tab.hand.mirror);
    tab.edit(label, |maze| {
        paint::cells(&mut maze.grid, area.cells().map(|pos| (pos, Tile::Floor)), mirror);
    });
}

fn change_line(label: &str, along: Dir, change: reshape::LineChange, tab: &mut Tab) -> Reply {
    match change(tab.maze(), along, tab.hand.target(), tab.hand.mirror) {
        Err(why) => tab.say(why),
        Ok(reshaped) => {
            if let Some(losses) = reshaped.losses() {
                return Prompt::Cut { label: label.to_owned(), losses, maze: reshaped.maze }.into();
            }
            tab.edit(label, |maze| *maze = reshaped.maze);
        }
    }
    Reply::Done
}

fn fill_pills(maze: &mut Maze) {
    let reach = Survey::of(maze).reach;
    fill_with_pills(&mut maze.grid, &reach);
}

fn clear_pills(maze: &mut Maze) {
    maze.grid
        .tiles_mut()
        .iter_mut()
        .filter(|tile| **tile == Tile::Pill)
        .for_each(|tile| *tile = Tile::Floor);
}

fn reset_corners(maze: &mut Maze) {
    let spare = maze.corners.split_off(maze.ghost_corners().len());
    maze.corners.clear();
    let reach = Survey::of(maze).reach;
    maze.set_ghost_count(maze.speeds.len(), &reach);
    maze.corners.extend(spare);
}
