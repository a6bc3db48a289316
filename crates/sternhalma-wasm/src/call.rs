//! What the page asks of the module, and what it gets back. `js/local/types.js` has the same types.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sternhalma_table::protocol::to_json;
use sternhalma_table::{Command, Context, ErrorCode, GameId, Refusal, Table, Timestamp, Uptime};

use crate::saved::{OWN_TOKEN, SavedGame, SavedReview, own_key};

#[derive(Deserialize)]
pub struct Call<'a> {
    pub action: Action,
    /// Those that the action is about, as far as the page has them.
    pub games: Vec<SavedGame>,
    pub review: Option<SavedReview>,
    pub now: Timestamp,
    /// Since when the game has been on the screen.
    up_since: Timestamp,
    random: [u8; 32],
    #[serde(skip)]
    pub body: &'a [u8],
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A method and a target, as in HTTP.
    Request(String, String),
    /// The messages that a socket would carry, and the game's task.
    Watch,
    /// The move that the task asks for, or null if it is a time that runs out.
    Think,
    /// The task's turn, and that move.
    Play(u32, Option<String>),
    /// Takes the review a little further.
    Review,
    /// Compares a game from a backup with the one here that has its id.
    Merge,
    Bench,
}

#[derive(Serialize)]
pub struct Answer {
    /// As in HTTP.
    pub status: u16,
    pub body: String,
    /// To be stored together, before anything is shown.
    pub changed: Vec<SavedGame>,
}

/// A request's method, the parts of its path after `/api/`, and its query.
pub type Route<'a> = (&'a str, Vec<&'a str>, &'a str);

pub fn route<'a>(method: &'a str, target: &'a str) -> Route<'a> {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    (method, path.split('/').skip(2).collect(), query)
}

/// The `from` of a history's query.
pub fn first_move(query: &str) -> usize {
    query.trim_start_matches("from=").parse().unwrap_or(0)
}

pub fn needs_server() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "this needs a server")
}

impl<'a> Call<'a> {
    pub fn read(json: &str, body: &'a [u8]) -> Result<Self, Refusal> {
        let call = serde_json::from_str(json).map_err(Refusal::malformed)?;
        Ok(Self { body, ..call })
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        // As text, like all other JSON here, so that the module has one parser and not two.
        let text = str::from_utf8(self.body).map_err(Refusal::malformed)?;
        serde_json::from_str(text).map_err(Refusal::malformed)
    }

    pub fn game(&self) -> Result<&SavedGame, Refusal> {
        self.games.first().ok_or_else(Refusal::no_such_game)
    }

    /// Gives the game a command, and answers with its state.
    pub fn act(&self, command: Command) -> Result<Answer, Refusal> {
        let (change, changed) = self.game()?.apply(command, &self.context())?;
        Ok(Answer::json(&change.table.state(self.uptime())).changing(changed))
    }

    pub fn uptime(&self) -> Uptime {
        Uptime::since(self.up_since)
    }

    pub fn context(&self) -> Context {
        let mut random = StdRng::from_seed(self.random);
        Context {
            now: self.now,
            uptime: self.uptime(),
            present: own_key().into(),
            seed: random.random(),
            next_id: GameId::generate(&mut random),
        }
    }
}

impl Answer {
    pub fn text(body: String) -> Self {
        Self {
            status: 200,
            body,
            changed: Vec::new(),
        }
    }

    pub fn json(body: &impl Serialize) -> Self {
        Self::text(to_json(body))
    }

    /// `source` is the record that the game was opened from.
    pub fn created(table: &Table, source: Option<String>) -> Result<Self, Refusal> {
        if !table.has_started() {
            return Err(needs_server());
        }
        Ok(Self {
            status: 201,
            body: format!(r#"{{"id":"{}","token":"{OWN_TOKEN}"}}"#, table.id()),
            changed: vec![SavedGame::of(table, source)],
        })
    }

    pub fn changing(self, changed: Vec<SavedGame>) -> Self {
        Self { changed, ..self }
    }
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Self {
        Self {
            status: refusal.code().status(),
            ..Self::json(&refusal)
        }
    }
}
