//! The `--engine` flags.

use anyhow::{Context, ensure};
use clap::{Arg, ArgAction, ArgMatches};

use super::entrant::Entrant;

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
    /// The entrants, with distinct names and enough seats between them to fill the `table`. Each
    /// holds whole teams, of `team` seats.
    pub fn entrants(
        &self,
        each: &[String],
        table: usize,
        team: usize,
    ) -> anyhow::Result<Vec<Entrant>> {
        let mut entrants: Vec<Entrant> = Vec::new();
        let mut taken = 0;
        for (number, words) in (1..).zip(&self.0) {
            let is_last = number == self.0.len();
            let seats = if is_last {
                table.saturating_sub(taken).max(team)
            } else {
                team
            };
            let mut entrant =
                Entrant::parse(each, words, seats).with_context(|| format!("engine {number}"))?;
            ensure!(
                entrant.seats % team == 0,
                "engine {number} has seats={}, but an engine plays whole teams, of {team} seats each",
                entrant.seats
            );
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
