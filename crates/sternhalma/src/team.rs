//! Who plays together.

use std::fmt;

use crate::{Corner, HoleSet, Players, Position, Rules, Teams};

/// The corners that win or lose together. In a game without teams, each corner is a team of one.
///
/// ```
/// use sternhalma::{Corner, Players, Position};
///
/// let position = Position::new(Players::Six, "teams=2".parse()?, Corner::One)?;
/// assert_eq!(position.team(Corner::Four).to_string(), "2 4 6");
/// assert_eq!(position.teams().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Team(u8);

impl Team {
    /// Its corners, lowest first.
    #[inline]
    pub fn corners(self) -> impl Iterator<Item = Corner> + Clone {
        (Corner::ALL.into_iter()).filter(move |&corner| self.contains(corner))
    }

    /// The corner that stands for the team where only one is named, as in a game's winner.
    #[inline]
    pub const fn lowest(self) -> Corner {
        Corner::ALL[self.0.trailing_zeros() as usize]
    }

    /// Whether this corner is one of the team's.
    #[inline]
    pub const fn contains(self, corner: Corner) -> bool {
        self.0 >> corner.index() & 1 == 1
    }

    /// How many corners it has.
    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "no team is empty")]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.corners().map(|it| it.to_string()).collect();
        f.pad(&numbers.join(" "))
    }
}

impl fmt::Debug for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Team({self})")
    }
}

impl Rules {
    /// A corner's team at a table that these rules [fit](Rules::tables).
    #[inline]
    pub const fn team(self, players: Players, corner: Corner) -> Team {
        let (alternate, opposite) = (0b01_0101, 0b00_1001);
        Team(match (self.teams(), players) {
            (Teams::None, _) => 1 << corner.index(),
            (Teams::Two, Players::Six) => alternate << (corner.index() % 2),
            (Teams::Two | Teams::Three, _) => opposite << (corner.index() % 3),
        })
    }
}

impl Position {
    /// A player's team.
    #[inline]
    pub const fn team(&self, player: Corner) -> Team {
        // Teams play only at these two tables, and none of their pegs ever leaves the board.
        let players = match self.pegs(Corner::Three).is_empty() {
            true => Players::Four,
            false => Players::Six,
        };
        self.rules().team(players, player)
    }

    /// The teams that have pegs on the board, in the order of their lowest corners.
    pub fn teams(&self) -> impl Iterator<Item = Team> + Clone + use<> {
        let teams = Corner::ALL.map(|corner| self.team(corner));
        let is_lowest = move |corner: &Corner| teams[corner.index()].lowest() == *corner;
        (self.corners().filter(is_lowest)).map(move |corner| teams[corner.index()])
    }

    /// Whether two corners are in the same team, as a corner is with itself.
    #[inline]
    pub const fn are_partners(&self, one: Corner, other: Corner) -> bool {
        self.team(one).contains(other)
    }

    /// The pegs of the other corners in a player's team.
    pub fn partners_pegs(&self, player: Corner) -> HoleSet {
        let pegs = self.team(player).corners().map(|corner| self.pegs(corner));
        pegs.fold(HoleSet::EMPTY, |all, pegs| all | pegs) - self.pegs(player)
    }
}
