//! The maze itself: `pointer` feeds the tools, and the other files draw.

mod card;
mod cells;
mod changes;
mod difficulty;
mod flags;
mod guides;
mod heat;
mod highlights;
mod marks;
mod overlays;
mod overview;
mod play;
mod pointer;
mod rulers;
mod touch;

use cells::CanvasPainter;
use egui::{Pos2, Response, Role, Sense, Ui, WidgetInfo};
pub(super) use highlights::{Highlights, ShownRoute};
use overview::Overview;

use super::{editor_view::EditorView, textures::Textures};
use crate::{
    editor::{Button, Editor, Event, Pointer, ToolCommand, ToolKind, Version, ViewChange},
    maze::{Maze, Pos},
    render::{Pieces, Sprite},
    repair::can_fix,
};

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) pointer: pointer::PointerTracker,
    overview: Overview,
    card: card::Card,
    corridor_guides: guides::CorridorGuides,
    /// The column or the row whose menu is open.
    ruler_menu: Option<rulers::RulerMark>,
}

impl Canvas {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
        highlights: &Highlights,
    ) {
        let tab = editor.tab();
        if let Some(test) = tab.play_test() {
            play::banner(ui, tab, test);
        }
        // The canvas cannot take the focus. It has the keyboard whenever no control has.
        let (id, rect) = ui.allocate_space(ui.available_size());
        let response =
            ui.interact(pointer::inside_grips(ui.ctx(), rect), id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Maze canvas"));
        let placed = ViewChange::Canvas(rect, ui.pixels_per_point());
        let view = tab.view().after(placed);
        if view != tab.view() {
            editor.send(Event::View(placed));
        }
        let pointer = response.hover_pos();
        if let Some(pointer) = pointer {
            self.pointer.hover(ui, pointer, &editor);
        }

        let clipped = ui.painter_at(rect);
        let mut canvas = CanvasPainter { painter: &clipped, view: &view, textures };
        if let Some(test) = tab.play_test() {
            return play::show(&mut canvas, &mut self.overview, tab, test);
        }
        if let Some(version) = highlights.version.and_then(|id| tab.document.versions().get(id)) {
            let size = version.maze.grid.size();
            let view = if size == tab.maze().grid.size() { view } else { view.fitted(size) };
            return self.draw_version(
                &mut CanvasPainter { view: &view, ..canvas },
                version,
                tab.maze(),
            );
        }
        // A finger has no right button, so a long press stands for it.
        if let Some(pos) = response.interact_pointer_pos().filter(|_| response.long_touched())
            && editor.toolbox().tool.start_erasing.is_some()
        {
            editor.run(ToolCommand::Cancel);
            editor.send(Event::Pointer(Pointer::Pressed(view.point_at(pos), Button::Erase)));
            editor.send(Event::Pointer(Pointer::Released));
        }
        let explained = self.card.follow(ui, &editor, pointer);
        let fix = highlights.fix.clone().or_else(|| explained.clone());
        let fix = fix.filter(|problem| editor.prompt().is_none() && can_fix(problem.rule));
        if fix.as_ref() != tab.fix_preview.get().map(|((problem, _), _)| problem) {
            editor.send(Event::PreviewFix(fix));
        }
        let repair = tab.fix_preview.output();
        let offered = pointer
            .and_then(|pointer| tab.suggestions().get(difficulty::suggestion_at(pointer, tab)?));
        if let Some(suggestion) = offered {
            response.clone().on_hover_text_at_pointer(&suggestion.edit.name);
        }
        let suggested =
            offered.map(|suggestion| &*suggestion.edit.maze).or(highlights.suggestion.as_ref());
        let repaired = repair.map(|repair| &repair.maze);
        // A card only outlines its repair, so that the cells under the pointer stay as they are.
        let preview = repaired.filter(|_| highlights.fix.is_some()).or(suggested);
        self.draw_maze(&mut canvas, &editor, preview);
        let changed = repaired.or(suggested).map(|new| changed_cells(tab.maze(), new));
        let changed = changed.unwrap_or_default();
        overlays::changes(&canvas, &changed);
        draw_overlays(&canvas, &editor, highlights, pointer);
        self.show_ruler(&canvas, &response, editor);
        if explained.is_some() {
            let offer =
                repair.map(|repair| format!("Shift+F fixes this. {}", repair.steps.join(" ")));
            self.card.paint(ui, &canvas, &changed, offer);
        }
    }

    fn show_ruler(
        &mut self,
        canvas: &CanvasPainter<'_>,
        response: &Response,
        editor: EditorView<'_>,
    ) {
        let pointed = response.hover_pos().and_then(|pointer| rulers::under(pointer, editor.tab()));
        if response.secondary_clicked() || !response.context_menu_opened() {
            self.ruler_menu = pointed.filter(|_| response.secondary_clicked());
        }
        match self.ruler_menu {
            Some(mark) => mark.menu(response, editor),
            None if pointed.is_some() => {
                drop(response.clone().on_hover_text_at_pointer("Right click to insert or delete."));
            }
            None => {}
        }
        if let Some(mark) = self.ruler_menu.or(pointed) {
            mark.draw(canvas, editor.tab().maze().grid.area());
        }
    }

    /// Draws a version, and marks what going there would change in the `current` maze.
    fn draw_version(&mut self, canvas: &mut CanvasPainter<'_>, version: &Version, current: &Maze) {
        let maze = &*version.maze;
        canvas.grid(&maze.grid, version.far_outside(), Pieces::Shown, None, &mut self.overview);
        overlays::locks(canvas, maze);
        changes::draw(canvas, current, maze);
        canvas.decorations(maze);
        canvas.letters(maze);
        flags::draw(canvas, maze, None);
    }

    /// Draws the tab's maze with its marks, or else a `preview` of an edit.
    fn draw_maze(
        &mut self,
        canvas: &mut CanvasPainter<'_>,
        editor: &Editor,
        preview: Option<&Maze>,
    ) {
        let tab = editor.tab();
        let preferences = editor.preferences();
        let maze = preview.unwrap_or(tab.maze());
        let findings = (preview.is_none() && !preferences.hide_marks).then(|| tab.findings());
        canvas.grid(
            &maze.grid,
            &tab.findings().far_outside,
            Pieces::Shown,
            findings,
            &mut self.overview,
        );
        if maze.is_capture() {
            guides::team_halves(canvas, maze.grid.area());
        }
        overlays::locks(canvas, maze);
        if preferences.show_codes {
            guides::codes(canvas, &maze.grid);
        }
        if !preferences.hide_grid {
            guides::grid_lines(canvas);
        }
        if editor.toolbox().tool.kind == ToolKind::Digs && preview.is_none() {
            self.corridor_guides.draw(canvas, tab);
        }
        if preferences.show_changes && preview.is_none() {
            changes::draw(canvas, &tab.document.lineage().start, maze);
        }
        if let Some(forbidden) = tab.drag().and_then(|drag| drag.gesture.forbidden()) {
            canvas.cover(Sprite::CutOff, |pos| forbidden.has(pos));
        }
        if let Some(findings) = findings {
            marks::draw(canvas, findings);
            marks::lost_walks(canvas, findings);
        }
        canvas.decorations(maze);
        canvas.letters(maze);
        flags::draw(canvas, maze, findings);
    }
}

