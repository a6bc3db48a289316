//! One run at one rate.
//!
//! Each game has a connection for its moves and five sockets, two of them players'. Moves are sent
//! on a fixed schedule, and one that goes late is timed from when it was due, so a slow server
//! cannot flatter itself by slowing the load. Afterwards the server is killed, and a new one is
//! asked for every game.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::task::{JoinSet, spawn_local};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;
use crate::client::{Client, connect};
use crate::scripts::scripts;
use crate::server::{Server, show_megabytes};

const VIEWERS: usize = 5;
const PLAYERS: usize = 2;
/// Games begin with up to this many moves played, as on a server that has been up for a while.
const HEAD_START: usize = 60;
const SETTLE: Duration = Duration::from_secs(1);
const LATENCY_TARGET: Duration = Duration::from_millis(50);
const MEMORY_TARGET: f64 = 400.0;

#[derive(Clone, Copy)]
pub struct Load {
    pub games: usize,
    /// Moves a second, over all games.
    pub rate: usize,
    pub time: Duration,
}

#[derive(Deserialize)]
struct Game {
    id: String,
    token: String,
}

#[derive(Deserialize)]
struct State {
    played: Vec<String>,
}

/// One move of the trial.
struct Flight {
    due: Instant,
    viewers: usize,
    last_seen: Instant,
}

struct Table {
    game: Game,
    script: Vec<String>,
    head_start: usize,
    flights: RefCell<Vec<Flight>>,
}

pub async fn run(load: Load) -> Result<Report> {
    let data = tempfile::tempdir()?;
    let server = Server::start(data.path())?;
    let scripts = scripts();
    let opening = (0..load.games).map(|n| {
        open(
            &server.host,
            scripts[n % scripts.len()].clone(),
            n % HEAD_START,
        )
    });
    let tables: Vec<(Rc<Table>, Client)> = stream::iter(opening).buffered(50).try_collect().await?;

    let start = Instant::now() + SETTLE;
    let due = move |n: usize| start + Duration::from_secs(n as u64) / load.rate as u32;
    let moves = load.rate * load.time.as_secs() as usize;
    let mut players = JoinSet::new();
    for (n, (table, client)) in tables.into_iter().enumerate() {
        players.spawn_local(play(table, client, (n..moves).step_by(load.games).map(due)));
    }
    let tables: Vec<Rc<Table>> = players
        .join_all()
        .await
        .into_iter()
        .collect::<Result<_>>()?;
    sleep(SETTLE).await;

    let megabytes = server.peak_megabytes();
    drop(server);
    let lost = count_lost(&Server::start(data.path())?, &tables).await?;
    let flights: Vec<Flight> = tables
        .iter()
        .flat_map(|table| table.flights.take())
        .collect();
    let unseen = flights
        .iter()
        .filter(|flight| flight.viewers < VIEWERS)
        .count();
    let latency = |flight: &Flight| {
        if flight.viewers < VIEWERS {
            Duration::MAX
        } else {
            flight.last_seen - flight.due
        }
    };
    let mut latencies: Vec<Duration> = flights.iter().map(latency).collect();
    latencies.sort_unstable();
    Ok(Report {
        load,
        latencies,
        lost,
        unseen,
        megabytes,
    })
}

async fn open(host: &str, script: Vec<String>, head_start: usize) -> Result<(Rc<Table>, Client)> {
    let mut client = Client::new(host).await?;
    let record = format!("[First \"1\"]\n{}", script[..head_start].join(" "));
    let game = client.json("POST /api/records", &record).await?;
    let table = Rc::new(Table {
        game,
        script,
        head_start,
        flights: RefCell::default(),
    });
    for viewer in 0..VIEWERS {
        let url = format!("ws://{host}/api/games/{}/live", table.game.id);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) =
            client_async_with_config(url, connect(host).await?, Some(config)).await?;
        if viewer < PLAYERS {
            socket
                .send(Message::text(format!(
                    r#"{{"type":"hello","tokens":["{}"]}}"#,
                    table.game.token
                )))
                .await?;
        }
        spawn_local(view(Rc::clone(&table), socket));
    }
    Ok((table, client))
}

async fn view(table: Rc<Table>, mut socket: WebSocketStream<TcpStream>) {
    while let Some(Ok(message)) = socket.next().await {
        let mut flights = table.flights.borrow_mut();
        // A new game has version 1, and nothing but moves changes it here.
        let index = version(&message).and_then(|version| version.checked_sub(2));
        if let Some(flight) = index.and_then(|index| flights.get_mut(index)) {
            flight.viewers += 1;
            flight.last_seen = Instant::now();
        }
    }
}

/// Found without parsing the rest, which real viewers do on cores of their own.
fn version(message: &Message) -> Option<usize> {
    let state = message.to_text().ok()?.strip_prefix(r#"{"type":"state""#)?;
    state
        .split_once(r#""version":"#)?
        .1
        .split_once(',')?
        .0
        .parse()
        .ok()
}

async fn play(
    table: Rc<Table>,
    mut client: Client,
    schedule: impl Iterator<Item = Instant>,
) -> Result<Rc<Table>> {
    let route = format!("POST /api/games/{}/moves", table.game.id);
    for (ply, due) in (table.head_start..).zip(schedule) {
        sleep_until(due).await;
        table.flights.borrow_mut().push(Flight {
            due,
            viewers: 0,
            last_seen: due,
        });
        let chosen = table
            .script
            .get(ply)
            .ok_or("the scripts are too short for this rate")?;
        client
            .call(
                &route,
                &table.game.token,
                &format!(r#"{{"move":"{chosen}","ply":{ply}}}"#),
            )
            .await?;
    }
    Ok(table)
}

async fn count_lost(server: &Server, tables: &[Rc<Table>]) -> Result<usize> {
    let mut client = Client::new(&server.host).await?;
    let mut lost = 0;
    for table in tables {
        let State { played } = client
            .json(&format!("GET /api/games/{}", table.game.id), "")
            .await?;
        let sent = &table.script[..table.head_start + table.flights.borrow().len()];
        lost += sent.len()
            - sent
                .iter()
                .zip(&played)
                .take_while(|(sent, kept)| sent == kept)
                .count();
    }
    Ok(lost)
}

pub struct Report {
    load: Load,
    /// From each move's sending to its last viewer, in rising order.
    latencies: Vec<Duration>,
    lost: usize,
    unseen: usize,
    megabytes: Option<f64>,
}

impl Report {
    fn percentile(&self, percent: usize) -> Duration {
        self.latencies[(self.latencies.len() * percent).div_ceil(100) - 1]
    }

    pub fn holds(&self) -> bool {
        let fits = self
            .megabytes
            .is_none_or(|megabytes| megabytes < MEMORY_TARGET);
        self.lost == 0 && self.unseen == 0 && fits && self.percentile(99) < LATENCY_TARGET
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Load { games, rate, time }, verdict) =
            (self.load, if self.holds() { "held" } else { "MISSED" });
        writeln!(
            f,
            "{games} games, {} sockets, {rate} moves a second for {time:?}: {verdict}",
            games * VIEWERS
        )?;
        writeln!(
            f,
            "  {} moves, {} lost, {} missed by a viewer",
            self.latencies.len(),
            self.lost,
            self.unseen
        )?;
        let [median, p99, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        writeln!(
            f,
            "  to the last viewer: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}"
        )?;
        write!(f, "  peak memory {}", show_megabytes(self.megabytes))
    }
}
