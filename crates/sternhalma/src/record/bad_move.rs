//! The refusal of a move, with advice where the cause is likely to lie elsewhere in the file.

use super::{
    error::{Advice, Fault, RecordError},
    words::{is_hole, is_prose, is_win},
};
use crate::{IllegalMove, ParseMoveError, Position, text::quoted};

/// Where a move was written, and where it was to be played.
pub(super) struct Moment<'a> {
    pub line: usize,
    pub word: &'a str,
    pub position: &'a Position,
    /// How many moves came before it, unless it is in a variation.
    pub played: Option<usize>,
}

impl Moment<'_> {
    pub fn not_a_move(&self, why: &ParseMoveError) -> RecordError {
        let refusal = |reason| RecordError::at(self.line, Fault::NotAMove, reason).about(self.word);
        let written = quoted(self.word);
        if is_win(self.word) {
            return refusal(format!(
                "{written} does not say which corner won: give the winner's corner in a tag \
                 before the moves, as in [Result \"4\"]"
            ));
        }
        if is_hole(self.word) {
            return refusal(format!(
                "{written} is only one hole: join the holes of a move with a dash, as in d1-e5"
            ));
        }
        let (aside, advice) = match (is_prose(self.word), self.played) {
            (true, _) => (". A comment goes in braces, { }", None),
            (false, Some(0)) => ("", Some(Advice::HoleNames)),
            (false, _) => ("", None),
        };
        refusal(format!("{why}{aside}")).advising(advice)
    }

    /// `assumes_players` is whether the game is one of two only because no tag says otherwise.
    pub fn illegal(&self, why: IllegalMove, assumes_players: bool) -> RecordError {
        let is_other_table = match why {
            IllegalMove::NotYourPeg { .. } => true,
            IllegalMove::NoPeg { from } => {
                (from.corner()).is_some_and(|corner| self.position.pegs(corner).is_empty())
            }
            _ => false,
        };
        let (corner, written) = (self.position.turn(), quoted(self.word));
        let reason = format!("corner {corner} cannot play {written}: {why}");
        let refusal = RecordError::at(self.line, Fault::Illegal(why), reason).about(self.word);
        let is_first = self.played == Some(0) && why != IllegalMove::GameOver;
        // Any other table shows itself by the third move.
        let may_lack_tag = is_other_table && assumes_players && matches!(self.played, Some(0..=2));
        refusal
            .advising(may_lack_tag.then_some(Advice::PlayersTag))
            .advising(is_first.then_some(Advice::HoleNames))
    }
}
