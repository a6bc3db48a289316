//! The network's hidden sums for the pegs that one player saw last.
//!
//! Everything here is inlined into one function for each instruction set, so that finding the next
//! move overlaps with scoring the last.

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
    /// The sums without the peg whose moves are being scored.
    lifted: [Layer; MOST_VIEWS],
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
            lifted: [Layer::ZERO; MOST_VIEWS],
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
                    let linear = self.lift(kernel, from);
                    scored.score = self.score_landing(kernel, linear, to);
                }
            }
            Request::List {
                moves,
                rows_back,
                enough,
                list,
                ..
            } => {
                for (from, destinations) in moves.by_peg() {
                    let destinations = destinations & ahead_of(self.player, from, rows_back);
                    if destinations.is_empty() {
                        continue;
                    }
                    let linear = self.lift(kernel, from);
                    for to in destinations {
                        let score = self.score_landing(kernel, linear, to);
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

    /// Takes up one of the player's pegs, and returns the linear term without it.
    #[inline(always)]
    fn lift(&mut self, kernel: impl Kernel, from: Hole) -> i32 {
        let Rows { hidden, linear } = self.rows(0, Some(from));
        for (view, row) in hidden.into_iter().enumerate().take(self.kind.views()) {
            kernel.subtract(&mut self.lifted[view], &self.sums[view], row);
        }
        self.linear - linear
    }

    #[inline(always)]
    fn score_landing(&self, kernel: impl Kernel, lifted_linear: i32, to: Hole) -> i32 {
        let (Rows { hidden, linear }, views) = (self.rows(0, Some(to)), self.kind.views());
        let raw = kernel.output(&self.lifted[..views], &hidden, &self.network.output);
        let hidden = raw / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE / LINEAR_ONE);
        ((hidden + lifted_linear + linear) >> views.ilog2()) / (LINEAR_ONE / MOVE)
    }
}
