//! Every piece of art, drawn from distances so that it is sharp at any size.

use super::{
    Picture,
    colour::{self, Colour, Look, ghost_colour},
    shapes::{Joins, Offset, disc, polygon, stroke},
};
use crate::maze::Dir;

/// How far a wall's outline is set back from the corridor. It leaves room for figures that are
/// wider than a cell, as in the arcade.
const WALL_INSET: f32 = 0.24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    Wall(Joins),
    /// A wall that lies far outside the level.
    FarWall(Joins),
    /// On floor: the edges of the necks between walls that touch at these corners of the cell.
    Necks(Joins),
    /// Part of the same solid body as the walls round it, with a tinted floor.
    House {
        solid: Joins,
        room: Joins,
    },
    Pill,
    PowerPill,
    FirstStop,
    /// `gape` runs from 0, shut, to 4.
    PacMan {
        facing: Dir,
        gape: u8,
    },
    Ghost {
        colour: Colour,
        looking: Dir,
    },
    Frightened {
        flashing: bool,
    },
    /// A code 5 or 6: the outline of a ghost that never comes.
    Phantom {
        frightened: bool,
    },
    TunnelArrow(Dir),
    Flag(Colour),
    /// A cross, and a triangle: they differ in shape as well as colour.
    ErrorMark,
    WarningMark,
    /// A quiet tint over a locked cell.
    Lock,
    /// Half a step of a ghost's route. Ghosts keep to their own lanes, from 0 to 3.
    Trail {
        ghost: u8,
        dir: Dir,
    },
    /// The bot's deaths on a cell, from 1 to [`Self::MOST_DEATHS`].
    Deaths(u8),
    /// Hatching over floor that Pac-Man cannot reach.
    CutOff,
    /// A plus and a minus, over the cells that have become wall and those that no longer are.
    WallAdded,
    WallRemoved,
    /// A block of wall or house that fills its cell, for the palette and the program's icon.
    Block {
        house: bool,
    },
}

impl Sprite {
    pub(super) const PAC_MAN: Self = Self::PacMan { facing: Dir::Left, gape: 3 };

    pub(crate) const MOST_DEATHS: u8 = 12;

    pub(crate) fn ghost(ghost: usize) -> Self {
        Self::Ghost { colour: ghost_colour(ghost), looking: Dir::Up }
    }

    /// Whether it spills over the cells around its own, and so is drawn after them.
    pub(crate) fn is_figure(self) -> bool {
        matches!(
            self,
            Self::PacMan { .. }
                | Self::Ghost { .. }
                | Self::Frightened { .. }
                | Self::Flag(_)
                | Self::Deaths(_)
        )
    }

    /// The pixels by which its picture sticks out of a cell on each side.
    pub(crate) fn margin(self, cell: usize) -> usize {
        if self.is_figure() { cell.div_ceil(2) } else { 0 }
    }

    /// Draws the sprite for a cell that is `cell` pixels wide.
    pub(crate) fn picture(self, cell: usize) -> Picture {
        self.picture_in(Look::Screen, cell)
    }

    pub(super) fn picture_in(self, look: Look, cell: usize) -> Picture {
        let side = cell + 2 * self.margin(cell);
        let at = |pixel: usize| (pixel as f32 + 0.5 - side as f32 / 2.0) / cell as f32;
        Picture::from_fn(side, side, |x, y| {
            let mut ink = [0.0_f32; 4];
            self.layers_at((at(x), at(y)), cell as f32, &mut |layer| {
                let cover = layer.opacity * (0.5 - layer.distance * cell as f32).clamp(0.0, 1.0);
                let [r, g, b] = look.ink(layer.colour);
                for (ink, paint) in ink.iter_mut().zip([r, g, b, 255]) {
                    *ink += (f32::from(paint) - *ink) * cover;
                }
            });
            ink.map(|channel| channel.round() as u8)
        })
    }

    /// Hands `lay` its layers, the lowest first. Every point gets the same number.
    pub(super) fn layers_at(self, point: Offset, cell: f32, lay: &mut dyn FnMut(Layer)) {
        self.draw(&mut Pen { point, cell, lay });
    }

