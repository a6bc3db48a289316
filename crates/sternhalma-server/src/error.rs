use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

/// Why a server could not start, or a backup could not be made.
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
    /// The server would listen on every network for a proxy, and has not been told where that is.
    #[error("a server behind a proxy on another machine must be told the proxy's address")]
    UnnamedProxy,
    /// The system would not start a thread.
    #[error("cannot start a thread")]
    Thread(#[source] io::Error),
}
