//! The tags that say how a game ended.

use super::{
    error::{Fault, RecordError},
    header::{Header, bad_tag},
};
use crate::{Corner, Game, Teams, Termination, text::quoted};

impl Header {
    /// Applies an ending that no move brought about, and checks the result against the board.
    pub fn conclude(&self, game: &mut Game) -> Result<(), RecordError> {
        let termination = self.termination()?;
        let claim = self.claim()?;
        if game.outcome().is_none() {
            let ended = match (claim.as_deref(), termination) {
                (Some([]), None | Some(Termination::Agreed))
                | (None, Some(Termination::Agreed)) => game.agree_draw(),
                (Some([]) | None, Some(Termination::Aborted)) => game.abort(),
                (Some(places), Some(Termination::Adjudicated)) => {
                    game.adjudicate(places.get(game.places().len()).copied())
                }
                (Some([winner, ..]), None | Some(Termination::Resigned | Termination::Timeout))
                    if game.start().teams().count() == 2
                        && !game.start().pegs(*winner).is_empty() =>
                {
                    let loser = game.position().next(*winner);
                    match termination {
                        Some(Termination::Timeout) => game.time_out(loser),
                        _ => game.resign(loser),
                    }
                }
                _ => Ok(()),
            };
            ended.map_err(|why| self.refuse("Result", Fault::FalseResult, why))?;
        }
        let is_true = |claim: &[Corner]| match claim {
            [] => game
                .outcome()
                .is_some_and(|outcome| outcome.winner.is_none()),
            _ if game.rules().teams() != Teams::None => claim.iter().all(|&it| game.has_won(it)),
            _ => game.places().starts_with(claim),
        };
        if claim.is_some_and(|claim| !is_true(&claim)) {
            return Err(self.contradiction("Result", game));
        }
        if termination.is_some() && termination != game.outcome().map(|outcome| outcome.reason) {
            return Err(self.contradiction("Termination", game));
        }
        Ok(())
    }

    /// The corners that `Result` places, or none of them for a draw.
    fn claim(&self) -> Result<Option<Vec<Corner>>, RecordError> {
        let Some((line, text)) = self.text("Result").filter(|&(_, text)| text != "*") else {
            return Ok(None);
        };
        if text.eq_ignore_ascii_case("draw") {
            return Ok(Some(Vec::new()));
        }
        let names = text.split([' ', ',']).filter(|name| !name.is_empty());
        match names.map(str::parse).collect::<Result<Vec<Corner>, _>>() {
            Ok(corners) if !corners.is_empty() => Ok(Some(corners)),
            _ => Err(bad_tag(
                line,
                "Result",
                format!(
                    "Result is {}, but must be corners in finishing order, draw or *",
                    quoted(text)
                ),
            )),
        }
    }

    fn termination(&self) -> Result<Option<Termination>, RecordError> {
        let Some((line, text)) = self.text("Termination") else {
            return Ok(None);
        };
        match Termination::ALL
            .into_iter()
            .find(|known| known.as_str().eq_ignore_ascii_case(text))
        {
            Some(known) => Ok(Some(known)),
            None => Err(bad_tag(
                line,
                "Termination",
                format!(
                    "Termination is {}, but must be filled, stalled, resigned, agreed, timeout, \
                     aborted or adjudicated",
                    quoted(text)
                ),
            )),
        }
    }

    fn contradiction(&self, key: &str, game: &Game) -> RecordError {
        let claimed = quoted(self.text(key).map_or("", |(_, text)| text));
        let truth = match game.outcome() {
            None => "the game is not over".to_owned(),
            Some(outcome) => format!("the result is {} ({})", result_text(game), outcome.reason),
        };
        self.refuse(
            key,
            Fault::FalseResult,
            format!("{key} is {claimed}, but after the last move {truth}"),
        )
    }
}

pub(super) fn result_text(game: &Game) -> String {
    match game.outcome() {
        None => "*".to_owned(),
        Some(outcome) if outcome.reason == Termination::Aborted => "*".to_owned(),
        Some(_) if game.places().is_empty() => "draw".to_owned(),
        Some(_) => game
            .places()
            .iter()
            .map(Corner::to_string)
            .collect::<Vec<_>>()
            .join(" "),
    }
}
