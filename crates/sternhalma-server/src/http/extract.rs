//! Who is asking, and about which game and seat.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::Extensions;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use sternhalma::Corner;
use sternhalma_table::{Command, ErrorCode, Keys, Refusal, read_corner};
use utoipa::IntoParams;

use super::reply::{JsonText, Rejection, Reply};
use crate::app::App;
use crate::club::devices::{Bearer, Device};
use crate::club::moderation;
use crate::limits::{self, stored};
use crate::pool::Awaited;
use crate::rooms::{Applied, Room};
use crate::throttle::Client;

pub async fn path<T: DeserializeOwned + Send>(parts: &mut Parts) -> Result<T, Refusal> {
    let path = Path::<T>::from_request_parts(parts, &()).await;
    path.map(|path| path.0)
        .map_err(|error| Refusal::new(ErrorCode::NotFound, error.body_text()))
}

pub fn client_of(request: &Extensions) -> Client {
    *request.get().expect("the guard comes before every route")
}

/// The server, and the client whose allowances a request draws on.
#[derive(Clone)]
pub struct Caller {
    pub app: Arc<App>,
    pub client: Client,
}

impl Caller {
    /// Counts this request as so many more.
    pub fn charge(&self, requests: usize) -> Result<(), Refusal> {
        self.app.throttle.requests.spend(self.client, requests)
    }

    pub fn charge_games(&self, games: usize) -> Result<(), Refusal> {
        self.app.throttle.new_games.spend(self.client, games)
    }

    pub fn charge_storage(&self, bytes: usize) -> Result<(), Refusal> {
        self.app.throttle.storage.spend(self.client, bytes)
    }

    /// Searches in this client's turn.
    pub async fn study<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Awaited) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.app.throttle.begin_study(self.client)?;
        self.app.throttle.studies.spend(self.client, 1)?;
        // The place goes with the work, which stays in the queue even if the client hangs up.
        let work = move |host: &Awaited| (work(host), drop(place)).0;
        self.app.services.pool.study(self.client, work).await
    }
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let client = client_of(&parts.extensions);
        Ok(Self {
            app: Arc::clone(app),
            client,
        })
    }
}

/// A caller in the room of the game that the path names, with the keys of their bearer tokens.
pub struct InRoom {
    pub caller: Caller,
    pub room: Arc<Room>,
    pub keys: Keys,
}

impl InRoom {
    pub async fn apply(self, command: Command) -> Result<Applied, Refusal> {
        let (app, client) = (Arc::clone(&self.caller.app), self.caller.client);
        let bytes = match command {
            Command::Move { .. } => stored::MOVE,
            // Its route has charged for it, and chat must not use up what moves need.
            Command::Say { .. } | Command::SayPhrase(_) => 0,
            _ => stored::ENTRY,
        };
        app.throttle.play_storage.spend(client, bytes)?;
        let room = Arc::clone(&self.room);
        // Before the command, which may set a computer thinking.
        if room.table().is_member(&self.keys) {
            app.services.pool.assign(room.table().id(), client);
        }
        let charge = move || self.caller.charge(1);
        let applied = app
            .rooms
            .apply(self.room, self.keys, command, charge)
            .await?;
        if let Some(rematch) = room.table().rematch() {
            app.services.pool.assign(rematch, client);
        }
        Ok(applied)
    }

    pub async fn check_welcome(&self) -> Result<(), Refusal> {
        let store = &self.caller.app.services.store;
        moderation::check_welcome(store, &self.room.table(), &self.keys).await
    }

    /// The reply is the state that follows.
    pub async fn act(self, command: Command) -> Reply<JsonText> {
        Ok(JsonText(self.apply(command).await?.state.json(false)))
    }
}

impl InRoom {
    async fn enter(parts: &mut Parts, app: &Arc<App>, is_for_move: bool) -> Reply<Self> {
        #[derive(Deserialize)]
        struct Named {
            id: String,
        }
        let caller = Caller::from_request_parts(parts, app).await?;
        let id = path::<Named>(parts).await?.id.parse()?;
        let room = match is_for_move {
            true => app.rooms.get_as_is(id).await?,
            false => app.rooms.get(id).await?,
        };
        // Opening a game replays all of its moves, and its whole state lists them.
        caller.charge(room.table().ply() / limits::MOVES_PER_REQUEST)?;
        Ok(Self {
            caller,
            room,
            keys: Bearer::from_request_parts(parts, app).await?.keys,
        })
    }
}

impl FromRequestParts<Arc<App>> for InRoom {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        Self::enter(parts, app, false).await
    }
}

/// The same for a move, for which the room need not first be brought up to date.
pub struct Moving(pub InRoom);

impl FromRequestParts<Arc<App>> for Moving {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        InRoom::enter(parts, app, true).await.map(Self)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Brevity {
    /// 1 leaves `played` out of a move's reply, or out of a socket's states after the first.
    #[param(maximum = 1)]
    brief: Option<u8>,
}

impl Brevity {
    pub fn is_brief(&self) -> bool {
        self.brief.is_some_and(|brief| brief != 0)
    }
}

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let header = parts
            .headers
            .get(AUTHORIZATION)
            .and_then(|value| value.to_str().ok());
        let bearer = header.and_then(|header| header.split_once(' '));
        let bearer = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let tokens = bearer.map_or("", |(_, tokens)| tokens).split(',');
        let tokens = Vec::from_iter(tokens.map(str::trim).filter(|token| !token.is_empty()));
        Ok(app.devices.identify(&tokens).await?)
    }
}

/// The device of the player who asks.
pub struct Me(pub Arc<Device>);

impl FromRequestParts<Arc<App>> for Me {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let message = "this needs a player's token, sent as `Authorization: Bearer TOKEN`";
        let bearer = Bearer::from_request_parts(parts, app).await?;
        let device = bearer.if_player()?.map(|(device, _)| Arc::clone(device));
        Ok(Self(device.ok_or_else(|| {
            Refusal::new(ErrorCode::NoToken, message)
        })?))
    }
}

/// The one parameter of the path.
pub struct Segment(pub String);

impl FromRequestParts<Arc<App>> for Segment {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Reply<Self> {
        Ok(Self(path(parts).await?))
    }
}

/// The corner that the path names.
pub struct AtSeat(pub Corner);

impl FromRequestParts<Arc<App>> for AtSeat {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Reply<Self> {
        #[derive(Deserialize)]
        struct Named {
            corner: u8,
        }
        Ok(Self(read_corner(path::<Named>(parts).await?.corner)?))
    }
}
