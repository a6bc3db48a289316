//! A server to test, and the ways to talk to it.

use std::net::SocketAddr;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
pub use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

pub use super::client::{Player, Reply, Socket, soon};
use super::contract::{CONTRACT, Contract};
use super::databases::{assign_database, database_of, share_database};
use crate::app::App;
use crate::launch::Server;
use crate::pool::Awaited;
use crate::store::Statement;
use crate::throttle::Client;
use crate::{Event, Settings, http};

/// Under `blocking=swap`, corner 1 wins by `m5=q1`.
pub const SWAP_TO_WIN: &str = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1111/111/11/4 1";
/// Corner 1 of three is shut in, and must pass.
pub const SHUT_IN: &str = "1/11/111/1111/333333333..../355555555.../55........./........../........./........../.........../............/............./..../.../../. 1";

pub async fn until(mut is_so: impl AsyncFnMut() -> bool) {
    soon(async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

pub struct Site {
    pub app: Arc<App>,
    pub events: Arc<Mutex<Vec<Event>>>,
    pub metrics: Option<SocketAddr>,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
    pub data: TempDir,
}

impl Site {
    pub async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Settings)) -> Self {
        let data = tempfile::tempdir().unwrap();
        assign_database(data.path()).await;
        Self::start(data, adjust).await
    }

    /// For what concerns a data folder, whichever store the other tests are using.
    pub async fn on_sqlite() -> Self {
        Self::start(tempfile::tempdir().unwrap(), |_| {}).await
    }

    /// Another server on the same PostgreSQL.
    pub async fn peer(&self) -> Self {
        self.peer_with(|_| {}).await
    }

    pub async fn peer_with(&self, adjust: impl FnOnce(&mut Settings)) -> Self {
        let data = tempfile::tempdir().unwrap();
        share_database(self.data.path(), data.path());
        Self::start(data, adjust).await
    }

    /// Changes the database behind the rooms' backs.
    pub async fn tamper(&self, statement: Statement) {
        let store = &self.app.services.store;
        store.commit(vec![statement]).await.unwrap();
    }

    pub async fn start(data: TempDir, adjust: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Settings::new(data.path()).with_port(0);
        settings.database = database_of(data.path());
        adjust(&mut settings);
        let events = Arc::new(Mutex::new(Vec::new()));
        let seen = Arc::clone(&events);
        let server = Server::start(settings, move |event| seen.lock().push(event))
            .await
            .unwrap();
        let app = Arc::clone(&server.app);
        CONTRACT.get_or_init(|| Contract::new(serde_json::from_str(&http::description()).unwrap()));
        let metrics = (server.metrics_listener.as_ref()).map(|it| it.local_addr().unwrap());
        let (stop, stopped) = oneshot::channel();
        let task = tokio::spawn(server.run(async { _ = stopped.await }));
        Self {
            app,
            events,
            metrics,
            stop,
            task,
            data,
        }
    }

    pub async fn stop(self) -> TempDir {
        self.stop.send(()).unwrap();
        soon(self.task).await.unwrap();
        self.data
    }

    /// Ends its upkeep without a word to the other servers.
    pub fn crash(self) {
        self.task.abort();
        self.app.services.begin_closing();
    }

    pub async fn restart(self) -> Self {
        Self::start(self.stop().await, |_| {}).await
    }

    pub fn is_open(&self, player: &Player) -> bool {
        self.app.rooms.is_open(player.id())
    }

    pub fn host(&self) -> String {
        format!("127.0.0.1:{}", self.app.port)
    }

    pub async fn connect(&self) -> TcpStream {
        TcpStream::connect(self.host()).await.unwrap()
    }

    /// `route` is a method and a path. HTTP/1.0 keeps replies unchunked.
    pub async fn send(
        &self,
        route: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Reply {
        let mut head = format!(
            "{route} HTTP/1.0\r\ncontent-length: {}\r\n",
            body.as_ref().len()
        );
        if headers.iter().all(|(name, _)| *name != "host") {
            head += &format!("host: {}\r\n", self.host());
        }
        head.extend(
            headers
                .iter()
                .map(|(name, value)| format!("{name}: {value}\r\n")),
        );
        let reply = self
            .raw(&[head.as_bytes(), b"\r\n", body.as_ref()].concat())
            .await;
        if reply.header("content-encoding").is_none() {
            let content_type = reply.header("content-type").unwrap_or_default();
            let checked =
                CONTRACT
                    .wait()
                    .check_reply(route, reply.status, content_type, &reply.body);
            checked.unwrap_or_else(|fault| panic!("{route}: {fault}"));
        }
        reply
    }

    pub async fn raw(&self, request: &[u8]) -> Reply {
        let mut stream = self.connect().await;
        soon(stream.write_all(request)).await.unwrap();
        Reply::read(&mut stream).await
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], "").await
    }

    pub async fn post(&self, path: &str, token: &str, body: Value) -> Reply {
        self.send(
            &format!("POST {path}"),
            &[("authorization", &format!("Bearer {token}"))],
            body.to_string(),
        )
        .await
    }

    pub async fn create(&self, new: Value) -> Player {
        Player::from(self.post("/api/games", "", new).await)
    }

    /// A game in which corner 1 is to move, and its players, each with a token of their own.
    pub async fn people<const N: usize>(&self) -> [Player; N] {
        let mut seats = ["open"; N];
        seats[0] = "human";
        let mut players = vec![self.create(json!({"seats": seats[..], "first": 1})).await];
        for _ in 1..N {
            players.push(self.join(&players[0]).await);
        }
        players.try_into().unwrap()
    }

    pub async fn join(&self, game: &Player) -> Player {
        game.with_token(&self.act(&game.stranger(), "join", json!({})).await.ok()["token"])
    }

    pub async fn act(&self, player: &Player, action: &str, body: Value) -> Reply {
        self.post(
            &format!("/api/games/{}/{action}", player.game),
            &player.token,
            body,
        )
        .await
    }

    pub async fn read(&self, player: &Player, what: &str) -> Reply {
        let route = format!("GET /api/games/{}/{what}", player.game);
        self.send(
            &route,
            &[("authorization", &format!("Bearer {}", player.token))],
            "",
        )
        .await
    }

    /// The corners that the player plays, and whether they are the host.
    pub async fn holdings(&self, player: &Player) -> Value {
        let you = self.read(player, "you").await.ok();
        json!([you["corners"], you["host"]])
    }

    pub async fn state(&self, player: &Player) -> Value {
        self.get(&format!("/api/games/{}", player.game)).await.ok()
    }

    pub async fn state_when(&self, player: &Player, is_so: impl Fn(&Value) -> bool) -> Value {
        until(async || is_so(&self.state(player).await)).await;
        self.state(player).await
    }

    pub async fn play(&self, player: &Player, chosen: &str) -> Reply {
        let ply = ply(&self.state(player).await);
        self.act(player, "moves", json!({"move": chosen, "ply": ply}))
            .await
    }

    pub async fn play_any(&self, player: &Player) -> Value {
        self.play(
            player,
            self.state(player).await["legal"][0].as_str().unwrap(),
        )
        .await
        .ok()
    }

    pub async fn try_watch(
        &self,
        player: &Player,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, u16> {
        let path = format!("/api/games/{}/live", player.game);
        self.open_socket(&path, headers).await
    }

    pub async fn open_socket(
        &self,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, u16> {
        let url = format!("ws://{}{path}", self.host());
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match soon(client_async(request, self.connect().await)).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(tungstenite::Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn watch(&self, player: &Player) -> Socket {
        self.try_watch(player, &[]).await.unwrap()
    }

    /// A socket on which the player counts as present.
    pub async fn attend(&self, player: &Player) -> Socket {
        let mut socket = self.watch(player).await;
        socket
            .send(json!({"type": "hello", "tokens": [player.token]}))
            .await;
        socket.next_of("you").await;
        socket
    }

    /// Keeps all the threads that this client can have, until what it returns is dropped.
    pub async fn occupy_threads(&self, client: Client) -> Vec<mpsc::Sender<()>> {
        let mut holds = Vec::new();
        for _ in 0..32 {
            let ((hold, held), app) = (mpsc::channel(), Arc::clone(&self.app));
            let wait = move |_: &Awaited| held.recv().is_err();
            tokio::spawn(async move { app.services.pool.study(client, wait).await });
            holds.push(hold);
        }
        tokio::task::yield_now().await;
        holds
    }

    pub async fn chat_kinds(&self, player: &Player) -> Value {
        let chat = self.watch(player).await.next_of("chat").await;
        column(&chat["entries"], "kind")
    }
}

pub fn ply(state: &Value) -> usize {
    state["played"].as_array().unwrap().len()
}

pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[field].clone())
        .collect()
}
