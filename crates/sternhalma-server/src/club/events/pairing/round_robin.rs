//! Everyone meets everyone once, by the circle method.

use super::round::Pairing;

/// The number of rounds, which is also the size of the circle.
pub fn round_robin_length(entrants: usize) -> usize {
    entrants.next_multiple_of(2).saturating_sub(1)
}

/// `round` counts from 0. The entrant at its centre has the bye, or meets the one who is not in the
/// circle. Each of the others is at every distance once on either side of a centre, and so moves
/// first in half of those games.
pub fn round_robin(entrants: usize, round: usize) -> Pairing {
    let circle = round_robin_length(entrants);
    let in_turn = |count: usize, a, b| match count % 2 {
        0 => vec![a, b],
        _ => vec![b, a],
    };
    let across = |step| {
        in_turn(
            step,
            (round + step) % circle,
            (round + circle - step) % circle,
        )
    };
    let mut tables = Vec::from_iter((1..=circle / 2).map(across));
    let is_odd = entrants == circle;
    if !is_odd {
        tables.push(in_turn(round, round, circle));
    }
    Pairing {
        tables,
        bye: is_odd.then_some(round),
    }
}
