//! Fits the house and the corridor lines to an outline.

use super::{Gaps, Lines};
use crate::{
    generate::{
        error::SettingsError,
        settings::{Settings, Style},
    },
    maze::{Area, Dir, Grid, Pos, Random, Size, Symmetry, Tile},
};

/// A part of the outline that corridors cannot reach is left as wall if it has fewer blocks than this.
const FEWEST_MISSED_BLOCKS: usize = 3;

impl Settings {
    /// The symmetry of the level: the one that is asked for if the outline has it, and else the outline's own.
    pub(crate) fn level_symmetry(&self) -> Symmetry {
        if !self.is_outlined() {
            return self.symmetry;
        }
        let stencil = self.outline.stencil(self.size);
        let own = Symmetry::of(&stencil);
        let symmetry =
            if own.shared_with(self.symmetry) == self.symmetry { self.symmetry } else { own };
        // The house of a symmetric level lies on the axes.
        house_site(&stencil, self.style, symmetry).map_or(Symmetry::None, |_| symmetry)
    }
}

/// The lines for an outline that has the settings' symmetry. With `random`, chance has a say in their spacing.
pub(super) fn lines(
    settings: &Settings,
    mut random: Option<&mut Random>,
) -> Result<Lines, SettingsError> {
    let Settings { size, style, symmetry, .. } = *settings;
    let stencil = settings.outline.stencil(size);
    let centre = middle(&stencil);
    let Some(inner) = size.area().cells_nearest(centre).find(|&pos| stencil.at(pos).is_open())
    else {
        return Err(SettingsError::new("the outline is empty, because its maze has no floor"));
    };
    if let Some(apart) = cut_off(&stencil, inner).first() {
        let reason = format!("the outline is in several pieces: {apart} is not joined to {inner}");
        return Err(SettingsError::at(*apart, reason));
    }
    let ring = house_site(&stencil, style, symmetry).ok_or_else(|| {
        let house = house_size(size, style, Symmetry::None);
        let reason = format!("the outline is too narrow round {inner}, or is not closed: the house and its corridor need {house} cells, and a block of the level beside them");
        SettingsError::at(inner, reason)
    })?;

    let [across, down] = house_gaps(size, style, symmetry);
    let mut side = |dir: Dir| side_gaps(&stencil, ring, dir, style, random.as_deref_mut());
    let mut axis = |before: Dir, house, is_mirrored: bool| {
        let near: Vec<i32> = side(before).into_iter().rev().collect();
        let after = if is_mirrored {
            near.iter().rev().copied().collect()
        } else {
            side(before.opposite())
        };
        Gaps { before: near, house, after }
    };
    let mut lines = Lines::of(
        &axis(Dir::Left, across, symmetry.flips_x()),
        &axis(Dir::Up, down, symmetry.flips_y()),
    );
    for block in lines.blocks.area().cells() {
        let area = Area::spanning(lines.crossing(block), lines.crossing(block.offset(1, 1)));
        if area.width().min(area.height()) <= style.pitch() || !is_inside(&stencil, area) {
            lines.blocks.set(block, Tile::Wall);
        }
    }
    let missed = cut_off(&lines.blocks, lines.block_at(ring.min));
    if missed.len() >= FEWEST_MISSED_BLOCKS {
        let place = lines.crossing(missed[0]);
        let reason =
            format!("the outline is too narrow for two corridors to lead to its part at {place}");
        return Err(SettingsError::at(place, reason));
    }
    lines.blocks.set_all(missed, Tile::Wall);
    Ok(lines)
}

/// The floor that is not joined to `start`.
fn cut_off(grid: &Grid, start: Pos) -> Vec<Pos> {
    let mut rest = grid.clone();
    rest.set_all(grid.region([start], Tile::is_open), Tile::Wall);
    rest.find(Tile::is_open).collect()
}

/// The outline's centre of gravity.
fn middle(stencil: &Grid) -> Pos {
    let cells = stencil.count(Tile::is_open).max(1) as i32;
    let sum = stencil.find(Tile::is_open).fold(Pos::default(), |sum, pos| sum.offset(pos.x, pos.y));
    Pos::new(sum.x / cells, sum.y / cells)
}

fn is_inside(stencil: &Grid, area: Area) -> bool {
    area.cells().all(|pos| stencil.at(pos).is_open())
}

