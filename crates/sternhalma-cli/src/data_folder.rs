//! Where games are kept, and who may read them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use directories::ProjectDirs;
use sternhalma_server::private;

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

    /// A folder that the user named keeps its mode, but the terminal's games in it become private.
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let Some(named) = self.named() else {
            return usual().context("you have no home folder; name a data folder with --data");
        };
        make_terminal_games_private(named);
        Ok(named.to_owned())
    }
}

/// The local folder, because a database must not be copied about with a roaming profile.
fn usual() -> Option<PathBuf> {
    let folders = ProjectDirs::from("", "", "sternhalma")?;
    Some(folders.data_local_dir().to_owned())
}

/// The first release left it open to the computer's other users.
pub fn make_usual_private() {
    if let Some(folder) = usual() {
        make_private(&folder);
        make_terminal_games_private(&folder);
    }
}

pub fn terminal_folder(data_folder: &Path) -> PathBuf {
    data_folder.join("terminal")
}

pub fn game_file_name(number: u64) -> String {
    format!("game-{number}.halma")
}

pub fn game_number(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?;
    let number = name.strip_prefix("game-")?.strip_suffix(".halma")?;
    number.parse().ok()
}

fn make_terminal_games_private(data_folder: &Path) {
    let folder = terminal_folder(data_folder);
    make_private(&folder);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // A link leads to a file that is the user's own.
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && game_number(&entry.path()).is_some() {
            make_private(&entry.path());
        }
    }
}

/// What cannot be made private can still be used.
fn make_private(path: &Path) {
    let _ = private::restrict(path);
}
