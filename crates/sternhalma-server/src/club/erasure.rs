//! Deleting a player. Their name and devices go at once, and then their games forget them one by
//! one. What is left to do is in the store, so any server finishes it after a crash.

use std::sync::Arc;

use futures_util::future::try_join_all;
use sternhalma_table::{Command, GameId, Key, Keys, PlayerId, Refusal, Token};

use crate::failure;
use crate::rooms::{Rooms, unless_gone};
use crate::store::Store;

const GAMES_AT_ONCE: usize = 16;

pub async fn finish_all(store: &Store, rooms: &Arc<Rooms>) -> Result<(), Refusal> {
    for player in store.retired_players().await? {
        // One who cannot be finished now must not hold up the others.
        let _ = finish(store, rooms, player).await;
    }
    Ok(())
}

pub async fn finish(store: &Store, rooms: &Arc<Rooms>, player: PlayerId) -> Result<(), Refusal> {
    while let games = store.games_after(player, "", GAMES_AT_ONCE).await?
        && !games.is_empty()
    {
        let leave = |game| async move {
            unless_gone(leave(rooms, player, game).await)?;
            // A game that is damaged could not do this itself.
            store.unlist_game(player, game).await
        };
        try_join_all(games.into_iter().map(leave)).await?;
    }
    store.delete_player(player).await
}

async fn leave(rooms: &Arc<Rooms>, player: PlayerId, game: GameId) -> Result<(), Refusal> {
    let (room, key) = (rooms.get(game).await?, Key::of_player(player));
    let keys = Keys::from(key);
    if room.table().belongs_only_to(key) {
        return rooms.delete(&room).await;
    }
    let apply = |command| rooms.apply(Arc::clone(&room), keys.clone(), command, || Ok(()));
    for corner in room.table().holdings(&keys).corners {
        match apply(Command::resign(Some(corner))).await {
            Err(refusal) if failure::is_passing(&refusal) => return Err(refusal),
            // A game that is over, or has not begun, has nothing to resign.
            _ => {}
        }
    }
    let heir = Token::generate(&mut rand::rng()).key();
    apply(Command::Forget { key, heir }).await.map(drop)
}
