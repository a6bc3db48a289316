//! A position's best few moves by their static scores, and a cache of them.
//!
//! Scoring moves is most of the two-player search's work, and about half of its nodes have been
//! scored before: at the last depth, by another order of moves, or for the last move of the game.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::cast;
use sternhalma::Move;

use super::{
    packed_move::{pack_move, unpack_move},
    slots::Slots,
};
use crate::network::Scored;

/// With a key, this many fill a cache line.
const LENGTH: usize = 14;

/// The search would prune a move that scores this far below the best.
const WIDEST_GAP: i32 = 160;

/// A larger cache is no faster, since it no longer fits the processor's.
const MOST_BYTES: usize = 4 << 20;

const VACANT: i32 = i32::MIN;

/// Each move is packed under its score, so the greatest number is the best move. They are in no
/// order, since the search seldom wants more than three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shortlist([i32; LENGTH]);

impl Shortlist {
    /// There must be a move.
    #[inline]
    pub fn new(moves: &[Scored]) -> Shortlist {
        let top = moves.iter().map(|it| it.score).max().unwrap_or(0);
        let mut gap = WIDEST_GAP;
        while gap > 0 && moves.iter().filter(|it| top - it.score <= gap).count() > LENGTH {
            gap = gap * 3 / 4;
        }
        // Every move is written, and only a good one kept, so that there is no branch to mispredict.
        let (mut packed, mut count) = ([VACANT; LENGTH + 1], 0);
        for &Scored { chosen, score } in moves {
            packed[count] = score.clamp(-i32::from(i16::MAX), i16::MAX.into()) << 16
                | i32::from(pack_move(chosen));
            count = LENGTH.min(count + usize::from(top - score <= gap));
        }
        packed[count] = VACANT;
        Shortlist(std::array::from_fn(|at| packed[at]))
    }

    #[inline]
    pub fn best_score(&self) -> i32 {
        self.greatest() >> 16
    }

    #[inline]
    pub fn take_best(&mut self) -> Option<Scored> {
        self.take_packed(self.greatest())
    }

    #[inline]
    pub fn take(&mut self, chosen: Move) -> Option<Scored> {
        let wanted = pack_move(chosen);
        self.take_packed(self.0.into_iter().find(|&it| it as u16 == wanted)?)
    }

    #[inline]
    fn greatest(&self) -> i32 {
        self.0.into_iter().fold(VACANT, i32::max)
    }

    #[inline]
    fn take_packed(&mut self, packed: i32) -> Option<Scored> {
        self.0 = self.0.map(|it| if it == packed { VACANT } else { it });
        let chosen = unpack_move(packed as u16).filter(|_| packed != VACANT)?;
        let score = packed >> 16;
        Some(Scored { chosen, score })
    }
}

/// Threads share it without locks. A slot's first word is its key mixed with all the others, so one
/// that is read while it is being written matches no key.
pub(super) struct ShortlistCache(Slots<[AtomicU64; 1 + LENGTH / 2]>);

impl ShortlistCache {
    pub fn new() -> Self {
        ShortlistCache(Slots::new())
    }

    pub fn prepare(&mut self, nodes: u64, bytes: usize) {
        self.0.prepare(nodes, bytes.min(MOST_BYTES));
    }

    /// A list whose scoring was cut short serves only if it has a move that scores `enough`.
    #[inline]
    pub fn get(&self, key: u64, enough: i32) -> Option<Shortlist> {
        let [check, words @ ..] = self.0.of(key)?.each_ref().map(|it| it.load(Relaxed));
        let (stored, list) = (mixed(check, words), Shortlist(cast(words)));
        (stored == key || stored == !key && list.best_score() >= enough).then_some(list)
    }

    #[inline]
    pub fn put(&self, key: u64, list: Shortlist, is_cut_short: bool) {
        if let Some([check, slots @ ..]) = self.0.of(key) {
            let words = cast(list.0);
            check.store(mixed(if is_cut_short { !key } else { key }, words), Relaxed);
            (slots.iter().zip(words)).for_each(|(slot, word)| slot.store(word, Relaxed));
        }
    }
}

#[inline]
fn mixed(key: u64, words: [u64; LENGTH / 2]) -> u64 {
    words.into_iter().fold(key, |mixed, word| mixed ^ word)
}

#[cfg(test)]
mod tests {
    use sternhalma::Hole;

    use super::*;

    fn scored(scores: impl IntoIterator<Item = i32>) -> Vec<Scored> {
        let (from, holes) = (Hole::ALL[120], Hole::ALL.into_iter());
        let scored = |(score, to)| Scored {
            chosen: Move::Travel { from, to },
            score,
        };
        scores.into_iter().zip(holes).map(scored).collect()
    }

    fn scores(mut list: Shortlist) -> Vec<i32> {
        std::iter::from_fn(|| Some(list.take_best()?.score)).collect()
    }

    #[test]
    fn it_keeps_the_moves_that_are_near_the_best_and_gives_them_best_first() {
        let list = |all: Vec<i32>| scores(Shortlist::new(&scored(all)));
        assert_eq!(list(vec![-40, -300, 20, -140, -141]), [20, -40, -140]);
        assert_eq!(list(vec![7; 40]), [7; LENGTH]);
        assert_eq!(list(vec![-100_000]), [-32_767]);
        let crowded = list((0..40).map(|n| n * 7 % 40 * 5).collect());
        assert!(crowded.len() > LENGTH / 2);
        assert!(crowded.iter().zip(0..).all(|(&it, n)| it == 195 - 5 * n));
    }

    #[test]
    fn any_kind_of_move_can_be_taken_once() {
        let (from, to) = (Hole::ALL[0], Hole::ALL[120]);
        for chosen in [Move::Pass, Move::Swap { from, to }] {
            let only = Scored { chosen, score: -3 };
            let mut list = Shortlist::new(&[only]);
            assert_eq!(list.take(Move::Travel { from, to }), None);
            assert_eq!([list.take(chosen), list.take(chosen)], [Some(only), None]);
        }
    }

    #[test]
    fn the_cache_gives_back_only_what_was_stored_whole_and_is_enough() {
        let (mut cache, list) = (ShortlistCache::new(), Shortlist::new(&scored([10, 50])));
        cache.prepare(1, 1);
        cache.put(5, list, true);
        assert_eq!([cache.get(5, 50), cache.get(5, 51)], [Some(list), None]);
        cache.put(5, list, false);
        assert_eq!([cache.get(5, 51), cache.get(6, 0)], [Some(list), None]);
        cache.0.of(5).unwrap()[3].store(9, Relaxed);
        assert_eq!(cache.get(5, 0), None);
    }
}
