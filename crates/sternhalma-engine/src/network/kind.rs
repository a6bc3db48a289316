//! Which network serves which game.

use sternhalma::{Corner, Hole, Pegs, Position};

use crate::geometry::seen_from;

pub(super) const MOST_VIEWS: usize = 2;

/// A kind of game that has a network of its own. Those for two players give the lead of the one who
/// has just moved. The others give the moves that that player still needs, as a negative number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum NetworkKind {
    Solitaire,
    Two,
    Three,
    Four,
    Six,
    Solitaire15,
    Two15,
}

impl NetworkKind {
    /// A file names its kind by its place here.
    pub(super) const ALL: [NetworkKind; 7] = [
        NetworkKind::Solitaire,
        NetworkKind::Two,
        NetworkKind::Three,
        NetworkKind::Four,
        NetworkKind::Six,
        NetworkKind::Solitaire15,
        NetworkKind::Two15,
    ];

    pub(super) fn in_words(self) -> &'static str {
        match self {
            NetworkKind::Solitaire => "solitaire and races",
            NetworkKind::Two => "2 players",
            NetworkKind::Three => "3 players",
            NetworkKind::Four => "4 players",
            NetworkKind::Six => "6 players",
            NetworkKind::Solitaire15 => "solitaire and races with 15 pegs",
            NetworkKind::Two15 => "2 players with 15 pegs",
        }
    }

    /// The smallest table that has everyone in the position, turned if need be: under `finish=all`
    /// any corners may be left.
    pub(crate) fn of(position: &Position) -> NetworkKind {
        let seats = position
            .corners()
            .fold(0u8, |seats, corner| seats | 1 << corner.index());
        let fits = |tables: &[u8]| tables.iter().any(|table| seats & !table == 0);
        match position.rules().pegs() {
            pegs if seats.count_ones() == 1 => NetworkKind::alone(pegs),
            Pegs::Fifteen if seats == 0b001_001 => NetworkKind::Two15,
            Pegs::Fifteen => NetworkKind::Solitaire15,
            _ if fits(&[0b001_001, 0b010_010, 0b100_100]) => NetworkKind::Two,
            _ if fits(&[0b010_101, 0b101_010]) => NetworkKind::Three,
            _ if fits(&[0b011_011, 0b110_110, 0b101_101]) => NetworkKind::Four,
            _ => NetworkKind::Six,
        }
    }

    /// The kind for one player with this many pegs.
    pub fn alone(pegs: Pegs) -> NetworkKind {
        if pegs == Pegs::Fifteen {
            NetworkKind::Solitaire15
        } else {
            NetworkKind::Solitaire
        }
    }

    /// Whether it is for two players.
    #[inline(always)]
    pub fn is_duel(self) -> bool {
        matches!(self, NetworkKind::Two | NetworkKind::Two15)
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
        match self {
            NetworkKind::Solitaire | NetworkKind::Solitaire15 => 6,
            NetworkKind::Two | NetworkKind::Two15 => 3,
            NetworkKind::Three => 2,
            NetworkKind::Four | NetworkKind::Six => 1,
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
