//! The server's own limits, set well above real use: a whole household shares one address.
//! `docs/limits.md` lists them.

use std::time::Duration;

/// One subscriber has a whole IPv6 network of this length, and so counts as one client.
pub const SUBSCRIBER_BITS: u8 = 64;

pub const BODY_BYTES: usize = 64 * 1024;
pub const RECORD_BYTES: usize = sternhalma::Record::MAX_BYTES;
/// A line may have as many moves as a game.
pub const LINE_BYTES: usize = RECORD_BYTES;
pub const HEADER_BYTES: usize = 32 * 1024;
pub const FRAME_BYTES: usize = 4 * 1024;
pub const SUMMARIES: usize = 100;
/// Half of what a browser allows, since it goes with every request.
pub const COOKIE_BYTES: usize = 2048;
pub const QR_BYTES: usize = 512;
pub const ENDPOINT_BYTES: usize = 2048;
pub const METRICS_CONNECTIONS: usize = 8;

/// For each player.
pub const DEVICES: usize = 20;
pub const SEEKS: usize = 5;
pub const BLOCKS: usize = 500;
pub const REPORTS: usize = 20;
/// In one reply.
pub const MY_GAMES: usize = 50;
pub const EXPORTED_GAMES: usize = 50;
pub const LISTED_SEEKS: usize = 100;

pub const LIVE_SEEK_LIFE: Duration = Duration::from_secs(30);
pub const DAILY_SEEK_LIFE: Duration = Duration::from_secs(14 * 24 * 3600);
/// The least time for which a seek that has been paired can be asked after.
pub const PAIRED_SEEK_LIFE: Duration = Duration::from_secs(3600);

/// So many aborts within `ABORT_MEMORY` bring no wait. Each after the first that does doubles it.
pub const FREE_ABORTS: u32 = 2;
pub const ABORT_MEMORY: Duration = Duration::from_secs(24 * 3600);
pub const FIRST_ABORT_WAIT: Duration = Duration::from_secs(600);

/// In one event, and with those who have left it or were removed. Swiss pairing has a bit for each.
pub const ENTRANTS: usize = 64;
pub const ENTRANTS_KEPT: usize = 2 * ENTRANTS;
/// But for a round robin.
pub const EVENT_ROUNDS: usize = 30;
/// An entrant's code has 39 bits, and a client can try under 10,000 of them before it lapses.
pub const CODE_CHARS: usize = 8;
pub const CODE_LIFE: Duration = Duration::from_secs(15 * 60);
pub const REQUESTS_PER_CODE: usize = 10;

/// Each this many moves make a review count as one more hint.
pub const MOVES_PER_STUDY: usize = 5;

/// Each this many moves in a game, or bytes in a body or a record, make a request count as one more.
pub const MOVES_PER_REQUEST: usize = 200;
pub const BYTES_PER_REQUEST: usize = 10_000;
/// The same for the games in an event's file.
pub const GAMES_PER_REQUEST: usize = 8;

/// What is counted against a client's storage, in bytes. Each is somewhat more than is stored.
pub mod stored {
    /// For each seat of a new game, which pays in advance for the moves that a computer may make.
    pub const SEAT: usize = 5_000;
    pub const MOVE: usize = 64;
    /// A notice, or a chat message apart from its words.
    pub const ENTRY: usize = 500;
    /// With as many devices as they may have.
    pub const PLAYER: usize = 6_000;
    pub const SUBSCRIPTION: usize = 3 * super::ENDPOINT_BYTES;
    pub const REVIEWED_MOVE: usize = 600;
    /// Before anyone has joined.
    pub const EVENT: usize = 1_000;
}

/// `burst` at once, and then one for each `interval`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

/// The limits that would take a test too long to reach unless it could lower them.
#[derive(Clone, Debug)]
pub struct Limits {
    pub connections: usize,
    pub connections_per_client: usize,
    pub requests: Rate,
    /// For the page's own files, all of which a roomful of phones fetches at one moment.
    pub files: Rate,
    pub new_games: Rate,
    pub new_events: Rate,
    pub chat: Rate,
    pub studies: Rate,
    pub names: Rate,
    /// Recovery codes that are tried or replaced.
    pub recoveries: Rate,
    /// In bytes.
    pub storage: Rate,
    /// On the whole server.
    pub running_reviews: usize,
    pub waiting_studies: usize,
    /// How long a client may take to send a request's head, then its body, or to read a reply.
    pub patience: Duration,
    /// A socket is pinged this often, and closed if it has not answered by the next time.
    pub heartbeat: Duration,
    /// A game that nobody has used for this long leaves memory.
    pub idle: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let rate = |burst, millis| Rate {
            burst,
            interval: Duration::from_millis(millis),
        };
        Self {
            connections: 50_000,
            connections_per_client: 256,
            requests: rate(1000, 10),
            files: rate(10_000, 10),
            new_games: rate(120, 30_000),
            new_events: rate(20, 600_000),
            chat: rate(60, 500),
            studies: rate(1000, 250),
            names: rate(100, 300_000),
            recoveries: rate(40, 60_000),
            // 25 MB, and about as much again each day.
            storage: Rate {
                burst: 25_000_000,
                interval: Duration::from_micros(3456),
            },
            running_reviews: 128,
            waiting_studies: 512,
            patience: Duration::from_secs(30),
            heartbeat: Duration::from_secs(20),
            idle: Duration::from_secs(60),
        }
    }
}
