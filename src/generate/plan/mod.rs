//! What is settled before any carving: the corridor lines, the house, the start and the tunnels.

mod varied;

use super::settings::{Settings, Style};
use crate::maze::{Area, Pos, Random};

pub(super) struct Plan {
    /// The columns and the rows that corridors may run along.
    pub(super) xs: Vec<i32>,
    pub(super) ys: Vec<i32>,
    /// The corridor round the house lies on this area's rim.
    pub(super) ring: Area,
    pub(super) start: Pos,
    /// The rows that have a tunnel, as indices into `ys`.
    pub(super) tunnels: Vec<usize>,
}

/// The distances between the lines of one axis: before the house, across it and after it.
struct Gaps {
    before: Vec<i32>,
    house: &'static [i32],
    after: Vec<i32>,
}

impl Gaps {
    fn mirrored(side: Vec<i32>, house: &'static [i32]) -> Self {
        Self { after: side.iter().rev().copied().collect(), before: side, house }
    }

    fn lines(&self) -> Vec<i32> {
        let gaps = [0].iter().chain(&self.before).chain(self.house).chain(&self.after);
        gaps.scan(1, |line, gap| {
            *line += gap;
            Some(*line)
        })
        .collect()
    }

    /// The indices of the two lines that the ring runs along.
    fn ring(&self) -> (usize, usize) {
        (self.before.len(), self.before.len() + self.house.len())
    }
}

impl Plan {
    pub(super) fn new(settings: &Settings, random: &mut Random) -> Self {
        let mut if_varied = |gaps: fn(&Settings, &mut Random) -> Option<Gaps>| {
            settings.varied.then(|| gaps(settings, random)).flatten()
        };
        let across = if_varied(varied::column_gaps);
        let down = if_varied(varied::row_gaps);
        let across = across.unwrap_or_else(|| column_gaps(settings, random));
        let down = down.unwrap_or_else(|| row_gaps(settings, random));
        let xs = across.lines();
        let ys = down.lines();
        let (left, right) = across.ring();
        let (top, bottom) = down.ring();
        let ring = Area::spanning(Pos::new(xs[left], ys[top]), Pos::new(xs[right], ys[bottom]));
        let line = if settings.varied {
            bottom + random.below((ys.len() - 1 - bottom).min(5))
        } else if settings.style == Style::Arcade && settings.tunnels > Some(2) {
            // Among many tunnels, the last row may be able to turn off only below her usual place.
            bottom
        } else {
            (bottom + 2).min(ys.len() - 2)
        };
        let start = Pos::new(ring.centre().x, ys[line]);
        let tunnels = tunnel_rows(settings, ys.len(), random);
        Self { xs, ys, ring, start, tunnels }
    }
}

/// How many tunnels fit: one on every line but the first and the last.
pub(super) fn tunnel_room(settings: &Settings) -> usize {
    row_gaps(settings, &mut Random::new(0)).lines().len() - 2
}

/// The distance from the outermost line to the ring, if the house is in the middle.
fn side_length(cells: i32, house: &[i32]) -> i32 {
    (cells - 3 - house.iter().sum::<i32>()) / 2
}

/// `length` as gaps of `pitch`, with what is left over added to some of them at random.
pub(super) fn split(length: i32, pitch: i32, random: &mut Random) -> Vec<i32> {
    let count = length / pitch;
    let mut gaps: Vec<i32> = (0..count).map(|index| (length + index) / count).collect();
    random.shuffle(&mut gaps);
    gaps
}

/// A thin house is sized so that, on an odd axis, every wall beside it is one cell thick.
fn thin_house(cells: i32, roomy: bool) -> &'static [i32] {
    match cells {
        11 => &[2, 2],
        12 => &[5],
        _ if cells % 2 == 0 => &[2, 3, 2],
        _ if cells % 4 == 1 => &[2, 2, 2],
        _ if roomy => &[2, 2, 2, 2],
        _ => &[2, 2],
    }
}

fn column_gaps(settings: &Settings, random: &mut Random) -> Gaps {
    let width = settings.size.width();
    let house: &[i32] = match settings.style {
        Style::Thin => thin_house(width, true),
        Style::Arcade if width % 2 == 0 => &[3, 3, 3],
        // The usual house's ring would be a long corridor in so narrow a level.
        Style::Arcade if width / 2 < 10 => &[4, 4],
        Style::Arcade => &[3, 4, 3],
    };
    let length = side_length(width, house);
    let pitch = settings.style.pitch();
    // The arcade's own spacing: a second line close to the border, so that its corridor can step in.
    let side = if settings.style == Style::Arcade && length % pitch == 2 && length >= 8 {
        [vec![2], split(length - 2, pitch, random)].concat()
    } else {
        split(length, pitch, random)
    };
    Gaps::mirrored(side, house)
}

fn row_gaps(settings: &Settings, random: &mut Random) -> Gaps {
    let height = settings.size.height();
    let pitch = settings.style.pitch();
    let mirrored = settings.symmetry.flips_y();
    let is_odd = height % 2 == 1;
    let house: &[i32] = match settings.style {
        // An unpaired tunnel in a mirrored maze needs a line through the middle.
        Style::Thin
            if mirrored && is_odd && settings.tunnels.is_some_and(|count| count % 2 == 1) =>
        {
            &[2, 2]
        }
        Style::Thin => thin_house(height, false),
        Style::Arcade if mirrored && !is_odd => &[7],
        Style::Arcade => &[3, 3],
    };
    if mirrored || settings.style == Style::Thin {
        return Gaps::mirrored(split(side_length(height, house), pitch, random), house);
    }
    // As in the arcade, the house sits a little above the middle. A length of five does not split well into gaps.
    let sides = height - 3 - house.iter().sum::<i32>();
    let above = if sides / 2 == 6 { 6 } else { sides / 2 - 1 };
    Gaps { before: split(above, pitch, random), house, after: split(sides - above, pitch, random) }
}

fn tunnel_rows(settings: &Settings, lines: usize, random: &mut Random) -> Vec<usize> {
    let mirrored = settings.symmetry.flips_y();
    let can_be_single = !mirrored || lines % 2 == 1;
    let count = settings
        .tunnels
        .unwrap_or_else(|| if can_be_single && (lines < 9 || random.percent(50)) { 1 } else { 2 });
    let mut rows = if mirrored && count % 2 == 1 { vec![lines / 2] } else { Vec::new() };
    let mut candidates: Vec<usize> = (1..if mirrored { lines / 2 } else { lines - 1 }).collect();
    random.shuffle(&mut candidates);
    // Tunnels look best away from the corners and from each other, so those rows go first.
    for fussy in [true, false] {
        for &row in &candidates {
            let images = if mirrored { vec![row, lines - 1 - row] } else { vec![row] };
            let crowded = row < 2
                || row + 2 >= lines
                || rows.iter().chain(&images[1..]).any(|&other| other.abs_diff(row) < 3);
            if rows.len() < count && !rows.contains(&row) && !(fussy && crowded) {
                rows.extend(images);
            }
        }
    }
    rows
}
