//! Reading a record from a file, or from standard input for the path `-`.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use sternhalma::Record;

/// The option that goes with an argument called `record`.
#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameChoice {
    /// Which game to take from a file that holds several, counting from 1
    #[arg(long, value_name = "N", requires = "record")]
    pub game: Option<NonZeroUsize>,
}

impl GameChoice {
    pub fn read(self, path: &Path) -> Result<Record> {
        let bytes = bytes(path)?;
        let record = match self.game {
            Some(number) => Record::nth_from_bytes(&bytes, number),
            None => Record::from_bytes(&bytes),
        };
        let explained = record.map_err(|error| match error.code() {
            "several_games" => anyhow!("{error}, as in --game 2"),
            _ => error.into(),
        });
        explained.with_context(|| name(path))
    }
}

pub fn read(path: &Path) -> Result<Record> {
    Record::from_bytes(&bytes(path)?).with_context(|| name(path))
}

/// The contents, cut off one byte past the longest record, which is enough to have it refused.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes = if path == Path::new("-") {
        read_capped(io::stdin())
    } else {
        File::open(path).and_then(read_capped)
    };
    bytes.with_context(|| format!("cannot read {}", name(path)))
}

fn read_capped(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(Record::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn name(path: &Path) -> String {
    match path.to_str() {
        Some("-") => "standard input".to_owned(),
        _ => path.display().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_source_is_refused() {
        let bytes = read_capped(io::repeat(b' ')).unwrap();
        assert!(
            Record::from_bytes(&bytes)
                .unwrap_err()
                .to_string()
                .contains("1 MiB")
        );
    }
}
