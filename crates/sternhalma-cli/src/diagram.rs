//! The board as lines of text.

use sternhalma::{Corner, Hole, Position};

/// Each empty hole shows its name, so that a move can be read off the board. `peg` gives the one
/// character, painted or not, that stands for a player.
pub fn draw(position: &Position, peg: impl Fn(Corner) -> String) -> String {
    let mut text = String::new();
    for row in Hole::ALL.chunk_by(|a, b| a.row() == b.row()) {
        let cells = row.iter().map(|&hole| match position.peg_at(hole) {
            Some(owner) => format!("({}) ", peg(owner)),
            None => format!("{hole:<4}"),
        });
        let indent = " ".repeat(2 * usize::from(row[0].column()));
        let line = format!(
            "{}  {indent}{}",
            row_letter(row[0]),
            cells.collect::<String>()
        );
        text += line.trim_end();
        text.push('\n');
    }
    text
}

pub fn row_letter(hole: Hole) -> char {
    char::from(b'a' + hole.row())
}
