//! What lies outside the tables: the time, the devices, and what they send.

use std::collections::BTreeSet;
use std::time::Duration;

use sternhalma_table::{Command, Key, Keys, Timestamp, Uptime};

pub const DEVICES: usize = 7;

/// It keeps every token that has ever held a seat for it, as a browser does.
#[derive(Default)]
pub struct Device {
    pub keys: Keys,
    /// The games that it is connected to, by their place in the series.
    pub tabs: BTreeSet<usize>,
}

#[derive(Default)]
pub struct World {
    pub now: Timestamp,
    pub uptime: Uptime,
    pub devices: [Device; DEVICES],
    /// Every link that was ever sent for, with its game.
    pub links: Vec<(usize, Key)>,
    tokens_made: u32,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub game: usize,
    /// `None` for the server's own commands.
    pub device: Option<usize>,
    pub keys: Keys,
    pub command: Command,
    /// For a computer's move, the oracle's number of the turn that it was found for.
    pub thought_for: u32,
}

impl Request {
    pub fn by_server(game: usize, command: Command) -> Self {
        Self {
            game,
            device: None,
            keys: Keys::default(),
            command,
            thought_for: 0,
        }
    }
}

impl World {
    /// For how long the server has been up, in all.
    pub fn time_up(&self) -> Duration {
        let downtime = Duration::from_millis(self.uptime.downtime_ms.unwrap_or(0));
        self.now.since(Timestamp::default()) - downtime
    }

    pub fn restart_after(&mut self, outage_ms: u64) {
        self.now = self.now + Duration::from_millis(outage_ms);
        self.uptime = Uptime {
            since: self.now,
            downtime_ms: Some(self.uptime.downtime_ms.unwrap_or(0) + outage_ms),
        };
    }

    pub fn new_key(&mut self) -> Key {
        self.tokens_made += 1;
        Key::of(&self.tokens_made.to_string())
    }

    pub fn keep(&mut self, device: usize, key: Key) {
        let keys = &mut self.devices[device].keys;
        if !keys.contains(key) {
            *keys = keys.iter().chain([key]).collect();
        }
    }

    pub fn device_of(&self, key: Key) -> usize {
        let mut devices = self.devices.iter();
        devices.position(|it| it.keys.contains(key)).unwrap()
    }

    pub fn is_at(&self, key: Key, game: usize) -> bool {
        self.devices[self.device_of(key)].tabs.contains(&game)
    }

    /// Every token that a device has kept, and every link's.
    pub fn all_keys(&self) -> impl Iterator<Item = Key> {
        let kept = self.devices.iter().flat_map(|device| device.keys.iter());
        kept.chain(self.links.iter().map(|&(_, key)| key))
    }
}
