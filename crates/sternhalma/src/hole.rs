//! The 121 holes and their geometry.
//!
//! In axial coordinates `(q, r)` a hop changes each by an even number, so the holes fall into four
//! classes that no chain leaves. A hole is stored as its class and its bit in that class's `u64`,
//! where rows are eight bits apart.

use std::{cmp::Ordering, fmt, str::FromStr, sync::LazyLock};

use crate::text::{quoted, trimmed};

pub(crate) const ROW_LENGTHS: [u8; 17] =
    [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/// The number of holes above each row.
const ROW_STARTS: [u8; 17] = {
    let (mut starts, mut row) = ([0; 17], 1);
    while row < starts.len() {
        starts[row] = starts[row - 1] + ROW_LENGTHS[row - 1];
        row += 1;
    }
    starts
};

/// A step as `(q, r)`. Direction `d + 3` is the reverse of direction `d`.
pub(crate) const DIRECTIONS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// One of the board's holes. Holes are ordered as they are read: by row, then from the left.
///
/// ```
/// use sternhalma::{Corner, Hole};
///
/// let hole: Hole = "d1".parse()?;
/// assert_eq!((hole.row(), hole.column()), (3, 9));
/// assert_eq!(hole.corner(), Some(Corner::One));
/// assert_eq!(hole.distance("q1".parse()?), 13);
/// # Ok::<(), sternhalma::ParseHoleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hole(u8);

#[derive(Clone, Copy)]
struct Place {
    index: u8,
    q: i8,
    r: i8,
}

const fn slot(q: i32, r: i32) -> u8 {
    let class = (q & 1) + 2 * (r & 1);
    (64 * class + 32 + 8 * (r >> 1) + (q >> 1)) as u8
}

const LAYOUT: ([Hole; Hole::COUNT], [Place; 256]) = {
    let mut holes = [Hole(0); Hole::COUNT];
    let mut places = [Place {
        index: 0,
        q: 0,
        r: 0,
    }; 256];
    let (mut row, mut index) = (0, 0);
    while row < ROW_LENGTHS.len() {
        let (r, length) = (row as i32 - 8, ROW_LENGTHS[row] as i32);
        let mut number = 0;
        while number < length {
            let q = (1 - length - r) / 2 + number;
            holes[index] = Hole(slot(q, r));
            places[slot(q, r) as usize] = Place {
                index: index as u8,
                q: q as i8,
                r: r as i8,
            };
            number += 1;
            index += 1;
        }
        row += 1;
    }
    (holes, places)
};

static PLACES: [Place; 256] = LAYOUT.1;

impl Hole {
    /// The number of holes on the board.
    pub const COUNT: usize = 121;

    /// Every hole, in order.
    pub const ALL: [Hole; Hole::COUNT] = LAYOUT.0;

    pub(crate) const TOP: Hole = Hole::ALL[0];

    /// The place in [`Hole::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        PLACES[self.slot()].index as usize
    }

    /// From 0 at the top to 16.
    pub const fn row(self) -> u8 {
        (self.axial().1 + 8) as u8
    }

    /// From 0 at the left to 24. Neighbours in a row are two columns apart.
    pub const fn column(self) -> u8 {
        let (q, r) = self.axial();
        (2 * q + r + 12) as u8
    }

    /// The number of steps between two holes on an empty board.
    pub const fn distance(self, other: Hole) -> u32 {
        let ((q, r), (other_q, other_r)) = (self.axial(), other.axial());
        let (q, r) = (q - other_q, r - other_r);
        (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
    }

    /// Where this hole goes when the board turns clockwise by this many corners.
    pub const fn rotated(self, sixths: usize) -> Hole {
        let (mut q, mut r) = self.axial();
        let mut left = sixths % 6;
        while left > 0 {
            (q, r) = (-r, q + r);
            left -= 1;
        }
        Hole(slot(q, r))
    }

    /// Where this hole goes when left and right are exchanged.
    pub const fn mirrored(self) -> Hole {
        let (q, r) = self.axial();
        Hole(slot(-q - r, r))
    }

    /// The hole this many steps away in one of the [`DIRECTIONS`].
    pub(crate) const fn along(self, direction: usize, steps: i32) -> Option<Hole> {
        let ((q, r), (dq, dr)) = (self.axial(), DIRECTIONS[direction]);
        Hole::at(q + steps * dq, r + steps * dr)
    }

    /// The hole that is as far past `middle` as this one is before it.
    pub(crate) const fn beyond(self, middle: Hole) -> Option<Hole> {
        let ((q, r), (middle_q, middle_r)) = (self.axial(), middle.axial());
        Hole::at(2 * middle_q - q, 2 * middle_r - r)
    }

    const fn at(q: i32, r: i32) -> Option<Hole> {
        let s = -q - r;
        let in_either_triangle = (q <= 4 && r <= 4 && s <= 4) || (q >= -4 && r >= -4 && s >= -4);
        if in_either_triangle {
            Some(Hole(slot(q, r)))
        } else {
            None
        }
    }

    /// Its text, such as `d1`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let rows = ('a'..).zip(ROW_LENGTHS);
            rows.flat_map(|(letter, length)| {
                (1..=length).map(move |number| format!("{letter}{number}"))
            })
            .collect()
        });
        &NAMES[self.index()]
    }

    const fn axial(self) -> (i32, i32) {
        let place = PLACES[self.slot()];
        (place.q as i32, place.r as i32)
    }

    #[inline]
    pub(crate) const fn from_bit(class: usize, bit: u32) -> Hole {
        Hole((class as u32 * 64 + bit) as u8)
    }

    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }
}

impl Ord for Hole {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Hole {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text names no hole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no hole {text}: {reason}")]
pub struct ParseHoleError {
    text: String,
    reason: String,
}

impl FromStr for Hole {
    type Err = ParseHoleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = trimmed(text);
        let refuse = |reason: String| ParseHoleError {
            text: quoted(text),
            reason,
        };
        let (letter, digits) = match text.as_bytes() {
            [letter @ (b'a'..=b'q' | b'A'..=b'Q'), digits @ ..]
                if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) =>
            {
                (letter.to_ascii_lowercase(), &text[1..])
            }
            _ => {
                return Err(refuse(
                    "a hole is a row from a to q and a number, such as d1".into(),
                ));
            }
        };
        let row = usize::from(letter - b'a');
        let (letter, length) = (char::from(letter), ROW_LENGTHS[row]);
        match digits.parse::<u8>() {
            Ok(number) if (1..=length).contains(&number) => {
                Ok(Hole::ALL[usize::from(ROW_STARTS[row] + number - 1)])
            }
            _ if length == 1 => Err(refuse(format!("row {letter} has only {letter}1"))),
            _ => Err(refuse(format!(
                "row {letter} runs from {letter}1 to {letter}{length}"
            ))),
        }
    }
}