    #[expect(clippy::too_many_lines, reason = "one short arm a sprite")]
    fn draw(self, pen: &mut Pen<'_>) {
        let point = pen.point;
        match self {
            Self::Wall(joins) => pen.wall(joins, colour::WALL_LINE),
            Self::FarWall(joins) => {
                let body = joins.body(point, WALL_INSET);
                pen.fill(body, colour::FAR_FILL);
                pen.outline(body, 0.1, colour::FAR_LINE);
            }
            Self::Necks(corners) => pen.solid(corners.passing_necks(point), colour::WALL_LINE),
            Self::House { solid, room } => {
                pen.wall(solid, colour::DOOR);
                pen.fill(
                    room.body(point, 0.0).max(solid.body(point, WALL_INSET + 0.08)),
                    colour::HOUSE_FILL,
                );
            }
            Self::Pill => {
                pen.fill(disc(point, (0.0, 0.0), 0.125_f32.max(0.9 / pen.cell)), colour::PILL);
            }
            Self::PowerPill => pen.fill(disc(point, (0.0, 0.0), 0.4), colour::PILL),
            Self::FirstStop => {
                let diamond = polygon(point, &[(0.0, -0.4), (0.4, 0.0), (0.0, 0.4), (-0.4, 0.0)]);
                pen.outline(diamond, 0.09, colour::DOOR);
                pen.fill(disc(point, (0.0, 0.0), 0.1), colour::DOOR);
            }
            Self::PacMan { facing, gape } => pen.pac_man(facing, gape),
            Self::Ghost { colour, looking } => {
                pen.fill(ghost_body(point), colour);
                let (dx, dy) = looking.delta();
                for side in [-0.24, 0.24] {
                    let eye = |shift: f32| (side + dx as f32 * shift, -0.14 + dy as f32 * shift);
                    pen.fill(disc(point, eye(0.04), 0.18), colour::WHITE);
                    pen.fill(disc(point, eye(0.12), 0.09), colour::FRIGHTENED);
                }
            }
            Self::Frightened { flashing } => {
                let (body, face) = if flashing {
                    (colour::WHITE, colour::BOW)
                } else {
                    (colour::FRIGHTENED, colour::PILL)
                };
                pen.fill(ghost_body(point), body);
                pen.fill(disc((point.0.abs(), point.1), (0.2, -0.16), 0.09), face);
                let wobble = ((point.0.abs() / 0.24).fract() - 0.5).abs() * 0.2;
                pen.fill(
                    stroke((point.0, point.1 - wobble), (-0.36, 0.14), (0.36, 0.14), 0.09),
                    face,
                );
            }
            Self::Phantom { frightened } => {
                let tint = if frightened { colour::WALL_LINE } else { colour::GREY };
                pen.outline(ghost_body((point.0 / 0.62, point.1 / 0.62)) * 0.62, 0.07, tint);
                pen.fill(disc((point.0.abs(), point.1), (0.14, -0.08), 0.06), tint);
            }
            Self::TunnelArrow(dir) => {
                let (ahead, aside) = turned(point, dir);
                for tip in [0.02, 0.32] {
                    pen.fill(
                        stroke((ahead, aside.abs()), (tip - 0.24, 0.26), (tip, 0.0), 0.11),
                        colour::TUNNEL,
                    );
                }
            }
            Self::Flag(tint) => {
                let cloth = polygon(point, &[(0.0, -0.92), (0.82, -0.62), (0.0, -0.3)]);
                let flag = cloth.min(stroke(point, (0.0, -0.88), (0.0, 0.0), 0.1)).min(disc(
                    point,
                    (0.0, 0.0),
                    0.19,
                ));
                pen.fill(flag - 0.06, colour::BACKDROP);
                pen.fill(flag, tint);
            }
            Self::Block { house } => {
                let (fill, line) = if house {
                    (colour::HOUSE_FILL, colour::DOOR)
                } else {
                    (colour::WALL_FILL, colour::WALL_LINE)
                };
                let corner = ((point.0.abs() - 0.26).max(0.0), (point.1.abs() - 0.26).max(0.0));
                pen.fill(disc(corner, (0.0, 0.0), 0.18), fill);
                pen.outline(disc(corner, (0.0, 0.0), 0.18), 0.07, line);
            }
            Self::Trail { ghost, dir } => {
                let lane = f32::from(ghost % 4) * 0.16 - 0.24;
                let (dx, dy) = dir.delta();
                pen.fill(
                    stroke(point, (lane, lane), (lane + dx as f32, lane + dy as f32), 0.13),
                    ghost_colour(ghost.into()),
                );
            }
            Self::Deaths(count) => {
                let distance = disc(
                    point,
                    (0.0, 0.0),
                    0.9 * (f32::from(count) / f32::from(Self::MOST_DEATHS)).sqrt(),
                );
                (pen.lay)(Layer { distance, opacity: 0.55, colour: colour::ERROR });
            }
            Self::Lock => pen.blend(0.17, colour::LOCK),
            Self::CutOff => {
                let stripe = (((point.0 - point.1) * 2.0).rem_euclid(1.0) - 0.5).abs() * 0.35;
                (pen.lay)(Layer {
                    distance: stripe - 0.05_f32.max(0.5 / pen.cell),
                    opacity: 0.6,
                    colour: colour::CUT_OFF,
                });
            }
            Self::WallAdded | Self::WallRemoved => {
                let bar = |point| stroke(point, (-0.22, 0.0), (0.22, 0.0), 0.1);
                let (sign, tint) = if self == Self::WallAdded {
                    (bar(point).min(bar((point.1, point.0))), colour::ADDED)
                } else {
                    (bar(point), colour::TUNNEL)
                };
                pen.blend(0.3, tint);
                pen.fill(sign, tint);
            }
            Self::ErrorMark => {
                pen.fill(
                    stroke((point.0.abs(), point.1.abs()), (0.0, 0.0), (0.27, 0.27), 0.12),
                    colour::ERROR,
                );
            }
            Self::WarningMark => {
                pen.outline(
                    polygon(point, &[(0.0, -0.3), (0.32, 0.26), (-0.32, 0.26)]),
                    0.09,
                    colour::WARNING,
                );
            }
        }
    }
}

