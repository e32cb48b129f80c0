//! The two spanning-tree algorithms, neither recursive.

use super::settings::Algorithm;
use crate::maze::{Dir, Dirs, Random};

/// Something that a tree can be carved into.
pub(super) trait Carvable {
    type Spot: Copy;

    /// The ways from `spot` to spots that the tree has not reached.
    fn ways_on(&mut self, spot: Self::Spot) -> Dirs;

    /// Opens one of those ways, and returns the spot that it reaches.
    fn carve(&mut self, spot: Self::Spot, dir: Dir) -> Self::Spot;
}

pub(super) fn grow<G: Carvable>(
    graph: &mut G,
    mut roots: Vec<G::Spot>,
    algorithm: Algorithm,
    random: &mut Random,
) {
    random.shuffle(&mut roots);
    match algorithm {
        Algorithm::Dfs => depth_first(graph, roots, random),
        Algorithm::Prim => prim(graph, &roots, random),
    }
}

/// Walks to a random unvisited neighbour, and backtracks when there is none.
fn depth_first<G: Carvable>(graph: &mut G, mut path: Vec<G::Spot>, random: &mut Random) {
    while let Some(&spot) = path.last() {
        match random.pick(graph.ways_on(spot)) {
            Some(dir) => path.push(graph.carve(spot, dir)),
            None => drop(path.pop()),
        }
    }
}

/// Opens a random wall from the frontier of what is carved so far.
fn prim<G: Carvable>(graph: &mut G, roots: &[G::Spot], random: &mut Random) {
    let walls =
        |graph: &mut G, spot: G::Spot| graph.ways_on(spot).iter().map(move |dir| (spot, dir));
    let mut frontier: Vec<(G::Spot, Dir)> =
        roots.iter().flat_map(|&root| walls(graph, root)).collect();
    while !frontier.is_empty() {
        let (spot, dir) = frontier.swap_remove(random.below(frontier.len()));
        if graph.ways_on(spot).has(dir) {
            let reached = graph.carve(spot, dir);
            frontier.extend(walls(graph, reached));
        }
    }
}
