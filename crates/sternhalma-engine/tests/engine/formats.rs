//! Weights in every released format still open. Never remake a sample: add the next one.

use std::time::Instant;

use sternhalma_engine::{Engine, Level, Limits, Weights};

use crate::support::game_at;

#[test]
fn format_1_scores_as_it_did() {
    let weights = Weights::from_bytes(include_bytes!("../samples/weights-1.bin")).unwrap();
    assert_eq!(weights.game(), "6 players in three teams");
    let game = game_at(
        "./.3/41./5313/6.6.31....4.4/....261..2.2/625.1.1.3.5/6...164..2/522616134/.......23./...525..3../55.51656..3./.......4.3.../44../.../44/2 4",
        "teams=3",
    );
    let mut engine = Engine::new(1);
    engine.set_weights(Some(weights));
    let limits = Limits::new(Level::MAX).with_depth(1);
    let report = engine.search(&game, &limits, &Instant::now()).unwrap();
    assert_eq!(
        (report.best.to_string(), report.score),
        ("p1-o2".into(), -57)
    );
}
