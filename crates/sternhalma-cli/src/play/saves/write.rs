//! Putting a record in its file, in one step that also checks what is there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use sternhalma::Record;

use super::draft::{self, Owner, folder_of};
use super::lock::exclusively;
use super::replace::replace;
use crate::record_file;

/// What may be written over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over<'a> {
    Nothing,
    /// A file that still holds these bytes.
    Known(&'a [u8]),
    /// Anything but a collection of games.
    Anything,
}

/// The error for a file that was left as it is, since it holds something else.
#[derive(Debug, thiserror::Error)]
#[error("{} already exists", .0.display())]
pub struct AlreadyExists(pub PathBuf);

pub fn write(path: &Path, text: &str, over: Over, owner: Owner) -> Result<()> {
    let cannot_save = || format!("cannot save to {}", path.display());
    // Following links keeps them links.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    check_target(&target, over).with_context(cannot_save)?;
    match place(&target, text, over, owner) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(AlreadyExists(path.to_owned()).into())
        }
        placed => placed.with_context(cannot_save),
    }
}

fn check_target(target: &Path, over: Over) -> Result<()> {
    let Ok(found) = fs::metadata(target) else {
        return Ok(());
    };
    // Renaming over a device or a folder would destroy it.
    ensure!(found.is_file(), "it is not an ordinary file");
    let is_read_only = over != Over::Nothing && found.permissions().readonly();
    ensure!(!is_read_only, "it is read-only");
    let is_collection = !matches!(over, Over::Known(_)) && holds_several_games(target);
    ensure!(
        !is_collection,
        "it holds several games, so choose another file"
    );
    Ok(())
}

fn holds_several_games(path: &Path) -> bool {
    let Ok(mut bytes) = record_file::bytes(path) else {
        return false;
    };
    // The start of a collection that is too large to open still shows what it is.
    if bytes.len() > Record::MAX_BYTES {
        let end = bytes[..Record::MAX_BYTES]
            .iter()
            .rposition(|&it| it == b'\n');
        bytes.truncate(end.unwrap_or(0));
    }
    Record::from_bytes(&bytes).is_err_and(|error| error.code() == "several_games")
}

fn place(target: &Path, text: &str, over: Over, owner: Owner) -> io::Result<()> {
    let draft = draft::write(target, text, owner)?;
    exclusively(folder_of(target), || {
        let is_holding = |known| record_file::bytes(target).is_ok_and(|bytes| bytes == known);
        match over {
            Over::Nothing => Ok(draft.persist_noclobber(target).map(drop)?),
            Over::Known(known) if !is_holding(known) => Err(io::ErrorKind::AlreadyExists.into()),
            Over::Known(_) | Over::Anything => replace(draft, target, text),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_as_far_as_is_allowed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.halma");
        let put = |text, over| write(&path, text, over, Owner::Player);
        put("one", Over::Nothing).unwrap();
        for over in [Over::Nothing, Over::Known(b"other")] {
            assert!(put("two", over).unwrap_err().is::<AlreadyExists>());
            assert_eq!(fs::read_to_string(&path).unwrap(), "one");
        }
        put("two", Over::Known(b"one")).unwrap();
        put("three", Over::Anything).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "three");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_folder_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = write(folder.path(), "", Over::Anything, Owner::Player).unwrap_err();
        assert!(format!("{refusal:#}").contains("not an ordinary file"));
    }
}
