//! Keeping players safe from one another: blocks, reports, and what a suspension forbids.

use serde::{Deserialize, Serialize};
use sternhalma_table::protocol::to_json;
use sternhalma_table::{
    ChatKind, ErrorCode, GameId, Key, Keys, Message, Name, PlayerId, Refusal, Table, Timestamp,
};
use utoipa::ToSchema;

use super::players;
use crate::clock::now;
use crate::limits;
use crate::rooms::Rooms;
use crate::store::Store;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReport {
    reason: ReportReason,
    /// For the operator alone.
    note: Option<String>,
    /// One in which both played. The report keeps what the other has written there.
    game: Option<GameId>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportReason {
    Abuse,
    Cheating,
    Name,
    Other,
}

/// A report's details, as they are stored.
#[derive(Serialize, Deserialize)]
pub struct Details {
    pub reason: ReportReason,
    pub note: Option<String>,
    pub game: Option<GameId>,
    /// A copy, since more messages would push these out of the game's chat.
    pub said: Vec<String>,
}

/// As its maker sees it.
#[derive(Serialize, ToSchema)]
pub struct OwnReport {
    about: Name,
    made: Timestamp,
    reason: ReportReason,
    #[schema(required)]
    note: Option<String>,
    #[schema(required)]
    game: Option<GameId>,
}

impl Details {
    pub fn from_stored(json: &str) -> Result<Self, Refusal> {
        let damaged = |_| Refusal::new(ErrorCode::Damaged, "a stored report is damaged");
        serde_json::from_str(json).map_err(damaged)
    }

    fn shown(self, about: Name, made: Timestamp) -> OwnReport {
        OwnReport {
            about,
            made,
            reason: self.reason,
            note: self.note,
            game: self.game,
        }
    }
}

async fn other_player(
    store: &Store,
    me: PlayerId,
    name: &str,
) -> Result<(PlayerId, Name), Refusal> {
    match players::find(store, name).await? {
        (player, ..) if player == me => Err(Refusal::new(
            ErrorCode::BadReport,
            "you cannot block or report yourself",
        )),
        (player, name, _) => Ok((player, name)),
    }
}

fn too_many(code: ErrorCode, limit: usize, what: &str) -> Refusal {
    Refusal::new(code, format!("a player may have {limit} {what}")).with("limit", limit)
}

pub async fn block(store: &Store, me: PlayerId, name: &str) -> Result<(), Refusal> {
    let (other, _) = other_player(store, me, name).await?;
    match store.block(me, other, limits::BLOCKS).await? {
        true => Ok(()),
        false => Err(too_many(ErrorCode::TooManyBlocks, limits::BLOCKS, "blocks")),
    }
}

pub async fn unblock(store: &Store, me: PlayerId, name: &str) -> Result<(), Refusal> {
    let (other, _) = other_player(store, me, name).await?;
    store.unblock(me, other).await
}

/// `charge` is told how many bytes it takes.
pub async fn report(
    (store, rooms): (&Store, &Rooms),
    me: PlayerId,
    name: &str,
    new: NewReport,
    charge: impl FnOnce(usize) -> Result<(), Refusal>,
) -> Result<OwnReport, Refusal> {
    let note = new.note.filter(|note| !note.trim().is_empty());
    let note = note.as_deref().map(Message::parse).transpose()?;
    let (other, name) = other_player(store, me, name).await?;
    let said = match new.game {
        Some(game) => evidence(&rooms.get(game).await?.table(), me, other)?,
        None => Vec::new(),
    };
    let details = Details {
        reason: new.reason,
        note: note.map(|note| note.as_str().to_owned()),
        game: new.game,
        said,
    };
    let (json, made, most) = (to_json(&details), now(), limits::REPORTS);
    charge(json.len())?;
    match store.add_report([me, other], made, json, most).await? {
        true => Ok(details.shown(name, made)),
        false => Err(too_many(ErrorCode::TooManyReports, most, "open reports")),
    }
}

fn evidence(table: &Table, me: PlayerId, other: PlayerId) -> Result<Vec<String>, Refusal> {
    if ![me, other].iter().all(|it| table.players().contains(it)) {
        let message = "a report can only name a game in which both of you had a part";
        return Err(Refusal::new(ErrorCode::BadReport, message));
    }
    let written = table.chat().iter().filter(|it| it.kind == ChatKind::Said);
    let theirs = written.filter(|it| table.concerns(it, Key::of_player(other)));
    Ok(theirs.filter_map(|it| it.text.clone()).collect())
}

pub async fn reports_by(store: &Store, player: PlayerId) -> Result<Vec<OwnReport>, Refusal> {
    let rows = store.reports(Some(player)).await?.into_iter();
    rows.map(|(_, about, made, json)| Ok(Details::from_stored(&json)?.shown(about, made)))
        .collect()
}

pub async fn check_not_suspended(store: &Store, player: PlayerId) -> Result<(), Refusal> {
    let message = "this site's operator has suspended you from playing with strangers";
    match store.is_suspended(player, now()).await? {
        true => Err(Refusal::new(ErrorCode::Suspended, message)),
        false => Ok(()),
    }
}

/// Whether someone may speak at a table, or ask it for a rematch.
pub async fn check_welcome(store: &Store, table: &Table, keys: &Keys) -> Result<(), Refusal> {
    let players = table.players();
    let is_own = |player: &&PlayerId| keys.contains(Key::of_player(**player));
    let Some(&me) = players.iter().find(is_own) else {
        return Ok(());
    };
    if table.options().venue.is_among_strangers() {
        check_not_suspended(store, me).await?;
    }
    let apart = store.kept_apart_from(me).await?;
    let message = "you have blocked a player at this table, or they have blocked you";
    match players.iter().any(|other| apart.contains(other)) {
        true => Err(Refusal::new(ErrorCode::Blocked, message)),
        false => Ok(()),
    }
}
