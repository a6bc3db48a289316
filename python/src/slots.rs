//! A batch's games, and the threads that work through them.

use std::sync::{Mutex, PoisonError};
use std::thread;

use pyo3::Python;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sternhalma::{Move, Moves, Playout, Position};

use crate::encoding::View;

/// How many games a thread takes at a time.
const SHARE: usize = 128;
/// Fewer than this do not repay starting a thread.
const GAMES_PER_THREAD: usize = 1024;

pub struct Slot {
    pub game: Playout,
    pub moves: Vec<Move>,
    /// Those of the last game that ended here.
    pub ended: Vec<Move>,
    pub legal: Moves,
    pub count: usize,
    /// Its own, so that the number of threads changes nothing.
    random: Xoshiro256PlusPlus,
}

impl Slot {
    pub fn view(&self) -> &'static View {
        View::of(self.game.position().turn())
    }

    pub fn random_move(&mut self) -> Move {
        let chosen = self.legal.get(self.random.random_range(..self.count));
        chosen.expect("a game that goes on has a move")
    }

    pub fn find_moves(&mut self) {
        self.game.position().write_moves(&mut self.legal);
        self.count = self.legal.count();
    }

    /// Like a move, it leaves the legal moves to be found.
    pub fn restart(&mut self, start: Position) {
        self.game = Playout::new(start);
        self.moves.clear();
    }
}

pub struct Slots {
    pub all: Vec<Slot>,
    threads: usize,
}

impl Slots {
    pub fn new(start: Position, games: usize, seed: u64, most_threads: usize) -> Self {
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        let legal = Playout::new(start).legal_moves();
        let slot = |_| Slot {
            game: Playout::new(start),
            moves: Vec::new(),
            ended: Vec::new(),
            legal: legal.clone(),
            count: legal.count(),
            random: Xoshiro256PlusPlus::from_rng(&mut seeds),
        };
        Self {
            all: (0..games).map(slot).collect(),
            threads: most_threads.min(games / GAMES_PER_THREAD),
        }
    }

    /// Gives each game its row of `rows`, while other Python threads run.
    pub fn each<T: Send>(
        &mut self,
        py: Python<'_>,
        rows: &mut [T],
        work: impl Fn(&mut Slot, &mut [T]) + Sync,
    ) {
        self.in_shares(py, rows, |slots, rows| {
            let rows = rows.chunks_mut(rows.len() / slots.len());
            (slots.iter_mut().zip(rows)).for_each(|(slot, row)| work(slot, row));
        });
    }

    /// The same for several games at a time.
    pub fn in_shares<T: Send>(
        &mut self,
        py: Python<'_>,
        rows: &mut [T],
        work: impl Fn(&mut [Slot], &mut [T]) + Sync,
    ) {
        let (width, threads) = (rows.len() / self.all.len(), self.threads);
        let shares = Mutex::new((self.all.chunks_mut(SHARE)).zip(rows.chunks_mut(SHARE * width)));
        let next = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        let take_shares = || {
            while let Some((slots, rows)) = next() {
                work(slots, rows);
            }
        };
        // Unlike a pool's, these threads cannot be left behind by a fork.
        py.detach(|| {
            thread::scope(|scope| {
                for _ in 1..threads {
                    let _ = thread::Builder::new().spawn_scoped(scope, take_shares);
                }
                take_shares();
            });
        });
    }
}
