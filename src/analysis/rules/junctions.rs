//! What derails the game's graph of bends and junctions.

use std::collections::HashSet;

use crate::{
    analysis::{
        Report, Rule, Survey,
        nodes::{MAX_NODES, Node, NodeId, Nodes, count_turns},
    },
    maze::{Area, Dir, Pos, Tile},
};

pub(super) fn graph(survey: &Survey<'_>, report: &mut Report) {
    let is_plain_stop =
        |&pos: &Pos| survey.grid.at(pos) == Tile::FirstStop && !survey.exits(pos).turns();
    let stops: Vec<Pos> = survey.markers.iter().copied().filter(is_plain_stop).collect();
    let count = count_turns(&survey.ways) + stops.len();
    if count > MAX_NODES {
        return report.add(Rule::TooManyJunctions, &[], || {
            format!("The maze has {count} bends and junctions, and above {MAX_NODES} the game crashes at start.")
        });
    }
    // Pac-Man erases a 7 by walking over it, so the graph must hold with it and without.
    let lasting: Vec<Pos> = stops.iter().copied().filter(|&pos| !survey.reach.has(pos)).collect();
    let mut check = Check { survey, report, marked: HashSet::new() };
    let nodes = Nodes::of(survey, &lasting);
    check.fatal_dead_ends(nodes.all.iter());
    check.endless_lines(&nodes);
    if check.has_junction(&nodes) {
        check.endless_bends(&nodes, check.nodes_in_play(&nodes));
    }
    if lasting.len() < stops.len() {
        // Whatever goes wrong only while a 7 is there, goes wrong through that 7.
        let nodes = Nodes::of(survey, &stops);
        let erasable: Vec<NodeId> = stops
            .iter()
            .filter(|&&pos| survey.reach.has(pos))
            .map(|&pos| nodes.id_at(pos))
            .collect();
        check.fatal_dead_ends(erasable.iter().map(|&id| nodes.get(id)));
        check.endless_bends(&nodes, erasable);
    }
}

struct Check<'a> {
    survey: &'a Survey<'a>,
    report: &'a mut Report,
    /// The first cell of each problem so far, since one can be found from several sides.
    marked: HashSet<Pos>,
}

/// A node and one of its exits.
type Edge = (NodeId, Dir);

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    OnPath,
    Done,
}

