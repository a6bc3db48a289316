//! Which games are played: the openings, and who sits where.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sternhalma::{Game, Move, Position};

use super::settings::Settings;

/// How hard to look for an opening that has not been played, since short ones run out.
const FRESH_OPENING_TRIES: usize = 20;

/// A game that is due.
pub struct Pairing {
    /// The game's place in the match, counted from 0.
    pub index: usize,
    pub opening: Game,
    /// For each seat in corner order, an index into [`Settings::lineup`].
    pub seating: Vec<usize>,
    pub engine_seed: u32,
}

pub struct Schedule<'a> {
    settings: &'a Settings,
    rng: Xoshiro256PlusPlus,
    played: HashSet<Position>,
}

impl<'a> Schedule<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self {
            settings,
            rng: SeedableRng::seed_from_u64(settings.seed),
            played: HashSet::new(),
        }
    }

    pub fn pairings(mut self) -> impl Iterator<Item = Pairing> + 'a {
        (0..self.settings.rounds).flat_map(move |round| self.round(round))
    }

    fn round(&mut self, round: usize) -> Vec<Pairing> {
        let opening = self.fresh_opening();
        // Rotation alone would give each engine the same neighbours in every game.
        let (seats, sides) = (self.settings.seats(), self.settings.sides());
        let mut order: Vec<usize> = (0..sides).collect();
        order[1..].shuffle(&mut self.rng);
        let length = self.settings.round_length();
        let pairing = |index| {
            // The seats are dealt to the sides in turn, and the lineup lists each side's together.
            let client = |seat: usize| order[seat % sides] * (seats / sides) + seat / sides;
            let pairing = Pairing {
                index,
                opening: opening.clone(),
                seating: (0..seats).map(client).collect(),
                engine_seed: self.rng.random_range(1..1 << 30),
            };
            order.rotate_right(1);
            pairing
        };
        (round * length..(round + 1) * length)
            .map(pairing)
            .collect()
    }

    fn fresh_opening(&mut self) -> Game {
        for _ in 1..FRESH_OPENING_TRIES {
            let opening = self.opening();
            if self.played.insert(*opening.position()) {
                return opening;
            }
        }
        self.opening()
    }

    fn opening(&mut self) -> Game {
        let (start, table) = (self.settings.start, self.settings.seats());
        // With four players it matters who starts. With two, `startpos` must be able to say it.
        let first = start.players().draw_first(self.rng.random());
        let mut game = Game::from_position(
            start
                .with_turn(first)
                .filter(|_| table > 2)
                .unwrap_or(start),
        );
        for _ in 0..self.settings.opening_moves * table {
            let chosen = forward_moves(&game).choose(&mut self.rng).copied();
            if chosen.is_none_or(|chosen| game.play(chosen).is_err()) {
                break;
            }
        }
        game
    }
}

/// Sorted, so that a seed means the same openings whatever order the generator has.
fn forward_moves(game: &Game) -> Vec<Move> {
    let tip = game.position().turn().opposite().tip();
    let is_forward = |legal: &Move| {
        legal
            .ends()
            .is_some_and(|(from, to)| to.distance(tip) < from.distance(tip))
    };
    let mut moves = game.legal_moves().sorted();
    moves.retain(is_forward);
    moves
}
