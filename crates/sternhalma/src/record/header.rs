//! The tags that the program understands, and the game that they set up.

use std::{collections::HashMap, fmt, str::FromStr};

use super::{
    error::{Advice, Fault, RecordError},
    tags::{is_reserved, is_single},
};
use crate::{
    Corner, Finish, Game, Players, Position, PositionError, Route, Rules,
    text::{quoted, trimmed},
};

/// The latest version of the format. The second added marks and variations.
pub(super) const FORMAT: u32 = 2;

/// The line and value of each tag that a record has only once, by its key in small letters.
#[derive(Default)]
pub(super) struct Header(HashMap<String, (usize, String)>);

impl Header {
    /// Notes a tag, and says whether the record should keep it among its own.
    pub fn accept(&mut self, line: usize, key: &str, value: &str) -> Result<bool, RecordError> {
        if !is_single(key) {
            return Ok(true);
        }
        let (name, value) = (key.to_ascii_lowercase(), trimmed(value));
        match self.0.get(&name) {
            None => {
                self.0.insert(name, (line, value.to_owned()));
                Ok(!is_reserved(key))
            }
            Some((_, earlier)) if earlier == value => Ok(false),
            Some((first, _)) => {
                let reason = format!("{key} has another value on line {first}");
                Err(RecordError::at(line, Fault::ConflictingTag, reason).about(key))
            }
        }
    }

    /// Takes a `draw` after the last move as the result.
    pub fn accept_draw(&mut self, line: usize) -> Result<(), RecordError> {
        match self.text("Result") {
            None | Some((_, "*")) => self.0.insert("result".into(), (line, "draw".into())),
            Some((_, stated)) if stated.eq_ignore_ascii_case("draw") => None,
            Some(_) => return self.accept(line, "Result", "draw").map(drop),
        };
        Ok(())
    }

    /// Whether the game is one of two only because no tag says otherwise.
    pub fn assumes_players(&self) -> bool {
        self.text("Players").or(self.text("Position")).is_none()
            && self.rules().is_ok_and(|rules| only_table(rules).is_none())
    }

    /// A tag that is not blank, with its line.
    pub fn text(&self, key: &str) -> Option<(usize, &str)> {
        let (line, value) = self.0.get(&key.to_ascii_lowercase())?;
        (!value.is_empty()).then_some((*line, value))
    }

    fn parsed<T: FromStr<Err: fmt::Display>>(&self, key: &str) -> Result<Option<T>, RecordError> {
        let parse =
            |(line, text): (usize, &str)| text.parse().map_err(|why| bad_tag(line, key, why));
        self.text(key).map(parse).transpose()
    }

    fn line(&self, key: &str) -> usize {
        self.text(key).map_or(1, |(line, _)| line)
    }

    pub fn refuse(&self, key: &str, fault: Fault, reason: impl fmt::Display) -> RecordError {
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
                let seats = players.or(only_table(rules)).unwrap_or_default();
                let table = Position::new(seats, rules, Corner::One).map_err(|why| {
                    let lacks_tag = players.is_none() && rules.tables().next().is_some();
                    (self.impossible("Rules", &why))
                        .advising(lacks_tag.then_some(Advice::PlayersTag))
                })?;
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
}

fn only_table(rules: Rules) -> Option<Players> {
    let mut tables = rules.tables();
    tables.next().filter(|_| tables.next().is_none())
}

fn is_table_for(players: Players, start: &Position) -> bool {
    let is_what_remains = start.rules().finish() == Finish::All
        && start
            .corners()
            .all(|corner| players.corners().contains(&corner));
    players == start.players() || is_what_remains
}

pub(super) fn bad_tag(line: usize, key: &str, reason: impl fmt::Display) -> RecordError {
    RecordError::at(line, Fault::BadTag, reason).about(key)
}

pub(super) fn check_format(line: usize, text: &str) -> Result<(), RecordError> {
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
