use std::time::Instant;

use sternhalma::{Corner, Move, Players};

use super::{after, chances, engine_game, game_with, last_judged, percentages, reviewed};
use crate::coach::{Advice, Verdict};

#[test]
fn a_teams_chance_is_that_of_its_last_corner() {
    assert_eq!(chances(&game_with("+", "+f5", "teams=2")), [100, 0, 100, 0]);
    let left_behind = chances(&game_with(
        "+i5",
        "m5 m6 m7 m8 m9 l4 l5 l6 l7 l8",
        "teams=2",
    ));
    assert!(left_behind[0] > left_behind[1] && left_behind[0] == left_behind[2]);
}

#[test]
fn sealing_in_a_partner_loses_the_game_however_far_ahead_the_team_is() {
    let game = game_with("p1 p2 o1 o2 o3 n2 n3 n4 m5 m9", "+q1", "teams=2");
    let hint = Advice::hint(&game, &Instant::now()).unwrap();
    assert_eq!(
        (hint.route.to_string().as_str(), hint.remark.code()),
        ("o1-n1", "release")
    );
    assert!(hint.lead > 5.0 && chances(&game)[0] > 90);

    let sealed = after(game, "m5-n1");
    let judged = last_judged(&sealed);
    assert_eq!(
        (judged.verdict, judged.remark.code()),
        (Verdict::Blunder, "shut_in")
    );
    assert_eq!(chances(&sealed), [0, 100, 0, 100]);
}

#[test]
fn the_last_move_wins_for_the_team_and_leaving_it_to_a_partner_is_no_error() {
    let game = after(game_with("+m8", "+e8", "teams=2"), "m8-n4");
    assert_eq!(last_judged(&game).verdict, Verdict::Best);
    let game = after(game, "e10-e9 e8-d4");
    assert_eq!(last_judged(&game).remark.code(), "wins");
    assert_eq!(chances(&game), [100, 0, 100, 0]);
}

#[test]
fn a_review_speaks_for_the_teams_from_first_to_last() {
    let game = engine_game(Players::Four, "teams=2", 5, 1);
    let review = reviewed(&game);
    for each in review.chances().iter().map(percentages) {
        assert!(each[..2] == each[2..] && (each[0] + each[1]).abs_diff(100) <= 1);
    }
    let is_pass = |route: &sternhalma::Route| route.to_move() == Move::Pass;
    let mut passes = review
        .judgements()
        .iter()
        .filter(|it| is_pass(&it.route))
        .peekable();
    assert!(passes.peek().is_some() && passes.all(|it| it.verdict == Verdict::Best));
    for corner in [Corner::One, Corner::Two] {
        let last = review.chances().last().unwrap().get(corner);
        assert_eq!(last, Some(f64::from(game.has_won(corner))));
    }
    assert!(review.declines().iter().all(|it| !game.has_won(it.corner)));
}
