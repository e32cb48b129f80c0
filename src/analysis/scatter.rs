//! The walk that a scattering ghost of the Ms. Pac-Man Framework takes to its corner.
//!
//! The game's ghosts find their way badly, so a corner can be reachable and still never be reached. On each
//! cell a ghost aims at its corner if they share a corridor. Otherwise it aims at a node that they share, or
//! else at the next node of the cheapest route. It knows that a tunnel is short only when going left.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    nodes::{MAX_NODES, NodeId, Nodes, count_turns},
    survey::Survey,
};
use crate::maze::{Dir, Pos, Size, Tile};

/// A ghost tries no more corners than this in search of one that works.
const MOST_TRIES: usize = 60;
const NONE: u32 = u32::MAX;

/// A cell where a ghost can stand.
struct Place {
    pos: Pos,
    /// The nodes in sight to the left, above, to the right and below. A node sees only itself.
    sight: [NodeId; 4],
}

fn listed(sight: [NodeId; 4]) -> impl DoubleEndedIterator<Item = NodeId> + Clone {
    sight.into_iter().filter(|&id| id != NONE)
}

/// What the ghosts of one maze know of its corridors.
pub(crate) struct Scatter<'a> {
    survey: &'a Survey<'a>,
    size: Size,
    nodes: Nodes,
    places: Vec<Place>,
    /// For each cell, its index in `places`.
    numbers: Vec<u32>,
    stop: Pos,
}

impl<'a> Scatter<'a> {
    /// `None` if the ghosts have no first stop to start from, or the game cannot load so many nodes.
    pub(crate) fn of(survey: &'a Survey<'a>) -> Option<Self> {
        let stop = survey
            .first_stop
            .filter(|&stop| survey.reach.has(stop) && count_turns(&survey.ways) < MAX_NODES)?;
        let size = survey.grid.size();
        let nodes = Nodes::of(survey, &[stop]);
        let mut numbers = vec![NONE; size.cells()];
        let mut places = Vec::with_capacity(survey.reach.count());
        for (index, _) in survey.reach.flags().iter().enumerate().filter(|&(_, &reached)| reached) {
            numbers[index] = places.len() as u32;
            places.push(Place { pos: size.pos(index), sight: [NONE; 4] });
        }
        for (node, id) in nodes.all.iter().zip(0..) {
            let mut see = |pos: Pos, side: usize| {
                if let Some(place) = places.get_mut(numbers[size.index(pos)] as usize) {
                    place.sight[side] = id;
                }
            };
            see(node.pos, 0);
            // Walls block the view, but the house and the edges of the grid do not.
            for (side, away) in [Dir::Right, Dir::Down, Dir::Left, Dir::Up].into_iter().enumerate()
            {
                let mut pos = size.wrapped(node.pos.next(away));
                while survey.grid.at(pos) != Tile::Wall && !nodes.at(pos) {
                    see(pos, side);
                    pos = size.wrapped(pos.next(away));
                }
            }
        }
        Some(Self { survey, size, nodes, places, numbers, stop })
    }

    fn number(&self, pos: Pos) -> Option<usize> {
        self.survey.reach.has(pos).then(|| self.numbers[self.size.index(pos)] as usize)
    }

    /// What a ghost thinks it costs to go from `from` to `to` along one corridor.
    fn price(&self, from: Pos, to: Pos) -> u32 {
        ((from.x - to.x).abs().min(from.x + self.size.width() - to.x) + (from.y - to.y).abs())
            as u32
    }

    /// What a ghost thinks each node costs on the way to `corner`, which sees the nodes `ends`.
    fn costs(&self, corner: Pos, ends: [NodeId; 4]) -> Vec<u32> {
        let pos = |id: NodeId| self.nodes.get(id).pos;
        let mut costs = vec![NONE; self.nodes.all.len()];
        let mut frontier: BinaryHeap<_> =
            listed(ends).map(|id| Reverse((self.price(corner, pos(id)), id))).collect();
        while let Some(Reverse((cost, id))) = frontier.pop() {
            if costs[id as usize] != NONE {
                continue;
            }
            costs[id as usize] = cost;
            if self.survey.reach.has(pos(id)) {
                let unpriced =
                    self.nodes.get(id).links().filter(|&(_, next)| costs[next as usize] == NONE);
                frontier.extend(
                    unpriced
                        .map(|(_, next)| Reverse((cost + self.price(pos(next), pos(id)), next))),
                );
            }
        }
        costs
    }

