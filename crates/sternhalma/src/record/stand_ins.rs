//! Where a computer played for a person: single moves, and the rest of a game after a resignation.

use std::{collections::BTreeSet, fmt, str::FromStr};

use super::tags::{COMPUTER_MOVES, RESIGNATIONS, Tags};
use crate::{Corner, Game};

/// A player's resignation after which a computer plays the seat on. When one of two players or of
/// two teams resigns, that ends the game, and is its [`Outcome`](crate::Outcome).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Resignation {
    /// Who resigned.
    pub corner: Corner,
    /// How many moves had been made in the game.
    pub after: usize,
}

/// What two tags say, as far as it is true of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct StandIns {
    pub moves: BTreeSet<usize>,
    pub resignations: Vec<Resignation>,
}

impl StandIns {
    pub fn read(tags: &Tags, game: &Game) -> StandIns {
        let moves = tags.parsed::<MoveList>(COMPUTER_MOVES);
        let resignations = tags.parsed::<ResignationList>(RESIGNATIONS);
        let mut read = StandIns {
            moves: moves.map(|list| list.0).unwrap_or_default(),
            resignations: resignations.map(|list| list.0).unwrap_or_default(),
        };
        read.confine(game, game.turns().len());
        read
    }

    /// Makes the tags say what happened in the first `turns` moves of the game.
    pub fn write(&mut self, tags: &mut Tags, game: &Game, turns: usize) {
        self.confine(game, turns);
        let moves = Some(self.moves.clone()).filter(|moves| !moves.is_empty());
        tags.put_parsed(COMPUTER_MOVES, moves.map(MoveList));
        let resignations = Some(self.resignations.clone()).filter(|all| !all.is_empty());
        tags.put_parsed(RESIGNATIONS, resignations.map(ResignationList));
    }

    fn confine(&mut self, game: &Game, turns: usize) {
        self.moves.split_off(&turns);
        let is_seated = |corner| !game.start().pegs(corner).is_empty();
        (self.resignations).retain(|it| it.after <= turns && is_seated(it.corner));
        self.resignations.sort_by_key(|it| it.after);
    }
}

/// `5 7 9`. The text counts moves from 1, as people do.
#[derive(PartialEq)]
struct MoveList(BTreeSet<usize>);

impl FromStr for MoveList {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers = text.split([' ', ',']).filter(|word| !word.is_empty());
        let indices = numbers.map(|word| word.parse::<usize>().ok()?.checked_sub(1));
        indices.collect::<Option<_>>().map(MoveList).ok_or(())
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.0.iter().map(|it| (it + 1).to_string()).collect();
        f.write_str(&numbers.join(" "))
    }
}

/// `3 after 12, 5 after 40`.
#[derive(PartialEq)]
struct ResignationList(Vec<Resignation>);

impl FromStr for ResignationList {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = |entry: &str| {
            let (corner, after) = entry.split_once("after")?;
            let (corner, after) = (corner.parse().ok()?, after.trim().parse().ok()?);
            Some(Resignation { corner, after })
        };
        let entries: Option<_> = text.to_ascii_lowercase().split(',').map(read).collect();
        entries.map(ResignationList).ok_or(())
    }
}

impl fmt::Display for ResignationList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |it: &Resignation| format!("{} after {}", it.corner, it.after);
        f.write_str(&self.0.iter().map(entry).collect::<Vec<_>>().join(", "))
    }
}
