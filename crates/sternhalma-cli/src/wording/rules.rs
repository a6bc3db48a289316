//! Sentences about the rules.

use sternhalma::{Blocking, Corners, Finish, Game, GoalLock, Hops, Pegs, Rules, Teams};

pub fn rules_in_brief(rules: Rules) -> String {
    if rules == Rules::default() {
        "standard".to_owned()
    } else {
        rules.to_string()
    }
}

/// The whole game, under these rules.
pub fn rules_in_full(rules: Rules) -> Vec<String> {
    let basics = [
        "Race your pegs across the board into the opposite corner, your goal.",
        "A move is one step to an empty neighbouring hole, or a chain of hops in any directions. \
         Nothing is captured.",
    ];
    let stall = format!(
        "After {} rounds in which nobody gets nearer their goal than before, {}.",
        Game::STALL_ROUNDS,
        match rules.blocking() {
            Blocking::Allow => "the game is a draw",
            _ if rules.teams() != Teams::None => "the nearest team wins",
            _ => "the nearest wins",
        }
    );
    let end = if rules.teams() == Teams::None {
        finish
    } else {
        teams
    };
    let choices = [hops, goal_lock, blocking, corners, pegs, end].map(|rule| rule(rules));
    basics
        .into_iter()
        .chain(choices)
        .map(str::to_owned)
        .chain([stall])
        .collect()
}

pub fn blocking(rules: Rules) -> &'static str {
    match rules.blocking() {
        Blocking::Swap => "If a peg blocks your goal, fill the other holes and then swap with it.",
        Blocking::Allow => "Blocking a goal is fair play: only a goal full of your own pegs wins.",
        _ => "If a peg blocks your goal, you win by filling the holes that are left.",
    }
}

pub fn goal_lock(rules: Rules) -> &'static str {
    match rules.goal_lock() {
        GoalLock::Turn => "A peg in its goal stays there, but a chain may pass in and out.",
        GoalLock::Off => "A peg may leave its goal.",
        _ => "A peg that lands in its goal stays there, even in the middle of a chain.",
    }
}

pub fn corners(rules: Rules) -> &'static str {
    match rules.corners() {
        Corners::Pass => "A chain may pass through the side corners, but no peg may stop there.",
        _ => "A peg may stop in any corner.",
    }
}

pub fn hops(rules: Rules) -> &'static str {
    match rules.hops() {
        Hops::Long => "A hop crosses one peg, near or far, and lands as far beyond it.",
        _ => "A hop crosses one neighbouring peg into the empty hole just beyond it.",
    }
}

fn pegs(rules: Rules) -> &'static str {
    match rules.pegs() {
        Pegs::Fifteen => "Each player has fifteen pegs; start and goal take in one more row.",
        _ => "Each player has ten pegs.",
    }
}

pub fn finish(rules: Rules) -> &'static str {
    match rules.finish() {
        Finish::All => "A player who finishes leaves the board, and the rest play on for places.",
        _ => "The game ends when the first player finishes.",
    }
}

fn teams(_: Rules) -> &'static str {
    "A team wins when all its colours are home, and one that is home passes. A partner's peg is \
     no blocker: it must leave your goal."
}
