//! The folder in which every game is kept as it is played.

use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sternhalma::Record;

use super::draft::{self, Owner, folder_of};
use super::kept_file::{KeptFile, is_same_file};
use super::write::{AlreadyExists, Over};
use crate::data_folder::{self, game_file_name, game_number};

#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
}

impl Shelf {
    pub fn open(data_folder: &Path) -> Self {
        let folder = data_folder::terminal_folder(data_folder);
        draft::clear_abandoned(&folder, Owner::Terminal);
        Self { folder }
    }

    /// The kept games, the one played last first.
    pub fn games(&self) -> Vec<PathBuf> {
        let dated = |entry: DirEntry| {
            let modified = entry.metadata().ok()?.modified().ok()?;
            Some((modified, game_number(&entry.path())?, entry.path()))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut games: Vec<_> = entries.filter_map(dated).collect();
        games.sort();
        games.into_iter().rev().map(|(_, _, path)| path).collect()
    }

    pub fn holds(&self, path: &Path) -> bool {
        game_number(path).is_some() && is_same_file(folder_of(path), &self.folder)
    }

    pub(super) fn add(&self, record: &Record) -> Result<KeptFile> {
        sternhalma_server::private::create_folder(&self.folder)
            .with_context(|| format!("cannot create the folder {}", self.folder.display()))?;
        let highest = self.games().iter().filter_map(|it| game_number(it)).max();
        let mut next = u64::from(highest.unwrap_or(0));
        loop {
            next += 1;
            let path = self.folder.join(game_file_name(next));
            match KeptFile::write(&path, record, Over::Nothing, Owner::Terminal) {
                Err(error) if error.is::<AlreadyExists>() => {}
                written => return written,
            }
        }
    }
}
