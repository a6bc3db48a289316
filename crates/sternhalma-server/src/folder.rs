//! The data folder, which belongs to one server at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sternhalma_table::protocol::to_json;

use crate::error::Error;
use crate::net::local_address;
use crate::private;
use crate::store::{DATABASE_FILES, DatabaseUrl, database_in};

/// The system releases this lock however its holder ends, so it is never stale.
const LOCK: &str = "server.lock";
/// Apart from the lock, because on Windows nobody else can read a locked file.
const RUNNING: &str = "server.json";
const PORT: &str = "port";
/// It names the database to which the games were moved.
const MOVED: &str = "moved-to";

/// How long a second launch waits for the first to finish starting, or stopping.
const WAIT_STEP: Duration = Duration::from_millis(50);
const WAIT_STEPS: u32 = 200;

#[derive(Serialize, Deserialize)]
struct Running {
    port: u16,
    lan: bool,
}

pub struct Folder {
    path: PathBuf,
    /// No server has run here before.
    is_new: bool,
    _lock: File,
}

impl Folder {
    pub async fn claim(path: &Path) -> Result<Self, Error> {
        let unwritable = |cause| Error::Folder(path.to_owned(), cause);
        private::create_folder(path).map_err(unwritable)?;
        let was_used = path.join(LOCK).exists();
        let lock = private::open_file(&path.join(LOCK)).map_err(unwritable)?;
        for _ in 0..WAIT_STEPS {
            match lock.try_lock() {
                Ok(()) if was_used && is_empty(&database_in(path)) => {
                    return Err(Error::emptied(&database_in(path)));
                }
                Ok(()) => return Self::prepare(path, lock).map_err(unwritable),
                Err(TryLockError::Error(cause)) => return Err(unwritable(cause)),
                Err(TryLockError::WouldBlock) => {}
            }
            // Waiting first lets a server that has just taken the lock withdraw a stale address.
            tokio::time::sleep(WAIT_STEP).await;
            if let Some(Running { port, lan }) = running_in(path)
                && is_locked(&lock)
            {
                return Err(Error::AlreadyRunning {
                    address: local_address(port),
                    lan,
                });
            }
        }
        Err(Error::FolderInUse(path.to_owned()))
    }

    fn prepare(path: &Path, lock: File) -> io::Result<Self> {
        let is_new = !database_in(path).exists();
        if is_new {
            // SQLite gives its other files the permissions of this one.
            private::open_file(&database_in(path))?;
        }
        let folder = Self {
            path: path.to_owned(),
            is_new,
            _lock: lock,
        };
        folder.withdraw();
        for name in [LOCK, PORT].into_iter().chain(DATABASE_FILES) {
            if let Err(error) = private::restrict(&path.join(name)) {
                tracing::warn!(%error, file = name, "cannot make a file private");
            }
        }
        Ok(folder)
    }

    /// Tells later launches where this server is.
    pub fn announce(&self, port: u16, lan: bool) {
        self.write(RUNNING, &to_json(&Running { port, lan }));
    }

    pub fn withdraw(&self) {
        let _ = fs::remove_file(self.path.join(RUNNING));
    }

    pub fn mark_moved(&self, url: &DatabaseUrl) {
        self.write(MOVED, &format!("{url}\n"));
    }

    pub fn remembered_port(&self) -> Option<u16> {
        let text = fs::read_to_string(self.path.join(PORT)).ok()?;
        text.trim().parse().ok().filter(|&port| port != 0)
    }

    /// Only at the first launch, since browsers may have kept seats at the usual port since then.
    pub fn remember_port(&self, port: u16) {
        if self.is_new && self.remembered_port().is_none() {
            self.write(PORT, &format!("{port}\n"));
        }
    }

    /// These files are conveniences: the server can do without them.
    fn write(&self, name: &str, text: &str) {
        let write = |mut file: File| {
            file.set_len(0)
                .and_then(|()| file.write_all(text.as_bytes()))
        };
        if let Err(error) = private::open_file(&self.path.join(name)).and_then(write) {
            tracing::warn!(%error, file = name, "cannot write in the data folder");
        }
    }
}

impl Drop for Folder {
    /// After a first launch that failed, the next must not find a database that seems to be emptied.
    fn drop(&mut self) {
        if self.is_new && is_empty(&database_in(&self.path)) {
            let _ = fs::remove_file(database_in(&self.path));
        }
    }
}

/// The games in a folder that has been moved are out of date.
pub fn check_not_moved(path: &Path) -> Result<(), Error> {
    let mark = path.join(MOVED);
    match fs::read_to_string(&mark) {
        Ok(database) => Err(Error::Moved(database.trim().to_owned(), mark)),
        Err(_) => Ok(()),
    }
}

/// Keeps servers out of a folder, which is made if need be, for as long as the file is open.
pub fn lock_at_once(path: &Path) -> Result<File, Error> {
    let unwritable = |cause| Error::Folder(path.to_owned(), cause);
    private::create_folder(path).map_err(unwritable)?;
    let was_used = path.join(LOCK).exists();
    let lock = private::open_file(&path.join(LOCK)).map_err(unwritable)?;
    if !was_used {
        private::give_to_owner_of(path, &path.join(LOCK)).map_err(unwritable)?;
    }
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Error::FolderInUse(path.to_owned())),
        Err(TryLockError::Error(cause)) => Err(unwritable(cause)),
    }
}

fn is_empty(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.len() == 0)
}

fn running_in(folder: &Path) -> Option<Running> {
    serde_json::from_slice(&fs::read(folder.join(RUNNING)).ok()?).ok()
}

fn is_locked(lock: &File) -> bool {
    lock.try_lock()
        .and_then(|()| lock.unlock().map_err(TryLockError::Error))
        .is_err()
}
