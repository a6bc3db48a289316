//! Room on the disk, held in a file that has no name, and so is given back however the process ends.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use rusqlite::ffi;

pub struct Reserve {
    folder: PathBuf,
    file: Option<File>,
    bytes: u64,
}

impl Reserve {
    pub fn beside(database: &Path) -> Self {
        Self {
            folder: database.with_file_name("."),
            file: None,
            bytes: 0,
        }
    }

    /// Holds at least this much from now on. It fails as a write of SQLite's own would.
    pub fn hold(&mut self, bytes: u64) -> rusqlite::Result<()> {
        if bytes <= self.bytes {
            return Ok(());
        }
        self.grow_to(bytes).map_err(|error| {
            let code = match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ffi::SQLITE_FULL,
                _ => ffi::SQLITE_IOERR_WRITE,
            };
            rusqlite::Error::SqliteFailure(ffi::Error::new(code), Some(error.to_string()))
        })
    }

    fn grow_to(&mut self, bytes: u64) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(tempfile::tempfile_in(&self.folder)?),
        };
        // Setting the length alone would take no room.
        let more = bytes.saturating_sub(file.metadata()?.len());
        io::copy(&mut io::repeat(0).take(more), file)?;
        self.bytes = bytes;
        Ok(())
    }

    pub fn release(&mut self) {
        (self.file, self.bytes) = (None, 0);
    }
}
