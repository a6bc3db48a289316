use std::path::Path;

use crate::error::Error;
use crate::folder::Folder;
use crate::store::{DatabaseUrl, copy_games, database_in};

/// Copies all that the data folder `data` holds into PostgreSQL, and returns the number of games.
///
/// It copies everything or nothing, and the folder keeps its games.
///
/// # Errors
///
/// If a server is using the folder, since its later moves would be left behind, or if the database
/// already has games.
pub async fn move_to_postgres(data: impl AsRef<Path>, url: &DatabaseUrl) -> Result<u64, Error> {
    let file = database_in(data.as_ref());
    if !file.is_file() {
        return Err(Error::NoDatabase(file));
    }
    let _folder = Folder::claim(data.as_ref()).await?;
    copy_games(&file, url).await
}
