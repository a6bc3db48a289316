//! Making games of seeks. A game is committed with its seeks, and conflicts if one is no longer open,
//! so any number of servers can pair at once.

use std::sync::Arc;
use std::time::Duration;

use rand::seq::SliceRandom;
use sternhalma::sort_few;
use sternhalma_table::{GameId, Keys, Refusal};

use super::matching::{Waiting, table_for};
use super::terms::Terms;
use crate::clock::now;
use crate::glicko::Pace;
use crate::limits;
use crate::rooms::Rooms;
use crate::services::Services;
use crate::store::Store;
use crate::store::seeks::{self, Seek};

/// How many of those who wait on the same terms are considered at a time.
const POOL: usize = 200;
/// After so many conflicts, a new seek is left to [`pair_all`].
const ATTEMPTS: usize = 3;

/// A seek lasts this long after its maker last asked after it.
pub fn life(pace: Pace) -> Duration {
    match pace {
        Pace::Live => limits::LIVE_SEEK_LIFE,
        Pace::Daily => limits::DAILY_SEEK_LIFE,
    }
}

async fn waiting_on(store: &Store, terms: &str) -> Result<Waiting, Refusal> {
    let seeks = store.seeks_with(terms, now(), POOL).await?;
    let blocks = store.blocks_among(terms).await?;
    Ok(Waiting { seeks, blocks })
}

pub async fn pair_new(services: &Services, rooms: &Arc<Rooms>, seek: &Seek) -> Result<(), Refusal> {
    let terms = Terms::from_stored(&seek.terms)?;
    for _ in 0..ATTEMPTS {
        let waiting = waiting_on(&services.store, &seek.terms).await?;
        let own = waiting.seeks.iter().find(|it| it.id == seek.id);
        match own.and_then(|own| table_for(own, &waiting, terms.players.into(), now())) {
            Some(table)
                if start(services, rooms, &terms, &table, None)
                    .await?
                    .is_none() => {}
            _ => break,
        }
    }
    Ok(())
}

/// For those who did not suit each other at first, or whose server died before it paired them.
pub async fn pair_all(services: &Services, rooms: &Arc<Rooms>) -> Result<(), Refusal> {
    services.store.delete_lapsed_seeks(now()).await?;
    for (text, count) in services.store.shared_terms().await? {
        let terms = Terms::from_stored(&text).ok();
        let Some(terms) = terms.filter(|it| count >= it.players.into()) else {
            continue;
        };
        let mut waiting = waiting_on(&services.store, &text).await?;
        while let Some(longest) = waiting.seeks.first() {
            let table = table_for(longest, &waiting, terms.players.into(), now());
            if let Some(table) = &table {
                start(services, rooms, &terms, table, None).await?;
            }
            let done = Vec::from_iter(table.unwrap_or(vec![longest]).iter().map(|it| it.id));
            waiting.seeks.retain(|it| !done.contains(&it.id));
        }
    }
    Ok(())
}

/// There is no game if one of the seeks is no longer open. A `guest`'s seek was never stored.
pub async fn start(
    services: &Services,
    rooms: &Arc<Rooms>,
    terms: &Terms,
    seeks: &[&Seek],
    guest: Option<&Seek>,
) -> Result<Option<GameId>, Refusal> {
    let context = services.context(Keys::default());
    let mut seeks = Vec::from_iter(seeks.iter().copied().chain(guest));
    seeks.shuffle(&mut rand::rng());
    let (table, pace) = (terms.table(&seeks, &context)?, terms.pace());
    let (game, kept) = (table.id(), life(pace).max(limits::PAIRED_SEEK_LIFE));
    // Two servers that take the rows in the same order do not wait for each other.
    sort_few(&mut seeks, |seek| seek.player);
    let mut writes = Vec::new();
    for seek in seeks {
        if guest.is_none_or(|guest| guest.id != seek.id) {
            writes.push(seeks::take(
                seek.id,
                game,
                [context.now, context.now + kept],
            ));
        }
        // Nobody can play two live games.
        writes.extend((pace == Pace::Live).then(|| seeks::withdraw_all(seek.player, pace)));
    }
    Ok(rooms.create(table, writes).await?.then_some(game))
}
