//! The lines that a runner sends, read into commands.

use std::time::Duration;

use anyhow::{Context, bail, ensure};

use crate::lines::excerpt;

pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(Setup),
    Go(Box<Go>),
    Stop,
    Query(Query),
    Quit,
}

/// The arguments of `position`, not yet checked against the rules.
#[derive(Clone, Default)]
pub struct Setup {
    /// The first position, unless it is `startpos`.
    pub fen: Option<String>,
    /// As they were sent, so that those of the last `position` need not be read again.
    pub moves: String,
}

/// The arguments of `go`. Clocks are indexed by seat.
#[derive(Default)]
pub struct Go {
    pub movetime: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub infinite: bool,
    /// The moves until the clocks are next topped up.
    pub moves_to_go: Option<u32>,
    pub times: [Option<Duration>; 6],
    pub increments: [Duration; 6],
}

pub enum Query {
    /// Whether this seat, counted from 0, is to move.
    Turn(usize),
    GameOver,
    Result,
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.trim_start_matches('\u{feff}').split_whitespace()
}

/// Reads a line. A blank one holds no command.
pub fn parse(line: &str) -> anyhow::Result<Option<Command>> {
    if words(line).next() == Some("position") {
        return Ok(Some(Command::Position(setup(line)?)));
    }
    let words: Vec<&str> = words(line).collect();
    let Some((&verb, rest)) = words.split_first() else {
        return Ok(None);
    };
    let alone = |command| {
        ensure!(rest.is_empty(), "{verb} takes no arguments");
        Ok(command)
    };
    Ok(Some(match verb {
        "ugi" => alone(Command::Ugi)?,
        "isready" => alone(Command::IsReady)?,
        "uginewgame" => alone(Command::NewGame)?,
        "stop" => alone(Command::Stop)?,
        "quit" => alone(Command::Quit)?,
        "setoption" => set_option(line, rest)?,
        "go" => Command::Go(Box::new(go(rest)?)),
        "query" => Command::Query(query(rest)?),
        _ => bail!("unknown command \"{}\"", excerpt(verb)),
    }))
}

/// Whether this rest of a line begins between two words.
pub fn is_at_break(rest: &str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

/// The value keeps its inner spaces, since it may be a path.
fn set_option(line: &str, words: &[&str]) -> anyhow::Result<Command> {
    let Some(["name", name @ ..]) = words.split(|word| *word == "value").next() else {
        bail!("expected: setoption name NAME value VALUE");
    };
    let value = line.match_indices("value").find_map(|(at, word)| {
        let (before, after) = (&line[..at], &line[at + word.len()..]);
        (before.ends_with(char::is_whitespace) && is_at_break(after)).then_some(after)
    });
    Ok(Command::SetOption {
        name: name.join(" "),
        value: value.unwrap_or_default().trim().to_owned(),
    })
}

fn setup(line: &str) -> anyhow::Result<Setup> {
    let (start, moves) = line
        .split_once("moves")
        .filter(|(start, moves)| start.ends_with(char::is_whitespace) && is_at_break(moves))
        .unwrap_or((line, ""));
    let start: Vec<&str> = words(start).skip(1).collect();
    let fen = match &start[..] {
        ["startpos"] => None,
        ["fen", text @ ..] => Some(text.join(" ")),
        _ => bail!("expected: position startpos [moves ...], or position fen POSITION [moves ...]"),
    };
    let moves = moves.trim_end().to_owned();
    Ok(Setup { fen, moves })
}

/// Reads a word such as `p2time` as seat 1 and `time`.
fn seat_prefix(word: &str) -> Option<(usize, &str)> {
    match word.as_bytes() {
        [b'p', digit @ b'1'..=b'6', ..] => Some((usize::from(digit - b'1'), &word[2..])),
        _ => None,
    }
}

fn go(words: &[&str]) -> anyhow::Result<Go> {
    let mut go = Go::default();
    let mut words = words.iter();
    while let Some(&key) = words.next() {
        let mut number = || {
            let number = words.next().and_then(|word| word.parse::<i128>().ok());
            number.with_context(|| format!("{key} needs a whole number"))
        };
        let count = |number: i128| {
            ensure!(number >= 0, "{key} cannot be negative");
            Ok(u64::try_from(number).unwrap_or(u64::MAX))
        };
        let small = |number| count(number).map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        let millis = |number| small(number).map(|count| Duration::from_millis(count.into()));
        match (key, seat_prefix(key)) {
            ("infinite", _) => go.infinite = true,
            ("movetime", _) => go.movetime = Some(millis(number()?)?),
            ("nodes", _) => go.nodes = Some(count(number()?)?),
            ("depth", _) => go.depth = Some(small(number()?)?),
            // Some runners send 0 for a clock that has to last the game.
            ("movestogo", _) => go.moves_to_go = Some(small(number()?)?).filter(|&moves| moves > 0),
            // A runner that forgives a small overrun sends a clock below zero.
            (_, Some((seat, "time"))) => go.times[seat] = Some(millis(number()?.max(0))?),
            (_, Some((seat, "inc"))) => go.increments[seat] = millis(number()?)?,
            _ => bail!("unknown limit \"{}\"", excerpt(key)),
        }
    }
    Ok(go)
}

fn query(words: &[&str]) -> anyhow::Result<Query> {
    match (words, words.first().and_then(|word| seat_prefix(word))) {
        (["gameover"], _) => Ok(Query::GameOver),
        (["result"], _) => Ok(Query::Result),
        ([_], Some((seat, "turn"))) => Ok(Query::Turn(seat)),
        _ => bail!("the queries are p1turn to p6turn, gameover and result"),
    }
}
