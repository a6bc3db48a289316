//! The steps from each format of the database to the next. Once released, a step never changes.

mod format_3;
mod legacy_text;

use rusqlite::Connection;

/// The first that was released.
pub const FIRST_FORMAT: u32 = 2;
pub const FORMAT: u32 = 3;

/// `format` is 0 for an empty file.
pub fn upgrade(db: &Connection, format: u32) -> rusqlite::Result<()> {
    if format < 2 {
        db.execute_batch(include_str!("format_2.sql"))?;
    }
    if format < 3 {
        format_3::upgrade(db)?;
    }
    Ok(())
}