/// The cells that `new` changes, and the new places of the corners that it moves.
fn changed_cells(old: &Maze, new: &Maze) -> Vec<Pos> {
    let corners = new.corners.iter().enumerate();
    let moved = corners.filter(|&(ghost, corner)| old.corners.get(ghost) != Some(corner));
    let is_comparable = old.grid.size() == new.grid.size();
    let cells = new.grid.differences(&old.grid).filter(|_| is_comparable);
    cells.chain(moved.map(|(_, &corner)| corner)).collect()
}

fn draw_overlays(
    canvas: &CanvasPainter<'_>,
    editor: &Editor,
    highlights: &Highlights,
    pointer: Option<Pos2>,
) {
    let tab = editor.tab();
    let bounds = tab.maze().grid.area();
    if let Some(rating) = heat::shown(editor) {
        heat::draw(canvas, rating);
    }
    if let Some(route) = &highlights.route {
        overlays::route(canvas, route);
    }
    overlays::lit(canvas, &highlights.cells);
    guides::axes(canvas, bounds, tab.tool_state.mirror());
    let is_on_handle = pointer.is_some_and(|pointer| {
        flags::grabbed(pointer, editor).is_some()
            || difficulty::suggestion_at(pointer, tab).is_some()
    });
    overlays::tools(canvas, editor, is_on_handle);
    if !editor.preferences().hide_grid
        && (tab.tool_state.hover.is_some() || tab.tool_state.by_keyboard)
    {
        rulers::draw(canvas, bounds, tab.tool_state.target());
    }
    difficulty::draw(canvas, tab);
    if let Some(area) = tab.highlighted_area {
        overlays::highlighted_area(canvas, area);
    }
}
