//! Tables of three, four or six, with people mixed afresh each round. Nobody sits out: when the
//! numbers do not fit, some tables are smaller.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;
use sternhalma::sort_few;

use super::round::{Pairing, Past};

/// The board has no table for five.
const SIZES: [usize; 4] = [6, 4, 3, 2];
const TRIES: usize = 6;

/// The fewest tables, as even as they can be, largest first.
fn table_sizes(people: usize, most: usize) -> Vec<usize> {
    let mut best = vec![Some(Vec::new())];
    for count in 1..=people {
        let sizes = SIZES.into_iter().filter(|&size| size <= most.min(count));
        let ways =
            sizes.filter_map(|size| Some([&best[count - size].as_ref()?[..], &[size]].concat()));
        let unevenness = |way: &Vec<usize>| way.iter().map(|size| size * size).sum::<usize>();
        best.push(ways.min_by_key(|way| (way.len(), unevenness(way))));
    }
    let mut sizes = best.pop().flatten().unwrap_or_default();
    sort_few(&mut sizes, |&size| Reverse(size));
    sizes
}

pub fn mix(entrants: &[Past], most: usize, rng: &mut impl Rng) -> Pairing {
    let sizes = table_sizes(entrants.len(), most);
    let mut best = (u32::MAX, Vec::new());
    for _ in 0..TRIES {
        let mut tables = deal(entrants, &sizes, rng);
        while improve(entrants, &mut tables) {}
        let at = |table: &Vec<usize>| -> u32 {
            let each = table.iter().map(|&it| staleness(entrants, it, table, it));
            each.sum()
        };
        let total = tables.iter().map(at).sum();
        if total < best.0 {
            best = (total, tables);
        }
        if total == 0 {
            break;
        }
    }
    let mut tables = best.1;
    for table in &mut tables {
        table.shuffle(rng);
        sort_few(table, |&it| {
            (entrants[it].firsts, entrants[it].moved_first_last)
        });
    }
    Pairing { tables, bye: None }
}

/// A larger table has more points to win, so it goes to those who have had the fewest opponents.
fn deal(entrants: &[Past], sizes: &[usize], rng: &mut impl Rng) -> Vec<Vec<usize>> {
    let mut order = Vec::from_iter(0..entrants.len());
    order.shuffle(rng);
    sort_few(&mut order, |&it| entrants[it].opponents);
    let mut order = order.into_iter();
    Vec::from_iter(
        sizes
            .iter()
            .map(|&size| order.by_ref().take(size).collect()),
    )
}

/// What it costs for `entrant` to sit at `table` in place of `sitter`. A third meeting is worse
/// than two second ones.
fn staleness(entrants: &[Past], entrant: usize, table: &[usize], sitter: usize) -> u32 {
    let others = table.iter().filter(|&&it| it != sitter);
    others.map(|&it| entrants[entrant].met[it].pow(2)).sum()
}

/// Swaps those who would both be better off, or one by more than the other loses.
fn improve(entrants: &[Past], tables: &mut [Vec<usize>]) -> bool {
    let seats = |(table, seats): (usize, &Vec<usize>)| (0..seats.len()).map(move |it| (table, it));
    let seats = Vec::from_iter(tables.iter().enumerate().flat_map(seats));
    let mut has_improved = false;
    for &(here, seat) in &seats {
        let one = tables[here][seat];
        let stale = staleness(entrants, one, &tables[here], one);
        let is_better = |&&(there, other): &&(usize, usize)| {
            let (ours, theirs, other) = (&tables[here], &tables[there], tables[there][other]);
            let is_fair =
                ours.len() == theirs.len() || entrants[one].opponents == entrants[other].opponents;
            here != there
                && is_fair
                && staleness(entrants, one, theirs, other) + staleness(entrants, other, ours, one)
                    < stale + staleness(entrants, other, theirs, other)
        };
        if stale > 0
            && let Some(&(there, other)) = seats.iter().find(is_better)
        {
            tables[here][seat] = std::mem::replace(&mut tables[there][other], one);
            has_improved = true;
        }
    }
    has_improved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_are_as_few_and_as_even_as_they_can_be() {
        assert_eq!(table_sizes(12, 4), [4, 4, 4]);
        assert_eq!(table_sizes(13, 4), [4, 3, 3, 3]);
        assert_eq!(table_sizes(4, 3), [2, 2]);
        assert_eq!(table_sizes(5, 6), [3, 2]);
        assert_eq!(table_sizes(8, 6), [4, 4]);
        assert_eq!(table_sizes(17, 6), [6, 4, 4, 3]);
    }
}
