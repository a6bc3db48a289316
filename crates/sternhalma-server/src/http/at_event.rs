//! Who is asking about which event, and what that costs them.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Deserialize;
use sternhalma_table::{GameId, Keys, Refusal};

use super::extract::{Caller, path};
use super::reply::{Json, Rejection, Reply};
use crate::app::App;
use crate::club::devices::Bearer;
use crate::club::events::protocol::EventState;
use crate::club::events::{Cost, Current, Event, Number, Request, no_such_event};
use crate::limits::{self, stored};

pub struct AtEvent {
    pub caller: Caller,
    pub id: GameId,
    pub keys: Keys,
    named: Named,
}

#[derive(Deserialize)]
struct Named {
    id: String,
    number: Option<Number>,
    game: Option<String>,
}

impl FromRequestParts<Arc<App>> for AtEvent {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let named: Named = path(parts).await?;
        Ok(Self {
            caller: Caller::from_request_parts(parts, app).await?,
            id: named.id.parse().map_err(|_| no_such_event())?,
            keys: Bearer::from_request_parts(parts, app).await?.keys,
            named,
        })
    }
}

impl AtEvent {
    /// The round or the entrant that the path names. None has the number 0.
    pub fn number(&self) -> Number {
        self.named.number.unwrap_or(0)
    }

    /// The game that the path names.
    pub fn game(&self) -> Result<GameId, Refusal> {
        self.named.game.as_deref().unwrap_or_default().parse()
    }

    pub async fn read(&self) -> Result<Current, Refusal> {
        let current = self.caller.app.events.get(self.id).await?;
        self.caller
            .charge(current.bytes / limits::BYTES_PER_REQUEST)?;
        Ok(current)
    }

    pub async fn apply(self, request: Request) -> Result<Event, Refusal> {
        let (caller, events) = (self.caller.clone(), &self.caller.app.events);
        let charge = move |cost: Cost| {
            caller.charge(cost.games + cost.size / limits::BYTES_PER_REQUEST)?;
            // As one game, or a large room would have to wait between its rounds.
            caller.charge_games(cost.is_new_round.into())?;
            caller.charge_storage(cost.bytes)?;
            let notices = (1 + cost.games) * stored::ENTRY;
            caller
                .app
                .throttle
                .play_storage
                .spend(caller.client, notices)
        };
        events
            .apply(self.id, self.keys, request, Box::new(charge))
            .await
    }

    /// The reply is the state that follows.
    pub async fn act(self, request: Request) -> Reply<Json<EventState>> {
        Ok(Json(self.apply(request).await?.state()))
    }
}
