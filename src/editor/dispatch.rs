//! What each command does, and when it can be used.

use super::{
    Anchor, Command, Editor, Prompt, Purpose, Request, Tool, ViewChange, opening::Intent, reshape,
    tools::paint,
};
use crate::{
    analysis::Survey,
    format::{MazeFile, rows},
    maze::{Dir, Maze, Symmetry, Tile, fill_with_pills},
    storage::Kind,
};

impl Editor {
    pub(crate) fn is_enabled(&self, command: Command) -> bool {
        let document = &self.document;
        match command {
            Command::Play | Command::Cancel | Command::Shortcuts | Command::About => true,
            _ if command.is_about_files() || command.is_about_the_view() => true,
            _ if self.play.is_some() => false,
            Command::Undo => {
                document.steps_done() > 0 || self.tools.is_busy() || self.field.is_some()
            }
            Command::Redo => document.steps_done() < document.steps(),
            Command::Cut | Command::Copy | Command::Reroll => self.tools.selection.is_some(),
            Command::FixAll => self.findings().errors > 0,
            _ => true,
        }
    }

    /// For a command that is a switch or one of several choices, whether it is on.
    pub(crate) fn is_on(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::UseTool(tool) => self.tools.tool == tool,
            Command::Mirror(mirror) => self.tools.mirror == mirror,
            Command::ShowCodes => self.preferences.show_codes,
            Command::SetTheme(theme) => self.preferences.theme == theme,
            _ => return None,
        })
    }

    pub(crate) fn run(&mut self, command: Command) {
        if self.prompt.is_some() && command != Command::Quit {
            return;
        }
        // Whether there is anything to fix is for the search to say: the findings may be stale.
        if !self.is_enabled(command) && (command != Command::FixAll || self.play.is_some()) {
            if command == Command::Reroll && self.play.is_none() {
                self.say("Select a part first (S), then re-roll it.");
            }
            return;
        }
        if !command.is_about_the_view()
            && !matches!(command, Command::MoveCursor(_) | Command::ActAtCursor | Command::Cancel)
        {
            self.settle();
            self.notice = None;
        }
        self.carry_out(command);
    }

    fn carry_out(&mut self, command: Command) {
        let label = command.entry().map_or("", |entry| entry.label);
        match command {
            Command::New => self.leave_document(Intent::New),
            Command::Open => self.leave_document(Intent::Browse { typed: false }),
            Command::OpenTyped => self.leave_document(Intent::Browse { typed: true }),
            Command::OpenFolder => self.ask_for_path(Purpose::Folder, false, None),
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_for_path(Purpose::Write(Kind::Maze), false, None),
            Command::SaveAsTyped => self.ask_for_path(Purpose::Write(Kind::Maze), true, None),
            Command::ExportPng => self.ask_for_path(Purpose::Write(Kind::Png), false, None),
            Command::ExportLayout => self.ask_for_path(Purpose::Write(Kind::Layout), false, None),
            Command::Quit => self.leave_document(Intent::Quit),
            Command::Undo => self.go_to_step(self.document.steps_done().saturating_sub(1)),
            Command::Redo => self.go_to_step(self.document.steps_done() + 1),
            Command::Cut => {
                self.copy();
                self.erase(label);
            }
            Command::Copy => self.copy(),
            Command::Paste => self.requests.push(Request::Paste),
            Command::Delete => self.erase(label),
            Command::SelectAll => {
                (self.tools.tool, self.tools.selection) =
                    (Tool::Select, Some(self.maze().grid.area()));
            }
            Command::FlipLeftRight => self.flip(label, Symmetry::LeftRight),
            Command::FlipTopBottom => self.flip(label, Symmetry::TopBottom),
            Command::UseTool(tool) => self.tools.use_tool(tool),
            Command::ChooseTile(tile) => self.tools.choose_tile(tile),
            Command::Mirror(mirror) => self.tools.mirror = mirror,
            Command::CycleMirror => {
                self.tools.mirror =
                    Symmetry::ALL[(self.tools.mirror as usize + 1) % Symmetry::ALL.len()];
            }
            Command::Generate => self.generate(),
            Command::Gallery => self.open_gallery(),
            Command::Reroll => self.reroll(),
            Command::FixAll => self.fix_all(None),
            Command::FillPills => {
                self.edit_or_say(label, "There is no empty corridor to fill.", fill_pills);
            }
            Command::ClearPills => self.edit_or_say(
                label,
                "There are no pills to clear. Power pills stay.",
                clear_pills,
            ),
            Command::ResetCorners => {
                self.edit_or_say(label, "The corners are there already.", reset_corners);
            }
            Command::MirrorHalf(side) => {
                self.edit_or_say(label, "The halves mirror each other already.", |maze| {
                    paint::mirror_half(&mut maze.grid, side);
                });
            }
            Command::Resize => {
                self.prompt =
                    Some(Prompt::Resize { size: self.maze().grid.size(), anchor: Anchor::CENTRE });
            }
            Command::InsertRow => self.change_line(label, Dir::Down, reshape::insert_line),
            Command::InsertColumn => self.change_line(label, Dir::Right, reshape::insert_line),
            Command::DeleteRow => self.change_line(label, Dir::Down, reshape::delete_line),
            Command::DeleteColumn => self.change_line(label, Dir::Right, reshape::delete_line),
            Command::Play => self.toggle_play(),
            Command::ZoomIn => self.requests.push(Request::View(ViewChange::ZoomIn)),
            Command::ZoomOut => self.requests.push(Request::View(ViewChange::ZoomOut)),
            Command::Fit => self.requests.push(Request::View(ViewChange::Fit)),
            Command::ShowCodes => self.preferences.show_codes ^= true,
            Command::SetTheme(theme) => self.preferences.theme = theme,
            Command::Shortcuts => self.prompt = Some(Prompt::Shortcuts),
            Command::About => self.prompt = Some(Prompt::about()),
            Command::MoveCursor(dir) => {
                self.tools.move_cursor(&mut self.document, dir);
                self.requests.push(Request::View(ViewChange::KeepInView(self.tools.cursor)));
            }
            Command::ActAtCursor => {
                self.begin_gesture();
                self.tools.act_at_cursor(&mut self.document);
            }
            Command::Cancel => self.cancel(),
        }
    }

    /// Undoes or redoes until this many steps of the history are applied.
    pub(crate) fn go_to_step(&mut self, steps_done: usize) {
        self.settle();
        self.in_history(|document| document.go_to(steps_done));
    }

    /// Backs out of one thing: the innermost that is going on.
    fn cancel(&mut self) {
        if self.play.take().is_some()
            || self.abort_field()
            || self.tools.abort(&mut self.document)
            || self.cancel_task()
        {
            return;
        }
        (self.tools.selection, self.spotlight, self.notice) = (None, None, None);
    }

    fn edit_or_say(&mut self, label: &str, if_unchanged: &str, change: impl FnOnce(&mut Maze)) {
        let before = self.maze().clone();
        self.edit(label, change);
        if *self.maze() == before {
            self.say(if_unchanged);
        }
    }

    fn copy(&mut self) {
        if let Some(area) = self.tools.selection {
            // Tabs, because a spreadsheet splits pasted text at those.
            let mut text = String::new();
            rows::write(&self.maze().grid.crop(area), b'\t', "\n", &mut text);
            self.requests.push(Request::Copy(text));
            self.say(format!("Copied {} cells.", area.size()));
        }
    }

    /// Floats rows of codes under the pointer until they are put down.
    pub(crate) fn paste(&mut self, text: &str) {
        if self.prompt.is_some() || self.play.is_some() {
            return;
        }
        self.settle();
        match rows::parse(text).or_else(|error| {
            MazeFile::parse(text.as_bytes()).map(|file| file.maze.grid).map_err(|_| error)
        }) {
            Ok(cells) => {
                self.begin_gesture();
                self.tools.float(&mut self.document, cells);
            }
            Err(error) => self.say(format!("The clipboard does not hold rows of codes: {error}.")),
        }
    }

    fn erase(&mut self, label: &str) {
        let (area, mirror) = (self.tools.selection_or_target(), self.tools.mirror);
        self.edit(label, |maze| {
            paint::cells(&mut maze.grid, area.cells().map(|pos| (pos, Tile::Floor)), mirror);
        });
    }

    /// Flips the selection, or with none the whole maze.
    fn flip(&mut self, label: &str, flip: Symmetry) {
        let (area, mirror) =
            (self.tools.selection.unwrap_or(self.maze().grid.area()), self.tools.mirror);
        self.edit(label, |maze| paint::flip(maze, area, flip, mirror));
    }

    fn change_line(&mut self, label: &str, along: Dir, change: reshape::LineChange) {
        match change(self.maze(), along, self.tools.target(), self.tools.mirror) {
            Err(why) => self.say(why),
            Ok(reshaped) => match reshaped.losses() {
                Some(losses) => {
                    self.prompt =
                        Some(Prompt::Cut { label: label.to_owned(), losses, maze: reshaped.maze });
                }
                None => self.edit(label, |maze| *maze = reshaped.maze),
            },
        }
    }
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
