//! The graph that the game builds of a maze. Its nodes are the bends, the junctions and the 7.
//!
//! Each exit of a node links to the next node in a straight line. That line passes through walls
//! and wraps only sideways, which is why dead ends upset the game.

use super::Survey;
use crate::maze::{Dir, Dirs, Pos, Size, Walkways};

/// The game numbers its nodes with 16 bits.
pub(crate) const MAX_NODES: usize = 32_768;

/// The number of bends and junctions.
pub(crate) fn count_turns(ways: &Walkways) -> usize {
    ways.all_exits().map(|exits| u32::from(exits.turns())).sum::<u32>() as usize
}

pub(super) type NodeId = u32;
const NO_NODE: NodeId = NodeId::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) pos: Pos,
    pub(super) exits: Dirs,
    /// The next node each way, whether or not an exit leads there.
    next: [NodeId; 4],
}

impl Node {
    /// Where the line along exit `dir` leads, unless it leaves the grid.
    pub(super) fn link(&self, dir: Dir) -> Option<NodeId> {
        Some(self.next[dir as usize]).filter(|&id| id != NO_NODE)
    }

    pub(super) fn links(&self) -> impl Iterator<Item = (Dir, NodeId)> {
        self.exits.iter().filter_map(|dir| Some((dir, self.link(dir)?)))
    }

    pub(super) fn is_junction(&self) -> bool {
        self.exits.len() > 2
    }
}

pub(super) struct Nodes {
    size: Size,
    pub(super) all: Vec<Node>,
    is_node: Vec<bool>,
}

impl Nodes {
    /// The graph while the first stops at `stops` are on the grid.
    pub(super) fn of(survey: &Survey<'_>, stops: &[Pos]) -> Self {
        let size = survey.grid.size();
        let width = size.width() as usize;
        let mut is_node: Vec<bool> = survey.ways.all_exits().map(Dirs::turns).collect();
        for &stop in stops {
            is_node[size.index(stop)] = true;
        }

        let mut all: Vec<Node> = Vec::with_capacity(is_node.iter().filter(|&&node| node).count());
        let mut above = vec![NO_NODE; width];
        let mut columns = vec![0; width + 1];
        for (y, row) in is_node.chunks_exact(width).enumerate() {
            // Gathered without a branch, which would be mispredicted at every other node.
            let mut found = 0;
            for (x, &node) in row.iter().enumerate() {
                columns[found] = x;
                found += usize::from(node);
            }
            let first = all.len() as NodeId;
            for (&x, id) in columns[..found].iter().zip(first..) {
                let up = std::mem::replace(&mut above[x], id);
                if let Some(node) = all.get_mut(up as usize) {
                    node.next[Dir::Down as usize] = id;
                }
                let pos = Pos::new(x as i32, y as i32);
                let exits = survey.ways.exits(y * width + x);
                all.push(Node { pos, exits, next: [id.wrapping_sub(1), id + 1, up, NO_NODE] });
            }
            wrap_row(&mut all[first as usize..], first, size);
        }
        Self { size, all, is_node }
    }

    pub(super) fn get(&self, id: NodeId) -> &Node {
        &self.all[id as usize]
    }

    /// The node that stands at `pos`.
    pub(super) fn id_at(&self, pos: Pos) -> NodeId {
        self.all.partition_point(|node| (node.pos.y, node.pos.x) < (pos.y, pos.x)) as NodeId
    }

    pub(super) fn at(&self, pos: Pos) -> bool {
        self.is_node[self.size.index(pos)]
    }
}

/// Joins the ends of one row's nodes, whose ids start at `first`. A line to the right skips the
/// last column, and a line to the left skips both edge columns.
fn wrap_row(row: &mut [Node], first: NodeId, size: Size) {
    let Some((leftmost, rightmost)) = row.first().zip(row.last()) else { return };
    let start = usize::from(leftmost.pos.x == 0);
    let end = row.len() - usize::from(rightmost.pos.x == size.width() - 1);
    if let Some(last) = end.checked_sub(1) {
        row[last].next[Dir::Right as usize] = first;
    }
    if let Some(node) = row.get_mut(start) {
        node.next[Dir::Left as usize] =
            if end > start { first + end as NodeId - 1 } else { NO_NODE };
    }
}