/// A point as its distances ahead and to the side of something that faces `dir`.
fn turned((x, y): Offset, dir: Dir) -> Offset {
    match dir {
        Dir::Right => (x, y),
        Dir::Left => (-x, y),
        Dir::Down => (y, x),
        Dir::Up => (-y, x),
    }
}

fn ghost_body((x, y): Offset) -> f32 {
    let hem = 0.54 + 0.08 * (x * 15.0).cos();
    disc((x, y.min(0.0)), (0.0, 0.0), 0.62).max((y - hem) * 0.75)
}

/// One shape of a sprite, as seen from one point.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// The distance to the shape's edge, in cells. It is negative inside the shape.
    pub(super) distance: f32,
    pub(super) opacity: f32,
    pub(super) colour: Colour,
}

/// Paints one point, layer over layer.
struct Pen<'a> {
    point: Offset,
    /// The width of a cell in pixels.
    cell: f32,
    lay: &'a mut dyn FnMut(Layer),
}

impl Pen<'_> {
    fn blend(&mut self, opacity: f32, colour: Colour) {
        (self.lay)(Layer { distance: -1.0, opacity, colour });
    }

    fn fill(&mut self, distance: f32, colour: Colour) {
        (self.lay)(Layer { distance, opacity: 1.0, colour });
    }

    fn outline(&mut self, distance: f32, width: f32, colour: Colour) {
        self.fill(distance.abs() - width.max(1.1 / self.cell) / 2.0, colour);
    }

    fn wall(&mut self, joins: Joins, line: Colour) {
        self.solid(joins.body(self.point, WALL_INSET).min(joins.necks(self.point)), line);
    }

    fn solid(&mut self, body: f32, line: Colour) {
        self.fill(body, colour::WALL_FILL);
        self.outline(body, 0.1, line);
    }

    fn pac_man(&mut self, facing: Dir, gape: u8) {
        let point @ (ahead, aside) = turned(self.point, facing);
        let (sin, cos) = (f32::from(gape) * 0.2).sin_cos();
        let jaws = if gape == 0 { -1.0 } else { (ahead + 0.12) * sin - aside.abs() * cos };
        self.fill(disc(point, (0.0, 0.0), 0.62).max(jaws), colour::PAC_MAN);
        self.fill(disc(point, (-0.02, -0.33), 0.075), colour::BACKDROP);
        let bow = disc(point, (-0.53, -0.33), 0.15).min(disc(point, (-0.29, -0.56), 0.15));
        self.fill(bow, colour::BOW);
    }
}
