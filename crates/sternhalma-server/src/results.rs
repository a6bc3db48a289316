//! What follows from a game's end. It is committed with that end, and so happens exactly once.

use sternhalma::sort_few;
use sternhalma_table::{Refusal, Table, Venue};

use crate::clock::now;
use crate::glicko::{Pace, Rating, Score};
use crate::limits;
use crate::store::ratings::{self, Counted};
use crate::store::{Statement, Store};

/// `None` unless the game is rated.
pub fn rated_pace(table: &Table) -> Option<Pace> {
    let options = table.options();
    (options.venue == Venue::Strangers { rated: true }).then(|| Pace::of(options.move_days))
}

/// For a table that has just ended. They conflict if one of its players' ratings changes meanwhile.
pub async fn writes(store: &Store, table: &Table) -> Result<Vec<Statement>, Refusal> {
    let ended = now();
    if let Some(corner) = table.aborter() {
        let player = table.seat(corner)?.player_id();
        let note = |player| ratings::abort(player, ended, limits::ABORT_MEMORY);
        return Ok(player.into_iter().flat_map(note).collect());
    }
    let (Some(pace), [first, second]) = (rated_pace(table), table.seats()) else {
        return Ok(Vec::new());
    };
    let mut sides = Vec::new();
    for seat in [first, second] {
        let stored = match seat.player_id() {
            Some(player) => store.rating(player, pace).await?,
            None => None,
        };
        // Someone who has been deleted counts as a newcomer.
        let rating = stored.unwrap_or(Rating::NEW).at(ended);
        sides.push((stored.and(seat.player_id()), seat.corner, rating));
    }
    // So that two commits take their rows in the same order.
    sort_few(&mut sides, |&(player, ..)| player);

    let winner = table.game().outcome().and_then(|outcome| outcome.winner);
    let mut writes = Vec::new();
    for (&(player, corner, was), &(opponent, _, theirs)) in sides.iter().zip(sides.iter().rev()) {
        let Some(player) = player else { continue };
        let score = match winner {
            None => Score::Draw,
            Some(winner) if winner == corner => Score::Win,
            Some(_) => Score::Loss,
        };
        writes.extend(ratings::count(&Counted {
            player,
            pace,
            game: table.id(),
            opponent,
            score,
            was,
            became: was.after(&[(theirs, score)]),
        }));
    }
    Ok(writes)
}
