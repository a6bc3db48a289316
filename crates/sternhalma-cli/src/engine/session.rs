//! What each command does.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use anyhow::{anyhow, ensure};
use sternhalma::{Players, Rules};
use sternhalma_engine::Limits;

use super::board::Board;
use super::clock;
use super::command::{self, Command, Go, Query, Setup};
use super::options::{self, Options};
use super::searcher::Search;
use super::searches::Searches;
use crate::lines::{Line, Lines};
use crate::text::printable;

pub struct Session {
    board: Board,
    /// Whether the runner has gone on to a position that `board` does not hold.
    is_position_refused: bool,
    options: Options,
    searches: Searches,
}

impl Session {
    pub fn new(searches: Searches) -> Self {
        Self {
            board: Board::default(),
            is_position_refused: false,
            options: Options::default(),
            searches,
        }
    }

    pub fn serve(mut self, input: impl BufRead) -> io::Result<()> {
        for line in Lines::new(input) {
            let line = line?;
            let command = match &line {
                Line::Text(text) => command::parse(text),
                Line::NotUtf8(_) => Err(anyhow!("the line is not UTF-8")),
                Line::TooLong(_) => Err(anyhow!("the line is longer than 1 MiB")),
            };
            let reply = match command {
                Ok(None) => continue,
                Ok(Some(Command::Quit)) => return Ok(()),
                Ok(Some(command)) => self.obey(command),
                Err(error) => Err(error),
            };
            match reply {
                Ok(None) => {}
                Ok(Some(reply)) => say(&reply)?,
                Err(error) => self.refuse(&line, &error)?,
            }
        }
        self.searches.finish();
        Ok(())
    }

    /// Runners pass over `info string`, so a refusal must also show in the replies that they read.
    fn refuse(&mut self, line: &Line, error: &anyhow::Error) -> io::Result<()> {
        say(&format!(
            "info string error: {}",
            printable(&format!("{error:#}"))
        ))?;
        let (Line::Text(text) | Line::NotUtf8(text) | Line::TooLong(text)) = line;
        match command::words(text).next() {
            Some("go") => self.searches.refuse(),
            Some("position") => self.is_position_refused = true,
            _ => {}
        }
        Ok(())
    }

    /// Returns the reply, if there is one. After an error nothing has changed.
    fn obey(&mut self, command: Command) -> anyhow::Result<Option<String>> {
        match command {
            Command::Ugi => return Ok(Some(options::introduction())),
            Command::IsReady => {
                self.searches.prepare_if_idle(&self.options);
                return Ok(Some("readyok".to_owned()));
            }
            Command::Query(query) => {
                let answer = match query {
                    // A runner that leaves the rules to its engines would otherwise play on for ever.
                    Query::GameOver if self.is_position_refused => "true".to_owned(),
                    Query::Result if self.is_position_refused => "none".to_owned(),
                    _ => self.board.answer(&query),
                };
                return Ok(Some(format!("response {answer}")));
            }
            Command::SetOption { name, value } => return self.set_option(&name, &value),
            Command::NewGame => {
                self.set_position(Setup::default())?;
                self.options.generation += 1;
            }
            Command::Position(setup) => self.set_position(setup)?,
            Command::Go(go) => self.go(&go)?,
            Command::Stop | Command::Quit => self.searches.stop(),
        }
        Ok(None)
    }

    fn set_position(&mut self, setup: Setup) -> anyhow::Result<()> {
        self.board.set_up(setup)?;
        self.is_position_refused = false;
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> anyhow::Result<Option<String>> {
        let value = if value == options::EMPTY { "" } else { value };
        match name.to_ascii_lowercase().as_str() {
            "rules" => self.change_game(self.board.players(), value.parse()?),
            "players" => self.change_game(Some(value.parse()?), self.board.game().rules()),
            name => self.options.set(name, value, &self.board),
        }
    }

    fn change_game(
        &mut self,
        players: Option<Players>,
        rules: Rules,
    ) -> anyhow::Result<Option<String>> {
        let start = Board::new(players, rules, Setup::default())?;
        let (board, notice) = match Board::new(players, rules, self.board.setup().clone()) {
            Ok(board) => (board, None),
            Err(error) => (
                start,
                Some(format!(
                    "info string back at startpos, because of {error:#}"
                )),
            ),
        };
        self.board = board;
        Ok(notice)
    }

    fn go(&mut self, go: &Go) -> anyhow::Result<()> {
        ensure!(
            !self.searches.is_endless(),
            "an infinite search is running; send stop first"
        );
        ensure!(
            !self.is_position_refused,
            "the last position was refused; send another first"
        );
        let game = self.board.game();
        let budget = clock::budget(go, self.board.seat(game.position().turn()), game.position());
        let times = [go.movetime, budget, go.infinite.then_some(Duration::MAX)];
        let limits = Limits::new(self.options.level);
        let limits = times
            .into_iter()
            .flatten()
            .min()
            .map_or(limits, |time| limits.with_time(time));
        let limits = go
            .nodes
            .map_or(limits, |nodes| limits.with_nodes(nodes.max(1)));
        let limits = go
            .depth
            .map_or(limits, |depth| limits.with_depth(depth.max(1)));
        self.searches.start(Search {
            game: game.clone(),
            limits,
            options: self.options.clone(),
            is_endless: go.infinite && game.outcome().is_none(),
        });
        Ok(())
    }
}

/// One write, so that the searcher's lines cannot land inside this one.
fn say(line: &str) -> io::Result<()> {
    io::stdout().write_all(format!("{line}\n").as_bytes())
}
