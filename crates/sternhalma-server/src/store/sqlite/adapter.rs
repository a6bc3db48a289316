//! Running a [`Statement`] on SQLite.

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ToSql, params_from_iter};
use sternhalma_table::protocol::to_json;

use crate::store::sql::{Row, Statement, Value};

impl ToSql for Value {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Null => rusqlite::types::Null.to_sql(place),
            Self::Integer(number) => number.to_sql(place),
            Self::Text(text) => text.to_sql(place),
            Self::Blob(bytes) => bytes.to_sql(place),
            Self::List(texts) => to_json(texts).to_sql(place),
        }
    }
}

fn translate(statement: &Statement) -> String {
    let mut text = statement.text.replace('$', "?");
    for (value, n) in statement.values.iter().zip(1..) {
        if let Value::List(_) = value {
            let listed = format!("IN (SELECT value FROM json_each(?{n}))");
            text = text.replace(&format!("= ANY(?{n})"), &listed);
        }
    }
    text
}

pub fn read(db: &Connection, query: &Statement) -> rusqlite::Result<Vec<Row>> {
    let mut rows = Vec::new();
    each_row(db, &translate(query), &query.values, |row| {
        rows.push(row);
        true
    })?;
    Ok(rows)
}

/// Returns false if it had to change a row and did not.
pub fn execute(db: &Connection, statement: &Statement) -> rusqlite::Result<bool> {
    read(db, statement)?;
    Ok(!statement.must_change || db.changes() > 0)
}

/// It stops if `take` returns false.
pub fn each_row(
    db: &Connection,
    text: &str,
    values: &[Value],
    mut take: impl FnMut(Row) -> bool,
) -> rusqlite::Result<()> {
    let mut prepared = db.prepare_cached(text)?;
    let columns = prepared.column_count();
    let mut rows = prepared.query(params_from_iter(values))?;
    while let Some(row) = rows.next()? {
        let value = |column| match row.get_ref(column)? {
            ValueRef::Null => Ok(Value::Null),
            ValueRef::Text(_) => row.get(column).map(Value::Text),
            ValueRef::Blob(bytes) => Ok(Value::Blob(bytes.to_vec())),
            _ => row.get(column).map(Value::Integer),
        };
        if !take((0..columns).map(value).collect::<Result<_, _>>()?) {
            break;
        }
    }
    Ok(())
}
