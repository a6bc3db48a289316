use std::collections::BTreeMap;

use rand::RngExt;
use serde_json::json;

use super::Evening;
use crate::club::events::event::{Event, Number, Round};
use crate::club::events::request::Request;
use crate::limits::{ENTRANTS, EVENT_ROUNDS};

type Meetings = BTreeMap<(Number, Number), usize>;

fn meetings(rounds: &[Round]) -> Meetings {
    let mut meetings = Meetings::new();
    for game in rounds.iter().flat_map(|round| &round.games) {
        for &a in &game.seats {
            for &b in game.seats.iter().filter(|&&b| a < b) {
                *meetings.entry((a, b)).or_default() += 1;
            }
        }
    }
    meetings
}

fn repeats(rounds: &[Round]) -> usize {
    meetings(rounds).values().map(|count| count - 1).sum()
}

fn playing(event: &Event) -> Vec<Number> {
    event.playing().map(|it| it.number).collect()
}

#[track_caller]
fn assert_everyone_once(event: &Event, round: &Round) {
    let seated = round.games.iter().flat_map(|game| &game.seats);
    let mut all = Vec::from_iter(seated.chain(&round.bye).chain(&round.walkovers).copied());
    all.sort_unstable();
    assert_eq!(all, playing(event));
}

/// Between the entrant for whom `count` is highest and the one for whom it is lowest.
fn spread(event: &Event, count: impl Fn(Number) -> usize) -> usize {
    let counts = Vec::from_iter(playing(event).into_iter().map(count));
    counts.iter().max().unwrap() - counts.iter().min().unwrap()
}

fn byes(event: &Event, entrant: Number) -> usize {
    let rounds = event.rounds.iter();
    rounds.filter(|it| it.bye == Some(entrant)).count()
}

fn firsts(event: &Event, entrant: Number) -> usize {
    event.games().filter(|it| it.seats[0] == entrant).count()
}

/// The most by which anyone's first moves and second moves differ.
fn worst_imbalance(event: &Event) -> usize {
    let of = |it| (2 * firsts(event, it)).abs_diff(event.games_of(it).count());
    playing(event).into_iter().map(of).max().unwrap()
}

/// By trying every way.
fn can_all_be_new(people: &[Number], met: &Meetings) -> bool {
    let Some((&one, rest)) = people.split_first() else {
        return true;
    };
    rest.iter().any(|&other| {
        let others = Vec::from_iter(rest.iter().copied().filter(|&it| it != other));
        !met.contains_key(&(one, other)) && can_all_be_new(&others, met)
    })
}

#[test]
fn a_round_robin_meets_every_pair_once_and_shares_byes_and_first_moves() {
    for entrants in 2..=ENTRANTS {
        let mut evening = Evening::new(json!({"system": "round_robin"}), entrants, 1);
        while !evening.event.is_over() {
            let round = evening.play_to_form();
            assert_everyone_once(&evening.event, &round);
        }
        let (event, pairs) = (&evening.event, entrants * (entrants - 1) / 2);
        assert_eq!(event.rounds.len(), entrants - 1 + entrants % 2);
        assert_eq!(meetings(&event.rounds).len(), pairs);
        assert_eq!(event.games().count(), pairs);
        assert!(
            playing(event)
                .iter()
                .all(|&it| byes(event, it) == entrants % 2)
        );
        assert_eq!(worst_imbalance(event), 1 - entrants % 2);
    }
}

#[test]
fn swiss_rounds_pair_everyone_once_with_new_opponents_and_share_byes_and_first_moves() {
    for entrants in 2..=ENTRANTS {
        let new = json!({"system": "swiss", "rounds": 7});
        let mut evening = Evening::new(new, entrants, entrants as u64);
        while !evening.event.is_over() {
            let round = evening.play_at_random();
            let event = &evening.event;
            assert_everyone_once(event, &round);
            assert!(spread(event, |it| byes(event, it)) <= 1);
            assert!(worst_imbalance(event) <= 3, "{entrants}");
            // By Dirac's theorem new opponents can be found for this long.
            if event.rounds.len() <= entrants / 2 {
                assert_eq!(repeats(&event.rounds), 0, "{entrants}");
            }
        }
    }
}

