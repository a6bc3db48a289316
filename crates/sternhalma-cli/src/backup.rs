//! `sternhalma backup`

use std::io::{self, Write};
use std::path::PathBuf;

use crate::data_folder::DataFolder;
use crate::{text, wording};

/// Copy the server's games into a file, even while it is running
#[derive(clap::Args)]
#[command(after_help = "\
To restore a backup, stop the server and put the file in an empty data folder as games.db.

Example:
  sternhalma backup christmas.db")]
pub struct Args {
    /// The file to make; one that exists is never replaced
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let games = sternhalma_server::backup(args.data.path()?, &args.file)?;
    let games = wording::count(games as usize, "game");
    let file = text::printable(&args.file.to_string_lossy());
    Ok(writeln!(io::stdout(), "Saved {games} in {file}")?)
}
