//! The maze itself: `pointer` feeds the tools, and the rest draws.

mod cells;
mod difficulty;
mod heat;
mod overlays;
mod overview;
mod play;
mod pointer;
mod touch;

use cells::CanvasPainter;
use egui::{Color32, Role, Sense, Ui, WidgetInfo};
use overview::Overview;

use super::{editor_view::EditorView, textures::Textures};
use crate::{
    editor::{Event, ViewChange},
    maze::{CellSet, Maze, Pos},
    play::Route,
    render::{Pieces, Sprite},
};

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
    pub(super) pointer: pointer::PointerTracker,
    overview: Overview,
}

impl Canvas {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
        highlights: &Highlights,
    ) {
        // Not focusable: the canvas has the keyboard whenever no control has.
        let (id, rect) = ui.allocate_space(ui.available_size());
        let response =
            ui.interact(pointer::inside_grips(ui.ctx(), rect), id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Maze canvas"));
        let tab = editor.tab();
        let placed = ViewChange::Canvas(rect, ui.pixels_per_point());
        let view = tab.view().after(placed);
        if view != tab.view() {
            editor.send(Event::View(placed));
        }
        if let Some(pointer) = response.hover_pos() {
            self.pointer.hover(ui, pointer, &editor);
        }
        let painter = ui.painter_at(rect);
        let mut canvas = CanvasPainter { painter: &painter, view: &view, textures };
        if let Some(test) = tab.play_test() {
            return play::show(&mut canvas, &mut self.overview, tab, test);
        }
        let pointed = response.hover_pos().and_then(|pointer| {
            tab.advice()?.suggestions().get(difficulty::suggestion_at(pointer, tab)?)
        });
        let suggested = pointed.map(|suggestion| {
            response.clone().on_hover_text_at_pointer(&suggestion.edit.name);
            ShownRepair::between(tab.maze(), suggestion.edit.maze.clone())
        });
        let repair = highlights.repair.as_ref().or(suggested.as_ref());
        let maze = repair.map_or(tab.maze(), |repair| &repair.maze);
        let findings = Some(tab.findings()).filter(|findings| {
            repair.is_none() && findings.to_add.is_empty() && !editor.preferences().hide_marks
        });
        canvas.grid(&maze.grid, Pieces::Shown, findings, &mut self.overview);
        if let Some(output) = tab.last_result() {
            let tinted: CellSet = output.tinted.iter().copied().collect();
            canvas.cover(Sprite::Tint, |pos| tinted.has(pos));
        }
        if !maze.locks.is_empty() {
            canvas.cover(Sprite::Lock, |pos| maze.is_locked(pos));
        }
        if editor.preferences().show_codes {
            canvas.codes(&maze.grid);
        }
        canvas.decorations(maze, Pieces::Shown);
        canvas.letters(maze);
        if let Some(rating) = heat::shown(&editor) {
            heat::draw(&canvas, rating);
        }
        if let Some(route) = &highlights.route {
            overlays::route(&canvas, route);
        }
        if let Some(repair) = repair {
            overlays::changes(&canvas, &repair.changed);
        }
        if let Some(findings) = findings {
            overlays::problem_pins(&canvas, findings);
        }
        if pointed.is_none() {
            overlays::tools(&canvas, &editor);
        }
        difficulty::draw(&canvas, tab);
        if let Some(area) = tab.highlighted_area {
            overlays::highlighted_area(&canvas, area);
        }
    }
}
