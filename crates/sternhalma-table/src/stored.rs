//! A table as hosts keep it. Every later release must read this: a new field needs a default, and
//! any other change needs a migration.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sternhalma::{Corner, EndError, Game, Position, Resignation, Rules, Termination};

use crate::chat::{Chat, ChatEntry};
use crate::offer::{Offer, Terms};
use crate::protocol::{Progress, Summary, to_json};
use crate::seat::Seat;
use crate::table::{Hosting, Options, Origin, Table, Turn};
use crate::time::Timestamp;
use crate::token::{GameId, Keys};

type Damage = Box<dyn Error + Send + Sync>;

/// Follows a move that a computer made for a person.
const BY_COMPUTER: &str = "*";
/// Follows that, and is followed by the milliseconds that the move left on its maker's clock.
const READING: char = '@';

/// A table without its chat, whose entries are stored one by one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: GameId,
    pub version: u32,
    pub updated: Timestamp,
    /// JSON.
    pub setup: String,
    /// Separated by spaces.
    pub moves: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    position: String,
    rules: Rules,
    seats: Vec<Seat>,
    hosting: Hosting,
    options: Options,
    #[serde(default)]
    turn: Turn,
    #[serde(default)]
    origin: Origin,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    muted: bool,
    ending: Option<Ending>,
    offer: Option<Offer>,
    rematch: Option<GameId>,
    /// Who, and after how many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resignations: Vec<(Corner, usize)>,
    /// What a summary needs of the moves, with each corner's distance. Format 2 lacked it.
    reached: Option<(Progress, [u32; 6])>,
}

/// An end that does not follow from the moves.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    Resigned(Corner),
    Agreed,
    Timeout(Corner),
    Aborted,
    Adjudicated(Option<Corner>),
}

impl Ending {
    fn of(table: &Table) -> Option<Self> {
        let (outcome, position) = (table.game.outcome()?, table.game.position());
        let mut placed = table.game.places().iter().copied();
        Some(match outcome.reason {
            Termination::Resigned => Self::Resigned(table.resigner()?),
            Termination::Agreed => Self::Agreed,
            Termination::Timeout => Self::Timeout(position.next(outcome.winner?)),
            Termination::Aborted => Self::Aborted,
            // Those who had finished before have left the board.
            Termination::Adjudicated => {
                Self::Adjudicated(placed.find(|&it| !position.pegs(it).is_empty()))
            }
            _ => return None,
        })
    }

    fn end(self, game: &mut Game) -> Result<(), EndError> {
        match self {
            Self::Resigned(loser) => game.resign(loser),
            Self::Agreed => game.agree_draw(),
            Self::Timeout(loser) => game.time_out(loser),
            Self::Aborted => game.abort(),
            Self::Adjudicated(leader) => game.adjudicate(leader),
        }
    }
}

impl Table {
    pub fn to_stored(&self) -> StoredGame {
        self.to_stored_from(0)
    }

    /// For a host that keeps the moves before `ply` elsewhere.
    pub fn to_stored_from(&self, ply: usize) -> StoredGame {
        let setup = Stored {
            position: self.game.start().to_string(),
            rules: self.game.rules(),
            seats: self.seats.clone(),
            hosting: self.hosting.clone(),
            options: self.options,
            turn: self.turn,
            origin: self.origin,
            muted: self.muted,
            ending: Ending::of(self),
            offer: self.offer.clone(),
            rematch: self.rematch,
            resignations: self
                .resignations
                .iter()
                .map(|it| (it.corner, it.after))
                .collect(),
            reached: Some((self.progress(), self.distances())),
        };
        StoredGame {
            id: self.id,
            version: self.version,
            updated: self.updated,
            setup: to_json(&setup),
            moves: self.stored_moves(ply..self.ply()),
        }
    }

    /// These moves as [`StoredGame::moves`] has them.
    pub fn stored_moves(&self, plies: Range<usize>) -> String {
        let mut moves = String::new();
        for (ply, turn) in plies.clone().zip(&self.game.turns()[plies]) {
            let by_computer = self.computer_moves.contains(&ply);
            let mark = if by_computer { BY_COMPUTER } else { "" };
            let _ = match self.readings.get(ply) {
                Some(left) => write!(moves, "{}{mark}{READING}{left} ", turn.route),
                None => write!(moves, "{}{mark} ", turn.route),
            };
        }
        moves.pop();
        moves
    }

    /// How many moves are stored as they were before the one command that led from `before` to this.
    pub fn moves_kept_from(&self, before: &Self) -> usize {
        let remarked = (self.computer_moves).symmetric_difference(&before.computer_moves);
        (remarked.take(1).copied()).fold(self.ply().min(before.ply()), usize::min)
    }

