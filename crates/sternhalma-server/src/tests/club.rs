//! Players with names, for the tests of the club.

use super::harness::*;

#[derive(Clone)]
pub struct Member {
    pub name: String,
    pub token: String,
    pub recovery: String,
}

impl Member {
    pub fn in_game(&self, id: &Value) -> Player {
        Player {
            game: id.as_str().unwrap().to_owned(),
            token: self.token.clone(),
        }
    }
}

pub fn blitz(rated: bool) -> Value {
    json!({"players": 2, "rules": "", "clock": {"seconds": 300, "increment": 3}, "rated": rated})
}

impl Site {
    pub async fn member(&self, name: &str) -> Member {
        let reply = self.post("/api/players", "", json!({"name": name})).await;
        assert_eq!(reply.status, 201, "{}", reply.text());
        let text = |field: &str| reply.json()[field].as_str().unwrap().to_owned();
        Member {
            name: text("name"),
            token: text("token"),
            recovery: text("recovery"),
        }
    }

    pub async fn recover(&self, name: &str, code: &str) -> Reply {
        let body = json!({"name": name, "recovery": code});
        self.post("/api/players/recover", "", body).await
    }

    pub async fn another_device(&self, member: &Member) -> Member {
        let reply = self.recover(&member.name, &member.recovery).await.ok();
        Member {
            token: reply["token"].as_str().unwrap().to_owned(),
            ..member.clone()
        }
    }

    /// `route` is a method and a path.
    pub async fn ask(&self, member: &Member, route: &str) -> Reply {
        let bearer = format!("Bearer {}", member.token);
        self.send(route, &[("authorization", &bearer)], "").await
    }

    pub async fn create_as(&self, member: &Member, new: Value) -> Player {
        Player::from(self.post("/api/games", &member.token, new).await)
    }

    /// A game between friends, in which the first is the host and is to move.
    pub async fn friendly(&self, host: &Member, guest: &Member) -> [Player; 2] {
        let new = json!({"seats": ["human", "open"], "first": 1});
        let host = self.create_as(host, new).await;
        let guest = host.with_token(&json!(guest.token));
        self.act(&guest, "join", json!({})).await.ok();
        [host, guest]
    }

    /// Returns the seek's path.
    pub async fn seek(&self, member: &Member, terms: Value) -> String {
        let reply = self.post("/api/seeks", &member.token, terms).await;
        assert_eq!(reply.status, 201, "{}", reply.text());
        format!("/api/seeks/{}", reply.json()["id"].as_str().unwrap())
    }

    pub async fn game_of(&self, member: &Member, seek: &str) -> Value {
        self.ask(member, &format!("GET {seek}")).await.ok()["game"].take()
    }

    pub async fn paired(&self, members: [&Member; 2], terms: Value) -> [Player; 2] {
        self.seek(members[0], terms.clone()).await;
        let seek = self.seek(members[1], terms).await;
        until(async || !self.game_of(members[1], &seek).await.is_null()).await;
        let game = self.game_of(members[1], &seek).await;
        members.map(|member| member.in_game(&game))
    }

    /// The two in the order in which they move.
    pub async fn in_turn<'a>(&self, players: &'a [Player; 2]) -> [&'a Player; 2] {
        let turn = self.state(&players[0]).await["turn"].take();
        match self.holdings(&players[0]).await[0][0] == turn {
            true => [&players[0], &players[1]],
            false => [&players[1], &players[0]],
        }
    }

    /// A rated game in which both have moved.
    pub async fn under_way(&self, members: [&Member; 2], terms: Value) -> [Player; 2] {
        let players = self.paired(members, terms).await;
        for player in self.in_turn(&players).await {
            self.play_any(player).await;
        }
        players
    }

    pub async fn profile(&self, member: &Member) -> Value {
        let path = format!("/api/players/{}", member.name);
        self.get(&path).await.ok()
    }

    pub async fn count(&self, query: &'static str) -> i64 {
        let query = crate::store::sql!(query);
        self.app.services.store.read(query).await.unwrap()[0]
    }
}
