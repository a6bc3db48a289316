//! Format 3 gives seats their links' lifetimes and their stand-ins' causes, chat its names, and
//! uploaded records their text. A game that cannot be read is left as it is.

use std::time::{Duration, SystemTime};

use rusqlite::Connection;
use serde_json::{Value, json};
use sternhalma::{Game, Position, Record};
use sternhalma_table::Timestamp;

use super::legacy_text;

const LINK_LIFE: Duration = Duration::from_secs(24 * 60 * 60);

const SOURCES: &str = "
    ALTER TABLE sources RENAME TO uploads;
    -- The record from which a game was opened, kept for its tags, comments and variations.
    CREATE TABLE sources (
        game     TEXT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
        record   TEXT NOT NULL,
        -- What was uploaded, if that was before format 3, when its encoding was guessed.
        original BLOB
    ) STRICT;
    INSERT INTO sources SELECT game, '', record FROM uploads;
    DROP TABLE uploads;";

const REMATCHES: &str = "
    UPDATE games SET setup = json_set(games.setup, '$.origin.rematch_of', earlier.id)
    FROM (SELECT id, setup ->> 'rematch' AS rematch FROM games WHERE json_valid(setup)) AS earlier
    WHERE games.id = earlier.rematch AND json_valid(games.setup)";

pub fn upgrade(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(SOURCES)?;
    let mut ids = db.prepare("SELECT id FROM games")?;
    for id in ids
        .query_map((), |row| row.get(0))?
        .collect::<Result<Vec<String>, _>>()?
    {
        upgrade_game(db, &id)?;
    }
    db.execute_batch(REMATCHES)
}

/// A game as format 2 had it.
struct Old {
    setup: Value,
    moves: String,
    updated: i64,
    chat: Vec<(u32, Value)>,
    upload: Option<Vec<u8>>,
}

fn read(db: &Connection, id: &str) -> rusqlite::Result<Old> {
    let json = |text: Vec<u8>| serde_json::from_slice(&text).unwrap_or_default();
    let sql = "SELECT CAST(setup AS BLOB), CAST(moves AS BLOB), updated, original
               FROM games LEFT JOIN sources ON game = id WHERE id = ?";
    let (setup, moves, updated, upload) = db
        .prepare_cached(sql)?
        .query_row([id], |row| row.try_into())?;
    let mut chat =
        db.prepare_cached("SELECT n, CAST(entry AS BLOB) FROM chat WHERE game = ? ORDER BY n")?;
    let chat = chat
        .query_map([id], |row| Ok((row.get(0)?, json(row.get(1)?))))?
        .collect::<Result<_, _>>()?;
    let moves = String::from_utf8(moves).unwrap_or_default();
    Ok(Old {
        setup: json(setup),
        moves,
        updated,
        chat,
        upload,
    })
}

fn upgrade_game(db: &Connection, id: &str) -> rusqlite::Result<()> {
    let old = read(db, id)?;
    let Some(setup) = old.upgraded_setup() else {
        return Ok(());
    };
    db.prepare_cached("UPDATE games SET setup = ? WHERE id = ?")?
        .execute((setup.to_string(), id))?;
    for (n, entry) in &old.chat {
        if let Some(entry) = with_name(entry, &setup) {
            let sql = "UPDATE chat SET entry = ? WHERE game = ? AND n = ?";
            db.prepare_cached(sql)?
                .execute((entry.to_string(), id, n))?;
        }
    }
    if let Some(record) = old.record() {
        db.prepare_cached("UPDATE sources SET record = ? WHERE game = ?")?
            .execute((record.to_string(), id))?;
    }
    Ok(())
}

fn with_name(entry: &Value, setup: &Value) -> Option<Value> {
    let seat = setup["seats"]
        .as_array()?
        .iter()
        .find(|seat| seat["corner"] == entry["corner"])?;
    let mut entry = entry.as_object()?.clone();
    entry.insert("name".into(), seat["name"].clone());
    Some(entry.into())
}

