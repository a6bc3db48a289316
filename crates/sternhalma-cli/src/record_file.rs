//! Reading a record from a file, or from standard input for the path `-`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use sternhalma::Record;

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
