//! The options that concern the search.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;

use anyhow::{Context, bail, ensure};
use sternhalma_engine::{Engine, Level, Weights};

use super::{board::Board, command::Setup};
use crate::lines::excerpt;

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH_MEGABYTES: RangeInclusive<usize> = 1..=16_384;
const LINES: RangeInclusive<usize> = 1..=256;

/// How UGI writes an empty text.
pub const EMPTY: &str = "<empty>";

#[derive(Clone)]
pub struct Options {
    pub level: Level,
    pub threads: usize,
    pub hash_megabytes: usize,
    pub lines: usize,
    pub weights: Option<Weights>,
    pub seed: Option<u64>,
    /// Rises whenever the engine should forget its searches and start from the seed.
    pub generation: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::MAX,
            threads: 1,
            hash_megabytes: Engine::DEFAULT_HASH_MEGABYTES,
            lines: 1,
            weights: None,
            seed: None,
            generation: 0,
        }
    }
}

impl Options {
    /// `name` is in lower case. Returns the reply, if there is one.
    pub fn set(
        &mut self,
        name: &str,
        value: &str,
        board: &Board,
    ) -> anyhow::Result<Option<String>> {
        match name {
            "level" => self.level = value.parse()?,
            "threads" => self.threads = number_in(THREADS, value).context("Threads")?,
            "hash" => self.hash_megabytes = number_in(HASH_MEGABYTES, value).context("Hash")?,
            "multipv" => self.lines = number_in(LINES, value).context("MultiPV")?,
            "evalfile" => {
                let weights = (!value.is_empty())
                    .then(|| read_weights(value, board))
                    .transpose();
                self.weights = weights.with_context(|| format!("EvalFile {}", excerpt(value)))?;
                self.generation += 1;
                let notice =
                    |weights: &Weights| format!("info string EvalFile is for {}", weights.game());
                return Ok(self.weights.as_ref().map(notice));
            }
            "seed" => {
                self.seed = match value {
                    "random" => None,
                    _ => Some(
                        value
                            .parse()
                            .ok()
                            .context("Seed: expected a whole number or \"random\"")?,
                    ),
                };
                self.generation += 1;
            }
            _ => bail!(
                "unknown option \"{}\": the options are Rules, Players, Level, Threads, Hash, MultiPV, EvalFile and Seed",
                excerpt(name)
            ),
        }
        Ok(None)
    }
}

fn read_weights(path: &str, board: &Board) -> anyhow::Result<Weights> {
    // Opening a pipe would wait for ever.
    ensure!(std::fs::metadata(path)?.is_file(), "this is not a file");
    let mut bytes = Vec::new();
    (File::open(path)?.take(Weights::MAX_BYTES as u64)).read_to_end(&mut bytes)?;
    let weights = Weights::from_bytes(&bytes)?;
    // The last position may be left over from a game at another table.
    let next = Board::new(board.players(), board.game().rules(), Setup::default());
    let fits = |board: &Board| weights.is_for(board.game().position());
    ensure!(
        fits(board) || next.is_ok_and(|next| fits(&next)),
        "this file is for {}, so set Players and Rules to match it first",
        weights.game()
    );
    Ok(weights)
}

fn number_in(range: RangeInclusive<usize>, value: &str) -> anyhow::Result<usize> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| {
        format!(
            "expected a number from {} to {}",
            range.start(),
            range.end()
        )
    })
}

/// The reply to `ugi`.
pub fn introduction() -> String {
    let Options {
        level,
        threads,
        hash_megabytes,
        lines,
        ..
    } = Options::default();
    let spin = |name: &str, default: usize, range: RangeInclusive<usize>| {
        let (min, max) = range.into_inner();
        format!("option name {name} type spin default {default} min {min} max {max}")
    };
    let levels = Level::MIN.number().into()..=Level::MAX.number().into();
    [
        concat!("id name Sternhalma ", env!("CARGO_PKG_VERSION")),
        "id author the Sternhalma project",
        &format!("option name Rules type string default {EMPTY}"),
        "option name Players type combo default 2 var 1 var 2 var 3 var 4 var 6",
        &spin("Level", level.number().into(), levels),
        &spin("Threads", threads, THREADS),
        &spin("Hash", hash_megabytes, HASH_MEGABYTES),
        &spin("MultiPV", lines, LINES),
        &format!("option name EvalFile type string default {EMPTY}"),
        "option name Seed type string default random",
        "ugiok",
    ]
    .join("\n")
}
