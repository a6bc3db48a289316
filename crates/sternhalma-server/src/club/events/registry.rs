//! Events in the store. No server owns one: a change is stored only if the event and the games that
//! it touches are as they were read, and otherwise it is decided again.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use sternhalma_table::protocol::to_json;
use sternhalma_table::{ErrorCode, GameId, Keys, Refusal, Table};
use tokio::sync::{Mutex, Notify};

use super::event::Event;
use super::request::Request;
use crate::failure::unless_late;
use crate::limits::stored;
use crate::rooms::{Room, Rooms, until_stored};
use crate::services::{Services, blocking, detached, now};
use crate::store::{ServerId, events};

const QUEUES: usize = 32;

pub struct Events {
    pub(super) services: Arc<Services>,
    rooms: Arc<Rooms>,
    /// A class that joins at one moment waits in line here, and does not fight over one row.
    queues: [Queue; QUEUES],
    hasher: RandomState,
}

#[derive(Default)]
struct Queue {
    turn: Mutex<()>,
    changed: Notify,
}

/// An event, with every result that its games have come to.
pub struct Current {
    pub event: Event,
    pub(super) revision: i64,
    /// Of the latest round's games, but for any that are gone.
    pub(super) rooms: Vec<Arc<Room>>,
    /// As it is stored.
    pub bytes: usize,
}

/// What a change draws from its client's allowances.
pub struct Cost {
    pub is_new_round: bool,
    /// The games that it changes.
    pub games: usize,
    /// Of the event, all of which is written again.
    pub size: usize,
    /// What it adds to the store.
    pub bytes: usize,
}

pub fn no_such_event() -> Refusal {
    Refusal::new(ErrorCode::NoSuchEvent, "there is no such event here")
}

impl Events {
    pub fn new(services: Arc<Services>, rooms: Arc<Rooms>) -> Self {
        Self {
            services,
            rooms,
            queues: Default::default(),
            hasher: RandomState::new(),
        }
    }

    fn queue(&self, id: GameId) -> &Queue {
        &self.queues[self.hasher.hash_one(id) as usize % QUEUES]
    }

    /// Notified when this server changes the event, and now and then for another's sake.
    pub(super) fn changed(&self, id: GameId) -> &Notify {
        &self.queue(id).changed
    }

    pub async fn create(&self, event: &Event) -> Result<(), Refusal> {
        let create = events::create(event.id, to_json(event), now());
        self.services.store.commit(vec![create]).await?;
        tracing::info!(event = event.id.digest(), "event created");
        Ok(())
    }

    pub async fn get(&self, id: GameId) -> Result<Current, Refusal> {
        self.renew(id, None).await
    }

    /// Only the games are read again, if the stored event is still `known`.
    pub(super) async fn renew(
        &self,
        id: GameId,
        known: Option<Current>,
    ) -> Result<Current, Refusal> {
        let (mut current, has_results) = self.read(id, known).await?;
        if has_results {
            // If this fails, the next reader finds the same results at the same tables.
            let save = events::change(id, current.revision, to_json(&current.event), now());
            let is_saved = self.services.store.try_commit(vec![save]).await;
            current.revision += i64::from(is_saved.unwrap_or(false));
        }
        Ok(current)
    }

    /// Also returns whether it has taken in results that are not yet stored with the event.
    async fn read(&self, id: GameId, known: Option<Current>) -> Result<(Current, bool), Refusal> {
        let revision = known.as_ref().map(|it| it.revision);
        let row = self.services.store.event(id, revision).await?;
        let (revision, json) = row.ok_or_else(no_such_event)?;
        let (mut event, bytes): (Event, _) = match (json, known) {
            (None, Some(known)) => (known.event, known.bytes),
            (json, _) => {
                let json = json.unwrap_or_default();
                (Event::from_stored(id, &json)?, json.len())
            }
        };
        let games = Vec::from_iter(event.latest_games().iter().map(|game| game.id));
        let rooms = self.rooms.get_all(&games).await?;
        let mut has_results = false;
        for (&game, room) in games.iter().zip(&rooms) {
            let table = room.as_ref().map(|room| room.table());
            has_results |= event.take_result(game, table.as_deref());
        }
        let current = Current {
            event,
            revision,
            rooms: rooms.into_iter().flatten().collect(),
            bytes,
        };
        Ok((current, has_results))
    }

    /// Returns the event as it then is. `charge` is called once, and can refuse.
    pub async fn apply(
        self: &Arc<Self>,
        id: GameId,
        keys: Keys,
        request: Request,
        charge: Box<dyn FnOnce(Cost) -> Result<(), Refusal> + Send>,
    ) -> Result<Event, Refusal> {
        let (events, charge) = (Arc::clone(self), parking_lot::Mutex::new(Some(charge)));
        detached(async move {
            let charge = |cost| charge.lock().take().map_or(Ok(()), |charge| charge(cost));
            let _turn = unless_late(events.queue(id).turn.lock()).await?;
            until_stored(|| events.attempt(id, &keys, &request, &charge)).await?;
            events.changed(id).notify_waiters();
            // A command may have ended a game.
            Ok(events.get(id).await?.event)
        })
        .await
    }

    async fn attempt(
        &self,
        id: GameId,
        keys: &Keys,
        request: &Request,
        charge: &(dyn Fn(Cost) -> Result<(), Refusal> + Sync),
    ) -> Result<Option<()>, Refusal> {
        let (mut current, _) = self.read(id, None).await?;
        let context = self.services.context(Keys::default());
        let effects = (current.event).apply(keys, request.clone(), &context, &mut rand::rng())?;
        let json = to_json(&current.event);
        let seats: usize = effects.tables.iter().map(|it| it.seats().len()).sum();
        charge(Cost {
            is_new_round: matches!(request, Request::StartRound),
            games: effects.commands.len(),
            size: json.len(),
            bytes: json.len().saturating_sub(current.bytes) + seats * stored::SEAT,
        })?;
        let save = events::change(id, current.revision, json, context.now);
        let commit = (self.rooms).commit_together(effects.tables, effects.commands, vec![save]);
        Ok(commit.await?.then_some(()))
    }

    /// Reads games without bringing them into memory, and leaves out those that are gone.
    pub async fn tables(&self, games: &[GameId]) -> Result<Vec<Table>, Refusal> {
        let mut stored = Vec::new();
        for &id in games {
            stored.extend(self.services.store.game(id, None, ServerId::NONE).await?);
        }
        blocking(move || {
            let tables = stored
                .iter()
                .map(|it| Table::from_stored(&it.game, Vec::new()));
            Ok(tables.filter_map(Result::ok).collect())
        })
        .await
    }
}
