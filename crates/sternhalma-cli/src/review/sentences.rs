//! What a review says of a move, and of a game lost by small steps.

use sternhalma::{Corner, Record, Teams};
use sternhalma_engine::coach::{Decline, Judgement, Review};
use sternhalma_table::limits::NAME_CHARS;

/// A record's name can be as long as the file, and a review may repeat it at every move.
pub fn name(record: &Record, corner: Corner) -> String {
    match record.name(corner).filter(|name| !name.is_empty()) {
        Some(name) => format!("{name:.NAME_CHARS$} (corner {corner})"),
        None => format!("corner {corner}"),
    }
}

pub fn comment(record: &Record, judgement: &Judgement) -> String {
    if judgement.stand_in {
        let name = name(record, judgement.corner);
        return format!("A computer made this move for {name}.");
    }
    let reason = judgement.remark.english(|corner| name(record, corner));
    if !judgement.verdict.is_error() {
        return reason;
    }
    let (best, loss) = (&judgement.best, judgement.loss);
    format!("{reason} Better was {best}, by {loss:.1} moves.")
}

pub fn decline(record: &Record, review: &Review, decline: &Decline) -> String {
    let [before, after] =
        [decline.from, decline.to].map(|ply| percent(review, ply, decline.corner));
    let (first, last) = (decline.from + 1, decline.to);
    let whose = match record.game().rules().teams() {
        Teams::None => name(record, decline.corner),
        _ => format!("the team of {}", name(record, decline.corner)),
    };
    let mut text = format!(
        "From move {first} to move {last}, the chance of {whose} fell from {before:.0}% to {after:.0}% \
         in small steps, with no one mistake to blame."
    );
    let loss = decline.loss;
    if loss >= 0.1 {
        text += &format!(" Together, those moves lost {loss:.1} moves.");
    }
    text
}

/// A player's chance after this many moves.
pub fn percent(review: &Review, ply: usize, player: Corner) -> f64 {
    100.0 * review.chances()[ply].get(player).unwrap_or(0.0)
}
