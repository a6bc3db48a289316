use std::fmt;
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

/// Why a server could not start, or one of the operator's tools failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Another server has the data folder.
    #[error("a server is already running at {address}")]
    #[non_exhaustive]
    AlreadyRunning {
        /// Where this machine reaches it, such as `http://127.0.0.1:8121`.
        address: String,
        /// Whether other devices can reach it too.
        lan: bool,
    },
    /// Another server has the data folder, and has not said where it listens.
    #[error("another server is using the data folder {}", .0.display())]
    FolderInUse(PathBuf),
    /// The data folder cannot be made, or written in.
    #[error("cannot write in the data folder {}", .0.display())]
    Folder(PathBuf, #[source] io::Error),
    /// The folder's games are now in this PostgreSQL database, as this file in it says.
    #[error(
        "this data folder's games have been moved to the PostgreSQL database {}. To use the folder again, as it was then, delete {}",
        .0, .1.display()
    )]
    Moved(String, PathBuf),
    /// Something else listens on the port.
    #[error("port {0} is already in use by another program")]
    PortInUse(u16),
    /// The system would not let the server listen.
    #[error("cannot listen on port {0}")]
    Listen(u16, #[source] io::Error),
    /// The address for metrics is in use, or is not this machine's.
    #[error("cannot serve metrics on {0}")]
    Metrics(SocketAddr, #[source] io::Error),
    /// There is no database to back up.
    #[error("there is no database at {}", .0.display())]
    NoDatabase(PathBuf),
    /// The database is damaged, or is some other program's file.
    #[error(
        "the database {} is damaged ({}). It was left as it is: restore a backup, or move it away to start afresh",
        .0.display(), .1
    )]
    Damaged(PathBuf, String),
    /// The database has a format, given here, from a later release.
    #[error(
        "the database {} has format {}, from a later version of Sternhalma. Update to open it",
        .0.display(), .1
    )]
    LaterFormat(PathBuf, u32),
    /// The database cannot be used for another reason, such as a full disk.
    #[error("cannot use the database {}: {}", .0.display(), .1)]
    Database(PathBuf, String),
    /// The PostgreSQL database, named here without its password, cannot be reached or used.
    #[error("cannot use the PostgreSQL database {0}: {1}")]
    Postgres(String, String),
    /// The backup cannot be written.
    #[error("cannot write the backup {}", .0.display())]
    Backup(PathBuf, #[source] io::Error),
    /// A backup was made, or was to be restored, but not all of it is sound.
    #[error("the backup {} is not whole: {}", .0.display(), .1)]
    FlawedBackup(PathBuf, Flaws),
    /// The file to restore is not a backup, or is too damaged to use.
    #[error("{} is not a sound backup: {}", .0.display(), .1)]
    UnsoundBackup(PathBuf, String),
    /// The folder to restore into has games, or a database that cannot be read.
    #[error(
        "the data folder {} already has games, or a database that cannot be read. Move its games.db* files away first",
        .0.display()
    )]
    FolderHasGames(PathBuf),
    /// One of the operator's tools failed, or did not find what it was given.
    #[error("{0}")]
    Admin(String),
    /// The server would listen on every network for a proxy, and has not been told where that is.
    #[error("a server behind a proxy on another machine must be told the proxy's address")]
    UnnamedProxy,
    /// The system would not start a thread.
    #[error("cannot start a thread")]
    Thread(#[source] io::Error),
}

impl Error {
    pub(crate) fn emptied(database: &Path) -> Self {
        Self::Damaged(database.to_owned(), "it is empty".to_owned())
    }
}

/// What is wrong with a database whose other games can be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaws {
    /// The ids of the games that cannot be replayed.
    pub games: Vec<String>,
    /// The file ends in the middle of a page.
    pub is_cut_short: bool,
}

impl Flaws {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && !self.is_cut_short
    }
}

impl fmt::Display for Flaws {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_cut_short {
            f.write_str("the database has been cut short, and ")?;
        }
        match &self.games[..] {
            [] => f.write_str("may be damaged, though each game in it can be replayed"),
            [game] => write!(f, "game {game} is damaged"),
            games => write!(f, "{} games are damaged: {}", games.len(), games.join(" ")),
        }
    }
}
