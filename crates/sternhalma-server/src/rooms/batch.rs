//! Many games at once, as an event needs them: read together, and changed in one commit.

use std::sync::Arc;
use std::time::Instant;

use sternhalma_table::{Command, GameId, Keys, Refusal, Table};

use super::registry::Rooms;
use super::room::Room;
use super::series::unless_gone;
use super::tasks::duty_of;
use crate::services::Services;
use crate::store::{Statement, writes};

impl Room {
    /// The keys of those who are connected, through any server.
    pub fn present(&self) -> Keys {
        self.feed.lock().present()
    }
}

impl Rooms {
    /// As [`Rooms::get`] for each, with one query for all that have not changed. A game that has been
    /// deleted or is damaged has no room.
    pub async fn get_all(&self, games: &[GameId]) -> Result<Vec<Option<Arc<Room>>>, Refusal> {
        if games.is_empty() {
            return Ok(Vec::new());
        }
        let (Services { store, member, .. }, asked) = (&*self.services, Instant::now());
        let stamps = store.stamps(games, member.id).await?;
        let mut rooms = Vec::new();
        for &id in games {
            let Some(stamp) = stamps.get(&id) else {
                rooms.push(None);
                continue;
            };
            let current = async {
                let room = self.get_as_is(id).await?;
                if room.feed.lock().revision < stamp.revision {
                    room.refresh(asked).await?;
                }
                Ok(room)
            };
            rooms.push(unless_gone(current.await)?);
        }
        Ok(rooms)
    }

    /// Stores new `tables`, what the `commands` come to, and whatever comes `with` them, or else
    /// nothing. A command that is refused is passed over. No room is locked, so it returns false if a
    /// game changed meanwhile, as it does for a conflict in `with`.
    pub async fn commit_together(
        &self,
        tables: Vec<Table>,
        commands: Vec<(GameId, Keys, Command)>,
        with: Vec<Statement>,
    ) -> Result<bool, Refusal> {
        let services = &*self.services;
        services.member.catch_up(&services.store).await?;
        let mut games = Vec::from_iter(commands.iter().map(|(game, ..)| *game));
        // Every server takes the rows in one order, so none waits for another that waits for it.
        games.sort_unstable_by(|a, b| a.as_str().cmp(b.as_str()));
        games.dedup();
        let rooms = Vec::from_iter(self.get_all(&games).await?.into_iter().flatten());

        let mut statements = with;
        for room in &rooms {
            let mut game = room.snapshot();
            let (id, context) = (game.table.id(), services.context(room.present()));
            for (_, keys, command) in commands.iter().filter(|(game, ..)| *game == id) {
                if let Ok(change) = game.table.apply(keys, command.clone(), &context) {
                    statements.extend(game.writes(&change, services).0);
                    (game.table, game.revision) = (Arc::new(change.table), game.revision + 1);
                }
            }
        }
        let tables = Vec::from_iter(tables.into_iter().map(|it| (duty_of(&it, services), it)));
        for (duty, table) in &tables {
            statements.extend(writes::create(table, *duty));
        }
        let began = Instant::now();
        if !services.store.try_commit(statements).await? {
            return Ok(false);
        }

        let stored = Instant::now();
        for (duty, table) in tables {
            self.open_new(table, duty, began).await;
        }
        for room in rooms {
            services.store.announce(room.table().id());
            // A poll makes up for a failure.
            let _ = room.refresh(stored).await;
        }
        Ok(true)
    }
}
