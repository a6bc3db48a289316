//! Each kind of remark where it must appear, and in a like case where it must not.

use std::time::Instant;

use sternhalma::{Corner, Game, Position};

use super::game_with;
use crate::coach::{choices::Choices, reasons, remark::Remark};

fn english(remark: &Remark) -> String {
    remark.english(|corner| format!("corner {corner}"))
}

fn legal(game: &Game, text: &str) -> sternhalma::Move {
    let route = game.position().route(text.parse().unwrap());
    route
        .unwrap_or_else(|why| panic!("{text}: {why}"))
        .to_move()
}

fn choices(game: &Game) -> Choices {
    Choices::of(game, &Instant::now()).unwrap()
}

fn merit(game: &Game, chosen: &str) -> Remark {
    reasons::merit(&choices(game), legal(game, chosen), None)
}

fn fault(game: &Game, played: &str, best: &str) -> Remark {
    reasons::fault(&choices(game), legal(game, played), legal(game, best), None)
}

#[track_caller]
fn only_first(code: &str, says: &str, must: Remark, must_not: Remark) {
    assert_eq!(must.code(), code);
    assert!(english(&must).contains(says), "{}", english(&must));
    assert_ne!(must_not.code(), code);
}

#[test]
fn winning_and_missing_a_win() {
    let game = game_with("+m8", "+i1", "");
    let won = merit(&game, "m8-n4");
    only_first("wins", "finishes", won, merit(&game, "m8-m7"));
    let (missed, not_there) = (
        fault(&game, "m8-m7", "m8-n4"),
        fault(&game, "m8-m7", "m8-m9"),
    );
    only_first("missed_win", "could have been finished", missed, not_there);
}

#[test]
fn filling_a_rivals_goal_for_them() {
    let game = game_with("+e8 i5", "+i1", "");
    let (gift, harmless) = (
        fault(&game, "e8-d4", "i5-j5"),
        fault(&game, "e8-e7", "i5-j5"),
    );
    only_first("gave_win", "let corner 4 finish", gift, harmless);
}

#[test]
fn the_later_move_that_a_remark_speaks_of_can_be_played() {
    let follows = |game: &Game, chosen: &str, remark: Remark, player| {
        let next = game.position().after_unchecked(legal(game, chosen));
        let mut later = Game::from_position(next.with_turn(player).unwrap());
        later.play_route(remark.route().unwrap()).unwrap();
        later
    };
    let game = game_with("+e5 f5 g4 j3 j6", "+i9", "");
    follows(&game, "g4-h4", merit(&game, "g4-h4"), Corner::One);
    let missed = fault(&game, "j6-k6", "g4-h4");
    follows(&game, "g4-h4", missed, Corner::One);
    assert_eq!(merit(&game, "j6-k6").route(), None);

    let game = game_with("+e7 i5", "+f7", "");
    let opened = fault(&game, "e7-e8", "i5-j5");
    assert_eq!(opened.code(), "gave_win");
    assert!(follows(&game, "e7-e8", opened, Corner::Four).has_won(Corner::Four));
}

#[test]
fn a_forced_pass() {
    let shut_in = "1/11/111/1111/333333333..../355555555.../55........./........../........./........../.........../............/............./..../.../../. 1";
    let game = Game::from_position(shut_in.parse::<Position>().unwrap());
    let free = merit(&Game::default(), "d1-e5");
    only_first("forced", "no other", merit(&game, "pass"), free);
}

#[test]
fn swaps() {
    let game = game_with("+i1 i9", "+n1 n2", "blocking=swap");
    let swap = merit(&game, "i1=n1");
    only_first("swap", "blocker", swap, merit(&game, "i1-j1"));
    let (missed, taken) = (
        fault(&game, "i1-j1", "i1=n1"),
        fault(&game, "i9=n1", "i1=n1"),
    );
    only_first("missed_swap", "swap", missed, taken);
}

#[test]
fn counted_finishes() {
    let game = game_with("+l7", "+i1", "");
    let (near, far) = (legal(&game, "l7-m8"), legal(&game, "l7-l8"));
    let counted = reasons::merit(&choices(&game), near, Some(2));
    only_first("finish", "in 2 moves", counted, merit(&game, "l7-m8"));
    let slow = reasons::fault(&choices(&game), far, near, Some(2));
    only_first(
        "slow_finish",
        "in 2 moves",
        slow,
        fault(&game, "l7-l8", "l7-m8"),
    );
}

#[test]
fn taking_and_missing_a_chain() {
    let game = game_with("e5 f5 h5 j6", "", "");
    let (long, short) = (merit(&game, "e5-k7"), merit(&game, "e5-g5"));
    only_first("chain", "3 hops", long, short);
    let (missed, no_chain) = (
        fault(&game, "j6-k6", "e5-k7"),
        fault(&game, "j6-k6", "e5-g5"),
    );
    only_first(
        "longer_chain",
        "3 hops for the peg on e5",
        missed,
        no_chain.clone(),
    );
    only_first(
        "less_ground",
        "peg on e5",
        no_chain,
        fault(&game, "e5-g5", "j6-k6"),
    );
}

#[test]
fn building_and_missing_a_ladder() {
    let game = game_with("+e5 f5 g4 j3 j6", "+i9", "");
    let (built, not_built) = (merit(&game, "g4-h4"), merit(&game, "j6-k6"));
    only_first("ladder", "hops for the peg on", built, not_built);
    let (missed, neither) = (
        fault(&game, "j6-k6", "g4-h4"),
        fault(&game, "j6-k6", "j6-k7"),
    );
    only_first("missed_ladder", "could have been set up", missed, neither);
}

