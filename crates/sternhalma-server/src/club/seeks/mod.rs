//! Seeks: a player says what game they want, and is paired with others who want the same.

mod matching;
mod pairing;
mod terms;
mod waits;

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use sternhalma_table::{ErrorCode, GameId, Name, PlayerId, Refusal, Timestamp};
use utoipa::ToSchema;

pub use self::pairing::pair_all;
pub use self::terms::{NewSeek, Terms};
use super::devices::Device;
use super::moderation;
use crate::clock::now;
use crate::glicko::{Rating, is_provisional};
use crate::limits;
use crate::rooms::Rooms;
use crate::services::Services;
use crate::store::Store;
use crate::store::seeks::{Seek, SeekId};

/// A seek is given this much more time than it must have, so that not every question is a write.
const SLACK: Duration = Duration::from_secs(2);

#[derive(Serialize, ToSchema)]
pub struct SeekState {
    #[schema(value_type = String)]
    id: SeekId,
    /// Null until it is paired.
    #[schema(required)]
    game: Option<GameId>,
}

#[derive(Serialize, ToSchema)]
pub struct OpenSeeks {
    /// Newest first.
    pub seeks: Vec<OpenSeek>,
}

#[derive(Serialize, ToSchema)]
pub struct OpenSeek {
    #[schema(value_type = String)]
    id: SeekId,
    name: Name,
    rating: i64,
    provisional: bool,
    made: Timestamp,
    #[serde(flatten)]
    terms: Terms,
}

pub fn no_such_seek() -> Refusal {
    let message = "there is no such seek; it may have lapsed or been withdrawn";
    Refusal::new(ErrorCode::NoSuchSeek, message)
}

/// Refused if the player may not seek just now.
async fn draft(store: &Store, maker: &Device, terms: &Terms) -> Result<Seek, Refusal> {
    let made = now();
    moderation::check_not_suspended(store, maker.player).await?;
    waits::check(&store.aborts(maker.player).await?, made)?;
    let rating = store.rating(maker.player, terms.pace()).await?;
    let rating = rating.unwrap_or(Rating::NEW).at(made);
    Ok(Seek {
        id: SeekId::generate(&mut rand::rng()),
        player: maker.player,
        name: maker.name.clone(),
        terms: terms.to_stored(),
        rating: rating.points(),
        deviation: rating.deviation_points(),
        made,
    })
}

/// A seek that the player already has is renewed, so a request can be repeated.
pub async fn make(
    services: &Services,
    rooms: &Arc<Rooms>,
    maker: &Device,
    terms: &Terms,
) -> Result<SeekState, Refusal> {
    let (store, pace) = (&services.store, terms.pace());
    let mut seek = draft(store, maker, terms).await?;
    let made = seek.made;
    let expires = made + pairing::life(pace) + SLACK;
    if !store.add_seek(&seek, pace, expires, limits::SEEKS).await? {
        let own = store.seeks_of(maker.player, made).await?;
        let same = own.into_iter().find(|it| it.terms == seek.terms);
        seek = same.ok_or_else(|| {
            let message = format!("a player may have {} open seeks", limits::SEEKS);
            Refusal::new(ErrorCode::TooManySeeks, message).with("limit", limits::SEEKS)
        })?;
    }
    // The seek is stored, so no failure from here on is a refusal of it.
    let _ = pairing::pair_new(services, rooms, &seek).await;
    let (id, game) = (seek.id, None);
    let state = ask_after(store, id, Some(maker.player)).await;
    Ok(state.unwrap_or(SeekState { id, game }))
}

/// Begins a game of two with that seek's maker, whatever their ratings, or else with nobody.
pub async fn accept(
    services: &Services,
    rooms: &Arc<Rooms>,
    guest: &Device,
    id: SeekId,
) -> Result<SeekState, Refusal> {
    let store = &services.store;
    let (maker, ..) = store.seek(id, now()).await?.ok_or_else(no_such_seek)?;
    let is_apart =
        maker == guest.player || store.kept_apart_from(guest.player).await?.contains(&maker);
    let theirs = store.seeks_of(maker, now()).await?;
    let seek = theirs.iter().find(|it| it.id == id && !is_apart);
    let seek = seek.ok_or_else(no_such_seek)?;
    let terms = Terms::from_stored(&seek.terms)?;
    if terms.players != 2 {
        let why = "must be 2; for a larger table, seek the same terms";
        return Err(Refusal::bad_setting("players", why));
    }
    let own = draft(store, guest, &terms).await?;
    let game = pairing::start(services, rooms, &terms, &[seek], Some(&own)).await?;
    let game = Some(game.ok_or_else(no_such_seek)?);
    Ok(SeekState { id, game })
}

/// If its maker asks, they count as being there.
pub async fn ask_after(
    store: &Store,
    id: SeekId,
    asker: Option<PlayerId>,
) -> Result<SeekState, Refusal> {
    let (maker, terms, expires, game) = store.seek(id, now()).await?.ok_or_else(no_such_seek)?;
    let due = now() + pairing::life(Terms::from_stored(&terms)?.pace());
    if asker == Some(maker) && game.is_none() && expires < due {
        store.renew_seek(id, due + SLACK).await?;
    }
    Ok(SeekState { id, game })
}

/// If it has been paired meanwhile, the reply has its game.
pub async fn withdraw(store: &Store, id: SeekId, asker: PlayerId) -> Result<SeekState, Refusal> {
    if store.withdraw_seek(id, asker).await? {
        return Ok(SeekState { id, game: None });
    }
    match store.seek(id, now()).await? {
        Some((maker, _, _, game)) if maker == asker => Ok(SeekState { id, game }),
        Some(_) => Err(Refusal::new(
            ErrorCode::NotYourSeat,
            "that seek is not yours",
        )),
        None => Err(no_such_seek()),
    }
}

/// Everyone's, but for those with whom `viewer` would not be paired because of a block.
pub async fn open(store: &Store, viewer: Option<PlayerId>) -> Result<Vec<OpenSeek>, Refusal> {
    let mut seeks = store.newest_seeks(now(), limits::LISTED_SEEKS).await?;
    if let Some(viewer) = viewer {
        let apart = store.kept_apart_from(viewer).await?;
        seeks.retain(|seek| !apart.contains(&seek.player));
    }
    Ok(list(seeks))
}

pub async fn own(store: &Store, player: PlayerId) -> Result<Vec<OpenSeek>, Refusal> {
    store.seeks_of(player, now()).await.map(list)
}

fn list(seeks: Vec<Seek>) -> Vec<OpenSeek> {
    let listed = |seek: Seek| {
        Some(OpenSeek {
            id: seek.id,
            name: seek.name,
            rating: seek.rating,
            provisional: is_provisional(seek.deviation),
            made: seek.made,
            terms: Terms::from_stored(&seek.terms).ok()?,
        })
    };
    seeks.into_iter().filter_map(listed).collect()
}
