//! `--database`, for the commands that can use PostgreSQL in place of the data folder.

use std::ffi::OsString;

use sternhalma_server::DatabaseUrl;

use crate::data_folder::DataFolder;

const VARIABLE: &str = "STERNHALMA_DATABASE";

#[derive(clap::Args)]
pub struct Database {
    /// Keep everything in PostgreSQL, as in postgres://user:password@host/database
    // Read as plain text, since an error from the parser would repeat it, password and all.
    #[arg(
        long,
        value_name = "URL",
        env = VARIABLE,
        hide_env_values = true
    )]
    database: Option<String>,
}

impl Database {
    pub fn url(&self) -> anyhow::Result<Option<DatabaseUrl>> {
        let text = self.database.as_deref().filter(|text| !text.is_empty());
        Ok(text.map(str::parse).transpose()?)
    }

    /// For a command that uses either the database or the folder.
    pub fn url_in_place_of(&self, data: &DataFolder) -> anyhow::Result<Option<DatabaseUrl>> {
        let url = self.url()?;
        anyhow::ensure!(
            url.is_none() || data.named().is_none(),
            "use --data or --database (which {VARIABLE} also sets), not both"
        );
        Ok(url)
    }
}

/// For a command that knows only data folders, which a site on PostgreSQL does not use.
pub fn check_unused(data: &DataFolder, instead: &str) -> anyhow::Result<()> {
    let is_set = std::env::var_os(VARIABLE).is_some_and(|url| !url.is_empty());
    anyhow::ensure!(
        !is_set || data.named().is_some(),
        "{VARIABLE} is set, so the games are in PostgreSQL; use {instead}, or name a data folder with --data"
    );
    Ok(())
}

/// An address anywhere but after `--database` would be repeated, password and all, or be taken for a path.
pub fn check_no_stray_address(words: &[OsString]) -> anyhow::Result<()> {
    let is_stray = |pair: &[OsString]| {
        let word = pair[1].to_string_lossy();
        let is_address = word.contains("postgres://") || word.contains("postgresql://");
        is_address && pair[0] != "--database" && !word.starts_with("--database=")
    };
    anyhow::ensure!(
        !words.windows(2).any(is_stray),
        "a database's address must follow --database"
    );
    Ok(())
}
