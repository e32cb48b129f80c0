//! The rules, a small function each.

mod corridors;
mod ghosts;
mod junctions;
pub(super) mod layout;
mod markers;
mod pills;

use super::{Report, Survey};

/// `dead_ends` and `lost` come last, because they leave out what another problem already explains.
pub(super) const ALL: &[fn(&Survey<'_>, &mut Report)] = &[
    markers::start,
    markers::duplicates,
    markers::sprite_codes,
    ghosts::spawn,
    ghosts::way_out,
    ghosts::speeds,
    ghosts::corners,
    pills::any_pills,
    pills::pockets,
    pills::tunnel_stubs,
    corridors::tunnels,
    corridors::overruns,
    corridors::long_corridors,
    corridors::endless_rows,
    junctions::graph,
    corridors::dead_ends,
    ghosts::lost,
];
