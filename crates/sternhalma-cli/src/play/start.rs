//! How a game comes to the terminal: newly set up, or from a record.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sternhalma::{Position, Record};
use sternhalma_table::Setup;

use super::hosted::Hosted;
use super::notices::{self, News};
use super::saves::{Keeper, Shelf};
use crate::record_file::GameChoice;

pub struct Start {
    pub setup: Setup,
    source: Option<(PathBuf, Record)>,
}

impl Start {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            source: None,
        }
    }

    pub fn of_record(path: PathBuf, record: Record) -> Self {
        let setup = Setup::of_record(&record);
        Self {
            setup,
            source: Some((path, record)),
        }
    }

    /// For a path typed in the game, where a pipe or standard input would hold it up for good.
    pub fn of_file(path: &Path, game: GameChoice) -> Result<Self> {
        if !path.is_file() && path.exists() || path == Path::new("-") {
            bail!("{} is not an ordinary file", path.display());
        }
        Ok(Self::of_record(path.to_owned(), game.read(path)?))
    }

    /// The same seats and rules, for a new game. A record does not say whether its first player was
    /// drawn, so they are drawn again unless it began from a position of its own, which a head start
    /// is not.
    pub fn rematch(&self) -> Setup {
        let mut setup = self.setup.clone();
        if self.source.is_some() {
            let start = setup.start;
            setup.options.tossed = setup.seats.iter().any(|seat| seat.head_start > 0)
                || Position::new(start.players(), start.rules(), start.turn()) == Ok(start);
        }
        setup
    }

    /// The seed is for the coin or the die.
    pub fn begin(self, shelf: Shelf, seed: u64) -> Result<(Hosted, Keeper, Vec<News>)> {
        let Some((path, record)) = self.source else {
            let hosted = Hosted::new(self.setup, seed)?;
            let news = Vec::from_iter(notices::toss(hosted.table()));
            return Ok((hosted, Keeper::new(shelf), news));
        };
        let keeper = Keeper::opened(shelf, &path, &record);
        let hosted = Hosted::open(record, self.setup)
            .with_context(|| format!("cannot play on from {}", path.display()))?;
        let news = notices::opening(hosted.table(), hosted.record());
        Ok((hosted, keeper, news))
    }
}
