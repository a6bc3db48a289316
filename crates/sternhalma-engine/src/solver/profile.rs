//! How many rows the pegs could gain, judged only by how many of them are in each row.
//!
//! A step changes a peg's row by at most one. A chain of short hops needs a peg in every other row
//! that it passes, and a free hole in the rest. Whatever real pegs can do, these counts can do too,
//! so a gain that they cannot make is impossible.

use sternhalma::HoleSet;

use super::{
    effort::{Effort, Interrupted},
    key::hash,
};

const ROWS: usize = 17;

const HOLES_IN_ROW: [u8; ROWS] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/// The number of pegs in each row, in four bits each.
#[derive(Clone, Copy)]
pub(super) struct Profile(u128);

impl Profile {
    pub fn of(pegs: HoleSet) -> Profile {
        Profile(pegs.iter().map(|hole| 1 << (4 * hole.row())).sum())
    }

    #[inline]
    fn after(self, from: usize, to: usize) -> Profile {
        Profile(self.0 - (1 << (4 * from)) + (1 << (4 * to)))
    }

    #[inline]
    fn pegs_in(self, row: usize) -> u8 {
        (self.0 >> (4 * row)) as u8 % 16
    }

    /// No move ends more than a row beyond the front peg, so the rear pegs can gain at most this.
    fn most_gain(self, moves: usize) -> i32 {
        let front = self.0.ilog2() as usize / 4;
        let rear_first = (0..ROWS).flat_map(|row| (0..self.pegs_in(row)).map(move |_| row));
        let gain = |(from, lead): (usize, usize)| (front + lead).min(ROWS - 1) - from;
        rear_first.zip((1..=moves).rev()).map(gain).sum::<usize>() as i32
    }

    /// The other rows that a peg in this one can reach in a move, as bits.
    fn reach(self, from: usize) -> u32 {
        let has_room = |row: usize| row < ROWS && self.pegs_in(row) < HOLES_IN_ROW[row];
        let mut rows = 0;
        for way in [1, -1] {
            let beyond = |row: usize, rows: isize| row.wrapping_add_signed(way * rows);
            if has_room(beyond(from, 1)) {
                rows |= 1 << beyond(from, 1);
            }
            let mut at = from;
            while has_room(beyond(at, 2)) && self.pegs_in(beyond(at, 1)) > 0 {
                at = beyond(at, 2);
                rows |= 1 << at;
            }
        }
        rows
    }
}

/// A profile and a number of moves take this many bits.
const KEY_BITS: usize = 4 * ROWS + 8;

/// For each row, the rows that a peg may move to from it, as bits.
pub(super) type Ways = [u32; ROWS];

/// Answers questions about profiles, and remembers what it can.
pub(super) struct Gains {
    /// A key, and above it a byte each for the rows that it can gain and that it cannot exceed.
    known: Vec<u128>,
    ways: Vec<(u128, Ways)>,
}

impl Gains {
    /// More than these are slower, since no more profiles are asked about.
    const MOST_KNOWN: usize = 1 << 24;
    const MOST_WAYS: usize = 1 << 17;

    pub fn new(bytes: usize) -> Gains {
        let entries = |fitting: usize, most: usize| 1 << fitting.clamp(1, most).ilog2();
        let known = entries(bytes / 6 * 5 / size_of::<u128>(), Gains::MOST_KNOWN);
        let ways = entries(bytes / 6 / size_of::<(u128, Ways)>(), Gains::MOST_WAYS);
        Gains {
            known: vec![0; known],
            ways: vec![(0, [0; ROWS]); ways],
        }
    }

    /// The first moves by which the profile can gain this many rows, of at least one move.
    pub fn ways(
        &mut self,
        profile: Profile,
        moves: usize,
        rows: i32,
        effort: &mut Effort,
    ) -> Result<Ways, Interrupted> {
        let key = profile.0 | (moves as u128) << (4 * ROWS) | (rows as u128) << KEY_BITS;
        let slot = hash(key) as usize & (self.ways.len() - 1);
        if self.ways[slot].0 != key {
            let mut ways = [0; ROWS];
            for from in (0..ROWS).filter(|&row| profile.pegs_in(row) > 0) {
                let reach = profile.reach(from) | 1 << from;
                for to in (0..ROWS).filter(|to| reach >> to & 1 == 1) {
                    let (next, left) = (profile.after(from, to), rows - (to as i32 - from as i32));
                    ways[from] |= u32::from(self.is_possible(next, moves - 1, left, effort)?) << to;
                }
            }
            self.ways[slot] = (key, ways);
        }
        Ok(self.ways[slot].1)
    }

    /// Whether the profile can gain this many rows within this many moves.
    fn is_possible(
        &mut self,
        profile: Profile,
        moves: usize,
        rows: i32,
        effort: &mut Effort,
    ) -> Result<bool, Interrupted> {
        if rows <= 0 || moves == 0 {
            return Ok(rows <= 0);
        }
        let key = profile.0 | (moves as u128) << (4 * ROWS);
        let slot = hash(key) as usize & (self.known.len() - 1);
        let entry = self.known[slot];
        let [mut can_gain, mut cannot_exceed] = match entry % (1 << KEY_BITS) == key {
            true => ((entry >> KEY_BITS) as u16).to_le_bytes().map(i32::from),
            false => [0, profile.most_gain(moves)],
        };
        if (can_gain + 1..=cannot_exceed).contains(&rows) {
            match self.search(profile, moves, rows, effort)? {
                true => can_gain = rows,
                false => cannot_exceed = rows - 1,
            }
            // Fifteen pegs gain at most 16 rows each, so both fit.
            self.known[slot] = key | ((can_gain | cannot_exceed << 8) as u128) << KEY_BITS;
        }
        Ok(rows <= can_gain)
    }

    fn search(
        &mut self,
        profile: Profile,
        moves: usize,
        rows: i32,
        effort: &mut Effort,
    ) -> Result<bool, Interrupted> {
        effort.count_node()?;
        for from in (0..ROWS).filter(|&row| profile.pegs_in(row) > 0) {
            let reach = profile.reach(from);
            for to in (0..ROWS).rev().filter(|to| reach >> to & 1 == 1) {
                let left = rows - (to as i32 - from as i32);
                if self.is_possible(profile.after(from, to), moves - 1, left, effort)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
