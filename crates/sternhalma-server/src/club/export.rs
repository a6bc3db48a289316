//! All that is stored about a player, for them to take away.

use serde::Serialize;
use sternhalma::Record;
use sternhalma_table::{ChatEntry, GameId, Key, Refusal, Table, Timestamp};
use utoipa::ToSchema;

use super::devices::Device;
use super::moderation::{self, OwnReport};
use super::players::{self, Account};
use super::profiles::{self, Profile};
use super::seeks::{self, OpenSeek};
use crate::failure;
use crate::limits;
use crate::rooms::unless_gone;
use crate::services::blocking;
use crate::store::{ServerId, Store};

#[derive(Serialize, ToSchema)]
pub struct Export {
    /// On the first page only.
    #[schema(required)]
    player: Option<ExportedPlayer>,
    games: Vec<ExportedGame>,
    /// The `after` of the next page, if there is one.
    #[schema(required)]
    next: Option<GameId>,
}

#[derive(Serialize, ToSchema)]
struct ExportedPlayer {
    account: Account,
    /// With every rated game.
    profile: Profile,
    seeks: Vec<OpenSeek>,
    /// When they lately made no first move.
    aborts: Vec<Timestamp>,
    /// Those that they have made, and that are still open.
    reports: Vec<OwnReport>,
}

#[derive(Serialize, ToSchema)]
struct ExportedGame {
    id: GameId,
    record: String,
    /// What the player wrote there.
    said: Vec<ChatEntry>,
}

/// `charge` is told what each game costs, in requests.
pub async fn page(
    store: &Store,
    asker: &Device,
    after: Option<GameId>,
    charge: impl Fn(usize) -> Result<(), Refusal>,
) -> Result<Export, Refusal> {
    let from = after.as_ref().map_or("", GameId::as_str);
    let ids = (store.games_after(asker.player, from, limits::EXPORTED_GAMES)).await?;
    let mut export = Export {
        player: None,
        games: Vec::new(),
        next: (ids.last().copied()).filter(|_| ids.len() == limits::EXPORTED_GAMES),
    };
    if after.is_none() {
        export.player = Some(ExportedPlayer {
            account: players::account(store, asker).await?,
            profile: profiles::whole_profile(store, &asker.name).await?,
            seeks: seeks::own(store, asker.player).await?,
            aborts: store.aborts(asker.player).await?,
            reports: moderation::reports_by(store, asker.player).await?,
        });
    }
    let mut bytes = 0;
    for id in ids {
        let Some(game) = unless_gone(game(store, Key::of_player(asker.player), id).await)? else {
            continue;
        };
        charge(1 + game.record.len() / limits::BYTES_PER_REQUEST)?;
        bytes += game.record.len();
        export.games.push(game);
        if bytes > limits::RECORD_BYTES {
            export.next = Some(id);
            break;
        }
    }
    Ok(export)
}

async fn game(store: &Store, key: Key, id: GameId) -> Result<ExportedGame, Refusal> {
    let loaded = store.game(id, None, ServerId::NONE).await?;
    let loaded = loaded.ok_or_else(Refusal::no_such_game)?;
    let source = store.source(id).await?;
    blocking(move || {
        let table = Table::from_stored(&loaded.game, loaded.chat);
        let table = table.map_err(|error| failure::damaged(id, error))?;
        let source = source.as_deref().map(Record::from_stored).transpose();
        let source = source.map_err(|error| failure::damaged(id, error.code()))?;
        let own = table.chat().iter().filter(|it| table.concerns(it, key));
        Ok(ExportedGame {
            id,
            record: table.record(source).to_string(),
            said: own.filter(|it| it.is_private()).cloned().collect(),
        })
    })
    .await
}
