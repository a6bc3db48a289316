//! A sitting at the terminal: one game after another, each saved as it is played. Both modes
//! drive this.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use sternhalma::{Corner, Game, Move, Record, Route};
use sternhalma_table::{Command, OfferKind, Setup, Table, Work};

use super::computer::Computer;
use super::hosted::Hosted;
use super::notices::{self, News};
use super::players::Roster;
use super::saves::{Existing, Keeper, Shelf};
use super::start::Start;
use crate::wording;

pub struct Session {
    hosted: Hosted,
    keeper: Keeper,
    rematch: Setup,
    computer: Computer,
    dice: StdRng,
    news: Vec<News>,
}

impl Session {
    pub fn new(start: Start, shelf: Shelf, seed: u64) -> Result<Self> {
        let (rematch, mut dice) = (start.rematch(), StdRng::seed_from_u64(seed));
        let (hosted, keeper, news) = start.begin(shelf, dice.next_u64())?;
        let computer = Computer::new(seed)?;
        Ok(Self {
            hosted,
            keeper,
            rematch,
            computer,
            dice,
            news,
        })
    }

    /// Turns to another game. If that is refused, this one goes on.
    pub fn start(&mut self, start: Start) -> Result<()> {
        let (rematch, shelf) = (start.rematch(), self.keeper.shelf().clone());
        (self.hosted, self.keeper, self.news) = start.begin(shelf, self.dice.next_u64())?;
        self.rematch = rematch;
        self.computer.cancel();
        Ok(())
    }

    pub fn hosted(&self) -> &Hosted {
        &self.hosted
    }

    pub fn table(&self) -> &Table {
        self.hosted.table()
    }

    pub fn game(&self) -> &Game {
        self.table().game()
    }

    pub fn record(&self) -> &Record {
        self.hosted.record()
    }

    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    /// Hints that were allowed in mid-game stay so.
    pub fn rematch(&self) -> Setup {
        let mut setup = self.rematch.clone();
        for (next, seat) in setup.seats.iter_mut().zip(self.table().seats()) {
            next.hints = seat.hints;
        }
        setup
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn ending(&self) -> Option<String> {
        notices::ending(self.table(), self.record())
    }

    pub fn rules(&self) -> String {
        let rules = wording::rules_in_full(self.game().rules());
        [self.table().agreements(), rules].concat().join("\n")
    }

    pub fn reminders(&self) -> Vec<String> {
        wording::reminders(self.game(), |corner| self.table().title(corner))
    }

    pub fn pass_time(&mut self, time: Duration, is_in_reach: bool) {
        self.hosted.pass_time(time, is_in_reach);
    }

    /// Whether there is a move for [`Self::advance`] to make.
    pub fn moves_by_itself(&self) -> bool {
        self.hosted.due_task().is_some()
    }

    /// Makes a forced pass, or a computer's move if it comes within `patience`. Says if it did.
    pub fn advance(&mut self, patience: Duration) -> Result<bool> {
        let Some(task) = self.hosted.due_task() else {
            return Ok(false);
        };
        let chosen = match task.work {
            Work::Flag => return self.apply(Command::Flag { turn: task.turn }).map(|_| true),
            Work::Pass => Some(Move::Pass),
            Work::Search(level) => {
                self.computer
                    .choose(self.hosted.table().game(), level, patience)?
            }
        };
        let Some(chosen) = chosen else {
            return Ok(false);
        };
        self.apply(Command::ComputerMove {
            turn: task.turn,
            chosen,
        })?;
        // A game in which no person has done anything would only hide the last from `--resume`.
        if self.keeper.has_begun() || self.table().people().is_empty() {
            self.keep();
        }
        Ok(true)
    }

    pub fn play(&mut self, route: Route) -> Result<()> {
        let ply = self.table().ply() as u64;
        self.act(Command::Move {
            route,
            ply,
            version: None,
        })
    }

    /// Everyone is at this keyboard, so an offer is agreed as soon as it is made.
    pub fn agree(&mut self, kind: OfferKind) -> Result<()> {
        self.act(Command::offer(kind))
    }

    pub fn resign(&mut self, corner: Corner) -> Result<()> {
        self.act(Command::resign(Some(corner)))
    }

    pub fn concede(&mut self, corner: Corner) -> Result<()> {
        self.act(Command::concede(corner))
    }

    pub fn allow_hints(&mut self, corner: Corner) -> Result<()> {
        self.act(Command::allow_hints(corner))
    }

    pub fn rejoin(&mut self, corner: Corner) -> Result<()> {
        self.act(Command::Reclaim { corner })
    }

    /// A search that has begun goes on, so that a pause makes no difference to a seed's game.
    pub fn pause(&mut self, paused: bool) -> Result<()> {
        if paused != self.table().is_paused() {
            self.hosted.apply(Command::Pause { paused })?;
        }
        Ok(())
    }

    /// Saves a copy of the game as it is now.
    pub fn save(&mut self, path: &Path, existing: Existing) -> Result<()> {
        let news = self.keeper.copy(path, self.hosted.record(), existing)?;
        self.news.push(News::Notice(news));
        Ok(())
    }

    pub fn keep_in(&mut self, path: &Path) -> Result<()> {
        self.keeper
            .keep_in(path, self.hosted.record(), self.hosted.source())
    }

    fn act(&mut self, command: Command) -> Result<()> {
        self.apply(command).map(|()| self.keep())
    }

    fn apply(&mut self, command: Command) -> Result<()> {
        let (before, entries) = self.hosted.apply(command)?;
        self.computer.cancel();
        let news = notices::change(&before, self.table(), &entries, self.record());
        self.news.extend(news);
        Ok(())
    }

    fn keep(&mut self) {
        let news = self.keeper.keep(self.hosted.record());
        self.news.extend(news.map(News::Notice));
    }
}
