//! Short hops as shifts of bitboards.
//!
//! A hop keeps a peg in its class, and is a shift by 1, 8 or 7 bits under a mask of the holes that
//! can be landed in from that side. Each lane floods one peg of its own class. The moving peg can
//! stay on the board meanwhile, since it is never in a hole that its own chain hops over.
//!
//! Nothing here may be a closure or left out of line: it would lose the caller's instruction set.

use super::{Mover, lanes::Lanes};
use crate::{Corner, GoalLock, HoleSet, Moves, Pegs, area::area, hole_set::holes_where};

/// For each direction, the holes that the edge of the board and the goal lock let a hop land in.
type Bounds = [HoleSet; 6];

const fn bounds_with(locked: HoleSet) -> Bounds {
    let mut bounds = [HoleSet::EMPTY; 6];
    let mut direction = 0;
    while direction < 6 {
        bounds[direction] = holes_where!(|to| match to.along(direction, -2) {
            Some(from) => locked.contains(to) || !locked.contains(from),
            None => false,
        });
        direction += 1;
    }
    bounds
}

static UNLOCKED: Bounds = bounds_with(HoleSet::EMPTY);

static LOCKED: [[Bounds; 6]; 2] = {
    let mut table = [[[HoleSet::EMPTY; 6]; 6]; 2];
    let mut entry = 0;
    while entry < 12 {
        let goal = area(Corner::ALL[entry % 6].opposite(), Pegs::ALL[entry / 6]);
        table[entry / 6][entry % 6] = bounds_with(goal.holes);
        entry += 1;
    }
    table
};

#[inline(always)]
fn bounds_of(mover: &Mover) -> &'static Bounds {
    match mover.rules.goal_lock() {
        GoalLock::Landing => &LOCKED[mover.rules.pegs() as usize][mover.player.index()],
        GoalLock::Turn | GoalLock::Off => &UNLOCKED,
    }
}

/// For each direction, the holes that a hop that way can land in, given the pegs on the board.
struct Terrain<L> {
    landings: [L; 6],
}

impl<L: Lanes> Terrain<L> {
    #[inline(always)]
    fn new(occupied: L, bounds: &Bounds) -> Self {
        let [a, b, c] = occupied.beside();
        let mut landings = [a.up::<1>(), b.up::<8>(), c.up::<7>(), a, b, c];
        for (beyond_a_peg, allowed) in landings.iter_mut().zip(bounds) {
            *beyond_a_peg = (*beyond_a_peg & L::load(allowed)) - occupied;
        }
        Terrain { landings }
    }

    /// The pegs that have a first hop.
    #[inline(always)]
    fn hoppers(&self, own: L) -> L {
        let [a, b, c, d, e, f] = self.landings;
        own & (a.down::<1>()
            | b.down::<8>()
            | c.down::<7>()
            | d.up::<1>()
            | e.up::<8>()
            | f.up::<7>())
    }

    /// Takes up to `N` pegs from each lane of `pegs`, and returns each with all that it reaches.
    /// Flooding them together hides the latency of each, and leaves one loop to mispredict.
    #[inline(always)]
    fn flood<const N: usize>(&self, pegs: &mut L) -> ([L; N], [L; N]) {
        let mut origins = [*pegs; N];
        for origin in &mut origins {
            *origin = pegs.lowest();
            *pegs = *pegs ^ *origin;
        }
        let mut reached = origins;
        for holes in &mut reached {
            *holes = self.hop_each_way(*holes);
        }
        loop {
            let mut fresh = L::load(&HoleSet::EMPTY);
            for holes in &mut reached {
                let before = *holes;
                *holes = self.hop_each_way(before);
                fresh = fresh | (*holes ^ before);
            }
            if fresh.is_zero() {
                return (origins, reached);
            }
        }
    }

    #[inline(always)]
    fn hop_each_way(&self, mut holes: L) -> L {
        let [a, b, c, d, e, f] = self.landings;
        holes = holes | (holes.up::<1>() & a) | (holes.down::<1>() & d);
        holes = holes | (holes.up::<8>() & b) | (holes.down::<8>() & e);
        holes | (holes.up::<7>() & c) | (holes.down::<7>() & f)
    }
}

