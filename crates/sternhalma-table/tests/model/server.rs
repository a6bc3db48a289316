//! A host of one series of games, which does what the real server does and keeps its disk in memory.

use sternhalma::Record;
use sternhalma_table::protocol::{GameState, to_json};
use sternhalma_table::{Change, ChatEntry, Command, Context, Keys, Refusal, Table, Uptime};

use crate::world::{Request, World};

pub struct Room {
    pub table: Table,
    /// What a restart would find. It shares no memory with `table`.
    pub reloaded: Table,
    pub source: Option<Record>,
    pub state: GameState,
    /// The state as JSON, without its version.
    pub shown: String,
    stored_chat: Vec<ChatEntry>,
}

impl Room {
    pub fn new(table: Table, source: Option<Record>, uptime: Uptime) -> Self {
        Self::store(table, Vec::new(), source, uptime)
    }

    fn store(
        table: Table,
        stored_chat: Vec<ChatEntry>,
        source: Option<Record>,
        uptime: Uptime,
    ) -> Self {
        let stored = table.to_stored();
        let reloaded = Table::from_stored(&stored, stored_chat.clone()).expect("it reloads");
        assert_eq!(reloaded, table, "what was stored is another table");
        let summary = stored.summary(&Default::default()).unwrap();
        assert_eq!(
            to_json(&summary),
            to_json(&table.summary(&Default::default()))
        );
        let mut state = table.state(uptime);
        assert_eq!(std::mem::take(&mut state.version), table.version());
        Self {
            shown: to_json(&state),
            state,
            table,
            reloaded,
            source,
            stored_chat,
        }
    }

    pub fn after(&self, change: &Change, uptime: Uptime) -> Self {
        let written = change.entries.iter().map(|entry| {
            serde_json::from_str::<ChatEntry>(&to_json(entry)).expect("an entry reads back")
        });
        let chat = self.stored_chat.iter().cloned().chain(written);
        let chat = chat.filter(|entry| !change.forgotten.contains(&entry.n));
        let source = self.source.clone();
        let (before, after) = (&self.table, &change.table);
        let kept = after.moves_kept_from(before);
        assert_eq!(after.stored_moves(0..kept), before.stored_moves(0..kept));
        if kept == before.ply() {
            let continued = before.continued(&after.to_stored_from(kept), change.entries.clone());
            assert_eq!(
                continued.unwrap(),
                *after,
                "another server sees another table"
            );
        }
        Self::store(change.table.clone(), chat.collect(), source, uptime)
    }

    pub fn reload(&mut self, uptime: Uptime) {
        let (chat, source) = (self.stored_chat.clone(), self.source.take());
        *self = Self::store(self.reloaded.clone(), chat, source, uptime);
    }
}

pub fn context(world: &World, present: Keys, games: usize) -> Context {
    let letter = |place: usize| char::from(b"abcdefgh"[games >> (3 * place) & 7]);
    Context {
        now: world.now,
        uptime: world.uptime,
        present,
        seed: world.now.millis() as u64,
        next_id: String::from_iter((0..12).map(letter)).parse().unwrap(),
    }
}

/// The changes that must be stored together, each with its game.
pub fn decide(
    rooms: &[Room],
    world: &World,
    request: &Request,
) -> Result<Vec<(usize, Change)>, Refusal> {
    let is_concerned = |&game: &usize| game == request.game || request.command.spans_series();
    let games = (0..rooms.len()).filter(is_concerned);
    let present_at = |game: usize| {
        let sockets = world.devices.iter().filter(|it| it.tabs.contains(&game));
        let present = rooms[game].table.present_among(sockets.map(|it| &it.keys));
        Vec::from_iter(present.iter())
    };
    let present = games.clone().flat_map(present_at).collect();
    let context = context(world, present, rooms.len());

    let table = &rooms[request.game].table;
    let change = table.apply(&request.keys, request.command.clone(), &context)?;
    let handover = change.handover.clone();
    let mut changes = vec![(request.game, change)];
    for game in games.filter(|&game| game != request.game) {
        let Some(handover) = &handover else { break };
        let follow = Command::Follow(handover.clone());
        let change = rooms[game].table.apply(&Keys::default(), follow, &context);
        changes.push((game, change.expect("a series follows")));
    }
    Ok(changes)
}
