//! Runs `sternhalma match`, and reads its report.

use serde::Deserialize;

use crate::programs::{output_of, sternhalma};
use crate::results::Check;
use crate::settings::Settings;

const TIME_TOLERANCE: f64 = 1.05;
/// Enough that a pause of the machine forfeits no game. Our own mean time is checked apart from it.
const MARGIN_MS: u32 = 1000;

#[derive(Deserialize)]
pub struct Report {
    pub games: usize,
    pub mean_moves: f64,
    pub endings: Endings,
    pub engines: Vec<Standing>,
}

#[derive(Deserialize)]
pub struct Endings {
    pub filled: usize,
    stalled: usize,
    pub forfeited: usize,
}

#[derive(Deserialize)]
pub struct Standing {
    pub wins: usize,
    pub score: f64,
    pub score_interval: [f64; 2],
    elo: Option<f64>,
    pub mean_ms: f64,
}

impl Report {
    /// The first engine's result, with the time that it and the last engine really took.
    pub fn score(&self) -> String {
        let (ours, theirs) = (&self.engines[0], &self.engines[self.engines.len() - 1]);
        let [low, high] = ours.score_interval.map(|score| 100.0 * score);
        let elo = ours
            .elo
            .map_or(String::new(), |elo| format!(", {elo:+.0} Elo"));
        format!(
            "{:.1}% ({low:.1} to {high:.1}){elo}; won {} of {}; {:.1} against {:.1} ms a move{}",
            100.0 * ours.score,
            ours.wins,
            self.games,
            ours.mean_ms,
            theirs.mean_ms,
            self.mishaps(),
        )
    }

    pub fn mishaps(&self) -> String {
        let counts = [
            (self.endings.stalled, "stalled"),
            (self.endings.forfeited, "forfeited"),
        ];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        counts
            .map(|(count, what)| format!("; {count} {what}"))
            .collect()
    }

    /// A forfeit by either side spoils the measurement.
    pub fn at_least(&self, figure: f64, floor: f64) -> Check {
        (
            format!("{:.0}%", 100.0 * floor),
            figure >= floor && self.endings.forfeited == 0,
        )
    }

    /// A score counts only if our engine kept to its time, give or take the pipes' delay.
    pub fn in_time(&self, (floor, is_met): Check, movetime: u32) -> Check {
        let is_punctual = self.engines[0].mean_ms <= TIME_TOLERANCE * f64::from(movetime);
        (floor, is_met && is_punctual)
    }

    pub fn decided(&self) -> usize {
        self.endings.filled + self.endings.stalled
    }
}

pub struct Match<'a> {
    pub folder: String,
    pub players: usize,
    pub rules: &'a str,
    pub games: usize,
    pub cores_per_game: usize,
    pub engines: &'a [&'a [&'a str]],
}

impl<'a> Match<'a> {
    pub fn new(folder: String, players: usize, games: usize, engines: &'a [&'a [&'a str]]) -> Self {
        Self {
            folder,
            players,
            rules: "",
            games,
            cores_per_game: 1,
            engines,
        }
    }

    pub fn play(&self, settings: &Settings) -> anyhow::Result<Report> {
        eprintln!("{}", self.folder);
        let concurrency = (settings.concurrency / self.cores_per_game).max(1);
        let mut command = sternhalma()?;
        command.args([
            "match".to_owned(),
            "--json".to_owned(),
            format!("--players={}", self.players),
            format!("--rules={}", self.rules),
            format!("--games={}", settings.scaled(self.games)),
            format!("--concurrency={concurrency}"),
            format!("--seed={}", settings.seed),
            format!("--margin={MARGIN_MS}"),
        ]);
        if let Some(folder) = &settings.save {
            command.arg("--save").arg(folder.join(&self.folder));
        }
        for &engine in self.engines {
            command.arg("--engine").args(engine);
        }
        Ok(serde_json::from_str(&output_of(&mut command)?)?)
    }
}

/// The keys for a level. Below 8 the time is never reached, because nodes limit the search.
pub fn level_keys(level: u8, top_movetime: u32) -> [String; 2] {
    let movetime = if level == 8 { top_movetime } else { 60_000 };
    [
        format!("option.Level={level}"),
        format!("movetime={movetime}"),
    ]
}
