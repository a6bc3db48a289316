//! One connection to PostgreSQL, and running a [`Statement`] on it.

use std::collections::HashMap;
use std::error::Error;
use std::future::poll_fn;
use std::time::Duration;

use bytes::BytesMut;
use deadpool::managed::{Manager, Metrics, RecycleError, RecycleResult};
use sternhalma_table::{ErrorCode, Refusal};
use tokio::task::AbortHandle;
use tokio::time::timeout;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};
use tokio_postgres::{AsyncMessage, Client, Config, Notification};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use super::url::DatabaseUrl;
use crate::store::sql::{Row, Statement, Value};

pub type Fault = Box<dyn Error + Send + Sync>;

/// How long to wait for a connection or an answer, before the database counts as away.
const PATIENCE: Duration = Duration::from_secs(5);
/// The database gives up first, so that the outcome is known, and frees the locks of a server that
/// has frozen. A commit must be on disk when it returns, whatever the database's default.
const SETTINGS: &str = "
    SET statement_timeout = '4s';
    SET idle_in_transaction_session_timeout = '4s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";
/// No time limit ends such a wait, and cancelling it would show a commit that no replica has. So no
/// more connections are made meanwhile, or they would all join it.
const STUCK_COMMITS: &str = "
    SELECT FROM pg_stat_activity
    WHERE wait_event = 'SyncRep' AND query_start < now() - interval '4s' LIMIT 1";

pub async fn patiently<T, E: Into<Fault>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Fault> {
    let result = timeout(PATIENCE, work).await;
    result
        .map_err(|_| "it does not answer")?
        .map_err(Into::into)
}

/// With its causes, but without a database's details, which can quote a row.
pub fn in_words(fault: &(dyn Error + 'static)) -> String {
    if let Some(error) = fault
        .downcast_ref()
        .and_then(tokio_postgres::Error::as_db_error)
    {
        return error.message().to_owned();
    }
    let causes = std::iter::successors(Some(fault), |&fault| fault.source());
    Vec::from_iter(causes.map(ToString::to_string)).join(": ")
}

/// For a failure that changed nothing.
pub fn refusal(fault: Fault) -> Refusal {
    tracing::error!(error = in_words(&*fault), "the database failed");
    match fault.downcast_ref().and_then(tokio_postgres::Error::code) {
        Some(&SqlState::DISK_FULL) => Refusal::new(
            ErrorCode::DiskFull,
            "the database's disk is full, so this was not saved; try again when there is room",
        ),
        _ => Refusal::new(
            ErrorCode::StorageFailed,
            "the server cannot use its database just now; try again in a moment",
        ),
    }
}

#[derive(Clone)]
pub struct Connector {
    config: Config,
    tls: MakeRustlsConnect,
}

impl Connector {
    pub fn new(url: &DatabaseUrl) -> Result<Self, String> {
        let mut config = Config::clone(&url.config);
        if config.get_application_name().is_none() {
            config.application_name("sternhalma");
        }
        // The default would keep a connection that a firewall has forgotten for two hours.
        config.keepalives_idle(Duration::from_secs(30));
        let tls = tls::connector(url).map_err(|error| error.to_string())?;
        Ok(Self { config, tls })
    }

    pub async fn connect(
        &self,
        hear: impl Fn(Notification) + Send + 'static,
    ) -> Result<Connection, Fault> {
        let (client, mut driver) = patiently(self.config.connect(self.tls.clone())).await?;
        let driver = tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|cx| driver.poll_message(cx)).await {
                if let AsyncMessage::Notification(notification) = message {
                    hear(notification);
                }
            }
        });
        let connection = Connection {
            client,
            driver: driver.abort_handle(),
            prepared: HashMap::new(),
            is_broken: false,
        };
        patiently(connection.client.batch_execute(SETTINGS)).await?;
        match patiently(connection.client.query_opt(STUCK_COMMITS, &[])).await? {
            Some(_) => Err("its commits are waiting for a synchronous replica".into()),
            None => Ok(connection),
        }
    }
}

impl Manager for Connector {
    type Type = Connection;
    type Error = Fault;

    async fn create(&self) -> Result<Connection, Fault> {
        Box::pin(self.connect(drop)).await
    }

    async fn recycle(&self, connection: &mut Connection, _: &Metrics) -> RecycleResult<Fault> {
        match connection.is_broken || connection.client.is_closed() {
            true => Err(RecycleError::message("it is broken")),
            false => Ok(()),
        }
    }
}

pub struct Connection {
    pub client: Client,
    driver: AbortHandle,
    prepared: HashMap<(&'static str, bool, Vec<Type>), tokio_postgres::Statement>,
    /// It failed, and may be in any state, or lead to a database that is no longer the primary.
    pub is_broken: bool,
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Any other says goodbye first.
        if self.is_broken {
            self.driver.abort();
        }
    }
}

impl Connection {
    pub async fn prepare(
        &mut self,
        statement: &Statement,
    ) -> Result<tokio_postgres::Statement, Fault> {
        let types = statement.values.iter().map(|value| match value {
            Value::Null => Type::UNKNOWN,
            Value::Integer(_) => Type::INT8,
            Value::Text(_) => Type::TEXT,
            Value::Blob(_) => Type::BYTEA,
            Value::List(_) => Type::TEXT_ARRAY,
        });
        let key = (statement.text, statement.must_change, types.collect());
        if let Some(prepared) = self.prepared.get(&key) {
            return Ok(prepared.clone());
        }
        // A conflict is made an error, so that COMMIT can be sent without waiting to hear of it.
        let text = match statement.must_change {
            true => &format!(
                "WITH changed AS ({} RETURNING 1) SELECT 1 / count(*) FROM changed",
                key.0
            ),
            false => statement.text,
        };
        let prepared = self.client.prepare_typed(text, &key.2).await?;
        if prepared.params().len() != key.2.len() {
            return Err("a statement lacks a value".into());
        }
        self.prepared.insert(key, prepared.clone());
        Ok(prepared)
    }

    pub async fn read(&mut self, query: &Statement) -> Result<Vec<Row>, Fault> {
        let prepared = self.prepare(query).await?;
        let values = Vec::from_iter(query.values.iter().map(|value| value as _));
        let rows = self.client.query(&prepared, &values).await?;
        Ok(rows.iter().map(values_of).collect::<Result<_, _>>()?)
    }
}

pub fn is_conflict(statement: &Statement, error: &tokio_postgres::Error) -> bool {
    statement.must_change && error.code() == Some(&SqlState::DIVISION_BY_ZERO)
}

fn values_of(row: &tokio_postgres::Row) -> Result<Row, tokio_postgres::Error> {
    let value = |(n, column): (usize, &tokio_postgres::Column)| match *column.type_() {
        Type::INT8 => row.try_get::<_, Option<i64>>(n).map(Value::from),
        Type::INT4 => row
            .try_get::<_, Option<i32>>(n)
            .map(|it| it.map(i64::from).into()),
        Type::BYTEA => row.try_get::<_, Option<Vec<u8>>>(n).map(Value::from),
        _ => row.try_get::<_, Option<String>>(n).map(Value::from),
    };
    row.columns().iter().enumerate().map(value).collect()
}

impl ToSql for Value {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Result<IsNull, Fault> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) => number.to_sql(kind, out),
            Self::Text(text) => text.to_sql(kind, out),
            Self::Blob(bytes) => bytes.to_sql(kind, out),
            Self::List(texts) => texts.to_sql(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}
