//! Tries each error again as the page does, with only the moves that came before it.

use std::time::Instant;

use sternhalma::{Game, Route};
use sternhalma_engine::coach::{Judgement, Review};

#[derive(Clone, Copy, Default)]
pub struct Retries {
    pub errors: usize,
    /// Errors that got any other verdict when they were played again.
    pub changed: usize,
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
        if !judgement.verdict.is_error() {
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
        self.changed += usize::from(verdict_on(&judgement.route) != judgement.verdict);
        self.advice_faulted += usize::from(verdict_on(&judgement.best).is_error());
    }
}
