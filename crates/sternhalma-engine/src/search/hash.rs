//! The hash table of the two-player search. An entry is one word, so threads share it without locks.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sternhalma::{Corner, Hole, Move, Position};

use super::{
    packed_move::{pack_move, unpack_move},
    shortlist::ShortlistCache,
    slots::{INDEX_BITS, Slots},
};

pub(super) const MAX_DEPTH: u32 = 64;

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
    /// Below [`MAX_DEPTH`].
    pub depth: i32,
    pub bound: Bound,
}

/// An entry fills the bits that picked its slot, and the rest of the key lies above it.
const ENTRY_BITS: u32 = INDEX_BITS;

impl Entry {
    fn pack(self) -> u64 {
        self.bound as u64
            | (self.depth as u64) << 2
            | u64::from(pack_move(self.best)) << 8
            | u64::from(self.score as u16) << 24
    }

    fn unpack(word: u64) -> Option<Entry> {
        let bound = [
            None,
            Some(Bound::Lower),
            Some(Bound::Upper),
            Some(Bound::Exact),
        ][word as usize % 4]?;
        Some(Entry {
            best: unpack_move((word >> 8) as u16)?,
            score: i32::from((word >> 24) as i16),
            depth: i32::from(word as u8 >> 2),
            bound,
        })
    }
}

pub(super) struct HashTable {
    entries: Slots<AtomicU64>,
    pub shortlists: ShortlistCache,
}

impl HashTable {
    pub fn new() -> HashTable {
        HashTable {
            entries: Slots::new(),
            shortlists: ShortlistCache::new(),
        }
    }

    pub fn prepare(&mut self, nodes: u64, bytes: usize) {
        self.entries.prepare(nodes, bytes / 4 * 3);
        self.shortlists.prepare(nodes, bytes / 4);
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.entries.of(key)?.load(Relaxed);
        if word >> ENTRY_BITS == key >> ENTRY_BITS {
            Entry::unpack(word)
        } else {
            None
        }
    }

    pub fn put(&self, key: u64, entry: Entry) {
        if let Some(slot) = self.entries.of(key) {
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
