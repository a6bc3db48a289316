//! Taking a name, and coming back to it on another device.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sternhalma_table::{ErrorCode, Key, Name, PlayerId, Refusal, Timestamp, Token};
use utoipa::ToSchema;

use super::devices::{self, Device};
use super::names;
use crate::clock::now;
use crate::glicko::Rating;
use crate::limits;
use crate::store::Store;

/// No two of these look alike, since a code is copied by hand.
const CODE_ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// Five groups of four are 99 bits, so a fast hash is enough.
const CODE_GROUPS: usize = 5;

#[derive(Deserialize, ToSchema)]
pub struct NewPlayer {
    pub name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Recovery {
    pub name: String,
    /// Letter case, spaces and hyphens do not matter.
    pub recovery: String,
}

#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    /// As it was first written.
    pub name: Name,
    /// This device's. It holds all the player's seats.
    pub token: Token,
}

#[derive(Serialize, ToSchema)]
pub struct RecoveryCode {
    /// It signs in another device. The server keeps only its hash.
    pub recovery: String,
}

#[derive(Serialize, ToSchema)]
pub struct SignedUp {
    #[serde(flatten)]
    signed_in: SignedIn,
    #[serde(flatten)]
    code: RecoveryCode,
}

#[derive(Serialize, ToSchema)]
pub struct Account {
    name: Name,
    /// Oldest first.
    devices: Vec<DeviceState>,
    /// The players whom they have blocked.
    blocked: Vec<Name>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Device)]
pub struct DeviceState {
    id: String,
    /// Its browser and system, if it said.
    label: String,
    since: Timestamp,
    /// When it last came back, to within an hour.
    seen: Timestamp,
    /// It is the one that asks.
    current: bool,
    /// It is told of their turns in daily games.
    notified: bool,
}

impl RecoveryCode {
    fn generate() -> Self {
        let mut rng = rand::rng();
        let mut letter = |_| char::from(CODE_ALPHABET[rng.random_range(..CODE_ALPHABET.len())]);
        let groups = [(); CODE_GROUPS].map(|()| String::from_iter([(); 4].map(&mut letter)));
        let recovery = groups.join("-");
        Self { recovery }
    }
}

fn hash_of_code(code: &str) -> String {
    // Folding forgives capitals, and a keyboard that is set to full-width letters.
    let mut letters = names::fold(code);
    letters.retain(char::is_alphanumeric);
    Key::of(&letters).to_hex()
}

pub async fn sign_up(store: &Store, name: Name, label: &str) -> Result<SignedUp, Refusal> {
    let (id, code) = (
        PlayerId(rand::random_range(1..i64::MAX)),
        RecoveryCode::generate(),
    );
    let (token, hash) = devices::new_token();
    let (folded, recovery) = (names::fold(name.as_str()), hash_of_code(&code.recovery));
    let player = (id, &name, &*folded, &*recovery);
    if !store
        .add_player(player, Rating::NEW, (&hash, label), now())
        .await?
    {
        return Err(names::taken());
    }
    let signed_in = SignedIn { name, token };
    Ok(SignedUp { signed_in, code })
}

pub async fn recover(store: &Store, asked: &Recovery, label: &str) -> Result<SignedIn, Refusal> {
    let wrong = || Refusal::new(ErrorCode::WrongRecovery, "that name and code do not match");
    let (player, name, _) = (store.player(&names::fold(&asked.name)).await?).ok_or_else(wrong)?;
    let ((token, hash), recovery) = (devices::new_token(), hash_of_code(&asked.recovery));
    let added = store.add_device((player, &recovery), (&hash, label), limits::DEVICES, now());
    (added.await?.then_some(SignedIn { name, token })).ok_or_else(wrong)
}

/// The player who has this name, or one like it.
pub async fn find(store: &Store, name: &str) -> Result<(PlayerId, Name, Timestamp), Refusal> {
    store.player(&names::fold(name)).await?.ok_or_else(nobody)
}

pub fn nobody() -> Refusal {
    Refusal::new(ErrorCode::NoSuchPlayer, "nobody has that name here")
}

pub async fn renew_code(store: &Store, player: PlayerId) -> Result<RecoveryCode, Refusal> {
    let code = RecoveryCode::generate();
    (store.set_recovery(player, &hash_of_code(&code.recovery))).await?;
    Ok(code)
}

pub async fn account(store: &Store, asker: &Device) -> Result<Account, Refusal> {
    let state = |(hash, label, since, seen, endpoint): (String, _, _, _, Option<_>)| DeviceState {
        notified: endpoint.is_some(),
        current: hash == asker.hash,
        id: hash,
        label,
        since,
        seen,
    };
    let devices = store.devices_of(asker.player).await?;
    Ok(Account {
        name: asker.name.clone(),
        devices: devices.into_iter().map(state).collect(),
        blocked: store.blocked_by(asker.player).await?,
    })
}
