//! The runner's side of UGI, for one running engine.

use std::time::{Duration, Instant};

use sternhalma::{Players, Rules};

use super::entrant::Entrant;
use super::fault::Fault;
use super::process::Process;
use super::settings::Settings;
use crate::lines::excerpt;
use crate::stop::Stop;

pub struct Client {
    process: Process,
    timeout: Duration,
    /// Whether the engine has a `Seed` option that the user left to us.
    takes_seed: bool,
}

/// An engine's move, and what it took.
pub struct Reply {
    pub text: String,
    pub stats: MoveStats,
}

#[derive(Clone, Copy, Default)]
pub struct MoveStats {
    pub time: Duration,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
}

impl Client {
    pub fn start(entrant: &Entrant, settings: &Settings, stop: &Stop) -> Result<Self, Fault> {
        let process = entrant
            .command()
            .and_then(|mut command| Process::spawn(&mut command, stop.clone()));
        let mut process = process.map_err(Fault::NotStarted)?;
        let mut offered = Vec::new();
        process.send("ugi");
        process.expect("ugiok", settings.timeout, |line| {
            offered.extend(option_name(line))
        })?;
        let is_offered = |name: &str| offered.iter().any(|other| other.eq_ignore_ascii_case(name));

        // The game comes first, since an engine may check its other options against it.
        let (rules, players) = (settings.start.rules(), settings.start.players());
        let mut options = Vec::new();
        if rules != Rules::default() {
            options.push(("Rules".to_owned(), rules.to_string()));
        }
        if players != Players::Two && is_offered("Players") {
            options.push(("Players".to_owned(), players.count().to_string()));
        }
        options.extend_from_slice(&entrant.options);
        for (name, value) in &options {
            if !is_offered(name) {
                return Err(Fault::UnknownOption(name.clone()));
            }
            process.send(format!("setoption name {name} value {value}"));
        }
        let mut refusal = None;
        process.send("isready");
        process.expect("readyok", settings.timeout, |line| {
            if let Some(reason) = line.strip_prefix("info string error") {
                refusal = Some(Fault::RefusedOption(excerpt(
                    reason.trim_start_matches([':', ' ']),
                )));
            }
        })?;
        let is_seeded = options
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case("Seed"));
        let takes_seed = is_offered("Seed") && !is_seeded;
        refusal.map_or(
            Ok(Self {
                process,
                timeout: settings.timeout,
                takes_seed,
            }),
            Err,
        )
    }

    pub fn new_game(&mut self, seed: u32) -> Result<(), Fault> {
        if self.takes_seed {
            self.process
                .send(format!("setoption name Seed value {seed}"));
        }
        self.prepare("uginewgame")
    }

    pub fn think(
        &mut self,
        position: &str,
        go: &str,
        deadline: Option<Duration>,
    ) -> Result<Reply, Fault> {
        self.prepare(position)?;
        let mut stats = MoveStats::default();
        let started = Instant::now();
        self.process.send(go);
        let timeout = deadline.unwrap_or(self.timeout);
        let answer = self.process.expect("bestmove", timeout, |line| {
            stats.depth = info_number(line, "depth").or(stats.depth);
            stats.nodes = info_number(line, "nodes").or(stats.nodes);
        });
        let answer = answer.map_err(|fault| match (fault, deadline) {
            (Fault::Late { .. }, Some(deadline)) => Fault::OutOfTime(deadline),
            (fault, _) => fault,
        })?;
        stats.time = started.elapsed();
        let text = answer
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .to_owned();
        Ok(Reply { text, stats })
    }

    /// Sends a line and waits until it has been taken in. That keeps its cost off the engine's
    /// clock, and discards any move that was sent out of turn.
    fn prepare(&mut self, line: &str) -> Result<(), Fault> {
        self.process.send(format!("{line}\nisready"));
        self.process
            .expect("readyok", self.timeout, |_| {})
            .map(drop)
    }

    pub fn quit(mut self) {
        self.process.send("quit");
        self.process.wait_briefly();
    }
}

fn option_name(line: &str) -> Option<String> {
    let mut words = line.split_whitespace();
    let is_option = words.next() == Some("option") && words.next() == Some("name");
    is_option.then(|| {
        words
            .take_while(|&word| word != "type")
            .collect::<Vec<_>>()
            .join(" ")
    })
}

fn info_number(line: &str, key: &str) -> Option<u64> {
    let words = line.strip_prefix("info ")?.split_whitespace();
    let mut from_key = words
        .take_while(|&word| word != "string")
        .skip_while(|&word| word != key);
    from_key.nth(1)?.parse().ok()
}
