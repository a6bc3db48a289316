//! Scores positions and moves with a network, reusing the work done for the last position.

use sternhalma::{Corner, Move, Position};

use super::{
    accumulator::{Accumulator, Request},
    kind::NetworkKind,
    score::Scored,
    weights::Network,
};

/// A network, with an accumulator for each player.
pub struct Evaluator<'a> {
    kind: NetworkKind,
    network: &'a Network,
    accumulators: [Option<Box<Accumulator<'a>>>; 6],
    #[cfg(target_arch = "x86_64")]
    avx2: Option<super::avx2::Avx2>,
    #[cfg(target_arch = "x86_64")]
    avx512: Option<super::avx512::Avx512>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator that has seen no position yet.
    pub fn new((kind, network): (NetworkKind, &'a Network)) -> Self {
        Evaluator {
            kind,
            network,
            accumulators: Default::default(),
            #[cfg(target_arch = "x86_64")]
            avx2: super::avx2::Avx2::detect(),
            #[cfg(target_arch = "x86_64")]
            avx512: super::avx512::Avx512::detect(),
        }
    }

    /// What the position is worth to a player who has just moved.
    pub fn score(&mut self, position: &Position, player: Corner) -> i32 {
        let mut stay = [Scored {
            chosen: Move::Pass,
            score: 0,
        }];
        self.serve(
            player,
            Request::Score {
                position,
                moves: &mut stay,
            },
        );
        stay[0].score
    }

    /// Fills in the scores of some of the position's moves. A swap is scored as if the blocker
    /// stayed too.
    pub(crate) fn score_moves(&mut self, position: &Position, moves: &mut [Scored]) {
        self.serve(position.turn(), Request::Score { position, moves });
    }

    /// Appends the moves that go no more than `rows_back` rows back, or failing those any that
    /// there are, with their scores. The position must not be finished.
    pub fn push_moves(&mut self, position: &Position, rows_back: i8, list: &mut Vec<Scored>) {
        self.push_moves_until(position, rows_back, i32::MAX, list);
    }

    /// The score of the best move that does not go backwards. The game must not be over.
    pub(crate) fn best_score(&mut self, position: &Position) -> i32 {
        let mut moves = Vec::new();
        self.push_moves(position, 0, &mut moves);
        moves.iter().map(|it| it.score).max().unwrap_or(0)
    }

    /// Like [`Self::push_moves`], but may stop after a move that scores `enough`.
    pub(crate) fn push_moves_until(
        &mut self,
        position: &Position,
        rows_back: i8,
        enough: i32,
        list: &mut Vec<Scored>,
    ) {
        let (first, moves) = (list.len(), &position.moves());
        self.serve(
            position.turn(),
            Request::List {
                position,
                moves,
                rows_back,
                enough,
                list,
            },
        );
        if list.len() == first {
            list.extend(moves.iter().map(|chosen| Scored { chosen, score: 0 }));
            self.score_moves(position, &mut list[first..]);
        }
    }

    #[inline]
    fn serve(&mut self, player: Corner, request: Request) {
        let accumulator = self.accumulators[player.index()].get_or_insert_with(|| {
            Box::new(Accumulator::new(player, self.kind, self.network.layers()))
        });
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.avx512 {
            return avx512.serve(accumulator, request);
        } else if let Some(avx2) = self.avx2 {
            return avx2.serve(accumulator, request);
        }
        #[cfg(target_feature = "simd128")]
        accumulator.serve(super::simd128::Simd128, request);
        #[cfg(not(target_feature = "simd128"))]
        accumulator.serve(super::kernels::Portable, request);
    }
}
