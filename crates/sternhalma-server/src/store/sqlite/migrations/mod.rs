//! The steps from each format of the database to the next. Once released, a step never changes.

mod format_3;
mod legacy_text;
mod reshape;

use rusqlite::Connection;

use crate::store::sql::TABLES;

/// The first that was released.
pub const FIRST_FORMAT: u32 = 2;

/// `format` is 0 for an empty file.
pub fn upgrade(db: &Connection, format: u32) -> rusqlite::Result<()> {
    if format == 0 {
        return db.execute_batch(TABLES);
    }
    format_3::upgrade(db)?;
    reshape::upgrade(db)
}
