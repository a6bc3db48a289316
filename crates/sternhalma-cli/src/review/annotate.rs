//! `review --annotate`.

use anyhow::Context;
use sternhalma::Record;
use sternhalma_engine::coach::Review;

use super::sentences::{self, comment};

/// The record's text, with this review's notes and accuracies in place of an earlier one's.
pub fn annotated(record: &Record, review: &Review) -> anyhow::Result<String> {
    let mut annotated = record.clone();
    annotated.clear_review();
    for corner in record.game().start().corners() {
        if let Some(accuracy) = review.accuracy(corner) {
            annotated.set_accuracy(corner, accuracy as f32);
        }
    }
    let declines = review.declines();
    for (turns, judgement) in (1..).zip(review.judgements()) {
        let error = (judgement.is_own_error())
            .then(|| format!("{}. {}", judgement.verdict, comment(record, judgement)));
        let ending_here = declines.iter().filter(|decline| decline.to == turns);
        let told = ending_here.map(|decline| sentences::decline(record, review, decline));
        let notes: Vec<String> = error.into_iter().chain(told).collect();
        annotated.set_review_note(turns, &notes.join(" "));
    }
    (annotated.to_text()).context("there is no room in the record for the review's notes")
}
