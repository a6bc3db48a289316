//! What the page needs to follow a game, and to keep its computers moving.

use serde::Serialize;
use sternhalma_table::protocol::ServerMessage;
use sternhalma_table::{Context, Table, Timestamp};

#[derive(Serialize)]
pub struct Watched {
    messages: [ServerMessage; 4],
    task: Option<Due>,
}

/// A [`Task`](sternhalma_table::Task), as far as the page must know it.
#[derive(Serialize)]
struct Due {
    turn: u32,
    start: Timestamp,
    finish: Timestamp,
}

impl Watched {
    pub fn of(table: &Table, context: &Context) -> Self {
        let state = Box::new(table.state(context.uptime));
        let entries = table.chat().to_vec();
        Self {
            messages: [
                ServerMessage::State { state },
                ServerMessage::Presence(table.presence(0, context)),
                ServerMessage::You(table.holdings(&context.present)),
                ServerMessage::Chat { entries },
            ],
            task: table.next_task(context.uptime).map(|task| Due {
                turn: task.turn,
                start: task.start,
                finish: task.finish,
            }),
        }
    }
}
