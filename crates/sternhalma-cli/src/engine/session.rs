//! What each command does.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use anyhow::{anyhow, ensure};
use sternhalma::{Players, Rules};
use sternhalma_engine::Limits;

use super::board::Board;
use super::clock;
use super::command::{self, Command, Go, Setup};
use super::options::{self, Options};
use super::searches::Searches;
use crate::lines::{Line, Lines};
use crate::text::printable;

pub struct Session {
    board: Board,
    options: Options,
    searches: Searches,
}

impl Session {
    pub fn new(searches: Searches) -> Self {
        Self {
            board: Board::default(),
            options: Options::default(),
            searches,
        }
    }

    pub fn serve(mut self, input: impl BufRead) -> io::Result<()> {
        for line in Lines::new(input) {
            let command = match line? {
                Line::Text(text) => command::parse(&text),
                Line::NotUtf8 => Err(anyhow!("the line is not UTF-8")),
                Line::TooLong => Err(anyhow!("the line is longer than 1 MiB")),
            };
            let reply = match command {
                Ok(None) => continue,
                Ok(Some(Command::Quit)) => return Ok(()),
                Ok(Some(command)) => self.obey(command),
                Err(error) => Err(error),
            };
            let refusal = |error| {
                Some(format!(
                    "info string error: {}",
                    printable(&format!("{error:#}"))
                ))
            };
            if let Some(reply) = reply.unwrap_or_else(refusal) {
                io::stdout().write_all((reply + "\n").as_bytes())?;
            }
        }
        self.searches.finish();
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
                return Ok(Some(format!("response {}", self.board.answer(&query))));
            }
            Command::SetOption { name, value } => return self.set_option(&name, &value),
            Command::NewGame => {
                self.board = self.board.with_setup(Setup::default())?;
                self.options.generation += 1;
            }
            Command::Position(setup) => self.board = self.board.with_setup(setup)?,
            Command::Go(go) => self.go(&go)?,
            Command::Stop | Command::Quit => self.searches.stop(),
        }
        Ok(None)
    }

    fn set_option(&mut self, name: &str, value: &str) -> anyhow::Result<Option<String>> {
        let value = if value == options::EMPTY { "" } else { value };
        match name.to_ascii_lowercase().as_str() {
            "rules" => self.change_table(self.board.players(), value.parse()?),
            "players" => self.change_table(value.parse()?, self.board.game().rules()),
            name => self.options.set(name, value).map(|()| None),
        }
    }

    fn change_table(&mut self, players: Players, rules: Rules) -> anyhow::Result<Option<String>> {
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
        let is_endless = go.infinite && game.outcome().is_none();
        self.searches
            .start(game.clone(), limits, self.options, is_endless);
        Ok(())
    }
}
