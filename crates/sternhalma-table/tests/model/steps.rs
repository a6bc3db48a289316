//! What can happen next, and how often.

use rand::rngs::StdRng;

use crate::commands::Wish;
use crate::setups::pick;

#[derive(Clone, Copy)]
pub enum Step {
    Person(Wish),
    Think,
    AnswerLate,
    Wait,
    ComeOrGo,
    Reload,
    Restart,
}

const STEPS: [(Step, usize); 20] = [
    (Step::Person(Wish::Move), 8),
    (Step::Person(Wish::Resign), 1),
    (Step::Person(Wish::Offer), 5),
    (Step::Person(Wish::Answer), 1),
    (Step::Person(Wish::Say), 1),
    (Step::Person(Wish::Join), 1),
    (Step::Person(Wish::Rename), 1),
    (Step::Person(Wish::SeatComputer), 4),
    (Step::Person(Wish::Reclaim), 3),
    (Step::Person(Wish::AnswerReclaim), 1),
    (Step::Person(Wish::IssueLink), 3),
    (Step::Person(Wish::WithdrawLink), 1),
    (Step::Person(Wish::Claim), 3),
    (Step::Person(Wish::Pause), 1),
    (Step::Think, 8),
    (Step::AnswerLate, 2),
    (Step::Wait, 5),
    (Step::ComeOrGo, 6),
    (Step::Reload, 1),
    (Step::Restart, 1),
];

/// Each sequence favours some steps and lacks others, which reaches further than an even mix.
pub fn mix(rng: &mut StdRng, is_talkative: bool) -> Vec<Step> {
    let mut steps = vec![Step::Person(Wish::Move)];
    for (step, weight) in STEPS {
        steps.extend(vec![step; weight * pick(rng, &[0, 1, 1, 1, 3])]);
    }
    if is_talkative {
        steps.extend([Wish::Say, Wish::Rename].map(Step::Person).repeat(25));
    }
    steps
}
