//! Where games are kept.

use std::path::{Path, PathBuf};

use anyhow::Context;
use directories::ProjectDirs;

#[derive(clap::Args)]
pub struct DataFolder {
    /// The folder that holds the games [default: `sternhalma` in your data folder]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn named(&self) -> Option<&Path> {
        self.data.as_deref()
    }

    pub fn path(&self) -> anyhow::Result<PathBuf> {
        // The local folder, because a database must not be copied about with a roaming profile.
        let usual = || {
            Some(
                ProjectDirs::from("", "", "sternhalma")?
                    .data_local_dir()
                    .to_owned(),
            )
        };
        self.data
            .clone()
            .or_else(usual)
            .context("you have no home folder; name a data folder with --data")
    }
}
