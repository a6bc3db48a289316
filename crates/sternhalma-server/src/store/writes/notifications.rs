//! A notification is committed with the change that begins its turn, and so is made exactly once.

use std::time::Duration;

use sternhalma_table::{Key, Name, Table};

use crate::store::sql::{Statement, sql};

const DAY: Duration = Duration::from_secs(24 * 3600);

/// There are none unless a turn of a daily game has begun or ended.
pub(super) fn writes(before: Option<&Table>, table: &Table) -> Vec<Statement> {
    let turn = |table: &Table| Some((table.awaited_player()?, table.ply()));
    let (ended, begun) = (before.and_then(turn), turn(table));
    let Some(days) = table.options().move_days.filter(|_| ended != begun) else {
        return Vec::new();
    };
    let withdraw = |_| sql!("DELETE FROM notifications WHERE game = $1", table.id());
    let add = |(player, _)| {
        // Against computers alone, the turn comes back while the player is still at the board.
        let names = table.company_of(Key::of_player(player))?;
        Some(sql!(
            "INSERT INTO notifications SELECT $1, device, $3, $4, $5, 0, $6
             FROM devices JOIN subscriptions ON device = hash WHERE player = $2",
            table.id(),
            player,
            table.version(),
            Vec::from_iter(names.into_iter().map(Name::as_str)).join(", "),
            table.updated() + DAY * days,
            table.updated(),
        ))
    };
    Vec::from_iter(ended.map(withdraw).into_iter().chain(begun.and_then(add)))
}
