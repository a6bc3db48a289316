//! The options that say where a game starts: `[--players N | --position TEXT] [--rules TEXT]`.

use anyhow::{Context, Result};
use sternhalma::{Corner, Game, Players, Position, Rules};

/// Its group is named `start`, for commands that take a record instead.
#[derive(clap::Args, Clone, Debug, Default)]
#[group(id = "start")]
pub struct StartArgs {
    /// How many play: 2, 3, 4, 6, or 1 for solitaire [default: 2]
    #[arg(long, value_name = "N", conflicts_with = "position")]
    pub players: Option<Players>,

    /// A position: 17 rows joined by "/", then the corner to move
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,

    /// Rules that differ from the standard game, such as "blocking=swap,hops=long"
    ///
    /// The choices, each with its default first: blocking=fill|swap|allow,
    /// goal-lock=landing|turn|off, corners=open|pass, hops=short|long, pegs=10|15,
    /// finish=first|all, teams=none|2|3
    #[arg(long, value_name = "TEXT")]
    pub rules: Option<Rules>,
}

impl StartArgs {
    pub fn position(&self) -> Result<Position> {
        let rules = self.rules.unwrap_or_default();
        match &self.position {
            Some(text) => Position::parse(text, rules).context("impossible position"),
            None => Ok(Position::new(
                self.players.unwrap_or(usual_table(rules)),
                rules,
                Corner::One,
            )?),
        }
    }

    pub fn game(&self) -> Result<Game> {
        self.position().map(Game::from_position)
    }
}

/// Two players, or as few more as the rules need.
pub fn usual_table(rules: Rules) -> Players {
    let fitting = rules.tables().find(|&table| table >= Players::Two);
    fitting.unwrap_or_default()
}
