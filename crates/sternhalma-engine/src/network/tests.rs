use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use sternhalma::{Corner, Finish, Hole, Players, Position, Rules};

use super::{kernels::Kernel, weights::Layer, *};

#[cfg(target_arch = "x86_64")]
#[test]
fn the_vector_kernels_equal_their_portable_twin() {
    if let Some(avx2) = avx2::Avx2::detect() {
        assert_equals_portable(avx2);
    }
    if let Some(avx512) = avx512::Avx512::detect() {
        assert_equals_portable(avx512);
    }
}

#[cfg(target_arch = "x86_64")]
fn assert_equals_portable(kernel: impl Kernel) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for largest in [1, 127, 400, i16::MAX].repeat(100) {
        let [weights, layers @ ..] =
            [(); 7].map(|()| Layer([(); WIDTH].map(|()| random.random_range(-largest..=largest))));
        let sums = &layers[..random.random_range(1..=2)];
        let (off, on) = ([&layers[2], &layers[3]], [&layers[4], &layers[5]]);
        assert_eq!(
            kernel.output(sums, &off, &on, &weights),
            kernels::Portable.output(sums, &off, &on, &weights)
        );
    }
}

#[test]
fn a_move_scores_the_same_as_the_position_after_it_scored_afresh() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for players in Players::ALL {
        let mut position = Position::new(players, Rules::default(), Corner::One).unwrap();
        let network = Networks::embedded(&position).main;
        let mut running = Evaluator::new(network);
        for _ in 0..200 {
            let (mover, mut moves) = (position.turn(), Vec::new());
            running.push_moves(&position, 16, &mut moves);
            assert_eq!(moves.len(), position.moves().count());
            let Scored { chosen, score } = moves.into_iter().choose(&mut random).unwrap();
            position.play(chosen).unwrap();
            assert_eq!(Evaluator::new(network).score(&position, mover), score);
        }
    }
}

#[test]
fn two_players_position_scores_the_same_in_a_mirror() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut position = Position::default();
    let mut evaluator = Evaluator::new(Networks::embedded(&position).main);
    for _ in 0..100 {
        let mover = position.turn();
        position.play_unchecked(position.moves().iter().choose(&mut random).unwrap());
        let peg_at = |hole: Hole| position.peg_at(hole.mirrored());
        let image = Position::from_fn(peg_at, position.turn(), position.rules()).unwrap();
        let score = evaluator.score(&position, mover);
        assert_eq!(evaluator.score(&image, mover), score);
    }
}

#[test]
fn every_seat_sees_the_start_alike() {
    for players in [Players::Two, Players::Three, Players::Six] {
        let position = Position::new(players, Rules::default(), Corner::One).unwrap();
        let mut evaluator = Evaluator::new(Networks::embedded(&position).main);
        let scores: Vec<i32> = position
            .corners()
            .map(|seat| evaluator.score(&position, seat))
            .collect();
        assert_eq!(scores, vec![scores[0]; players.count()]);
    }
}

#[test]
fn every_table_under_any_rules_has_a_file_that_was_made_for_it() {
    let mut used = Vec::new();
    for rules in [
        "",
        "pegs=15",
        "hops=long",
        "teams=2",
        "teams=3",
        "hops=long,teams=2",
        "hops=long,pegs=15",
    ] {
        let rules: Rules = rules.parse().unwrap();
        let with_places = rules.with_finish(Finish::All);
        for (players, seats) in rules
            .tables()
            .flat_map(|it| (0..64).map(move |seats| (it, seats)))
        {
            let start = Position::new(players, rules, Corner::One).unwrap();
            let is_left = |corner: &Corner| seats >> corner.index() & 1 == 1;
            let turn = start.corners().find(is_left).unwrap_or(Corner::One);
            let left =
                Position::from_fn(|hole| start.peg_at(hole).filter(is_left), turn, with_places);
            let Networks { main, alone } = Networks::embedded(&left.unwrap_or(start));
            used.extend([main.0, alone.0]);
        }
    }
    for (name, kind) in FILES {
        let file = std::fs::read(format!("{}/weights/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert_eq!(decode(&file).unwrap().0, *kind);
        assert!(used.contains(kind), "{name}");
    }
}

#[test]
fn a_file_gives_back_its_weights_unless_it_is_changed() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let (kind, mut weights) = decode(include_bytes!("../../weights/solitaire.bin")).unwrap();
    weights.fill_with(|| random.random());
    weights[..3].copy_from_slice(&[i16::MIN, -1, i16::MAX]);
    let file = encode(kind, &weights);
    assert_eq!(decode(&file), Ok((kind, weights.clone())));
    for at in (0..20)
        .chain(file.len() - 20..file.len())
        .chain([1000, 40_000])
    {
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(decode(&changed).is_err() && decode(&file[..at]).is_err());
    }
    assert!(decode(&encode(FILES[1].1, &weights)).is_err());
}
