//! An engine as the command line describes it.

use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::limit::{Limit, millis};

const DEFAULT_MOVETIME: Duration = Duration::from_millis(100);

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
    pub fn parse(each: &[String], own: &[String], seats: usize) -> anyhow::Result<Self> {
        let mut entrant = Self {
            seats,
            ..Self::default()
        };
        for word in each.iter().chain(own) {
            entrant.set(word).with_context(|| word.clone())?;
        }
        let limit = &mut entrant.limit;
        ensure!(
            limit.time.is_some() || limit.increment.is_none(),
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
            "movetime" => self.limit.movetime = Some(millis(positive(value)?)),
            "nodes" => self.limit.nodes = Some(positive(value)?),
            "depth" => self.limit.depth = Some(positive(value)?),
            "time" => self.limit.time = Some(millis(positive(value)?)),
            "inc" => {
                let count = value.parse().ok().context("expected a whole number")?;
                self.limit.increment = Some(millis(count));
            }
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
