//! A review as a table of the moves, and a summary.

use std::time::Instant;

use sternhalma::{Corner, Game, Record};
use sternhalma_engine::coach::{Chances, Review, Verdict};

use super::sentences::{self, comment, name, percent};
use crate::wording;

pub fn heading() -> String {
    format!("{:>4}  Corner  {:<8}  Chance  Verdict", "No.", "Move")
}

/// The mover's chance once the move is made.
fn percent_after(game: &Game, review: &Review, ply: usize) -> f64 {
    let mover = game.turns()[ply].corner;
    if ply + 1 < review.total() {
        return percent(review, ply + 1, mover);
    }
    // The review's last chances follow any resignation or agreed draw, which is no move's doing.
    let mut played = game.clone();
    played.truncate(ply + 1);
    100.0
        * Chances::of(&played, &Instant::now())
            .get(mover)
            .unwrap_or(0.0)
}

pub fn row(record: &Record, review: &Review, ply: usize) -> String {
    let judgement = &review.judgements()[ply];
    let (corner, verdict) = (judgement.corner, judgement.verdict);
    let (number, played) = (ply + 1, judgement.route.to_move());
    let row = format!(
        "{number:>4}  {:<6}  {played:<8}  {:>5.0}%",
        corner.number(),
        percent_after(record.game(), review, ply)
    );
    if judgement.stand_in {
        format!("{row}  {:<10}  {}", "-", comment(record, judgement))
    } else if verdict.is_error() {
        format!("{row}  {verdict:<10}  {}", comment(record, judgement))
    } else {
        format!("{row}  {verdict}")
    }
}

pub fn summary(record: &Record, review: &Review) -> String {
    let game = record.game();
    let mut lines = vec![String::new()];
    let resigned: Vec<Corner> = record.resigned_by(review.total()).collect();
    let result = wording::result(game, &resigned, |corner| name(record, corner));
    lines.extend(result.map(|result| format!("Result: {result}")));
    lines.extend((game.start().corners()).filter_map(|corner| accuracy(record, review, corner)));

    let (moments, declines) = (review.key_moments(), review.declines());
    lines.push(if !moments.is_empty() || !declines.is_empty() {
        "\nThe moments that mattered most:".to_owned()
    } else if (review.judgements().iter()).any(|each| each.verdict.is_error()) {
        "\nNo person made an error.".to_owned()
    } else {
        "\nNobody made an error.".to_owned()
    });
    lines.extend(moments.into_iter().map(|ply| {
        let judgement = &review.judgements()[ply];
        let (name, comment) = (name(record, judgement.corner), comment(record, judgement));
        let (number, played) = (ply + 1, &judgement.route);
        format!("  Move {number}, {played} by {name}. {comment}")
    }));
    let told = |decline| format!("  {}", sentences::decline(record, review, decline));
    lines.extend(declines.iter().map(told));
    lines.join("\n")
}

fn accuracy(record: &Record, review: &Review, corner: Corner) -> Option<String> {
    let count = |verdict| {
        let errors = review
            .judgements()
            .iter()
            .filter(|each| each.is_own_error());
        (errors.filter(|each| each.corner == corner && each.verdict == verdict)).count()
    };
    Some(format!(
        "Accuracy of {}: {:.0}% (inaccuracies {}, mistakes {}, blunders {})",
        name(record, corner),
        review.accuracy(corner)?,
        count(Verdict::Inaccuracy),
        count(Verdict::Mistake),
        count(Verdict::Blunder),
    ))
}
