//! The maze itself: `view` places it, `pointer` feeds the tools, and the rest draws.

mod cells;
mod overlays;
mod overview;
mod play;
mod pointer;
mod view;

use egui::{Color32, Role, Sense, Ui, WidgetInfo};

use super::textures::Textures;
use crate::{
    editor::Editor,
    maze::{Maze, Pos},
    play::Route,
    render::Pieces,
};
use cells::Brushwork;
use overview::Overview;
use view::View;

/// What the panels want shown on the canvas.
#[derive(Default)]
pub(super) struct Highlights {
    pub(super) route: Option<ShownRoute>,
    pub(super) repair: Option<ShownRepair>,
}

pub(super) struct ShownRoute {
    pub(super) route: Route,
    pub(super) colour: Color32,
}

/// The maze as a repair would leave it.
pub(super) struct ShownRepair {
    maze: Maze,
    changed: Vec<Pos>,
}

impl ShownRepair {
    pub(super) fn between(old: &Maze, maze: Maze) -> Self {
        let corners = maze
            .corners
            .iter()
            .enumerate()
            .filter(|&(ghost, corner)| old.corners.get(ghost) != Some(corner));
        let changed =
            maze.grid.differences(&old.grid).chain(corners.map(|(_, &corner)| corner)).collect();
        Self { maze, changed }
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) view: View,
    /// The view to go back to after a play-test.
    editing_view: Option<View>,
    drag: Option<pointer::Drag>,
    overview: Overview,
}

impl Canvas {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        textures: &mut Textures,
        highlights: &Highlights,
    ) {
        // Not focusable: the canvas has the keyboard whenever no control has.
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Maze canvas"));
        if editor.play.is_none() {
            self.view = self.editing_view.take().unwrap_or(self.view);
        } else if self.editing_view.is_none() {
            self.editing_view = Some(std::mem::take(&mut self.view));
        }
        self.view.lay_out(rect, editor.maze().grid.size(), ui.pixels_per_point());
        if let Some(pointer) = response.hover_pos() {
            self.zoom_and_point(ui, pointer, editor);
        }
        if let Some(test) = editor.play.as_mut().filter(|_| editor.prompt.is_none()) {
            play::advance(ui, test);
            test.places().take(1).for_each(|place| self.view.follow(place));
        }
        let painter = ui.painter_at(rect);

        let mut work = Brushwork { painter: &painter, view: &self.view, textures };

        if let Some(test) = &editor.play {
            return play::show(&mut work, &mut self.overview, editor.maze(), test);
        }
        let repair = highlights.repair.as_ref();
        let maze = repair.map_or(editor.maze(), |repair| &repair.maze);
        let findings = Some(editor.findings()).filter(|_| repair.is_none());
        work.grid(&maze.grid, Pieces::Shown, findings, &mut self.overview);
        if editor.preferences.show_codes {
            work.codes(&maze.grid);
        }
        work.decorations(maze, Pieces::Shown);
        if let Some(route) = &highlights.route {
            overlays::route(&work, route);
        }
        match repair {
            Some(repair) => overlays::changes(&work, &repair.changed),
            None => overlays::problem_pins(&work, editor.findings()),
        }
        overlays::tools(&work, editor);
        if let Some(area) = editor.spotlight {
            overlays::spotlight(&work, area);
        }
    }
}
