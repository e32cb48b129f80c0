//! What is settled before any carving: the corridor lines, the house, the start and the tunnels.

mod fitted;
mod lines;
mod varied;

use lines::Gaps;
pub(super) use lines::Lines;

use super::{
    error::SettingsError,
    settings::{Settings, Style},
};
use crate::maze::{Pos, Random};

pub(super) struct Plan {
    pub(super) lines: Lines,
    /// Whether a corridor must run all the way round the level. A rectangle may have bays instead.
    pub(super) is_outlined: bool,
    pub(super) start: Pos,
    /// The rows that have a tunnel, as indices into the lines' `ys`.
    pub(super) tunnels: Vec<usize>,
}

impl Plan {
    pub(super) fn new(settings: &Settings, random: &mut Random) -> Result<Self, SettingsError> {
        let lines = lines(settings, random)?;
        let below_house = lines.block_at(Pos::new(lines.ring.centre().x, lines.ring.max.y));
        let room =
            (0..i32::MAX).take_while(|&rows| lines.has_block(below_house.offset(0, rows))).count();
        // Pac-Man's row stays open, and would cut the tip of an outline off as a tiny island.
        let room = if settings.is_outlined() && room > 1 { room - 1 } else { room };
        let rows_down = if settings.varied {
            random.below(room.min(5))
        } else if settings.style == Style::Arcade && settings.tunnels > Some(2) {
            // Among many tunnels, the last row may be able to turn off only below her usual place.
            0
        } else {
            room.saturating_sub(1).min(2)
        };
        let start = Pos::new(lines.ring.centre().x, lines.ys[below_house.y as usize + rows_down]);
        let tunnels = tunnel_rows(settings, &lines.tunnel_lengths(), random);
        Ok(Self { lines, is_outlined: settings.is_outlined(), start, tunnels })
    }
}

fn lines(settings: &Settings, random: &mut Random) -> Result<Lines, SettingsError> {
    if settings.is_outlined() {
        // Lines that chance has moved may miss a narrow part of the outline.
        let varied = settings.varied.then(|| fitted::lines(settings, Some(random)).ok()).flatten();
        return varied.map_or_else(|| fitted::lines(settings, None), Ok);
    }
    let mut if_varied = |gaps: fn(&Settings, &mut Random) -> Option<Gaps>| {
        settings.varied.then(|| gaps(settings, random)).flatten()
    };
    let across = if_varied(varied::column_gaps);
    let down = if_varied(varied::row_gaps);
    let across = across.unwrap_or_else(|| column_gaps(settings, random));
    let down = down.unwrap_or_else(|| row_gaps(settings, random));
    Ok(Lines::of(&across, &down))
}

/// How many tunnels fit. It fails if the outline cannot be filled.
pub(super) fn tunnel_room(settings: &Settings) -> Result<usize, SettingsError> {
    let plain = Settings { varied: false, symmetry: settings.level_symmetry(), ..settings.clone() };
    Ok(lines(&plain, &mut Random::new(0))?.tunnel_lengths().iter().flatten().count())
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

/// Chooses among the rows whose tunnels would have the shortest `lengths`.
fn tunnel_rows(settings: &Settings, lengths: &[Option<i32>], random: &mut Random) -> Vec<usize> {
    let lines = lengths.len();
    let mut sorted: Vec<i32> = lengths.iter().flatten().copied().collect();
    sorted.sort_unstable();
    let longest = sorted.iter().take(settings.tunnels.unwrap_or(1)).next_back();
    let is_short = |row: &usize| lengths[*row].is_some_and(|length| Some(&length) <= longest);
    let mirrored = settings.symmetry.flips_y();
    let can_be_single = !mirrored || (lines % 2 == 1 && is_short(&(lines / 2)));
    // Two tunnels would be crowded in a small level, and in the tip of an outline.
    let is_small = lines < 9 || (0..lines).filter(is_short).count() < 4;
    let count = settings
        .tunnels
        .unwrap_or_else(|| if can_be_single && (is_small || random.percent(50)) { 1 } else { 2 });
    let has_middle = mirrored && count % 2 == 1 && lengths[lines / 2].is_some();
    let mut rows = if has_middle { vec![lines / 2] } else { Vec::new() };
    let mut candidates: Vec<usize> =
        (0..if mirrored { lines / 2 } else { lines }).filter(is_short).collect();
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
