use sternhalma::{Game, Players};

use super::{after, chances, game_with, last_judged};
use crate::coach::Verdict;

const ALLOW: &str = "blocking=allow";

#[test]
fn a_goal_whose_tip_is_blocked_for_good_cannot_be_filled() {
    let rival = "q1 i1 i3 i5";
    for rules in [
        ALLOW,
        "blocking=allow,hops=long",
        "blocking=allow,goal-lock=off",
    ] {
        let game = game_with("+m8", &format!("+{rival}"), rules);
        assert_eq!(chances(&game), [0, 0], "{rules}");
        let waiting = last_judged(&after(game, "m8-l7"));
        assert_eq!(
            (waiting.verdict, waiting.remark.code()),
            (Verdict::Best, "holds")
        );
    }
    assert_eq!(
        chances(&game_with("+m8", &format!("+{rival}"), "blocking=swap")),
        [100, 0]
    );
}

#[test]
fn four_pegs_shut_in_the_tip_and_three_do_not() {
    let others = "j1 j2 j3 j4 j5 j6";
    let open = game_with(&format!("p1 p2 o1 n4 {others}"), "+q1", ALLOW);
    assert_eq!(chances(&open).iter().sum::<u32>(), 100);
    assert_eq!(chances(&after(open, "n4-o3")), [0, 0]);
}

#[test]
fn a_blocker_that_could_leave_counts_once_its_owner_has_stayed() {
    let filled = after(game_with("+m8 m6", "+n1 i1 i3 i5", ALLOW), "m8-n4");
    assert!(chances(&filled)[0] > 90);
    assert!(!last_judged(&filled).verdict.is_error());
    let held = after(filled, "i1-h1");
    assert_eq!(chances(&held), [0, 0]);

    let released = last_judged(&after(held, "m6-m7 n1-m5"));
    assert_eq!(released.verdict, Verdict::Blunder, "{released:?}");
}

#[test]
fn pegs_that_have_yet_to_leave_home_block_nobody() {
    for players in [Players::Two, Players::Six] {
        let game = Game::new(players, ALLOW.parse().unwrap(), sternhalma::Corner::One).unwrap();
        assert!(chances(&game).iter().all(|&chance| chance > 5));
    }
}
