#![doc = include_str!("../README.md")]

mod area;
mod colour;
mod corner;
mod diagram;
mod game;
mod goal;
mod hole;
mod hole_set;
mod illegal;
mod level;
mod movegen;
mod moves;
mod notation;
mod outcome;
mod perft;
mod player;
mod playout;
mod position;
mod record;
mod referee;
mod rules;
#[cfg(feature = "serde")]
mod serialise;
mod setup;
mod sort;
#[cfg(feature = "serde")]
mod state;
mod tables;
mod team;
mod text;

pub use colour::{Colour, ParseColourError};
pub use corner::{Corner, ParseCornerError, Players, PlayersError};
pub use game::{Game, Turn};
pub use hole::{Hole, ParseHoleError};
pub use hole_set::{HoleSet, Holes};
pub use illegal::IllegalMove;
pub use level::{Level, LevelError};
#[doc(hidden)]
pub use movegen::counts_with_avx512;
pub use moves::Moves;
pub use notation::{Move, ParseMoveError, Route};
pub use outcome::{EndError, Outcome, PlayOnError, Termination};
pub use perft::perft;
pub use player::{ParsePlayerError, Player};
pub use playout::Playout;
pub use position::Position;
pub use record::{
    Date, Mark, Node, ParseDateError, Record, RecordError, Resignation, TagError, TreeError,
    Variation,
};
pub use rules::{Blocking, Corners, Finish, GoalLock, Hops, ParseRulesError, Pegs, Rules, Teams};
pub use setup::PositionError;
#[doc(hidden)]
pub use sort::sort_few;
#[cfg(feature = "serde")]
pub use state::State;
pub use team::Team;
pub use text::{is_unprintable, one_line};
