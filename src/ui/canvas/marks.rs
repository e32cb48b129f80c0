//! The marks of problems on the cells, and the card that explains the mark under the pointer.

use egui::{Color32, Id, Order, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::{cells::CanvasPainter, flags, overlays};
use crate::{
    analysis::Problem,
    editor::{Findings, Mark, Revision, Tab},
    maze::{Area, Pos},
    render::{CUT_OFF, ERROR, Sprite, WARNING, ghost_colour},
    ui::{editor_view::EditorView, problem, theme},
};

/// The strength of the marks while the maze is unfinished.
const QUIET: f32 = 0.55;
/// How many seconds the pointer rests on a mark before its card shows.
const REST: f64 = 0.45;
const CARD_WIDTH: f32 = 250.0;

pub(super) fn colour(mark: Mark) -> Color32 {
    theme::colour(match mark {
        Mark::Error => ERROR,
        Mark::Warning => WARNING,
        Mark::CutOff => CUT_OFF,
    })
}

pub(super) fn draw(canvas: &mut CanvasPainter<'_>, findings: &Findings) {
    let opacity = if findings.is_unfinished() { QUIET } else { 1.0 };
    let Some(area) = canvas.detailed() else { return pins(canvas, findings, opacity) };
    for (mark, sprite) in [
        (Mark::CutOff, Sprite::CutOff),
        (Mark::Warning, Sprite::WarningMark),
        (Mark::Error, Sprite::ErrorMark),
    ] {
        let mut cells: Vec<Pos> =
            area.grown(1).cells().filter(|&pos| findings.mark(pos) == Some(mark)).collect();
        let colour = colour(mark).gamma_multiply(opacity);
        for &pos in &cells {
            canvas.painter.rect_filled(
                canvas.view.frame(Area::of_cell(pos)),
                0,
                colour.gamma_multiply(0.24),
            );
        }
        if mark == Mark::CutOff || !findings.is_unfinished() {
            overlays::outline(canvas, &cells, Stroke::new(1.5, colour));
        }
        // Floor that is cut off is hatched all over, and any other patch bears one sign.
        cells.retain(|&pos| mark == Mark::CutOff || findings.has_sign(pos));
        canvas.batch(sprite, &cells, opacity.sqrt());
    }
}

/// Draws the walk that each lost ghost really takes, and where it gets stuck.
pub(super) fn lost_walks(canvas: &CanvasPainter<'_>, findings: &Findings) {
    let view = canvas.view;
    for (ghost, walk) in &findings.lost_walks {
        let colour = theme::colour(ghost_colour(*ghost));
        let stroke = Stroke::new((view.cell() * 0.12).clamp(1.5, 4.0), colour);
        // No line is drawn for a step through a tunnel.
        for leg in walk.chunk_by(|a, b| a.distance(*b) <= 1) {
            let points: Vec<Pos2> = leg.iter().map(|&pos| view.middle(pos)).collect();
            canvas.painter.extend(Shape::dashed_line(
                &points,
                stroke,
                view.figure_cell() * 0.4,
                view.figure_cell() * 0.25,
            ));
        }
        if let Some(&end) = walk.last() {
            canvas.painter.circle_stroke(view.middle(end), 0.55 * view.figure_cell(), stroke);
            overlays::caption(
                canvas,
                "Stuck".into(),
                view.middle(end) + vec2(0.0, view.figure_cell() + 6.0),
                colour,
            );
        }
    }
}

/// From far away a marked cell is a speck, so each problem gets a ring or a triangle.
fn pins(canvas: &CanvasPainter<'_>, findings: &Findings, opacity: f32) {
    for problem in &findings.shown {
        if let Some(&pos) = problem.cells.first() {
            let centre = canvas.view.middle(pos);
            let stroke = |mark| Stroke::new(1.5, colour(mark).gamma_multiply(opacity));
            let triangle =
                [vec2(0.0, -8.0), vec2(7.0, 5.0), vec2(-7.0, 5.0)].map(|offset| centre + offset);
            canvas.painter.add(if problem.is_error() {
                Shape::circle_stroke(centre, 7.0, stroke(Mark::Error))
            } else {
                Shape::closed_line(triangle.into(), stroke(Mark::Warning))
            });
        }
    }
}

/// Explains the mark that the pointer or the keyboard's cursor rests on, and offers its repair.
#[derive(Default)]
pub(super) struct Card {
    subject: Option<Subject>,
    /// Where the card was drawn in the last frame.
    frame: Option<Rect>,
}

struct Subject {
    problem: Problem,
    /// Where the mark is on the screen.
    mark: Rect,
    revision: Revision,
    since: f64,
}

/// The problem that is marked under `pointer`, or else at the keyboard's cursor, and its place.
fn marked_at(tab: &Tab, pointer: Option<Pos2>) -> Option<(&Problem, Rect)> {
    let view = tab.view();
    if let Some(flag) = pointer.and_then(|pointer| flags::at(pointer, tab)) {
        return Some((tab.findings().corner_problem(tab.maze().corners[flag.ghost])?, flag.cloth));
    }
    let pos =
        if tab.tool_state.by_keyboard { tab.tool_state.target() } else { view.cell_at(pointer?) };
    Some((tab.findings().problem_at(pos)?, view.frame(Area::of_cell(pos))))
}

impl Card {
    /// `pointer` is set while it is over the canvas. Returns the problem whose repair is to be previewed.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        editor: EditorView<'_>,
        pointer: Option<Pos2>,
    ) -> Option<Problem> {
        let tab = editor.tab();
        let (now, latest) = ui.input(|input| (input.time, input.pointer.latest_pos()));
        let revision = tab.document.revision();
        let is_free =
            tab.drag().is_none() && editor.prompt().is_none() && !editor.preferences().hide_marks;
        self.subject.take_if(|subject| subject.revision != revision || !is_free);
        let is_on_card = self
            .frame
            .take()
            .zip(latest)
            .is_some_and(|(frame, latest)| frame.expand(8.0).contains(latest));
        if !is_on_card || self.subject.is_none() {
            let found = marked_at(tab, pointer).filter(|_| is_free);
            if found.map(|(_, mark)| mark) != self.subject.as_ref().map(|subject| subject.mark) {
                self.subject = found.map(|(problem, mark)| Subject {
                    problem: problem.clone(),
                    mark,
                    revision,
                    since: now,
                });
            }
        }
        let Subject { problem, mark, since, .. } = self.subject.as_ref()?;
        if now < since + REST {
            ui.ctx().request_repaint_after_secs((since + REST - now) as f32);
            return None;
        }
        let canvas = tab.view().rect;
        let (pivot, corner) = if mark.bottom() + 110.0 < canvas.bottom() {
            (egui::Align2::CENTER_TOP, mark.center_bottom() + vec2(0.0, 4.0))
        } else {
            (egui::Align2::CENTER_BOTTOM, mark.center_top() - vec2(0.0, 4.0))
        };
        let area = egui::Area::new(Id::unique("mark card"))
            .order(Order::Foreground)
            .pivot(pivot)
            .fixed_pos(corner)
            .constrain_to(canvas);
        let shown = area.show(ui.ctx(), |ui| {
            egui::Frame::popup(ui.style())
                .show(ui, |ui| {
                    ui.set_width(CARD_WIDTH);
                    problem::row(ui, editor, problem, None).wants_preview
                })
                .inner
        });
        self.frame = Some(shown.response.rect);
        shown.inner.then(|| problem.clone())
    }
}
