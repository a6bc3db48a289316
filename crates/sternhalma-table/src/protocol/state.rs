use std::collections::BTreeMap;

use serde::Serialize;
use sternhalma::{Colour, Corner, Game, Hole, Level, Route};
use utoipa::ToSchema;

use super::situation::Situation;
use crate::offer::OfferKind;
use crate::permissions::Action;
use crate::refusal::ErrorCode;
use crate::seat::{Absence, SeatKind};
use crate::table::Halt;
use crate::text::Name;
use crate::time::{Clock, Timestamp};
use crate::token::GameId;

/// The same for every viewer.
#[derive(Serialize, ToSchema)]
pub struct GameState {
    pub id: GameId,
    /// Rises with every change to this state.
    pub version: u32,
    #[serde(flatten)]
    pub situation: Situation,
    /// The last six moves at most, oldest first.
    pub recent: Vec<PlayedMove>,
    /// The legal moves that would make a rival the winner at once. It is left out if none or all would.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub losing: Vec<LosingMove>,
    /// False while a seat is open.
    pub started: bool,
    pub seats: Vec<SeatState>,
    pub first: Corner,
    /// How `first` was drawn; null when it was named.
    #[schema(required)]
    pub toss: Option<Toss>,
    /// Null when the game is over or cannot stall.
    #[schema(required)]
    pub stall: Option<Stall>,
    #[schema(required)]
    pub halt: Option<Halt>,
    /// The clock and the computers wait.
    pub paused: bool,
    /// The corners that have filled every hole that they can reach, but with too few pegs for it to count.
    pub short_of_pegs: Vec<Corner>,
    /// Each team, or else each seat, in corner order. It is empty until the game is over.
    pub standings: Vec<Standing>,
    pub score: Score,
    /// The winner's seat is a person's, but a computer won for it.
    pub stand_in_won: bool,
    #[schema(required)]
    pub offer: Option<OfferState>,
    #[schema(required)]
    pub move_seconds: Option<u32>,
    #[serde(flatten)]
    pub terms: GameTerms,
    /// When the seat to move runs out of time, by the server's clock (see `now`). Null while no time runs.
    #[schema(required)]
    pub deadline: Option<Timestamp>,
    /// With a clock or days, each corner's milliseconds left. The mover's is counted down to `deadline`.
    #[schema(required, value_type = Option<BTreeMap<String, u32>>)]
    pub clocks: Option<BTreeMap<Corner, u32>>,
    /// The chat is turned off.
    pub muted: bool,
    /// Among strangers, those who have turned on free chat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub free_chat: Option<Vec<Corner>>,
    /// Not all of them have, so a message must be a `Phrase`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub phrases_only: bool,
    /// The least time that a computer takes over a move.
    pub pace_ms: u32,
    pub hints: bool,
    /// Each team is one player, so what is done to one of its seats is done to all.
    pub whole_teams: bool,
    /// Whether the game may be reviewed and analysed now.
    pub reviewable: bool,
    /// By corner, for each seat that is a person's.
    #[schema(value_type = BTreeMap<String, Actions>)]
    pub actions: BTreeMap<Corner, Actions>,
    /// For a host who has no seat.
    pub host_actions: Actions,
    /// The seat whose link also passes on the host's role, unless the host says otherwise.
    #[schema(required)]
    pub host_seat: Option<Corner>,
    /// The game that follows this one. The same tokens hold the same seats there.
    #[schema(required)]
    pub rematch: Option<GameId>,
}

/// What kind of game it is.
#[derive(Serialize, ToSchema)]
pub struct GameTerms {
    #[schema(required)]
    pub clock: Option<Clock>,
    #[schema(required)]
    pub move_days: Option<u32>,
    /// The server paired the players, and nobody is the host.
    pub strangers: bool,
    pub rated: bool,
    /// The event that the game belongs to. Nobody is the host of such a game either.
    #[schema(required)]
    pub event: Option<GameId>,
}

#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Standing {
    pub corners: Vec<Corner>,
    /// From 1. Those who are level share a place, as all do in a draw.
    pub place: usize,
    /// The steps that would have brought every peg home on an empty board; 0 for those who finished.
    pub steps_left: u32,
    pub resigned: bool,
}