impl Old {
    fn ply(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    fn upgraded_setup(&self) -> Option<Value> {
        let mut setup = self.setup.as_object()?.clone();
        let hosts = setup.remove("hosts")?;
        let is_hosts = |seat: &Value| {
            hosts
                .as_array()
                .is_some_and(|keys| keys.contains(&seat["holder"]))
        };
        let seats = self.setup["seats"].as_array()?;
        // Any seat that has moved may have been the host's.
        let has_moved = |seat: &Value| self.last_notice(seat, &["seat_moved"]).is_some();
        let shared = seats
            .iter()
            .filter(|seat| is_hosts(seat) || has_moved(seat))
            .count()
            > 1;
        let seats = seats
            .iter()
            .map(|seat| self.upgraded_seat(seat, is_hosts(seat), shared));
        setup.insert("seats".into(), seats.collect::<Option<Value>>()?);
        setup.insert(
            "hosting".into(),
            json!({"keys": hosts, "seen": self.updated, "shared": shared}),
        );
        setup.insert(
            "origin".into(),
            json!({"from_record": self.upload.is_some()}),
        );
        setup.insert("offer".into(), self.upgraded_offer());
        Some(setup.into())
    }

    fn upgraded_seat(&self, old: &Value, is_hosts: bool, is_host_shared: bool) -> Option<Value> {
        let mut seat = old.as_object()?.clone();
        if let Some(level) = seat.remove("level").filter(Value::is_number) {
            let absence = match self.last_notice(old, &["resigned", "computer_took_seat"]) {
                _ if old["holder"].is_null() => None,
                Some("resigned") => Some("resigned"),
                _ => Some("away"),
            };
            // When a stand-in sat down was not kept.
            let since = if absence.is_some() { self.ply() } else { 0 };
            seat.insert(
                "computer".into(),
                json!({"level": level, "absence": absence, "since": {"ply": since, "version": 0}}),
            );
        }
        if let Some(key) = seat.remove("link").filter(Value::is_string) {
            let expires = Timestamp::from(SystemTime::now()) + LINK_LIFE;
            // Who made a link was not kept, but only the host could for the host's seat.
            let host = is_hosts && !is_host_shared;
            seat.insert(
                "link".into(),
                json!({"key": key, "expires": expires, "by_holder": is_hosts, "host": host}),
            );
        }
        Some(seat.into())
    }

    fn upgraded_offer(&self) -> Value {
        let offer = &self.setup["offer"];
        let terms = match offer["ply"].as_u64() {
            _ if offer.is_null() => return Value::Null,
            Some(ply) if ply < self.ply() as u64 => json!({"take_back_to": ply}),
            Some(_) => json!("resume"),
            None => offer["kind"].clone(),
        };
        let is_by_seat = offer["agreed"]
            .as_array()
            .is_some_and(|agreed| agreed.contains(&offer["by"]));
        let by = is_by_seat.then_some(&offer["by"]);
        json!({"id": offer["id"], "terms": terms, "by": by, "agreed": offer["agreed"]})
    }

    /// Which of `kinds` the chat last reported of `seat`.
    fn last_notice(&self, seat: &Value, kinds: &[&str]) -> Option<&str> {
        let about_it = self
            .chat
            .iter()
            .rev()
            .filter(|(_, entry)| entry["corner"] == seat["corner"]);
        about_it
            .filter_map(|(_, entry)| entry["kind"].as_str())
            .find(|kind| kinds.contains(kind))
    }

    /// The upload, with all the tags and comments that format 2 showed of it.
    fn record(&self) -> Option<Record> {
        let text = legacy_text::decode(self.upload.as_ref()?);
        let rules = self.setup["rules"].as_str()?.parse().ok()?;
        let start = Position::parse(self.setup["position"].as_str()?, rules).ok()?;
        let mut game = Game::from_position(start);
        for route in self.moves.split_whitespace() {
            game.play_route(&route.parse().ok()?).ok()?;
        }
        let mut record = Record::salvage(&text, start);
        record.set_game(game);
        Some(record)
    }
}
