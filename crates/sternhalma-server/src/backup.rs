//! A data folder's games as one file, and back again.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::error::Error;
use crate::folder;
use crate::private;
use crate::store::{self, DATABASE_FILES, Inspected, database_in, inspect_copy};

/// Copies the games of the data folder `data` into a new `file`, and returns how many there are.
///
/// A server may be running meanwhile: the copy is of one moment, and delays no move. The file
/// appears only once it is whole and every game in it has been replayed. One that already exists
/// is never replaced.
///
/// ```no_run
/// let games = sternhalma_server::backup("games", "christmas.db")?;
/// # Ok::<(), sternhalma_server::Error>(())
/// ```
///
/// # Errors
///
/// After [`Error::FlawedBackup`] the file has been made, since it holds the games that are sound.
/// After any other error it has not.
pub fn backup(data: impl AsRef<Path>, file: impl AsRef<Path>) -> Result<u64, Error> {
    let (database, file) = (database_in(data.as_ref()), file.as_ref());
    let unwritable = |cause| Error::Backup(file.to_owned(), cause);
    if file.exists() {
        return Err(unwritable(io::Error::new(
            ErrorKind::AlreadyExists,
            "it already exists",
        )));
    }
    folder::check_not_moved(data.as_ref())?;
    let source = store::open_to_copy(&database)?;
    let absolute = std::path::absolute(file).map_err(unwritable)?;
    let folder = absolute.parent().unwrap_or(&absolute);
    let Inspected {
        draft,
        games,
        flaws,
    } = inspect_copy((&source, &database), folder, unwritable)?;
    draft.keep_as(file).map_err(unwritable)?;
    match flaws.is_empty() {
        true => Ok(games),
        false => Err(Error::FlawedBackup(file.to_owned(), flaws)),
    }
}

/// What [`restore`] does with a backup in which some games are damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamagedGames {
    /// Nothing is restored.
    Refuse,
    /// The others are restored.
    LeaveOut,
}

/// Checks the backup `file`, makes the data folder `data` of it, and returns the number of games.
///
/// The files that it makes belong to the folder's owner, so root can restore for a service.
///
/// ```no_run
/// use sternhalma_server::{DamagedGames, restore};
///
/// let games = restore("christmas.db", "games", DamagedGames::Refuse)?;
/// # Ok::<(), sternhalma_server::Error>(())
/// ```
///
/// # Errors
///
/// If the file is not a sound backup, or the folder has games or a running server. Neither changes.
pub fn restore(
    file: impl AsRef<Path>,
    data: impl AsRef<Path>,
    damaged: DamagedGames,
) -> Result<u64, Error> {
    let (file, data) = (file.as_ref(), data.as_ref());
    let unwritable = |cause| Error::Folder(data.to_owned(), cause);
    let unsound = |error| match error {
        Error::Damaged(_, cause) => Error::UnsoundBackup(file.to_owned(), cause),
        other => other,
    };
    let source = store::open_to_copy(file).map_err(unsound)?;
    let _lock = folder::lock_at_once(data)?;
    if !store::is_without_games(&database_in(data)) {
        return Err(Error::FolderHasGames(data.to_owned()));
    }
    let Inspected {
        draft,
        games,
        flaws,
    } = inspect_copy((&source, file), data, unwritable).map_err(unsound)?;
    if !flaws.is_empty() && damaged == DamagedGames::Refuse {
        return Err(Error::FlawedBackup(file.to_owned(), flaws));
    }
    for id in &flaws.games {
        let deleted = draft.delete_game(id);
        deleted.map_err(|error| unwritable(io::Error::other(error.to_string())))?;
    }
    private::give_to_owner_of(data, draft.path()).map_err(unwritable)?;
    // The log goes first, since it must never be read as the new database's.
    for path in DATABASE_FILES.iter().rev().map(|name| data.join(name)) {
        if path.exists() {
            fs::remove_file(path).map_err(unwritable)?;
        }
    }
    draft.keep_as(&database_in(data)).map_err(unwritable)?;
    Ok(games - flaws.games.len() as u64)
}
