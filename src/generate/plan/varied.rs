//! The corridor lines of a varied level, where the seed also chooses the house and the spacing.

use super::{Gaps, side_length};
use crate::{
    generate::settings::{Settings, Style},
    maze::Random,
};

/// The gaps across a house, from side to side and from top to bottom.
fn houses(style: Style) -> [&'static [&'static [i32]]; 2] {
    match style {
        Style::Arcade => [
            &[&[3, 3], &[7], &[4, 4], &[3, 3, 3], &[3, 4, 3], &[4, 3, 4]],
            &[&[3, 3], &[3, 3], &[7], &[5]],
        ],
        Style::Thin => [
            &[&[2, 2], &[5], &[2, 2, 2], &[2, 3, 2], &[2, 2, 2, 2], &[2, 2, 2, 2, 2]],
            &[&[2, 2], &[5], &[2, 2, 2], &[2, 3, 2]],
        ],
    }
}

fn any_of<T>(mut choices: Vec<T>, random: &mut Random) -> Option<T> {
    (!choices.is_empty()).then(|| choices.swap_remove(random.below(choices.len())))
}

/// Whether `length` can be split into gaps that suit the style. Thin walls must stay thin.
fn splits_well(length: i32, style: Style) -> bool {
    length >= style.pitch() && (style == Style::Arcade || length % 2 == 0)
}

/// `length` as gaps of the style's pitch, or in the arcade style one more. Wider gaps make slabs of wall, so only a
/// length that cannot be split gets one.
fn split(length: i32, style: Style, random: &mut Random) -> Vec<i32> {
    let pitch = style.pitch();
    let is_loose =
        style == Style::Arcade && length / pitch >= 4 && length % pitch == 0 && random.percent(50);
    let mut gaps = vec![pitch; (length / pitch - i32::from(is_loose)) as usize];
    while gaps.iter().sum::<i32>() < length {
        let index = random.below(gaps.len());
        gaps[index] += i32::from(gaps[index] == pitch || gaps.len() == 1);
    }
    gaps
}

/// The gaps between the vertical corridor lines, or `None` if no house but the usual one fits.
pub(super) fn column_gaps(settings: &Settings, random: &mut Random) -> Option<Gaps> {
    let width = settings.size.width();
    let style = settings.style;
    let fits = |house: &&[i32]| {
        let span: i32 = house.iter().sum();
        (width - 3 - span) % 2 == 0
            && 2 * span <= width
            && splits_well(side_length(width, house), style)
    };
    let house = any_of(houses(style)[0].iter().copied().filter(fits).collect(), random)?;
    Some(Gaps::mirrored(split(side_length(width, house), style, random), house))
}

/// The gaps between the horizontal corridor lines, or `None` if the chosen lines have no room for the tunnels.
pub(super) fn row_gaps(settings: &Settings, random: &mut Random) -> Option<Gaps> {
    let height = settings.size.height();
    let style = settings.style;
    let is_mirrored = settings.symmetry.flips_y();
    let places = houses(style)[1].iter().flat_map(|&house| {
        let sides = height - 3 - house.iter().sum::<i32>();
        // The house keeps to the middle half, and leaves Pac-Man the larger part more often.
        (sides / 4..=sides * 3 / 5)
            .filter(move |&above| splits_well(above, style) && splits_well(sides - above, style))
            .filter(move |&above| !is_mirrored || 2 * above == sides)
            .map(move |above| (above, house, sides - above))
    });
    let (above, house, below) = any_of(places.collect(), random)?;
    let before = split(above, style, random);
    let gaps = if is_mirrored {
        Gaps::mirrored(before, house)
    } else {
        Gaps { before, house, after: split(below, style, random) }
    };
    let lines = gaps.lines().len();
    let tunnels = settings.tunnels.unwrap_or(0);
    (tunnels + 2 <= lines && !(is_mirrored && tunnels % 2 == 1 && lines % 2 == 0)).then_some(gaps)
}
