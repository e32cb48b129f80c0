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
    /// The nodes that a ghost may make for, each with its price. They do not depend on the ghost's corner.
    choices: [(NodeId, u32); 4],
}

impl Place {
    /// The next node of the route that a ghost thinks is the cheapest. Of equal routes, the first wins.
    fn cheapest(&self, costs: &[u32]) -> Option<NodeId> {
        let choices = self.choices.into_iter().take_while(|&(id, _)| id != NONE);
        choices
            .min_by_key(|&(id, price)| costs[id as usize].saturating_add(price))
            .map(|(id, _)| id)
    }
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
            places.push(Place {
                pos: size.pos(index),
                sight: [NONE; 4],
                choices: [(NONE, NONE); 4],
            });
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
        let mut scatter = Self { survey, size, nodes, places, numbers, stop };
        for place in 0..scatter.places.len() {
            scatter.places[place].choices = scatter.choices(&scatter.places[place]);
        }
        Some(scatter)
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
        let mut frontier = BinaryHeap::new();
        for id in listed(ends) {
            costs[id as usize] = self.price(corner, pos(id));
            frontier.push(Reverse((costs[id as usize], id)));
        }
        while let Some(Reverse((cost, id))) = frontier.pop() {
            let node = self.nodes.get(id);
            if cost > costs[id as usize] || !self.survey.reach.has(node.pos) {
                continue;
            }
            for (_, next) in node.links() {
                let further = cost + self.price(pos(next), node.pos);
                if further < costs[next as usize] {
                    costs[next as usize] = further;
                    frontier.push(Reverse((further, next)));
                }
            }
        }
        costs
    }

    /// For each place, the place that a ghost which heads for `corner` goes to next.
    fn steps(&self, goal: usize) -> Vec<u32> {
        let Place { pos: corner, sight: ends, .. } = self.places[goal];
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
        let aim = |place: &Place| {
            let Place { pos, sight, .. } = *place;
            let cheapest = || place.cheapest(&costs);
            // Nearly every place is far from the corner, and needs no more thought than this.
            if end_count > 0 && !listed(sight).any(|id| ends.contains(&id)) {
                return cheapest().map_or(corner, pos_of);
            }
            let shared = listed(sight).filter(|id| known.contains(id));
            let is_last_node = self.nodes.at(pos)
                && ends.contains(&sight[0])
                && costs[sight[0] as usize] == self.price(corner, pos);
            if is_last_node || [listed(sight).count(), end_count].contains(&shared.clone().count())
            {
                return corner;
            }
            shared.clone().next_back().or_else(cheapest).map_or(corner, pos_of)
        };
        self.places.iter().zip(0..).map(|(place, from)| self.step(from, aim(place))).collect()
    }

    /// The nodes that a ghost may make for from `place`, in the order in which it prefers equal routes.
    fn choices(&self, place: &Place) -> [(NodeId, u32); 4] {
        let priced = |id: NodeId| (id, self.price(place.pos, self.nodes.get(id).pos));
        let mut choices = [(NONE, NONE); 4];
        if self.nodes.at(place.pos) {
            let node = self.nodes.get(place.sight[0]);
            let exits = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];
            let links = exits
                .into_iter()
                .filter(|&dir| node.exits.has(dir))
                .filter_map(|dir| node.link(dir));
            choices.iter_mut().zip(links).for_each(|(choice, id)| *choice = priced(id));
            choices.sort_by_key(|&(_, price)| price);
        } else {
            choices
                .iter_mut()
                .zip(listed(place.sight))
                .for_each(|(choice, id)| *choice = priced(id));
        }
        choices
    }

    /// The place that is one step towards `aim`. A wall holds the ghost, and the house sends it back to the first stop.
    fn step(&self, place: u32, aim: Pos) -> u32 {
        let from = self.places[place as usize].pos;
        let dx = aim.x - from.x;
        // The ghost takes a gap of over half the width for a tunnel.
        let dir = match if dx.abs() > self.size.width() / 2 { -dx } else { dx } {
            1.. => Dir::Right,
            ..0 => Dir::Left,
            0 if aim.y > from.y => Dir::Down,
            0 => Dir::Up,
        };
        let ahead = from.next(dir);
        let next = if self.survey.reach.has(ahead) {
            ahead
        } else if self.survey.grid.at(ahead) == Tile::Wall {
            from
        } else {
            let landing = self.survey.ways.step_from(from, dir);
            landing.filter(|&next| self.survey.reach.has(next)).unwrap_or(self.stop)
        };
        self.numbers[self.size.index(next)]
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