/// The gaps across the house, from side to side and from top to bottom. No line runs at its door.
fn house_gaps(size: Size, style: Style, symmetry: Symmetry) -> [&'static [i32]; 2] {
    let is_even = size.width() % 2 == 0;
    let has_no_middle_row = symmetry.flips_y() && size.height() % 2 == 0;
    match style {
        Style::Arcade => [
            if is_even { &[3, 3, 3] } else { &[3, 4, 3] },
            if has_no_middle_row { &[7] } else { &[3, 3] },
        ],
        Style::Thin => [
            if is_even { &[2, 3, 2] } else { &[2, 2, 2] },
            if has_no_middle_row { &[5] } else { &[2, 2] },
        ],
    }
}

fn house_size(size: Size, style: Style, symmetry: Symmetry) -> Size {
    let [width, height] =
        house_gaps(size, style, symmetry).map(|gaps| 1 + gaps.iter().sum::<i32>());
    Size::clamped(width, height)
}

/// The ring of the house that is nearest to the middle, with a block of the level on every side if there is room.
fn house_site(stencil: &Grid, style: Style, symmetry: Symmetry) -> Option<Area> {
    let size = stencil.size();
    let shape = house_size(size, style, symmetry);
    let wanted = middle(stencil).offset((1 - shape.width()) / 2, (1 - shape.height()) / 2);
    let pitch = style.pitch();
    [(pitch, pitch), (0, pitch), (pitch, 0)].into_iter().find_map(|(dx, dy)| {
        size.area().cells_nearest(wanted).map(|corner| Area::at(corner, shape)).find(|&ring| {
            symmetry.area_images(ring, size).all(|image| image == ring)
                && is_inside(
                    stencil,
                    Area::spanning(ring.min.offset(-dx, -dy), ring.max.offset(dx, dy)),
                )
        })
    })
}

/// The gaps from one side of the ring to the border that put lines nearest to the outline's edges.
fn side_gaps(
    stencil: &Grid,
    ring: Area,
    outwards: Dir,
    style: Style,
    mut random: Option<&mut Random>,
) -> Vec<i32> {
    let (dx, dy) = outwards.delta();
    let start = if dx + dy < 0 { ring.min } else { ring.max };
    let depth = |pos: Pos| (pos.x - start.x) * dx + (pos.y - start.y) * dy;
    let inside = stencil.area().grown(-1);
    let length = depth(inside.min).max(depth(inside.max)) as usize;
    // At each depth: the outline's cells, and those of them on an edge that faces outwards and inwards.
    let mut counts = vec![[0_usize; 3]; length + 1];
    for pos in stencil.find(Tile::is_open).filter(|&pos| depth(pos) >= 0) {
        let [cells, outer, inner] = &mut counts[depth(pos) as usize];
        *cells += 1;
        *outer += usize::from(!stencil.at(pos.next(outwards)).is_open());
        *inner += usize::from(!stencil.at(pos.next(outwards.opposite())).is_open());
    }
    let pitch = style.pitch() as usize;
    let cost = |from: usize, to: usize| {
        // A gap below the pitch holds no block, so its far line is of no use.
        let lost = (from + 1..to + usize::from(to - from < pitch))
            .map(|at| counts[at][1] * (at - from).pow(3) + counts[at][2] * (to - at).pow(3));
        let thickness = (to - from).saturating_sub(pitch).pow(3) * counts[from + 1][0];
        4 * lost.sum::<usize>() + thickness
    };
    // For each depth: the least cost of lines up to one there, and the gap before that line.
    let mut best = vec![Some((0, 0))];
    for to in 1..=length {
        let gaps = if to == length { 1 } else { pitch }..=to.min(pitch + 2);
        let mut noise =
            || random.as_deref_mut().map_or(0, |random| random.below(1 + counts[to][0]));
        let totals =
            gaps.filter_map(|gap| Some((best[to - gap]?.0 + cost(to - gap, to) + noise(), gap)));
        best.push(totals.min());
    }
    let mut gaps = Vec::new();
    let mut at = length;
    while let Some((_, gap @ 1..)) = best[at] {
        gaps.insert(0, gap as i32);
        at -= gap;
    }
    gaps
}
