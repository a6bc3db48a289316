//! Taking turns with other terminals. The system releases a lock however its holder ends.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

/// A terminal holds the lock for a moment, but another program might never let go.
const WAIT_STEP: Duration = Duration::from_millis(2);
const WAIT_STEPS: u32 = 2500;

/// Runs `work` while no other terminal does so in this folder. It is the folder that is locked,
/// because saving replaces a file, and a lock would stay with the old one.
pub fn exclusively<T>(folder: &Path, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let lock = lockable(folder);
    for _ in 0..WAIT_STEPS {
        match lock.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => thread::sleep(WAIT_STEP),
            // Some network disks have no locks, and a game must be saved there too.
            _ => return work(),
        }
    }
    Err(io::Error::other("another program has locked the folder"))
}

#[cfg(unix)]
fn lockable(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// A folder cannot be locked here, so one file among the user's temporary ones stands for them all.
#[cfg(not(unix))]
fn lockable(_: &Path) -> io::Result<File> {
    let path = std::env::temp_dir().join("sternhalma.lock");
    File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path)
}
