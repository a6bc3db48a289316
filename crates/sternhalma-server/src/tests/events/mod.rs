//! Events, as their hosts, entrants and watchers meet them.

mod entrants;
mod hosting;
mod rounds;
mod servers;

use super::harness::*;

const NAMES: [&str; 6] = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"];

/// An event, with its host's token and those of its entrants, in the order of their numbers.
struct Club {
    id: String,
    host: String,
    tokens: Vec<String>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

impl Club {
    async fn new(site: &Site, mut new: Value, entrants: usize) -> Self {
        new["name"] = json!("Club night");
        let Player { game: id, token } = site.post("/api/events", "", new).await.into();
        let mut club = Self {
            id,
            host: token,
            tokens: Vec::new(),
        };
        for name in &NAMES[..entrants] {
            let entered = club.ask(site, "", "join", json!({"name": name})).await;
            club.tokens.push(text(&entered.ok()["token"]));
        }
        club
    }

    async fn swiss(site: &Site, entrants: usize) -> Self {
        Self::new(site, json!({"system": "swiss", "rounds": 2}), entrants).await
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/events/{}{rest}", self.id)
    }

    async fn ask(&self, site: &Site, token: &str, action: &str, body: Value) -> Reply {
        site.post(&self.path(&format!("/{action}")), token, body)
            .await
    }

    async fn order(&self, site: &Site, action: &str, body: Value) -> Reply {
        self.ask(site, &self.host, action, body).await
    }

    async fn rule(&self, site: &Site, player: &Player, ruling: Value) -> Reply {
        let action = format!("games/{}/result", player.game);
        self.order(site, &action, ruling).await
    }

    async fn state(&self, site: &Site) -> Value {
        site.get(&self.path("")).await.ok()
    }

    async fn send(&self, site: &Site, method: &str, rest: &str, token: &str) -> Reply {
        let (route, bearer) = (
            format!("{method} {}", self.path(rest)),
            format!("Bearer {token}"),
        );
        site.send(&route, &[("authorization", &bearer)], "").await
    }

    fn number_of(&self, player: &Player) -> usize {
        1 + self
            .tokens
            .iter()
            .position(|it| *it == player.token)
            .unwrap()
    }

    async fn points_of(&self, site: &Site, player: &Player) -> Value {
        let standings = self.state(site).await["standings"].take();
        let mut standings = standings.as_array().unwrap().iter();
        standings
            .find(|it| it["entrant"] == self.number_of(player))
            .unwrap()["points"]
            .clone()
    }

    /// The players of each game, in the order of play.
    async fn start_round(&self, site: &Site) -> Vec<Vec<Player>> {
        let state = self.order(site, "rounds", json!({})).await.ok();
        let table = |game: &Value| {
            let player = |seat: &Value| Player {
                game: text(&game["id"]),
                token: self.tokens[seat["entrant"].as_u64().unwrap() as usize - 1].clone(),
            };
            game["seats"]
                .as_array()
                .unwrap()
                .iter()
                .map(player)
                .collect()
        };
        let games = state["round"]["games"].as_array().unwrap();
        games.iter().map(table).collect()
    }

    async fn attend(&self, site: &Site, query: &str, token: &str) -> Socket {
        let path = self.path(&format!("/live{query}"));
        let mut socket = site.open_socket(&path, &[]).await.unwrap();
        socket
            .send(json!({"type": "hello", "tokens": [token]}))
            .await;
        socket
    }
}

async fn resign(site: &Site, player: &Player) {
    site.act(player, "resign", json!({})).await.ok();
}
