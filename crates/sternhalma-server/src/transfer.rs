use std::path::Path;

use crate::error::Error;
use crate::folder::Folder;
use crate::store::{DatabaseUrl, copy_games, database_in};

/// Copies all that the data folder `data` holds into PostgreSQL, and returns the number of games.
///
/// It copies everything or nothing, and the folder keeps its games. It is marked as moved, so that
/// nothing goes on using it by mistake.
///
/// # Errors
///
/// If a server is using the folder, since its later moves would be left behind, or if the database
/// is in use or is not empty.
pub async fn move_to_postgres(data: impl AsRef<Path>, url: &DatabaseUrl) -> Result<u64, Error> {
    let file = database_in(data.as_ref());
    if !file.is_file() {
        return Err(Error::NoDatabase(file));
    }
    let folder = Folder::claim(data.as_ref()).await?;
    let games = copy_games(&file, url).await?;
    folder.mark_moved(url);
    Ok(games)
}
