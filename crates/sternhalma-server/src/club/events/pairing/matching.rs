//! The most pairs that can be made among up to 64 entrants, by Edmonds' blossom algorithm.
//! Backtracking gives the same answer, but takes exponential time when there is none.

/// A bit for each entrant.
pub type Set = u64;

const NOBODY: usize = usize::MAX;
const MOST: usize = Set::BITS as usize;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// `may_meet` gives each entrant's possible opponents, and is symmetric.
pub fn most_pairs(may_meet: &[Set], among: Set) -> usize {
    let (mut mate, mut free, mut pairs) = ([NOBODY; MOST], among, 0);
    for one in members(among) {
        if mate[one] == NOBODY
            && let Some(other) = members(may_meet[one] & free).next()
        {
            (mate[one], mate[other]) = (other, one);
            free &= !(1 << one | 1 << other);
            pairs += 1;
        }
    }
    for root in members(free) {
        if mate[root] == NOBODY && Tree::new(root, &mut mate).augment(may_meet, among) {
            pairs += 1;
        }
    }
    pairs
}

/// The alternating paths from one unpaired entrant.
struct Tree<'a> {
    mate: &'a mut [usize; MOST],
    parent: [usize; MOST],
    /// Of the blossom that each has been shrunk into.
    base: [usize; MOST],
    /// Those at an even distance from the root, and those of them that are still to be followed.
    outer: Set,
    waiting: Set,
}

impl<'a> Tree<'a> {
    fn new(root: usize, mate: &'a mut [usize; MOST]) -> Self {
        Self {
            mate,
            parent: [NOBODY; MOST],
            base: std::array::from_fn(|it| it),
            outer: 1 << root,
            waiting: 1 << root,
        }
    }

    /// Makes one more pair, if a path leads to another who is unpaired.
    fn augment(mut self, may_meet: &[Set], among: Set) -> bool {
        while let Some(from) = members(self.waiting).next() {
            self.waiting &= !(1 << from);
            for to in members(may_meet[from] & among) {
                if self.base[from] == self.base[to] || self.mate[from] == to {
                    continue;
                }
                if self.outer & 1 << to != 0 {
                    self.shrink(from, to, among);
                } else if self.parent[to] == NOBODY {
                    self.parent[to] = from;
                    if self.mate[to] == NOBODY {
                        self.flip(to);
                        return true;
                    }
                    self.reach(self.mate[to]);
                }
            }
        }
        false
    }

    fn reach(&mut self, entrant: usize) {
        self.waiting |= 1 << entrant & !self.outer;
        self.outer |= 1 << entrant;
    }

    fn bases_up_from(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.base[start]), |&base| {
            (self.mate[base] != NOBODY).then(|| self.base[self.parent[self.mate[base]]])
        })
    }

    /// The edge between these two closes a cycle of odd length, which from now on counts as one.
    fn shrink(&mut self, one: usize, other: usize, among: Set) {
        let above: Set = self.bases_up_from(one).map(|it| 1 << it).sum();
        let base = self.bases_up_from(other).find(|it| above & 1 << it != 0);
        let base = base.expect("both paths end at the root");
        let mut cycle: Set = 0;
        for (mut at, mut child) in [(one, other), (other, one)] {
            while self.base[at] != base {
                cycle |= 1 << self.base[at] | 1 << self.base[self.mate[at]];
                self.parent[at] = child;
                child = self.mate[at];
                at = self.parent[child];
            }
        }
        for entrant in members(among) {
            if cycle & 1 << self.base[entrant] != 0 {
                self.base[entrant] = base;
                self.reach(entrant);
            }
        }
    }

    fn flip(&mut self, mut end: usize) {
        while end != NOBODY {
            let parent = self.parent[end];
            self.mate[end] = parent;
            end = std::mem::replace(&mut self.mate[parent], end);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn by_trying_all(may_meet: &[Set], among: Set) -> usize {
        let Some(one) = members(among).next() else {
            return 0;
        };
        let rest = among & !(1 << one);
        let with = |other: usize| 1 + by_trying_all(may_meet, rest & !(1 << other));
        let paired = members(may_meet[one] & rest).map(with);
        paired.fold(by_trying_all(may_meet, rest), usize::max)
    }

    #[test]
    fn it_finds_as_many_pairs_as_trying_every_way_does() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..3000 {
            let count = rng.random_range(2..=12_usize);
            let density = rng.random_range(0.1..0.45);
            let mut may_meet = vec![0; count];
            for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
                if rng.random_bool(density) {
                    may_meet[a] |= 1 << b;
                    may_meet[b] |= 1 << a;
                }
            }
            let among = ((1 << count) - 1) & !(1 << rng.random_range(0..16));
            let expected = by_trying_all(&may_meet, among);
            assert_eq!(most_pairs(&may_meet, among), expected, "{may_meet:?}");
        }
    }
}
