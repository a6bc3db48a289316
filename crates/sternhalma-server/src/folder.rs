//! The data folder, which belongs to one server at a time.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::net::local_address;

const DATABASE: &str = "games.db";
/// The system releases this lock however its holder ends, so it is never stale.
const LOCK: &str = "server.lock";
/// Apart from the lock, because on Windows nobody else can read a locked file.
const RUNNING: &str = "server.json";
const PORT: &str = "port";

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
    _lock: File,
}

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join(DATABASE)
}

impl Folder {
    pub async fn claim(path: &Path) -> Result<Self, Error> {
        let unwritable = |cause| Error::Folder(path.to_owned(), cause);
        fs::create_dir_all(path).map_err(unwritable)?;
        let lock = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(path.join(LOCK));
        let lock = lock.map_err(unwritable)?;
        for _ in 0..WAIT_STEPS {
            match lock.try_lock() {
                Ok(()) => {
                    let folder = Self {
                        path: path.to_owned(),
                        _lock: lock,
                    };
                    folder.withdraw();
                    return Ok(folder);
                }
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

    /// Tells later launches where this server is.
    pub fn announce(&self, port: u16, lan: bool) {
        self.write(RUNNING, &crate::protocol::to_json(&Running { port, lan }));
    }

    pub fn withdraw(&self) {
        let _ = fs::remove_file(self.path.join(RUNNING));
    }

    pub fn remembered_port(&self) -> Option<u16> {
        let text = fs::read_to_string(self.path.join(PORT)).ok()?;
        text.trim().parse().ok().filter(|&port| port != 0)
    }

    pub fn remember_port(&self, port: u16) {
        self.write(PORT, &format!("{port}\n"));
    }

    /// These files are conveniences: the server can do without them.
    fn write(&self, name: &str, text: &str) {
        if let Err(error) = fs::write(self.path.join(name), text) {
            tracing::warn!(%error, file = name, "cannot write in the data folder");
        }
    }
}

fn running_in(folder: &Path) -> Option<Running> {
    serde_json::from_slice(&fs::read(folder.join(RUNNING)).ok()?).ok()
}

fn is_locked(lock: &File) -> bool {
    lock.try_lock()
        .and_then(|()| lock.unlock().map_err(TryLockError::Error))
        .is_err()
}
