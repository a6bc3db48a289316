//! The tags that say how a game began and ended.

use std::{fmt, str::FromStr};

use super::{FORMAT, Fault, RecordError};
use crate::{
    Corner, Finish, Game, Players, Position, PositionError, Route, Rules, Termination,
    text::{quoted, trimmed},
};

const RESERVED: [&str; 7] = [
    "Format",
    "Players",
    "Rules",
    "First",
    "Position",
    "Result",
    "Termination",
];

pub(super) fn is_reserved(key: &str) -> bool {
    reserved(key).is_some()
}

fn reserved(key: &str) -> Option<&'static str> {
    RESERVED
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(key))
}

/// The reserved tags of a record, each with its line.
#[derive(Default)]
pub(super) struct Header(Vec<(&'static str, usize, String)>);

impl Header {
    /// Takes a tag if it is reserved, and says whether it was.
    pub fn accept(&mut self, line: usize, key: &str, value: &str) -> Result<bool, RecordError> {
        let Some(key) = reserved(key) else {
            return Ok(false);
        };
        let value = trimmed(value);
        if key == "Format" {
            check_format(line, value)?;
        }
        match self.0.iter().find(|tag| tag.0 == key) {
            None => self.0.push((key, line, value.to_owned())),
            Some((.., earlier)) if earlier == value => {}
            Some((_, first, _)) => {
                let reason = format!("{key} has another value on line {first}");
                return Err(RecordError::at(line, Fault::ConflictingTag, reason).about(key));
            }
        }
        Ok(true)
    }

    /// A tag that is not blank, with its line.
    fn text(&self, key: &str) -> Option<(usize, &str)> {
        let (_, line, value) = self
            .0
            .iter()
            .find(|tag| tag.0 == key && !tag.2.is_empty())?;
        Some((*line, value))
    }

    fn parsed<T: FromStr<Err: fmt::Display>>(&self, key: &str) -> Result<Option<T>, RecordError> {
        let parse =
            |(line, text): (usize, &str)| text.parse().map_err(|why| bad_tag(line, key, why));
        self.text(key).map(parse).transpose()
    }

    fn line(&self, key: &str) -> usize {
        self.text(key).map_or(1, |(line, _)| line)
    }

    fn refuse(&self, key: &str, fault: Fault, reason: impl fmt::Display) -> RecordError {
        RecordError::at(self.line(key), fault, reason).about(key)
    }

    fn impossible(&self, key: &str, why: &PositionError) -> RecordError {
        RecordError::at(self.line(key), Fault::Position(why.clone()), why)
    }

    fn rules(&self) -> Result<Rules, RecordError> {
        let (line, text) = self.text("Rules").unwrap_or_default();
        Rules::from_str(text).map_err(|why| RecordError::at(line, Fault::Rules(why.clone()), why))
    }

    /// The game before its first move, which shows who began if no tag does.
    pub fn new_game(&self, first_move: Option<&Route>) -> Result<Game, RecordError> {
        let rules = self.rules()?;
        let players: Option<Players> = self.parsed("Players")?;
        let first: Option<Corner> = self.parsed("First")?;
        let start = match self.text("Position") {
            Some((_, text)) => {
                Position::parse(text, rules).map_err(|why| self.impossible("Position", &why))?
            }
            None => {
                let table = Position::new(players.unwrap_or_default(), rules, Corner::One)
                    .map_err(|why| self.impossible("Rules", &why))?;
                let shown = first_move.and_then(|route| table.peg_at(route.holes().next()?));
                Position::new(
                    table.players(),
                    rules,
                    first.or(shown).unwrap_or(Corner::One),
                )
                .map_err(|why| self.impossible("First", &why))?
            }
        };
        if let Some(players) = players.filter(|&players| !is_table_for(players, &start)) {
            return Err(self.refuse(
                "Players",
                Fault::ConflictingTag,
                format!("the position is not one for {players} players"),
            ));
        }
        if let Some(first) = first.filter(|&first| first != start.turn()) {
            let turn = start.turn();
            let reason = format!("First is {first}, but the position has corner {turn} to move");
            return Err(self.refuse("First", Fault::ConflictingTag, reason));
        }
        Ok(Game::from_position(start))
    }

    /// Applies a resignation or an agreed draw, and checks the result against the board.
    pub fn conclude(&self, game: &mut Game) -> Result<(), RecordError> {
        let termination = self.termination()?;
        let claim = self.claim()?;
        if game.outcome().is_none() {
            let ended = match (claim.as_deref(), termination) {
                (Some([]), None | Some(Termination::Agreed))
                | (None, Some(Termination::Agreed)) => game.agree_draw(),
                (Some([winner, ..]), None | Some(Termination::Resigned))
                    if game.start().corners().count() == 2
                        && !game.start().pegs(*winner).is_empty() =>
                {
                    game.resign(game.position().next(*winner))
                }
                _ => Ok(()),
            };
            ended.map_err(|why| self.refuse("Result", Fault::FalseResult, why))?;
        }
        let is_true = |claim: &[Corner]| match claim {
            [] => game
                .outcome()
                .is_some_and(|outcome| outcome.winner.is_none()),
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
                    "Termination is {}, but must be filled, stalled, resigned or agreed",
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

fn is_table_for(players: Players, start: &Position) -> bool {
    let is_what_remains = start.rules().finish() == Finish::All
        && start
            .corners()
            .all(|corner| players.corners().contains(&corner));
    players == start.players() || is_what_remains
}

fn bad_tag(line: usize, key: &str, reason: impl fmt::Display) -> RecordError {
    RecordError::at(line, Fault::BadTag, reason).about(key)
}

fn check_format(line: usize, text: &str) -> Result<(), RecordError> {
    match text.parse::<u32>() {
        Ok(1..=FORMAT) => Ok(()),
        Ok(later) if later > FORMAT => {
            let reason = format!(
                "this record is in format {later}, and this version of Sternhalma reads up to \
                 format {FORMAT}: a newer version will open it"
            );
            Err(RecordError::at(line, Fault::LaterFormat, reason))
        }
        _ => {
            let reason = format!(
                "Format is {}, but must be a version such as {FORMAT}",
                quoted(text)
            );
            Err(bad_tag(line, "Format", reason))
        }
    }
}

pub(super) fn result_text(game: &Game) -> String {
    match game.outcome() {
        None => "*".to_owned(),
        Some(_) if game.places().is_empty() => "draw".to_owned(),
        Some(_) => game
            .places()
            .iter()
            .map(Corner::to_string)
            .collect::<Vec<_>>()
            .join(" "),
    }
}
