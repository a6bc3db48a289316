//! Which network serves which game.

use sternhalma::{Corner, Hole, Hops, Pegs, Players, Position, Rules, Teams};

use crate::geometry::{is_clear, seen_from};

pub(super) const MOST_VIEWS: usize = 2;

/// A kind of game that has a network of its own. Those for one player give the moves still needed, as
/// a negative number. The others give the lead at the finish of the side that has just moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NetworkKind {
    /// One stands for any race with nobody in the way.
    pub players: Players,
    /// The house rule that it was trained under.
    pub variant: Variant,
}

/// The house rules that change what a position is worth. A file names one by its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Variant {
    Standard,
    FifteenPegs,
    LongHops,
    TwoTeams,
    ThreeTeams,
}

impl Variant {
    pub(super) const ALL: [Variant; 5] = [
        Variant::Standard,
        Variant::FifteenPegs,
        Variant::LongHops,
        Variant::TwoTeams,
        Variant::ThreeTeams,
    ];

    /// Of several house rules, the one that changes the game most.
    fn of(rules: Rules) -> Variant {
        match (rules.pegs(), rules.hops(), rules.teams()) {
            (Pegs::Fifteen, ..) => Variant::FifteenPegs,
            (.., Teams::Two) => Variant::TwoTeams,
            (.., Teams::Three) => Variant::ThreeTeams,
            (_, Hops::Long, _) => Variant::LongHops,
            _ => Variant::Standard,
        }
    }

    /// The rules with this change alone.
    pub fn rules(self) -> Rules {
        let rules = Rules::default();
        match self {
            Variant::Standard => rules,
            Variant::FifteenPegs => rules.with_pegs(Pegs::Fifteen),
            Variant::LongHops => rules.with_hops(Hops::Long),
            Variant::TwoTeams => rules.with_teams(Teams::Two),
            Variant::ThreeTeams => rules.with_teams(Teams::Three),
        }
    }
}

impl NetworkKind {
    pub(super) fn in_words(self) -> String {
        let table = match self.players {
            Players::One => "solitaire and races".to_owned(),
            players => format!("{} players", players.count()),
        };
        table
            + match self.variant {
                Variant::Standard => "",
                Variant::FifteenPegs => " with 15 pegs",
                Variant::LongHops => " with long hops",
                Variant::TwoTeams => " in two teams",
                Variant::ThreeTeams => " in three teams",
            }
    }

    /// The smallest table that has everyone in the position, turned if need be: under `finish=all`
    /// any corners may be left.
    pub fn of(position: &Position) -> NetworkKind {
        let seats = position
            .corners()
            .fold(0u8, |seats, corner| seats | 1 << corner.index());
        let fits = |tables: &[u8]| tables.iter().any(|table| seats & !table == 0);
        let players = match seats.count_ones() {
            1 => Players::One,
            _ if fits(&[0b001_001, 0b010_010, 0b100_100]) => Players::Two,
            _ if fits(&[0b010_101, 0b101_010]) => Players::Three,
            _ if fits(&[0b011_011, 0b110_110, 0b101_101]) => Players::Four,
            _ => Players::Six,
        };
        NetworkKind::under(position.rules(), players)
    }

    /// The kinds that a search of this position uses: the table's, and that of the race that follows.
    pub(super) fn used_in(position: &Position) -> [NetworkKind; 2] {
        [
            NetworkKind::of(position),
            NetworkKind::alone(position.rules()),
        ]
    }

    /// The kind for one player's race.
    pub fn alone(rules: Rules) -> NetworkKind {
        NetworkKind::under(rules.with_teams(Teams::None), Players::One)
    }

    fn under(rules: Rules, players: Players) -> NetworkKind {
        let variant = Variant::of(rules);
        NetworkKind { players, variant }
    }

    /// Whether it is for two players.
    #[inline(always)]
    pub fn is_duel(self) -> bool {
        self.players == Players::Two
    }

    /// Whether the player to move is still in the way of others, at a table of three or more.
    pub(crate) fn is_crowd_in(self, position: &Position) -> bool {
        self.players > Players::Two && !is_clear(position, position.turn())
    }

    /// In how many ways it looks at the board. The second is in a mirror, and the score is then the
    /// mean of both. That is as good as twice the hidden units, with no more weights.
    #[inline(always)]
    pub fn views(self) -> usize {
        if self.is_duel() { MOST_VIEWS } else { 1 }
    }

    /// The input that a mirror puts in this one's place.
    pub fn mirrored(self, input: u16) -> u16 {
        let (owners, at) = (self.inputs() / Hole::COUNT, usize::from(input));
        let (owner, hole) = (at / Hole::COUNT, Hole::ALL[at % Hole::COUNT]);
        match owner < owners {
            true => ((owners - owner) % owners * Hole::COUNT + hole.mirrored().index()) as u16,
            false => input,
        }
    }

    /// The corners that the network sees are this many apart.
    #[inline]
    fn spacing(self) -> usize {
        match self.players {
            Players::One => 6,
            Players::Two => 3,
            Players::Three => 2,
            Players::Four | Players::Six => 1,
        }
    }

    /// One for each hole and owner, and one for the biases.
    #[inline]
    pub fn inputs(self) -> usize {
        6 / self.spacing() * Hole::COUNT + 1
    }

    /// Each corner that `player`'s network sees, with the first of its inputs.
    #[inline]
    pub fn owners(self, player: Corner) -> impl Iterator<Item = (Corner, u16)> {
        let (spacing, count) = (self.spacing(), self.inputs() / Hole::COUNT);
        (0..count).map(move |nth| (player.rotated(nth * spacing), (nth * Hole::COUNT) as u16))
    }
}

/// The input for a peg, counted from the first of its owner's.
#[inline]
pub fn input(player: Corner, hole: Hole) -> u16 {
    seen_from(player, hole).index() as u16
}
