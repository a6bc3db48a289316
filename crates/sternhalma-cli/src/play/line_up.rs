//! The ways in which a number of players can share the board.

use sternhalma::{Pegs, Players, Rules, Teams};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineUp {
    pub players: usize,
    /// With more than one, each player is a team.
    pub colours_each: usize,
    teams: Teams,
    pegs: Pegs,
    pub name: &'static str,
}

impl LineUp {
    /// All that fit this many players, the usual one first.
    pub fn all_for(players: usize) -> Vec<Self> {
        use {Pegs::*, Teams::*};
        let ways: &[_] = match players {
            1 => &[
                (1, None, Ten, "ten pegs"),
                (1, None, Fifteen, "fifteen pegs"),
            ],
            2 => &[
                (1, None, Ten, "ten pegs"),
                (2, Two, Ten, "two colours each"),
                (3, Two, Ten, "three colours each"),
                (1, None, Fifteen, "fifteen pegs"),
            ],
            3 => &[
                (1, None, Ten, "ten pegs"),
                (2, Three, Ten, "two colours each"),
                (1, None, Fifteen, "fifteen pegs"),
            ],
            4 => &[(1, None, Ten, "no teams"), (1, Two, Ten, "two against two")],
            _ => &[
                (1, None, Ten, "no teams"),
                (1, Two, Ten, "three against three"),
                (1, Three, Ten, "three pairs"),
            ],
        };
        let line_up = |&(colours_each, teams, pegs, name)| Self {
            players,
            colours_each,
            teams,
            pegs,
            name,
        };
        ways.iter().map(line_up).collect()
    }

    /// That of a game which has been set up.
    pub fn of(table: Players, rules: Rules, whole_teams: bool) -> Self {
        let colours_each = if whole_teams {
            rules.team(table, table.corners()[0]).len()
        } else {
            1
        };
        let all = Self::all_for(table.count() / colours_each);
        let is_it = |it: &&Self| {
            (it.colours_each, it.teams, it.pegs) == (colours_each, rules.teams(), rules.pegs())
        };
        *all.iter().find(is_it).unwrap_or(&all[0])
    }

    pub fn table(self) -> Players {
        Players::try_from(self.players * self.colours_each).expect("each line-up has a table")
    }

    pub fn has_teams(self) -> bool {
        self.teams != Teams::None
    }

    pub fn applied_to(self, rules: Rules) -> Rules {
        rules.with_teams(self.teams).with_pegs(self.pegs)
    }
}
