//! Tries each error again as the page does, with only the moves that came before it.

use std::time::Instant;

use sternhalma::{Game, Route};
use sternhalma_engine::coach::{Judgement, Review, Verdict};

#[derive(Clone, Copy, Default)]
pub struct Retries {
    pub errors: usize,
    /// Errors that were good or best when they were played again.
    pub called_good: usize,
    /// Errors whose better move was an error itself when it was played instead.
    pub advice_faulted: usize,
}

impl Retries {
    pub fn add_all(&mut self, game: &Game, review: &Review) {
        for (ply, judgement) in review.judgements().iter().enumerate() {
            self.add(game, ply, judgement);
        }
    }

    pub fn add(&mut self, game: &Game, ply: usize, judgement: &Judgement) {
        if judgement.verdict <= Verdict::Good {
            return;
        }
        let verdict_on = |route: &Route| {
            let mut retry = game.clone();
            retry.truncate(ply);
            retry.play_route(route).expect("the move is legal");
            let judgement = Judgement::of(&retry, ply, &Instant::now());
            judgement.expect("the move was played").verdict
        };
        self.errors += 1;
        self.called_good += usize::from(verdict_on(&judgement.played) <= Verdict::Good);
        self.advice_faulted += usize::from(verdict_on(&judgement.best) > Verdict::Good);
    }
}