/// The finished games of a series of rematches, up to and including this one.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Score {
    pub games: u32,
    pub draws: u32,
    /// In the order of `seats`. Each seat of a team has the team's wins.
    pub wins: Vec<u32>,
}

/// What someone may do now, and the code with which each of the rest would be refused.
#[derive(Default, Serialize, ToSchema)]
pub struct Actions {
    pub allowed: Vec<Action>,
    #[schema(value_type = BTreeMap<String, ErrorCode>)]
    pub refused: BTreeMap<Action, ErrorCode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Toss {
    Coin,
    Die,
}

/// What is left before the game stalls, unless someone makes progress.
#[derive(Serialize, ToSchema)]
pub struct Stall {
    pub moves: u32,
    pub rounds: u32,
    /// Whether the players should be warned.
    pub near: bool,
    /// Who would take the next place if it stalled now; null for a draw.
    #[schema(required)]
    pub leader: Option<Corner>,
}

impl Stall {
    const WARNING_ROUNDS: u32 = 10;

    pub fn of(game: &Game) -> Option<Self> {
        let moves = game.moves_until_stall()?;
        let rounds = moves.div_ceil(game.position().corners().count() as u32);
        Some(Self {
            moves,
            rounds,
            near: rounds <= Self::WARNING_ROUNDS,
            leader: game.stall_ranking().first().copied(),
        })
    }
}

#[derive(Serialize, ToSchema)]
pub struct LosingMove {
    /// By its ends, as in `legal`.
    pub r#move: String,
    /// Who would win, or take the next place.
    pub winner: Corner,
}

impl LosingMove {
    pub fn all(game: &Game) -> Vec<Self> {
        let (legal, position) = (game.legal_moves(), game.position());
        let is_rival = |corner: &Corner| !position.are_partners(position.turn(), *corner);
        let losing = Vec::from_iter(legal.iter().filter_map(|chosen| {
            let winner = game.placed_by(chosen).filter(is_rival)?;
            let r#move = chosen.to_string();
            Some(Self { r#move, winner })
        }));
        if losing.len() < legal.count() {
            losing
        } else {
            Vec::new()
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct PlayedMove {
    /// The number of moves before this one.
    pub ply: usize,
    pub corner: Corner,
    pub route: Route,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
pub struct SeatState {
    pub corner: Corner,
    pub kind: SeatKind,
    #[schema(required)]
    pub name: Option<Name>,
    /// Another seat has the same name, so add the colour to it.
    pub namesake: bool,
    /// The name is one that its holder has taken on this server, and cannot be changed.
    pub named: bool,
    pub colour: Colour,
    /// The moves that the computer made for this seat before the game.
    pub head_start: u8,
    /// Hints are allowed for this seat, though not for the whole table.
    pub hints: bool,
    #[schema(required)]
    pub level: Option<Level>,
    /// A computer plays a seat that is a person's.
    pub stand_in: bool,
    /// Why it does.
    #[schema(required)]
    pub absence: Option<Absence>,
    /// Someone who lost this seat has asked its holder to give it back.
    pub wanted_back: bool,
    pub goal: Vec<Hole>,
    /// The distance that decides a stalled game.
    pub distance: u32,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Offer)]
pub struct OfferState {
    pub id: u32,
    pub kind: OfferKind,
    pub by: Corner,
    /// A host who has no seat made it, and `by` is merely the first corner.
    pub by_host: bool,
    /// The corners that have said yes. For a rematch, so may someone who has a stand-in.
    pub agreed: Vec<Corner>,
    /// The corners that have yet to accept.
    pub waiting: Vec<Corner>,
    /// For a take-back, the number of moves that would remain.
    #[schema(required)]
    pub ply: Option<usize>,
    #[schema(required)]
    pub undoes: Option<Undoes>,
    /// For hints, the seat that would have them.
    #[schema(required)]
    pub corner: Option<Corner>,
}

/// What a take-back would undo.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Undoes {
    Move,
    Resignation,
    Draw,
}
