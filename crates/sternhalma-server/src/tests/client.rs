//! What a client holds: a token, a reply, a socket.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use sternhalma_table::GameId;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use super::contract::CONTRACT;

/// Reached only by a test that has failed.
const DEADLINE: Duration = Duration::from_secs(120);

pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(DEADLINE, future)
        .await
        .expect("timed out")
}

#[derive(Clone, Debug)]
pub struct Player {
    pub game: String,
    pub token: String,
}

impl Player {
    pub fn id(&self) -> GameId {
        self.game.parse().unwrap()
    }

    pub fn with_token(&self, token: &Value) -> Self {
        Self {
            game: self.game.clone(),
            token: token.as_str().unwrap().to_owned(),
        }
    }

    pub fn in_game(&self, id: &Value) -> Self {
        Self {
            game: id.as_str().unwrap().to_owned(),
            token: self.token.clone(),
        }
    }

    pub fn stranger(&self) -> Self {
        self.with_token(&json!(""))
    }
}

impl From<Reply> for Player {
    fn from(created: Reply) -> Self {
        assert_eq!(created.status, 201, "{}", created.text());
        let text = |field: &str| created.json()[field].as_str().unwrap().to_owned();
        Self {
            game: text("id"),
            token: text("token"),
        }
    }
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub async fn read(stream: &mut TcpStream) -> Self {
        let mut bytes = Vec::new();
        soon(stream.read_to_end(&mut bytes)).await.unwrap();
        let end = bytes
            .windows(4)
            .position(|window| window == b"\r\n\r\n")
            .expect("no reply");
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Self {
            status: head[9..12].parse().unwrap(),
            head,
            body: bytes[end + 4..].to_vec(),
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        self.json()
    }

    /// Checks that this is that refusal, and returns it.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let error = self.json()["error"].take();
        assert_eq!(
            (self.status, error["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text()
        );
        assert_ne!(error["message"].as_str().unwrap(), "");
        error
    }
}

#[derive(Debug)]
pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    pub async fn send(&mut self, message: Value) {
        self.0
            .send(Message::text(message.to_string()))
            .await
            .unwrap();
    }

    pub async fn next_where(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        soon(async {
            loop {
                let Message::Text(text) = self.0.next().await.unwrap().unwrap() else {
                    continue;
                };
                let message = serde_json::from_str(&text).unwrap();
                let checked = CONTRACT.wait().check_message(&message);
                checked.unwrap_or_else(|fault| panic!("{text}: {fault}"));
                if is_wanted(&message) {
                    return message;
                }
            }
        })
        .await
    }

    pub async fn next_of(&mut self, kind: &str) -> Value {
        self.next_where(|message| message["type"] == kind).await
    }

    /// The code with which the server closes the socket.
    pub async fn farewell(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = soon(self.0.next()).await.unwrap().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}
