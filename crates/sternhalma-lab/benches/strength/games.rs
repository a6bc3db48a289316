//! The measures that `sternhalma match` takes.

use serde::Deserialize;

use crate::programs::{output_of, sternhalma, yardstick};
use crate::results::{Check, Results};
use crate::settings::Settings;

const TABLE_SIZES: [usize; 4] = [2, 3, 4, 6];
const LEVEL_STEP_FLOOR: f64 = 0.65;
const TIME_TOLERANCE: f64 = 1.05;
/// Enough that a pause of the machine forfeits no game. Our own mean time is checked apart from it.
const MARGIN_MS: u32 = 1000;
const MOST_MEAN_MOVES: f64 = 60.0;

#[derive(Deserialize)]
struct Report {
    games: usize,
    mean_moves: f64,
    endings: Endings,
    engines: Vec<Standing>,
}

#[derive(Deserialize)]
struct Endings {
    filled: usize,
    stalled: usize,
    forfeited: usize,
}

#[derive(Deserialize)]
struct Standing {
    wins: usize,
    score: f64,
    score_interval: [f64; 2],
    elo: Option<f64>,
    mean_ms: f64,
}

impl Report {
    /// The first engine's result, with the time that it and the last engine really took.
    fn score(&self) -> String {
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

    fn mishaps(&self) -> String {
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
    fn at_least(&self, figure: f64, floor: f64) -> Check {
        (
            format!("{:.0}%", 100.0 * floor),
            figure >= floor && self.endings.forfeited == 0,
        )
    }

    /// A score counts only if our engine kept to its time, give or take the pipes' delay.
    fn in_time(&self, (floor, is_met): Check, movetime: u32) -> Check {
        let is_punctual = self.engines[0].mean_ms <= TIME_TOLERANCE * f64::from(movetime);
        (floor, is_met && is_punctual)
    }

    fn decided(&self) -> usize {
        self.endings.filled + self.endings.stalled
    }
}

struct Match<'a> {
    folder: String,
    players: usize,
    rules: &'a str,
    games: usize,
    cores_per_game: usize,
    engines: &'a [&'a [&'a str]],
}

impl<'a> Match<'a> {
    fn new(folder: String, players: usize, games: usize, engines: &'a [&'a [&'a str]]) -> Self {
        Self {
            folder,
            players,
            rules: "",
            games,
            cores_per_game: 1,
            engines,
        }
    }

    fn play(&self, settings: &Settings) -> anyhow::Result<Report> {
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

fn yardstick_key() -> anyhow::Result<String> {
    Ok(format!("cmd={}", yardstick()?.display()))
}

/// The keys for a level. Below 8 the time is never reached, because nodes limit the search.
fn level_keys(level: u8) -> [String; 2] {
    let movetime = if level == 8 { 1000 } else { 60_000 };
    [
        format!("option.Level={level}"),
        format!("movetime={movetime}"),
    ]
}

pub fn duel(
    settings: &Settings,
    results: &mut Results,
    movetime: u32,
    floor: Option<f64>,
) -> anyhow::Result<()> {
    let engines: &[&[&str]] = &[
        &[&format!("movetime={movetime}")],
        &[&yardstick_key()?, "movetime=100"],
    ];
    let report = Match::new(format!("duel-{movetime}ms"), 2, 400, engines).play(settings)?;
    results.row(
        &format!("Two players, {movetime} ms a move against the yardstick's 100 ms"),
        &report.score(),
        floor
            .map(|floor| report.in_time(report.at_least(report.engines[0].score, floor), movetime)),
    );
    Ok(())
}

pub fn tables(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let engines: &[&[&str]] = &[&["movetime=20"], &[&yardstick_key()?, "movetime=20"]];
    for (players, floor) in [(3, 0.70), (4, 0.60), (6, 0.45)] {
        let report =
            Match::new(format!("table-{players}"), players, 300, engines).play(settings)?;
        let won = report.engines[0].wins as f64 / report.games as f64;
        results.row(
            &format!("One seat of {players} against yardsticks, 20 ms each"),
            &report.score(),
            Some(report.in_time(report.at_least(won, floor), 20)),
        );
    }
    Ok(())
}

pub fn levels(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for level in 2..=8 {
        let (upper, lower) = (level_keys(level), level_keys(level - 1));
        let engines: &[&[&str]] = &[&[&upper[0], &upper[1]], &[&lower[0], &lower[1]]];
        let games = if level == 8 { 40 } else { 100 };
        let report = Match::new(format!("level-{level}"), 2, games, engines).play(settings)?;
        results.row(
            &format!("Level {level} against level {}", level - 1),
            &report.score(),
            Some(report.at_least(report.engines[0].score, LEVEL_STEP_FLOOR)),
        );
    }
    Ok(())
}

pub fn threads(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let engines: &[&[&str]] = &[&["option.Threads=2", "movetime=20"], &["movetime=20"]];
    let duel = Match {
        cores_per_game: 2,
        ..Match::new("threads".to_owned(), 2, 200, engines)
    };
    results.row(
        "Two threads against one, 20 ms a move",
        &duel.play(settings)?.score(),
        None,
    );
    Ok(())
}

pub fn finish(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for level in 1..=7 {
        let keys = level_keys(level);
        let engines: &[&[&str]] = &[&[&keys[0], &keys[1]]];
        let (mut figures, mut all_decided) = (Vec::new(), true);
        for players in TABLE_SIZES {
            let folder = format!("finish-{level}-{players}");
            let report = Match::new(folder, players, 20, engines).play(settings)?;
            all_decided &= report.decided() == report.games;
            let (decided, games, moves) = (report.decided(), report.games, report.mean_moves);
            figures.push(format!(
                "{decided} of {games} ({moves:.0} moves{})",
                report.mishaps()
            ));
        }
        results.row(
            &format!("Level {level}: games with a winner at 2, 3, 4 and 6 seats"),
            &figures.join(", "),
            Some(("all".to_owned(), all_decided)),
        );
    }
    Ok(())
}

pub fn quick(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for players in TABLE_SIZES {
        let report = Match::new(format!("quick-{players}"), players, 200, &[&["nodes=2000"]])
            .play(settings)?;
        let (decided, games, moves) = (report.decided(), report.games, report.mean_moves);
        results.row(
            &format!("Games with a winner at {players} seats, 2,000 nodes a move"),
            &format!(
                "{decided} of {games}, in {moves:.1} moves a player{}",
                report.mishaps()
            ),
            Some((
                format!("all, in at most {MOST_MEAN_MOVES}"),
                decided == games && moves <= MOST_MEAN_MOVES,
            )),
        );
    }
    Ok(())
}

pub fn teams(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for (players, rules) in [
        (4, "teams=2"),
        (6, "teams=2"),
        (6, "teams=3"),
        (3, "pegs=15"),
    ] {
        let folder = format!("{}-{players}", rules.replace('=', "-"));
        let games = Match {
            rules,
            ..Match::new(folder, players, 100, &[&["nodes=2000"]])
        };
        let report = games.play(settings)?;
        let (filled, games, moves) = (report.endings.filled, report.games, report.mean_moves);
        results.row(
            &format!("Games won by filling at {players} seats with {rules}, 2,000 nodes a move"),
            &format!(
                "{filled} of {games}, in {moves:.1} moves a player{}",
                report.mishaps()
            ),
            Some(("all".to_owned(), filled == games)),
        );
    }
    Ok(())
}
