//! Which games are a player's follows from each table, and is written with it.

use sternhalma_table::{GameId, PlayerId, Table, Timestamp};

use crate::store::sql::{Statement, sql};

pub fn unlist(player: PlayerId, game: GameId) -> Statement {
    let text = "DELETE FROM player_games WHERE game = $1 AND player = $2";
    sql!(text, game, player)
}

/// There are none unless a player has come or gone, or the game has ended or been taken up again.
pub(super) fn writes(before: Option<&Table>, table: &Table) -> Vec<Statement> {
    let (had, has) = (
        before.map(Table::players).unwrap_or_default(),
        table.players(),
    );
    let has_turned = before.is_some_and(|it| it.is_over() != table.is_over());
    let ended = match table.is_over() {
        true => table.updated(),
        false => Timestamp::default(),
    };
    let text = "INSERT INTO player_games SELECT $1, id, $3 FROM players WHERE id = $2
                ON CONFLICT (game, player) DO UPDATE SET ended = $3";
    let changed = has.iter().filter(|it| has_turned || !had.contains(it));
    let gone = had.iter().filter(|it| !has.contains(it));
    (changed.map(|&player| sql!(text, table.id(), player, ended)))
        .chain(gone.map(|&player| unlist(player, table.id())))
        .collect()
}