impl Check<'_> {
    fn add(&mut self, rule: Rule, cells: &[Pos], message: impl FnOnce(Pos) -> String) {
        if let Some(&first) = cells.first().filter(|&&first| self.marked.insert(first)) {
            self.report.add(rule, cells, || message(first));
        }
    }

    /// Sideways a line always comes round to its own node, so only up and down can fail.
    fn fatal_dead_ends<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>) {
        let last_column = self.survey.grid.size().width() - 1;
        for node in nodes {
            for (dir, word) in [(Dir::Up, "above"), (Dir::Down, "below")] {
                if node.link(dir).is_none() && node.exits.has(dir) && node.pos.x < last_column {
                    self.add(
                        Rule::FatalDeadEnd,
                        &[self.survey.corridor_end(node.pos, dir)],
                        |tip| format!("The dead end at {tip} crashes the game as it starts, because there is no bend or junction anywhere {word} it."),
                    );
                }
            }
        }
    }

    /// The game looks along whole rows and columns, wrapping, until it meets a wall or a node.
    fn endless_lines(&mut self, nodes: &Nodes) {
        let survey = self.survey;
        let grid = survey.grid;
        let last = survey.grid.area().max;
        let rows =
            (0..=last.y).map(|y| (Area::spanning(Pos::new(0, y), Pos::new(last.x, y)), "row", y));
        let columns = (0..=last.x)
            .map(|x| (Area::spanning(Pos::new(x, 0), Pos::new(x, last.y)), "column", x));
        for (line, kind, number) in rows.chain(columns) {
            if line.cells().any(|pos| grid.at(pos) == Tile::Wall || nodes.at(pos)) {
                continue;
            }
            let ghost_cells =
                survey.ghost_exit.iter().flat_map(|exit| &exit.inside).map(|step| step.0);
            let in_use = line.cells().any(|pos| survey.reach.has(pos) || grid.at(pos).is_pill())
                || ghost_cells
                    .chain(survey.maze.ghost_corners().iter().copied())
                    .any(|pos| line.contains(pos));
            if in_use {
                self.add(Rule::NoJunction, &line.cells().collect::<Vec<_>>(), |_| {
                    format!(
                        "All of {kind} {number} has no wall, bend or junction, so the game hangs."
                    )
                });
            }
        }
    }

    /// Reports a maze that is one straight corridor.
    fn has_junction(&mut self, nodes: &Nodes) -> bool {
        let reach = &self.survey.reach;
        let any_node = nodes.all.iter().any(|node| reach.has(node.pos));
        if !any_node && self.report.count(Rule::NoJunction) == 0 {
            let cells: Vec<Pos> =
                self.survey.grid.area().cells().filter(|&pos| reach.has(pos)).collect();
            self.add(Rule::NoJunction, &cells, |_| {
                "Pac-Man's corridor has no bend or junction, so the game crashes.".into()
            });
        }
        any_node
    }

    /// From wherever Pac-Man is, the game follows the bends until it finds a junction.
    fn endless_bends(&mut self, nodes: &Nodes, starts: Vec<NodeId>) {
        let mut visits = vec![[Visit::NotYet; 4]; nodes.all.len()];
        let mut path: Vec<Edge> = Vec::new();
        for id in starts {
            let node = nodes.get(id);
            if node.is_junction() {
                continue;
            }
            self.lone_stop(nodes, node);
            for dir in node.exits.iter() {
                if visits[id as usize][dir as usize] == Visit::NotYet {
                    path.push((id, dir));
                    self.follow_bends(nodes, &mut path, &mut visits);
                }
            }
        }
    }

    /// A depth-first search from the one edge on `path`, which reports each cycle that it closes.
    fn follow_bends(&mut self, nodes: &Nodes, path: &mut Vec<Edge>, visits: &mut [[Visit; 4]]) {
        'search: while let Some(&(from, dir)) = path.last() {
            visits[from as usize][dir as usize] = Visit::OnPath;
            if let Some(bend) = nodes.get(from).link(dir).filter(|&id| !nodes.get(id).is_junction())
            {
                for (onward, _) in nodes.get(bend).links().filter(|&(_, to)| to != from) {
                    match visits[bend as usize][onward as usize] {
                        Visit::NotYet => {
                            path.push((bend, onward));
                            continue 'search;
                        }
                        Visit::OnPath => {
                            let start =
                                path.iter().rposition(|&edge| edge == (bend, onward)).unwrap_or(0);
                            self.report_cycle(nodes, &path[start..]);
                            // One report is enough for this path, and keeps the search linear.
                            for (id, dir) in path.drain(..) {
                                visits[id as usize][dir as usize] = Visit::Done;
                            }
                            return;
                        }
                        Visit::Done => {}
                    }
                }
            }
            visits[from as usize][dir as usize] = Visit::Done;
            path.pop();
        }
    }

    fn report_cycle(&mut self, nodes: &Nodes, cycle: &[Edge]) {
        let survey = self.survey;
        let in_reading_order = |mut cells: Vec<Pos>| {
            cells.sort_by_key(|pos| (pos.y, pos.x));
            cells.dedup();
            cells
        };
        let ends = cycle.iter().map(|&(id, dir)| survey.corridor_end(nodes.get(id).pos, dir));
        let tips = in_reading_order(
            ends.filter(|&end| survey.exits(end).len() == 1 && survey.ways.can_stand(end))
                .collect(),
        );
        self.add(Rule::NoJunction, &tips, |tip| {
            format!("The dead end at {tip} makes the game hang, because it looks on through the wall and never finds a junction.")
        });
        if tips.is_empty() {
            let bends = in_reading_order(cycle.iter().map(|&(id, _)| nodes.get(id).pos).collect());
            self.add(Rule::NoJunction, &bends, |bend| {
                format!("The loop through {bend} has no junction, so the game hangs.")
            });
        }
    }

    /// A 7 whose every exit leads to the same node leaves the game nowhere to go on to.
    fn lone_stop(&mut self, nodes: &Nodes, node: &Node) {
        // A 7 in a left mouth is harmless right beside a node, unless that node is alone in its row.
        let is_buffered = |inner: NodeId| {
            nodes.get(inner).pos.x == 1 && nodes.get(inner).link(Dir::Left) != Some(inner)
        };
        if node.exits.turns() || (node.pos.x == 0 && node.link(Dir::Right).is_some_and(is_buffered))
        {
            return;
        }
        let mut links = node.exits.iter().map(|dir| node.link(dir));
        if links.next().is_none_or(|first| links.all(|other| other == first)) {
            self.add(Rule::NoJunction, &[node.pos], |stop| {
                format!("The first stop at {stop} does not lie between two bends or junctions, so the game hangs.")
            });
        }
    }

    /// The nodes that Pac-Man can reach or see, and all that they link to.
    fn nodes_in_play(&self, nodes: &Nodes) -> Vec<NodeId> {
        let mut in_play: Vec<bool> = nodes
            .all
            .iter()
            .map(|node| self.survey.reach.has(node.pos) || self.in_sight(nodes, node.pos))
            .collect();
        let mut ids: Vec<NodeId> =
            (0..).zip(&in_play).filter_map(|(id, &playing)| playing.then_some(id)).collect();
        let mut next = 0;
        while next < ids.len() && ids.len() < in_play.len() {
            let linked = nodes.get(ids[next]).links().map(|(_, id)| id);
            ids.extend(linked.filter(|&id| !std::mem::replace(&mut in_play[id as usize], true)));
            next += 1;
        }
        ids
    }

    /// Between nodes the game looks each way as far as a wall: over the edges and through the house.
    fn in_sight(&self, nodes: &Nodes, node: Pos) -> bool {
        let grid = self.survey.grid;
        let size = self.survey.grid.size();
        Dir::ALL.into_iter().any(|dir| {
            let line = (1..).map(|cells| node.along(dir, cells));
            let line = line.map(|pos| {
                Pos::new(pos.x.rem_euclid(size.width()), pos.y.rem_euclid(size.height()))
            });
            line.take_while(|&pos| grid.at(pos) != Tile::Wall && !nodes.at(pos))
                .any(|pos| self.survey.reach.has(pos))
        })
    }
}
