//! Opening a site's database, and looking after its games and bans.

use std::path::Path;
use std::time::Duration;

use sternhalma_table::{ChatEntry, GameId, Refusal, Seat, Table};

use crate::clock::now;
use crate::club::events::Event;
use crate::error::Error;
use crate::folder::check_not_moved;
use crate::settings::Network;
use crate::store::{DatabaseUrl, Overview, ServerId, Store, database_in};

/// A site's database, opened beside any servers that use it. They notice a change within seconds.
///
/// ```no_run
/// # async fn ban() -> Result<(), Box<dyn std::error::Error>> {
/// let admin = sternhalma_server::Admin::open("games")?;
/// admin.ban("192.0.2.0/24".parse()?, None, "spam").await?;
/// admin.close().await;
/// # Ok(()) }
/// ```
pub struct Admin(pub(super) Store);

/// A network that the site refuses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ban {
    /// Such as `192.0.2.0/24`.
    pub network: String,
    /// `None` if it is for good.
    pub time_left: Option<Duration>,
    /// The operator's own note, which nobody else is shown.
    pub reason: String,
}

/// A stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameDetails {
    /// With this, anyone can watch it.
    pub id: String,
    /// Since anything happened in it.
    pub idle: Duration,
    /// How many have been played.
    pub moves: usize,
    /// Whether it has ended.
    pub is_over: bool,
    /// Their names, in corner order.
    pub players: Vec<String>,
    /// Who said what, oldest first.
    pub chat: Vec<(String, String)>,
}

pub(super) fn failed(refusal: Refusal) -> Error {
    Error::Admin(refusal.to_string())
}

impl Admin {
    /// For a site that keeps its games in the folder `data`. Nothing is made or upgraded.
    pub fn open(data: impl AsRef<Path>) -> Result<Self, Error> {
        check_not_moved(data.as_ref())?;
        Store::join_sqlite(&database_in(data.as_ref())).map(Self)
    }

    /// The same for a site on PostgreSQL.
    pub async fn connect(url: &DatabaseUrl) -> Result<Self, Error> {
        Store::join_postgres(url).await.map(Self)
    }

    /// Lets go of the database.
    pub async fn close(self) {
        self.0.close().await;
    }

    /// It counts every game, which takes a while on a large site.
    pub async fn overview(&self) -> Result<Overview, Error> {
        self.0.overview(now()).await.map_err(failed)
    }

    /// The ids of the games in which something has happened most lately.
    pub async fn latest_games(&self, count: usize) -> Result<Vec<String>, Error> {
        let games = self.0.latest_games(count).await.map_err(failed)?;
        Ok(games.into_iter().map(String::from).collect())
    }

    /// `game` is its id, a link to it, or the eight digits by which the log names it.
    pub async fn game(&self, game: &str) -> Result<GameDetails, Error> {
        let id = self.find(game).await?;
        let loaded = self
            .0
            .game(id, None, ServerId::NONE)
            .await
            .map_err(failed)?;
        let loaded = loaded.ok_or_else(|| no_game(game))?;
        let table = Table::from_stored(&loaded.game, loaded.chat);
        let table =
            table.map_err(|cause| Error::Admin(format!("game {id} is damaged: {cause}")))?;
        Ok(GameDetails::of(&table, now().since(loaded.game.updated)))
    }

    /// Deletes a game, named as for [`Admin::game`], with its chat, and returns its id.
    pub async fn delete_game(&self, game: &str) -> Result<String, Error> {
        let id = self.find(game).await?;
        match self.0.delete_game(id).await.map_err(failed)? {
            true => Ok(id.into()),
            false => Err(no_game(game)),
        }
    }

    /// Deletes an event, named by its id or a link to it, with all its games, and returns its id.
    pub async fn delete_event(&self, event: &str) -> Result<String, Error> {
        let missing = || Error::Admin(format!("there is no event {event}"));
        let id = id_in(event, "/e/").ok_or_else(missing)?;
        let (_, json) = (self.0.event(id, None).await.map_err(failed)?).ok_or_else(missing)?;
        // One that is damaged can still be deleted.
        let stored = Event::from_stored(id, &json.unwrap_or_default());
        let games = stored.map(|it| it.game_ids()).unwrap_or_default();
        self.0.delete_event(id, &games).await.map_err(failed)?;
        Ok(id.into())
    }

    async fn find(&self, game: &str) -> Result<GameId, Error> {
        let game = game.trim();
        if let Some(id) = id_in(game, "/g/") {
            return Ok(id);
        }
        let logged = self.0.games_where(|id| id.digest() == game).await;
        match logged.map_err(failed)?[..] {
            [] => Err(no_game(game)),
            [id] => Ok(id),
            ref ids => {
                let ids = Vec::from_iter(ids.iter().map(GameId::as_str)).join(", ");
                Err(Error::Admin(format!(
                    "{game} could be any of the games {ids}"
                )))
            }
        }
    }

    /// Those that are in force.
    pub async fn bans(&self) -> Result<Vec<Ban>, Error> {
        let now = now();
        let rows = self.0.bans(now).await.map_err(failed)?.into_iter();
        let bans = rows.map(|(network, expires, reason)| Ban {
            network,
            time_left: expires.map(|end| end.since(now)),
            reason,
        });
        Ok(bans.collect())
    }

    /// Refuses every request from `network`, for `time` or for good, in place of any earlier ban of
    /// it. It returns the network as it is listed: an IPv6 address stands for its whole /64.
    pub async fn ban(
        &self,
        network: Network,
        time: Option<Duration>,
        reason: &str,
    ) -> Result<String, Error> {
        let network = network.of_whole_clients().to_string();
        let ban = (
            network.clone(),
            time.map(|time| now() + time),
            reason.to_owned(),
        );
        self.0.ban(ban, now()).await.map_err(failed)?;
        Ok(network)
    }

    /// Lifts the ban of exactly this network, and returns it as it was listed.
    pub async fn unban(&self, network: Network) -> Result<String, Error> {
        let network = network.of_whole_clients().to_string();
        match self.0.unban(network.clone()).await.map_err(failed)? {
            true => Ok(network),
            false => Err(Error::Admin(format!(
                "the list of bans does not have {network}"
            ))),
        }
    }
}

/// `text` is an id, or a link in which the id follows `folder`.
fn id_in(text: &str, folder: &str) -> Option<GameId> {
    let rest = text.split_once(folder).map_or(text, |(_, rest)| rest);
    rest.trim().split(['/', '?', '#']).next()?.parse().ok()
}

fn no_game(game: &str) -> Error {
    Error::Admin(format!("there is no game {game}"))
}

impl GameDetails {
    fn of(table: &Table, idle: Duration) -> Self {
        let player = |seat: &Seat| match (&seat.name, seat.level()) {
            (Some(name), _) => name.to_string(),
            (None, Some(level)) => format!("computer:{level}"),
            (None, None) => format!("corner {}", seat.corner),
        };
        let said = |entry: &ChatEntry| {
            let speaker = match (&entry.name, entry.corner) {
                (Some(name), _) => name.to_string(),
                (None, Some(corner)) => format!("corner {corner}"),
                (None, None) => "the host".to_owned(),
            };
            (speaker, entry.text.clone().unwrap_or_default())
        };
        Self {
            id: table.id().into(),
            idle,
            moves: table.ply(),
            is_over: table.is_over(),
            players: table.seats().iter().map(player).collect(),
            chat: table
                .chat()
                .iter()
                .filter(|it| it.is_private())
                .map(said)
                .collect(),
        }
    }
}
