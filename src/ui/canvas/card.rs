//! The card that explains the mark under the pointer.
//!
//! The card opens by itself, so it is only painted. It has no control that could take a press from a cell.

use egui::{Align2, FontId, Key, Pos2, Rect, Ui, Vec2, vec2};

use super::{cells::CanvasPainter, flags};
use crate::{
    analysis::Problem,
    editor::{Editor, Revision, Tab},
    maze::{Area, Pos},
    ui::{theme, widgets},
};

/// How many seconds the pointer rests on a mark before its card shows.
const REST: f64 = 0.45;
const TEXT_WIDTH: f32 = 240.0;
const PADDING: f32 = 8.0;
/// The room for the sign of the problem's severity.
const SIGN: f32 = 20.0;

#[derive(Default)]
pub(super) struct Card(Option<Subject>);

struct Subject {
    problem: Problem,
    /// Where the mark is on the screen.
    mark: Rect,
    revision: Revision,
    /// When the card opens. Once Escape has closed the card, that is never.
    opens_at: f64,
}

/// The problem that is marked under `pointer`, or else at the keyboard's cursor, and its place.
fn marked_at(tab: &Tab, pointer: Option<Pos2>) -> Option<(&Problem, Rect)> {
    let view = tab.view();
    if let Some(flag) = pointer.and_then(|pointer| flags::under(pointer, tab)) {
        return Some((tab.findings().corner_problem(tab.maze().corners[flag.ghost])?, flag.cloth));
    }
    let pos =
        if tab.tool_state.by_keyboard { tab.tool_state.target() } else { view.cell_at(pointer?) };
    Some((tab.findings().problem_at(pos)?, view.frame(Area::of_cell(pos))))
}

impl Card {
    /// Follows `pointer`, which is set while it is over the canvas. Returns the problem whose card is open.
    pub(super) fn follow(
        &mut self,
        ui: &Ui,
        editor: &Editor,
        pointer: Option<Pos2>,
    ) -> Option<Problem> {
        let tab = editor.tab();
        let (now, is_closed) = ui.input(|input| (input.time, input.key_released(Key::Escape)));
        let revision = tab.document.revision();
        let is_free =
            tab.drag().is_none() && editor.prompt().is_none() && !editor.preferences().hide_marks;
        let found = marked_at(tab, pointer).filter(|_| is_free);
        self.0.take_if(|old| old.revision != revision || Some(old.mark) != found.map(|it| it.1));
        let (problem, mark) = found?;
        let subject = self.0.get_or_insert_with(|| Subject {
            problem: problem.clone(),
            mark,
            revision,
            opens_at: now + REST,
        });
        if is_closed {
            subject.opens_at = f64::INFINITY;
        } else if now < subject.opens_at && subject.opens_at.is_finite() {
            ui.ctx().request_repaint_after_secs((subject.opens_at - now) as f32);
        }
        (now >= subject.opens_at).then(|| subject.problem.clone())
    }

    /// Paints the open card clear of the `repaired` cells. `offer` says how to take that repair.
    pub(super) fn paint(
        &self,
        ui: &Ui,
        canvas: &CanvasPainter<'_>,
        repaired: &[Pos],
        offer: Option<String>,
    ) {
        let Some(Subject { problem, mark, .. }) = &self.0 else { return };
        let (painter, visuals) = (canvas.painter, ui.visuals());
        let lines =
            |text, colour| painter.layout(text, FontId::proportional(12.0), colour, TEXT_WIDTH);
        let message = lines(problem.message.clone(), visuals.text_color());
        let offer = offer.map(|offer| lines(offer, visuals.weak_text_color()));
        let offer_height = offer.as_ref().map_or(0.0, |offer| offer.size().y + theme::GAP);
        let size = vec2(SIGN + TEXT_WIDTH, message.size().y + offer_height);
        let repaired: Vec<Rect> =
            repaired.iter().map(|&pos| canvas.view.frame(Area::of_cell(pos))).collect();
        let frame = place(size + Vec2::splat(2.0 * PADDING), *mark, &repaired, canvas.view.rect);

        let outline = visuals.window_stroke;
        painter.rect(frame, theme::RADIUS, visuals.window_fill, outline, egui::StrokeKind::Inside);
        let corner = frame.min + Vec2::splat(PADDING);
        let (sign, colour) = widgets::severity_mark(ui, problem);
        sign.paint(painter, corner + Vec2::splat(7.0), 12.0, colour);
        if let Some(offer) = offer {
            painter.galley(corner + vec2(SIGN, message.size().y + theme::GAP), offer, colour);
        }
        painter.galley(corner + vec2(SIGN, 0.0), message, colour);
    }
}

/// The place in `canvas` that is nearest to `mark` of those that cover least of `mark` and `repaired`.
fn place(size: Vec2, mark: Rect, repaired: &[Rect], canvas: Rect) -> Rect {
    let all = repaired.iter().fold(mark, |all, &cell| all.union(cell));
    let beside = |near: Rect| {
        let (near, Pos2 { x, y }) = (near.expand(theme::GAP), mark.center());
        [
            Align2::CENTER_TOP.anchor_size(Pos2::new(x, near.bottom()), size),
            Align2::CENTER_BOTTOM.anchor_size(Pos2::new(x, near.top()), size),
            Align2::LEFT_CENTER.anchor_size(Pos2::new(near.right(), y), size),
            Align2::RIGHT_CENTER.anchor_size(Pos2::new(near.left(), y), size),
        ]
    };
    let inside = |frame: Rect| {
        Rect::from_min_size(frame.min.min(canvas.max - size).max(canvas.min).round(), size)
    };
    let covered =
        |frame: &Rect| repaired.iter().chain([&mark]).filter(|it| it.intersects(*frame)).count();
    [mark, all].into_iter().flat_map(beside).map(inside).min_by_key(covered).unwrap_or(mark)
}

#[test]
fn a_card_covers_neither_its_mark_nor_the_repair() {
    let canvas = Rect::from_min_size(Pos2::ZERO, Vec2::splat(700.0));
    let cell = |x: f32, y: f32| Rect::from_min_size(Pos2::new(x, y) * 20.0, Vec2::splat(20.0));
    for (x, y) in [(1.0, 1.0), (16.0, 16.0), (33.0, 30.0)] {
        let cross = [(0.0, 3.0), (0.0, -3.0), (1.0, 0.0), (-1.0, 0.0)];
        let repaired = cross.map(|(dx, dy)| cell(x + dx, y + dy));
        let frame = place(vec2(276.0, 80.0), cell(x, y), &repaired, canvas);
        let is_clear = repaired.iter().chain([&cell(x, y)]).all(|it| !it.intersects(frame));
        assert!(is_clear && canvas.contains_rect(frame), "{x},{y}");
    }
}
