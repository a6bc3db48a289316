//! Committing to PostgreSQL. Whatever waits for a connection shares one transaction, which is sent
//! whole, so that it takes one round trip and holds no lock while this process is paused.

use std::sync::Arc;

use deadpool::managed::{Object, Pool, PoolError};
use futures_util::future::{join_all, join3};
use sternhalma_table::Refusal;
use tokio::sync::{Semaphore, mpsc};
use tokio_postgres::error::{Severity, SqlState};

use super::connection::{Connection, Connector, Fault, in_words, is_conflict, patiently, refusal};
use crate::failure;
use crate::store::commit::{Commit, Fate};

const GROUP: usize = 256;
/// Transactions under way at once. The rest of the pool is left to readers.
const LANES: u32 = 3;

pub struct Writer {
    /// It has no bound of its own: a game has one commit in it at a time.
    queue: mpsc::UnboundedSender<Commit>,
    lanes: Arc<Semaphore>,
}

impl Writer {
    pub fn start(pool: Pool<Connector>) -> Self {
        let (queue, mut commits) = mpsc::unbounded_channel();
        let lanes = Arc::new(Semaphore::new(LANES as usize));
        let free = Arc::clone(&lanes);
        tokio::spawn(async move {
            while let Some(first) = commits.recv().await
                && let Ok(lane) = Arc::clone(&free).acquire_owned().await
            {
                let waiting = std::iter::from_fn(|| commits.try_recv().ok());
                let group = [first].into_iter().chain(waiting).take(GROUP).collect();
                let pool = pool.clone();
                tokio::spawn(async move {
                    commit_group(&pool, group).await;
                    drop(lane);
                });
            }
        });
        Self { queue, lanes }
    }

    pub fn submit(&self, commit: Commit) {
        let _ = self.queue.send(commit);
    }

    /// Waits for the transactions under way, and begins no more.
    pub async fn finish(&self) {
        let _all = self.lanes.acquire_many(LANES).await;
        self.lanes.close();
    }
}

pub async fn take(pool: &Pool<Connector>) -> Result<Object<Connector>, Refusal> {
    if pool.is_closed() {
        return Err(failure::closing());
    }
    let taken = async {
        pool.get().await.map_err(|error| match error {
            PoolError::Backend(fault) => fault,
            other => other.to_string().into(),
        })
    };
    patiently(taken).await.map_err(refusal)
}

async fn commit_group(pool: &Pool<Connector>, mut group: Vec<Commit>) {
    // Two servers that take their games' rows in the same order do not wait for each other.
    group.sort_by_cached_key(|it| it.statements.first()?.values.first().cloned());
    let mut groups = vec![group];
    while let Some(group) = groups.pop() {
        let fate = match take(pool).await {
            Ok(mut connection) => {
                let fate = transact(&mut connection, &group).await;
                connection.is_broken = matches!(fate, Fate::All(Err(_)) | Fate::One(_, Err(_)));
                fate
            }
            Err(refusal) => Fate::All(Err(refusal)),
        };
        groups.extend(fate.settle(group));
    }
}

async fn transact(connection: &mut Connection, group: &[Commit]) -> Fate {
    let mut steps = Vec::new();
    for (place, commit) in group.iter().enumerate() {
        for statement in &commit.statements {
            match patiently(connection.prepare(statement)).await {
                Ok(prepared) => steps.push((place, statement, prepared)),
                Err(fault) => return Fate::All(Err(refusal(fault))),
            }
        }
    }
    // The driver sends each request when it is first polled, which these do in order.
    let client = &connection.client;
    let run = steps
        .iter()
        .map(|(_, it, prepared)| client.execute_raw(prepared, &it.values));
    let all = join3(
        client.batch_execute("BEGIN"),
        join_all(run),
        client.batch_execute("COMMIT"),
    );
    let (_, results, committed) = match patiently(async { Ok::<_, Fault>(all.await) }).await {
        Ok(all) => all,
        Err(fault) => return Fate::All(Err(failure::outcome_unknown(fault))),
    };
    let mut failures = steps
        .iter()
        .zip(results)
        .filter_map(|(step, result)| Some((step, result.err()?)));
    match (failures.next(), committed) {
        (None, Ok(())) => Fate::All(Ok(true)),
        (Some(((place, statement, _), error)), _) if error.as_db_error().is_some() => {
            if is_conflict(statement, &error) {
                Fate::One(*place, Ok(false))
            } else if error.code() == Some(&SqlState::T_R_DEADLOCK_DETECTED) {
                Fate::Undone(refusal(error.into()))
            } else {
                Fate::One(*place, Err(refusal(error.into())))
            }
        }
        (None, Err(error)) if is_rolled_back(&error) => Fate::Undone(refusal(error.into())),
        (Some((_, error)), _) | (None, Err(error)) => {
            Fate::All(Err(failure::outcome_unknown(in_words(&error))))
        }
    }
}

/// A database that is stopping, or a connection that breaks, may have committed first.
fn is_rolled_back(error: &tokio_postgres::Error) -> bool {
    error.as_db_error().and_then(|it| it.parsed_severity()) == Some(Severity::Error)
}
