//! `review --json`.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sternhalma::{Corner, Record};
use sternhalma_engine::coach::{Chances, Decline, Judgement, Review};

use super::sentences::{self, comment, moves};

pub fn report(record: &Record, review: &Review) -> Value {
    let judged = |judgement: &Judgement| {
        json!({
            "corner": judgement.corner.number(),
            "move": judgement.played.to_move().to_string(),
            "best": judgement.best.to_move().to_string(),
            "verdict": judgement.verdict.as_str(),
            "comment": comment(record, judgement),
            "reason": judgement.remark.code(),
            "loss": moves(judgement.loss),
            "stand_in": judgement.stand_in,
        })
    };
    let declined = |decline: &Decline| {
        json!({
            "corner": decline.corner.number(),
            "from": decline.from,
            "to": decline.to,
            "loss": moves(decline.loss),
            "comment": sentences::decline(record, review, decline),
        })
    };
    let by_player = |chances: &Chances| by_corner(|corner| chances.get(corner), 1000.0);
    json!({
        "moves": review.judgements().iter().map(judged).collect::<Value>(),
        "accuracy": by_corner(|corner| review.accuracy(corner), 10.0),
        "moments": review.key_moments(),
        "declines": review.declines().iter().map(declined).collect::<Value>(),
        "chances": review.chances().iter().map(by_player).collect::<Vec<_>>(),
    })
}

/// Each figure is rounded to a whole number of `parts`.
fn by_corner(figure: impl Fn(Corner) -> Option<f32>, parts: f64) -> BTreeMap<u8, f64> {
    let rounded = |figure: f32| (f64::from(figure) * parts).round() / parts;
    let entry = |corner: Corner| Some((corner.number(), rounded(figure(corner)?)));
    Corner::ALL.into_iter().filter_map(entry).collect()
}
