use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::{Corner, Corners, GoalLock, Hole, Pegs, Rules};

prop_compose! {
    /// Pegs anywhere, from a bare board to a crowded one.
    fn any_mover()(
        holes in Just(Hole::ALL.to_vec()).prop_shuffle(),
        others in 0..70usize,
        player in select(&Corner::ALL),
        pegs in select(Pegs::ALL),
        lock in select(GoalLock::ALL),
        corners in select(Corners::ALL),
    ) -> (Corner, Rules, HoleSet, HoleSet) {
        let rules = Rules::default().with_pegs(pegs).with_goal_lock(lock).with_corners(corners);
        let first = |count| holes.iter().copied().take(count).collect::<HoleSet>();
        (player, rules, first(pegs.count()), first(pegs.count() + others))
    }
}

fn listed(generator: impl Fn(&Mover, &mut Moves), mover: &Mover) -> Moves {
    let mut moves = Moves::NONE;
    generator(mover, &mut moves);
    moves
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn vector_portable_and_plain_generators_agree((player, rules, own, occupied) in any_mover()) {
        let mover = Mover::new(player, rules, own, occupied);
        let plain: Vec<_> = listed(Mover::walk, &mover).by_peg().collect();
        let portable: Vec<_> = listed(flood::generate::<HoleSet>, &mover).by_peg().collect();
        let fastest: Vec<_> = listed(generate, &mover).by_peg().collect();
        prop_assert_eq!(&portable, &plain);
        prop_assert_eq!(&fastest, &plain);
    }

    #[test]
    fn counting_replies_equals_listing_them((player, rules, own, occupied) in any_mover()) {
        let replier = Mover::new(player, rules, own, occupied);
        if replier.needs_no_filter() {
            let rival = (occupied - own).iter().take(3).collect();
            let moves = listed(generate, &Mover::new(player.opposite(), rules, rival, occupied));
            let mut expected = 0;
            for (from, to) in moves.iter().filter_map(|chosen| chosen.ends()) {
                let after = Mover::new(player, rules, own, (occupied - from.into()).with(to));
                expected += listed(Mover::walk, &after).count().max(1) as u64;
            }
            prop_assert_eq!(flood::count_replies::<HoleSet>(&moves, HoleSet::ALL, &replier), expected);
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = avx2::Kernels::detect() {
                prop_assert_eq!(avx2.count_replies(&moves, HoleSet::ALL, &replier), expected);
            }
            prop_assert_eq!(count_replies(&moves, HoleSet::ALL, &replier), expected);
        }
    }
}
