use std::time::Instant;

use sternhalma::{Corner, Game, Position};

use super::{after, chances, game_with, last_judged, percentages, reviewed};
use crate::coach::{Advice, Verdict, outlook::Outlook, race::Race};

/// Corner 1 needs two moves and corner 4 three, but corner 4 has the lesser distance.
const NEARER_BUT_SLOWER: &str = "4/44/444/4.../....444....../............/.........../........../\
    ........./........../.........../............/....1......../1111/111/11/. 1";

/// Neither player makes progress in any of these moves.
fn shuffled(rules: &str, moves: usize) -> Game {
    let start = Position::parse(NEARER_BUT_SLOWER, rules.parse().unwrap()).unwrap();
    let shuffle = ["m5-m6", "e7-e8", "m6-m5", "e8-e7"].into_iter().cycle();
    shuffle.take(moves).fold(Game::from_position(start), after)
}

fn hinted(game: &Game) -> Game {
    let mut next = game.clone();
    let hint = Advice::hint(game, &Instant::now()).unwrap();
    next.play_route(&hint.route).unwrap();
    next
}

#[test]
fn the_move_that_lets_the_game_stall_is_the_one_that_lost_it() {
    let review = reviewed(&shuffled("", 60));
    let [.., before, after, end] = review.chances() else {
        panic!("no chances");
    };
    assert!(before.get(Corner::One).unwrap() > 0.5);
    assert_eq!([after, end].map(percentages), [[0, 100], [0, 100]]);
    let [.., fatal, last] = review.judgements() else {
        panic!("no moves");
    };
    assert_eq!(
        (fatal.verdict, fatal.remark.code()),
        (Verdict::Blunder, "stall")
    );
    assert_eq!(last.verdict, Verdict::Best);
    assert!(review.key_moments().contains(&58));

    let mut instead = shuffled("", 58);
    instead.play_route(&fatal.best).unwrap();
    assert_eq!(instead.moves_until_stall(), Some(60));
}

#[test]
fn advice_heads_off_a_stall_that_would_lose_and_takes_one_that_wins() {
    let game = shuffled("", 58);
    assert_eq!(hinted(&game).moves_until_stall(), Some(60));
    let best = Advice::best(&game, 3, 2_000, &Instant::now());
    for advice in best {
        let next = after(game.clone(), &advice.route.to_move().to_string());
        assert_eq!(next.moves_until_stall(), Some(60));
    }
    assert_eq!(hinted(&shuffled("", 59)).places(), [Corner::Four]);
}

#[test]
fn a_stall_that_would_be_a_draw_is_nobodys_win() {
    assert_eq!(chances(&shuffled("blocking=allow", 60)), [0, 0]);
    let game = shuffled("blocking=allow", 59);
    assert_eq!(chances(&game), [0, 0]);
    assert_eq!(last_judged(&game).remark.code(), "stall");

    let (drawn, raced) = (after(game.clone(), "e8-e7"), after(game, "e8-d4"));
    let (drawn, raced) = (last_judged(&drawn), last_judged(&raced));
    assert_eq!(
        (drawn.verdict, drawn.remark.code()),
        (Verdict::Best, "holds")
    );
    assert_eq!(
        (raced.verdict, raced.remark.code()),
        (Verdict::Blunder, "missed_stall")
    );
}

#[test]
fn a_stall_is_seen_once_it_is_too_late_to_make_progress() {
    // Corner 4 is the nearer. Corner 1's last peg walks back, and has to undo that first.
    let shuffle = "l6-l7 e5-e4 l7-l6 e4-e5 ".repeat(12);
    let walk = format!("{shuffle} l6-k6 e5-e4 k6-j5 e4-e5");
    let in_time = after(game_with("+l6", "+e5", ""), &walk);
    assert_eq!(in_time.moves_until_stall(), Some(8));
    let outlook = |game: &Game| Outlook::of(game, Race::of(game.position(), &Instant::now()));
    assert!(matches!(outlook(&in_time), Outlook::Race(_)));

    let too_late = after(in_time, "j5-i5");
    assert!(matches!(
        outlook(&too_late),
        Outlook::Decided(Some(side)) if side.contains(Corner::Four)
    ));
    assert_eq!(last_judged(&too_late).remark.code(), "stall");
}
