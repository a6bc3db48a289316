use std::time::Instant;

use sternhalma::{Corner, Players};

use super::engine_game;
use crate::coach::race::{Curve, Race};

fn samples(tables: &[(Players, &str)], seeds: std::ops::Range<u64>) -> Vec<(Race, Corner)> {
    let mut samples = Vec::new();
    for seed in seeds {
        let (players, rules) = tables[seed as usize % tables.len()];
        let game = engine_game(players, rules, 4 + (seed / 3 % 3) as u8, seed);
        let winner = game.outcome().unwrap().winner.unwrap();
        let positions = game.positions().take(game.turns().len());
        let some = positions.skip(seed as usize % 7).step_by(7);
        samples.extend(some.map(|position| (Race::of(&position, &Instant::now()), winner)));
    }
    samples
}

fn surprise(samples: &[(Race, Corner)], chance: impl Fn(&Race, Corner) -> f32) -> f32 {
    let each = samples.iter().map(|(at, winner)| chance(at, *winner));
    each.map(|chance| -chance.max(1e-6).ln()).sum::<f32>() / samples.len() as f32
}

#[test]
#[ignore = "prints the constants for race.rs, and takes a while"]
fn fit_the_chances() {
    let crowds = [Players::Three, Players::Four, Players::Six].map(|table| (table, ""));
    let teams = [
        (Players::Four, "teams=2"),
        (Players::Six, "teams=2"),
        (Players::Six, "teams=3"),
    ];
    for (name, tables) in [
        ("DUEL", &[(Players::Two, "")][..]),
        ("CROWD", &crowds),
        ("TEAMS", &teams),
    ] {
        let (seen, unseen) = (samples(tables, 0..300), samples(tables, 300..400));
        let loss = |samples: &[_], curve| surprise(samples, |at, who| at.chance_by(curve, who));
        let curves = (0..20 * 30).map(|nth| Curve {
            base: 0.02 + (nth % 20) as f32 * 0.03,
            growth: (nth / 20) as f32 * 0.02,
        });
        let scored = curves.map(|curve| (loss(&seen, curve), curve));
        let (_, best) = scored.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let even = Curve { base: 1e9, ..best };
        let present = surprise(&unseen, |at, who| at.chance(who));
        let (fitted, even) = (loss(&unseen, best), loss(&unseen, even));
        println!("{name}: {best:.2?}");
        println!("  log loss on other games: {fitted:.3}; now {present:.3}; even odds {even:.3}");
    }
}
