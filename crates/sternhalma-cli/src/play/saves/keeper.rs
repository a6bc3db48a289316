//! Keeping the game in progress on disk after every change.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sternhalma::Record;

use super::draft::{self, Owner, folder_of};
use super::kept_file::{KeptFile, is_same_file};
use super::shelf::Shelf;
use super::write::{AlreadyExists, Over};

/// What to do when the file that a player names is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

pub struct Keeper {
    shelf: Shelf,
    file: Option<KeptFile>,
    /// The latest copy that the player asked for.
    copy: Option<KeptFile>,
    failure: Option<String>,
}

impl Keeper {
    /// For a game that has no file yet.
    pub fn new(shelf: Shelf) -> Self {
        Self {
            shelf,
            file: None,
            copy: None,
            failure: None,
        }
    }

    /// A game from the shelf goes on in its file. Any other file is left as it is.
    pub fn opened(shelf: Shelf, path: &Path, record: &Record) -> Self {
        let file = shelf.holds(path).then(|| KeptFile::adopt(path, record));
        Self {
            file: file.flatten(),
            ..Self::new(shelf)
        }
    }

    /// Keeps the game in `path` and not on the shelf. It must be a new file, or hold the `source`
    /// that the game was opened from.
    pub fn keep_in(&mut self, path: &Path, record: &Record, source: Option<&Record>) -> Result<()> {
        clear_drafts_beside(path);
        self.file = Some(
            match source.and_then(|source| KeptFile::adopt(path, source)) {
                Some(file) => file,
                None => KeptFile::write(path, record, Over::Nothing, Owner::Player)?,
            },
        );
        Ok(())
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

    pub fn has_begun(&self) -> bool {
        self.file.is_some() || self.failure.is_some()
    }

    /// Writes a copy, and says so. An earlier copy of the same game is replaced without asking.
    pub fn copy(&mut self, path: &Path, record: &Record, existing: Existing) -> Result<String> {
        clear_drafts_beside(path);
        let is_there = |file: &&KeptFile| is_same_file(file.path(), path);
        let is_kept_there = self.file.iter().any(|file| is_there(&file));
        let over = match (existing, self.file.iter().chain(&self.copy).find(is_there)) {
            (Existing::Replace, _) => Over::Anything,
            (_, Some(ours)) if !ours.would_lose_result(record) => ours.contents(),
            _ => Over::Nothing,
        };
        let written = Some(KeptFile::write(path, record, over, Owner::Player)?);
        let saved = format!("Saved to {}.", path.display());
        if self.failure.take().is_some() {
            (self.file, self.copy) = (written, None);
            return Ok(format!("{saved} The game is now kept there."));
        }
        *(if is_kept_there {
            &mut self.file
        } else {
            &mut self.copy
        }) = written;
        Ok(saved)
    }

    /// Saves the record, and gives news for the player if that did not go as before.
    pub fn keep(&mut self, record: &Record) -> Option<String> {
        let failed_before = self.failure.take().is_some();
        self.update(record).unwrap_or_else(|error| {
            let why = self.failure.insert(format!("{error:#}"));
            let news = format!("The game is not being saved: {why}. Try \"save FILE\".");
            (!failed_before).then_some(news)
        })
    }

    /// If the game's file must not or cannot be written, the game goes to a new one on the shelf.
    fn update(&mut self, record: &Record) -> Result<Option<String>> {
        let why = match self.file.take_if(|file| file.would_lose_result(record)) {
            Some(finished) => Some(format!(
                "The finished game stays in {}",
                finished.path().display()
            )),
            None => match self.file.as_mut().map(|file| rewrite(file, record)) {
                Some(Ok(())) => return Ok(None),
                tried => tried.and_then(Result::err),
            },
        };
        let new = self.file.insert(self.shelf.add(record)?).path().display();
        Ok(why.map(|why| format!("{why}. Play goes on in {new}.")))
    }
}

/// The error begins a sentence for the player.
fn rewrite(file: &mut KeptFile, record: &Record) -> Result<(), String> {
    let explain = |error: anyhow::Error| match error.downcast_ref() {
        Some(AlreadyExists(path)) => format!("Something else changed {}", path.display()),
        None => format!("The terminal {error:#}"),
    };
    // A file that is replaced keeps its mode, whoever it is written for.
    *file =
        KeptFile::write(file.path(), record, file.contents(), Owner::Terminal).map_err(explain)?;
    Ok(())
}

fn clear_drafts_beside(path: &Path) {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    draft::clear_abandoned(folder_of(&target), Owner::Player);
}
