//! A game's state as JSON, made when it is first wanted and then shared by all who read it.

use std::fmt::Write;
use std::sync::{Arc, OnceLock};

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use sternhalma_table::protocol::{ServerMessage, to_json};
use sternhalma_table::{Table, Timestamp};

const PREFIX: &str = r#"{"type":"state","state":"#;
const NONE_PLAYED: &str = r#""played":[],"#;

pub struct StateFrames {
    table: Arc<Table>,
    pub up_since: Timestamp,
    /// With the place at which `played` was left out.
    brief: OnceLock<(Utf8Bytes, usize)>,
    full: OnceLock<Utf8Bytes>,
}

impl StateFrames {
    pub fn new(table: Arc<Table>, up_since: Timestamp) -> Arc<Self> {
        Arc::new(Self {
            table,
            up_since,
            brief: OnceLock::new(),
            full: OnceLock::new(),
        })
    }

    /// For a socket. A brief one leaves out `played`, the only part that grows with the game.
    pub fn frame(&self, is_brief: bool) -> Utf8Bytes {
        match is_brief {
            true => self.brief().0.clone(),
            false => self.full.get_or_init(|| self.with_played()).clone(),
        }
    }

    /// For a reply.
    pub fn json(&self, is_brief: bool) -> Bytes {
        let frame = Bytes::from(self.frame(is_brief));
        frame.slice(PREFIX.len()..frame.len() - "}".len())
    }

    fn brief(&self) -> &(Utf8Bytes, usize) {
        self.brief.get_or_init(|| {
            let state = Box::new(self.table.brief_state(self.up_since));
            let mut json = to_json(&ServerMessage::State { state });
            let at = json.find(NONE_PLAYED).expect("a brief state has no moves");
            json.drain(at..at + NONE_PLAYED.len());
            (json.into_boxed_str().into_string().into(), at)
        })
    }

    fn with_played(&self) -> Utf8Bytes {
        let (brief, at) = self.brief();
        let turns = self.table.game().turns();
        let mut json = String::with_capacity(brief.len() + 10 * turns.len() + NONE_PLAYED.len());
        json.extend([&brief[..*at], r#""played":["#]);
        for (ply, turn) in turns.iter().enumerate() {
            let comma = if ply > 0 { "," } else { "" };
            let _ = write!(json, "{comma}\"{}\"", turn.route.to_move());
        }
        json.extend(["],", &brief[*at..]]);
        json.into()
    }
}
