//! `sternhalma restore`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use sternhalma_server::{DamagedGames, Error};

use crate::data_folder::DataFolder;
use crate::{database, text, wording};

/// Check a backup, and make a data folder of it
#[derive(clap::Args)]
#[command(after_help = "\
Stop the server first. A folder that already has games is refused.

Example:
  sternhalma restore christmas.db --data /var/lib/sternhalma")]
pub struct Args {
    /// A file that `sternhalma backup` made
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
    /// If some of its games are damaged, restore the others
    #[arg(long)]
    without_damaged: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    database::check_unused(&args.data, "pg_restore")?;
    let damaged = match args.without_damaged {
        true => DamagedGames::LeaveOut,
        false => DamagedGames::Refuse,
    };
    let folder = args.data.path()?;
    let games = match sternhalma_server::restore(&args.file, &folder, damaged) {
        Err(error @ Error::FlawedBackup(..)) => {
            bail!("{error}. Nothing was restored; add --without-damaged to restore what is sound")
        }
        restored => wording::count(restored? as usize, "game"),
    };
    let folder = text::printable(&folder.to_string_lossy());
    Ok(writeln!(io::stdout(), "Restored {games} in {folder}")?)
}