    /// For each place, the place that a ghost which heads for `corner` goes to next.
    fn steps(&self, goal: usize) -> Vec<u32> {
        let Place { pos: corner, sight: ends } = self.places[goal];
        let costs = self.costs(corner, ends);
        let pos_of = |id: NodeId| self.nodes.get(id).pos;
        let end_count = listed(ends).count();
        // Of the two nodes round a corner in a tunnel, a ghost recognises only the one on the right.
        let mut known: Vec<NodeId> = listed(ends).collect();
        if let [first, second] = known[..]
            && (pos_of(first).x, pos_of(first).y) > (pos_of(second).x, pos_of(second).y)
        {
            known.pop();
        }
        let aim = |&Place { pos, sight }: &Place| {
            let shared = listed(sight).filter(|id| known.contains(id));
            let own = self.nodes.at(pos).then_some(sight[0]);
            let is_last_node = own.is_some_and(|id| {
                ends.contains(&id) && costs[id as usize] == self.price(corner, pos)
            });
            if is_last_node || [listed(sight).count(), end_count].contains(&shared.clone().count())
            {
                return corner;
            }
            let via =
                |id: NodeId| u64::from(self.price(pos, pos_of(id))) + u64::from(costs[id as usize]);
            let cheapest = || match own.map(|id| self.nodes.get(id)) {
                Some(node) => {
                    let exits = [Dir::Right, Dir::Left, Dir::Up, Dir::Down]
                        .into_iter()
                        .filter(|&dir| node.exits.has(dir));
                    exits
                        .filter_map(|dir| node.link(dir))
                        .min_by_key(|&id| (via(id), self.price(pos, pos_of(id))))
                }
                None => listed(sight).min_by_key(|&id| via(id)),
            };
            shared.clone().next_back().or_else(cheapest).map_or(corner, pos_of)
        };
        let number = |pos: Pos| self.numbers[self.size.index(pos)];
        self.places.iter().map(|place| number(self.step(place.pos, aim(place)))).collect()
    }

    /// One step towards `aim`. A wall holds the ghost, and the house sends it back to the first stop.
    fn step(&self, from: Pos, aim: Pos) -> Pos {
        let dx = aim.x - from.x;
        // The ghost takes a gap of over half the width for a tunnel.
        let dir = match if dx.abs() > self.size.width() / 2 { -dx } else { dx } {
            1.. => Dir::Right,
            ..0 => Dir::Left,
            0 if aim.y > from.y => Dir::Down,
            0 => Dir::Up,
        };
        if self.survey.grid.at(from.next(dir)) == Tile::Wall {
            return from;
        }
        self.survey
            .ways
            .step_from(from, dir)
            .filter(|&next| self.survey.reach.has(next))
            .unwrap_or(self.stop)
    }

    /// The walk of a ghost that never gets to `corner`, up to the first cell that it enters again.
    ///
    /// A ghost is lost if its walk fails from the first stop, or from over a third of all cells.
    pub(crate) fn lost_walk(&self, corner: Pos) -> Option<Vec<Pos>> {
        let goal = self.number(corner)?;
        let steps = self.steps(goal);
        let mut arrives: Vec<Option<bool>> = vec![None; steps.len()];
        arrives[goal] = Some(true);
        let mut trail = Vec::new();
        for mut place in 0..steps.len() {
            while arrives[place].is_none() {
                arrives[place] = Some(false);
                trail.push(place);
                place = steps[place] as usize;
            }
            let outcome = arrives[place];
            trail.drain(..).for_each(|passed| arrives[passed] = outcome);
        }
        let is_stranded = |&place: &usize| arrives[place] == Some(false);
        let stranded = || (0..steps.len()).filter(is_stranded);
        let start = self.number(self.stop).filter(is_stranded).or_else(|| {
            let is_often = 3 * stranded().count() > steps.len();
            stranded()
                .filter(|_| is_often)
                .min_by_key(|&place| self.places[place].pos.distance(self.stop))
        })?;
        let mut seen = vec![false; steps.len()];
        let next = |&place: &usize| {
            (!std::mem::replace(&mut seen[place], true)).then(|| steps[place] as usize)
        };
        Some(std::iter::successors(Some(start), next).map(|place| self.places[place].pos).collect())
    }

    /// The bend or junction nearest to `corner` that a ghost does get to.
    pub(crate) fn working_corner_near(&self, corner: Pos) -> Option<Pos> {
        let turns = self.survey.reach.nearest(corner).filter(|&pos| self.survey.exits(pos).turns());
        turns.take(MOST_TRIES).find(|&pos| self.lost_walk(pos).is_none())
    }
}
