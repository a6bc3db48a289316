//! A network's file.
//!
//! It holds [`MAGIC`], a byte each for the number of players and the variant, the weights, and a
//! checksum of all that. Most weights are small, so each has its sign moved to the lowest bit, and
//! all the low bytes come before all the high ones. That compresses well.

use std::sync::Arc;

use sternhalma::{Players, Position};

use super::{
    kind::{NetworkKind, Variant},
    weights::{Network, WIDTH},
};

/// The last byte is the format's version.
const MAGIC: &[u8; 8] = b"HALMANN1";

const CHECKSUM_BYTES: usize = 8;

/// A network for one kind of game, for [`Engine::set_weights`](crate::Engine::set_weights).
///
/// ```
/// use sternhalma_engine::{Weights, WeightsError};
///
/// let weights = Weights::from_bytes(&std::fs::read("weights/three.bin")?)?;
/// assert_eq!(weights.game(), "3 players");
/// assert!(!weights.is_for(&sternhalma::Position::default()));
/// assert_eq!(Weights::from_bytes(b"1. d1-e5").err(), Some(WeightsError::NotWeights));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Weights {
    pub(crate) kind: NetworkKind,
    pub(crate) network: Arc<Network>,
}

/// Why a file's weights cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// It is some other file, or in another version's format.
    #[error("this is not a weights file of this version of Sternhalma")]
    NotWeights,
    /// It has been cut short or changed.
    #[error("this weights file is damaged")]
    Damaged,
}

impl Weights {
    /// No file of weights is larger than this.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a file that the project's trainer wrote.
    ///
    /// # Errors
    ///
    /// If it is any other file, or is damaged.
    pub fn from_bytes(file: &[u8]) -> Result<Weights, WeightsError> {
        let (kind, weights) = decode(file)?;
        let network = Arc::new(Network::new(&weights, kind));
        Ok(Weights { kind, network })
    }

    /// The kind of game that they are for, in words.
    pub fn game(&self) -> String {
        self.kind.in_words()
    }

    /// Whether an engine would use them in this position, or in the race that follows it.
    pub fn is_for(&self, position: &Position) -> bool {
        NetworkKind::used_in(position).contains(&self.kind)
    }
}

/// The file for these weights, which are in the order that [`Network::new`] takes.
pub fn encode(kind: NetworkKind, weights: &[i16]) -> Vec<u8> {
    let folded = |weight: &i16| (weight << 1 ^ weight >> 15).to_le_bytes();
    let mut file = [MAGIC.as_slice(), &[kind.players as u8, kind.variant as u8]].concat();
    file.extend(weights.iter().map(|weight| folded(weight)[0]));
    file.extend(weights.iter().map(|weight| folded(weight)[1]));
    file.extend(checksum(&file));
    file
}

/// The opposite of [`encode`].
///
/// # Errors
///
/// If it is any other file, or is damaged.
pub fn decode(file: &[u8]) -> Result<(NetworkKind, Vec<i16>), WeightsError> {
    if !file.starts_with(MAGIC) {
        return Err(WeightsError::NotWeights);
    }
    let (content, _) = (file.split_last_chunk::<CHECKSUM_BYTES>())
        .filter(|&(content, &sum)| checksum(content) == sum)
        .ok_or(WeightsError::Damaged)?;
    let Some([players, variant, planes @ ..]) = content.get(MAGIC.len()..) else {
        return Err(WeightsError::Damaged);
    };
    let players = Players::try_from(usize::from(*players)).ok();
    let kind = (players.zip(Variant::ALL.get(usize::from(*variant))))
        .map(|(players, &variant)| NetworkKind { players, variant })
        .filter(|kind| planes.len() == 2 * (WIDTH + kind.inputs() * (WIDTH + 1)));
    let (low, high) = planes.split_at(planes.len() / 2);
    let unfolded = |(&low, &high)| {
        let folded = u16::from_le_bytes([low, high]);
        (folded >> 1 ^ (folded & 1).wrapping_neg()).cast_signed()
    };
    let weights = low.iter().zip(high).map(unfolded).collect();
    Ok((kind.ok_or(WeightsError::NotWeights)?, weights))
}

/// Fletcher's checksum: the sum of the bytes, and the sum of its running totals.
fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let (mut sum, mut sums) = (0u32, 0u32);
    for &byte in bytes {
        sum = sum.wrapping_add(byte.into());
        sums = sums.wrapping_add(sum);
    }
    (u64::from(sums) << 32 | u64::from(sum)).to_le_bytes()
}
