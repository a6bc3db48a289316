//! A file that follows one game, and what we last saw in it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sternhalma::Record;

use super::draft::Owner;
use super::write::{Over, write};
use crate::record_file;

#[derive(Debug)]
pub struct KeptFile {
    path: PathBuf,
    bytes: Vec<u8>,
    is_finished: bool,
}

impl KeptFile {
    pub fn write(path: &Path, record: &Record, over: Over, owner: Owner) -> Result<Self> {
        let text = record.to_text()?;
        write(path, &text, over, owner)?;
        Ok(Self::holding(path, text.into(), record))
    }

    /// The file, if it holds this record and nothing else. It may be a collection of games, or
    /// another terminal may have moved since it was read.
    pub fn adopt(path: &Path, record: &Record) -> Option<Self> {
        let bytes = record_file::bytes(path).ok()?;
        let is_same = Record::from_bytes(&bytes).is_ok_and(|found| found == *record);
        is_same.then(|| Self::holding(path, bytes, record))
    }

    fn holding(path: &Path, bytes: Vec<u8>, record: &Record) -> Self {
        Self {
            path: path.to_owned(),
            bytes,
            is_finished: record.game().outcome().is_some(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn contents(&self) -> Over<'_> {
        Over::Known(&self.bytes)
    }

    /// Whether the record would take the place of a finished game.
    pub fn would_lose_result(&self, record: &Record) -> bool {
        self.is_finished && record.game().outcome().is_none()
    }
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}
