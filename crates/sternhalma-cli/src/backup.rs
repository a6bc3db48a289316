//! `sternhalma backup`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use sternhalma_server::Error;

use crate::data_folder::DataFolder;
use crate::{database, text, wording};

/// Copy the server's games into a file, even while it is running
#[derive(clap::Args)]
#[command(after_help = "\
Every game is checked. If some are damaged, they are named and the exit status is 1, but the file is
kept. `sternhalma restore` makes a data folder of a backup.

Example:
  sternhalma backup christmas.db")]
pub struct Args {
    /// The file to make; one that exists is never replaced
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    database::check_unused(&args.data, "pg_dump")?;
    let games = match sternhalma_server::backup(args.data.path()?, &args.file) {
        Err(error @ Error::FlawedBackup(..)) => {
            bail!("{error}. The file was kept, since it holds all that is sound")
        }
        saved => wording::count(saved? as usize, "game"),
    };
    let file = text::printable(&args.file.to_string_lossy());
    Ok(writeln!(io::stdout(), "Saved {games} in {file}")?)
}
