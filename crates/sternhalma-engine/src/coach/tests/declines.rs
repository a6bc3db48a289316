use sternhalma::{Corner, Game};

use super::{after, last_judged};
use crate::coach::{Decline, Judgement, Verdict};

/// Corner 1's chance is given for each round. Each of its moves is good, unless `alter` changes it.
fn decline(rounds: &[u8], alter: impl Fn(&mut [Judgement])) -> Option<(usize, usize, f64)> {
    let sample = last_judged(&after(Game::default(), "d1-e6"));
    let good = |corner| Judgement {
        corner,
        verdict: Verdict::Good,
        loss: 0.2,
        ..sample.clone()
    };
    let mut judgements = vec![[good(Corner::One), good(Corner::Four)]; rounds.len() - 1].concat();
    alter(&mut judgements);
    let twice = rounds
        .iter()
        .flat_map(|&chance| [f64::from(chance) / 100.0; 2]);
    let chances: Vec<f64> = twice.skip(1).collect();
    let found = Decline::of(
        Corner::One,
        sternhalma::Position::default().team(Corner::One),
        &judgements,
        &chances,
        0.25,
    )?;
    Some((found.from, found.to, found.loss))
}

const SLIDE: [u8; 10] = [50, 51, 50, 42, 33, 21, 12, 4, 3, 3];

#[test]
fn a_decline_runs_from_where_the_chance_began_to_go_until_it_was_gone() {
    assert_eq!(decline(&SLIDE, |_| ()), Some((4, 13, 1.0)));
    let slip = |moves: &mut [Judgement]| moves[8].verdict = Verdict::Inaccuracy;
    assert_eq!(decline(&SLIDE, slip), Some((4, 13, 1.0)));
}

#[test]
fn it_never_spans_a_mistake_or_a_computers_move() {
    let mistake = |moves: &mut [Judgement]| moves[4].verdict = Verdict::Mistake;
    assert_eq!(decline(&SLIDE, mistake), Some((6, 13, 0.8)));
    assert_eq!(decline(&SLIDE, |moves| moves[8].stand_in = true), None);
}

#[test]
fn a_small_fall_a_sudden_one_and_one_that_was_made_up_are_no_decline() {
    assert_eq!(decline(&[50, 45, 40, 35, 30], |_| ()), None);
    assert_eq!(decline(&[50, 50, 50, 2, 2, 2], |_| ()), None);
    assert_eq!(decline(&[50, 35, 20, 5, 30, 60], |_| ()), None);
}
