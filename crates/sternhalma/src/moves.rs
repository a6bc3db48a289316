//! The legal moves of a position.

use crate::{Hole, HoleSet, Move};

const MOST_PEGS: usize = 15;
/// A peg has six steps, and its chains stay in its class of at most 37 holes.
const MOST_TRAVELS: usize = MOST_PEGS * (6 + 36);

/// The legal moves of a position, held without allocation as each peg and where it can go.
///
/// ```
/// let moves = sternhalma::Position::default().moves();
/// assert_eq!(moves.destinations("d1".parse()?).len(), 2);
/// assert!(moves.iter().any(|legal| legal.to_string() == "c1-e5"));
/// # Ok::<(), sternhalma::ParseHoleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves {
    destinations: [HoleSet; MOST_PEGS],
    origins: [Hole; MOST_PEGS],
    pegs: usize,
    /// The pegs outside the goal, and the blockers that any of them may be exchanged with.
    pub(crate) swaps: (HoleSet, HoleSet),
    /// Whether the game goes on, so that a player with no other move passes.
    is_live: bool,
}

impl Moves {
    pub(crate) const NONE: Moves = Moves {
        destinations: [HoleSet::EMPTY; MOST_PEGS],
        origins: [Hole::TOP; MOST_PEGS],
        pegs: 0,
        swaps: (HoleSet::EMPTY, HoleSet::EMPTY),
        is_live: false,
    };

    #[inline(always)]
    pub(crate) fn clear(&mut self, is_live: bool) {
        (self.pegs, self.swaps, self.is_live) = (0, Moves::NONE.swaps, is_live);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, from: Hole, destinations: HoleSet) {
        if self.pegs < MOST_PEGS {
            self.origins[self.pegs] = from;
            self.destinations[self.pegs] = destinations;
            self.pegs += 1;
        }
    }

    /// Drops the other steps and chains, without leaving a pass in their place.
    pub(crate) fn retain_ending_in(&mut self, holes: HoleSet) {
        self.is_live = false;
        for destinations in &mut self.destinations {
            *destinations = *destinations & holes;
        }
    }

