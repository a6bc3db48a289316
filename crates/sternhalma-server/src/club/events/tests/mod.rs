//! Whole events, without a store: each replays from its seed.

mod pairing;
mod scoring;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use sternhalma_table::{Context, GameId, Key, Keys, Refusal, Timestamp, Uptime};

use super::event::{Effects, Event, Number, Round};
use super::request::Request;

struct Evening {
    event: Event,
    rng: StdRng,
    now: Timestamp,
}

impl Evening {
    /// Entrant 1 is called "1", which is also their token.
    fn new(mut new: Value, entrants: usize, seed: u64) -> Self {
        new["name"] = json!("Club night");
        let (new, mut rng) = (serde_json::from_value(new), StdRng::seed_from_u64(seed));
        let event = Event::new(GameId::generate(&mut rng), &new.unwrap(), Key::of("host"));
        let mut evening = Self {
            event: event.unwrap(),
            rng,
            now: Timestamp::default(),
        };
        (0..entrants).for_each(|_| evening.arrive().unwrap());
        evening
    }

    fn ask(&mut self, token: impl ToString, request: Request) -> Result<Effects, Refusal> {
        let context = Context {
            now: self.now,
            uptime: Uptime::since(self.now),
            present: Keys::default(),
            seed: 0,
            next_id: self.event.id,
        };
        let (mut event, keys) = (self.event.clone(), Keys::of([token.to_string()]));
        let effects = event.apply(&keys, request, &context, &mut self.rng)?;
        self.event = event;
        Ok(effects)
    }

    fn arrive(&mut self) -> Result<(), Refusal> {
        let name = (self.event.last_number + 1).to_string();
        let key = Key::of(&name);
        self.ask("", Request::Join { name, key }).map(drop)
    }

    /// Starts a round in which `rank` orders each table, best first.
    fn play(&mut self, mut rank: impl FnMut(&mut Vec<Number>, &mut StdRng)) -> Round {
        self.ask("host", Request::StartRound).unwrap();
        let round = self.event.rounds.last_mut().unwrap();
        for game in &mut round.games {
            let mut order = game.seats.clone();
            rank(&mut order, &mut self.rng);
            let place = |seat| 1 + order.iter().position(|it| it == seat).unwrap() as u8;
            game.played = Some(game.seats.iter().map(place).collect());
        }
        round.clone()
    }

    fn play_at_random(&mut self) -> Round {
        self.play(|order, rng| order.shuffle(rng))
    }

    /// The lower number wins.
    fn play_to_form(&mut self) -> Round {
        self.play(|order, _| order.sort_unstable())
    }

    fn points_of(&self, entrant: Number) -> f64 {
        f64::from(self.event.half_points()[&entrant]) / 2.0
    }
}
