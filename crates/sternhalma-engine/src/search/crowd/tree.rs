//! The search tree, in two flat lists.

use std::ops::Range;

use sternhalma::Move;

use super::utility::Values;

/// The most moves that a node may have.
pub(super) const WIDEST: usize = 24;

pub(super) const ROOT: usize = 0;

/// A tree may take this much however little it is allowed.
const LEAST_BYTES: usize = 1 << 18;

/// A node's number must fit in an edge.
const MOST_BYTES: usize = 1 << 30;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub chosen: Move,
    /// The network's.
    pub score: i16,
    /// What the move is thought to be worth to its mover, before any visit.
    pub prior: i16,
    /// It counts in choosing the move, but not in its values.
    pub bonus: i16,
    /// Meaningless until the move has been tried.
    pub child: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub values: Values,
    pub visits: u32,
    first_edge: u32,
    pub edge_count: u8,
    /// Moves are tried in order, and this many have been.
    pub tried: u8,
    /// The move that the next visit takes.
    pub next: u8,
    pub best: u8,
}

impl Node {
    #[inline]
    pub fn edges(&self) -> Range<usize> {
        let first = self.first_edge as usize;
        first..first + usize::from(self.edge_count)
    }
}

pub(super) struct Tree {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

impl Tree {
    /// A root with no moves.
    pub fn new() -> Tree {
        Tree {
            nodes: vec![Node::default()],
            edges: Vec::new(),
        }
    }

    /// Gives a leaf its moves, best first.
    #[inline]
    pub fn expand(&mut self, node: usize, edges: &[Edge]) {
        let node = &mut self.nodes[node];
        (node.first_edge, node.edge_count) = (self.edges.len() as u32, edges.len() as u8);
        self.edges.extend_from_slice(edges);
    }

    /// The edge that a visit to this node takes. It is given a leaf if it is untried.
    #[inline]
    pub fn next_edge(&mut self, node: usize) -> Edge {
        let (count, node) = (self.nodes.len(), &mut self.nodes[node]);
        let edge = &mut self.edges[node.edges().start + usize::from(node.next)];
        if node.next == node.tried {
            node.tried += 1;
            edge.child = count as u32;
            self.nodes.push(Node::default());
        }
        *edge
    }

    /// The moves that have been tried, each with the node that it leads to.
    #[inline]
    pub fn children(&self, node: usize) -> impl Iterator<Item = (&Edge, &Node)> + Clone {
        let node = &self.nodes[node];
        let tried = &self.edges[node.edges()][..usize::from(node.tried)];
        (tried.iter()).map(|edge| (edge, &self.nodes[edge.child as usize]))
    }

    /// The best moves from a node on, for as long as they were visited more than once.
    pub fn line(&self, node: usize) -> impl Iterator<Item = Move> {
        let best = |node: usize| self.children(node).nth(self.nodes[node].best.into());
        let onward = move |(edge, child): &(&Edge, &Node)| {
            best(edge.child as usize).filter(|_| child.visits > 1)
        };
        std::iter::successors(best(node), onward).map(|(edge, _)| edge.chosen)
    }

    /// Keeps within about `bytes`, by making leaves of the nodes with the fewest visits. They keep
    /// their values.
    #[inline]
    pub fn fit(&mut self, bytes: usize) {
        // The smaller tree is a copy, which needs room beside this one.
        let most = bytes.clamp(LEAST_BYTES, MOST_BYTES) / 3 * 2;
        if self.bytes() > most {
            let mut fewest_visits = 2;
            while self.bytes() > most / 2 {
                *self = self.pruned(fewest_visits);
                fewest_visits *= 2;
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.nodes) + size_of_val(&*self.edges)
    }

    fn pruned(&self, fewest_visits: u32) -> Tree {
        let mut copy = Tree {
            nodes: vec![self.nodes[ROOT]],
            edges: Vec::new(),
        };
        let mut at = ROOT;
        while let Some(&node) = copy.nodes.get(at) {
            if node.visits < fewest_visits && at != ROOT {
                copy.nodes[at] = Node {
                    values: node.values,
                    visits: node.visits,
                    ..Node::default()
                };
            } else {
                copy.expand(at, &self.edges[node.edges()]);
                for edge in &mut copy.edges[copy.nodes[at].edges()][..node.tried.into()] {
                    copy.nodes.push(self.nodes[edge.child as usize]);
                    edge.child = copy.nodes.len() as u32 - 1;
                }
            }
            at += 1;
        }
        copy
    }
}
