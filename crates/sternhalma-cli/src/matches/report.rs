//! The result of a match, as JSON or for reading.

use std::fmt;

use serde::Serialize;

use super::sprt::{Hypothesis, Status};
use super::tally::{Endings, Tally};
use crate::text::printable;
use crate::wording::count;

#[derive(Serialize)]
pub struct Report {
    players: usize,
    rules: String,
    seed: u64,
    games: usize,
    rounds: usize,
    interrupted: bool,
    seconds: f64,
    mean_moves: f64,
    endings: Endings,
    engines: Vec<Standing>,
    sprt: Option<Status>,
}

#[derive(Serialize)]
pub struct Standing {
    name: String,
    seats: usize,
    wins: usize,
    forfeits: usize,
    score: f64,
    score_interval: [f64; 2],
    elo: Option<f64>,
    elo_interval: [Option<f64>; 2],
    mean_ms: f64,
    max_ms: f64,
    mean_depth: Option<f64>,
    mean_nodes: Option<f64>,
}

impl Report {
    pub fn new(tally: &Tally) -> Self {
        let settings = tally.settings;
        Self {
            players: settings.seats(),
            rules: settings.start.rules().to_string(),
            seed: settings.seed,
            games: tally.games,
            rounds: tally.games / settings.round_length(),
            interrupted: !tally.is_complete(),
            seconds: tally.started.elapsed().as_secs_f64(),
            mean_moves: tally.moves as f64 / (tally.games * settings.seats()) as f64,
            endings: tally.endings,
            engines: (0..settings.entrants.len())
                .map(|entrant| Standing::new(tally, entrant))
                .collect(),
            sprt: tally.sprt(),
        }
    }
}

impl Standing {
    pub fn new(tally: &Tally, entrant: usize) -> Self {
        let (totals, scale) = (&tally.entrants[entrant], tally.scale(entrant));
        let (score, score_interval) = (totals.rounds.mean(), totals.rounds.interval());
        let is_alone = tally.entrants.len() == 1;
        let elo = |score| scale.elo(score).filter(|_| !is_alone);
        Self {
            name: tally.settings.entrants[entrant].name.clone(),
            seats: tally.settings.entrants[entrant].seats,
            wins: totals.wins,
            forfeits: totals.forfeits,
            score,
            score_interval,
            elo: elo(score),
            elo_interval: score_interval.map(elo),
            mean_ms: totals.millis.mean().unwrap_or(0.0),
            max_ms: totals.millis.max,
            mean_depth: totals.depths.mean(),
            mean_nodes: totals.nodes.mean(),
        }
    }

    /// The score and the rating, each with its interval.
    pub fn strength(&self) -> String {
        let [low, high] = self.score_interval;
        let elo = |elo: Option<f64>, score: f64| match elo {
            Some(elo) => format!("{:+}", elo.round() as i64),
            None if score > 0.5 => "+inf".to_owned(),
            None => "-inf".to_owned(),
        };
        format!(
            "{:.1}% ({:.1} to {:.1}), {} Elo ({} to {})",
            100.0 * self.score,
            100.0 * low,
            100.0 * high,
            elo(self.elo, self.score),
            elo(self.elo_interval[0], low),
            elo(self.elo_interval[1], high),
        )
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, has_rivals: bool) -> fmt::Result {
        write!(f, "\n\n{}", printable(&self.name))?;
        if self.seats > 1 {
            write!(f, ", in {} seats", self.seats)?;
        }
        if has_rivals {
            write!(f, "\n  Score   {}, at 95% confidence", self.strength())?;
        }
        write!(
            f,
            "\n  Games   {} won on the board, {} forfeited",
            self.wins, self.forfeits
        )?;
        write!(
            f,
            "\n  A move  {:.2} ms (longest {:.2})",
            self.mean_ms, self.max_ms
        )?;
        if let Some(depth) = self.mean_depth {
            write!(f, ", depth {depth:.1}")?;
        }
        if let Some(nodes) = self.mean_nodes {
            write!(f, ", {nodes:.0} nodes")?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            players,
            seed,
            games,
            rounds,
            seconds,
            mean_moves,
            ..
        } = self;
        let Endings {
            filled,
            stalled,
            drawn,
            forfeited,
        } = self.endings;
        let rules = if self.rules.is_empty() {
            "standard rules"
        } else {
            &self.rules
        };
        if self.interrupted {
            writeln!(
                f,
                "The match was interrupted. These are the rounds that had finished."
            )?;
        }
        writeln!(
            f,
            "Games    {games} from {} (seed {seed}), in {seconds:.1} s",
            count(*rounds, "opening")
        )?;
        writeln!(f, "Table    {players} players, {rules}")?;
        writeln!(f, "Length   {mean_moves:.1} moves a player")?;
        write!(
            f,
            "Endings  {filled} filled, {stalled} stalled, {drawn} drawn, {forfeited} forfeited"
        )?;
        for standing in &self.engines {
            standing.write(f, self.engines.len() > 1)?;
        }
        if let Some(Status {
            test,
            llr,
            bounds: [lower, upper],
            accepted,
        }) = &self.sprt
        {
            let verdict = match accepted {
                Some(Hypothesis::H0) => "H0 accepted",
                Some(Hypothesis::H1) => "H1 accepted",
                None => "undecided",
            };
            write!(
                f,
                "\n\nSPRT of H0 {:+} Elo against H1 {:+} Elo: ",
                test.elo0, test.elo1
            )?;
            write!(
                f,
                "{verdict}, LLR {llr:.2} (bounds {lower:.2} and {upper:.2})"
            )?;
        }
        Ok(())
    }
}
