//! Names a solitaire position exactly, and gives its mirror image the same name.

use sternhalma::{Hole, HoleSet, Move};

/// A bit for each peg's hole, and the same for the mirror image.
#[derive(Clone, Copy)]
pub(super) struct Key([u128; 2]);

static HOLES: [[u128; 2]; Hole::COUNT] = {
    let mut table = [[0; 2]; Hole::COUNT];
    let mut index = 0;
    while index < Hole::COUNT {
        table[index] = [1 << index, 1 << Hole::ALL[index].mirrored().index()];
        index += 1;
    }
    table
};

impl Key {
    pub fn of(pegs: HoleSet) -> Key {
        pegs.iter().fold(Key([0; 2]), Key::toggled)
    }

    #[inline]
    pub fn after(self, chosen: Move) -> Key {
        (chosen.ends()).map_or(self, |(from, to)| self.toggled(from).toggled(to))
    }

    /// Uses only the lowest [`Hole::COUNT`] bits, and is never zero.
    #[inline]
    pub fn exact(self) -> u128 {
        self.0[0].min(self.0[1])
    }

    #[inline]
    fn toggled(self, hole: Hole) -> Key {
        let [plain, mirrored] = HOLES[hole.index()];
        Key([self.0[0] ^ plain, self.0[1] ^ mirrored])
    }
}

/// Spreads an exact key over 64 bits.
#[inline]
pub(super) fn hash(exact: u128) -> u64 {
    let fold = |word: u64| {
        let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(fold(exact as u64) ^ (exact >> 64) as u64))
}
