//! The options that concern the search.

use std::ops::RangeInclusive;

use anyhow::{Context, bail};
use sternhalma_engine::{Engine, Level};

use crate::lines::excerpt;

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH_MEGABYTES: RangeInclusive<usize> = 1..=16_384;

/// How UGI writes an empty text.
pub const EMPTY: &str = "<empty>";

#[derive(Clone, Copy)]
pub struct Options {
    pub level: Level,
    pub threads: usize,
    pub hash_megabytes: usize,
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
            seed: None,
            generation: 0,
        }
    }
}

impl Options {
    /// `name` is in lower case.
    pub fn set(&mut self, name: &str, value: &str) -> anyhow::Result<()> {
        match name {
            "level" => self.level = value.parse()?,
            "threads" => self.threads = number_in(THREADS, value).context("Threads")?,
            "hash" => self.hash_megabytes = number_in(HASH_MEGABYTES, value).context("Hash")?,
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
                "unknown option \"{}\": the options are Rules, Players, Level, Threads, Hash and Seed",
                excerpt(name)
            ),
        }
        Ok(())
    }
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
        "option name Seed type string default random",
        "ugiok",
    ]
    .join("\n")
}
