//! Where the maze lies on the screen.

use emath::{GuiRounding, Pos2, Rect, Vec2, vec2};

use crate::{
    edit::corridor::Point,
    maze::{Area, Pos, Size},
};

/// The range of a cell's width, in points.
const SMALLEST: f32 = 0.25;
const LARGEST: f32 = 96.0;
const LARGEST_FITTED: f32 = 48.0;
/// A problem is shown at no less than this, if it fits.
const READABLE: f32 = 14.0;
const KEY_ZOOM: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ViewChange {
    /// The canvas now has this place, and this many pixels a point.
    Canvas(Rect, f32),
    Fit,
    ZoomIn,
    ZoomOut,
    /// By a factor, keeping what is at a point where it is.
    ZoomAbout(Pos2, f32),
    Pan(Vec2),
    /// Bring this cell into view if it is not.
    KeepInView(Pos),
    /// Bring these cells into view, close enough to see.
    Reveal(Area),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct View {
    pub(crate) rect: Rect,
    size: Size,
    pixels_per_point: f32,
    /// The width of a cell that the user asked for, before it is snapped to whole pixels.
    zoom: f32,
    /// The place in the grid, in cells, that is at the middle of the canvas.
    centre: Vec2,
    /// While set, the maze is fitted anew whenever it or the window changes size.
    is_fitted: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            rect: Rect::ZERO,
            size: Size::ARCADE,
            pixels_per_point: 1.0,
            zoom: 1.0,
            centre: Vec2::ZERO,
            is_fitted: true,
        }
    }
}

fn extent(size: Size) -> Vec2 {
    vec2(size.width() as f32, size.height() as f32)
}

fn corner(pos: Pos) -> Vec2 {
    vec2(pos.x as f32, pos.y as f32)
}

impl View {
    /// The same canvas, showing the whole of a maze of `size`.
    pub(crate) fn fitted(self, size: Size) -> Self {
        Self { size, ..self }.after(ViewChange::Fit)
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    fn lay_out(&mut self) {
        let size = self.size;
        if self.is_fitted {
            self.zoom = self.zoom_to_fit(size).min(LARGEST_FITTED);
            self.centre = extent(size) / 2.0;
        }
        self.centre = self.centre.clamp(Vec2::ZERO, extent(size));
    }

    /// Leaves a cell all round, for the tunnels' arrows.
    fn zoom_to_fit(&self, size: Size) -> f32 {
        ((self.rect.size() - Vec2::splat(12.0)) / (extent(size) + Vec2::splat(2.0)))
            .min_elem()
            .max(SMALLEST)
    }

    /// A cell's width in points. It is whole pixels, if it is several, so that sprites stay sharp.
    pub(crate) fn cell(&self) -> f32 {
        let pixels = self.zoom * self.pixels_per_point;
        (if pixels >= 5.0 { pixels.floor() } else { pixels }) / self.pixels_per_point
    }

    /// The cell width that flags and players are drawn for. They stay visible however far out.
    pub(crate) fn figure_cell(&self) -> f32 {
        self.cell().max(10.0)
    }

    fn origin(&self) -> Pos2 {
        (self.rect.center() - self.centre * self.cell()).round_to_pixels(self.pixels_per_point)
    }

    /// Where a place given in cells is. Whole numbers are the middles of cells.
    pub(crate) fn place(&self, (x, y): (f32, f32)) -> Pos2 {
        self.origin() + vec2(x + 0.5, y + 0.5) * self.cell()
    }

    pub(crate) fn middle(&self, pos: Pos) -> Pos2 {
        self.place((pos.x as f32, pos.y as f32))
    }

    pub(crate) fn frame(&self, area: Area) -> Rect {
        Rect::from_min_max(self.middle(area.min), self.middle(area.max)).expand(self.cell() / 2.0)
    }

    /// The place in the grid that is at `point` on the screen.
    pub(crate) fn point_at(&self, point: Pos2) -> Point {
        // Far enough for any drag, and near enough for a line to there to be quick.
        let cells = ((point - self.origin()) / self.cell())
            .clamp(Vec2::splat(-4096.0), Vec2::splat(4096.0));
        Point { x: cells.x - 0.5, y: cells.y - 0.5 }
    }

    pub(crate) fn cell_at(&self, point: Pos2) -> Pos {
        self.point_at(point).cell()
    }

    /// The cells of the grid that can be seen, and those whose figures may stick in.
    pub(crate) fn visible(&self) -> Option<Area> {
        Area::spanning(self.cell_at(self.rect.min), self.cell_at(self.rect.max))
            .grown(1)
            .intersection(self.size.area())
    }

    fn pan(&mut self, by: Vec2) {
        self.centre -= by / self.cell();
        self.is_fitted = false;
    }

    /// Keeps what is at `point` where it is.
    fn zoom_about(&mut self, point: Pos2, factor: f32) {
        let offset = point - self.rect.center();
        let held = self.centre + offset / self.cell();
        self.zoom = (self.zoom * factor)
            .clamp((self.zoom_to_fit(self.size) / 2.0).clamp(SMALLEST, 8.0), LARGEST);
        self.centre = held - offset / self.cell();
        self.is_fitted = false;
    }

    pub(crate) fn after(mut self, change: ViewChange) -> Self {
        match change {
            ViewChange::Canvas(rect, pixels) => (self.rect, self.pixels_per_point) = (rect, pixels),
            ViewChange::ZoomAbout(point, factor) => self.zoom_about(point, factor),
            ViewChange::Pan(by) => self.pan(by),
            ViewChange::Fit => self.is_fitted = true,
            ViewChange::ZoomIn => self.zoom_about(self.rect.center(), KEY_ZOOM),
            ViewChange::ZoomOut => self.zoom_about(self.rect.center(), 1.0 / KEY_ZOOM),
            ViewChange::KeepInView(pos) => self.keep_in_view(self.middle(pos), self.cell()),
            ViewChange::Reveal(area) => {
                let wanted = self.zoom_to_fit(area.grown(2).size()).min(self.zoom.max(READABLE));
                if self.zoom < wanted || !self.rect.contains_rect(self.frame(area)) {
                    self.zoom = wanted;
                    self.is_fitted = false;
                    self.centre = (corner(area.min) + corner(area.max) + Vec2::splat(1.0)) / 2.0;
                }
            }
        }
        self.lay_out();
        self
    }

    /// Pans just enough for `point` to be `margin` inside the canvas.
    fn keep_in_view(&mut self, point: Pos2, margin: f32) {
        let inside = self.rect.shrink(margin.min(self.rect.size().min_elem() / 2.0));
        if !inside.contains(point) {
            self.pan(inside.clamp(point) - point);
        }
    }

    /// Follows a player through a maze that is too large to play in whole.
    pub(crate) fn keep_player_in_view(&mut self, place: (f32, f32)) {
        if self.is_fitted && self.zoom < READABLE / 2.0 && self.rect.is_positive() {
            self.zoom = READABLE * 1.5;
            self.is_fitted = false;
        }
        if !self.is_fitted {
            self.keep_in_view(self.place(place), self.rect.size().min_elem() / 3.0);
        }
    }
}
