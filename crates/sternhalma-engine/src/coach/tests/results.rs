use sternhalma::{Corner, Game, Players};

use super::{after, chances, engine_game, game_with, last_judged, percentages, reviewed};
use crate::coach::Verdict;

#[test]
fn the_chances_end_as_a_resigned_or_drawn_game_did() {
    let game = after(Game::default(), "d1-e6 n1-m6 b1-d1");
    let (mut resigned, mut drawn) = (game.clone(), game);
    resigned.resign(Corner::One).unwrap();
    drawn.agree_draw().unwrap();
    for (game, end) in [(resigned, [0, 100]), (drawn, [0, 0])] {
        let review = reviewed(&game);
        assert_eq!(percentages(&review.chances()[3]), end);
        assert_eq!(review.declines(), []);
    }
}

#[test]
fn the_first_to_finish_stays_first_while_the_others_play_on() {
    let mut game = engine_game(Players::Three, "finish=all", 3, 1);
    let first = game.places()[0];
    let result: Vec<u32> = (game.start().corners())
        .map(|corner| 100 * u32::from(corner == first))
        .collect();
    let mut seen = 0;
    while !game.places().is_empty() {
        assert_eq!(chances(&game), result);
        game.truncate(game.turns().len() - 1);
        seen += 1;
    }
    assert!(seen > 1);
}

#[test]
fn a_move_that_lets_a_rival_finish_is_a_key_moment_however_lost_the_game_was() {
    // Each of the first three retreats loses more moves than the last move does.
    let start = game_with("+e8 i5 k7 l6 l8 h1 h3", "+i1", "");
    let game = after(start, "l6-k5 i1-i2 l8-k8 i2-i1 k7-j6 i1-i2 e8-d4");
    let review = reviewed(&game);
    assert_eq!(review.judgements()[6].remark.code(), "gave_win");
    assert!(review.key_moments().contains(&6));
}

#[test]
fn opening_the_way_for_a_rivals_last_move_is_an_error() {
    // A peg on e8 lets corner 4's last one hop home from f7.
    let game = game_with("+e9 i5 k1", "+f7", "");
    let opened = last_judged(&after(game.clone(), "e9-e8"));
    assert!(opened.verdict >= Verdict::Mistake);
    assert_eq!(
        (opened.remark.code(), opened.remark.rival()),
        ("gave_win", Some(Corner::Four))
    );
    assert_ne!(
        last_judged(&after(game, "e9-e10")).remark.code(),
        "gave_win"
    );
}
