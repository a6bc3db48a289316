//! The one thread that writes. Whatever arrives during a commit shares the next one, and its sync.

use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::StoredGame;
use crate::clock::Timestamp;
use crate::refusal::Refusal;
use crate::{Error, limits};

const GROUP: usize = 1024;
/// A busy server spaces its commits this far apart. A fast disk would otherwise be synced for
/// nearly every move, which wears it, and cloud disks ration their operations.
const SPACING: Duration = Duration::from_millis(5);
/// How many commits may come closer than that, so that a quiet server never waits.
const BURST: u32 = 50;

pub enum Write {
    Create(StoredGame),
    Update(StoredGame),
    Chat {
        game: String,
        n: u32,
        entry: String,
    },
    Source {
        game: String,
        record: Vec<u8>,
    },
    Review {
        game: String,
        moves: String,
        report: String,
    },
    /// Deletes a game unless it has changed since `cutoff`.
    Expire {
        game: String,
        cutoff: Timestamp,
    },
    /// Makes SQLite find the disk full when the database needs more pages than this.
    #[cfg(test)]
    LimitPages(u32),
}

struct Commit {
    writes: Vec<Write>,
    done: oneshot::Sender<Result<(), Refusal>>,
}

enum Order {
    Commit(Commit),
    Close(oneshot::Sender<()>),
}

/// The queue has no bound of its own: a game has one commit in it at a time.
pub struct Writer(Sender<Order>);

impl Writer {
    pub fn start(db: Connection) -> Result<Self, Error> {
        let (sender, orders) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned());
        thread
            .spawn(move || work(db, &orders))
            .map_err(Error::Thread)?;
        Ok(Self(sender))
    }

    pub async fn commit(&self, writes: Vec<Write>) -> Result<(), Refusal> {
        let (done, result) = oneshot::channel();
        let _ = self.0.send(Order::Commit(Commit { writes, done }));
        result.await.unwrap_or_else(|_| Err(Refusal::closing()))
    }

    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        let _ = self.0.send(Order::Close(done));
        let _ = closed.await;
    }
}

fn work(mut db: Connection, orders: &Receiver<Order>) {
    let mut rested = Instant::now();
    while let Ok(first) = orders.recv() {
        let now = Instant::now();
        rested = rested.max(now) + SPACING;
        thread::sleep((rested - now).saturating_sub(SPACING * BURST));
        let mut group = Vec::new();
        let mut closer = None;
        for order in iter::once(first).chain(orders.try_iter()).take(GROUP) {
            match order {
                Order::Commit(commit) => group.push(commit),
                Order::Close(done) => closer = Some(done),
            }
        }
        commit_group(&mut db, group);
        if let Some(done) = closer {
            drop(db);
            let _ = done.send(());
            return;
        }
    }
}

fn commit_group(db: &mut Connection, group: Vec<Commit>) {
    let is_shared = group.len() > 1;
    match transact(db, &group) {
        // One game's damaged page or oversized record must not cost the others their moves.
        Err(error) if is_shared && !is_busy(&error) => {
            group
                .into_iter()
                .for_each(|commit| commit_group(db, vec![commit]));
        }
        result => {
            let result = result.map_err(super::refusal);
            for commit in group {
                let _ = commit.done.send(result.clone());
            }
        }
    }
}

fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy)
}

fn transact(db: &mut Connection, group: &[Commit]) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for write in group.iter().flat_map(|commit| &commit.writes) {
        apply(&transaction, write)?;
    }
    transaction.commit()
}

fn apply(db: &Connection, write: &Write) -> rusqlite::Result<()> {
    match write {
        Write::Create(game) => insert(db, game),
        // A game that expired as it was being opened comes back with its next change.
        Write::Update(game) if !update(db, game)? => insert(db, game),
        Write::Update(_) => Ok(()),
        Write::Chat { game, n, entry } => {
            execute(db, "INSERT INTO chat VALUES (?, ?, ?)", (game, n, entry))?;
            let forgotten = n.saturating_sub(limits::CHAT_ENTRIES as u32);
            execute(
                db,
                "DELETE FROM chat WHERE game = ? AND n <= ?",
                (game, forgotten),
            )
        }
        Write::Source { game, record } => {
            execute(db, "INSERT INTO sources VALUES (?, ?)", (game, record))
        }
        Write::Review {
            game,
            moves,
            report,
        } => execute(
            db,
            "REPLACE INTO reviews VALUES (?, ?, ?)",
            (game, moves, report),
        ),
        Write::Expire { game, cutoff } => execute(
            db,
            "DELETE FROM games WHERE id = ? AND updated < ?",
            (game, cutoff),
        ),
        #[cfg(test)]
        Write::LimitPages(pages) => db.pragma_update(None, "max_page_count", pages),
    }
}

fn insert(db: &Connection, game: &StoredGame) -> rusqlite::Result<()> {
    execute(
        db,
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)",
        columns(game),
    )
}

/// Whether the game was there.
fn update(db: &Connection, game: &StoredGame) -> rusqlite::Result<bool> {
    let sql = "UPDATE games SET version = ?2, updated = ?3, awake = ?4, setup = ?5, moves = ?6
               WHERE id = ?1";
    Ok(db.prepare_cached(sql)?.execute(columns(game))? > 0)
}

fn columns(game: &StoredGame) -> impl rusqlite::Params {
    (
        &game.id,
        game.version,
        game.updated,
        game.awake,
        &game.setup,
        &game.moves,
    )
}

fn execute(db: &Connection, sql: &str, params: impl rusqlite::Params) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.execute(params).map(drop)
}
