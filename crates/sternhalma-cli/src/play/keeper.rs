//! Keeping the game in progress on disk after every change.

use std::path::Path;

use anyhow::Result;

use super::saves::{self, Existing, KeptFile, Shelf};

pub struct Keeper {
    shelf: Shelf,
    file: Option<KeptFile>,
    /// The latest copy that the player asked for.
    copy: Option<KeptFile>,
    failure: Option<String>,
}

impl Keeper {
    pub fn new(shelf: Shelf) -> Self {
        Self {
            shelf,
            file: None,
            copy: None,
            failure: None,
        }
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(KeptFile::path)
    }

    /// Why the latest change is not on disk.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Turns to another game, which is kept in `file` or else in a new file on the shelf.
    pub fn follow(&mut self, file: Option<KeptFile>) {
        (self.file, self.copy, self.failure) = (file, None, None);
    }

    /// Writes a copy. An earlier copy of the same game is replaced without asking.
    pub fn copy(&mut self, path: &Path, record: &str, existing: Existing) -> Result<()> {
        let mut ours = self.file.iter().chain(&self.copy);
        let is_ours =
            ours.any(|file| saves::is_same_file(file.path(), path) && file.is_untouched());
        let existing = if is_ours { Existing::Replace } else { existing };
        self.copy = Some(KeptFile::write(path, record, existing)?);
        self.failure = None;
        Ok(())
    }

    /// Saves the record, and gives news for the player if that did not go as before.
    pub fn keep(&mut self, record: &str) -> Option<String> {
        let before = self.path().map(Path::to_owned);
        let saved = KeptFile::update(&mut self.file, &self.shelf, record);
        let failure = saved.err().map(|error| format!("{error:#}"));
        let failed_before = std::mem::replace(&mut self.failure, failure).is_some();
        match (&self.failure, before, self.path()) {
            (Some(why), ..) if !failed_before => Some(format!(
                "The game is not being saved: {why}. Try \"save FILE\"."
            )),
            (None, Some(old), Some(new)) if old != new => Some(format!(
                "Something else changed {}, so the game is now kept in {}.",
                old.display(),
                new.display()
            )),
            _ => None,
        }
    }
}
