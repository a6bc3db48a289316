//! From a device's token to its player, with no query for a move.
//!
//! A server remembers the devices that it has met lately, and asks the store about them all every
//! second. It trusts an answer for [`TRUST`], and a sign-out is acknowledged only when every answer
//! from before it has run out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sternhalma_table::{ErrorCode, Key, Keys, Name, PlayerId, Refusal, Token};
use tokio::sync::watch;

use crate::clock::now;
use crate::services::Services;

pub const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const TRUST: Duration = Duration::from_secs(2);
/// How exact a device's time of last use is.
const SEEN_STEP: Duration = Duration::from_secs(3600);
const DEVICES_PER_CHECK: usize = 500;

/// A token for a new device, and its hash.
pub fn new_token() -> (Token, String) {
    let token = Token::generate_for_player(&mut rand::rng());
    let hash = token.key().to_hex();
    (token, hash)
}

/// Such as "Firefox, Android", so that a player can tell their devices apart. It may be empty.
pub fn label(user_agent: &str) -> String {
    // Each also claims to be those that follow it.
    let browsers = [
        ("Edg", "Edge"),
        ("OPR/", "Opera"),
        ("SamsungBrowser", "Samsung Internet"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("Chrom", "Chrome"),
        ("CriOS", "Chrome"),
        ("Safari", "Safari"),
    ];
    let systems = [
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Android", "Android"),
        ("CrOS", "ChromeOS"),
        ("Windows", "Windows"),
        ("Mac OS", "Mac"),
        ("Linux", "Linux"),
    ];
    let first = |known: &[(&str, &'static str)]| {
        let found = known.iter().find(|(mark, _)| user_agent.contains(mark));
        found.map(|&(_, name)| name)
    };
    Vec::from_iter(first(&browsers).into_iter().chain(first(&systems))).join(", ")
}

/// A device that is signed in.
pub struct Device {
    pub hash: String,
    pub player: PlayerId,
    pub name: Name,
    is_signed_out: watch::Sender<bool>,
}

impl Device {
    pub async fn signed_out(&self) {
        let _ = self.is_signed_out.subscribe().wait_for(|&it| it).await;
    }
}

/// What someone's tokens prove.
#[derive(Default)]
pub struct Bearer {
    /// With the key of the player's seats.
    pub keys: Keys,
    /// The first that has the form of a player's.
    token: Option<Token>,
    pub device: Option<Arc<Device>>,
}

impl Bearer {
    /// The device and its token, if a player's token was shown. It must then be good.
    pub fn if_player(&self) -> Result<Option<(&Arc<Device>, &Token)>, Refusal> {
        let signed_out = || {
            let message = "this device has been signed out; sign in with the recovery code";
            Refusal::new(ErrorCode::SignedOut, message)
        };
        let with_device = |token| Ok((self.device.as_ref().ok_or_else(signed_out)?, token));
        self.token.as_ref().map(with_device).transpose()
    }

    /// Who is to hold a new seat: the player, if it is one who asks, or else `token`.
    pub fn holder_or(&self, token: Token) -> Result<Holder, Refusal> {
        Ok(match self.if_player()? {
            Some((device, token)) => Holder {
                key: Key::of_player(device.player),
                token: token.clone(),
                name: Some(device.name.clone()),
            },
            None => Holder {
                key: token.key(),
                token,
                name: None,
            },
        })
    }
}

pub struct Holder {
    pub key: Key,
    pub token: Token,
    /// A player's.
    pub name: Option<Name>,
}

struct Known {
    device: Arc<Device>,
    /// It was still signed in at this time.
    checked: Instant,
    used: Instant,
}

pub struct Devices {
    services: Arc<Services>,
    /// By their hashes, and when this server last signed one out.
    known: Mutex<(HashMap<String, Known>, Instant)>,
}

impl Devices {
    pub fn new(services: Arc<Services>) -> Self {
        let known = Mutex::new((HashMap::new(), Instant::now()));
        Self { services, known }
    }

    pub async fn identify(&self, tokens: &[impl AsRef<str>]) -> Result<Bearer, Refusal> {
        let mut bearer = Bearer {
            keys: Keys::of(tokens),
            ..Bearer::default()
        };
        if let Some(token) = tokens.iter().find_map(|it| Token::if_players(it.as_ref())) {
            bearer.device = Box::pin(self.find(token.key().to_hex())).await?;
            let seats = bearer.device.iter().map(|it| Key::of_player(it.player));
            bearer.keys = bearer.keys.iter().chain(seats).collect();
            bearer.token = Some(token);
        }
        Ok(bearer)
    }

    async fn find(&self, hash: String) -> Result<Option<Arc<Device>>, Refusal> {
        if let Some(known) = self.known.lock().0.get_mut(&hash)
            && known.checked.elapsed() < TRUST
        {
            known.used = Instant::now();
            return Ok(Some(Arc::clone(&known.device)));
        }
        loop {
            let asked = Instant::now();
            let Some((player, name, seen)) = self.services.store.device(&hash).await? else {
                return Ok(None);
            };
            let (all, last_sign_out) = &mut *self.known.lock();
            if asked <= *last_sign_out {
                continue;
            }
            if now().since(seen) > SEEN_STEP {
                let (services, hash) = (Arc::clone(&self.services), hash.clone());
                tokio::spawn(async move { services.store.note_device(&hash, now()).await });
            }
            let fresh = || {
                Arc::new(Device {
                    hash: hash.clone(),
                    player,
                    name,
                    is_signed_out: watch::Sender::new(false),
                })
            };
            let device = all.remove(&hash).map_or_else(fresh, |it| it.device);
            let known = Known {
                device: Arc::clone(&device),
                checked: asked,
                used: asked,
            };
            all.insert(hash, known);
            return Ok(Some(device));
        }
    }

    /// Finds those that have been signed out, and forgets those that nobody has used for `idle`.
    pub async fn check_all(&self, idle: Duration) -> Result<(), Refusal> {
        let in_use = |it: &Known| Arc::strong_count(&it.device) > 1 || it.used.elapsed() < idle;
        self.known.lock().0.retain(|_, known| in_use(known));
        self.check(|_| true).await
    }

    /// Returns once no server takes a token of `player`'s that the store no longer has.
    pub async fn follow_sign_out(&self, player: PlayerId) -> Result<(), Refusal> {
        self.known.lock().1 = Instant::now();
        self.check(|device| device.player == player).await?;
        if self.services.store.is_shared() {
            tokio::time::sleep(TRUST).await;
        }
        Ok(())
    }

    async fn check(&self, is_wanted: impl Fn(&Device) -> bool) -> Result<(), Refusal> {
        let hashes: Vec<String> = (self.known.lock().0.iter())
            .filter(|(_, known)| is_wanted(&known.device))
            .map(|(hash, _)| hash.clone())
            .collect();
        for hashes in hashes.chunks(DEVICES_PER_CHECK) {
            let asked = Instant::now();
            let kept = self.services.store.devices_among(hashes).await?;
            let all = &mut self.known.lock().0;
            for hash in hashes {
                if kept.contains(hash) {
                    all.entry(hash.clone()).and_modify(|it| it.checked = asked);
                } else if let Some(known) = all.remove(hash) {
                    known.device.is_signed_out.send_replace(true);
                }
            }
        }
        Ok(())
    }
}
