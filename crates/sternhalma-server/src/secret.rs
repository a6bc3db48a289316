//! Game ids, and the tokens that hold seats. Only a token's hash is kept.

use rand::RngExt;
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::limits;

/// No two of these look alike, since an id may be typed from another screen.
const ID_ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const ID_CHARS: usize = 12;
/// 190 bits from the server and 128 from the page, so a fast hash is enough and comparing hashes
/// leaks nothing of use.
const TOKEN_CHARS: usize = 32;

pub fn new_id() -> String {
    let mut rng = rand::rng();
    let letter = |_| char::from(ID_ALPHABET[rng.random_range(..ID_ALPHABET.len())]);
    (0..ID_CHARS).map(letter).collect()
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_CHARS && text.bytes().all(|byte| ID_ALPHABET.contains(&byte))
}

pub fn new_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), TOKEN_CHARS)
}

pub fn is_token(text: &str) -> bool {
    text.len() == TOKEN_CHARS && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The SHA-256 of a token, in hexadecimal.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn of(token: &str) -> Self {
        Self(hex(&Sha256::digest(token)))
    }
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

/// The keys of all the tokens that a client has shown.
#[derive(Clone, Default)]
pub struct Keys(Vec<Key>);

impl Keys {
    pub fn of(tokens: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let tokens = tokens.into_iter().take(limits::TOKENS);
        Self(tokens.map(|token| Key::of(token.as_ref())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn open(&self, lock: Option<&Key>) -> bool {
        lock.is_some_and(|key| self.0.contains(key))
    }
}
