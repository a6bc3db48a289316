//! Filling a database with players and their rated games. One game is played through a server, and
//! SQL copies it, since playing a million would take hours.

use std::time::SystemTime;

use serde_json::{Value, json};
use sternhalma_table::{Key, Timestamp};

use crate::Result;
use crate::client::Client;
use crate::scripts::scripts;
use crate::site::Site;

/// Players whose numbers differ by this have the same rating.
pub const RATINGS: usize = 1000;
const MOVES: usize = 80;

/// Only the first few thousand players have one that works.
pub fn token(player: usize) -> String {
    format!("{player:040}")
}

/// The first so many players have a thousand live games each. Everyone has ten daily ones.
pub fn regulars(players: usize) -> usize {
    players / 100
}

/// Returns the number of games.
pub async fn fill(site: &Site, players: usize) -> Result<usize> {
    let server = site.start()?.remove(0);
    let model = play_one(&mut Client::new(&server.host).await?).await?;
    server.stop()?;

    let (half, now) = (5 * players, Timestamp::from(SystemTime::now()).millis());
    let mut script = format!(
        "CREATE TEMPORARY TABLE numbers AS
         WITH RECURSIVE up (i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM up WHERE i + 1 < {half})
         SELECT i FROM up;
         INSERT INTO players SELECT i, 'Player' || i, 'player' || i, '', {now} FROM numbers WHERE i < {players};
         INSERT INTO devices SELECT 'unused' || i, i, '', {now}, {now} FROM numbers WHERE i < {players};"
    );
    for player in 0..3 * RATINGS {
        let hash = Key::of(&token(player)).to_hex();
        script += &format!("INSERT INTO devices VALUES ('{hash}', {player}, '', {now}, {now});");
    }
    for (pace, among, odd) in [("daily", players, 0), ("live", regulars(players), 1)] {
        let games = format!("CASE WHEN i < {among} THEN {} ELSE 0 END", 2 * half / among);
        // Ids are spread out, and have neither a 0 nor a 1.
        let id = format!(
            "100000000000 + (2 * i + {odd}) * {}",
            449_000_000_000 / half
        );
        // Half of the players have been away too long for the leaderboard.
        script += &format!(
            "INSERT INTO ratings SELECT i, '{pace}', {games}, (1000 + i % {RATINGS}) * 1000000,
                 (60 + i % 70) * 1000000, 60000, {now} - i % 180 * 86400000,
                 CASE WHEN i >= {among} THEN 0 WHEN i % 70 > 50 THEN 1 ELSE 2 END
             FROM numbers WHERE i < {players};
             CREATE TEMPORARY TABLE {pace} AS
             SELECT replace(replace(CAST({id} AS TEXT), '0', 'a'), '1', 'b') AS copy,
                 {now} - {half} + i AS ended, 2 * (i / {among}) AS n, i % {among} AS one,
                 (i + 1 + i / {among} % ({among} - 1)) % {among} AS other
             FROM numbers;
             INSERT INTO games SELECT copy, revision, rewritten, NULL, 0, version, ended, setup, moves, NULL
             FROM {pace}, games WHERE id = '{model}';
             INSERT INTO earlier_moves SELECT copy, block, moves FROM {pace}, earlier_moves WHERE game = '{model}';
             INSERT INTO player_games SELECT copy, one, ended FROM {pace}
             UNION ALL SELECT copy, other, ended FROM {pace};
             INSERT INTO rated_games SELECT one, '{pace}', n + 1, copy, ended, other, 2, 1500, 0, 1508 FROM {pace}
             UNION ALL SELECT other, '{pace}', n + 2, copy, ended, one, 0, 1508, 0, 1500 FROM {pace};"
        );
    }
    site.fill(&script).await?;
    Ok(2 * half)
}

/// Returns its id.
async fn play_one(client: &mut Client) -> Result<String> {
    let new = json!({"seats": ["human", "human"], "first": 1, "names": ["Player1", "Player2"]});
    let game: Value = client.json("POST /api/games", &new.to_string()).await?;
    let [id, token] = ["id", "token"].map(|field| game[field].as_str().unwrap_or_default());
    let [play, resign] = ["moves", "resign"].map(|it| format!("POST /api/games/{id}/{it}"));
    for (ply, chosen) in scripts()[0][..MOVES].iter().enumerate() {
        let body = json!({"move": chosen, "ply": ply}).to_string();
        client.call(&play, token, &body).await?;
    }
    client.call(&resign, token, "").await?;
    Ok(id.to_owned())
}
