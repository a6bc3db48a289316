//! One game through a fleet that is failing, and what must be true of it at the end.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sternhalma::{Corner, Move};
use tungstenite::{Error, Message};

use crate::fleet::{Fleet, call};
use crate::postgres::DEADLINE;

const PAUSE: Duration = Duration::from_millis(50);
/// A peg that is a few moves from home.
const NEARLY_HOME: &str = "./../.../..../............./............/.........../........../....1..../........../.........../............/............./.111/111/11/1 1";

pub struct Client<'a> {
    fleet: &'a Fleet,
    random: Xoshiro256PlusPlus,
    began: Instant,
}

/// Over all games.
#[derive(Debug, Default)]
pub struct Counts {
    pub games: AtomicUsize,
    pub acknowledged: AtomicUsize,
    pub refused: AtomicUsize,
    pub in_doubt: AtomicUsize,
}

/// What became of the moves that were sent for one ply.
#[derive(Debug, Default)]
struct Sent {
    acknowledged: Option<Value>,
    in_doubt: Vec<Value>,
}

fn played(state: &Value) -> &[Value] {
    state["played"].as_array().unwrap()
}

impl<'a> Client<'a> {
    pub fn new(fleet: &'a Fleet, seed: u64) -> Self {
        Self {
            fleet,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            began: Instant::now(),
        }
    }

    fn pause(&self) {
        assert!(self.began.elapsed() < 2 * DEADLINE, "a game does not end");
        thread::sleep(PAUSE);
    }

    fn call(&mut self, route: &str, token: &str, body: &Value) -> Option<(u16, Value)> {
        let stream = self.fleet.connect(&mut self.random).ok()?;
        call(stream, route, token, body).ok()
    }

    fn insist(&mut self, route: &str, body: &Value) -> Value {
        loop {
            match self.call(route, "", body) {
                Some((200 | 201, reply)) => return reply,
                None | Some((503, _)) => self.pause(),
                Some(other) => panic!("{route}: {other:?}"),
            }
        }
    }

    /// Plays a game of this kind to its end, beside two viewers, and checks it.
    pub fn play_game(&mut self, kind: usize, counts: &Counts) {
        let new = match kind % 4 {
            0 => json!({"seats": ["human", "human"]}),
            1 => json!({"seats": ["human", "computer:1"]}),
            2 => json!({"seats": ["computer:1", "computer:1"], "pace_ms": 100}),
            // Nobody moves, so the clock must end it.
            _ => json!({"seats": ["human"], "position": NEARLY_HOME, "move_seconds": 1}),
        };
        let created = self.insist("POST /api/games", &new);
        let (path, fleet) = (
            format!("/api/games/{}", created["id"].as_str().unwrap()),
            self.fleet,
        );
        let (sent, seen) = thread::scope(|scope| {
            let (path, seeds) = (&path, self.random.random::<[u64; 2]>());
            let viewers =
                seeds.map(|seed| scope.spawn(move || Client::new(fleet, seed).view(path)));
            let sent = match kind % 4 {
                0 | 1 => self.play(path, created["token"].as_str().unwrap(), counts),
                _ => HashMap::new(),
            };
            (sent, viewers.map(|viewer| viewer.join().unwrap()))
        });

        let mut end = self.insist(&format!("GET {path}"), &Value::Null);
        let history = self.insist(&format!("GET {path}/history"), &Value::Null);
        assert_eq!(
            end["version"],
            played(&end).len() + 1,
            "something else changed it"
        );
        for (ply, sent) in &sent {
            let made = &played(&end)[*ply];
            let is_right = sent
                .acknowledged
                .as_ref()
                .map_or(sent.in_doubt.contains(made), |it| it == made);
            assert!(is_right, "{made} was made at ply {ply}, for {sent:?}");
        }
        end.as_object_mut().unwrap().remove("played");
        for states in seen {
            assert_eq!(states.last().unwrap(), &end);
            let ply = |state: &Value| state["version"].as_u64().unwrap() as usize - 1;
            assert!(
                states.iter().map(ply).is_sorted(),
                "a viewer went back in time"
            );
            for state in states.iter().filter(|state| ply(state) > 0) {
                assert_eq!(
                    state["position"],
                    history["moves"][ply(state) - 1]["position"]
                );
            }
        }
        counts.games.fetch_add(1, SeqCst);
    }

