//! What a player can ask for, in either mode.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use super::saves::Existing;
use crate::record_file::GameChoice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Text that names a hole or a move.
    Move(String),
    Moves,
    Undo,
    /// With whom it is for, if that was typed.
    Resign(Option<String>),
    /// Resigns for a whole team.
    Concede(Option<String>),
    /// Takes a resigned seat back.
    Rejoin(Option<String>),
    Draw,
    Hint,
    /// Allows hints for one player.
    Allow(Option<String>),
    PlayOn,
    Rematch,
    New,
    Step(Step),
    Pause,
    Save(Option<PathBuf>, Existing),
    Open(Option<(PathBuf, GameChoice)>),
    Board,
    Labels,
    Record,
    Rules,
    Help,
    Quit,
}

/// A way to go through the moves already played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
}

impl Step {
    pub fn from(self, ply: usize, played: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Back => ply.saturating_sub(1),
            Self::Forward => played.min(ply + 1),
            Self::Last => played,
        }
    }
}

impl Command {
    pub fn parse(line: &str) -> Result<Self> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let argument = Some(rest.trim()).filter(|rest| !rest.is_empty());
        let command = match word.as_str() {
            "save" => return Ok(Self::Save(argument.map(typed_path), Existing::Keep)),
            "save!" => return Ok(Self::Save(argument.map(typed_path), Existing::Replace)),
            "open" => return Ok(Self::Open(argument.map(typed_game).transpose()?)),
            "resign" => return Ok(Self::Resign(argument.map(String::from))),
            "rejoin" => return Ok(Self::Rejoin(argument.map(String::from))),
            "concede" => return Ok(Self::Concede(argument.map(String::from))),
            "allow" => return Ok(Self::Allow(argument.map(String::from))),
            "play" if rest.trim().eq_ignore_ascii_case("on") => return Ok(Self::PlayOn),
            "hint" => Self::Hint,
            "moves" => Self::Moves,
            "undo" | "u" => Self::Undo,
            "draw" => Self::Draw,
            "rematch" => Self::Rematch,
            "new" => Self::New,
            "first" => Self::Step(Step::First),
            "back" => Self::Step(Step::Back),
            "next" => Self::Step(Step::Forward),
            "last" => Self::Step(Step::Last),
            "pause" => Self::Pause,
            "board" => Self::Board,
            "labels" => Self::Labels,
            "record" => Self::Record,
            "rules" => Self::Rules,
            "help" | "h" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            _ if word == "pass" || word.contains(|c: char| c.is_ascii_digit()) => {
                return Ok(Self::Move(line.to_owned()));
            }
            _ => {
                let start: String = word.chars().take(20).collect();
                bail!("\"{start}\" is neither a move such as n1-m5 nor a command; try \"help\"")
            }
        };
        if !rest.is_empty() {
            bail!("\"{word}\" takes nothing after it");
        }
        Ok(command)
    }
}

/// A path typed inside the game, where no shell expands `~`.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    let path = match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    };
    if path.extension().is_none() && !path.exists() {
        return path.with_extension("halma");
    }
    path
}

/// `FILE`, or `FILE --game N`.
fn typed_game(text: &str) -> Result<(PathBuf, GameChoice)> {
    let Some((path, number)) = text.rsplit_once(" --game") else {
        return Ok((typed_path(text), GameChoice::default()));
    };
    let number = number.trim_start_matches([' ', '=']).parse();
    let game = Some(number.map_err(|_| anyhow!("--game takes a number, counting from 1"))?);
    Ok((typed_path(path.trim()), GameChoice { game }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_and_commands_are_told_apart() {
        let parse = |line| Command::parse(line).unwrap();
        assert_eq!(parse(" UNDO "), Command::Undo);
        assert_eq!(parse("q"), Command::Quit);
        assert_eq!(parse("q1 - o1"), Command::Move("q1 - o1".into()));
        assert_eq!(
            parse("save! My game"),
            Command::Save(Some("My game.halma".into()), Existing::Replace)
        );
        assert!(Command::parse("undo 3").is_err());
        assert!(Command::parse("dance").is_err());
        assert!(Command::parse("resume").is_err());
    }
}
