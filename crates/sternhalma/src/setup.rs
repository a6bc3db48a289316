//! Where positions come from: the starting arrangement, and text.

use std::{fmt, str::FromStr};

use crate::{
    Corner, Finish, Hole, HoleSet, ParseCornerError, Players, Position, Rules,
    hole::ROW_LENGTHS,
    text::{is_blank, quoted, trimmed},
};

/// Why no game can have this position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its fields are")]
pub enum PositionError {
    #[error("a position is 17 rows joined by /, then a space and the corner to move")]
    Malformed,
    #[error("a position has 17 rows joined by /, but this has {found}")]
    RowCount { found: usize },
    #[error("row {row} has {expected} holes, but the position gives it {found}")]
    RowLength {
        row: char,
        expected: usize,
        found: usize,
    },
    #[error("{mark} on {hole} is neither a corner's digit nor . for an empty hole")]
    Mark { hole: Hole, mark: String },
    #[error(transparent)]
    Turn(#[from] ParseCornerError),
    #[error("corner {corner} has {found} pegs, but must have {expected}")]
    PegCount {
        corner: Corner,
        expected: usize,
        found: usize,
    },
    #[error(
        "the corners with pegs are [{}], but they must be 1; 1 4; 1 3 5; 1 2 4 5; or all six",
        .corners.iter().map(Corner::to_string).collect::<Vec<_>>().join(" ")
    )]
    Seating { corners: Vec<Corner> },
    #[error("corner {corner} is to move, but is not in this game")]
    NotSeated { corner: Corner },
    /// `rule` holds only the rule at fault, so its [tables](Rules::tables) are those that it fits.
    #[error("{rule} is for {} players, not {players}", .rule.tables_in_words())]
    WrongTable { rule: Rules, players: usize },
    #[error(
        "{rule} cannot be played in teams: it is for {} players, each for themselves",
        .rule.tables_in_words()
    )]
    TeamsWith { rule: Rules },
}

impl Position {
    /// Every peg in its starting corner.
    ///
    /// # Errors
    ///
    /// If `first` has no seat at that table, or the rules do not [fit](Rules::tables) it.
    pub fn new(players: Players, rules: Rules, first: Corner) -> Result<Position, PositionError> {
        let mut pegs = [HoleSet::EMPTY; 6];
        for &corner in players.corners() {
            pegs[corner.index()] = rules.start(corner);
        }
        checked(pegs, first, rules)
    }

    /// A position with the pegs that `peg_at` names.
    ///
    /// ```
    /// use sternhalma::{Corner, Position};
    ///
    /// let start = Position::default();
    /// let mirrored = Position::from_fn(|hole| start.peg_at(hole.mirrored()), Corner::One, start.rules())?;
    /// assert_eq!(mirrored, start);
    /// # Ok::<(), sternhalma::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the corners with pegs make a table, each with its full set, and `turn` is one of them.
    pub fn from_fn(
        mut peg_at: impl FnMut(Hole) -> Option<Corner>,
        turn: Corner,
        rules: Rules,
    ) -> Result<Position, PositionError> {
        let mut pegs = [HoleSet::EMPTY; 6];
        for hole in Hole::ALL {
            if let Some(owner) = peg_at(hole) {
                pegs[owner.index()] = pegs[owner.index()].with(hole);
            }
        }
        checked(pegs, turn, rules)
    }

    /// Reads the 17 rows and the corner to move. [`str::parse`] does so under the default rules.
    ///
    /// # Errors
    ///
    /// If the text is malformed, or no game under these rules can have the position.
    pub fn parse(text: &str, rules: Rules) -> Result<Position, PositionError> {
        let (rows, turn) = trimmed(text)
            .rsplit_once(is_blank)
            .ok_or(PositionError::Malformed)?;
        let found = rows.split('/').count();
        if found != ROW_LENGTHS.len() {
            return Err(PositionError::RowCount { found });
        }
        let mut owners = Vec::with_capacity(Hole::COUNT);
        for ((marks, length), row) in rows.split('/').map(trimmed).zip(ROW_LENGTHS).zip('a'..) {
            // Word processors turn three dots into one character.
            let marks = marks.replace('…', "...");
            let (expected, found) = (usize::from(length), marks.chars().count());
            if found != expected {
                return Err(PositionError::RowLength {
                    row,
                    expected,
                    found,
                });
            }
            for mark in marks.chars() {
                owners.push(read_mark(mark, Hole::ALL[owners.len()])?);
            }
        }
        Position::from_fn(|hole| owners[hole.index()], turn.parse()?, rules)
    }
}

fn read_mark(mark: char, hole: Hole) -> Result<Option<Corner>, PositionError> {
    match mark {
        '.' => Ok(None),
        '1'..='6' => Ok(Corner::from_number(mark as u8 - b'0')),
        _ => Err(PositionError::Mark {
            hole,
            mark: quoted(&mark.to_string()),
        }),
    }
}

fn checked(pegs: [HoleSet; 6], turn: Corner, rules: Rules) -> Result<Position, PositionError> {
    let corners: Vec<Corner> = Corner::ALL
        .into_iter()
        .filter(|corner| !pegs[corner.index()].is_empty())
        .collect();
    let is_table = |players: &Players| players.corners() == corners;
    let is_what_remains = rules.finish() == Finish::All && corners.len() >= 2;
    if !Players::ALL.iter().any(is_table) && !is_what_remains {
        return Err(PositionError::Seating { corners });
    }
    if let Some(rule) = rules.rule_against_teams() {
        return Err(PositionError::TeamsWith { rule });
    }
    let table = Players::smallest_for(corners.iter().copied());
    if let Some(rule) = rules.rule_against(table) {
        let players = table.count();
        return Err(PositionError::WrongTable { rule, players });
    }
    for &corner in &corners {
        let (expected, found) = (rules.pegs().count(), pegs[corner.index()].len());
        if found != expected {
            return Err(PositionError::PegCount {
                corner,
                expected,
                found,
            });
        }
    }
    if !corners.contains(&turn) {
        return Err(PositionError::NotSeated { corner: turn });
    }
    Ok(Position::assemble(pegs, turn, rules))
}

impl Default for Position {
    /// The start of a standard two-player game, with corner 1 to move.
    fn default() -> Self {
        Position::new(Players::Two, Rules::default(), Corner::One)
            .expect("corner 1 is at every table")
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Position::parse(text, Rules::default())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [b'/'; Hole::COUNT + ROW_LENGTHS.len() - 1];
        let mut put = |hole: Hole, mark| text[hole.index() + usize::from(hole.row())] = mark;
        Hole::ALL.into_iter().for_each(|hole| put(hole, b'.'));
        for owner in Corner::ALL {
            (self.pegs(owner).iter()).for_each(|hole| put(hole, b'0' + owner.number()));
        }
        let text = str::from_utf8(&text).map_err(|_| fmt::Error)?;
        write!(f, "{text} {}", self.turn())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, rules {:?})", self.rules().to_string())
    }
}