    /// Each try has a move of its own choosing, so that one which was refused and yet made shows.
    fn play(&mut self, path: &str, token: &str, counts: &Counts) -> HashMap<usize, Sent> {
        let mut all: HashMap<usize, Sent> = HashMap::new();
        let mut state = self.insist(&format!("GET {path}"), &Value::Null);
        while state["over"] == false {
            let (ply, turn) = (played(&state).len(), state["turn"].to_string());
            if !state["actions"][&turn].is_null() {
                let chosen = self.choose(&state);
                let new = json!({"move": chosen, "ply": ply, "version": state["version"]});
                let sent = all.entry(ply).or_default();
                match self.call(&format!("POST {path}/moves"), token, &new) {
                    Some((200, _)) => {
                        assert_eq!(
                            sent.acknowledged.replace(chosen),
                            None,
                            "two moves at one ply"
                        );
                        counts.acknowledged.fetch_add(1, SeqCst);
                    }
                    Some((status, reply)) if reply["error"]["code"] != "outcome_unknown" => {
                        let is_overtaken = status == 409 && !sent.in_doubt.is_empty();
                        assert!(status == 503 || is_overtaken, "{reply}");
                        counts.refused.fetch_add(1, SeqCst);
                    }
                    _ => {
                        sent.in_doubt.push(chosen);
                        counts.in_doubt.fetch_add(1, SeqCst);
                    }
                }
            }
            self.pause();
            let next = self.insist(&format!("GET {path}"), &Value::Null);
            assert!(played(&next).starts_with(played(&state)), "a move was lost");
            let is_acknowledged = all.get(&ply).is_some_and(|it| it.acknowledged.is_some());
            assert!(
                !is_acknowledged || played(&next).len() > ply,
                "a server is behind"
            );
            state = next;
        }
        all
    }

    /// One of the three that gain most.
    fn choose(&mut self, state: &Value) -> Value {
        let corner = Corner::from_number(state["turn"].as_u64().unwrap() as u8).unwrap();
        let tip = corner.opposite().tip();
        let mut legal = state["legal"].as_array().unwrap().clone();
        legal.sort_by_cached_key(|text| {
            let ends = text.as_str().unwrap().parse::<Move>().unwrap().ends();
            ends.map(|(from, to)| to.distance(tip) as i32 - from.distance(tip) as i32)
        });
        legal.truncate(3);
        legal.choose(&mut self.random).unwrap().clone()
    }

    /// Every state that it is sent until the end, without `played`. It reconnects only if its socket
    /// closes, so a server that forgets a viewer fails the test.
    fn view(mut self, path: &str) -> Vec<Value> {
        let mut states = Vec::new();
        loop {
            self.pause();
            let url = format!("ws://localhost{path}/live?brief=1");
            let stream = self.fleet.connect(&mut self.random).ok();
            let Some((mut socket, _)) = stream.and_then(|it| tungstenite::client(url, it).ok())
            else {
                continue;
            };
            loop {
                match socket.read() {
                    Ok(Message::Text(text)) => {
                        let mut message: Value = serde_json::from_str(&text).unwrap();
                        let Some(state) = message["state"].as_object_mut() else {
                            continue;
                        };
                        state.remove("played");
                        states.push(message["state"].take());
                        if states.last().unwrap()["over"] == true {
                            return states;
                        }
                    }
                    Ok(_) => {}
                    Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                        self.pause()
                    }
                    Err(_) => break,
                }
            }
        }
    }
}