#[test]
fn swiss_rounds_repeat_a_pair_only_when_there_is_no_other_way() {
    let mut forced = 0;
    for (entrants, seed) in (3..=12).flat_map(|it| (0..20).map(move |seed| (it, seed))) {
        let mut evening = Evening::new(json!({"system": "swiss", "rounds": 11}), entrants, seed);
        while repeats(&evening.event.rounds) == 0 && !evening.event.is_over() {
            let before = evening.event.clone();
            evening.play_at_random();
            if repeats(&evening.event.rounds) == 0 {
                continue;
            }
            forced += 1;
            let (everyone, met) = (playing(&before), meetings(&before.rounds));
            let fewest = everyone.iter().map(|&it| byes(&before, it)).min();
            for &out in everyone
                .iter()
                .filter(|&&it| Some(byes(&before, it)) == fewest)
            {
                let mut rest = everyone.clone();
                rest.retain(|&it| entrants % 2 == 0 || it != out);
                assert!(!can_all_be_new(&rest, &met), "{entrants}, {seed}");
            }
        }
    }
    assert!(forced > 100);
}

#[test]
fn swiss_rounds_bring_the_leaders_together() {
    let mut evening = Evening::new(json!({"system": "swiss", "rounds": 4}), 16, 2);
    for _ in 0..4 {
        evening.play_to_form();
    }
    let points = Vec::from_iter(evening.event.standings().iter().map(|it| it.points));
    let count = |wanted: f64| points.iter().filter(|&&it| it == wanted).count();
    assert_eq!([4.0, 3.0, 2.0, 1.0, 0.0].map(count), [1, 4, 6, 4, 1]);
}

#[test]
fn long_swiss_events_go_on_when_everyone_has_met() {
    for entrants in [2, 3, 6, 7, 31] {
        let new = json!({"system": "swiss", "rounds": EVENT_ROUNDS});
        let mut evening = Evening::new(new, entrants, 3);
        while !evening.event.is_over() {
            let round = evening.play_to_form();
            assert_everyone_once(&evening.event, &round);
        }
        let event = &evening.event;
        assert!(spread(event, |it| byes(event, it)) <= 1);
        assert!(worst_imbalance(event) <= 3, "{entrants}");
    }
}

#[test]
fn tables_seat_everyone_and_take_turns_at_the_small_ones() {
    for (entrants, players) in (2..=ENTRANTS).flat_map(|it| [3, 4, 6].map(|size| (it, size))) {
        let new = json!({"system": "tables", "rounds": 3, "players": players});
        let mut evening = Evening::new(new, entrants, entrants as u64);
        while !evening.event.is_over() {
            let round = evening.play_at_random();
            let event = &evening.event;
            assert_everyone_once(event, &round);
            assert_eq!(round.bye, None);
            let sizes = Vec::from_iter(round.games.iter().map(|it| it.seats.len()));
            assert!(
                sizes[0] <= players
                    && (entrants % players != 0 || sizes.len() == entrants / players)
            );
            let opponents = |it| event.games_of(it).map(|game| game.seats.len() - 1).sum();
            assert!(spread(event, opponents) <= sizes[0] - sizes[sizes.len() - 1]);
            assert!(spread(event, |it| firsts(event, it)) <= 2);
        }
        if entrants >= 2 * players * players {
            assert_eq!(repeats(&evening.event.rounds), 0, "{entrants} by {players}");
        }
    }
}

#[test]
fn twelve_people_are_mixed_as_well_as_two_rounds_allow() {
    // Four people over three tables put one pair together again, and six over two put six.
    for (players, least) in [(3, 0), (4, 3), (6, 12)] {
        let new = json!({"system": "tables", "rounds": 2, "players": players});
        let mut evening = Evening::new(new, 12, 4);
        evening.play_at_random();
        evening.play_at_random();
        assert_eq!(repeats(&evening.event.rounds), least);
    }
}

#[test]
fn whoever_is_there_is_paired_as_people_come_and_go() {
    let formats = [
        json!({"system": "round_robin"}),
        json!({"system": "swiss", "rounds": 12}),
        json!({"system": "tables", "rounds": 12, "players": 6}),
    ];
    for (seed, new) in (0..60).zip(formats.iter().cycle()) {
        let mut evening = Evening::new(new.clone(), 2 + seed % 14, seed as u64);
        while !evening.event.is_over() {
            let someone = evening.rng.random_range(1..=evening.event.last_number);
            let _ = match evening.rng.random_range(0..5) {
                0 => evening.ask(someone, Request::Leave).map(drop),
                1 => evening.ask(someone, Request::Return).map(drop),
                2 => evening.ask("host", Request::Remove(someone)).map(drop),
                _ => evening.arrive(),
            };
            if evening.event.playing().count() < 2 {
                break;
            }
            let round = evening.play_at_random();
            assert_everyone_once(&evening.event, &round);
        }
    }
}

#[test]
fn a_late_comer_plays_at_once() {
    for seed in 0..20 {
        let mut evening = Evening::new(json!({"system": "swiss", "rounds": 2}), 6, seed);
        evening.play_at_random();
        evening.arrive().unwrap();
        assert!(evening.play_at_random().bye.is_some_and(|it| it != 7));
    }
}
