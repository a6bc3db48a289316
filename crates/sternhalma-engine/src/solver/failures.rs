//! The table of positions that an exhaustive search need not try again.

use sternhalma::Hole;

use super::key::hash;

/// Positions that fail in some number of moves. An entry holds the whole position under that
/// number, so the table may forget but is never wrong.
pub(super) struct Failures {
    entries: Vec<u128>,
    noted: usize,
    most_entries: usize,
}

impl Failures {
    const POSITION: u128 = (1 << Hole::COUNT) - 1;
    pub const MOST_MOVES: usize = (u128::MAX >> Hole::COUNT) as usize;

    /// An empty table, which grows within this many bytes.
    pub fn new(bytes: usize) -> Failures {
        Failures {
            entries: vec![0; 1 << 8],
            noted: 0,
            // While it doubles, it needs room for the old entries too.
            most_entries: bytes / 3 * 2 / size_of::<u128>(),
        }
    }

    pub fn clear(&mut self) {
        (self.entries, self.noted) = (vec![0; 1 << 8], 0);
    }

    /// A position is named by up to [`Hole::COUNT`] bits, not all zero.
    #[inline]
    pub fn rules_out(&self, position: u128, moves: usize) -> bool {
        let entry = self.entries[self.slot(position)];
        entry & Self::POSITION == position && (entry >> Hole::COUNT) as usize >= moves
    }

    pub fn note(&mut self, position: u128, moves: usize) {
        self.noted = self.noted.saturating_add(1);
        let doubled = self.entries.len() * 2;
        if self.noted > doubled / 8 && doubled <= self.most_entries {
            let old = std::mem::replace(&mut self.entries, vec![0; doubled]);
            (old.into_iter().filter(|&entry| entry != 0)).for_each(|entry| self.put(entry));
        }
        self.put(position | (moves as u128) << Hole::COUNT);
    }

    #[inline]
    fn slot(&self, entry: u128) -> usize {
        hash(entry & Self::POSITION) as usize & (self.entries.len() - 1)
    }

    fn put(&mut self, entry: u128) {
        let slot = self.slot(entry);
        self.entries[slot] = entry;
    }
}
