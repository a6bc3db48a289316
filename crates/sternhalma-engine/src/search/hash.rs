//! The hash table of the two-player search. An entry is one word, so threads share it without locks.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sternhalma::{Corner, Hole, Move, Position};

/// What an entry's score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Move,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

/// The bits above those of the entry itself hold part of the key.
const ENTRY_BITS: u32 = 40;

impl Entry {
    fn pack(self) -> u64 {
        let (from, to) = self
            .best
            .ends()
            .map_or((0, 0), |(from, to)| (from.index(), to.index()));
        let (depth, score) = (self.depth as u8, self.score as i16 as u16);
        self.bound as u64
            | (from as u64) << 2
            | (to as u64) << 9
            | u64::from(depth) << 16
            | u64::from(score) << 24
    }

    fn unpack(word: u64) -> Option<Entry> {
        let bound = [
            None,
            Some(Bound::Lower),
            Some(Bound::Upper),
            Some(Bound::Exact),
        ][word as usize % 4]?;
        let hole = |shift: u32| Hole::ALL.get((word >> shift) as usize % 128).copied();
        let (from, to) = (hole(2)?, hole(9)?);
        let best = if from == to {
            Move::Pass
        } else {
            Move::Travel { from, to }
        };
        Some(Entry {
            best,
            score: i32::from((word >> 24) as i16),
            depth: i32::from((word >> 16) as u8),
            bound,
        })
    }
}

#[derive(Default)]
pub(crate) struct HashTable {
    slots: Box<[AtomicU64]>,
}

impl HashTable {
    /// Makes the table large enough for a search of that many nodes, within `bytes`. A short search
    /// is faster with a table that fits the processor's cache.
    pub fn prepare(&mut self, nodes: u64, bytes: usize) {
        let most = (bytes / size_of::<u64>()).max(1);
        let mut wanted = usize::try_from(nodes).unwrap_or(most).clamp(1, most);
        if self.slots.len() < wanted || self.slots.len() > most {
            self.slots = Box::default();
            wanted = wanted.saturating_mul(2).min(most);
            // The system hands out zeroed pages as they are touched, so even a large table is instant.
            let mut sizes =
                std::iter::successors(Some(wanted), |size| (*size > 1).then_some(size / 2));
            let allocate = |size| bytemuck::try_zeroed_slice_box(size).ok();
            self.slots = sizes.find_map(allocate).unwrap_or_default();
        }
    }

    fn slot(&self, key: u64) -> Option<&AtomicU64> {
        let fraction = u128::from(key << (64 - ENTRY_BITS));
        self.slots
            .get(((fraction * self.slots.len() as u128) >> 64) as usize)
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let word = self.slot(key)?.load(Relaxed);
        if word >> ENTRY_BITS == key >> ENTRY_BITS {
            Entry::unpack(word)
        } else {
            None
        }
    }

    pub(super) fn put(&self, key: u64, entry: Entry) {
        if let Some(slot) = self.slot(key) {
            slot.store(key >> ENTRY_BITS << ENTRY_BITS | entry.pack(), Relaxed);
        }
    }
}

/// A random word for each peg in each hole, and one more for each player's turn (SplitMix64).
/// They are made on first use, since a browser would otherwise download them.
static KEYS: LazyLock<[[u64; Hole::COUNT + 1]; 6]> = LazyLock::new(|| {
    let mut keys = [[0; Hole::COUNT + 1]; 6];
    for entry in 0..6 * (Hole::COUNT + 1) {
        let mut word = (entry as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[entry % 6][entry / 6] = word ^ word >> 31;
    }
    keys
});

pub(super) fn key_of(position: &Position) -> u64 {
    let pegs = position
        .corners()
        .flat_map(|owner| position.pegs(owner).iter().map(move |hole| (owner, hole)));
    let rules = position.rules();
    let rules = [
        rules.blocking() as u64,
        rules.goal_lock() as u64,
        rules.corners() as u64,
        rules.hops() as u64,
    ];
    let salt = rules
        .into_iter()
        .fold(1, |salt, choice| salt * 8 + choice)
        .wrapping_mul(KEYS[0][0]);
    pegs.fold(salt ^ turn_key(position.turn()), |key, (owner, hole)| {
        key ^ KEYS[owner.index()][hole.index()]
    })
}

#[inline]
pub(super) fn turn_key(player: Corner) -> u64 {
    KEYS[player.index()][Hole::COUNT]
}

/// What a move changes in the key, apart from whose turn it is.
#[inline]
pub(super) fn move_key(player: Corner, chosen: Move) -> u64 {
    let keys = &KEYS[player.index()];
    chosen
        .ends()
        .map_or(0, |(from, to)| keys[from.index()] ^ keys[to.index()])
}
