//! Keeping a match's games as records.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sternhalma::Record;

use super::game::MatchGame;
use super::settings::Settings;
use crate::text::printable;

fn path(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("{:04}.halma", index + 1))
}

/// Finds out, before any game is played, whether the games could be saved.
pub fn prepare(folder: &Path) -> anyhow::Result<()> {
    let cannot_save = || format!("cannot save games in {}", folder.display());
    fs::create_dir_all(folder).with_context(cannot_save)?;
    for entry in fs::read_dir(folder).with_context(cannot_save)? {
        let name = entry.with_context(cannot_save)?.file_name();
        let stem = name.to_str().and_then(|name| name.strip_suffix(".halma"));
        ensure!(
            stem.is_none_or(|stem| stem.parse::<usize>().is_err()),
            "{} already holds the games of a match; choose another folder",
            folder.display()
        );
    }
    let probe = path(folder, 0);
    File::create_new(&probe)
        .map(drop)
        .and_then(|()| fs::remove_file(&probe))
        .with_context(cannot_save)
}

pub fn write(folder: &Path, settings: &Settings, played: &MatchGame) -> anyhow::Result<()> {
    let (path, text) = (
        path(folder, played.index),
        record(settings, played)?.to_string(),
    );
    File::create_new(&path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot save {}", path.display()))
}

fn record(settings: &Settings, played: &MatchGame) -> anyhow::Result<Record> {
    let mut game = played.game.clone();
    // The rules have no forfeit. With two sides it is a resignation; with more, no result.
    if let (Some((seat, _)), 2) = (&played.forfeit, settings.sides()) {
        game.resign(played.seats[*seat].corner)?;
    }
    let mut record = Record::new(game);
    for seat in &played.seats {
        record.set_name(seat.corner, &settings.entrants[seat.entrant].name);
    }
    record.set_tag(
        "Round",
        &(played.index / settings.round_length() + 1).to_string(),
    )?;
    record.set_tag("Seed", &settings.seed.to_string())?;
    if let Some(forfeit) = played.describe_forfeit(settings) {
        record.set_tag("Forfeit", &printable(&forfeit))?;
    }
    if played.opening_length > 0 {
        record.set_comment(played.opening_length, "end of the opening");
    }
    Ok(record)
}