#[test]
fn opening_and_blocking_a_rivals_ladder() {
    // Corner 4 can hop from m3 over l3, j3 and h3, if those are filled and k3, i3 and g5 are not.
    let game = game_with("i2 f9", "m3 l3 h3", "");
    let (opened, shut) = (
        fault(&game, "i2-j3", "f9-g9"),
        fault(&game, "i2-j2", "f9-g9"),
    );
    assert_eq!(opened.rival(), Some(Corner::Four));
    assert_eq!(opened.route().unwrap().to_string(), "m3-k3-i3-g3");
    only_first("opened_ladder", "3 hops for corner 4", opened, shut);

    let game = game_with("j2 f9", "m3 l3 j3 h3", "");
    let (spoilt, ignored) = (merit(&game, "j2-k3"), merit(&game, "f9-g9"));
    only_first("block", "3 hops that corner 4 had", spoilt, ignored);
    let (missed, neither) = (
        fault(&game, "f9-g9", "j2-k3"),
        fault(&game, "f9-g9", "f9-g8"),
    );
    only_first("missed_block", "3 hops for corner 4", missed, neither);
}

#[test]
fn stragglers() {
    let (alone, among_others) = (game_with("+f5 l1", "+i9", ""), game_with("f5 l1", "", ""));
    let (fetched, not_last) = (merit(&alone, "f5-g5"), merit(&among_others, "f5-g5"));
    only_first("rear_peg", "rear peg", fetched, not_last);
    let left = fault(&alone, "l1-m2", "f5-g5");
    let not_left = fault(&among_others, "l1-m2", "f5-g5");
    only_first("left_behind", "peg on f5", left, not_left);
    assert_ne!(fault(&alone, "f5-g4", "f5-g5").code(), "left_behind");
}

#[test]
fn moving_into_and_within_the_goal() {
    let game = game_with("m5 n4", "+i1 i3 i5 i7 i9 k1 k3 g1 g11 k11", "");
    let (home, deeper) = (merit(&game, "m5-n1"), merit(&game, "n4-o3"));
    only_first("home", "into the goal", home, deeper.clone());
    only_first("room", "makes room", deeper, merit(&game, "n4-n3"));
}

#[test]
fn plain_moves() {
    let game = game_with("i5", "", "");
    let (forward, sideways) = (merit(&game, "i5-j5"), merit(&game, "i5-i6"));
    only_first(
        "advance",
        "1 step nearer",
        forward.clone(),
        sideways.clone(),
    );
    only_first("quiet", "no ground", sideways, forward);
    let (back, level) = (
        fault(&game, "i5-h5", "i5-j5"),
        fault(&game, "i5-i6", "i5-j5"),
    );
    only_first("backward", "away from the goal", back, level.clone());
    only_first(
        "placement",
        "better placed",
        fault(&game, "i5-j6", "i5-j5"),
        level,
    );
}

#[test]
fn faults_of_style() {
    let game = game_with("f7 i7 j5", "", "");
    let (outward, inward) = (
        fault(&game, "i7-j8", "i7-j7"),
        fault(&game, "i7-j7", "i7-j8"),
    );
    only_first("edge", "toward the edge", outward, inward);
    let (front, rear) = (
        fault(&game, "j5-k6", "f7-g6"),
        fault(&game, "f7-g6", "j5-k6"),
    );
    only_first("rear_first", "peg on f7 is further back", front, rear);
}

#[test]
fn a_name_is_never_taken_for_a_placeholder() {
    let game = game_with("+e8 i5", "+i1", "");
    let sentence = fault(&game, "e8-d4", "i5-j5").english(|_| "{count}".to_owned());
    assert_eq!(sentence, "This let {count} finish.");
}

#[test]
fn a_ladder_for_a_partner_is_no_gift_to_a_rival() {
    // With j5 filled, corner 4 can hop from m6 to g6.
    let [game, rivals] = ["teams=2", ""].map(|rules| game_with("+i5", "+m6 l6 h5", rules));
    let (built, not_built) = (merit(&game, "i5-j5"), merit(&game, "i5-j6"));
    only_first("partner_ladder", "corner 4 a chain of 3", built, not_built);
    let [missed, avoided] = [&game, &rivals].map(|game| fault(game, "i5-i6", "i5-j5"));
    only_first("missed_partner", "corner 4 a chain of 3", missed, avoided);
    let [opened, helped] = [&rivals, &game].map(|game| fault(game, "i5-j5", "i5-i6"));
    only_first("opened_ladder", "for corner 4", opened, helped);
}

#[test]
fn shutting_in_and_letting_out_a_partner() {
    let game = game_with("p1 p2 o2 o3 n1 n2 n3 n4 m5 m9", "+q1", "teams=2");
    let (shut, open) = (
        fault(&game, "n1-o1", "m9-m8"),
        fault(&game, "m5-m6", "m9-m8"),
    );
    only_first("shut_in", "peg on q1", shut, open);
    let game = game_with("p1 p2 o1 o2 o3 n2 n3 n4 m5 m9", "+q1", "teams=2");
    let (freed, kept) = (merit(&game, "o1-n1"), merit(&game, "m9-m8"));
    only_first("release", "peg on q1", freed, kept);
}
