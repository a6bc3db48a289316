//! `--database`, for the commands that can use PostgreSQL in place of the data folder.

use sternhalma_server::DatabaseUrl;

#[derive(clap::Args)]
pub struct Database {
    /// Keep everything in PostgreSQL, as in postgres://user:password@host/database
    // Read as plain text, since an error from the parser would repeat it, password and all.
    #[arg(
        long,
        value_name = "URL",
        env = "STERNHALMA_DATABASE",
        hide_env_values = true
    )]
    database: Option<String>,
}

impl Database {
    pub fn url(&self) -> anyhow::Result<Option<DatabaseUrl>> {
        let text = self.database.as_deref().filter(|text| !text.is_empty());
        Ok(text.map(str::parse).transpose()?)
    }
}
