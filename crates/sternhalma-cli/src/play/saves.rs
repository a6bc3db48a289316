//! Records on disk: written whole or not at all, and never over a file that is not ours.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sternhalma::Record;
use tempfile::NamedTempFile;

use crate::record_file;

const EXTENSION: &str = "halma";

/// What to do when the file to be written is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// The error for a file that was kept.
#[derive(Debug, thiserror::Error)]
#[error("{} already exists", .0.display())]
pub struct AlreadyExists(pub PathBuf);

fn write(path: &Path, text: &str, existing: Existing) -> Result<()> {
    let cannot_save = || format!("cannot save to {}", path.display());
    if text.len() > Record::MAX_BYTES {
        bail!(
            "{}: a record larger than 1 MiB could not be opened again",
            cannot_save()
        );
    }
    // Following links keeps them links; renaming over a device or a folder would destroy it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if let Ok(found) = fs::metadata(&target) {
        if !found.is_file() {
            bail!("{}: it is not an ordinary file", cannot_save());
        }
        if existing == Existing::Replace && found.permissions().readonly() {
            bail!("{}: it is read-only", cannot_save());
        }
    }
    let draft = write_draft(&target, text).with_context(cannot_save)?;
    let placed = match existing {
        Existing::Keep => draft.persist_noclobber(&target),
        Existing::Replace => draft.persist(&target),
    };
    match placed.map_err(|failure| failure.error) {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(AlreadyExists(path.to_owned()).into())
        }
        Err(error) => Err(error).with_context(cannot_save),
    }
}

fn write_draft(target: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut draft = tempfile::Builder::new()
        .prefix(".sternhalma-")
        .make_in(folder_of(target), |path| fs::File::create_new(path))?;
    if let Ok(replaced) = fs::metadata(target) {
        draft.as_file().set_permissions(replaced.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|p| !p.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// A path typed inside the game, where no shell expands `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    let path = match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    };
    if path.extension().is_none() && !path.exists() {
        return path.with_extension(EXTENSION);
    }
    path
}

/// The folder in which every game is kept as it is played.
#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
}

impl Shelf {
    pub fn new(data_folder: &Path) -> Self {
        let folder = data_folder.join("terminal");
        Self { folder }
    }

    /// The kept games, the one played last first.
    pub fn games(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut games: Vec<_> = entries
            .filter_map(|entry| {
                let path = entry.path();
                Some((
                    entry.metadata().ok()?.modified().ok()?,
                    number(&path)?,
                    path,
                ))
            })
            .collect();
        games.sort();
        games.into_iter().rev().map(|(_, _, path)| path).collect()
    }

    pub fn holds(&self, path: &Path) -> bool {
        number(path).is_some() && is_same_file(folder_of(path), &self.folder)
    }

    fn add(&self, text: &str) -> Result<PathBuf> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot create the folder {}", self.folder.display()))?;
        let highest = self.games().iter().filter_map(|path| number(path)).max();
        let mut next = u64::from(highest.unwrap_or(0));
        loop {
            next += 1;
            let path = self.folder.join(format!("game-{next}.{EXTENSION}"));
            match write(&path, text, Existing::Keep) {
                Err(error) if error.is::<AlreadyExists>() => {}
                written => return written.map(|()| path),
            }
        }
    }
}

fn number(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?;
    name.strip_prefix("game-")?.strip_suffix('.')?.parse().ok()
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

/// A file that follows one game, and what we last saw in it.
#[derive(Debug)]
pub struct KeptFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl KeptFile {
    pub fn write(path: &Path, text: &str, existing: Existing) -> Result<Self> {
        write(path, text, existing)?;
        let (path, bytes) = (path.to_owned(), text.into());
        Ok(Self { path, bytes })
    }

    pub fn adopt(path: &Path) -> Result<Self> {
        let (path, bytes) = (path.to_owned(), record_file::bytes(path)?);
        Ok(Self { path, bytes })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_untouched(&self) -> bool {
        record_file::bytes(&self.path).is_ok_and(|bytes| bytes == self.bytes)
    }

    /// Brings `file` up to date. If there is none yet, or something else has changed it (the same
    /// game in a second terminal, say), the game goes to a new file on the shelf.
    pub fn update(file: &mut Option<Self>, shelf: &Shelf, text: &str) -> Result<()> {
        let path = match file.as_ref().filter(|file| file.is_untouched()) {
            Some(file) => write(&file.path, text, Existing::Replace).map(|()| file.path.clone())?,
            None => shelf.add(text)?,
        };
        let bytes = text.into();
        *file = Some(Self { path, bytes });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_on_request() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.halma");
        write(&path, "one", Existing::Keep).unwrap();
        let refusal = write(&path, "two", Existing::Keep).unwrap_err();
        assert!(refusal.is::<AlreadyExists>());
        assert_eq!(fs::read_to_string(&path).unwrap(), "one");
        write(&path, "two", Existing::Replace).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "two");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_folder_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = write(folder.path(), "", Existing::Replace).unwrap_err();
        assert!(refusal.to_string().contains("not an ordinary file"));
    }

    #[test]
    fn two_programs_resuming_one_game_both_keep_theirs() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(folder.path());
        let mut first = None;
        KeptFile::update(&mut first, &shelf, "start").unwrap();
        let mut second = Some(KeptFile::adopt(&shelf.games()[0]).unwrap());
        KeptFile::update(&mut first, &shelf, "first").unwrap();
        KeptFile::update(&mut second, &shelf, "second").unwrap();
        let games = shelf.games();
        let texts = games.iter().map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(texts.collect::<Vec<_>>(), ["second", "first"]);
    }
}