    /// Each of the mover's pegs, with the holes that its steps and chains reach.
    #[inline]
    pub fn by_peg(&self) -> impl Iterator<Item = (Hole, HoleSet)> + '_ {
        self.origins
            .iter()
            .copied()
            .zip(self.destinations.iter().copied())
            .take(self.pegs)
    }

    /// The holes that the peg on `from` can step or hop to.
    #[inline]
    pub fn destinations(&self, from: Hole) -> HoleSet {
        // Unlike a search that stops, this has no branch to mispredict.
        let places = self.by_peg().zip(1..);
        let place: usize = places.map(|(peg, n)| n * usize::from(peg.0 == from)).sum();
        (place.checked_sub(1)).map_or(HoleSet::EMPTY, |n| self.destinations[n])
    }

    /// The ends of each step and chain. It is faster than [`Moves::iter`] if all are wanted.
    ///
    /// ```
    /// let moves = sternhalma::Position::default().moves();
    /// assert!(moves.travels().eq(moves.iter().filter_map(|legal| legal.ends())));
    /// ```
    #[inline]
    pub fn travels(&self) -> impl ExactSizeIterator<Item = (Hole, Hole)> + use<> {
        self.travels_into(|_| HoleSet::ALL)
    }

    /// Like [`Moves::travels`], but only those that end in the holes given for their peg.
    #[inline(always)]
    pub fn travels_into<F: Fn(Hole) -> HoleSet>(
        &self,
        allowed: F,
    ) -> impl ExactSizeIterator<Item = (Hole, Hole)> + use<F> {
        let (mut ends, mut count) = ([(Hole::TOP, Hole::TOP); MOST_TRAVELS + 1], 0);
        for (from, holes) in self.by_peg() {
            for (class, mut word) in (holes & allowed(from)).0.into_iter().enumerate() {
                // A class seldom has more than two, so those are taken without asking if they exist.
                let mut take = || {
                    ends[count] = (from, Hole::from_bit(class, word.trailing_zeros() % 64));
                    count += usize::from(word != 0);
                    word &= word.wrapping_sub(1);
                    word != 0
                };
                take();
                while take() {}
            }
        }
        (0..count).map(move |n| ends[n])
    }

    /// The swaps, when one is due.
    #[inline]
    pub fn swaps(&self) -> impl Iterator<Item = Move> + use<> {
        let (outside, blockers) = self.swaps;
        outside
            .iter()
            .flat_map(move |from| blockers.iter().map(move |to| Move::Swap { from, to }))
    }

    /// Whether the only move is a pass.
    pub fn must_pass(&self) -> bool {
        self.is_live
            && self.by_peg().all(|(_, holes)| holes.is_empty())
            && self.swaps().next().is_none()
    }

    /// Every move: steps and chains, then swaps, or else a pass.
    pub fn iter(&self) -> impl Iterator<Item = Move> + '_ {
        self.by_peg()
            .flat_map(|(from, holes)| holes.iter().map(move |to| Move::Travel { from, to }))
            .chain(self.others())
    }

    /// The same moves as [`Moves::iter`], in ascending order.
    ///
    /// ```
    /// let moves = sternhalma::Position::default().moves();
    /// assert!(moves.sorted().is_sorted() && moves.sorted().len() == moves.count());
    /// ```
    pub fn sorted(&self) -> Vec<Move> {
        let mut sorted = Vec::with_capacity(self.count());
        for from in self
            .by_peg()
            .map(|(peg, _)| peg)
            .collect::<HoleSet>()
            .sorted()
        {
            sorted.extend(
                self.destinations(from)
                    .sorted()
                    .map(|to| Move::Travel { from, to }),
            );
        }
        for from in self.swaps.0.sorted() {
            sorted.extend(self.swaps.1.sorted().map(|to| Move::Swap { from, to }));
        }
        sorted.extend(self.must_pass().then_some(Move::Pass));
        sorted
    }

    /// The moves that are not [travels](Moves::travels): any swaps, or a pass.
    #[inline]
    pub fn others(&self) -> impl Iterator<Item = Move> + use<> {
        self.swaps().chain(self.must_pass().then_some(Move::Pass))
    }

    /// The move that [`Moves::iter`] has at this place, found without listing those before it.
    ///
    /// ```
    /// let moves = sternhalma::Position::default().moves();
    /// assert!((0..=moves.count()).all(|n| moves.get(n) == moves.iter().nth(n)));
    /// ```
    #[inline]
    pub fn get(&self, n: usize) -> Option<Move> {
        let (peg, n) = locate(n, self.by_peg().map(|(_, holes)| holes.len()));
        if peg == self.pegs {
            return self.others().nth(n);
        }
        let words = self.destinations[peg].0;
        let (class, n) = locate(n, words.iter().map(|word| word.count_ones() as usize));
        let word = (0..n).fold(words[class], |word, _| word & (word - 1));
        let (from, to) = (
            self.origins[peg],
            Hole::from_bit(class, word.trailing_zeros()),
        );
        Some(Move::Travel { from, to })
    }

    /// The number of moves, a pass included. It is zero only in a finished position.
    #[inline]
    pub fn count(&self) -> usize {
        let travels: usize = self.by_peg().map(|(_, holes)| holes.len()).sum();
        (travels + self.swaps.0.len() * self.swaps.1.len()).max(usize::from(self.is_live))
    }
}

/// Which of these groups the nth item is in, and its place there, found with no branch.
#[inline]
fn locate(n: usize, sizes: impl Iterator<Item = usize>) -> (usize, usize) {
    let (mut group, mut before, mut total) = (0, 0, 0);
    for size in sizes {
        total += size;
        group += usize::from(total <= n);
        before = std::hint::select_unpredictable(total <= n, total, before);
    }
    (group, n - before)
}
