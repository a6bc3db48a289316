//! Statements and values that mean the same to both stores.
//!
//! Write parameters as `$1`, a test against a list as `= ANY($1)`, and a sum as
//! `CAST(sum(x) AS BIGINT)`. There are no booleans.

use sternhalma_table::{GameId, Name, PlayerId, Timestamp};

/// The tables of the present format.
pub const TABLES: &str = include_str!("tables.sql");
pub const FORMAT: u32 = 3;

macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::Statement::new($text, vec![$($value.into()),*])
    };
}
pub(crate) use sql;

#[derive(Clone)]
pub struct Statement {
    pub(super) text: &'static str,
    pub(super) values: Vec<Value>,
    pub(super) must_change: bool,
}

impl Statement {
    pub fn new(text: &'static str, values: Vec<Value>) -> Self {
        Self {
            text,
            values,
            must_change: false,
        }
    }

    /// The size of its texts and blobs.
    pub fn bytes(&self) -> usize {
        let size = |value: &Value| match value {
            Value::Text(text) => text.len(),
            Value::Blob(bytes) => bytes.len(),
            _ => 0,
        };
        self.values.iter().map(size).sum()
    }

    /// If it changes no row, its whole commit is undone as a conflict.
    pub fn must_change(mut self) -> Self {
        self.must_change = true;
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Null,
    Integer(i64),
    Text(String),
    Blob(Vec<u8>),
    List(Vec<String>),
}

pub type Row = Vec<Value>;

macro_rules! to_value {
    ($($type:ty: |$it:ident| $value:expr;)+) => {$(
        impl From<$type> for Value {
            fn from($it: $type) -> Self {
                $value
            }
        }
    )+};
}

to_value! {
    i64: |it| Self::Integer(it);
    u32: |it| Self::Integer(it.into());
    usize: |it| Self::Integer(it.try_into().unwrap_or(i64::MAX));
    Timestamp: |it| Self::Integer(it.millis());
    PlayerId: |it| Self::Integer(it.0);
    String: |it| Self::Text(it);
    &str: |it| Self::Text(it.to_owned());
    GameId: |it| Self::Text(it.into());
    Vec<u8>: |it| Self::Blob(it);
    &[GameId]: |it| Self::List(it.iter().map(|&id| id.into()).collect());
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// `None` means that the database holds what no server wrote.
pub trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! from_value {
    ($($type:ty: $variant:ident($it:ident) => $read:expr;)+) => {$(
        impl FromValue for $type {
            fn from_value(value: Value) -> Option<Self> {
                let Value::$variant($it) = value else { return None };
                $read
            }
        }
    )+};
}

from_value! {
    i64: Integer(it) => Some(it);
    u32: Integer(it) => it.try_into().ok();
    Timestamp: Integer(it) => Some(Self::from_millis(it));
    PlayerId: Integer(it) => Some(Self(it));
    String: Text(it) => Some(it);
    Name: Text(it) => Self::parse(&it).ok()?;
    GameId: Text(it) => it.parse().ok();
    Vec<u8>: Blob(it) => Some(it);
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Null => Some(None),
            value => T::from_value(value).map(Some),
        }
    }
}

/// A tuple, or one value for a row of one column.
pub trait FromRow: Sized {
    fn from_row(row: Row) -> Option<Self>;
}

impl<T: FromValue> FromRow for T {
    fn from_row(mut row: Row) -> Option<Self> {
        T::from_value(row.pop()?)
    }
}

macro_rules! from_row {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: FromValue, $($rest: FromValue),+> FromRow for ($first, $($rest),+) {
            fn from_row(row: Row) -> Option<Self> {
                let mut row = row.into_iter();
                Some(($first::from_value(row.next()?)?, $($rest::from_value(row.next()?)?),+))
            }
        }
        from_row!($($rest)+);
    };
}

from_row!(A B C D E F G H I J K L);
