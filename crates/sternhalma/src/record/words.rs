//! One word of a record as a move, in the ways that people and other programs write them.

use crate::{
    Hole, Move, ParseMoveError, Position, Route,
    text::{is_blank, is_dash, trimmed},
};

fn is_arrow(letter: char) -> bool {
    matches!(letter, '>' | '→' | '⇒' | '⟶' | '➔' | '➜')
}

/// What may stand between two holes of a move.
pub(super) fn is_joint(letter: char) -> bool {
    is_dash(letter) || is_arrow(letter) || letter == '='
}

/// Takes the notation, and also arrows, or nothing at all between the holes.
pub(super) fn route(word: &str) -> Result<Route, ParseMoveError> {
    word.parse().or_else(|refusal| {
        let mut dashed = String::new();
        for letter in word.replace("=>", ">").chars() {
            if letter.is_ascii_alphabetic() && dashed.ends_with(|it: char| it.is_ascii_digit()) {
                dashed.push('-');
            }
            dashed.push(if is_arrow(letter) { '-' } else { letter });
        }
        match dashed.parse() {
            Err(ParseMoveError::Malformed(_)) => Err(refusal),
            read => read,
        }
    })
}

/// Like [`route`]. Two holes with nothing between them are a swap where there is one.
pub(super) fn route_in(word: &str, position: &Position) -> Result<Route, ParseMoveError> {
    let route = route(word)?;
    if let (false, 2) = (word.contains(is_joint), route.holes().count()) {
        let is_meant = |swap: &Move| swap.ends() == route.to_move().ends();
        if let Some(swap) = position.moves().swaps().find(is_meant) {
            return Ok(swap.into());
        }
    }
    Ok(route)
}

fn is_like_hole(part: &str) -> bool {
    matches!(trimmed(part).as_bytes(), [row, b'0'..=b'9', ..] if row.is_ascii_alphabetic())
}

/// Whether a word cannot be even a mistyped move, which would have a part shaped like a hole's name.
pub(super) fn is_prose(word: &str) -> bool {
    !word.eq_ignore_ascii_case("pass") && !word.split(is_joint).any(is_like_hole)
}

pub(super) fn is_hole(word: &str) -> bool {
    word.parse::<Hole>().is_ok()
}

/// Whether a word that is not prose is a label such as `U12` or `A1`, rather than a whole move
/// or a mistyped one.
pub(super) fn is_label(word: &str) -> bool {
    let is_name = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let is_joined = word.contains(is_joint) && !word.contains(is_blank);
    let is_half_a_move = is_joined && word.split(is_joint).any(is_hole);
    word.as_bytes().windows(2).filter(is_name).count() == 1 && !is_half_a_move
}

/// Whether it is a win as chess players score one, which does not say whose corner won.
pub(super) fn is_win(word: &str) -> bool {
    matches!(word.split_once(is_dash), Some(("1", "0") | ("0", "1")))
}

pub(super) fn is_draw(word: &str) -> bool {
    let score = word.split_once(is_dash);
    word.eq_ignore_ascii_case("draw") || matches!(score, Some(("1/2", "1/2") | ("½", "½")))
}
