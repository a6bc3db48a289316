//! `review --json`.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sternhalma::Record;
use sternhalma_engine::coach::{Decline, Judgement, Review};

use super::sentences::{self, comment};

pub fn report(record: &Record, review: &Review) -> Value {
    let judged = |judgement: &Judgement| {
        json!({
            "corner": judgement.corner,
            "move": judgement.route.to_move().to_string(),
            "best": judgement.best.to_move().to_string(),
            "verdict": judgement.verdict,
            "comment": comment(record, judgement),
            "reason": judgement.remark.code(),
            "loss": judgement.loss,
            "stand_in": judgement.stand_in,
        })
    };
    let declined = |decline: &Decline| {
        json!({
            "corner": decline.corner,
            "from": decline.from,
            "to": decline.to,
            "loss": decline.loss,
            "comment": sentences::decline(record, review, decline),
        })
    };
    let accuracy = |corner| Some((corner, (10.0 * review.accuracy(corner)?).round() / 10.0));
    let corners = record.game().start().corners();
    json!({
        "moves": review.judgements().iter().map(judged).collect::<Value>(),
        "accuracy": corners.filter_map(accuracy).collect::<BTreeMap<_, _>>(),
        "moments": review.key_moments(),
        "declines": review.declines().iter().map(declined).collect::<Value>(),
        "chances": review.chances(),
    })
}