    /// Replays the moves, so that a damaged game is refused and not misread.
    pub fn from_stored(stored: &StoredGame, chat: Vec<ChatEntry>) -> Result<Self, Damage> {
        Self::restore(stored, None, Chat(Arc::new(chat)))
    }

    /// A later state of this table, in which its moves have been kept. `stored` has only the moves
    /// that follow them, and `said` only the entries that follow its chat.
    pub fn continued(&self, stored: &StoredGame, said: Vec<ChatEntry>) -> Result<Self, Damage> {
        let mut chat = self.chat.clone();
        said.into_iter().for_each(|entry| _ = chat.push(entry));
        Self::restore(stored, Some(self), chat)
    }

    fn restore(stored: &StoredGame, earlier: Option<&Self>, chat: Chat) -> Result<Self, Damage> {
        let mut setup: Stored = serde_json::from_str(&stored.setup)?;
        let (ending, reached) = (setup.ending.take(), setup.reached.take());
        let mut table = setup.before_moves(stored, chat)?;
        if let Some(earlier) = earlier {
            table.take_moves_of(earlier)?;
        }
        for mut word in stored.moves.split_whitespace() {
            if let Some((played, left)) = word.split_once(READING) {
                table.readings.push(left.parse()?);
                word = played;
            }
            let unmarked = word.strip_suffix(BY_COMPUTER);
            let ply = table.ply();
            table.computer_moves.extend(unmarked.map(|_| ply));
            table.game.play_route(&unmarked.unwrap_or(word).parse()?)?;
        }
        if reached.is_some_and(|(progress, _)| progress.moves != table.ply()) {
            return Err("it has lost or gained moves".into());
        }
        if let Some(ending) = ending {
            ending.end(&mut table.game)?;
        }
        table.check_whole()?;
        Ok(table)
    }

    fn take_moves_of(&mut self, earlier: &Self) -> Result<(), Damage> {
        self.computer_moves = earlier.computer_moves.clone();
        self.readings = earlier.readings.clone();
        if earlier.game.start() == self.game.start() && !earlier.is_over() {
            self.game = earlier.game.clone();
            return Ok(());
        }
        let mut turns = earlier.game.turns().iter();
        Ok(turns.try_for_each(|turn| self.game.play_route(&turn.route))?)
    }

    fn check_whole(&self) -> Result<(), Damage> {
        if !self
            .game
            .start()
            .corners()
            .eq(self.seats.iter().map(|seat| seat.corner))
        {
            return Err("its seats do not match its position".into());
        }
        if self.readings.len() != self.options.clock.map_or(0, |_| self.ply()) {
            return Err("its clocks do not match its moves".into());
        }
        let is_possible = |offer: &Offer| match offer.terms {
            _ if offer.by.is_some_and(|by| self.seat(by).is_err()) => false,
            Terms::TakeBackTo(ply) => ply < self.ply(),
            Terms::Draw => self.check_draw().is_ok(),
            Terms::Hints(corner) => self.seat(corner).is_ok(),
            Terms::PlayOn => self.game.check_play_on().is_ok(),
            Terms::Resume | Terms::Rematch => self.is_over(),
        };
        match self.offer.as_ref().is_none_or(is_possible) {
            true => Ok(()),
            false => Err("its offer does not fit its moves".into()),
        }
    }
}

impl Stored {
    fn before_moves(self, stored: &StoredGame, chat: Chat) -> Result<Table, Damage> {
        let resignations = self.resignations.into_iter();
        Ok(Table {
            id: stored.id,
            version: stored.version,
            updated: stored.updated,
            game: Game::from_position(Position::parse(&self.position, self.rules)?),
            seats: self.seats,
            options: self.options,
            hosting: self.hosting,
            turn: self.turn,
            readings: Vec::new(),
            muted: self.muted,
            offer: self.offer,
            origin: self.origin,
            rematch: self.rematch,
            computer_moves: BTreeSet::new(),
            resignations: resignations
                .map(|(corner, after)| Resignation { corner, after })
                .collect(),
            chat,
        })
    }
}

impl StoredGame {
    /// The same as [`Table::summary`]. It does not read `moves`.
    pub fn summary(&self, keys: &Keys) -> Result<Summary, Damage> {
        let mut setup: Stored = serde_json::from_str(&self.setup)?;
        let (progress, distances) = setup.reached.take().ok_or("it could not be upgraded")?;
        let table = setup.before_moves(self, Chat::default())?;
        Ok(table.summary_at(progress, distances, keys))
    }
}
