//! The network's hidden sums for the pegs that one player saw last.
//!
//! Everything here is inlined into one function for each instruction set.

use sternhalma::{Corner, Hole, HoleSet, Move, Moves, Position};

use super::{
    kernels::Kernel,
    kind::{MOST_VIEWS, NetworkKind, input},
    score::{MOVE, Scored},
    weights::{HIDDEN_ONE, LINEAR_ONE, Layer, Layers, OUTPUT_ONE, Rows},
};
use crate::geometry::ahead_of;

pub(super) enum Request<'a> {
    /// Fill in the scores of these moves.
    Score {
        position: &'a Position,
        moves: &'a mut [Scored],
    },
    /// Append the steps and chains that go no more than `rows_back` rows back, with their scores,
    /// but stop at one that scores `enough`.
    List {
        position: &'a Position,
        moves: &'a Moves,
        rows_back: i8,
        enough: i32,
        list: &'a mut Vec<Scored>,
    },
}

pub(super) struct Accumulator<'a> {
    sums: [Layer; MOST_VIEWS],
    pegs: [HoleSet; 6],
    linear: i32,
    player: Corner,
    kind: NetworkKind,
    network: &'a Layers,
}

impl<'a> Accumulator<'a> {
    /// The sums for an empty board.
    pub fn new(player: Corner, kind: NetworkKind, network: &'a Layers) -> Self {
        let Rows { hidden, linear } = network.rows(kind.inputs() as u16 - 1);
        Accumulator {
            sums: [*hidden[0]; MOST_VIEWS],
            pegs: [HoleSet::EMPTY; 6],
            linear,
            player,
            kind,
            network,
        }
    }

    #[inline(always)]
    pub fn serve(&mut self, kernel: impl Kernel, request: Request) {
        let (Request::Score { position, .. } | Request::List { position, .. }) = request;
        self.update(kernel, position);
        match request {
            Request::Score { moves, .. } => {
                for scored in moves {
                    // A pass is scored as a peg put back where it was.
                    let (from, to) = scored.chosen.ends().unwrap_or((Hole::ALL[0], Hole::ALL[0]));
                    scored.score = self.score(kernel, from, to);
                }
            }
            Request::List {
                moves,
                rows_back,
                enough,
                list,
                ..
            } => {
                for (from, to) in moves.travels_into(|from| ahead_of(self.player, from, rows_back))
                {
                    let score = self.score(kernel, from, to);
                    list.push(Scored {
                        chosen: Move::Travel { from, to },
                        score,
                    });
                    if score >= enough {
                        return;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn update(&mut self, kernel: impl Kernel, position: &Position) {
        for (owner, first) in self.kind.owners(self.player) {
            let now = position.pegs(owner);
            let before = std::mem::replace(&mut self.pegs[owner.index()], now);
            // Each peg that has left one hole has come to another, unless its owner came or went.
            let (mut left, mut came) = ((before - now).iter(), (now - before).iter());
            loop {
                let (left, came) = (left.next(), came.next());
                if left.is_none() && came.is_none() {
                    break;
                }
                let (off, on) = (self.rows(first, left), self.rows(first, came));
                for view in 0..self.kind.views() {
                    kernel.exchange(&mut self.sums[view], off.hidden[view], on.hidden[view]);
                }
                self.linear += on.linear - off.linear;
            }
        }
    }

    #[inline(always)]
    fn rows(&self, first: u16, hole: Option<Hole>) -> Rows<'a> {
        match hole {
            Some(hole) => self.network.rows(first + input(self.player, hole)),
            None => Rows {
                hidden: [&Layer::ZERO; MOST_VIEWS],
                linear: 0,
            },
        }
    }

    #[inline(always)]
    fn score(&self, kernel: impl Kernel, from: Hole, to: Hole) -> i32 {
        let (off, on) = (self.rows(0, Some(from)), self.rows(0, Some(to)));
        let (views, weights) = (self.kind.views(), &self.network.output);
        let raw = kernel.output(&self.sums[..views], &off.hidden, &on.hidden, weights);
        let hidden = raw / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE / LINEAR_ONE);
        ((hidden + self.linear - off.linear + on.linear) >> views.ilog2()) / (LINEAR_ONE / MOVE)
    }
}
