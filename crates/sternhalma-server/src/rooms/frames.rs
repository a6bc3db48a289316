//! A game's state as JSON, made when it is first wanted and then shared by all who read it.
//!
//! Its lists of moves are most of the work, so they are written here and not by serde.

use std::sync::{Arc, OnceLock};

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use sternhalma::{Move, Route};
use sternhalma_table::protocol::ServerMessage;
use sternhalma_table::{Table, Uptime};

const PREFIX: &str = r#"{"type":"state","state":"#;
const NO_MOVES: &str = r#""played":[],"legal":[],"#;
const NO_ROUTES: &str = r#""routes":[],"#;
/// Enough for most, so that no buffer has to grow.
const STATE_BYTES: usize = 2048;
const MOVE_BYTES: usize = 10;

pub struct StateFrames {
    table: Arc<Table>,
    pub uptime: Uptime,
    /// With the place at which `played` was left out.
    brief: OnceLock<(Utf8Bytes, usize)>,
    full: OnceLock<Utf8Bytes>,
}

impl StateFrames {
    pub fn new(table: Arc<Table>, uptime: Uptime) -> Arc<Self> {
        Arc::new(Self {
            table,
            uptime,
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
            let state = Box::new(self.table.state_without_moves(self.uptime));
            let mut rest = Vec::with_capacity(STATE_BYTES);
            let written = serde_json::to_writer(&mut rest, &ServerMessage::State { state });
            let rest = written.ok().and_then(|()| String::from_utf8(rest).ok());
            let parts = rest.as_deref().and_then(|rest| {
                let (first, rest) = rest.split_once(NO_MOVES)?;
                Some((first, rest.split_once(NO_ROUTES)?))
            });
            let (first, (middle, last)) = parts.expect("a state has these lists");

            let routes = self.table.game().legal_routes();
            let size = first.len() + middle.len() + last.len() + 3 * MOVE_BYTES * routes.len();
            let mut json = String::with_capacity(size);
            json.push_str(first);
            push_list(&mut json, "legal", &routes, push_ends);
            json.push_str(middle);
            push_list(&mut json, "routes", &routes, push_route);
            json.push_str(last);
            (json.into(), first.len())
        })
    }

    fn with_played(&self) -> Utf8Bytes {
        let ((brief, at), turns) = (self.brief(), self.table.game().turns());
        let mut json = String::with_capacity(brief.len() + MOVE_BYTES * (turns.len() + 2));
        json.push_str(&brief[..*at]);
        push_list(
            &mut json,
            "played",
            turns.iter().map(|turn| &turn.route),
            push_ends,
        );
        json.push_str(&brief[*at..]);
        json.into()
    }
}

fn push_list<'a>(
    json: &mut String,
    name: &str,
    routes: impl IntoIterator<Item = &'a Route>,
    push: impl Fn(&mut String, &Route),
) {
    json.extend(["\"", name, "\":["]);
    for (n, route) in routes.into_iter().enumerate() {
        json.push_str(if n == 0 { "\"" } else { ",\"" });
        push(json, route);
        json.push('"');
    }
    json.push_str("],");
}

fn push_ends(json: &mut String, route: &Route) {
    match route.to_move() {
        Move::Travel { from, to } => json.extend([from.name(), "-", to.name()]),
        rare => json.push_str(&rare.to_string()),
    }
}

fn push_route(json: &mut String, route: &Route) {
    let Move::Travel { from, .. } = route.to_move() else {
        return push_ends(json, route);
    };
    json.push_str(from.name());
    for hole in route.holes().skip(1) {
        json.extend(["-", hole.name()]);
    }
}