#[inline(always)]
pub(super) fn generate<L: Lanes>(mover: &Mover, moves: &mut Moves) {
    const TOGETHER: usize = 4;
    let terrain = Terrain::new(L::load(&mover.occupied), bounds_of(mover));
    // The nth peg of a class is flooded in that class's lane of the nth set.
    let mut chains = [HoleSet::EMPTY; 16];
    let mut pegs = L::load(&mover.own);
    for batch in chains.chunks_exact_mut(TOGETHER) {
        let (_, reached) = terrain.flood::<TOGETHER>(&mut pegs);
        for (chain, holes) in batch.iter_mut().zip(reached) {
            *chain = holes.store();
        }
        if pegs.is_zero() {
            break;
        }
    }
    let open = L::load(&(mover.resting_places() - mover.occupied));
    for from in mover.own {
        let (class, bit) = (from.slot() / 64, from.slot() % 64);
        let nth = (mover.own.0[class] & ((1 << bit) - 1)).count_ones() as usize;
        let hops = L::load(&chains[nth % chains.len()]) & L::load(&CLASSES[class]);
        let reached = (hops | L::load(&from.neighbours())) & open;
        moves.push(from, (reached & L::load(&mover.lock_allows(from))).store());
    }
}

static CLASSES: [HoleSet; 4] = [
    HoleSet([!0, 0, 0, 0]),
    HoleSet([0, !0, 0, 0]),
    HoleSet([0, 0, !0, 0]),
    HoleSet([0, 0, 0, !0]),
];

#[inline(always)]
pub(super) fn count_replies<L: Lanes>(moves: &Moves, ends: HoleSet, replier: &Mover) -> u64 {
    const BATCH: usize = 32;
    let bounds = bounds_of(replier);
    let own = L::load(&replier.own);
    // Only the occupancy of two holes differs between the positions, so steps are counted once.
    let mut steps_into = [0u8; 256];
    let mut steps = 0;
    for peg in replier.own {
        for hole in peg.neighbours() & replier.lock_allows(peg) {
            steps_into[hole.slot()] += 1;
            steps += u64::from(!replier.occupied.contains(hole));
        }
    }
    // A board without a free hole has no chains, and so can make up an odd number.
    let mut boards = [HoleSet::ALL; BATCH + 1];
    let (mut total, mut waiting) = (0, 0);
    for (from, destinations) in moves.by_peg() {
        let lifted = replier.occupied - from.into();
        let steps = steps + u64::from(steps_into[from.slot()]);
        for to in destinations & ends {
            let (occupied, steps) = (lifted | to.into(), steps - u64::from(steps_into[to.slot()]));
            if steps == 0 {
                total += count_chains(&[occupied, HoleSet::ALL], bounds, own).max(1);
                continue;
            }
            (total, boards[waiting]) = (total + steps, occupied);
            waiting += 1;
            if waiting == BATCH {
                total += count_chains(&boards[..BATCH], bounds, own);
                waiting = 0;
            }
        }
    }
    boards[waiting] = HoleSet::ALL;
    total
        + count_chains(
            &boards[..waiting.next_multiple_of(L::POSITIONS)],
            bounds,
            own,
        )
}

/// The chains that the `own` pegs have, summed over boards on which these holes are occupied.
#[inline(always)]
fn count_chains<L: Lanes>(boards: &[HoleSet], bounds: &Bounds, own: L) -> u64 {
    let mut counts = L::load(&HoleSet::EMPTY);
    for occupied in boards.chunks_exact(L::POSITIONS) {
        let terrain = Terrain::new(L::load_each(occupied), bounds);
        let mut pegs = terrain.hoppers(own);
        loop {
            let (origins, mut reached) = terrain.flood::<3>(&mut pegs);
            for (holes, origin) in reached.iter_mut().zip(origins) {
                *holes = *holes ^ origin;
            }
            counts = counts.add_counts(reached);
            if pegs.is_zero() {
                break;
            }
        }
    }
    counts.sum()
}
