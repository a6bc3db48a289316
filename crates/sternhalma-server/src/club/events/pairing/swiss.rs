//! Swiss rounds: those with the same score meet, and nobody meets twice while that can be avoided.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;
use sternhalma::sort_few;

use super::matching::{Set, members, most_pairs};
use super::round::{Pairing, Past};

pub fn swiss(entrants: &[Past], rng: &mut impl Rng) -> Pairing {
    let mut ranked = Vec::from_iter(0..entrants.len());
    ranked.shuffle(rng);
    sort_few(&mut ranked, |&it| Reverse(entrants[it].half_points));
    let bye = (ranked.len() % 2 == 1).then(|| choose_bye(entrants, &ranked));
    ranked.retain(|&it| Some(it) != bye);

    let mut tables = Vec::new();
    while !ranked.is_empty() {
        ranked = pair_off(entrants, ranked, &mut tables);
    }
    Pairing { tables, bye }
}

fn set_of(entrants: &[usize]) -> Set {
    entrants.iter().map(|it| 1 << it).sum()
}

/// For each entrant, those of `among` whom they have met as seldom as any two of those have met.
fn freshest(entrants: &[Past], among: Set) -> Vec<Set> {
    let others = |one: usize| members(among & !(1 << one));
    let meetings = members(among).flat_map(|one| others(one).map(move |it| entrants[one].met[it]));
    let fewest = meetings.min();
    let of = |(one, past): (usize, &Past)| {
        let fresh = others(one).filter(|&it| Some(past.met[it]) == fewest);
        fresh.map(|it| 1 << it).sum::<Set>()
    };
    entrants.iter().enumerate().map(of).collect()
}

/// The lowest of those with the fewest byes who leaves the rest the most new opponents. Someone who
/// has just arrived is not sent straight to the bench.
fn choose_bye(entrants: &[Past], ranked: &[usize]) -> usize {
    let everyone = set_of(ranked);
    let may_meet = freshest(entrants, everyone);
    let rested = |it: usize| (entrants[it].byes, entrants[it].games == 0);
    let least = ranked.iter().map(|&it| rested(it)).min();
    let due = ranked
        .iter()
        .copied()
        .filter(|&it| Some(rested(it)) == least);
    due.max_by_key(|it| most_pairs(&may_meet, everyone & !(1 << it)))
        .expect("an odd number is at least one")
}

/// The higher this is, the more an entrant is owed the first move.
fn owed(past: &Past) -> i64 {
    let seconds_over_firsts = i64::from(past.games) - 2 * i64::from(past.firsts);
    let alternation = match (past.games, past.moved_first_last) {
        (0, _) => 0,
        (_, true) => -1,
        (_, false) => 1,
    };
    4 * seconds_over_firsts + alternation
}

/// Makes as many of the freshest pairs as there can be, from the top down, and returns who is left.
fn pair_off(entrants: &[Past], ranked: Vec<usize>, tables: &mut Vec<Vec<usize>>) -> Vec<usize> {
    let mut free = set_of(&ranked);
    let may_meet = freshest(entrants, free);
    let mut pairs = most_pairs(&may_meet, free);
    for &one in &ranked {
        if free & 1 << one == 0 {
            continue;
        }
        let past = &entrants[one];
        let mut others = ranked.clone();
        others.retain(|it| may_meet[one] & free & 1 << it != 0);
        sort_few(&mut others, |&it| {
            // Each has had the same side twice too often, so one would have it yet again.
            let sides = (owed(past), owed(&entrants[it]));
            let is_unfair = sides.0.min(sides.1) > 5 || sides.0.max(sides.1) < -5;
            let gap = past.half_points.abs_diff(entrants[it].half_points);
            (is_unfair, gap, (sides.0 + sides.1).abs())
        });
        let without = |other: usize| free & !(1 << one | 1 << other);
        let spoils_nothing = |&it: &usize| most_pairs(&may_meet, without(it)) + 1 == pairs;
        if let Some(other) = others.into_iter().find(spoils_nothing) {
            (free, pairs) = (without(other), pairs - 1);
            let mut table = vec![other, one];
            sort_few(&mut table, |&it| Reverse(owed(&entrants[it])));
            tables.push(table);
        }
    }
    Vec::from_iter(ranked.into_iter().filter(|it| free & 1 << it != 0))
}
