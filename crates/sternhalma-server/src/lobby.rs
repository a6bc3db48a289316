//! What all the games of a server share, and which of them are in memory.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OnceCell, watch};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use crate::pool::Pool;
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;
use crate::reviews::Reviews;
use crate::room::Room;
use crate::store::{Store, Write};
use crate::table::Table;
use crate::throttle::Throttle;
use crate::{Event, Settings, clock, net, secret};

const EXPIRY_INTERVAL: Duration = Duration::from_secs(3600);

/// Everyone who wants a game waits on the same slot, so it is loaded once and has one owner.
type Slot = Arc<OnceCell<Arc<Room>>>;

pub struct Lobby {
    pub settings: Settings,
    pub port: u16,
    pub store: Store,
    pub pool: Pool,
    pub reviews: Reviews,
    pub throttle: Arc<Throttle>,
    pub on_event: Box<dyn Fn(Event) + Send + Sync>,
    rooms: Mutex<HashMap<String, Slot>>,
    is_closing: watch::Sender<bool>,
}

impl Lobby {
    pub fn new(
        settings: Settings,
        port: u16,
        store: Store,
        on_event: Box<dyn Fn(Event) + Send + Sync>,
    ) -> Result<Self, crate::Error> {
        Ok(Self {
            port,
            store,
            pool: Pool::start()?,
            reviews: Reviews::default(),
            throttle: Arc::new(Throttle::new(settings.limits.clone())),
            on_event,
            rooms: Mutex::default(),
            is_closing: watch::Sender::new(false),
            settings,
        })
    }

    /// Where other devices reach this server directly.
    pub fn lan_addresses(&self) -> Vec<String> {
        match self.settings.reach() {
            crate::protocol::Reach::Lan => net::lan_addresses(self.port),
            _ => Vec::new(),
        }
    }

    /// Stores a new game. `source` is the record that it was opened from.
    pub async fn create(
        self: &Arc<Self>,
        table: Table,
        source: Option<Vec<u8>>,
    ) -> Result<(), Refusal> {
        let mut writes = vec![Write::Create(table.to_stored())];
        writes.extend(source.map(|record| Write::Source {
            game: table.id.clone(),
            record,
        }));
        let lobby = Arc::clone(self);
        // In a task of its own, so that its computers start even if the client has gone.
        tokio::spawn(async move {
            lobby.store.commit(writes).await?;
            lobby.welcome(table).await;
            Ok(())
        })
        .await?
    }

    /// Opens the room of a game that has just been stored.
    pub async fn welcome(self: &Arc<Self>, table: Table) {
        tracing::info!(game = table.id, seats = table.seats.len(), "game created");
        let open_seats: Vec<u8> = table.open_corners().collect();
        let origin = (!open_seats.is_empty()).then(|| self.lan_addresses().into_iter().next());
        let id = table.id.clone();
        self.slot(&id)
            .get_or_init(|| async { Room::open(self, table, Vec::new()) })
            .await;
        if let Some(origin) = origin.flatten() {
            for corner in open_seats {
                (self.on_event)(Event::SeatOpen {
                    corner,
                    link: format!("{origin}/g/{id}?seat={corner}"),
                });
            }
        }
    }

    pub async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Refusal> {
        if !secret::is_id(id) {
            return Err(no_such_game());
        }
        let slot = self.slot(id);
        let room = slot.get_or_try_init(|| async {
            let table = self.load(id).await?;
            let chat = self.store.chat(id).await?;
            let chat = chat.iter().map(|entry| serde_json::from_str(entry));
            let chat = chat
                .collect::<Result<_, _>>()
                .map_err(|error| Refusal::damaged(id, error))?;
            Ok::<_, Refusal>(Room::open(self, table, chat))
        });
        let room = room.await?;
        room.touch();
        Ok(Arc::clone(room))
    }

    /// A look at a game that does not bring it into memory.
    pub async fn peek(&self, id: &str) -> Result<Arc<Table>, Refusal> {
        let open = self
            .rooms
            .lock()
            .get(id)
            .and_then(|slot| slot.get().map(|room| room.table()));
        match open {
            Some(table) => Ok(table),
            None => self.load(id).await.map(Arc::new),
        }
    }

    async fn load(&self, id: &str) -> Result<Table, Refusal> {
        let stored = self.store.game(id).await?.ok_or_else(no_such_game)?;
        let table = spawn_blocking(|| Table::from_stored(stored)).await?;
        table.map_err(|error| Refusal::damaged(id, error))
    }

    fn slot(&self, id: &str) -> Slot {
        Arc::clone(self.rooms.lock().entry(id.to_owned()).or_default())
    }

    /// The work that nobody asks for. Never returns.
    pub async fn keep_house(self: &Arc<Self>) {
        let expire = async {
            while let Some(period) = self.settings.retention {
                if let Err(error) = self.expire(period).await {
                    tracing::error!(%error, "cannot delete old games");
                }
                sleep(EXPIRY_INTERVAL).await;
            }
        };
        let sweep = async {
            loop {
                sleep(self.settings.limits.idle / 4).await;
                self.sweep();
            }
        };
        tokio::join!(self.resume(), expire, sweep);
    }

    /// Restarts the computers and clocks that were running when the server stopped.
    async fn resume(self: &Arc<Self>) {
        for id in self.store.awake_games().await.unwrap_or_default() {
            // A game that cannot be read is logged where that is found.
            let _ = self.room(&id).await;
        }
    }

    fn sweep(&self) {
        let idle = self.settings.limits.idle;
        // A request, a socket, a commit and a turn's timer each hold the room, and can take hold
        // only through this map, so one that is dropped here has no other owner.
        let in_use = |room: &Arc<Room>| Arc::strong_count(room) > 1 || room.idle_for() < idle;
        self.rooms
            .lock()
            .retain(|_, slot| Arc::strong_count(slot) > 1 || slot.get().is_some_and(in_use));
        self.throttle.forget_quiet_clients();
    }

    async fn expire(&self, period: Duration) -> Result<(), Refusal> {
        let cutoff = clock::now().saturating_sub(clock::millis(period));
        let mut after = String::new();
        loop {
            let mut games = self.store.games_before(cutoff, &after).await?;
            let Some(last) = games.last() else {
                return Ok(());
            };
            after.clone_from(last);
            games.retain(|id| !self.is_open(id));
            let count = games.len();
            self.store
                .commit(
                    games
                        .into_iter()
                        .map(|game| Write::Expire { game, cutoff })
                        .collect(),
                )
                .await?;
            tracing::info!(count, "old games deleted");
        }
    }

    pub fn is_open(&self, id: &str) -> bool {
        self.rooms.lock().contains_key(id)
    }

    /// Completes when the server begins to shut down.
    pub fn closing(&self) -> impl Future<Output = ()> + use<> {
        let mut is_closing = self.is_closing.subscribe();
        async move { drop(is_closing.wait_for(|&is_closing| is_closing).await) }
    }

    pub fn begin_closing(&self) {
        self.is_closing.send_replace(true);
    }

    pub async fn close(&self) {
        self.store.close().await;
        // Rooms point back at the lobby.
        self.rooms.lock().clear();
    }
}

fn no_such_game() -> Refusal {
    Refusal::new(
        ErrorCode::NoSuchGame,
        "there is no such game on this server",
    )
}
