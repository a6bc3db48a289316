//! An engine as the command line describes it.

use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches};

const DEFAULT_MOVETIME: u32 = 100;

/// The `KEY=VALUE` words after each `--engine`, which clap's derive would merge into one list.
pub struct EngineArgs(Vec<Vec<String>>);

impl clap::Args for EngineArgs {
    fn augment_args(command: clap::Command) -> clap::Command {
        let engine = Arg::new("engine")
            .long("engine")
            .value_name("KEY=VALUE")
            .num_args(0..)
            .action(ArgAction::Append)
            .required(true)
            .help("An engine and its settings (see below). The last one fills the remaining seats");
        command.arg(engine)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for EngineArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let engines = matches
            .get_occurrences::<String>("engine")
            .into_iter()
            .flatten();
        Ok(Self(
            engines.map(|words| words.cloned().collect()).collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl EngineArgs {
    /// The entrants, with distinct names and enough seats between them to fill the `table`.
    pub fn entrants(&self, each: &[String], table: usize) -> anyhow::Result<Vec<Entrant>> {
        let mut entrants: Vec<Entrant> = Vec::new();
        let mut taken = 0;
        for (number, words) in (1..).zip(&self.0) {
            let is_last = number == self.0.len();
            let seats = if is_last {
                table.saturating_sub(taken).max(1)
            } else {
                1
            };
            let mut entrant =
                Entrant::parse(each, words, seats).with_context(|| format!("engine {number}"))?;
            while entrants.iter().any(|other| other.name == entrant.name) {
                entrant.name += &format!(" #{number}");
            }
            taken += entrant.seats;
            entrants.push(entrant);
        }
        ensure!(
            taken == table,
            "the engines take {taken} seats, but the table has {table}"
        );
        Ok(entrants)
    }
}

/// What an engine may spend on a move. Times are in milliseconds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Limit {
    pub movetime: Option<u32>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub time: Option<u32>,
    pub inc: Option<u32>,
}

impl Limit {
    /// The limit as `go` spells it, apart from the clock.
    pub fn go_words(&self) -> String {
        let limits = [
            ("movetime", self.movetime.map(u64::from)),
            ("nodes", self.nodes),
            ("depth", self.depth.map(u64::from)),
        ];
        let words = limits.map(|(key, value)| Some(format!(" {key} {}", value?)));
        words.into_iter().flatten().collect()
    }
}

pub fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

fn positive<N: FromStr + PartialOrd + From<u8>>(text: &str) -> anyhow::Result<N> {
    let number = text.parse().ok().filter(|number| *number > N::from(0));
    number.context("expected a whole number above 0")
}

#[derive(Default)]
pub struct Entrant {
    pub name: String,
    pub seats: usize,
    pub limit: Limit,
    pub options: Vec<(String, String)>,
    /// The engine's program, unless it is this one.
    program: Option<PathBuf>,
    arguments: Vec<String>,
}

impl Entrant {
    fn parse(each: &[String], own: &[String], seats: usize) -> anyhow::Result<Self> {
        let mut entrant = Self {
            seats,
            ..Self::default()
        };
        for word in each.iter().chain(own) {
            entrant.set(word).with_context(|| word.clone())?;
        }
        let limit = &mut entrant.limit;
        ensure!(
            limit.time.is_some() || limit.inc.is_none(),
            "inc needs a time"
        );
        if *limit == Limit::default() {
            limit.movetime = Some(DEFAULT_MOVETIME);
        }
        if entrant.name.is_empty() {
            entrant.name = entrant.describe(own);
        }
        Ok(entrant)
    }

    fn set(&mut self, word: &str) -> anyhow::Result<()> {
        let (key, value) = word.split_once('=').context("expected KEY=VALUE")?;
        // A line break would smuggle a command to the engine.
        ensure!(
            !word.contains(char::is_control),
            "control characters are not allowed"
        );
        ensure!(
            key != "cmd" || !value.is_empty(),
            "expected a program's path"
        );
        match key {
            "cmd" => self.program = Some(value.into()),
            "arg" => self.arguments.push(value.to_owned()),
            "name" => self.name = value.to_owned(),
            "seats" => self.seats = positive::<u32>(value)? as usize,
            "movetime" => self.limit.movetime = Some(positive(value)?),
            "nodes" => self.limit.nodes = Some(positive(value)?),
            "depth" => self.limit.depth = Some(positive(value)?),
            "time" => self.limit.time = Some(positive(value)?),
            "inc" => self.limit.inc = Some(value.parse().ok().context("expected a whole number")?),
            _ => {
                let Some(name) = key.strip_prefix("option.") else {
                    bail!(
                        "the keys are cmd, arg, name, seats, movetime, nodes, depth, time, inc and option.NAME"
                    );
                };
                ensure!(
                    !name.eq_ignore_ascii_case("Rules"),
                    "set the rules with --rules"
                );
                self.options
                    .retain(|(other, _)| !other.eq_ignore_ascii_case(name));
                self.options.push((name.to_owned(), value.to_owned()));
            }
        }
        Ok(())
    }

    /// A name made of the program's and of the settings that are this engine's own.
    fn describe(&self, own: &[String]) -> String {
        let stem = self.program.as_ref().and_then(|path| path.file_stem());
        let program = stem.map_or("sternhalma".into(), |stem| stem.to_string_lossy());
        let settings = own
            .iter()
            .filter(|word| {
                !["cmd=", "arg=", "seats="]
                    .iter()
                    .any(|key| word.starts_with(key))
            })
            .map(|word| word.trim_start_matches("option."));
        [&*program]
            .into_iter()
            .chain(settings)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn command(&self) -> std::io::Result<Command> {
        let mut command = match &self.program {
            Some(program) => Command::new(program),
            None => Command::new(std::env::current_exe()?),
        };
        if self.program.is_none() {
            command.arg("engine");
        }
        command.args(&self.arguments);
        Ok(command)
    }
}
