//! The games that sequences begin with, and the moves that are played in them.

use rand::RngExt;
use rand::rngs::StdRng;
use sternhalma::{Game, Move, Player, Players, Position, Record};
use sternhalma_table::protocol::Clock;
use sternhalma_table::{Name, Options, SeatSetup, Setup, Venue};

use crate::common::{near_end, walled_in};

const RULES: [&str; 8] = [
    "",
    "",
    "finish=all",
    "finish=all",
    "finish=all,blocking=swap",
    "blocking=allow,goal-lock=off",
    "hops=long,goal-lock=turn",
    "corners=pass",
];

const TEAMS: [(Players, &str); 5] = [
    (Players::Four, "teams=2"),
    (Players::Four, "teams=2"),
    (Players::Four, "teams=2,blocking=swap,goal-lock=off"),
    (Players::Six, "teams=2"),
    (Players::Six, "teams=3"),
];

pub fn pick<T: Clone>(rng: &mut StdRng, among: &[T]) -> T {
    among[rng.random_range(..among.len())].clone()
}

pub fn name(rng: &mut StdRng) -> Option<Name> {
    let names = ["", "Ana", "ana", "Mei", "a \"b\" \\", "Computer, level 8"];
    Name::parse(pick(rng, &names)).unwrap()
}

/// Usually the move that gains most, so that games end.
pub fn some_move(rng: &mut StdRng, game: &Game) -> Move {
    let legal: Vec<Move> = game.legal_moves().iter().collect();
    let position = game.position();
    let left = |&chosen: &Move| position.after_unchecked(chosen).distance(position.turn());
    match legal.iter().copied().min_by_key(left) {
        Some(_) if rng.random_ratio(1, 3) => pick(rng, &legal),
        best => best.unwrap_or(Move::Pass),
    }
}

fn start(rng: &mut StdRng) -> Position {
    let players = Players::try_from(pick(rng, &[1_usize, 2, 2, 2, 3, 3, 3, 4, 6])).unwrap();
    let rules = pick(rng, &RULES).parse().unwrap();
    match rng.random_range(0..10) {
        8 | 9 => {
            let (players, rules) = pick(rng, &TEAMS);
            near_end(players, rules.parse().unwrap(), rng.random_range(1..=2))
        }
        0 if players.count() % 2 == 0 => walled_in(players),
        1 => Position::new(players, rules, players.corners()[0]).unwrap(),
        _ => near_end(players, rules, rng.random_range(1..=3)),
    }
}

/// With the record that it is opened from, if it is.
pub fn setup(rng: &mut StdRng) -> (Setup, Option<Record>) {
    let start = start(rng);
    let (person, computer) = (Some(Player::Human), "computer:2".parse().ok());
    let kinds = [person, None, None, None, computer];
    let mut setup = Setup::new(start, start.corners().map(|_| pick(rng, &kinds)));
    if rng.random_ratio(2, 3) {
        setup.seats[0].player = person;
    }
    for seat in &mut setup.seats {
        seat.name = name(rng);
        seat.hints = rng.random_ratio(1, 6);
    }
    let is_opened = rng.random_ratio(1, 10);
    let teams = start.teams().count();
    let whole_teams = teams < setup.seats.len() && !is_opened && rng.random();
    for index in (teams..setup.seats.len()).filter(|_| whole_teams) {
        let colour = setup.seats[index].colour;
        setup.seats[index] = SeatSetup {
            colour,
            ..setup.seats[index - teams].clone()
        };
    }
    if !is_opened && Position::new(start.players(), start.rules(), start.turn()) == Ok(start) {
        let moves = Vec::from_iter(start.corners().map(|_| pick(rng, &[0, 0, 1, 2])));
        setup.give_head_starts(&moves).unwrap();
    }
    let clock = |seconds, increment| Some(Clock { seconds, increment });
    let (move_seconds, clock, move_days) = match rng.random_range(0..9) {
        0 => (Some(30), None, None),
        1 => (Some(3600), None, None),
        2 => (None, clock(700, 5), None),
        3 => (None, clock(10_800, 0), None),
        4 => (None, None, Some(1)),
        _ => (None, None, None),
    };
    setup.options = Options {
        tossed: !is_opened && rng.random(),
        move_seconds,
        clock,
        move_days,
        venue: Venue::Friends,
        pace_ms: pick(rng, &[0, 500]),
        hints: rng.random_ratio(1, 3),
        whole_teams,
        auto_pass: rng.random(),
    };
    let record = is_opened.then(|| {
        let mut game = Game::from_position(start);
        while game.turn().is_some() && rng.random_ratio(3, 4) {
            game.play(some_move(rng, &game)).unwrap();
        }
        Record::new(game)
    });
    (setup, record)
}
