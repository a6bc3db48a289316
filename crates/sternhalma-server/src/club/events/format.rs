//! What the host chooses before an event.

use serde::{Deserialize, Serialize};
use sternhalma::{Player, Rules, Teams};
use sternhalma_table::protocol::{Clock, NewGame};
use sternhalma_table::{Refusal, Setup};

use super::protocol::{NewEvent, System};
use crate::limits;

const USUAL_TABLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub system: System,
    /// A round robin has as many as it takes.
    pub rounds: Option<usize>,
    /// At a full table.
    pub players: usize,
    pub rules: Rules,
    pub clock: Option<Clock>,
}

impl Format {
    pub fn read(new: &NewEvent) -> Result<Self, Refusal> {
        let refuse = |name, complaint: &str| Err(Refusal::bad_setting(name, complaint));
        let players = match (new.system, new.players) {
            (System::Tables, None) => USUAL_TABLE,
            (System::Tables, Some(players @ (3 | 4 | 6))) => players,
            (System::Tables, _) => return refuse("players", "must be 3, 4 or 6 for tables"),
            (_, None | Some(2)) => 2,
            _ => return refuse("players", "must be 2, unless the system is \"tables\""),
        };
        match (new.system, new.rounds) {
            (System::RoundRobin, None) => {}
            (System::RoundRobin, _) => {
                return refuse("rounds", "follows from the entrants in a round robin");
            }
            (_, Some(1..=limits::EVENT_ROUNDS)) => {}
            _ => {
                return refuse(
                    "rounds",
                    &format!("must be from 1 to {}", limits::EVENT_ROUNDS),
                );
            }
        }
        let rules = setup(players, new.rules.clone(), new.clock)?.start.rules();
        if rules.teams() != Teams::None {
            return refuse("rules", "cannot have teams in an event");
        }
        Ok(Self {
            system: new.system,
            rounds: new.rounds,
            players,
            rules,
            clock: new.clock,
        })
    }

    /// Rules that suit a full table suit every smaller one.
    pub fn setup(&self, players: usize) -> Result<Setup, Refusal> {
        setup(players, Some(self.rules.to_string()), self.clock)
    }
}

fn setup(players: usize, rules: Option<String>, clock: Option<Clock>) -> Result<Setup, Refusal> {
    let new = NewGame {
        seats: vec![Player::Human.to_string(); players],
        first: Some(1),
        rules,
        clock,
        ..NewGame::default()
    };
    let setup = new.setup()?;
    setup.options.check_time()?;
    Ok(setup)
}
