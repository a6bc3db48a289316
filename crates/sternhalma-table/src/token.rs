//! Game ids, and the tokens that hold seats. Only a token's hash, its key, is kept.

use std::fmt;
use std::str::FromStr;

use rand::distr::Alphanumeric;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::limits;
use crate::refusal::{ErrorCode, Refusal};

/// No two of these look alike, since an id may be typed from another screen.
const ID_ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const ID_CHARS: usize = 12;
/// 190 bits from a host and 128 from the page, so a fast hash is enough and comparing hashes
/// leaks nothing of use.
const TOKEN_CHARS: usize = 32;
/// A player's token is told by its length, so that no database is asked about a seat's.
const PLAYER_TOKEN_CHARS: usize = 40;

/// Whoever has a game's id can watch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(into = "String", try_from = "String")]
#[schema(value_type = String)]
pub struct GameId([u8; ID_CHARS]);

impl GameId {
    pub fn generate(rng: &mut impl CryptoRng) -> Self {
        Self([(); ID_CHARS].map(|()| ID_ALPHABET[rng.random_range(..ID_ALPHABET.len())]))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }

    /// What a log calls the game, which tells games apart and opens none.
    pub fn digest(&self) -> String {
        hex::encode(&Sha256::digest(self.0)[..4])
    }
}

impl FromStr for GameId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let letters = <[u8; ID_CHARS]>::try_from(text.as_bytes()).ok();
        let letters = letters.filter(|id| id.iter().all(|letter| ID_ALPHABET.contains(letter)));
        letters.map(Self).ok_or_else(Refusal::no_such_game)
    }
}

impl TryFrom<String> for GameId {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.as_str().to_owned()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A secret of ASCII letters and digits: 32 for a seat, and 40 for a player.
#[derive(Clone, Serialize, ToSchema)]
pub struct Token(String);

impl Token {
    pub fn generate(rng: &mut impl CryptoRng) -> Self {
        Self::random(TOKEN_CHARS, rng)
    }

    pub fn generate_for_player(rng: &mut impl CryptoRng) -> Self {
        Self::random(PLAYER_TOKEN_CHARS, rng)
    }

    fn random(length: usize, rng: &mut impl CryptoRng) -> Self {
        let letter = |_| char::from(rng.sample(Alphanumeric));
        Self((0..length).map(letter).collect())
    }

    /// `None` unless it has the form of a player's.
    pub fn if_players(text: &str) -> Option<Self> {
        (text.len() == PLAYER_TOKEN_CHARS).then(|| Self(text.to_owned()))
    }

    /// The token that a client made, so that a lost reply loses nothing, or else a new one.
    pub fn offered_or_new(
        offered: Option<String>,
        rng: &mut impl CryptoRng,
    ) -> Result<Self, Refusal> {
        offered.map_or_else(|| Ok(Self::generate(rng)), |text| text.parse())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> Key {
        Key::of(&self.0)
    }
}

impl FromStr for Token {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.len() != TOKEN_CHARS || !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            let message = format!("a token is {TOKEN_CHARS} letters and digits");
            return Err(Refusal::new(ErrorCode::Malformed, message));
        }
        Ok(Self(text.to_owned()))
    }
}

/// Someone who has taken a name on a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(pub i64);

/// The SHA-256 of a token, or what stands for all the tokens of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] [u8; 32]);

impl Key {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// It begins with more zeros than any hash that can be found, so only a host can show it.
    pub fn of_player(player: PlayerId) -> Self {
        let mut bytes = [0; 32];
        bytes[24..].copy_from_slice(&player.0.to_be_bytes());
        Self(bytes)
    }

    pub fn player(self) -> Option<PlayerId> {
        let id = self.0.strip_prefix(&[0; 24])?.try_into().ok()?;
        Some(PlayerId(i64::from_be_bytes(id)))
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }
}

/// The keys of all the tokens that someone has shown.
#[derive(Clone, Debug, Default)]
pub struct Keys(Vec<Key>);

impl Keys {
    pub fn of(tokens: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let tokens = tokens.into_iter().take(limits::TOKENS);
        tokens.map(|token| Key::of(token.as_ref())).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, key: Key) -> bool {
        self.0.contains(&key)
    }

    pub fn iter(&self) -> impl Iterator<Item = Key> {
        self.0.iter().copied()
    }
}

impl From<Key> for Keys {
    fn from(key: Key) -> Self {
        Self(vec![key])
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        Self(Vec::from_iter(keys))
    }
}
